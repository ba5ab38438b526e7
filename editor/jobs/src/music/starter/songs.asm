; The songs of "Afterburn". Voice 1 is the bass and the drums, and voice 2 the melody. Voice 3 has the
; chords, which are missed least when a sound effect borrows it. A bar is sixteen steps.

a1 = 21 : e2 = 28 : g2 = 31 : a2 = 33 : bb2 = 34
a3 = 45 : g4 = 55 : gs4 = 56 : a4 = 57 : bb4 = 58 : b4 = 59
c5 = 60 : cs5 = 61 : d5 = 62 : ds5 = 63 : e5 = 64 : f5 = 65 : g5 = 67 : gs5 = 68 : a5 = 69
bb5 = 70 : b5 = 71 : c6 = 72
L1 = STEPS + 1 : L2 = STEPS + 2 : L3 = STEPS + 3 : L4 = STEPS + 4 : L6 = STEPS + 6 : L8 = STEPS + 8
L12 = STEPS + 12 : L16 = STEPS + 16

; The accompaniment is written on A, and moved to each chord's root.
ON_F = TRANSPOSE - 4 : ON_G = TRANSPOSE - 2 : ON_A = TRANSPOSE : ON_BB = TRANSPOSE + 1
ON_C = TRANSPOSE + 3 : ON_D = TRANSPOSE + 5 : ON_E = TRANSPOSE + 7 : ON_HIGH_F = TRANSPOSE + 8

!macro pattern ~.name, .notes {
.name = (* - patterns) / 2
        !word .notes
}
patterns:
        +pattern ~MARCH, march
        +pattern ~DRIVE, drive
        +pattern ~GALLOP, gallop
        +pattern ~FILL, fill
        +pattern ~MENACE, menace
        +pattern ~DRONE, drone
        +pattern ~MIN, minor_stabs
        +pattern ~MAJ, major_stabs
        +pattern ~MIN_HELD, minor_held
        +pattern ~MAJ_HELD, major_held
        +pattern ~THEME, theme
        +pattern ~THEME_CLOSE, theme_close
        +pattern ~THEME_RISE, theme_rise
        +pattern ~BRIDGE, bridge
        +pattern ~CHASE, chase
        +pattern ~CHASE_TURN, chase_turn
        +pattern ~SOAR, soar
        +pattern ~DEEP, deep
        +pattern ~DEEP_ANSWER, deep_answer
        +pattern ~ALARM, alarm
        +pattern ~DUEL, duel
        +pattern ~FANFARE, fanfare
        +pattern ~LAMENT, lament
        +pattern ~HOME, home
        +pattern ~AS_LEAD, as_lead
        +pattern ~AS_SAW, as_saw
        +pattern ~AS_FLUTE, as_flute
        +pattern ~TACET, tacet

march:  !byte L2, KICK, a1, BASS, a1, a2, a1, SNARE, a1, BASS, a1, a2, e2, END
drive:  !byte L2, KICK, a1, BASS, a2, SNARE, a1, BASS, a1, KICK, a1, BASS, a2, SNARE, a1, L1, BASS, a1, a2, END
gallop: !byte L2, KICK, a1, L1, BASS, a1, a1, L2, SNARE, a1, L1, BASS, a2, a1
        !byte L2, BASS, a1, KICK, a1, SNARE, a1, BASS, e2, END
fill:   !byte L2, KICK, a1, BASS, a2, SNARE, a1, BASS, a1, SNARE, a1, L1, a1, a1, KICK, a1, a1, SNARE, a1, a1, END
menace: !byte L2, KICK, a1, BASS, a1, SNARE, a1, BASS, bb2, KICK, a1, BASS, a2, SNARE, a1, BASS, g2, END
drone:  !byte L16, BASS, a1, END

minor_stabs:
        !byte MINOR, L3, a3, a3, L2, a3, L3, a3, a3, L2, a3, END
major_stabs:
        !byte MAJOR, L3, a3, a3, L2, a3, L3, a3, a3, L2, a3, END
minor_held:
        !byte MINOR, L16, a3, END
major_held:
        !byte MAJOR, L16, a3, END

as_lead:
        !byte LEAD, END
as_saw: !byte SAW, END
as_flute:
        !byte FLUTE, END
tacet:  !byte L16, REST, REST, END

; Am F | C G, or G E | Dm Am F G Dm Am F E
theme:  !byte L6, a4, L2, b4, L4, c5, e5, L6, f5, L2, e5, L4, c5, a4, END
theme_close:
        !byte L6, g4, L2, c5, L4, e5, L2, d5, c5, L12, d5, L2, c5, b4, END
theme_rise:
        !byte L6, g5, L2, f5, L4, d5, L2, b4, d5, L12, e5, L4, gs4, END
