; Bringing enemies on. Records lie in order of trigger, each followed by its path. Only the trigger's
; low byte is kept: records with a Y of 0 fill the gaps of 255 pixels or more.

WAVE_TYPE = 1                           ; bit 7 is bit 8 of X
WAVE_X = 2
WAVE_Y = 3
WAVE_PATH = 4
SAME_PATH = $fe                         ; in place of a path: that of the record before

wave_path = strip                       ; no scenery is drawn meanwhile

; The next record is due. Takes it and all others with its trigger.
spawn_waves:
        ldy #WAVE_PATH
        lda (next_wave),y
        cmp #SAME_PATH
        beq +
        tya
        clc
        adc next_wave
        sta wave_path
        lda next_wave + 1
        adc #0
        sta wave_path + 1
+       dey
        lda (next_wave),y
        beq +
        jsr spawn_enemy

+       ldy #WAVE_PATH - 1
-       iny
        bne +
        inc next_wave + 1
+       lda (next_wave),y
        cmp #SAME_PATH
        bcc -
        !if LOOPING_PATHS {
        beq +
        iny
        bne +
        inc next_wave + 1
+       }
        tya
        adc next_wave
        sta next_wave
        bcc +
        inc next_wave + 1
+       ldy #0
        lda (next_wave),y
        cmp pixel
        beq spawn_waves
        rts

; A = the Y of the record at next_wave.
spawn_enemy:
        sta temp
        +claim_slot next_enemy, FIRST_ENEMY, FIRST_BULLET, enemy_refused
        lda temp
        sta obj_y,x
        ldy #WAVE_X
        lda (next_wave),y
        sta obj_x,x
        dey
        lda (next_wave),y
        sta obj_colour,x
        and #$7f
        sta obj_type,x
        tay
        lda wave_path
        sta path_low,x
        lda wave_path + 1
        sta path_high,x
        lda enemy_hits,y
        sta hits_left,x
        lda #0
        sta anim_steps,x
        lda #UP
        sta last_direction,x
        lda #1
        sta path_wait,x
; As in 1987, the first volley comes a tick earlier for each slot before this one.
        !if ENEMIES_FIRE {
        txa
        sec
        sbc #FIRST_ENEMY
        sta temp
        lda enemy_fire_period,y
        clc
        sbc temp
        bcs +
        lda #0
        sec
+       adc #0
        sta fire_wait,x
        }
        !if SMOOTH_TURNS {
        lda enemy_turn_rate,y
        jsr start_gliding
        }
        lda enemy_animation,y
        tay
        jsr start_animation
        jmp link_by_y
enemy_refused:
        rts
