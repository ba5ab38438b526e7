; A small three-voice music player. Call init with a song in A, then play 50 times a second.
;
; A song has a speed, in frames a step, and a track for each voice. A track lists patterns; a pattern
; lists notes. An instrument has an envelope, a pulse sweep, and a wave program that sets the waveform
; and the pitch frame by frame.

SID = $d400
FREQUENCY = SID
PULSE_WIDTH = SID + 2
CONTROL = SID + 4
ATTACK_DECAY = SID + 5
SUSTAIN_RELEASE = SID + 6
VOLUME = SID + $18
VOICE = 7                               ; from one voice to the next, here as in the SID
GATE = 1

!addr cursor = $fe

; In a track, below TRANSPOSE, a pattern's number.
TRANSPOSE = $a0                         ; plus or minus some semitones
STOP = $fe
AGAIN = $ff
; In a pattern, below REST, a note.
REST = $60
INSTRUMENT = $80                        ; plus its number
STEPS = $c0                             ; plus the length of the notes that follow
END = $ff
NO_NOTE = $ff
; In a wave program.
JUMP = $ff
FIXED = $80                             ; plus a note, whichever is being played

; A note's envelope starts reliably if the last was cut off this long before.
CUT_FRAMES = 2
; Each voice reads its next note in a frame of its own, up to this long before, to spread the work.
EARLIEST_READ = 3
VIBRATO_DELAY = 12

* = $1000
        jmp init
        jmp play

; A = song.
init:   tay
        lda #0
        ldx #variables_end - variables - 1
-       sta variables,x
        dex
        bpl -
        lda song_speeds,y
        sta speed
        lda #EARLIEST_READ + 1
        sta step_clock
        lda #15
        sta VOLUME
        sty cursor
        tya
        asl
        adc cursor
        asl
        tay
        ldx #0
-       lda song_tracks,y
        sta track,x
        lda song_tracks + 1,y
        sta track + 1,x
        lda #<no_notes
        sta pattern,x
        lda #>no_notes
        sta pattern + 1,x
        inc steps_left,x
        iny
        iny
        txa
        clc
        adc #VOICE
        tax
        cpx #3 * VOICE
        bne -
        rts

play:   dec step_clock
        ldy step_clock
        beq +
        cpy #EARLIEST_READ + 1
        bcs +
        ldx reading_voices - 1,y
        ldy steps_left,x
        dey
        bne +
        jsr read_note
+       ldx #0
        jsr play_voice
        ldx #VOICE
        jsr play_voice
        ldx #2 * VOICE
        jsr play_voice
        lda step_clock
        bne +
        lda speed
        sta step_clock
+       rts

reading_voices:
        !byte 0, VOICE, 2 * VOICE

; X = voice, in this and every routine below. They all keep it.
play_voice:
        lda step_clock
        bne +
        dec steps_left,x
        bne run_wave
        lda length,x
        sta steps_left,x
        lda next_note,x
        bmi run_wave
        sta note,x
        lda next_instrument,x
        sta instrument,x
        tay
        lda instruments + ENVELOPE,y
        sta ATTACK_DECAY,x
        lda instruments + ENVELOPE + 1,y
        sta SUSTAIN_RELEASE,x
        lda instruments + WAVE,y
        sta wave_step,x
        lda instruments + FIRST_PHASE,y
        sta pulse_phase,x
        lda #$ff
        sta gate_mask,x
        sta age,x
        bne run_wave
+       cmp #CUT_FRAMES
        bne run_wave
        lda steps_left,x
        cmp #1
        bne run_wave
        lda #$ff - GATE
        sta gate_mask,x
        lda #0
        sta ATTACK_DECAY,x
        sta SUSTAIN_RELEASE,x

run_wave:
        ldy wave_step,x
        lda waves,y
        cmp #JUMP
        bne +
        lda waves + 1,y
        beq shape_note                  ; the program is over
        tay
        lda waves,y
+       sta waveform,x
        iny
        iny
        tya
        sta wave_step,x
        lda waves - 1,y
        bmi +
        clc
        adc note,x
+       and #$ff - FIXED
        tay
        lda pitches_low,y
        sta pitch,x
        lda pitches_high,y
        sta pitch + 1,x