bridge: !byte L3, d5, f5, L6, a5, L2, g5, f5, L3, e5, c5, L6, a4, L2, b4, c5
        !byte L3, a4, c5, L6, f5, L2, e5, f5, L8, g5, L4, d5, L2, g5, gs5
        !byte L3, a5, f5, L6, d5, L2, e5, f5, L3, e5, a5, L6, c6, L2, b5, a5
        !byte L4, a5, f5, c5, L2, d5, f5, L12, e5, L4, REST, END

; Am Am F G | Am Am F E | C G Dm Am F C G E
chase:  !byte L2, a4, a4, e5, a4, L3, d5, c5, L2, b4, a4, a4, e5, g5, L6, e5, L2, REST
        !byte L2, f5, f5, e5, c5, L3, a4, c5, L2, f5, END
chase_turn:
        !byte L3, g5, d5, L2, b4, L4, d5, L2, c5, b4
        !byte L2, a4, a4, e5, a4, L3, d5, c5, L2, b4, a4, c5, e5, g5, L6, a5, L2, g5
        !byte L3, a5, f5, L2, c5, L3, f5, e5, L2, d5, L8, e5, L2, gs4, b4, e5, d5, END
soar:   !byte L8, e5, L4, g5, e5, L12, d5, L2, b4, d5, L8, f5, L4, a5, f5, L12, e5, L2, c5, e5
        !byte L6, a5, L2, g5, L4, f5, a5, L6, g5, L2, f5, L4, e5, g5
        !byte L4, b5, a5, g5, d5, L8, e5, L4, gs5, b5, END

; Dm Dm Bb C Dm Dm Bb A | Gm Dm Gm A, twice
deep:   !byte L6, d5, L2, a4, L4, d5, L2, e5, f5, L3, e5, d5, L6, a4, L4, REST
        !byte L6, d5, L2, bb4, L4, d5, L2, f5, g5, L3, e5, c5, L6, g4, L4, REST
        !byte L6, d5, L2, a4, L4, d5, L2, f5, g5, L3, a5, f5, L6, d5, L4, a5
        !byte L3, bb5, a5, L2, g5, L4, f5, d5, L8, e5, L4, cs5, a4, END
deep_answer:
        !byte L2, g4, bb4, d5, L6, g5, L2, f5, e5, f5, d5, a4, L6, f5, L2, e5, d5
        !byte L2, bb4, d5, g5, L6, bb5, L2, a5, g5, L8, a5, L4, e5, cs5, END

; Am Am Bb Bb | Am Bb Am E
alarm:  !byte L1, a4, c5, e5, c5, a4, c5, e5, c5, L2, ds5, e5, L4, a5
        !byte L1, a4, c5, e5, c5, a4, c5, e5, c5, L2, ds5, d5, L4, c5
        !byte L1, bb4, d5, f5, d5, bb4, d5, f5, d5, L2, e5, f5, L4, bb5
        !byte L1, bb4, d5, f5, d5, bb4, d5, f5, d5, L2, f5, e5, d5, bb4, END
duel:   !byte L6, a5, e5, L4, c5, L6, bb5, f5, L4, d5, L6, c6, a5, L4, e5
        !byte L2, b5, gs5, e5, b4, gs5, e5, b4, gs4, END

fanfare:
        !byte LEAD, L2, g4, L1, g4, g4, L2, b4, d5, L3, g5, f5, L2, d5, L16, e5, END
lament: !byte FLUTE, L4, f5, e5, d5, a4, c5, b4, L6, gs4, L2, b4, L16, a4, END

; C G Am F C G F C
home:   !byte L6, c5, L2, d5, L4, e5, g5, L6, g5, L2, f5, L4, d5, b4
        !byte L6, c5, L2, d5, L4, e5, a5, L12, a5, L2, g5, f5
        !byte L6, e5, L2, g5, L8, c6, L6, b5, L2, a5, L4, g5, d5
        !byte L4, a5, g5, f5, d5, L12, c5, L4, REST, END

title_bass:
        !for .time, 1, 2 {
        !byte ON_A, MARCH, ON_F, MARCH, ON_C, MARCH, ON_G, MARCH, ON_A, MARCH, ON_F, MARCH, ON_G, MARCH, ON_E, FILL
        }
        !byte ON_D, DRIVE, ON_A, DRIVE, ON_F, DRIVE, ON_G, DRIVE, ON_D, DRIVE, ON_A, DRIVE, ON_F, DRIVE, ON_E, FILL
        !byte AGAIN
title_melody:
        !byte AS_FLUTE, THEME, THEME_CLOSE, THEME, THEME_RISE
        !byte AS_LEAD, THEME, THEME_CLOSE, THEME, THEME_RISE, BRIDGE, AGAIN
title_chords:
        !byte ON_A, MIN_HELD, ON_F, MAJ_HELD, ON_C, MAJ_HELD, ON_G, MAJ_HELD
        !byte ON_A, MIN_HELD, ON_F, MAJ_HELD, ON_G, MAJ_HELD, ON_E, MAJ_HELD
        !byte ON_A, MIN, ON_F, MAJ, ON_C, MAJ, ON_G, MAJ, ON_A, MIN, ON_F, MAJ, ON_G, MAJ, ON_E, MAJ
        !byte ON_D, MIN, ON_A, MIN, ON_F, MAJ, ON_G, MAJ, ON_D, MIN, ON_A, MIN, ON_F, MAJ, ON_E, MAJ, AGAIN

