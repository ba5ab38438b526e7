; Logical files, and input and output through them. An error sets C and gives its number in A.

TOO_MANY_FILES = 1
FILE_OPEN = 2
FILE_NOT_OPEN = 3
FILE_NOT_FOUND = 4
DEVICE_NOT_PRESENT = 5
MISSING_NAME = 8
ILLEGAL_DEVICE = 9
; Secondary address commands.
DATA_CHANNEL = $60
CLOSE_CHANNEL = $e0
OPEN_CHANNEL = $f0

!macro fail .error { lda #.error : sec : rts }

!zone
* = $f13e
get_char
        lda input_device : bne read_char
        +entry $f142
        lda keys_waiting : beq +
        sei
        jmp take_key
+       clc
        rts

* = $f157
read_char
        lda input_device : beq .keyboard
        cmp #SCREEN : beq .screen
        lda status : bne +
        jmp serial_read
+       lda #RETURN
        clc
        rts
.screen sta reading_line
        lda #COLUMNS : sta input_end
.keyboard
        jmp read_screen

* = $f1ca
write_char
        pha
        lda output_device : cmp #SCREEN+1
        pla
        bcs +
        jmp print
+       jmp serial_write

; X: the file.
* = $f20e
select_input
        jsr .select : bcs .done
        cmp #SCREEN+1 : bcc ++
        jsr talk
        lda secondary : bmi +
        jsr talk_second
        jmp .check_input
+       jsr become_listener
.check_input
        bit status : bmi not_present
        lda device
++      sta input_device
        clc
.done   rts

; Gives the device in A.
.select jsr find_file : bne +
        jsr recall_file
        lda device
        clc
        rts
+       +fail FILE_NOT_OPEN

* = $f250
select_output
        jsr .select : bcs .done
        cmp #SCREEN+1 : bcc ++
        jsr listen
        lda secondary : bmi +
        jsr second
+       jsr release_attention
        bit status : bmi not_present
        lda device
++      sta output_device
        clc
        rts

not_present
        +fail DEVICE_NOT_PRESENT

; A: the file.
* = $f291
close   jsr find_file_a : bne ++
        jsr recall_file
        lda device : cmp #SCREEN+1 : bcc +
        jsr close_on_bus
+       dec open_files
        ldy open_files
        lda file_numbers,y : sta file_numbers,x
        lda file_devices,y : sta file_devices,x
        lda file_secondaries,y : sta file_secondaries,x
++      clc
        rts

; Z: file X is open, and X is now its index.
* = $f30f
find_file
        lda #0 : sta status
        txa
        +entry $f314
find_file_a
        ldx open_files
-       dex : bmi +
        cmp file_numbers,x : bne -
+       rts
        +entry $f31f
recall_file
        lda file_secondaries,x : sta secondary
        lda file_devices,x : sta device
        lda file_numbers,x : sta file
        rts

* = $f32f
close_all
        lda #0 : sta open_files
        +entry $f333
clear_channels
        ldx #SCREEN
        cpx input_device : bcs +
        jsr untalk
+       cpx output_device : bcs +
        jsr unlisten
+       stx output_device
        lda #KEYBOARD : sta input_device
        rts

* = $f34a
open    ldx file : jsr find_file : bne +
        +fail FILE_OPEN
+       ldx open_files : cpx #MAX_FILES : bcc +
        +fail TOO_MANY_FILES
+       inc open_files
        sta file_numbers,x
        lda secondary : ora #DATA_CHANNEL : sta secondary : sta file_secondaries,x
        lda device : sta file_devices,x : beq .opened
        cmp #SCREEN : beq .opened : bcs open_on_bus
        +needs_roms                     ; data files on tape, and RS-232
.opened clc
        rts

* = $f3d5
open_on_bus
        lda secondary : bmi .opened
        lda name_length : beq .opened
        lda #0 : sta status
        lda device : jsr listen
        lda secondary : ora #OPEN_CHANNEL : jsr second
        bit status : bpl +
        jmp not_present
+       ldy #0
-       lda (name),y : jsr serial_write
        iny : cpy name_length : bne -
        jmp end_listening

* = $f642
close_on_bus
        lda secondary : bmi +
        lda device : jsr listen
        lda secondary : and #$0f : ora #CLOSE_CHANNEL : jsr second
end_listening
        jsr unlisten
+       clc
        rts

* = $fdf9
set_name
        stx name : sty name+1 : sta name_length
        rts
set_file
        stx device : sty secondary : sta file
        rts
        +entry $fe07
read_status
        lda status
        rts

* = $fe18
set_messages
        sta message_mode
        lda #0
        +entry $fe1c
add_status
        ora status : sta status
        rts
set_timeout
        sta serial_timeout
        rts

; Reads (C set) or sets a limit of memory in X/Y.
!macro limit .limit {
        bcc +
        ldy .limit+1 : ldx .limit
+       sty .limit+1 : stx .limit
        rts
}
        +entry $fe25
top_of_memory    +limit memory_top
bottom_of_memory +limit memory_bottom
