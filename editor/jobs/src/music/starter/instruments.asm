; The instruments of "Afterburn". Each takes eight bytes.

ENVELOPE = 0
WAVE = 2
FIRST_PHASE = 3
SWEEP = 4
HAS_VIBRATO = 5

!macro instrument ~.name, .attack_decay, .sustain_release, .wave, .first_phase, .sweep, .has_vibrato {
.name = INSTRUMENT + (* - instruments) / 8
        !byte .attack_decay, .sustain_release, .wave - waves, .first_phase, .sweep, .has_vibrato, 0, 0
}

; Pairs of a control byte and a pitch: semitones above the note, or FIXED. A JUMP to 0 ends a program.
waves:  !byte JUMP, 0
bass_wave:
        !byte $41, 12, $41, 0, JUMP, 0
kick_wave:
        !byte $81, FIXED + 76, $41, FIXED + 43, $41, FIXED + 36, $41, FIXED + 30, $11, FIXED + 26
        !byte $10, FIXED + 22, JUMP, 0
snare_wave:
        !byte $81, FIXED + 84, $41, FIXED + 47, $41, FIXED + 43, $81, FIXED + 80, $80, FIXED + 77, JUMP, 0
lead_wave:
        !byte $21, 0, $41, 0, JUMP, 0
saw_wave:
        !byte $21, 0, JUMP, 0
flute_wave:
        !byte $41, 0, $11, 0, JUMP, 0
minor_wave:
        !byte $41, 0, $41, 3, $41, 7, JUMP, minor_wave - waves
major_wave:
        !byte $41, 0, $41, 4, $41, 7, JUMP, major_wave - waves

instruments:
        +instrument ~BASS, $08, $98, bass_wave, $20, 3, 0
        +instrument ~KICK, $06, $d6, kick_wave, $64, 1, 0
        +instrument ~SNARE, $07, $b8, snare_wave, $64, 1, 0
        +instrument ~LEAD, $09, $9a, lead_wave, $18, 2, 1
        +instrument ~SAW, $09, $a9, saw_wave, 0, 0, 1
        +instrument ~FLUTE, $19, $da, flute_wave, $60, 1, 1
        +instrument ~MINOR, $08, $38, minor_wave, $10, 4, 0
        +instrument ~MAJOR, $08, $38, major_wave, $10, 4, 0
