; What the loaders use of the C64, beyond the engine's hardware.asm.

!source "hardware.asm"

SCREEN = $0400
RAM_IO_AND_ROMS = $37
NORMAL_SCREEN = $1b                     ; for VIC_CONTROL_Y

SECOND = $ff93
TKSA = $ff96
ACPTR = $ffa5
CIOUT = $ffa8
UNTLK = $ffab
UNLSN = $ffae
LISTEN = $ffb1
TALK = $ffb4
SETLFS = $ffba
SETNAM = $ffbd
CHROUT = $ffd2
LOAD = $ffd5

RETURN = 13
CLEAR_SCREEN = 147

; Prints up to a 0.
!macro print .text {
        ldx #0
-       lda .text,x
        beq +
        jsr CHROUT
        inx
        bne -
+
}
