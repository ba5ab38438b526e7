; The start of an EasyFlash cartridge, in the high chip of bank 0. The low chips hold the game, not
; packed, as a run of pages; pages.bin says where in RAM each belongs. settings.asm has GAME_ENTRY.

!source "settings.asm"
!source "machine.asm"

BANK = $de00
MAPPING = $de02
CARTRIDGE_OFF = $04
BOTH_CHIPS = $07
LOW_CHIP = $8000
HIGH_CHIP = $a000
HIGH_CHIP_AT_RESET = $e000
ROMS_WITHOUT_IO = $33                   ; writes reach the RAM under I/O
RESET_VECTOR = $fffc
ESCAPE_KEYS = $e0                       ; RUN/STOP, Q and Commodore, which share a row
COPIER = $0002

* = HIGH_CHIP_AT_RESET
        !binary "pages.bin"
        !byte 0
destinations = HIGH_CHIP

reset:  sei
        cld
        ldx #$ff
        txs
        stx CIA1_DIRECTION_A
        lda #$7f
        sta CIA1_PORT_A
        lda #COLUMNS_40
        sta VIC_CONTROL_X
        inx
        stx CIA1_DIRECTION_B
        stx VIC_CONTROL_Y
        stx VIC_BORDER
; RAM may not hold its contents in the first moments after power-on.
-       stx COPIER
        cpx COPIER
        bne -
        dex
        bne -
        lda #RAM_IO_AND_ROMS
        sta CPU_PORT
        lda #$2f
        sta CPU_PORT - 1
        ldx #copier_end - copier_image
-       lda copier_image - 1,x
        sta COPIER - 1,x
        dex
        bne -
        jmp copy_game

copier_image:
!pseudopc COPIER {
bank:   !byte 0

; X = 0. By EasyFlash's custom, an escape key held at reset leaves the machine to BASIC.
copy_game:
        lda CIA1_PORT_B
        and #ESCAPE_KEYS
        cmp #ESCAPE_KEYS
        beq +
        lda #CARTRIDGE_OFF
        sta MAPPING
        jmp (RESET_VECTOR)
+       lda #BOTH_CHIPS
        sta MAPPING
        ldy #0

@next_page:
        lda #RAM_IO_AND_ROMS
        sta CPU_PORT
        sty BANK                        ; the list is in bank 0
        lda destinations,x
        beq @done
        sta+1 @store + 2
        lda+1 bank
        sta BANK
        lda #ROMS_WITHOUT_IO
        sta CPU_PORT
@fetch: lda LOW_CHIP,y
@store: sta $ff00,y
        iny
        bne @fetch
        inx
        inc+1 @fetch + 2
        lda+1 @fetch + 2
        cmp #>HIGH_CHIP
        bne @next_page
        lda #>LOW_CHIP
        sta+1 @fetch + 2
        inc+1 bank
        bne @next_page                  ; always

@done:  lda #CARTRIDGE_OFF
        sta MAPPING
        lda #RAM_AND_IO
        sta CPU_PORT
        jmp GAME_ENTRY
}
copier_end:

ignore: rti

* = NMI_VECTOR
        !word ignore, reset, ignore
