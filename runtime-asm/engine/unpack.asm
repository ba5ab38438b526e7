; The start of a packed program: a BASIC line, the packed stream, and the code that unpacks it.
;
; Memory is filled from the top down while the stream is read from its end, so the stream needs no
; moving. src/pack/format.rs describes the stream. src/pack/program.rs supplies stream.bin and
; settings.asm, which holds the format's constants, ENTRY, FIRST_CURSOR, MOVES and the macro `moves`.

!source "settings.asm"
!cpu 6510

CPU_PORT    = $01
ALL_RAM     = $34               ; one less than RAM with I/O
VIC_CONTROL = $d011

; Zero page holds the inner loops, and $0200-$07ff is borrowed: what belongs there is unpacked
; somewhere else and moved in last.
HOT_CODE    = $0002
run_count   = $ff
bases       = $0102             ; for each code and length: what turns a code word into a rank
MOVE_CODE   = $0174
COLD_CODE   = $0200
lengths     = $0300             ; for each symbol of the code being read: its row + its length
symbols     = $0400             ; four pages of symbols by rank; the command codes share one

; Each code has a row of 16 entries in `limits` and `bases`, at 16 times its number.
!macro decode .code {
        ldx #.code * 16
        jsr decode
}
!macro symbol_of .code {
        lda symbols + (.code & 3) * 256,x
}
; Points `stream` at its next byte. Sets the carry, changes A.
!macro step_stream {
        lda #$ff
        dcp+1 stream
        bne +
        dec+1 stream + 1
+
}
; Moves byte Y of `length` (1 to 256). `moves` loops over these with Y counting down from `length`.
!macro move .from, .to, .length {
        lda .from - (.length < 256),y
        sta .to - (.length < 256),y
}
!macro start_program {
        inc CPU_PORT
        jmp ENTRY
}

* = $0801
        !word basic_end, 1
        !byte $9e               ; SYS
        !byte '0' + BOOT / 10000, '0' + BOOT / 1000 % 10, '0' + BOOT / 100 % 10
        !byte '0' + BOOT / 10 % 10, '0' + BOOT % 10, 0
basic_end
        !word 0

!if * != STREAM_START { !error "the stream must start where the packer expects it" }
        !binary "stream.bin"

BOOT    sei
        ldx #0
        stx VIC_CONTROL         ; hides the borrowed screen memory, and stops bad lines
        txs
        lda #ALL_RAM
        sta CPU_PORT
-       lda hot_image,x
        sta+2 HOT_CODE,x
        lda #0
        sta bases,x
!if MOVES {
        lda move_image - 1,x
        sta MOVE_CODE - 1,x
}
        dex                     ; downwards, so that the higher of two overlapping copies wins
        bne -
-       lda cold_image,x
        sta COLD_CODE,x
        inx
        bne -
        lda #AFTER_MATCH
        jmp read_code

