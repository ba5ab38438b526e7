; The hi-score table. It is kept as the very text of its page: an entry is a name, two spaces and six
; digits, and the digits' glyphs are in order, so comparing text compares scores.

hi_scores = screen_text + HI_SCORE_OFFSET
SCORE_DIGITS = 6
ENTRY_LENGTH = NAME_LENGTH + 2 + SCORE_DIGITS
LAST_ENTRY = (HI_SCORES - 1) * ENTRY_STRIDE
HI_SCORE_BYTES = LAST_ENTRY + ENTRY_LENGTH
FRAMES_A_REPEAT = 7
PATIENCE = 6                            ; times 256 frames with the joystick left alone
CURSOR_GLYPH = '-' - ' '
ZERO_GLYPH = '0' - ' '

enter_hi_scores:
        !if SAVES_HI_SCORES {
        lda #0
        sta table_changed
        }
        !for .player, 0, PLAYERS - 1 {
        ldx #.player
        jsr enter_hi_score
        }
        !if SAVES_HI_SCORES {
        lda table_changed
        beq +
        jsr save_hi_scores
        jmp start                       ; the KERNAL has used some of our variables
+       }
        rts

; X = player.
enter_hi_score:
        txa
        clc
        adc #ZERO_GLYPH + 1
        sta screen_text + ENTRANT_OFFSET
        ldy #0
-       lda score_high,x
        lsr
        lsr
        lsr
        lsr
        ora #ZERO_GLYPH
        sta new_digits,y
        lda score_high,x
        and #15
        ora #ZERO_GLYPH
        sta new_digits + 1,y
        inx
        inx
        iny
        iny
        cpy #SCORE_DIGITS
        bne -

        lda #0
        sta rank
@entry: sta entry
        tax
        ldy #0
-       lda hi_scores + ENTRY_LENGTH - SCORE_DIGITS,x
        cmp new_digits,y
        bcc make_entry
        bne +
        inx
        iny
        cpy #SCORE_DIGITS
        bne -
+       inc rank
        lda entry
        clc
        adc #ENTRY_STRIDE
        cmp #LAST_ENTRY + 1
        bcc @entry
        rts

; Moves the entries from `entry` on down a place, and puts new_digits there.
make_entry:
        !if SAVES_HI_SCORES { inc table_changed }
        ldx #LAST_ENTRY
@move:  cpx entry
        beq @fill
        ldy #ENTRY_LENGTH
-       lda hi_scores - ENTRY_STRIDE,x
        sta hi_scores,x
        inx
        dey
        bne -
        txa
        sbx #ENTRY_LENGTH + ENTRY_STRIDE
        jmp @move
@fill:  ldy #0
-       lda #0
        sta hi_scores,x
        lda #ALPHABET_LENGTH - 1
        sta letters,y
        inx
        iny
        cpy #NAME_LENGTH
        bne -
        ldy #0
        sty letters
        sty cursor
        sty repeat_wait
-       lda new_digits,y
        sta hi_scores + 2,x
        inx
        iny
        cpy #SCORE_DIGITS
        bne -

        ldx #NAME_ENTRY_SCREEN
        jsr open_screen
        jsr draw_page
        ldx rank
        lda name_cell_low,x
        clc
        adc #<TITLE_SCREEN
        sta pointer
        lda name_cell_high,x
        adc #>TITLE_SCREEN
        sta pointer + 1

; Up and down choose a letter, left and right move, and fire takes it.
@touched:
        lda #PATIENCE
        sta seconds_left
@frame: jsr draw_name
        inc frames_left
        lda frames_left
        and #8
        bne +
        ldy cursor
        lda #CURSOR_GLYPH
        sta (pointer),y
+       lda #NOBODY
        sta pressed
        jsr screen_frame
        ldx cursor
        lda pressed
        bmi +
        cpx #NAME_LENGTH - 1
        beq draw_name
        inc cursor
        bne @touched
+       lda joystick
        ora joystick + 1
        and #JOY_DIRECTIONS
        beq @idle
        dec repeat_wait
        bpl @frame
        ldy #FRAMES_A_REPEAT
        sty repeat_wait
        jsr steer_name
        jmp @touched
@idle:  sta repeat_wait
        lda frames_left
        bne @frame
        dec seconds_left
        bne @frame

; Puts the letters on the screen, at pointer, and in the table.
draw_name:
        ldy #NAME_LENGTH - 1
-       ldx letters,y
        lda alphabet,x
        sta (pointer),y
        pha
        tya
        clc
        adc entry
        tax
        pla
        sta hi_scores,x
        dey
        bpl -
        rts

; A = JOY_ directions, X = cursor.
steer_name:
        ldy letters,x
        lsr
        bcs @up
        lsr
        bcs @down
        lsr
        bcs @left
        cpx #NAME_LENGTH - 1
        beq @done
        inc cursor
@done:  rts
@left:  dex
        bmi @done
        stx cursor
        rts
@down:  dey
        bpl @chosen
        ldy #ALPHABET_LENGTH - 1
        bne @chosen
@up:    iny
        cpy #ALPHABET_LENGTH
        bne @chosen
        ldy #0
@chosen:
        tya
        sta letters,x
        rts
