; The text that the C64 reads from the command channel.

OK = 0
SCRATCHED = 1
WRITE_PROTECTED = 26
SYNTAX_ERROR = 31
NO_NAME = 34
FILE_NOT_FOUND = 62
FILE_EXISTS = 63
ILLEGAL_BLOCK = 66
NO_CHANNEL = 70
DISK_FULL = 72
DOS_VERSION = 73
NOT_READY = 74

!zone
; Where commands end.
* = $c194
        rts

* = $e650
.numbers
        !byte OK, SCRATCHED, WRITE_PROTECTED, SYNTAX_ERROR, NO_NAME, FILE_NOT_FOUND, FILE_EXISTS
        !byte ILLEGAL_BLOCK, NO_CHANNEL, DISK_FULL, DOS_VERSION, NOT_READY
.texts  !pet " ok", 0, " files scratched", 0, "write protect on", 0, "syntax error", 0, "syntax error", 0
        !pet " file not found", 0, "file exists", 0, "illegal track or sector", 0, "no channel", 0
        !pet "disk full", 0, "shmupkit dos 1541", 0, "drive not ready", 0, "read error", 0

; A: the error. A buffer that the C64 opened for itself stays open; any other channel is given up.
fail    ldx #0 : stx track : stx sector
fail_at_block
        ldx track : ldy sector : jsr set_status_at
        lda #0 : sta command_length
        ldx channel : bmi +
        lda modes,x : cmp #DIRECT : beq +
        jsr free_channel
+       jmp leave_bus

set_status
        ldx #0 : ldy #0
; A: the error, X: its track, Y: its sector.
set_status_at
        sta scratch
        tya : pha : txa : pha
        ldy #0
        lda scratch : jsr .put_number
        ldx #0 : stx count
--      stx pointer
        ldx count : cpx #.texts - .numbers : beq +
        lda .numbers,x : cmp scratch : beq +
        ldx pointer
-       inx : lda .texts-1,x : bne -
        inc count : bne --
+       ldx pointer
-       lda .texts,x : beq +
        jsr .put
        inx : bne -
+       jsr .put_comma
        pla : jsr .put_number
        pla : jsr .put_number
        lda #13 : sta message-1,y
        sty message_length
        +set_word message_pointer, message
        rts

; Two digits and a comma.
.put_number
        ldx #'0'-1
        sec
-       inx : sbc #10 : bcs -
        pha : txa : jsr .put
        pla : adc #'0'+10 : jsr .put
.put_comma
        lda #','
.put    sta message,y
        iny
        rts
