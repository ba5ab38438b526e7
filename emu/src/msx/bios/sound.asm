; The sound chip, the key click and the caps lamp.

; Writes E to register A.
WRTPSG: di
        out (PSG_SELECT),a
        push af
        ld a,e
        out (PSG_WRITE),a
        ei
        pop af
        ret

; Reads register A into A.
RDPSG:  out (PSG_SELECT),a
        in a,(PSG_READ)
        ret

; Silences the chip.
GICINI: push hl
        ld hl,silence
        call write_sound
        pop hl
        ret

; A short pip.
BEEP:   push hl
        push bc
        ld hl,pip
        call write_sound
        ld bc,$1000
sound_pip:
        cpi
        jp pe,sound_pip
        pop bc
        pop hl
        jr GICINI

; Writes the list at HL: a register and its value at a time, up to $ff.
write_sound:
        push af
        push de
write_sound_register:
        ld a,(hl)
        inc hl
        ld e,(hl)
        inc hl
        or a
        call p,WRTPSG
        jp p,write_sound_register
        pop de
        pop af
        ret

silence: db 8,0, 9,0, 10,0, 7,$b8, 15,$8f, $ff
pip:    db 0,$55, 1,0, 7,$be, 8,7, $ff

; Lights the caps lamp if A is 0, and puts it out otherwise. Changes AF.
CHGCAP: or a
        ld a,6*2
        jr set_port_bit

; Sets the click's output high unless A is 0. Changes AF.
CHGSND: or a
        ld a,7*2
set_port_bit:
        jr z,write_port_bit
        inc a
write_port_bit:
        out (PPI_CONTROL),a
        ret
