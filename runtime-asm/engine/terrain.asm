; Ships against solid chars.

!if SOLID_CHARS {

; The probes' top left cell is (X - PROBE_X) div 8, (Y - PROBE_Y - fine scroll) div 8.
PROBE_X = 20
PROBE_Y = 45
ESCAPE_STEP = 8

!macro probe .row, .column {
        ldy #.row * 40 + .column
        lda (pointer),y
        cmp first_solid_char,x
        rol temp
}

; X = player. Returns in A, with Z to match, the JOY_ bits of the probes that are solid. Keeps X.
probe_terrain:
        lda phase
        lsr
        eor #7                          ; 7 less the fine scroll
        clc
        adc obj_y,x
        sec
        sbc #PROBE_Y + 7
        lsr
        lsr
        lsr
        tay
        +load_half_x
        sec
        sbc #PROBE_X / 2
        lsr
        lsr
        clc
        adc probe_row_low,y
        sta pointer
        lda probe_row_high,y
        adc front_screen
        sta pointer + 1
        lda probes_on_screen,y
        sta count
        +probe 1, 2
        +probe 1, 0
        +probe 2, 1
        +probe 0, 1
        lda temp
        and count
        rts

; X = player, at the start position. Moves right until no probe is solid, and gives up at the left of
; its area the second time round. Keeps X.
step_out_of_walls:
        lda #2
        sta owner
@probe: jsr probe_terrain
        beq @done
        lda obj_x,x
        clc
        adc #ESCAPE_STEP
        sta obj_x,x
        bvc +
        jsr cross_256
+       +load_half_x
        cmp player_half_right,x
        bcc @probe
        lda player_left,x
        ldy player_left_high,x
        jsr set_ship_x
        dec owner
        bne @probe
@done:  rts

; By the top probe's row. Rows 30 and 31 are -2 and -1.
probe_row_low:
        !for .row, 0, 31 { !byte <((((.row + 2) & 31) - 2) * 40) }
probe_row_high:
        !for .row, 0, 31 { !byte >((((.row + 2) & 31) - 2) * 40) }
probes_on_screen:
        !fill 23, JOY_DIRECTIONS
        !byte JOY_UP | JOY_LEFT | JOY_RIGHT, JOY_UP
        !fill 5, 0
        !byte JOY_DOWN, JOY_DOWN | JOY_LEFT | JOY_RIGHT
}
