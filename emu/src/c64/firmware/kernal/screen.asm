; The text screen and its cursor. Each row is a line of its own: rows are never linked.

* = $e500
io_base ldy #>cia1 : ldx #<cia1
        rts
screen_size
        ldy #ROWS : ldx #COLUMNS
        rts

; Reads (C set) or sets the cursor: X is the row, Y the column.
* = $e50a
plot    bcs +
        +entry $e50c
        sty column : stx row
        +entry $e510
        jsr point_at_cursor
+       ldy column : ldx row
        rts

* = $e518
init_screen
        jsr init_vic
        +entry $e51b
        jsr init_keyboard
        lda #0 : sta cursor_shown : sta reverse : sta in_quotes : sta reading_line
        lda #12 : sta blink_timer : sta cursor_off
        lda #14
        bne clear_in_colour
* = $e536
clear_in_colour
        sta text_colour
        jmp clear_screen

* = $e544
clear_screen
        ldx #ROWS-1
-       lda row_offsets_high,x : clc : adc screen_page : ora #$80 : sta row_pages,x
        dex : bpl -
        ldx #ROWS-1
-       jsr clear_row
        dex : bpl -
        bmi home

* = $e566
home    ldy #0 : sty row : sty column
        +entry $e56c
; Changes A; X is the row.
point_at_cursor
        lda #COLUMNS-1 : sta last_column
        ldx row
        jsr point_at_row
        jmp point_at_colours

* = $e5a0
init_vic
        lda #KEYBOARD : sta input_device
        lda #SCREEN : sta output_device
        +entry $e5a8
        ldx #vic_defaults_end - vic_defaults
        +entry $e5aa
-       lda vic_defaults-1,x : sta vic-1,x
        dex : bne -
        rts

; Moves everything up a row, and the cursor with it. Changes A, X, Y.
* = $e8ea
scroll_up
        lda save_pointer : pha : lda save_pointer+1 : pha
        ldx #0
-       jsr copy_row_from_below
        inx : cpx #ROWS-1 : bne -
        jsr clear_row
        pla : sta save_pointer+1 : pla : sta save_pointer
        dec input_row
        dec row : bpl +
        inc row
+       jmp point_at_cursor

; X: the row to fill. Keeps X.
copy_row_from_below
        inx : jsr point_at_row
        +copy_word save_pointer, row_pointer
        dex : jsr point_at_row
        jsr point_at_colours
        jsr +
        lda save_pointer+1 : and #3 : ora #>colour_ram : sta save_pointer+1
        lda colour_pointer+1 : sta row_pointer+1
+       ldy #COLUMNS-1
-       lda (save_pointer),y : sta (row_pointer),y
        dey : bpl -
        rts

blink_cursor
        lda cursor_off : bne +
        dec blink_timer : bne +
        lda #20 : sta blink_timer
        lda cursor_shown : bne hide_cursor
        inc cursor_shown
        jsr point_at_colours
        ldy column
        lda (colour_pointer),y : sta under_colour
        lda (row_pointer),y : sta under_cursor
        eor #$80
        ldx text_colour
        jmp put_at_cursor
+       rts

hide_cursor
        lsr cursor_shown : bcc +
        lda under_cursor : ldx under_colour
        jmp put_at_cursor
+       rts

; X: the row. Changes A.
* = $e9f0
point_at_row
        lda row_offsets_low,x : sta row_pointer
        lda row_offsets_high,x : ora screen_page : sta row_pointer+1
        rts

; X: the row. Changes A, Y.
* = $e9ff
clear_row
        ldy #COLUMNS-1
        jsr point_at_row
        jsr point_at_colours
        jmp blank_to_row_start

* = $ea13
        jsr point_at_colours_keeping_a
        jmp put_at_cursor
; A: a screen code, X: its colour. Y is the column afterwards.
* = $ea1c
put_at_cursor
        ldy column
        sta (row_pointer),y
        txa : sta (colour_pointer),y
        rts
        +entry $ea24
point_at_colours
        lda row_pointer+1 : and #3 : ora #>colour_ram : sta colour_pointer+1
        lda row_pointer : sta colour_pointer
        rts

* = $e9c8
blank_to_row_start
        lda #' ' : sta (row_pointer),y
        lda text_colour : sta (colour_pointer),y
        dey : bpl blank_to_row_start
        rts
point_at_colours_keeping_a
        pha : jsr point_at_colours : pla
        rts

* = $ecb9
vic_defaults
        !fill 17, 0
        !byte $9b, $37, 0, 0, 0, $08, 0, $14, $0f, 0, 0, 0, 0, 0, 0
        !byte 14, 6, 1, 2, 3, 4, 0, 1, 2, 3, 4, 5, 6, 7, 12
vic_defaults_end

* = $ecf0
row_offsets_low
        !for .row, 0, ROWS-1 { !byte <.row * COLUMNS }
* = $ec5f
row_offsets_high
        !for .row, 0, ROWS-1 { !byte >.row * COLUMNS }
