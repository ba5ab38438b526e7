; Power-on and the interrupt.

CARTRIDGE_SLOT equ 1
BIOS_AND_RAM equ %11110000

start:  ld a,$82
        out (PPI_CONTROL),a
        ld a,BIOS_AND_RAM
        out (SLOTS),a
        ld a,$50                ; the caps lamp and the cassette motor off
        out (KEY_ROW),a
        im 1
        ld sp,STACK
        call fill_work_area
        call GICINI
        call INIT32
        ld hl,$4000
        call start_cartridge
        ld hl,$8000
        call start_cartridge
        call H_STKE             ; some cartridges return at first, and start from this hook
        jp needs_basic

; Calls the cartridge whose header is at HL, if there is one and it has an entry.
start_cartridge:
        call read_cartridge_word
        ex de,hl
        ld bc,"B"*256+"A"
        or a
        sbc hl,bc
        ret nz
        ex de,hl
        call read_cartridge_word
        ld a,d
        or e
        ret z
        push de
        pop ix
        ld iy,CARTRIDGE_SLOT*256
        ld c,CARTRIDGE_SLOT
        jp CALSLT

; Reads DE from the cartridge at HL, and moves HL past it. Changes AF and BC.
read_cartridge_word:
        call read_cartridge_byte
        push af
        call read_cartridge_byte
        ld d,a
        pop af
        ld e,a
        ret

read_cartridge_byte:
        ld a,CARTRIDGE_SLOT
        call RDSLT
        inc hl
        ret

fill_work_area:
        ld hl,WORK_AREA
        ld bc,HOOKS-WORK_AREA
        xor a
        call fill_ram
        ld bc,HOOKS_END-HOOKS
        ld a,$c9                ; RET
        call fill_ram
        ld hl,OLDKEY
        ld bc,2*KEY_ROWS
        ld a,$ff
        call fill_ram
        ld hl,slot_primitives
        ld de,RDPRIM
        ld bc,slot_primitives_end-slot_primitives
        ldir
        ld hl,defaults
        ld de,LINL40
        ld bc,defaults_end-defaults
        ldir
        ld hl,FONT
        ld (CGPNT+1),hl
        ld hl,$8000
        ld (BOTTOM),hl
        ld hl,WORK_AREA
        ld (HIMEM),hl
        ret

; Fills BC bytes from HL with A, and moves HL past them.
fill_ram:
        ld (hl),a
        cpi
        jp pe,fill_ram
        ret

; From LINL40 to GETPNT.
defaults:
        db 39,29,29,24,14       ; line lengths, rows, and the step between columns
        dw $0000,$0000,$0800,$0000,$0000
        dw $1800,$2000,$0000,$1b00,$3800
        dw $1800,$2000,$0000,$1b00,$3800
        dw $0800,$0000,$0000,$1b00,$3800
        db 1,1,1,0              ; key click, cursor row and column, function keys hidden
        db $00,$e0,0,0,0,0,0,0  ; video registers
        db 0,$ff                ; video status, triggers
        db 15,4,4               ; ink, paper and border
        db $c3,0,0,$c3,0,0,15   ; BASIC's drawing variables
        dw $f959                ; its queues
        db $ff,1,50             ; its loading flag, and keyboard counters
        dw KEYBUF,KEYBUF
defaults_end:

; Hooks may change any register, and may enable interrupts so that this runs inside itself.
KEYINT: push hl
        push de
        push bc
        push af
        exx
        ex af,af'
        push hl
        push de
        push bc
        push af
        push iy
        push ix
        call H_KEYI
        in a,(VDP_CONTROL)
        or a
        jp p,leave_interrupt
        ld (STATFL),a
        call H_TIMI
        ei
        ld hl,(JIFFY)
        inc hl
        ld (JIFFY),hl
        call scan_keyboard
leave_interrupt:
        pop ix
        pop iy
        pop af
        pop bc
        pop de
        pop hl
        ex af,af'
        exx
        pop af
        pop bc
        pop de
        pop hl
        ei
        ret

NMI:    call H_NMI
        retn
