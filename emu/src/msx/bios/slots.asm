; Reading, writing and calling other slots. No slot here has subslots. All of these leave interrupts disabled.

; Copied to RDPRIM, since they may switch the BIOS out. Each takes the slot port's new value in A.
slot_primitives:
        out (SLOTS),a           ; RDPRIM: reads E from HL, then sets the port to D
        ld e,(hl)
        jr restore_slots
        out (SLOTS),a           ; WRPRIM: writes E to HL, likewise
        ld (hl),e
restore_slots:
        ld a,d
        out (SLOTS),a
        ret
        out (SLOTS),a           ; CLPRIM: calls IX with AF', then sets the port from the stack
        ex af,af'
        call CALL_IX
        ex af,af'
        pop af
        out (SLOTS),a
        ex af,af'
        ret
        jp (ix)
slot_primitives_end:

; Gives in D the slot port's value, and in A what it must be to have slot A at address HL. Changes F and BC.
slots_for:
        di
        and 3
        ld c,a
        ld b,%11111100
        ld a,h
        and $c0
next_page:
        jr z,page_found
        rlc b
        rlc b
        rlc c
        rlc c
        sub $40
        jr next_page
page_found:
        in a,(SLOTS)
        ld d,a
        and b
        or c
        ret

; Reads A from HL in slot A. Changes F, BC and DE. Page 3 holds the primitives and the stack, so it is switched from here.
RDSLT:  call slots_for
        bit 7,h
        jr nz,read_high_page
        call RDPRIM
        ld a,e
        ret
read_high_page:
        out (SLOTS),a
        ld e,(hl)
        ld a,d
        out (SLOTS),a
        ld a,e
        ret

; Writes E to HL in slot A. Changes AF, BC and D.
WRSLT:  call slots_for
        bit 7,h
        jp z,WRPRIM
        jr slot_primitives+WRPRIM-RDPRIM

; Puts slot A in the page of address HL. Changes AF, BC and D.
ENASLT: call slots_for
        ld d,a
        jp SET_SLOTS

; Calls the slot and address that follow the RST. AF, BC, DE and HL pass both ways.
CALLF:  ex (sp),hl
        push af
        push de
        ld d,(hl)
        push de
        pop iy
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push de
        pop ix
        pop de
        pop af
        ex (sp),hl

; Calls IX in the slot in IY's high byte. AF, BC, DE and HL pass both ways.
CALSLT: exx
        ex af,af'
        push iy
        pop af
        push ix
        pop hl
        call slots_for
        push de
        exx
        jp CLPRIM

RSLREG: in a,(SLOTS)
        ret

WSLREG: out (SLOTS),a
        ret