chase_bass:
        !for .time, 1, 2 {
        !byte ON_A, DRIVE, DRIVE, ON_F, DRIVE, ON_G, DRIVE, ON_A, DRIVE, DRIVE, ON_F, DRIVE, ON_E, FILL
        }
        !byte ON_C, GALLOP, ON_G, GALLOP, ON_D, GALLOP, ON_A, GALLOP
        !byte ON_F, GALLOP, ON_C, GALLOP, ON_G, GALLOP, ON_E, FILL, AGAIN
chase_melody:
        !byte AS_LEAD, CHASE, CHASE_TURN, AS_SAW, CHASE, CHASE_TURN, AS_LEAD, SOAR, AGAIN
chase_chords:
        !for .time, 1, 2 {
        !byte ON_A, MIN, MIN, ON_F, MAJ, ON_G, MAJ, ON_A, MIN, MIN, ON_F, MAJ, ON_E, MAJ
        }
        !byte ON_C, MAJ, ON_G, MAJ, ON_D, MIN, ON_A, MIN, ON_F, MAJ, ON_C, MAJ, ON_G, MAJ, ON_E, MAJ, AGAIN

deep_bass:
        !byte ON_D, GALLOP, GALLOP
        !for .time, 1, 2 {
        !byte ON_D, GALLOP, GALLOP, ON_BB, GALLOP, ON_C, GALLOP, ON_D, GALLOP, GALLOP, ON_BB, GALLOP, ON_A, FILL
        }
        !byte ON_G, MARCH, ON_D, MARCH, ON_G, MARCH, ON_A, MARCH, ON_G, DRIVE, ON_D, DRIVE, ON_G, DRIVE, ON_A, FILL
        !byte AGAIN
deep_melody:
        !byte TACET, AS_SAW, DEEP, AS_LEAD, DEEP, AS_FLUTE, DEEP_ANSWER, AS_LEAD, DEEP_ANSWER, AGAIN
deep_chords:
        !byte ON_D, MIN, MIN
        !for .time, 1, 2 {
        !byte ON_D, MIN, MIN, ON_BB, MAJ, ON_C, MAJ, ON_D, MIN, MIN, ON_BB, MAJ, ON_A, MAJ
        }
        !for .time, 1, 2 { !byte ON_G, MIN, ON_D, MIN, ON_G, MIN, ON_A, MAJ }
        !byte AGAIN

boss_bass:
        !for .time, 1, 2 { !byte ON_A, MENACE, MENACE, ON_BB, DRIVE, DRIVE }
        !byte ON_A, GALLOP, ON_BB, GALLOP, ON_A, GALLOP, ON_E, FILL, AGAIN
boss_melody:
        !byte AS_SAW, ALARM, AS_LEAD, ALARM, DUEL, AGAIN
boss_chords:
        !for .time, 1, 2 { !byte ON_A, MIN, MIN, ON_BB, MAJ, MAJ }
        !byte ON_A, MIN, ON_BB, MAJ, ON_A, MIN, ON_E, MAJ, AGAIN

ready_bass:
        !byte ON_G, FILL, ON_C, DRONE, STOP
ready_melody:
        !byte FANFARE, STOP
ready_chords:
        !byte ON_G, MAJ, ON_C, MAJ_HELD, STOP

over_bass:
        !byte ON_D, DRONE, ON_E, DRONE, ON_A, DRONE, STOP
over_melody:
        !byte LAMENT, STOP
over_chords:
        !byte ON_D, MIN_HELD, ON_E, MAJ_HELD, ON_A, MIN_HELD, STOP

home_bass:
        !byte ON_C, MARCH, ON_G, MARCH, ON_A, MARCH, ON_F, MARCH, ON_C, MARCH, ON_G, MARCH, ON_F, MARCH, ON_C, FILL
        !byte AGAIN
home_melody:
        !byte AS_LEAD, HOME, AS_FLUTE, HOME, AGAIN
home_chords:
        !byte ON_C, MAJ, ON_G, MAJ, ON_A, MIN, ON_HIGH_F, MAJ, ON_C, MAJ, ON_G, MAJ, ON_HIGH_F, MAJ, ON_C, MAJ, AGAIN

; Title, two levels, boss, get ready, game over, ending.
song_speeds:
        !byte 6, 5, 6, 5, 5, 4, 7
SONGS = * - song_speeds
song_tracks:
        !word title_bass, title_melody, title_chords
        !word chase_bass, chase_melody, chase_chords
        !word deep_bass, deep_melody, deep_chords
        !word boss_bass, boss_melody, boss_chords
        !word ready_bass, ready_melody, ready_chords
        !word over_bass, over_melody, over_chords
        !word home_bass, home_melody, home_chords
