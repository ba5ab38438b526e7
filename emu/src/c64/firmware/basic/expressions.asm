; Whole-number expressions of 16 bits: + - * /, parentheses and PEEK. The result is in `number`.

!zone
* = $ad8a
        jmp evaluate
* = $aefd
expect_comma
        lda #','
; A: the character that must come next.
expect  ldy #0 : cmp (code),y : bne +
        jmp next_char
+       jmp unsupported

; Gives the low byte in X.
* = $b79e
evaluate_byte
        jsr evaluate
        ldx number
        jmp this_char

* = $b7f7
        ldy number : lda number+1
        rts

; Prints A * 256 + X.
* = $bdcd
print_number
        jmp .print_number

; Leaves the value so far in `operand`, and what follows the operator in `number`.
!macro right_side .parser {
        lda number+1 : pha : lda number : pha
        jsr next_char : jsr .parser
        pla : sta operand : pla : sta operand+1
}

* = $b400
evaluate
        jsr .term
.sum    jsr this_char
        cmp #TOKEN_PLUS : beq .add
        cmp #TOKEN_MINUS : beq .subtract
        rts
.add    +right_side .term
        lda operand : clc : adc number : sta number
        lda operand+1 : adc number+1 : sta number+1
        jmp .sum
.subtract
        +right_side .term
        lda operand : sec : sbc number : sta number
        lda operand+1 : sbc number+1 : sta number+1
        jmp .sum

.term   jsr evaluate_factor
-       jsr this_char
        cmp #TOKEN_TIMES : beq +
        cmp #TOKEN_DIVIDE : beq ++
        rts
+       +right_side evaluate_factor
        jsr .multiply
        jmp -
++      +right_side evaluate_factor
        jsr .divide
        ora product+1 : bne .unsupported        ; a fraction
        +copy_word number, operand
        jmp -

evaluate_factor
        jsr this_char : bcc .literal
        cmp #TOKEN_PEEK : beq .peek
        lda #'(' : jsr expect
        jsr evaluate
        lda #')' : jmp expect
.peek   jsr next_char : jsr evaluate_factor
        ldy #0 : lda (number),y
        sta number : sty number+1
        rts
.unsupported
        jmp unsupported

.literal
        ldx #0 : stx number : stx number+1
-       and #$0f : pha
        +set_word operand, 10
        jsr .multiply
        pla : clc : adc number : sta number : bcc +
        inc number+1
+       jsr next_char : bcc -
        ; Exponents and powers would otherwise pass for the end of the expression.
        cmp #'E' : beq .unsupported
        cmp #TOKEN_POWER : beq .unsupported
        rts

; number = number * operand
.multiply
        +copy_word product, number
        lda #0 : sta number : sta number+1
        ldx #16
-       asl number : rol number+1
        asl operand : rol operand+1 : bcc +
        lda number : clc : adc product : sta number
        lda number+1 : adc product+1 : sta number+1
+       dex : bne -
        rts

; operand = operand / number, with the remainder in `product` and its low byte in A.
.divide lda #0 : sta product : sta product+1
        ldx #16
-       asl operand : rol operand+1 : rol product : rol product+1
        lda product : sec : sbc number : tay
        lda product+1 : sbc number+1 : bcc +
        sta product+1 : sty product
        inc operand
+       dex : bne -
        lda product
        rts

.print_number
        stx operand : sta operand+1
        lda number : pha : lda number+1 : pha
        +set_word number, 10
        pha                                     ; a zero below the digits
-       jsr .divide
        ora #'0' : pha
        lda operand : ora operand+1 : bne -
        pla
-       jsr CHROUT
        pla : bne -
        pla : sta number+1 : pla : sta number
        rts
