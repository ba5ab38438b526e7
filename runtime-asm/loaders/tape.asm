; The tape's fast loader. The KERNAL loads the first part as a program and the second as the spare
; room in that program's header. The first part ends on BASIC's main loop vector, and so starts it.
;
; A bit is one pulse, longer than THRESHOLD cycles for a 1; the high bit comes first. The game
; follows many PILOT bytes and a count from COUNTDOWN to 1.

!source "settings.asm"
!source "machine.asm"
!source "payload.asm"

BASIC_ERROR_VECTOR = $0300
BASIC_ERROR = $e38b
HEADER_ROOM = $0351
HEADER_END = $03fc

TAPE_KEY_UP = $10                       ; bits of CPU_PORT
TAPE_MOTOR_OFF = $20
TAPE_PULSE = $10                        ; in CIA1_INTERRUPTS
CIA2_TIMER_A = $dd04
CIA2_CONTROL_A = $dd0e
RUN_ONCE = $19
TIMER_LAG = 9                           ; cycles from reading the timer's flag to its running again

shifter = $02

BOOT_LENGTH = 59
* = BASIC_ERROR_VECTOR - BOOT_LENGTH
damaged:
        +print advice
        lda #NORMAL_SCREEN
        sta VIC_CONTROL_Y
        lda #TAPE_KEY_UP
-       bit CPU_PORT
        beq -
        jmp load
advice: !pet RETURN, "load error: stop, rewind, play", 0
        !if * != BASIC_ERROR_VECTOR { !error "This part must end at the vectors." }
        !word BASIC_ERROR, load

* = HEADER_ROOM
load:   sei
        lda #0
        sta VIC_CONTROL_Y               ; bad lines would stretch the pulses
        lda #RAM_IO_AND_ROMS - TAPE_MOTOR_OFF
        sta CPU_PORT
        lda #<(THRESHOLD - TIMER_LAG)
        sta CIA2_TIMER_A
        lda #>(THRESHOLD - TIMER_LAG)
        sta CIA2_TIMER_A + 1
        +begin_payload

@search:
        jsr read_bit
        cmp #PILOT
        bne @search
        ldy #COUNTDOWN
-       jsr read_byte
        cmp #PILOT
        beq -
-       cpy shifter
        bne @search
        jsr read_byte
        dey
        bne -

-       +store_payload_byte
        bcs +
        inc VIC_BORDER
        jsr read_byte
        bcs -                           ; always
+       +start_if_sound

        jmp damaged

; Gives the byte in A and shifter. Sets C, keeps Y.
read_byte:
        lda #1                          ; drops into C after eight bits
        sta shifter
-       jsr read_bit
        bcc -
        rts

; Rolls the next bit into shifter, and gives that in A. Keeps Y.
read_bit:
        lda #TAPE_PULSE
        ldx #RUN_ONCE
-       bit CIA1_INTERRUPTS
        beq -
        lda CIA2_INTERRUPTS
        stx CIA2_CONTROL_A
        lsr
        rol shifter
        lda shifter
        rts

        !if * > HEADER_END { !error "The loader does not fit in the tape's header by ", * - HEADER_END }
