; The screens round the game. A screen is some pages; a page is a bitmap above rows of text, either of
; which may be missing, and the screen's scroller runs below. No interrupt is used.
;
; Text is a column, a length and that many glyphs for each row. Below a bitmap comes one row that is
; black in every mode, in which the VIC-II is switched over to text.

END_OF_TEXT = $ff
NOBODY = $ff
SCREEN_ROWS = 25
SCROLLER_ROW = TITLE_SCREEN + 40 * (SCREEN_ROWS - 1)
SCROLLER_STEP = 2                       ; pixels a frame
SCROLLER_TOP = 50 + 8 * (SCREEN_ROWS - 1)
BORDER_LINE = 252
SPLIT_LINES = 6                         ; from the switch to the first band of the text
DARK = 0                                ; the bitmap that is shown while another is made ready
FRAMES_DEAF = 40                        ; so that a player who is still firing sees the screen

; Values of in_play.
WON = 2

        !if GAME_ENDS {
game_won:
        lda #WON
        sta in_play
        jmp title
        }

; Entered from title.
show_screens:
        lda in_play
        beq @title
        !if GAME_ENDS {
        ldx #ENDING_SCREEN
        cmp #WON
        !if HAS_GAME_OVER { beq + } else { bne ++ }
        }
        !if HAS_GAME_OVER { ldx #GAME_OVER_SCREEN }
+       !if GAME_ENDS or HAS_GAME_OVER { jsr show_screen }
++      !if HI_SCORES { jsr enter_hi_scores }
@title: ldx #TITLE_PAGES
        jsr show_screen
        !if HAS_GET_READY {
; X = the player who pressed fire.
get_ready:
        txa
        pha
        ldx #GET_READY_SCREEN
        jsr show_screen
        pla
        tax
        }
        jmp new_game

; X = screen. Returns when its pages are over, or with X = the player who pressed fire.
show_screen:
        jsr open_screen
@page:  jsr draw_page
        ldx screen
        lda screen_seconds,x
        sta seconds_left
@second:
        ldx is_ntsc
        lda @frames_a_second,x
        sta frames_left
-       ldx pressed
        bpl @done
        jsr screen_frame
        dec frames_left
        bne -
        lda seconds_left
        beq @second
        dec seconds_left
        bne @second

        inc page
        ldx screen
        lda page
        cmp screen_pages + 1,x
        bcc @page
        lda screen_pages,x
        sta page
        cpx #TITLE_PAGES                ; which go round and round
        beq @page
@done:  rts

@frames_a_second:
        !byte 50, 60

; X = screen.
open_screen:
        stx screen
        lda screen_pages,x
        sta page
        lda #FRAMES_DEAF
        cpx #TITLE_PAGES
        bne +
        lda #0
+       sta deaf_frames
        jsr blank_screen
        +clear_title_screen
        lda #FRAMES_A_BAND
        sta count
        lda #NOBODY
        sta pressed
        lda #DARK
        sta bitmap
        !if SCROLLERS {
        sta scroller_shift
        jmp rewind_scroller
        } else {
        rts
        }

; Wipes the page in from the top, a row a frame. If its bitmap is a new one, that is done in the dark.
draw_page:
        !if SCROLLERS {
        ldx screen
        ldy screen_text_rows,x
        } else {
        ldy #SCREEN_ROWS
        }
        sty text_rows
        ldx page
        lda page_bitmap,x
        cmp bitmap
        beq +
        jsr load_colours
        ldx page
+       lda page_text_low,x
        sta strip
        lda page_text_high,x
        sta strip + 1
        lda #>TITLE_SCREEN
        jsr start_rows
@row:   lda #0
        ldy #39
-       sta (pointer),y
        dey
        bpl -
        ldx page
        lda row
        cmp page_first_row,x
        bcc +
        jsr draw_row
+       jsr end_row
        cmp text_rows
        bne @row
        ldx page
        lda page_bitmap,x
        sta bitmap
        jmp aim_at_bitmap

; Draws the row at strip, if the text has another, and moves strip on.
draw_row:
        ldy #0
        lda (strip),y
        bmi @done
        clc
        adc pointer
        sta @store + 1
        tya
        adc pointer + 1
        sta @store + 2
        iny
        lda (strip),y
        tax
        tay
        iny
        pha
        bne +
-       lda (strip),y
@store: sta TITLE_SCREEN,x
        dey
+       dex
        bpl -
        pla
        clc
        adc #2
        jmp move_strip
@done:  rts

; A = bitmap. Darkens the screen, and fills colour RAM with the bitmap's colours and black below.
load_colours:
        tax
        lda bitmap_colours_low,x
        sta strip
        lda bitmap_colours_high,x
        sta strip + 1
        lda bitmap_rows,x
        sta @rows + 1
        lda #DARK
        sta bitmap
        jsr aim_at_bitmap
        lda #>COLOUR_RAM
        jsr start_rows
@rows:  cmp #0
        ldy #39
-       lda #0
        bcs +
        lda (strip),y
+       sta (pointer),y
        dey
        bpl -
        lda #40
        jsr move_strip
        jsr end_row
        cmp #SCREEN_ROWS
        bne @rows
        rts

; A = bytes.
move_strip:
        clc
        adc strip
        sta strip
        bcc +
        inc strip + 1
+       rts

; A = the high byte of a screen. Returns A = row, which is 0.
start_rows:
        sta pointer + 1
        lda #0
        sta pointer
        sta row
        rts

; Moves pointer to the next row, and lets a frame pass: in the dark, every eighth time. Returns A = row.
end_row:
        lda pointer
        clc
        adc #40
        sta pointer
        bcc +
        inc pointer + 1
+       inc row
        lda pressed
        bpl @done
        lda bitmap
        bne +
        lda row
        and #7
        bne @done
+       jsr screen_frame
@done:  lda row
        rts

; Follows the beam down one frame, then does what goes with a frame. Keeps pointer and strip.
screen_frame:
        ldy bitmap
        ldx bitmap_split,y
-       cpx VIC_RASTER
        bcc -
        bit VIC_CONTROL_Y
        bmi -
-       cpx VIC_RASTER
        bne -
        cpx #BORDER_LINE
        beq @below
        lda #0
        sta VIC_BACKGROUND
        +show_title_text
        lda #3 - (TITLE_SCREEN >> 14)
        sta CIA2_PORT_A
        txa
        sbx #-SPLIT_LINES
        !if SCROLLERS {
        lda text_rows
        cmp #SCREEN_ROWS
        beq @bands
        lda #SCROLLER_TOP - SPLIT_LINES
        jsr paint_bands
        lda #SCROLLER_TOP - SPLIT_LINES
-       cmp VIC_RASTER
        bcs -
        lda #0
        sta VIC_BACKGROUND
        lda scroller_shift
        sta VIC_CONTROL_X
        ldx #SCROLLER_TOP
        }
@bands: lda #BORDER_LINE
        jsr paint_bands
@below: lda #BORDER_LINE
-       cmp VIC_RASTER
        bcs -
        jsr aim_at_bitmap

        dec count
        bne +
        inc temp
        lda #FRAMES_A_BAND
        sta count
+       !if MUSIC {
        ldx screen
        lda screen_songs,x
        ldy is_ntsc
        jsr update_music
        }
        !if SCROLLERS { jsr move_scroller }
        +on_new_fire @fire
        lda deaf_frames
        beq +
        dec deaf_frames
+       rts
@fire:  lda deaf_frames
        bne +
        stx pressed
+       rts

; X = the first line, A = the line to stop at.
paint_bands:
        sta bands_end
        cpx bands_end
        bcs +
        +paint_bands
+       rts

; Sets the VIC-II up for the top of the frame.
aim_at_bitmap:
        ldy bitmap
        lda bitmap_control,y
        sta VIC_CONTROL_Y
        lda bitmap_bank,y
        sta CIA2_PORT_A
        lda bitmap_memory,y
        sta VIC_MEMORY
        lda bitmap_background,y
        sta VIC_BACKGROUND
        lda #MULTICOLOUR | COLUMNS_40
        sta VIC_CONTROL_X
        rts

        !if SCROLLERS {
move_scroller:
        lda text_rows
        cmp #SCREEN_ROWS
        beq scroller_done
        lda scroller_shift
        sec
        sbc #SCROLLER_STEP
        and #7
        sta scroller_shift
        bcs scroller_done
        ldx #256 - 39
-       lda SCROLLER_ROW + 40 - 256,x
        sta SCROLLER_ROW + 39 - 256,x
        inx
        bne -
scroller_cursor = * + 1
@glyph: lda scroller_text
        bpl +
        jsr rewind_scroller
        jmp @glyph
+       sta SCROLLER_ROW + 39
        inc scroller_cursor
        bne scroller_done
        inc scroller_cursor + 1
scroller_done:
        rts

rewind_scroller:
        ldx screen
        lda screen_scroller_low,x
        sta scroller_cursor
        lda screen_scroller_high,x
        sta scroller_cursor + 1
        rts
        }
