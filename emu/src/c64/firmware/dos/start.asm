; Reset, interrupts and the idle loop.

!zone
* = $eaa0
reset   sei : cld
        ldx #$ff
        jmp start
* = $eb22
start   sei
        ldx #STACK : txs
        lda #0 : tax
-       sta $00,x : sta $0200,x
        inx : bne -
        sta serial
        sta mechanism+DIRECTION_A
        lda #DATA_OUT | CLOCK_OUT | ATN_ACKNOWLEDGE : sta serial+DIRECTION_B
        lda #$ff : sta serial+DIRECTION_A
        lda #1 : sta serial+PERIPHERAL
        lda #$7f : sta serial+ENABLE : sta mechanism+ENABLE
        lda #$82 : sta serial+ENABLE
        lda #DENSITY : sta mechanism
        lda #DENSITY | LED | MOTOR | STEPPER : sta mechanism+DIRECTION_B
        lda #READ_MODE : sta mechanism+PERIPHERAL
        lda #$41 : sta mechanism+AUXILIARY
        +set_word mechanism+TIMER, $3a00
        lda #$c0 : sta mechanism+ENABLE
        lda #$20 | 8 : sta listen_address
        lda #$40 | 8 : sta talk_address
        lda #8 : sta header_mark
        lda #7 : sta data_mark
        jsr free_all_channels
        lda #DOS_VERSION : jsr set_status
        jmp idle

* = $ebe7
idle    ldx #STACK : txs
        cli
        lda waiting : beq +
        jsr carry_out
        lda #0 : sta command_length
        beq idle
+       jmp .wait
* = $ebff
        cli
.wait   bit serial : bpl .wait
        jmp attention

* = $fe67
irq     pha : txa : pha : tya : pha
        lda serial+FLAGS : and #2 : beq +
        jsr note_attention
+       bit mechanism+FLAGS : bvc +
        jsr controller
+       pla : tay : pla : tax : pla
        rti

* = $e853
note_attention
        bit serial+PORT_A
        lda #1 : sta attention_seen
        rts

* = $c100
        jmp led_on
* = $c118
led_on  lda mechanism : ora #LED : sta mechanism
        rts

; Loaders tell drive models apart by these bytes.
* = $e5bf
        !pet "v2.6 154", '1' | $80
* = $fea0
        !byte 13

; How the emulator knows its own firmware, in a saved state too.
* = $fff6
        !text "SHMP"
        !word reset, reset, irq
