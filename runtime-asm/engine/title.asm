; The title screen. Its font is inverted and black, so the background shows through as the text.
; A game with screens of its own has screens.asm instead, which shares these macros.

TITLE_FONT = SCREEN_A
TITLE_SCREEN = SCREEN_B
TITLE_ROWS = 13
TITLE_FIRST_ROW = 6
TITLE_TOP = 50 + 8 * TITLE_FIRST_ROW    ; bands start on even lines, which are never bad lines
TITLE_BOTTOM = TITLE_TOP + 8 * TITLE_ROWS + 2
FRAMES_A_BAND = 3

; Also puts the font in place. Leaves X = 0.
!macro clear_title_screen {
        lda #JOY_FIRE                   ; a button that is already down does not count
        sta fire_held
        sta fire_held + 1
        ldx #0
.cell:  lda #0                          ; glyph 0 is solid
        !for .page, 0, 3 {
        sta TITLE_SCREEN + .page * $100,x
        sta COLOUR_RAM + .page * $100,x
        }
        !for .page, 0, (TITLE_GLYPHS * 8 - 1) >> 8 {
        lda title_font + .page * $100,x
        sta TITLE_FONT + .page * $100,x
        }
        inx
        bne .cell
}

; Keeps X.
!macro show_title_text {
        lda #SCREEN_ON | ROWS_25 | 3
        sta VIC_CONTROL_Y
        lda #<((TITLE_SCREEN >> 6) & $f0 | (TITLE_FONT >> 10) & $0e)
        sta VIC_MEMORY
        lda #COLUMNS_40
        sta VIC_CONTROL_X
}

; Colours the text from line X down to bands_end, starting with band temp.
!macro paint_bands {
        ldy temp
.band:  tya
        and #7
        tay
        lda title_bands,y
.wait:  cpx VIC_RASTER
        bne .wait
        sta VIC_BACKGROUND
        iny
        inx
        inx
bands_end = * + 1
        cpx #TITLE_BOTTOM
        bne .band
}

; Goes to .pressed, with X = the player, if a fire button has gone down since the last look.
!macro on_new_fire .pressed {
        jsr read_joysticks
        ldx #0
.player:
        lda joystick,x
        and #JOY_FIRE
        ldy fire_held,x
        sta fire_held,x
        bne .next
        tay
        beq .next
        jmp .pressed
.next:  inx
        cpx #2
        bne .player
}

; X = the level to come. Keeps X, and leaves Z clear.
!macro end_after_last_level {
        cpx #LEVELS
        bne .play_on
        jmp game_won
.play_on:
}

; Every game ends here, however it ends.
title:
        ldx #$ff
        txs
        !if SCREENS {
        jmp show_screens
        } else {
        jsr blank_screen
        +clear_title_screen
TITLE_QUARTER = TITLE_ROWS * 10
-       !for .quarter, 0, 3 {
        lda title_text + .quarter * TITLE_QUARTER,x
        sta TITLE_SCREEN + TITLE_FIRST_ROW * 40 + .quarter * TITLE_QUARTER,x
        }
        inx
        cpx #TITLE_QUARTER
        bne -
        +show_title_text

@next_band:
        inc temp
        lda #FRAMES_A_BAND
        sta count
@frame: ldx #TITLE_TOP
        +paint_bands
        !if MUSIC {
        lda #TITLE_SONG
        ldy is_ntsc
        jsr update_music
        }
        +on_new_fire new_game
        dec count
        bne @frame
        beq @next_band
        }
