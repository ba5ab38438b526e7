; The four screen modes. These may change any register.

TEXT equ 0
GRAPHICS_1 equ 1
GRAPHICS_2 equ 2
MULTICOLOUR equ 3

; Returns to the last text mode, from any other.
TOTEXT: ld a,(SCRMOD)
        cp GRAPHICS_2
        ret c
        ld a,(OLDSCR)

; Starts mode A. The modes above 3 are an MSX2's.
CHGMOD: or a
        jr z,INITXT
        dec a
        jr z,INIT32
        dec a
        jr z,INIGRP
        dec a
        jr z,INIMLT
        jp needs_msx2

INITXT: call SETTXT
        ld a,(LINL40)
        ld e,a
        xor a
        ld hl,TXTNAM
        jr start_text_mode

INIT32: call SETT32
        ld a,(LINL32)
        ld e,a
        ld a,GRAPHICS_1
        ld hl,T32NAM
start_text_mode:
        ld (OLDSCR),a
        push de
        call enter_mode
        pop de
        ld a,e
        ld (LINLEN),a
        call load_font
        jr show_mode

INIGRP: call SETGRP
        ld a,GRAPHICS_2
        ld hl,GRPNAM
        call enter_mode
        ld bc,3*256
name_in_order:
        ld a,c
        out (VDP_DATA),a
        inc c
        jr nz,name_in_order
        djnz name_in_order
        jr show_mode

INIMLT: call SETMLT
        ld a,MULTICOLOUR
        ld hl,MLTNAM
        call enter_mode
        ld c,0                  ; four times the row; four rows share each set of 32 names
name_block_row:
        ld a,c
        add a,a
        and $e0
        ld b,32
name_block:
        out (VDP_DATA),a
        inc a
        djnz name_block
        ld a,c
        add a,4
        ld c,a
        cp 4*24
        jr c,name_block_row

show_mode:
        call CHGCLR
        call clear_screen
        ld a,(SCRMOD)
        or a
        call nz,hide_sprites
        jp ENASCR

; Blanks the screen, makes A the mode and the five tables at HL the current ones, and gets ready to write the names.
enter_mode:
        ld (SCRMOD),a
        call DISSCR
        ld de,NAMBAS
        call copy_word
        inc hl
        inc hl
        call copy_word
        ld a,(SCRMOD)
        or a
        jr z,tables_copied      ; text has no sprites
        ld de,ATRBAS
        call copy_word
        ld de,PATBAS
        call copy_word
tables_copied:
        ld hl,(NAMBAS)
        jp SETWRT

copy_word:
        ldi
        ldi
        ret

; From wherever CGPNT points, so that a cartridge can bring its own.
load_font:
        ld hl,(CGPBAS)
        call SETWRT
        ld hl,(CGPNT+1)
        ld bc,$800
load_font_byte:
        call read_font
        out (VDP_DATA),a
        cpi
        jp pe,load_font_byte
        ret

; Reads A from HL in the font's slot. Changes F.
read_font:
        ld a,(CGPNT)
        or a
        ld a,(hl)
        ret z
        push bc
        push de
        ld a,(CGPNT)
        call RDSLT
        ei
        pop de
        pop bc
        ret

; These four only set the registers: D has the mode bit of register 0, and E those of register 1.
SETTXT: ld de,$0010
        ld hl,TXTNAM
        jr set_registers
SETT32: ld de,$0000
        ld hl,T32NAM
        jr set_registers
SETGRP: ld de,$0200
        ld hl,GRPNAM
        jr set_registers
SETMLT: ld de,$0008
        ld hl,MLTNAM
set_registers:
        ld a,(RG0SAV)
        and $01
        or d
        ld b,a
        ld c,0
        call WRTVDP
        ld a,(RG1SAV)
        and $e7
        or e
        call write_register_1
        ld a,d                  ; Graphics II needs the mask bits of registers 3 and 4 set
        neg
        sbc a,a
        ld d,a
        ld bc,6*256+2
        xor a
        call set_table
        ld b,10
        ld a,d
        and $7f
        call set_table
        ld b,5
        ld a,d
        and $03
        call set_table
        ld b,9
        xor a
        call set_table
        ld b,5
        xor a

; Shifts the address at HL left by B bits, and writes what falls out, with the bits of A, to register C.
; Moves HL and C on to the next table. Keeps D.
set_table:
        push de
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push hl
        ex de,hl
        ld e,0
shift_address:
        add hl,hl
        rl e
        djnz shift_address
        or e
        ld b,a
        call WRTVDP
        inc c
        pop hl
        pop de
        ret

; Gives the ink and the paper in A. Changes F and B.
text_colours:
        ld a,(BAKCLR)
        and $0f
        ld b,a
        ld a,(FORCLR)
        add a,a
        add a,a
        add a,a
        add a,a
        or b
        ret

; Applies FORCLR, BAKCLR and BDRCLR.
CHGCLR: ld a,(SCRMOD)
        or a
        jr nz,colour_border
        call text_colours
        jr write_register_7
colour_border:
        dec a
        jr nz,tiles_coloured
        call text_colours
        ld hl,(T32COL)
        ld bc,32
        call FILVRM
tiles_coloured:
        ld a,(BDRCLR)
write_register_7:
        ld b,a
        ld c,7
        jp WRTVDP

; Clears the screen if Z is set. Keeps HL.
CLS:    ret nz
        push hl
        call clear_screen
        pop hl
        ret

clear_screen:
        ld a,(SCRMOD)
        cp GRAPHICS_2
        jp c,clear_text
        ld a,(BAKCLR)
        jr nz,clear_blocks
        ld hl,(GRPCOL)
        ld bc,$1800
        call FILVRM
        xor a
        ld b,$18
        jr clear_patterns
clear_blocks:
        ld b,a
        add a,a
        add a,a
        add a,a
        add a,a
        or b
        ld bc,$600
clear_patterns:
        ld hl,(CGPBAS)
        jp FILVRM
