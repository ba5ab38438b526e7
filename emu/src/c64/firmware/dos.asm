; Our DOS for the 1541. It keeps the documented job queue, buffers and entry points, so that loaders
; uploaded with M-W find what they expect. As in the KERNAL, what is not provided halts the CPU.

!cpu 6510
!source "macros.asm"
!source "dos/variables.asm"
!source "dos/start.asm"
!source "dos/controller.asm"
!source "dos/gcr.asm"
!source "dos/serial.asm"
!source "dos/channels.asm"
!source "dos/directory.asm"
!source "dos/allocation.asm"
!source "dos/open.asm"
!source "dos/listing.asm"
!source "dos/commands.asm"
!source "dos/status.asm"
