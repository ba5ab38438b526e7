; The serial bus. Its public routines keep X and Y and leave interrupts on.

bus = cia2+PORT_A
; A set output bit pulls its line low. BIT puts DATA in N and CLOCK in V, set while the line is high.
ATN_OUT = $08
CLOCK_OUT = $10
DATA_OUT = $20

!macro pull .line { lda bus : ora #.line : sta bus }
!macro release .line { lda bus : and #!.line : sta bus }

!zone
* = $ed09
talk    ora #$40
        !byte $2c                       ; skips the next instruction
        +entry $ed0c
listen  ora #$20
        jmp send_command
* = $ed11
send_command
        bit byte_waiting : bpl +
        pha
        sec : ror last_byte
        jsr send_byte
        pla
+       sta serial_out
        lda #0 : sta byte_waiting : sta last_byte
        sei
        +pull ATN_OUT
        jmp send_under_attention

* = $ed36
send_under_attention
        sei
        jsr release_data
        jsr pull_clock
        jsr wait_a_millisecond
        +entry $ed40
; Sends serial_out.
send_byte
        sei
        txa : pha
        jsr .handshake_and_send
        jsr add_status
        pla : tax
        clc : cli
        rts

* = $edb9
second  sta serial_out
        jsr send_under_attention
        +entry $edbe
release_attention
        +release ATN_OUT
        rts
        +entry $edc7
talk_second
        sta serial_out
        jsr send_under_attention
        +entry $edcc
become_listener
        jmp .turn_around

; Each byte waits for the next, since the last one must be marked. Keeps A.
* = $eddd
serial_write
        pha
        bit byte_waiting : bpl +
        jsr send_byte
+       sec : ror byte_waiting
        pla : sta serial_out
        clc
        rts

* = $edef
untalk  sei
        +pull ATN_OUT | CLOCK_OUT
        lda #$5f : bne +
* = $edfe
unlisten
        lda #$3f
+       jsr send_command
        +entry $ee03
        jsr release_attention
.let_go jsr .wait_60_microseconds
        jsr release_clock
        jmp release_data

* = $ee13
serial_read
        sei
        txa : pha
        jsr release_clock
-       bit bus : bvc -
        jsr .await_bits : bcc +
        ; The talker's pause marks the last byte, and wants an answer.
        lda #END_OF_FILE : jsr add_status
        jsr pull_data
        jsr .wait_60_microseconds
        jsr .await_bits : bcc +
        lda #TIMED_OUT : jsr add_status
        bne .received
+       ldx #8
-       lda bus : asl : bpl -
        ror serial_in
--      bit bus : bvs --
        dex : bne -
        jsr pull_data
        bit status : bvc .received
        jsr .let_go
.received
        pla : tax
        lda serial_in
        clc : cli
        rts

; Says that we are ready. C: the talker has not begun within 250 microseconds.
.await_bits
        jsr release_data
        ldx #23
        clc
-       bit bus : bvc +
        dex : bne -
        sec
+       rts

* = $ee85
release_clock   +release CLOCK_OUT : rts
pull_clock      +pull CLOCK_OUT : rts
release_data    +release DATA_OUT : rts
pull_data       +pull DATA_OUT : rts
        +entry $eea9
; C is DATA and N is CLOCK.
        lda bus : asl
        rts

* = $eeb3
wait_a_millisecond
        txa
        ldx #190
.wait   dex : bne .wait
        tax
        rts

.wait_60_microseconds
        txa
        ldx #10 : bne .wait

.turn_around
        bit status : bmi +
        sei
        jsr pull_data
        jsr release_attention
        jsr release_clock
-       bit bus : bvs -
        cli
+       rts

; Gives the status bits in A. Changes X.
.handshake_and_send
        jsr release_data
        lda #NOT_PRESENT
        bit bus : bmi .fail
        jsr release_clock
-       bit bus : bpl -
        bit last_byte : bpl +
-       bit bus : bmi -
-       bit bus : bpl -
+       jsr pull_clock
        ldx #8
.bit    jsr .pause : jsr .pause : jsr .pause
        lsr serial_out : bcs +
        jsr pull_data
+       jsr release_clock
        jsr .pause
        lda bus : and #!DATA_OUT : ora #CLOCK_OUT : sta bus
        dex : bne .bit
        txa
        ldx #100
-       bit bus : bpl .pause
        dex : bne -
        lda #TIMED_OUT_WRITING
.fail   pha
        jsr release_attention
        jsr .let_go
        pla
.pause  rts