shape_note:
        ldy instrument,x
        inc age,x
        lda instruments + HAS_VIBRATO,y
        beq +
        jsr add_vibrato
+       lda instruments + SWEEP,y
        beq @write
        clc                             ; the width goes up and down as the phase goes round
        adc pulse_phase,x
        sta pulse_phase,x
        bpl +
        eor #$ff
+       adc #$18
        asl                             ; swaps the nibbles; the low one is then the width's high byte
        adc #$80
        rol
        asl
        adc #$80
        rol
        sta PULSE_WIDTH,x
        sta PULSE_WIDTH + 1,x
@write: lda pitch,x
        sta FREQUENCY,x
        lda pitch + 1,x
        sta FREQUENCY + 1,x
        lda waveform,x
        and gate_mask,x
        sta CONTROL,x
        rts

; Up for two frames, down for four, up for two, by 1/128 of the pitch each time. Keeps Y.
add_vibrato:
        lda age,x
        cmp #VIBRATO_DELAY
        bcc @done
        lda note,x
        sty cursor + 1
        tay
        lda pitches_high,y
        asl
        sta cursor
        ldy cursor + 1
        lda age,x
        sec
        sbc #VIBRATO_DELAY - 2
        and #4
        bne @down
        lda pitch,x
        clc
        adc cursor
        sta pitch,x
        bcc @done
        inc pitch + 1,x
@done:  rts
@down:  lda pitch,x
        sec
        sbc cursor
        sta pitch,x
        bcs @done
        dec pitch + 1,x
        rts

read_note:
        lda pattern,x
        sta cursor
        lda pattern + 1,x
        sta cursor + 1
        ldy pattern_step,x
@next:  lda (cursor),y
        iny
        cmp #INSTRUMENT
        bcc @note
        cmp #END
        beq next_pattern
        cmp #STEPS
        bcs +
        asl
        asl
        asl
        sta next_instrument,x
        jmp @next
+       sbc #STEPS
        sta length,x
        bcs @next

@note:  cmp #REST
        bne +
        lda #NO_NOTE
        bne ++
+       adc transposition,x
++      sta next_note,x
        tya
        sta pattern_step,x
        rts

next_pattern:
        lda track,x
        sta cursor
        lda track + 1,x
        sta cursor + 1
        ldy track_step,x
@next:  lda (cursor),y
        iny
        cmp #STOP
        beq @stopped
        bcs @again
        cmp #$80
        bcc @pattern
        sbc #TRANSPOSE
        sta transposition,x
        jmp @next
@again: ldy #0
        beq @next
@pattern:
        asl
        pha
        tya
        sta track_step,x
        pla
        tay
        lda patterns,y
        sta pattern,x
        lda patterns + 1,y
        sta pattern + 1,x
        lda #0
        sta pattern_step,x
        jmp read_note
@stopped:
        lda #NO_NOTE
        sta next_note,x
        rts

no_notes:
        !byte END

; The SID's frequencies on a PAL machine, from C0 to A#7.
!macro octaves .shift {
        !for .octave, 0, 7 {
        !set .down = 7 - .octave + .shift
        !byte <(35641 >> .down), <(37760 >> .down), <(40005 >> .down), <(42384 >> .down)
        !byte <(44904 >> .down), <(47574 >> .down), <(50403 >> .down), <(53401 >> .down)
        !byte <(56576 >> .down), <(59940 >> .down), <(63504 >> .down), <(67280 >> .down)
        }
}
pitches_low:
        +octaves 0
pitches_high:
        +octaves 8

; Each row is seven variables for each voice.
variables:
        !fill 3 * 3 * VOICE
speed:  !byte 0
step_clock:
        !byte 0                         ; frames to the next step
variables_end:
track = variables
track_step = variables + 2
pattern = variables + 3
pattern_step = variables + 5
transposition = variables + 6
length = variables + 3 * VOICE
steps_left = length + 1
note = length + 2
instrument = length + 3                 ; its offset in instruments
wave_step = length + 4
waveform = length + 5
gate_mask = length + 6
pitch = variables + 6 * VOICE
age = pitch + 2                         ; frames since the note began
pulse_phase = pitch + 3
next_note = pitch + 4
next_instrument = pitch + 5

!source "instruments.asm"
!source "songs.asm"
