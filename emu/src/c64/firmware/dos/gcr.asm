; Between bytes and GCR, which records each four bits as five.

GCR_CODES = [$0a, $0b, $12, $13, $0e, $0f, $16, $17, $09, $19, $1a, $1b, $0d, $1d, $1e, $15]

!macro decoding_table .shift {
        !for .code, 0, 31 {
                !set .value = $ff
                !for .nibble, 0, 15 { !if GCR_CODES[.nibble] = .code { !set .value = .nibble << .shift } }
                !byte .value
        }
}

* = $f77f
gcr_codes       !byte GCR_CODES
* = $f8a0
high_nibbles    +decoding_table 4
low_nibbles     +decoding_table 0

!zone
; Gives the exclusive or of the buffer in A.
* = $f5e9
sum_buffer
        ldy #0 : tya
-       eor (buffer),y
        iny : bne -
        rts

; From gcr_header to `header`, and its mark to data_mark_read.
* = $f497
decode_header
        lda buffer+1 : pha
        lda #0 : sta buffer+1
        lda #gcr_header : sta gcr_index
        jsr decode_group
        lda plain : sta data_mark_read
        lda plain+1 : sta header_sum
        lda plain+2 : sta header_sector
        lda plain+3 : sta header_track
        jsr decode_group
        lda plain : sta header+1
        lda plain+1 : sta header
        pla : sta buffer+1
        rts

; The five bytes at (buffer),gcr_index to `plain`.
* = $f7e6
decode_group
        ldy gcr_index
        ldx #-5
-       lda (buffer),y : sta coded+5,x
        iny : bne +
        lda next_page : sta buffer+1
        ldy next_index
+       inx : bne -
        sty gcr_index
        lda coded : lsr : lsr : lsr : tax
        lda coded+1 : asl : rol coded : asl : lda coded : rol : and #31 : tay
        lda high_nibbles,x : ora low_nibbles,y : sta plain
        lda coded+1 : lsr : and #31 : tax
        lda coded+2 : ror : lsr : lsr : lsr : tay
        lda high_nibbles,x : ora low_nibbles,y : sta plain+1
        lda coded+3 : asl : lda coded+2 : rol : and #31 : tax
        lda coded+3 : lsr : lsr : and #31 : tay
        lda high_nibbles,x : ora low_nibbles,y : sta plain+2
        lda coded+4 : lsr coded+3 : ror : lsr coded+3 : ror : lsr : lsr : lsr : tax
        lda coded+4 : and #31 : tay
        lda high_nibbles,x : ora low_nibbles,y : sta plain+3
        rts

; The buffer and then gcr_overflow, as read, to data_mark_read, the buffer and data_sum.
* = $f8e0
decode_block
        +copy_word target, buffer
        lda #>gcr_overflow : sta next_page
        lda #<gcr_overflow : sta next_index
        lda #0 : sta gcr_index : sta target_index
        jsr decode_group
        lda plain : sta data_mark_read
-       ldy target_index
        lda plain+1 : sta (target),y : iny
        lda plain+2 : sta (target),y : iny
        lda plain+3 : sta (target),y : iny
        sty target_index
        jsr decode_group
        ldy target_index : lda plain : sta (target),y
        inc target_index : bne -
        lda plain+1 : sta data_sum
        lda target+1 : sta buffer+1
        rts

; `header` to gcr_header.
* = $f934
encode_header
        +set_word target, gcr_header
        ldy #0 : jsr .start_encoding
        lda header_mark : jsr .encode
        ldx #4
-       lda header,x : jsr .encode
        dex : bpl -
        lda #$0f : jsr .encode
        lda #$0f : jmp .encode

; data_mark, the buffer and data_sum to the 69 bytes after gcr_overflow and then the buffer.
* = $f78f
encode_block
        +set_word target, $0100
        ldy #<gcr_overflow+1 : jsr .start_encoding
        lda data_mark : jsr .encode
        lda #0 : sta gcr_index
-       ldy gcr_index : lda (buffer),y : jsr .encode
        inc gcr_index : bne -
        lda data_sum : jsr .encode
        lda #0 : jsr .encode
        lda #0 : jmp .encode

* = $f700
.start_encoding
        sty target_index
        lda #1 : sta bits
        rts

; Appends A to the bits at `target`, which go on in the buffer when their page is full. Keeps X.
.encode stx coded+1
        pha : lsr : lsr : lsr : lsr : jsr +
        pla : and #15 : jsr +
        ldx coded+1
        rts
+       tax : lda gcr_codes,x : asl : asl : asl : sta coded
        ldx #5
        lda bits
-       asl coded : rol : bcc ++
        ldy target_index : sta (target),y
        inc target_index : bne +
        lda buffer+1 : sta target+1
+       lda #1
++      dex : bne -
        sta bits
        rts
