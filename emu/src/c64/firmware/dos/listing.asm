; The directory as a BASIC program, made a line at a time.

LINE_LENGTH = 32

!zone
* = $ec20
open_listing
        ldx command_length : jsr parse_name
        lda name_start : cmp name_end : bne +
        tax : lda #'*' : sta command,x
        inc name_end
+       jsr load_bam
        ldx channel
        lda #LISTING : sta modes,x
        lda #0 : sta sectors_read,x : sta line_is_last
        jsr .blank_line
        ldx #7
-       lda .title,x : sta line,x
        dex : bpl -
        ldx #NAME_LENGTH + 6
-       lda bam+BAM_NAME,x : cmp #PADDING : beq +
        sta line+8,x
+       dex : bpl -
        lda #'"' : sta line+8+NAME_LENGTH
        rts
.title  !byte $01, $04, 1, 1, 0, 0, $12, '"'

advance_listing
        inc line_position
        lda line_position : cmp #LINE_LENGTH : bcs +
        rts
+       jsr .blank_line
        ldx channel : lda sectors_read,x : bne +
        jsr find_file
        jmp ++
+       jsr find_next_file
++      bcc +
        jmp .last_line
+       ldy #ENTRY_BLOCKS+1 : lda (block),y : sta line+3
        dey : lda (block),y : sta line+2
        ; The names line up whatever the width of the number.
        ldx #5
        ldy line+3 : bne +
        cmp #100 : bcs +
        inx : cmp #10 : bcs +
        inx
+       lda #'"' : sta line,x : sta count
        ldy #ENTRY_NAME
-       inx
        lda (block),y : cmp #PADDING : bne +
        jsr .close_quote
+       sta line,x
        iny : cpy #ENTRY_NAME + NAME_LENGTH : bne -
        jsr .close_quote : sta line+1,x
        ldy #ENTRY_KIND : lda (block),y : pha : bmi +
        lda #'*' : sta line+2,x
+       pla : pha : and #LOCKED : beq +
        lda #'<' : sta line+6,x
+       pla : and #7 : tay
        lda .kinds,y : sta line+3,x
        lda .kinds+8,y : sta line+4,x
        lda .kinds+16,y : sta line+5,x
        rts
.kinds  !pet "dspur???", "eerse???", "lqgrl???"

; A quote the first time, then spaces.
.close_quote
        lda count : pha
        lda #' ' : sta count
        pla
        rts

.last_line
        jsr count_free_blocks
        +copy_word line+2, pointer
        ldx #11
-       lda .free,x : sta line+4,x
        dex : bpl -
        inx : stx line+LINE_LENGTH-2 : stx line+LINE_LENGTH-3
        inc line_is_last
        rts
.free   !pet "blocks free."

.blank_line
        ldx #LINE_LENGTH-2 : lda #' '
-       sta line,x
        dex : bne -
        stx line+LINE_LENGTH-1 : stx line_position
        inx : stx line : stx line+1
        rts