hot_image
!pseudopc HOT_CODE {

; Y = length. Unpacks that many literals.
literals
        lsr+1 has_nibble
        bcs +
        inc+1 has_nibble
        jsr next_byte
        sta+1 nibble
        lsr
        lsr
        lsr
        lsr
        !byte $2c               ; BIT, which skips the next instruction
nibble = * + 1
+       lda #0
        and #15
        ldx #LITERAL * 16 + NIBBLE_BITS
        jsr decode_from
        +symbol_of LITERAL
cursor = * + 1                  ; the address below the bytes written so far
        sta+2 FIRST_CURSOR,y
        dey
        bne literals
        ldx #AFTER_LITERALS * 16
        bne .command            ; always

.far    +decode FAR
        +symbol_of FAR
        sta+1 distance_high
        jsr next_byte
        bcs .set_low            ; always

.near   +decode NEAR
        lda #0
        sta+1 distance_high
        +symbol_of NEAR
.set_low
        sta+1 distance_low
.repeat sec                     ; distances are stored less one
distance_low = * + 1
        lda #0
        adc+1 cursor
        sta+1 .source
distance_high = * + 1
        lda #0
        adc+1 cursor + 1
        sta+1 .source + 1
.source = * + 1
-       lda $ffff,y
        sta (cursor),y
        dey
        bne -

next_command
        ldx #AFTER_MATCH * 16
.command
        jsr decode
        +symbol_of AFTER_MATCH
        sta+1 .kind
        and #KIND_STEP - 1
        beq .escape
.length tay
        eor #$ff
        sec
        adc+1 cursor
        sta+1 cursor
        bcs +
        dec+1 cursor + 1
.kind = * + 1
+       lda #0
        asl                     ; the kind is now in the top two bits
        bmi +
        asl
        bpl literals
        bmi .repeat             ; always
+       asl
        bpl .near
        bmi .far                ; always

.escape jsr next_byte
        cmp #KIND_STEP
        bcs .length
        cmp #ADDRESS            ; an order: END, ADDRESS or the number of a code to read
        beq .address
        bcc .end
        jmp read_code
.address
        jsr next_byte
        sta+1 cursor
        jsr next_byte
        sta+1 cursor + 1
        bcs next_command        ; always
.end
!if MOVES {
        jmp MOVE_CODE
} else {
        +start_program
}

; X = a code's row. Returns X = A = the rank of the next symbol. Keeps Y.
; Longer code words have lower values, so a word is complete once it reaches its length's limit.
decode  lda #0
.bit    asl+1 bits
        beq .refill
.shift  rol
        inx
decode_from                     ; the same, with A = the bits so far and X advanced by their number
        cmp+2 limits,x
        bcc .bit
        adc bases,x
        tax
        rts
.refill pha
        +step_stream
stream = * + 1
        lda BOOT
        rol                     ; the carry goes in as the marker that ends these bits
        sta+1 bits
        pla
        jmp+2 .shift

; Returns A = the next byte of the stream, carry set. Keeps Y.
next_byte
        +step_stream
        ldx #0
        lda (stream,x)
        rts

bits    !byte $80
has_nibble
        !byte 0
}

cold_image
!pseudopc COLD_CODE {

; A = a code's number. Reads its word lengths, and builds its tables.
read_code
        tax
        ora #>symbols
        sta .page
        txa
        asl
        asl
        asl
        asl
        sta .row
        tax
        asl
        and #$80                ; the second command code takes the upper half of its page
        sta .rank
        lda #0                  ; `bases` first counts the symbols of each length
        ldy #15
-       inx
        sta bases,x
        dey
        bne -

.run    ldx #<(nibble_limits - 1 - limits)
        jsr decode              ; 1 to 15, or 16 for symbols that are not used
        and #15
        beq +
.row = * + 1
        ora #0
+       pha
        ldx #<(gamma_limits - 1 - limits)
        jsr decode
        dex
        stx+1 run_count
        pla
        tax
-       sta lengths,y
        inc bases,x
        iny
        dec+1 run_count
        bne -
        tya
        bne .run

        lda .row
        ora #15
        tax
        tya                     ; no word is longer than 15 bits
.level  sta limits,x
        clc
        adc bases,x
        ror
        adc #0
        pha                     ; half of this length's words, rounded up, are the shorter one's limit
.rank = * + 1
        lda #0
        adc bases,x
        sta .rank
        clc
        sbc limits,x
        sta bases,x             ; just past the last rank; placing the symbols counts it down
        pla
        dex
        cpx .row
        bne .level

.place  ldx lengths,y
        beq +
        dec bases,x
        lda bases,x
        sec
        adc limits,x
        tax
        tya
.page = * + 2
        sta symbols,x
+       iny
        bne .place
        jmp+2 next_command

; Two fixed codes. Their bases are 0, so `decode` returns the word's value + 1.
nibble_limits
        !byte 2, 4, 8, 0
gamma_limits
        !byte 1, 2, 2, 4, 4, 8, 8, 16, 16, 32, 32, 64, 64, 128, 128
limits = * - AFTER_MATCH * 16
!if limits + (AFTER_LITERALS + 1) * 16 > lengths { !error "the limits run into the lengths" }
}

move_image
!if MOVES {
!pseudopc MOVE_CODE {
        +moves
        +start_program
}
}
