; The title screen. Its font is inverted and black, so the background shows through as the text.

TITLE_FONT = SCREEN_A
TITLE_SCREEN = SCREEN_B
TITLE_ROWS = 13
TITLE_FIRST_ROW = 6
TITLE_TOP = 50 + 8 * TITLE_FIRST_ROW    ; bands start on even lines, which are never bad lines
TITLE_BOTTOM = TITLE_TOP + 8 * TITLE_ROWS + 2
FRAMES_A_BAND = 3

title:
        ldx #$ff
        txs
        jsr blank_screen
        ldx #0
-       lda #0                          ; glyph 0 is solid
        !for .page, 0, 3 {
        sta TITLE_SCREEN + .page * $100,x
        sta COLOUR_RAM + .page * $100,x
        }
        !for .page, 0, (TITLE_GLYPHS * 8 - 1) >> 8 {
        lda title_font + .page * $100,x
        sta TITLE_FONT + .page * $100,x
        }
        inx
        bne -
TITLE_QUARTER = TITLE_ROWS * 10
-       !for .quarter, 0, 3 {
        lda title_text + .quarter * TITLE_QUARTER,x
        sta TITLE_SCREEN + TITLE_FIRST_ROW * 40 + .quarter * TITLE_QUARTER,x
        }
        inx
        cpx #TITLE_QUARTER
        bne -
        lda #<((TITLE_SCREEN >> 6) & $f0 | (TITLE_FONT >> 10) & $0e)
        sta VIC_MEMORY
        lda #COLUMNS_40
        sta VIC_CONTROL_X
        lda #SCREEN_ON | ROWS_25 | 3
        sta VIC_CONTROL_Y
        lda #JOY_FIRE                   ; a button that is already down does not count
        sta fire_held
        sta fire_held + 1

@next_band:
        inc temp
        lda #FRAMES_A_BAND
        sta count
@frame:
        ldx #TITLE_TOP
        ldy temp
@band:  tya
        and #7
        tay
        lda title_bands,y
-       cpx VIC_RASTER
        bne -
        sta VIC_BACKGROUND
        iny
        inx
        inx
        cpx #TITLE_BOTTOM
        bne @band

        jsr read_joysticks
        ldx #0
-       lda joystick,x
        and #JOY_FIRE
        ldy fire_held,x
        sta fire_held,x
        bne +
        tay
        beq +
        jmp new_game
+       inx
        cpx #2
        bne -
        dec count
        bne @frame
        beq @next_band
