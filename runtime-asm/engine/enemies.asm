; Enemies and their explosions.
;
; A path is a byte for each run: steps less one in the high nibble, direction in the low.

PATH_END = $ff
EXPLODING = $80                         ; in obj_type

; X = the first live enemy.
update_enemies:
        dec path_wait,x
        beq @next_run
@animate:
        dec anim_wait,x
        beq @next_frame
@move:
enemy_drift = *
        clc
        +move @gone
        !if ENEMIES_FIRE {
        dec fire_wait,x
        beq @fire
        }
@collide:
        lda overlap,x
        bne @overlaps
@next:  lda next_enemy,x
        tax
        bne update_enemies
        rts

@next_frame:
        jsr next_frame
        jmp @move
        !if ENEMIES_FIRE {
@fire:  jsr fire_volley
        jmp @collide
        }
@overlaps:
        lda tick
        lsr
        bcc @next
        jsr collide_enemy
        jmp @next
@gone:  jsr remove_enemy
        jmp @next

; An explosion's path_wait is kept at 1, so that living enemies pay nothing to tell the two apart.
@next_run:
        lda obj_type,x
        bmi @explosion
        jsr read_run
        jmp @animate
@explosion:
        inc path_wait,x
        ldy hits_left,x
        bne +
        inc hits_left,x
        tay
        lda enemy_explosion - EXPLODING,y
        tay
        jsr start_animation
+       jsr animate_once
        beq @gone
        lda drifted
        beq @next
        jsr drift
        lda obj_y,x
        beq @gone
        bne @next

; X = slot. Starts the next run of its path. Keeps X.
read_run:
        lda path_low,x
        sta pointer
        lda path_high,x
        sta pointer + 1
        ldy #0
        lda (pointer),y
        cmp #PATH_END
        bcc +
        lda #STILL                      ; path_wait is 0, so the end is read again in 256 ticks
        bcs @steer
+       tay
        lsr
        lsr
        ora #3
        sta path_wait,x
        inc path_wait,x
        inc path_low,x
        bne +
        inc path_high,x
+       tya
        and #$0f
@steer: sta obj_direction,x
        ldy obj_type,x
        lda enemy_speed,y
        jmp steer

; X = slot. Keeps X.
remove_enemy:
        +release_slot next_enemy, FIRST_ENEMY
        rts

; Removes every enemy, explosion and enemy bullet, and leaves later bullets no animation to take over.
clear_enemies:
-       ldx next_enemy + FIRST_ENEMY - 1
        beq +
        jsr remove_enemy
        jmp -
+       !if ENEMIES_FIRE {
-       ldx next_bullet + FIRST_BULLET - 1
        beq +
        jsr remove_bullet
        jmp -
+       ldx #BULLET_SLOTS - 1
-       lda anim_speed + FIRST_BULLET,x
        sta anim_wait + FIRST_BULLET,x
        lda #0
        sta anim_steps + FIRST_BULLET,x
        dex
        bpl -
        }
        rts
