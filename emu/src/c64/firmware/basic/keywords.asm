; Keywords to tokens and back.

TOKEN_END = $80
TOKEN_GOTO = $89
TOKEN_RUN = $8a
TOKEN_REM = $8f
TOKEN_LOAD = $93
TOKEN_SAVE = $94
TOKEN_POKE = $97
TOKEN_PRINT = $99
TOKEN_LIST = $9b
TOKEN_CLR = $9c
TOKEN_SYS = $9e
TOKEN_NEW = $a2
TOKEN_PLUS = $aa
TOKEN_MINUS = $ab
TOKEN_TIMES = $ac
TOKEN_DIVIDE = $ad
TOKEN_POWER = $ae
TOKEN_PEEK = $c2
TOKEN_CHR = $c7
TOKEN_LAST = $cb

token   = $0b
quoted  = $0f
written = $71

!zone
; In order of token, with bit 7 set in each last character.
* = $a09e
.keywords
        !pet "enDfoRnexTdatAinput", '#' | $80, "inpuTdiMreaDleTgotOruNiFrestorEgosuBreturNreMstoPoNwaiTloaDsavE"
        !pet "verifYdeFpokEprint", '#' | $80, "prinTconTlisTclRcmDsySopeNclosEgeTneWtab", '(' | $80, "tOfN"
        !pet "spc", '(' | $80, "theNnoTsteP", '+' | $80, '-' | $80, '*' | $80, '/' | $80, '^' | $80, "anDoR"
        !pet '>' | $80, '=' | $80, '<' | $80, "sgNinTabSusRfrEpoSsqRrnDloGexPcoSsiNtaNatNpeeKleNstr", '$' | $80
        !pet "vaLasCchr", '$' | $80, "left", '$' | $80, "right", '$' | $80, "mid", '$' | $80, "gO", 0

* = $b1e0
; Tokenises the input buffer in place, and points `code` before it.
tokenise_input
        ldx #0 : stx written : stx quoted
.next   lda input_buffer,x : beq .store
        cmp #'"' : bne +
        eor quoted : sta quoted
        lda #'"'
+       ldy quoted : bne .store
        cmp #'?' : bne +
        lda #TOKEN_PRINT : bne .store
+       jsr .match
.store  ldy written : sta input_buffer,y
        inc written : inx
        tay : bne .next
        +set_word code, input_buffer-1
        rts

; Gives the token of the keyword at X, with X on its last character, or else the character at X.
.match  stx saved_index
        lda #TOKEN_END : sta token
        ldy #0
.try    ldx saved_index
        lda .keywords,y : beq .none
-       lda input_buffer,x : eor .keywords,y : bne +
        inx : iny : bne -
        ; Bit 7 alone differs at the keyword's end, or where a shifted letter cuts it short.
+       cmp #$80 : beq .found
-       iny : lda .keywords-1,y : bpl -
        inc token : bne .try
.found  lda token
        rts
.none   lda input_buffer,x
        rts

; Prints A, spelled out if it is a token outside quotes. Keeps Y.
print_token
        ldx in_quotes : bne .plain
        cmp #TOKEN_END : bcc .plain
        cmp #TOKEN_LAST+1 : bcs .plain
        sta token
        ldx #0
--      dec token : bpl +
-       inx : lda .keywords-1,x : bpl -
        bmi --
+
-       lda .keywords,x : bmi +
        jsr CHROUT
        inx : bne -
+       and #$7f
.plain  jmp CHROUT
