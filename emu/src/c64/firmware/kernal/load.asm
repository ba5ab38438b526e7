; LOAD and SAVE, and their messages.

!zone
* = $f49e
load    sty load_address+1 : stx load_address
        jmp ($0330)
        +entry $f4a5
default_load
        sta verifying
        lda #0 : sta status
        lda device : cmp #SCREEN+1 : bcs .from_bus
        cmp #TAPE : bne illegal_device
        jmp load_from_tape
.from_bus
        lda name_length : beq missing_name
        jsr say_searching
        ldx secondary
        lda #DATA_CHANNEL : sta secondary
        jsr open_on_bus : bcs .return
        lda device : jsr talk
        lda secondary : jsr talk_second
        jsr serial_read : sta end_address
        lda status : and #TIMED_OUT : bne .not_found
        jsr serial_read : sta end_address+1
        txa : bne +
        +copy_word end_address, load_address
+       jsr say_loading
        ; Boot files hook STOP and move end_address, so both are used afresh for every byte.
.next   jsr STOP : beq stopped
        jsr serial_read : tax
        lda status : and #TIMED_OUT : bne +
        txa : jsr store_loaded
        bit status : bvc .next
+       jsr untalk
        jsr close_on_bus
        jmp loaded
.not_found
        jsr untalk
        jsr close_on_bus
        +fail FILE_NOT_FOUND
stopped jsr close_on_bus
        +fail 0
illegal_device
        +fail ILLEGAL_DEVICE
missing_name
        +fail MISSING_NAME
.return rts

; Stores or verifies A, and moves on. Changes Y.
store_loaded
        ldy #0
        cpy verifying : beq +
        cmp (end_address),y : beq ++
        lda #MISMATCH : jsr add_status
        bne ++
+       sta (end_address),y
++      +increment_word end_address
        rts

* = $f5a9
loaded  clc
        ldy end_address+1 : ldx end_address
        rts
        +entry $f5af
say_searching
        ldy #searching_text - messages
        jsr say
        +entry $f5b4
        jmp say_name
* = $f5c1
say_name
        bit message_mode : bpl +
        jmp print_name
+       rts
* = $f5d2
say_loading
        ldy #loading_text - messages
        jmp say

; A: where in the zero page the start address is. X/Y: the address after the end.
* = $f5dd
save    sty end_address+1 : stx end_address
        tax
        lda 1,x : sta start_address+1
        lda 0,x : sta start_address
        jmp ($0332)
        +entry $f5ed
default_save
        jmp .save

* = $f660
.save_bytes
        ldy #0
-       jsr at_end : bcs +
        lda (save_pointer),y : jsr serial_write
        jsr STOP : beq .stop
        +increment_word save_pointer
        jmp -
+       jsr unlisten
        jmp close_on_bus
.stop   jmp stopped

* = $ef40
.save   lda device : cmp #SCREEN+1 : bcs ++
        cmp #TAPE : beq +
        jmp illegal_device
+       +needs_roms
++      lda name_length : bne +
        jmp missing_name
+       lda #DATA_CHANNEL | 1 : sta secondary
        jsr open_on_bus : bcc +
        rts
+       ldy #saving_text - messages : jsr say
        jsr say_name
        lda device : jsr listen
        lda secondary : jsr second
        jsr rewind_pointer
        lda save_pointer : jsr serial_write
        lda save_pointer+1 : jsr serial_write
        jmp .save_bytes

print_name
        ldy #0
-       cpy name_length : beq +
        lda (name),y : jsr CHROUT
        iny : bne -
+       rts

* = $fb8e
rewind_pointer
        +copy_word save_pointer, start_address
        rts

; C: save_pointer has reached end_address.
* = $fcd1
at_end  lda save_pointer : cmp end_address
        lda save_pointer+1 : sbc end_address+1
        rts
* = $fcdb
        +increment_word save_pointer
        rts

* = $f0bd
messages
searching_text  !pet RETURN, "searching for ", 0
loading_text    !pet RETURN, "loading", 0
saving_text     !pet RETURN, "saving ", 0
play_text       !pet RETURN, "press play on tape", 0

; Y: the message. Keeps X.
* = $f12b
say     bit message_mode : bpl +
-       lda messages,y : beq +
        jsr CHROUT
        iny : bne -
+       clc
        rts
