; Joysticks, and the keys that pause and quit.

KEY_Q = $40                             ; in CIA1_PORT_B; RUN/STOP is bit 7

; Player 1 is port 2.
read_joysticks:
        lda CIA1_PORT_A
        !if MERGED_JOYSTICKS {
        and CIA1_PORT_B
        eor #$ff
        sta joystick
        } else {
        eor #$ff
        sta joystick
        lda CIA1_PORT_B
        eor #$ff
        }
        sta joystick + 1
        rts

; RUN/STOP is down. Holds the game until it or fire is pressed; Q leaves for the title.
pause:
        lda joystick                    ; a joystick can pass for a key
        ora joystick + 1
        and #JOY_DIRECTIONS
        bne @done
        jsr @await_release
-       jsr update_sound
        lda CIA1_PORT_B
        bpl @await_release
        and #KEY_Q
        bne +
        jmp title
+       jsr read_joysticks
        lda joystick
        ora joystick + 1
        and #JOY_FIRE
        beq -
@done:  rts

; Looks once a frame, which outlasts the key's bounce.
@await_release:
        lda frames_due
        beq @await_release
        jsr update_sound
        bit CIA1_PORT_B
        bpl @await_release
        rts
