; Printing on the Graphics II screen.

; Draws A in the ink's colour at GRPACX and GRPACY, and moves them on. We cannot draw it in multicolour.
GRPPRT: push hl
        push de
        push bc
        push af
        call CNVCHR
        call c,draw_code
        jp restore_registers

draw_code:
        jr z,draw_glyph
        cp 13
        jr z,graphic_return
        cp " "
        ret c
draw_glyph:
        call times_8
        ld de,(CGPNT+1)
        add hl,de
        ld a,(SCRMOD)
        cp MULTICOLOUR
        jr nz,draw_in_graphics_2
GRPPRT_in_multicolour: halt
draw_in_graphics_2:
        ld a,(GRPACY)
        ld d,a
        ld b,8
draw_glyph_row:
        push bc
        push hl
        call read_font
        call draw_shifted
        inc d
        pop hl
        inc hl
        pop bc
        djnz draw_glyph_row
        ld a,(GRPACX)
        add a,8
        ld (GRPACX),a
        ret nc
graphic_return:
        xor a
        ld (GRPACX),a
        ld a,(GRPACY)
        add a,8
        cp 192
        jr c,set_graphic_row
        xor a
set_graphic_row:
        ld (GRPACY),a
        ret

; Draws the pixels of A on line D, across the two cells that GRPACX may straddle. Keeps D.
draw_shifted:
        ld h,a
        ld l,0
        ld a,(GRPACX)
        ld e,a
        and 7
shift_pixels:
        jr z,pixels_shifted
        srl h
        rr l
        dec a
        jr shift_pixels
pixels_shifted:
        ld c,h
        push hl
        call draw_pixels
        pop hl
        ld c,l
        ld a,e
        add a,8
        ret c
        ld e,a

; Adds the pixels of C to the cell at column E of line D, and gives them the ink's colour. Keeps DE.
draw_pixels:
        ld a,c
        or a
        ret z
        ld a,d
        cp 192
        ret nc
        push de
        and 7
        ld l,a
        ld a,e
        and $f8
        or l
        ld e,a
        srl d
        srl d
        srl d
        ld hl,(GRPCGP)
        add hl,de
        call RDVRM
        or c
        call WRTVRM
        ld hl,(GRPCOL)
        add hl,de
        call text_colours
        and $f0
        ld c,a
        call RDVRM
        and $0f
        or c
        pop de
        jp WRTVRM
