; Builds the list of sprites that the interrupts show in the next frame. Entry n goes to hardware sprite
; n mod 8, and all that can be decided is decided here, so that the interrupts only copy.

HIGHEST_Y = 34
LOWEST_Y = 240
LINES_TO_SET_UP = 2                     ; for one sprite, even across a bad line

!macro append_entry {
        lda obj_x,x
        eor #$80
        sta list_x,y
        lda obj_colour,x
        sta list_colour,y
}

victim_range = strip                    ; less the number of entries that a drop chooses among

; Hands this tick's picture to the interrupts.
show_picture:
        jsr sort_objects
busy_until = temp                       ; when the multiplexer has set up the entries so far
        lda #TOP_CUT + 2
        sta busy_until
        lda tick
        sta count
        ldy #$f8
        sty victim_range
        lsr
        ldy #0
        lda #8
        bcc +
        ldy #LIST_SIZE
        lda #LIST_SIZE + 8
+       sty built_list
        sta @ninth + 1
        lda #$ff                        ; the bottom of the screen then also ends the ring
        sta obj_y + SENTINEL

        ldx #SENTINEL
-       lda below,x
        sta list_slot,y
        tax
        lda obj_y,x
        cmp #HIGHEST_Y
        bcc -
        bcs +
@first_eight:
        lda below,x
        sta list_slot,y
        tax
        lda obj_y,x
+       cmp undrawn_y
        bcs @few
        sta list_y,y
        lda obj_sprite,x
        beq @first_eight
        sta list_sprite,y
        +append_entry
        iny
@ninth: cpy #8
        bne @first_eight

@reuse: lda below,x
        sta list_slot,y
        tax
        lda obj_y,x
        cmp undrawn_y
        bcs @many
        sta list_y,y
        lda obj_sprite,x
        beq @reuse
        sta list_sprite,y
        +append_entry
        lda list_y - 8,y
        adc #SPRITE_HEIGHT + 1
        bcs @crowded
        cmp busy_until
        bcs +
        lda busy_until
        sec
+       sta list_line,y
        adc #LINES_TO_SET_UP - 2
        bcs @crowded
        cmp obj_y,x
        bcs @crowded
        adc #1
        sta busy_until
        iny
        bne @reuse
@crowded:
        jsr drop_one_sprite
        jmp @reuse

@few:   sty temp
        ldy @ninth + 1
        bne +
@many:  sty temp
+       lda #0
        sta list_line,y

; On NTSC the panel starts higher, and objects in its way count as dropped by a crowd.
-       lda obj_y,x
        cmp #LOWEST_Y + 1
        bcs +
        jsr judge_by_box_alone
        lda below,x
        tax
        jmp -
+       lda #0
        sta obj_y + SENTINEL

        ldx temp
        ldy built_list
        lda list_y - 1,x
        sta picture_lowest_y,y
        txa
        sta picture_end,y
        lda front_screen
        sta picture_screen,y
        lda phase
        lsr
        !if SIDEWAYS {
        eor #MULTICOLOUR | 7 * SCROLLS_LEFT
        sta picture_control_x,y
        lda scenery_mode
        } else {
        ora scenery_mode
        }
        ora #SCREEN_ON | ROWS_25
        sta picture_control_y,y
        !if LEVEL_COLOURS {
        ldx level
        lda level_palette,x
        sta palette_due
        }
        !if ANIMATED_CHARS {
        lda tick
        sta char_clocks
        lda pixel
        sta char_clocks + 1
        }
        lda colours_next
        beq +
        ldx #0
        stx colours_next
        sta colours_due
        tax
        bmi ++
+       inc picture_ready
++      rts

; Y = an entry for which no hardware sprite is free in time. Takes it or one of the eight before it
; out of the list: a different one each tick, and never a ship or shot. The entries that move up keep
; their places' lines, which suit them too, since they start no higher. Keeps X, Y.
drop_one_sprite:
        stx owner
        sty pointer
        lda count
        clc
        adc #3
        sta count
        ora victim_range
        ldy #$fc                        ; a second drop looks less far back, which moves fewer entries
        sty victim_range
        sec
        adc pointer
        tay
-       ldx list_slot,y
        cpx #FIRST_ENEMY
        bcs sprite_dropped
        cpy pointer
        iny
        bcc -
        tya
        sbc #9
        tay
        bcs -
sprite_dropped:
        jsr judge_by_box_alone
-       cpy pointer
        beq +
        lda list_y + 1,y
        sta list_y,y
        lda list_x + 1,y
        sta list_x,y
        lda list_sprite + 1,y
        sta list_sprite,y
        lda list_colour + 1,y
        sta list_colour,y
        lda list_slot + 1,y
        sta list_slot,y
        iny
        bne -
+       ldx owner
        rts

; X = slot that is not drawn, and so cannot be seen to overlap. Keeps X, Y.
judge_by_box_alone:
        lda built_list
        beq +
        sta overlap,x
+       rts
