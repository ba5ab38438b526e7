; The drive's side of the serial bus.

UNLISTEN = $3f
UNTALK = $5f
CLOSE_CHANNEL = $e0
OPEN_CHANNEL = $f0

!zone
* = $e85b
attention
        sei
        ldx #STACK : txs
        bit serial+PORT_A
        lda #0 : sta attention_seen : sta listening : sta talking
        lda #$80 : sta under_attention
        lda #ATN_ACKNOWLEDGE | DATA_OUT : sta serial
        jsr .wait_a_bit                 ; for the C64 to pull CLOCK
.next_command
        jsr .receive
        tax : and #$60 : cmp #$60 : beq .secondary
        lda #0 : sta listening : sta talking
        cpx listen_address : bne +
        inc listening
+       cpx talk_address : bne +
        inc talking
+       cpx #UNLISTEN : beq .next_command
        cpx #UNTALK : beq .next_command
        lda listening : ora talking : bne .next_command
        ; Another device is meant.
        lda #ATN_ACKNOWLEDGE : sta serial
-       bit serial : bmi -
        bpl leave_bus
.secondary
        stx secondary_byte
        txa : and #15 : sta secondary
        cpx #CLOSE_CHANNEL : bcc .next_command
        stx waiting
        bcs .next_command

.attention_changed
        bit under_attention : bpl attention
        ldx #STACK : txs
        lsr under_attention
        lda listening : bne .listen
        lda talking : bne .talk
leave_bus
        lda #0 : sta serial
        jmp idle

.listen lda #DATA_OUT : sta serial
-       jsr .receive
        jsr accept_byte
        jmp -

.talk   lda #CLOCK_OUT : sta serial
        jsr .wait_a_bit
        jsr .wait_a_bit
-       jsr offer_byte : bcs leave_bus
        jsr .send
        jsr byte_taken
        jmp -

; Gives the port in A, unless ATN has changed.
.sample lda serial : eor under_attention : bmi .attention_changed
        rts

; Gives the byte in A, and leaves DATA pulled.
.receive
-       jsr .sample : and #CLOCK_IN : bne -
        lda serial : and #ATN_ACKNOWLEDGE : sta serial
        ldx #8
        ldy #9
-       jsr .sample : and #CLOCK_IN : bne .bit
        dey : bne -
        ; The talker's pause marks the last byte, and wants an answer.
        jsr .toggle_data
        jsr .wait_a_bit
        jsr .toggle_data
        ldx #8
--      jsr .sample : and #CLOCK_IN : beq --
.bit    lda serial : lsr : and #CLOCK_IN >> 1 : bne .bit
        ror data
        dex : bne --
-       jsr .sample : and #CLOCK_IN : beq -
        jsr .toggle_data
        lda data : eor #$ff
        rts

.toggle_data
        lda serial : eor #DATA_OUT : sta serial
        rts

; Sends A, as the last byte unless more_follows. CLOCK is pulled before and after.
.send   sta data
        jsr .sample
        lda #0 : sta serial
        jsr .await_data_high
        lda more_follows : bne +
        jsr .await_data_low
        jsr .await_data_high
+       lda #8 : sta bit_count
-       lda #CLOCK_OUT : sta serial
        lsr data : bcs +
        lda #CLOCK_OUT | DATA_OUT
+       sta serial
        jsr .wait_a_bit
        and #DATA_OUT : sta serial
        jsr .wait_a_bit
        dec bit_count : bne -
        lda #CLOCK_OUT : sta serial
.await_data_low
        jsr .sample : lsr : bcc .await_data_low
        rts
.await_data_high
        jsr .sample : lsr : bcs .await_data_high
        rts

; Long enough for a C64 that loses a bad line in between. Changes X.
.wait_a_bit
        ldx #12
-       dex : bne -
        rts
