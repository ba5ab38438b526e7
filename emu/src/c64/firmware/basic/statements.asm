; The statements that start-up lines use.

!zone
* = $a7ae
; `code` is at the end of a statement.
next_statement
        jsr STOP : beq .end
        ldy #0 : lda (code),y : bne run_statement
        lda line_number+1 : cmp #AT_PROMPT : bne +
        lda code+1 : cmp #>input_buffer : beq .end
+       ldy #2 : lda (code),y : beq .end
        iny : lda (code),y : sta line_number
        iny : lda (code),y : sta line_number+1
        jsr skip_y_bytes
        jmp run_statement
.end    jmp finish

* = $a7e1
run_statement
        jmp (basic_vectors+8)
default_statement
        jsr next_char
        jsr execute
        +entry $a7ea
        jmp next_statement
execute beq .done
        ldx #.handlers - .tokens - 1
-       cmp .tokens,x : beq +
        dex : bpl -
        jmp unsupported
+       txa : asl : tax
        lda .handlers+1,x : pha : lda .handlers,x : pha
        jmp next_char
.done   rts

.tokens !byte TOKEN_END, TOKEN_GOTO, TOKEN_RUN, TOKEN_REM, TOKEN_LOAD, TOKEN_SAVE, TOKEN_POKE, TOKEN_PRINT
        !byte TOKEN_LIST, TOKEN_CLR, TOKEN_SYS, TOKEN_NEW
.handlers
        !word .stop-1, .goto-1, .run-1, .remark-1, .load-1, .save-1, .poke-1, .print-1
        !word .list-1, clear_statement-1, .sys-1, new_statement-1

* = $a871
.run    php
        lda #0 : jsr SETMSG
        plp : bne +
        jmp restart_program
+       jsr clear_variables
        jsr this_char
        jmp .goto

* = $a8a0
.goto   jsr evaluate
        +copy_word line, program_start
-       ldy #1 : lda (line),y : beq .no_line
        iny : lda (line),y : cmp number : bne +
        iny : lda (line),y : cmp number+1 : beq ++
+       jsr .next_line
        jmp -
++      lda line : sec : sbc #1 : sta code
        lda line+1 : sbc #0 : sta code+1
        rts
.no_line
        jmp unsupported

; Machine code finds the stack and the registers as it would under BASIC.
* = $e12a
.sys    jsr evaluate
        lda #>.returned-1 : pha : lda #<.returned-1 : pha
        lda sys_registers+3 : pha
        ldy sys_registers+2 : ldx sys_registers+1 : lda sys_registers
        plp
        jmp (number)
* = $e147
.returned
        php
        sty sys_registers+2 : stx sys_registers+1 : sta sys_registers
        pla : sta sys_registers+3
        rts

* = $af10
skip_y_bytes
        tya : clc : adc code : sta code : bcc +
        inc code+1
+       rts

.next_line
        ldy #0 : lda (line),y : tax
        iny : lda (line),y : sta line+1 : stx line
        rts

.stop   jsr reset_stack
        jmp ready

.remark ldy #$ff
-       iny : lda (code),y : bne -
        beq skip_y_bytes

.poke   jsr evaluate
        lda number+1 : pha : lda number : pha
        jsr expect_comma
        jsr evaluate_byte
        pla : sta number : pla : sta number+1
        txa : ldy #0 : sta (number),y
        rts

.print  bne .item
        jmp print_return
.item   cmp #';' : bne +
        jsr next_char : bne .item
        rts
+       cmp #TOKEN_CHR : bne +
        jsr next_char : jsr evaluate_factor
        lda number : jsr CHROUT
        jmp ++
+       cmp #'"' : bne +
        jsr .string
        jsr print_name
        jmp ++
+       jsr evaluate
        jsr print_space
        ldx number : lda number+1 : jsr print_number
        jsr print_space
++      jsr this_char
        jmp .print

; Makes the quoted text at `code` the file name, and moves past it.
.string +increment_word code
        +copy_word name, code
        ldy #$ff
-       iny : lda (code),y : beq +
        cmp #'"' : bne -
+       sty name_length
        tax : beq +
        iny
+       jmp skip_y_bytes

; Name, device and secondary address, each optional.
.file_arguments
        lda #0 : sta name_length : sta secondary
        ldx #TAPE : stx device
        jsr this_char : beq +
        cmp #'"' : bne .unsupported
        jsr .string
        jsr this_char : beq +
        jsr expect_comma : jsr evaluate_byte : stx device
        jsr this_char : beq +
        jsr expect_comma : jsr evaluate_byte : stx secondary
+       rts
.unsupported
        jmp unsupported

.save   jsr .file_arguments
        lda #program_start : ldx program_end : ldy program_end+1
        jsr SAVE : bcs .error
        rts

.load   jsr .file_arguments
        lda #0 : ldx program_start : ldy program_start+1
        jsr LOAD : bcs .error
        lda status : and #!END_OF_FILE : bne .error
        lda code+1 : cmp #>input_buffer : bne +
        stx program_end : sty program_end+1
        +print_text ready_text
        jmp program_changed
        ; In a program, LOAD runs whatever is then in memory.
+       jsr rewind_program
        jsr link_lines
        jmp reset_stack
.error  tax
        jmp (basic_vectors)

.list   +copy_word line, program_start
--      ldy #1 : lda (line),y : beq ++
        jsr STOP : beq ++
        jsr print_return
        ldy #2 : lda (line),y : tax
        iny : lda (line),y
        jsr print_number
        jsr print_space
        ldy #4
-       lda (line),y : beq +
        jsr print_token
        iny : bne -
+       jsr .next_line
        jmp --
++      jmp .stop
