; The C64's KERNAL and BASIC launcher, as one program.
;
; Every `* =` is an address that programs call or read, known from published memory maps, or else the
; start of a stretch that they have no reason to enter. What lies between is filled with an opcode that
; halts the CPU, which is how the emulator knows that a program needs Commodore's ROMs.

!cpu 6510
!source "macros.asm"
!source "variables.asm"
!source "kernal/start.asm"
!source "kernal/interrupts.asm"
!source "kernal/screen.asm"
!source "kernal/print.asm"
!source "kernal/keyboard.asm"
!source "kernal/serial.asm"
!source "kernal/channels.asm"
!source "kernal/load.asm"
!source "kernal/tape.asm"
!source "kernal/jump_table.asm"
!source "basic/prompt.asm"
!source "basic/statements.asm"
!source "basic/expressions.asm"
!source "basic/keywords.asm"
