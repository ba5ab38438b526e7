; Printing. The cursor is row L and column H, each from 1.

ESCAPE equ $1b
; Values of ESCCNT: what the next byte of an escape sequence is.
AWAIT_LETTER equ $ff
AWAIT_ROW equ 4
AWAIT_COLUMN equ 3
AWAIT_OPTION equ 1

; Moves the cursor to HL.
POSIT:  ld (CSRY),hl
        ret

; Code 1 makes the next code one of the first 32 patterns. Returns no carry for it, Z for such a pattern, in A,
; and NZ for any other code.
CNVCHR: push hl
        ld hl,GRPHED
        bit 0,(hl)
        ld (hl),0
        jr z,no_header
        cp $40
        jr c,no_header
        cp $60
        jr nc,no_header
        sub $40
        cp a
        jr converted
no_header:
        cp 1
        jr nz,converted
        ld (hl),a
        pop hl
        ret
converted:
        scf
        pop hl
        ret

; Prints A in a text mode.
CHPUT:  push hl
        push de
        push bc
        push af
        call H_CHPU
        ld a,(SCRMOD)
        cp GRAPHICS_2
        jr nc,restore_registers
        pop af
        push af
        ld hl,(CSRY)
        call print_code
        ld (CSRY),hl
restore_registers:
        pop af
        pop bc
        pop de
        pop hl
        ret

print_code:
        call CNVCHR
        ret nc
        jr z,print_pattern
        ld c,a
        ld a,(ESCCNT)
        or a
        jp nz,continue_escape
        ld a,c
        cp $7f
        jr z,rub_out
        ld de,control_codes
        cp " "
        jr c,run_code
print_pattern:
        call write_at_cursor
cursor_forward:
        inc h
        ld a,(LINLEN)
        cp h
        ret nc
        ld h,1
line_feed:
        ld a,(CRTCNT)
        inc l
        cp l
        ret nc
        ld l,a
        jp scroll_up

rub_out:
        call cursor_back
write_space:
        ld a," "
write_at_cursor:
        push hl
        push af
        call cursor_address
        pop af
        call WRTVRM
        pop hl
        ret

; Runs the routine that the list at DE has for code C, if any.
run_code:
        ld a,(de)
        or a
        ret z
        inc de
        cp c
        jr z,code_found
        inc de
        inc de
        jr run_code
code_found:
        ex de,hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        ex de,hl
        push bc
        ret

control_codes:
        db 7
        dw BEEP
        db 8
        dw cursor_back
        db 9
        dw tab
        db 10
        dw line_feed
        db 11
        dw home
        db 12
        dw clear_text
        db 13
        dw carriage_return
        db ESCAPE
        dw start_escape
        db 28
        dw cursor_forward
        db 29
        dw cursor_back
        db 30
        dw cursor_up
        db 31
        dw cursor_down
        db 0

escape_letters:
        db "A"
        dw cursor_up
        db "B"
        dw cursor_down
        db "C"
        dw cursor_forward
        db "D"
        dw cursor_back
        db "E"
        dw clear_text
        db "H"
        dw home
        db "J"
        dw clear_to_end_of_screen
        db "K"
        dw clear_to_end_of_row
        db "Y"
        dw start_position
        db "j"
        dw clear_text
        db "l"
        dw clear_row
        db "x"
        dw start_option
        db "y"
        dw start_option
        db 0

start_escape:
        ld a,AWAIT_LETTER
        jr await
start_position:
        ld a,AWAIT_ROW
        jr await
start_option:                   ; the cursor's shape; we draw no cursor
        ld a,AWAIT_OPTION
await:  ld (ESCCNT),a
        ret

; With ESCCNT in A and the code in C.
continue_escape:
        ld b,a
        xor a
        ld (ESCCNT),a
        ld de,escape_letters
        ld a,b
        cp AWAIT_LETTER
        jr z,run_code
        cp AWAIT_OPTION
        ret z
        ld a,c
        sub " "-1
        bit 2,b
        jr nz,take_row
        ld h,a
        ret
take_row:
        ld l,a
        ld a,AWAIT_COLUMN
        jr await

clear_text:
        call row_length
        ld hl,0
        ld b,24
add_row:
        add hl,de
        djnz add_row
        ld b,h
        ld c,l
        ld hl,(NAMBAS)
        ld a," "
        call FILVRM
home:   ld l,1
carriage_return:
        ld h,1
        jp POSIT

tab:    call write_space
        call cursor_forward
        ld a,h
        and 7
        dec a
        jr nz,tab
        ret

cursor_back:
        dec h
        ret nz
        inc h
        ld a,l
        dec a
        ret z
        ld a,(LINLEN)
        ld h,a
cursor_up:
        dec l
        ret nz
cursor_down:
        ld a,(CRTCNT)
        cp l
        ret z
        inc l
        ret

clear_to_end_of_screen:
        push hl
clear_next_row:
        call clear_to_end_of_row
        ld h,1
        inc l
        ld a,(CRTCNT)
        cp l
        jr nc,clear_next_row
        pop hl
        ret

clear_row:
        ld h,1
clear_to_end_of_row:
        push hl
clear_cell:
        call write_space
        ld a,(LINLEN)
        inc h
        cp h
        jr nc,clear_cell
        pop hl
        ret

; With the cursor on the last row.
scroll_up:
        push hl
        ld b,l
        ld hl,(NAMBAS)
        jr scroll_next
scroll_row:
        push bc
        call row_length
        push de
        push hl
        add hl,de
        ld b,d
        ld c,e
        ld de,LINWRK
        call LDIRMV
        pop de
        pop bc
        push hl
        ld hl,LINWRK
        call LDIRVM
        pop hl
        pop bc
scroll_next:
        djnz scroll_row
        pop hl
        push hl
        call clear_row
        pop hl
        ret

; Gives the names in a row in DE. Changes AF.
row_length:
        ld de,40
        ld a,(SCRMOD)
        or a
        ret z
        ld e,32
        ret

; Turns the cursor in HL into its address. Lines of LINLEN are centred. Changes AF, BC and DE.
cursor_address:
        call row_length
        ld a,(LINLEN)
        ld c,a
        ld a,e
        inc a
        sub c
        rra
        add a,h
        ld b,l
        ld hl,(NAMBAS)
        dec hl
        call add_a_to_hl
        jr count_row
skip_row:
        add hl,de
count_row:
        djnz skip_row
        ret
