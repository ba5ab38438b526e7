; Enemies that take hits together or die together. enemy_dooms has a bit for an enemy's group and one for
; bombs; the bits set in `doom` kill all that have them, once this tick's collisions are over.

; Bits of enemy_role.
VITAL = $80
SHARES_HITS = $40

!if WEAPONS or BOSSES {
; X = slot of an enemy, A = hits. Sets Z if it has none left. Keeps X, Y, temp, count and pointer.
take_hits:
        sta damage
-       dec hits_left,x
        beq @done
        dec damage
        bne -
        !if BOSSES {
        sty struck
        jsr share_hits
        ldy struck
        }
        lda #1
@done:  rts
}

!if BOSSES {
; X = slot of an enemy that was hit and lives. No part that shares its hits keeps more than it has. Keeps X.
share_hits:
        ldy obj_type,x
        lda enemy_role,y
        and #SHARES_HITS
        beq @done
        lda enemy_role,y
        sta @role + 1
        lda hits_left,x
        sta damage
        txa
        pha
        ldx next_enemy + FIRST_ENEMY - 1
@part:  ldy obj_type,x
        bmi +
        lda enemy_role,y
@role:  cmp #0
        bne +
        ldy hits_left,x
        dey                             ; 0 stands for 256
        cpy damage
        bcc +
        lda damage
        sta hits_left,x
+       lda next_enemy,x
        tax
        bne @part
        pla
        tax
@done:  rts

; count = the player, temp = the type of an enemy just killed. Keeps both, and owner.
doom_group:
        ldy temp
        lda enemy_role,y
        bpl +
        lda enemy_dooms,y
        and #$ff - BOMB_DOOM
        ora doom
        sta doom
        lda count
        sta doom_scorer
+       rts
}

!if DOOMS {
; A = doom, not 0.
carry_out_doom:
        sta @bits + 1
        ldx #0
        stx doom
        !if BOMBS and ENEMIES_FIRE {
        tax
        bpl +
        jsr clear_bullets
+       }
        ldx next_enemy + FIRST_ENEMY - 1
        beq @done
@enemy: ldy obj_type,x
        bmi +
        lda enemy_dooms,y
@bits:  and #0
        beq +
        lda #0
        sta hits_left,x
        ldy doom_scorer
        jsr kill_enemy
+       lda next_enemy,x
        tax
        bne @enemy
        lda doom                        ; one of those may have been a vital part
        bne carry_out_doom
@done:  rts
}
