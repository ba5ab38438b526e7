; Printing PETSCII on the screen, and reading back a line that the user has typed there.

DELETE = $14
LOWER_CASE_BIT = $02

; Keeps A, X, Y.
* = $e716
print   sta character
        +push_registers
        lda #0 : sta reading_line
        lda character : jsr print_any
        pla : tay : pla : tax : pla
        clc : cli
        rts

!zone
print_any
        and #$7f : cmp #' ' : bcc .control
        lda character : cmp #$ff : bne +
        lda #$de                        ; pi has two codes
+       jsr toggle_quotes
        pha : lsr : lsr : lsr : lsr : lsr : tax : pla
        and #$1f : ora .screen_code_groups,x
        ldx reverse : beq .put
.put_reversed
        ora #$80
.put    ldx text_colour
        jsr point_at_colours_keeping_a
        jsr put_at_cursor
cursor_right
        inc column
        lda column : cmp #COLUMNS : bcc .done
.next_row
        lda #0 : sta column
cursor_down
        inc row
        lda row : cmp #ROWS : bcc +
        jmp scroll_up
+       jmp point_at_cursor

.control
        cmp #RETURN : beq new_line
        ldx character : cpx #DELETE : beq +
        ldy in_quotes : beq +
        cpx #$80 : bcc .put_reversed
        ora #$40 : bne .put_reversed
+       txa
        ldx #15
-       cmp colour_codes,x : beq .colour
        dex : bpl -
        ldx #.handlers - .codes - 1
-       cmp .codes,x : beq +
        dex : bpl -
.done   rts
+       txa : asl : tax
        lda .handlers+1,x : pha : lda .handlers,x : pha
        rts
.colour stx text_colour
        rts

new_line
        lda #0 : sta reverse : sta in_quotes
        beq .next_row

.codes  !byte $11, $91, $1d, $9d, $13, $93, $12, $92, DELETE, $94, $0e, $8e, $08, $09
.handlers
        !word cursor_down-1, .up-1, cursor_right-1, .left-1, home-1, clear_screen-1, .reverse_on-1
        !word .reverse_off-1, .delete-1, .insert-1, .lower_case-1, .upper_case-1, .lock-1, .unlock-1
; Where each group of 32 PETSCII codes starts among the screen codes.
.screen_code_groups
        !byte 0, $20, $00, $40, 0, $60, $40, $60

.left   dec column : bpl .done
        inc column
        lda row : beq .done
        lda #COLUMNS-1 : sta column
.up     lda row : beq .done
        dec row
        jmp point_at_cursor

.reverse_off
        lda #0
.reverse_on
        sta reverse
        rts

.delete jsr .left
        jsr point_at_colours
        ldy column
-       cpy #COLUMNS-1 : bcs .blank
        iny : lda (row_pointer),y : pha : lda (colour_pointer),y
        dey : sta (colour_pointer),y : pla : sta (row_pointer),y
        iny : bne -

.insert jsr point_at_colours
        ldy #COLUMNS-1
-       cpy column : beq .blank
        dey : lda (row_pointer),y : pha : lda (colour_pointer),y
        iny : sta (colour_pointer),y : pla : sta (row_pointer),y
        dey : bpl -
.blank  lda #' ' : sta (row_pointer),y
        rts

.lower_case
        lda vic_memory : ora #LOWER_CASE_BIT : bne +
.upper_case
        lda vic_memory : and #!LOWER_CASE_BIT
+       sta vic_memory
        rts

.lock   lda #$80 : bne +
.unlock lda #0
+       sta font_locked
        rts

; Keeps A.
toggle_quotes
        cmp #'"' : bne +
        lda in_quotes : eor #1 : sta in_quotes
        lda #'"'
+       rts

* = $e8da
colour_codes
        !byte $90, $05, $1c, $9f, $9c, $1e, $1f, $9e, $81, $95, $96, $97, $98, $99, $9a, $9b

; Lets the user edit until RETURN, then gives that line a character a call. Keeps X, Y.
!zone
* = $e632
read_screen
        txa : pha : tya : pha
        lda reading_line : bne +
        jsr edit_line
+       ldy column : cpy input_end : bcs .end
        inc column
        lda (row_pointer),y : and #$7f : pha
        lsr : lsr : lsr : lsr : lsr : tax
        pla : and #$1f : ora .petscii_groups,x
        bne +
.end    lda #0 : sta reading_line
        lda #RETURN
+       sta character
        pla : tay : pla : tax
        lda character
        clc
        rts
.petscii_groups
        !byte $40, $20, $c0, $a0

* = $e5ca
.echo   jsr print
        +entry $e5cd
.wait   lda keys_waiting : sta cursor_off : beq .wait
        sei
        jsr hide_cursor
        lda #2 : sta blink_timer
        jsr take_key
        cmp #RETURN : bne .echo
        ldy #COLUMNS
-       dey : bmi +
        lda (row_pointer),y : cmp #' ' : beq -
+       iny : sty input_end
        ; A prompt on the same row is not part of the answer.
        lda #0 : sta in_quotes
        ldx row : cpx input_row : bne +
        lda input_column
+       sta column
        inc reading_line
        rts
edit_line
        lda row : sta input_row
        lda column : sta input_column
        jmp .wait
