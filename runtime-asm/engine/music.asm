; Playing the author's tunes. The song_ tables have an entry for each song in use, after one for silence.
;
; With SHARED_VOICE, the generator has aimed the tunes' stores at sid_shadow. It is copied to the SID
; after each call, all but the voice that an effect has borrowed.

SILENCE = 0
NO_SONG = $ff                           ; so that whichever is wanted next starts afresh
; Rates count in tenths of a second.
PAL_RATE = 5

!if SHARED_VOICE { MUSIC_REGISTERS = sid_shadow } else { MUSIC_REGISTERS = SID }

        !if MUSIC_IN_PLAY {
; One frame of the song that goes with the state of play.
update_game_music:
        !if NTSC_RESTS {
        ldy #0
        } else {
        ldy is_ntsc
        }
        ldx level
        lda level_songs,x
        !if LAST_SHIP_SONG {
        ldx game_over_ticks
        beq update_music
        lda #LAST_SHIP_SONG
        }
        }
; One frame of a song, or its start. A = song, Y = 0 if there are 50 such frames a second, 1 if 60.
update_music:
        cmp song
        bne start_song
        sty @extra_rate + 1
        tax
        lda song_play_low,x
        sta @play + 1
        lda song_play_high,x
        sta @play + 2
        lda song_clock
        clc
        adc song_rates,x
@due:   sta song_clock
        sec
        sbc #PAL_RATE
        bcc @done
@extra_rate:
        sbc #0
        bcc @done
        pha
        !if SHARED_VOICE { ldx song : beq + }
@play:  jsr $ffff
+       !if SHARED_VOICE { jsr copy_sid_shadow }
        pla
        jmp @due
@done:  rts

; A = song.
start_song:
        sta song
        lda #0
        sta song_clock
        ldx #SID_VOLUME - SID - 1
-       sta MUSIC_REGISTERS,x
        dex
        bpl -
        !if TUNE_ZERO_PAGE {
        ldy #TUNE_ZERO_PAGE
-       ldx tune_zero_page - 1,y
        sta 0,x
        dey
        bne -
        }
        lda #15
        sta MUSIC_REGISTERS + SID_VOLUME - SID
        ldx song
        beq @started
        lda song_init_low,x
        sta @init + 1
        lda song_init_high,x
        sta @init + 2
        lda song_numbers,x
        ldx #0
        ldy #0
@init:  jsr $ffff
@started:
        !if SHARED_VOICE = 0 {
        rts
        } else {

; The control register comes last, so that a note starts with its own envelope.
!macro copy_voice .voice {
        !for .n, 0, VOICE_STRIDE - 1 {
        !set .register = .voice * VOICE_STRIDE + (SID_CONTROL - SID + 1 + .n) % VOICE_STRIDE
        lda sid_shadow + .register
        sta SID + .register
        }
}

copy_sid_shadow:
        !for .voice, 0, 2 {
        !if .voice != FIRST_VOICE { +copy_voice .voice }
        }
        lda sid_shadow + SID_CUTOFF - SID
        sta SID_CUTOFF
        lda sid_shadow + SID_CUTOFF + 1 - SID
        sta SID_CUTOFF + 1
        lda sid_shadow + SID_ROUTING - SID
        ldx effect_frames
        beq @whole_tune
        and #$ff - (1 << FIRST_VOICE)   ; the effect goes past the filter
        sta SID_ROUTING
        lda sid_shadow + SID_VOLUME - SID
        and #$ff - VOICE_3_OFF
        sta SID_VOLUME
        rts
@whole_tune:
        sta SID_ROUTING
        lda sid_shadow + SID_VOLUME - SID
        sta SID_VOLUME
        +copy_voice FIRST_VOICE
        rts
        }
