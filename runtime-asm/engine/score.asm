; Points and extra lives.

MOST_SPARE_LIVES = 30

; X = player, Y = type of the enemy killed.
add_points:
        sed
        clc
        lda score_low,x
        adc enemy_points_low,y
        sta score_low,x
        lda score_middle,x
        adc enemy_points_high,y
        sta score_middle,x
        lda #1
        sta panel_is_stale
        bcs +
        cld
        rts
+       lda score_high,x
        adc #0
        sta score_high,x
        cld
        lda player_earns_lives,x
        bne add_life
        rts

; X = player.
add_life:
        lda spare_lives,x
        cmp #MOST_SPARE_LIVES
        bcs @done
        inc spare_lives,x
        lda player_extra_life_sound,x
        jmp play_sound
@done:  rts
