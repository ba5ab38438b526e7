; In place of BASIC: a prompt, and enough of the language to start machine code.

AT_PROMPT = $ff

!macro print_text .text { lda #<.text : ldy #>.text : jsr print_string }

* = $a000
basic_cold_vector !word cold_start
basic_warm_vector !word basic_warm_start

!zone
* = $e37b
basic_warm_start
        jsr CLRCHN
        jsr reset_stack
        cli
        jmp ready
* = $e386
finish  ldx #$80
        jmp (basic_vectors)
        +entry $e38b
; X: the error, or negative for none.
default_error
        txa : bmi +
        jmp report_error
+       jmp ready
        +entry $e394
cold_start
        jsr init_basic_vectors
        jsr init_basic_memory
        jsr greet
        +entry $e39d
        ldx #$fb : txs
        bne finish

; Runs at next_char. Gives the next character that is no space: Z at the end of a statement, C clear on a digit.
.reader
!pseudopc next_char {
        +increment_word code
        +entry this_char
        lda $0800
        cmp #':' : bcs +
        cmp #' ' : beq next_char
        eor #'0' : cmp #10 : eor #'0'
+       rts
}
.reader_end

* = $e3bf
init_basic_memory
        ldx #.reader_end - .reader - 1
-       lda .reader,x : sta next_char,x
        dex : bpl -
        sec : jsr MEMTOP
        stx basic_top : sty basic_top+1
        stx strings_start : sty strings_start+1
        sec : jsr MEMBOT
        stx program_start : sty program_start+1
        lda #0 : tay : sta (program_start),y
        +increment_word program_start
        rts

* = $e422
greet   +print_text .greeting
        jmp new_program

* = $e447
.vectors
        !word default_error, default_prompt, default_tokenise, $a71a, default_statement, $ae86
init_basic_vectors
        ldx #11
-       lda .vectors,x : sta basic_vectors,x
        dex : bpl -
        rts

.greeting
        !pet $93, RETURN, "        shmupkit c64 firmware", RETURN, RETURN
        !pet "   load, run, list and sys work here", RETURN, 0

* = $a437
        jmp (basic_vectors)

* = $a474
ready   +print_text ready_text
        lda #$80 : jsr SETMSG
        +entry $a480
prompt  jmp (basic_vectors+2)
default_prompt
        jsr read_line
        +set_word code, input_buffer-1
        lda #AT_PROMPT : sta line_number+1
        jsr next_char
        tax : beq prompt
        bcs +
        jmp unsupported
+       jsr tokenise
        jmp run_statement

* = $a52a
program_changed
        jsr restart_program
        jsr link_lines
        jmp prompt
        +entry $a533
; Rebuilds the pointer from each line to the next, and leaves `text` at the end mark.
link_lines
        +copy_word text, program_start
.link   ldy #1 : lda (text),y : beq +
        ldy #3
-       iny
        lda (text),y : bne -
        tya : sec : adc text : tax
        ldy #0 : sta (text),y
        tya : adc text+1
        iny : sta (text),y
        stx text : sta text+1
        bcc .link
+       clc
        rts

* = $a560
read_line
        ldx #0
-       jsr CHRIN
        cmp #RETURN : beq +
        sta input_buffer,x
        inx : cpx #2 * COLUMNS : bne -
+       jmp .end_line

* = $a579
tokenise
        jmp (basic_vectors+4)
default_tokenise
        jmp tokenise_input

.end_line
        lda #0 : sta input_buffer,x
        jmp print_return

* = $a642
new_statement
        bne .return
new_program
        lda #0 : tay : sta (program_start),y
        iny : sta (program_start),y
        lda #2 : clc : adc program_start : sta program_end
        lda #0 : adc program_start+1 : sta program_end+1
        +entry $a659
restart_program
        jsr rewind_program
        lda #0
        +entry $a65e
clear_statement
        bne .return
clear_variables
        jsr CLALL
        +entry $a663
        ldx #1
-       lda basic_top,x : sta strings_start,x
        lda program_end,x : sta arrays_start,x : sta arrays_end,x
        dex : bpl -
        bmi reset_stack
; Drops everything but the caller's return address.
* = $a67a
reset_stack
        pla : tay : pla
        ldx #$fa : txs
        pha : tya : pha
        lda #0
.return rts

* = $a68e
rewind_program
        lda program_start : sec : sbc #1 : sta code
        lda program_start+1 : sbc #0 : sta code+1
        rts

* = $aad7
print_return
        lda #RETURN
        jmp CHROUT

; A/Y: text that ends in a zero.
* = $ab1e
print_string
        sta text : sty text+1
        ldy #0
-       lda (text),y : beq +
        jsr CHROUT
        iny : bne -
+       rts

* = $ab3f
print_space
        lda #' '
        jmp CHROUT
* = $ab47
        jmp CHROUT

* = $a376
ready_text
        !pet RETURN, "ready.", RETURN, 0

* = $ac10
; X: a KERNAL error.
report_error
        txa : pha
        jsr CLRCHN
        jsr print_return
        pla
        ldx #<.not_found : ldy #>.not_found
        cmp #FILE_NOT_FOUND : beq +
        ldx #<.no_device : ldy #>.no_device
        cmp #DEVICE_NOT_PRESENT : beq +
        ldx #<.failed : ldy #>.failed
+       txa : jsr print_string
-       jsr reset_stack
        jmp ready

; A typing mistake must not halt the machine, but a program cannot go on.
unsupported
        jsr CLRCHN
        +print_text .needs_roms
        lda line_number+1 : cmp #AT_PROMPT : beq -
needs_basic
        +needs_roms

.not_found  !pet "?file not found", 0
.no_device  !pet "?device not present", 0
.failed     !pet "?stopped, or the disk or tape failed", 0
.needs_roms !pet RETURN, "?this needs commodore's basic.", RETURN, " add your own rom files to run it.", 0
