; Two ships that play as one.

!if SHARED_SCORE {
; X = the player whose score or lives have changed. Gives the other the same. Keeps X.
share_score:
        txa
        eor #1
        tay
        !for .value, 0, 3 {
        lda panel_values + 2 * .value,x
        sta panel_values + 2 * .value,y
        }
        rts
}

!if FIXED_FORMATION {
; X = player. While the first ship lives, the second stays as far from it as it started. Keeps X.
keep_formation:
        txa
        beq @done
        bit player_state
        bpl @done
        lda obj_y
        clc
        adc #FORMATION_Y
        beq +                           ; 0 would mark the slot as free
        sta obj_y + 1
+       lda obj_x
        eor #$80
        clc
        adc #<FORMATION_X
        pha
        lda #>FORMATION_X
        adc #0
        lsr
        ror
        eor obj_colour
        tay
        pla
        jmp set_ship_x
@done:  rts
}
