; The players' shots.

; X = player, who has pressed fire. Tries only the next of the player's slots, as in 1987.
fire_shot:
        inc last_shot,x
        lda last_shot,x
        cmp player_shots,x
        bcc +
        lda #0
        sta last_shot,x
+       clc
        adc first_shots,x
        tay
        lda obj_y,y
        bne @done
        stx owner
        sty count
        lda player_shot_ticks,x
        sta path_wait,y

        lda #FORWARD
        !if DIRECTIONAL_FIRE {
        ldy player_fires_directionally,x
        beq @aimed
        ldy obj_direction,x
        cpy #STILL
        bne +
        ldy player_holds_direction,x
        beq @aimed
        ldy last_direction,x
+       tya
@aimed: ldy count
        }
        !if TWO_WAY_SHOTS {
        bit firing_backwards
        bpl +
        eor #$ff
        clc
        adc #2 * STILL + 1
+       }
        sta obj_direction,y
        lda player_fire_sound,x
        jsr play_sound
        ldx count
        ldy owner
        jsr launch_from
        ldy owner
        lda player_shot_speed,y
        jmp steer
@done:  rts

first_shots:
        !byte FIRST_SHOT, FIRST_SHOT + SHOTS_EACH

        !if TWO_WAY_SHOTS {
; X = player.
fire_both_ways:
        txa
        pha
        jsr fire_shot
        pla
        tax
        lda player_two_way,x
        beq +
        dec firing_backwards
        jsr fire_shot
        inc firing_backwards
+       rts
        }

; X = slot of a live shot.
update_shot:
        dec path_wait,x
        beq @gone
        !if ANIMATED_SHOTS {
        dec anim_wait,x
        bne +
        jsr next_frame
+       }
        !byte NO_DRIFT
        +move @gone
        rts
@gone:  jmp remove_object
