; Drawing and scrolling chars. While one screen is shown, the other is filled with the same picture
; moved on a line: a slice for each half pixel, so that no tick pays for more than two.

; The screen that was shown before a swap stays on view for up to three more half pixels.
FIRST_COPY_PHASE = 4
PHASES = 16
!if SIDEWAYS {
COPY_CELLS = 1008                       ; rounded up from 999, and short of the sprite pointers
SLICE = 6
} else {
COPY_CELLS = 960
SLICE = 5
}
COPY_SPAN = SLICE * (PHASES - FIRST_COPY_PHASE)

; X = the last cell of the slice.
!macro copy_slice .from, .to {
        ldy #SLICE
.cell:  !for .span, 0, COPY_CELLS / COPY_SPAN - 1 {
        !if LINE_STRIDE > 0 {
        lda .from + .span * COPY_SPAN,x
        sta .to + .span * COPY_SPAN + LINE_STRIDE,x
        } else {
        lda .from + .span * COPY_SPAN + 1,x
        sta .to + .span * COPY_SPAN,x
        }
        }
        dex
        dey
        bne .cell
        rts
}

; Moves the scenery half a pixel. At the end of a line, line_in_strip goes up by one.
scroll_scenery:
        !if SCROLLING {
        inc phase
        ldy phase
        cpy #PHASES
        beq swap_screens
        cpy #FIRST_COPY_PHASE
        bcs +
        rts
+       ldx slice_ends - FIRST_COPY_PHASE,y
        lda front_screen
        cmp #>SCREEN_A
        beq copy_screen
        jmp copy_screen_back

swap_screens:
        lda #0
        sta phase
        lda front_screen
        eor #OTHER_SCREEN
        sta front_screen
        lda next_strip
        ldx next_strip + 1
        ldy line_in_strip
        jsr draw_first_line
        inc line_in_strip
        lda line_in_strip
        sta colours_next
        lsr
        bne +
        jmp add_strip_colours
+       rts

copy_screen:
        +copy_slice SCREEN_A, SCREEN_B
copy_screen_back:
        +copy_slice SCREEN_B, SCREEN_A

slice_ends:
        !for .slice, 1, PHASES - FIRST_COPY_PHASE { !byte .slice * SLICE - 1 }
        } else {
        rts
        }

; Draws the window's strips on the screen that is not on view, and makes that the front one.
redraw_screen:
        jsr wait_for_picture
        ldy shown_list
        lda picture_screen,y
        eor #OTHER_SCREEN
        sta front_screen
LAST_LINE = FIRST_LINE + (SCREEN_STRIPS * BLOCK_SIDE - 1) * LINE_STRIDE
        ora #>LAST_LINE
        sta pointer + 1
        lda #<LAST_LINE
        sta pointer
        lda #SCREEN_STRIPS - 1
        sta owner
@strip: ldx owner
        lda window_low,x
        sta strip
        lda window_high,x
        sta strip + 1
        jsr add_strip_colours
        ldy #0
@line:  cpy #BLOCK_SIDE - 1
        bne +
        ldx owner
        lda last_line_low,x
        sta strip
        lda last_line_high,x
        sta strip + 1
+       tya
        pha
        jsr draw_line
        lda pointer
        sec
        sbc #<LINE_STRIDE
        sta pointer
        lda pointer + 1
        sbc #>LINE_STRIDE
        sta pointer + 1
        pla
        tay
        iny
        cpy #BLOCK_SIDE
        bne @line
        dec owner
        bpl @strip
        lda #0
        sta scenery_mode
        lda #REPAINT
        sta colours_next
redraw_end:
        rts

; A, X = address of a strip, Y = one of its lines. Draws it as line 0 of the front screen.
draw_first_line:
        sta strip
        stx strip + 1
        lda #FIRST_LINE
        sta pointer
        lda front_screen
        sta pointer + 1

; Y = a line of `strip`. Draws it at `pointer`, and keeps both. Blocks are stored line by line.
draw_line:
        lda @line_starts,y
        sta @line_start + 1
        ldy #STRIP_BLOCKS - 1
        !if SIDEWAYS {
        lda pointer + 1
        sta temp
        lda pointer
        pha
        }
@block: sty count
        lda (strip),y
        tax
        lda block_low,x
        clc
@line_start:
        adc #0
        sta @cell + 1
        lda block_high,x
        adc #0
        sta @cell + 2
        !if SIDEWAYS {
        pla
        pha
        adc @block_starts,y
        sta pointer
        lda temp
        adc @block_starts_high,y
        sta pointer + 1
        ldy #(BLOCK_SIDE - 1) * CELL_STRIDE
        sec
        } else {
        lda @block_ends,y
        tay
        }
        ldx #BLOCK_SIDE - 1
@cell:  lda $ffff,x
        sta (pointer),y
        !if SIDEWAYS {
        tya
        sbc #CELL_STRIDE
        tay
        } else {
        dey
        }
        dex
        bpl @cell
        ldy count
        dey
        bpl @block
        !if SIDEWAYS { pla }
        rts

@line_starts:
        !for .line, 0, BLOCK_SIDE - 1 { !byte .line * BLOCK_SIDE }
        !if SIDEWAYS {
@block_starts:
        !for .block, 0, STRIP_BLOCKS - 1 { !byte <(.block * BLOCK_SIDE * CELL_STRIDE) }
@block_starts_high:
        !for .block, 0, STRIP_BLOCKS - 1 { !byte >(.block * BLOCK_SIDE * CELL_STRIDE) }
        } else {
@block_ends:
        !for .block, 1, STRIP_BLOCKS { !byte .block * BLOCK_SIDE - 1 }
        }
