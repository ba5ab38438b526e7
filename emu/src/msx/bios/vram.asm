; The video chip's registers and memory. Games rely on each register that these keep or return, and on their
; enabling interrupts.

; Writes B to register C, and to its copy in RAM. Changes AF.
WRTVDP: push hl
        ld a,b
        di
        out (VDP_CONTROL),a
        ld a,c
        or $80
        out (VDP_CONTROL),a
        and 7
        ld hl,RG0SAV
        call add_a_to_hl
        ld (hl),b
        ei
        pop hl
        ret

; Reads the status into A.
RDVDP:  in a,(VDP_CONTROL)
        ret

; Gets ready to read from HL. Changes AF.
SETRD:  ld a,l
        di
        out (VDP_CONTROL),a
        ld a,h
        and $3f
        out (VDP_CONTROL),a
        ei
        ret

; Gets ready to write from HL. Changes AF.
SETWRT: ld a,l
        di
        out (VDP_CONTROL),a
        ld a,h
        and $3f
        or $40
        out (VDP_CONTROL),a
        ei
        ret

; Reads A from HL. Changes F.
RDVRM:  call SETRD
        in a,(VDP_DATA)
        ret

; Writes A to HL.
WRTVRM: push af
        call SETWRT
        pop af
        out (VDP_DATA),a
        ret

; Fills BC bytes from HL with A. Returns BC = 0.
FILVRM: push af
        call SETWRT
        pop af
        push hl
fill_byte:
        out (VDP_DATA),a
        cpi                     ; counts BC down and keeps A
        jp pe,fill_byte
        pop hl
        ret

; Copies BC bytes from RAM at HL to VRAM at DE. Returns the VRAM address in HL, DE past the source, and A = BC = 0.
LDIRVM: ex de,hl
        call SETWRT
        ex de,hl
copy_byte_out:
        ld a,(hl)
        out (VDP_DATA),a
        cpi
        jp pe,copy_byte_out
        ex de,hl
        xor a
        ret

; Copies BC bytes from VRAM at HL to RAM at DE. Returns DE past the copy, and A = BC = 0.
LDIRMV: call SETRD
        ex de,hl
copy_byte_in:
        in a,(VDP_DATA)
        ld (hl),a
        cpi
        jp pe,copy_byte_in
        ex de,hl
        xor a
        ret

; These two change AF and BC.
DISSCR: ld a,(RG1SAV)
        and $bf
        jr write_register_1
ENASCR: ld a,(RG1SAV)
        or $40
write_register_1:
        ld b,a
        ld c,1
        jp WRTVDP

; Gives in A the bytes of a sprite pattern, with carry set for 16 by 16.
GSPSIZ: ld a,(RG1SAV)
        rrca
        rrca
        ld a,8
        ret nc
        ld a,32
        ret

; Gives in HL the address of sprite pattern A. Changes AF and DE.
CALPAT: call times_8
        call GSPSIZ
        jr nc,add_pattern_base
        add hl,hl
        add hl,hl
add_pattern_base:
        ld de,(PATBAS)
        add hl,de
        ret

; Gives in HL the address of sprite A's attributes. Changes AF.
CALATR: add a,a
        add a,a
        ld hl,(ATRBAS)
        jp add_a_to_hl

; HL = 8 * A.
times_8:
        ld l,a
        ld h,0
        add hl,hl
        add hl,hl
        add hl,hl
        ret

; Clears the sprite patterns, and puts every sprite below the screen with its own pattern, in the ink's colour.
CLRSPR: ld a,(SCRMOD)
        or a
        ret z
        ld hl,(PATBAS)
        ld bc,$800
        xor a
        call FILVRM
hide_sprites:
        ld hl,(ATRBAS)
        call SETWRT
        call GSPSIZ
        rrca
        rrca
        rrca
        ld e,a
        ld bc,32*256
hide_sprite:
        ld a,209
        out (VDP_DATA),a
        xor a
        out (VDP_DATA),a
        ld a,c
        out (VDP_DATA),a
        add a,e
        ld c,a
        ld a,(FORCLR)
        out (VDP_DATA),a
        djnz hide_sprite
        ret
