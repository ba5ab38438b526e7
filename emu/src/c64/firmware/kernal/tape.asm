; Loading from tape. Each block is there twice, and each copy starts with a countdown from 9.
;
; A byte is a long and a medium pulse, then eight bits and a parity bit. A bit is a short and a medium
; pulse, with the medium one first for a 1.

checksum        = $9b
first_pulse     = $92
tape_byte       = $bf
copies_good     = $be
pulse_high      = $b1
HEADER_LENGTH   = 192
HEADER_NAME     = 5
RELOCATABLE     = 1
ABSOLUTE        = 3
END_OF_TAPE     = 5
FLAG_PIN        = $10
SCREEN_ON       = $10
CHECKSUM_ERROR  = $20
; In units of 4 cycles, less the time for which the timer stands still.
LONG_PULSE      = (600 - 24) / 4

!zone
* = $f72c
; Reads the next header into the tape buffer and gives its type in X. C: the tape has ended.
find_header
        lda verifying : pha
        lda #0 : sta verifying
        jsr read_header
        pla : sta verifying
        lda status : and #CHECKSUM_ERROR : bne find_header
        ldy #0 : lda (tape_buffer),y : tax
        cpx #END_OF_TAPE : beq +
        cpx #RELOCATABLE : beq ++
        cpx #ABSOLUTE : bne find_header
++      clc
+       rts

* = $f7d7
point_at_buffer
        clc
        lda tape_buffer : sta start_address : adc #HEADER_LENGTH : sta end_address
        lda tape_buffer+1 : sta start_address+1 : adc #0 : sta end_address+1
        rts

* = $f817
await_play
        jsr test_buttons : beq +
        ldy #play_text - messages : jsr say
-       jsr test_buttons : bne -
+       clc
        rts
; Z: a button is down.
* = $f82e
test_buttons
        lda #TAPE_SENSE : bit port
        clc
        rts

* = $f841
read_header
        lda #0 : sta status
        jsr point_at_buffer
        bcc read_block
; Reads from start_address up to end_address.
* = $f84a
read_block
        jsr await_play
        jmp .read_both_copies

* = $f940
load_from_tape
        jsr find_header : bcc +
        +fail FILE_NOT_FOUND
+       ldy #0
-       cpy name_length : beq +
        lda (name),y : sta tape_byte
        tya : pha : clc : adc #HEADER_NAME : tay
        lda (tape_buffer),y : eor tape_byte : cmp #1
        pla : tay
        bcs load_from_tape
        iny : bne -
+       cpx #ABSOLUTE : beq +
        lda secondary : beq ++
+       ldy #1 : lda (tape_buffer),y : sta load_address
        iny : lda (tape_buffer),y : sta load_address+1
++      +copy_word start_address, load_address
        ; The end is as far from the load address as the header's two addresses are apart.
        ldy #3 : lda (tape_buffer),y : ldy #1 : sec : sbc (tape_buffer),y : tax
        ldy #4 : lda (tape_buffer),y : ldy #2 : sbc (tape_buffer),y : tay
        txa : clc : adc load_address : sta end_address
        tya : adc load_address+1 : sta end_address+1
        jsr say_loading
        jsr read_block
        jmp loaded

.read_both_copies
        sei
        ; Fast loaders start themselves by loading over the saved vector.
        +copy_word irq_during_tape, irq_vector
        lda #$7f : sta cia1+INTERRUPTS
        lda vic_control : and #!SCREEN_ON : sta vic_control
        +set_word cia1+TIMER_B, $3ff
        sta motor_lock
        jsr start_motor
        lda #0 : sta copies_good
-       jsr .await_countdown
        php : jsr .read_copy : plp
        bmi -
        lda copies_good : bne +
        lda #CHECKSUM_ERROR : jsr add_status
+       jsr end_tape
        lda #0 : sta irq_during_tape+1
        clc : cli
        rts

; N: this is the first copy.
.await_countdown
        jsr .read_byte
-       and #$7f : cmp #3 : bne .await_countdown
        jsr .read_byte : and #$7f : cmp #2 : bne -
        jsr .read_byte : and #$7f : cmp #1 : bne -
        lda tape_byte
        rts

.read_copy
        jsr rewind_pointer
        lda #0 : sta checksum
-       jsr .read_byte : bcs .short
        eor checksum : sta checksum
        jsr at_end : bcs .complete
        lda copies_good : bne ++
        tay
        lda tape_byte
        cpy verifying : beq +
        cmp (save_pointer),y : beq ++
        lda #MISMATCH : jsr add_status
        bne ++
+       sta (save_pointer),y
++      +increment_word save_pointer
        jmp -
.complete
        lda checksum : bne .short
        inc copies_good
.short  rts

; Gives the byte in A and tape_byte. C: the block ended instead. Changes X, Y.
.read_byte
        ldy #32
-       dey : beq .gap
        jsr .time_pulse : cmp #LONG_PULSE : bcc -
        jsr .time_pulse
        ldy #8
-       jsr .time_pulse : sta first_pulse
        jsr .time_pulse : cmp first_pulse
        ror tape_byte
        dey : bne -
        lda tape_byte : eor #$ff : sta tape_byte
        clc
        rts
.gap    tya
        sec
        rts

; Waits for the next pulse and gives its length in A. Changes X.
.time_pulse
        lda #FLAG_PIN
-       bit cia1+INTERRUPTS : beq -
        lda #0 : sta cia1+CONTROL_B
        lda cia1+TIMER_B+1 : sta pulse_high
        lda cia1+TIMER_B
        ldx #$19 : stx cia1+CONTROL_B
        lsr pulse_high : ror : lsr pulse_high : ror
        eor #$ff
        rts

* = $fc93
end_tape
        php : sei
        jsr stop_motor
        lda vic_control : ora #SCREEN_ON : sta vic_control
        lda #$7f : sta cia1+INTERRUPTS
        jsr start_jiffy_timer
        lda irq_during_tape+1 : beq +
        +copy_word irq_vector, irq_during_tape
+       plp
        rts

start_motor
        lda port : and #!TAPE_MOTOR_OFF : sta port
        rts
* = $fcca
stop_motor
        lda port : ora #TAPE_MOTOR_OFF : sta port
        rts
