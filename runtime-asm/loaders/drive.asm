; The 1541's half of the disk loader. It finds the game in the directory, so the files may be copied
; to any disk, and has the DOS read each block, which leaves the DOS in working order.
;
; It sends GAME_BLOCKS whole blocks, come what may; the C64's checksum tells if they were right.
; CLOCK is pulled until a block is ready. For each byte the C64 lets go of DATA, and four pairs of
; bits follow on CLOCK and DATA, 14 cycles apart. That leaves room for the 7 cycles of the waiting
; loop and for the PAL and NTSC clocks. ATN is not used, so other drives on the bus take no notice.

DRIVE_CODE = $0500
!pseudopc DRIVE_CODE {
!zone {
.job = $00
.job_track = $06
.job_sector = $07
.buffer = $0300
.READ = $80
.JOB_DONE = 1
.TRIES = 4
.LAST_TRACK = 35

.bus = $1800
.DATA_IN = $01
.PULL_CLOCK = $08
.mechanism = $1c00
.LED = $08

.DIRECTORY_TRACK = 18
.DIRECTORY_BLOCKS = 18
.ENTRY_SIZE = 32
.ENTRY_KIND = 2
.ENTRY_START = 3
.ENTRY_NAME = 5
.NAME_LENGTH = 16

        lda #.PULL_CLOCK
        sta .bus
        lda #.DIRECTORY_TRACK
        ldx #1
.search_block:
        jsr .read
        bcs .give_up
        lda #0
.search_entry:
        sta .entry
        tax
        lda .buffer + .ENTRY_KIND,x
        beq +                           ; scratched
        ldy #0
-       lda .buffer + .ENTRY_NAME,x
        cmp .name,y
        bne +
        inx
        iny
        cpy #.NAME_LENGTH
        bne -
        beq .found                      ; always
.entry = * + 1
+       lda #0
        clc
        adc #.ENTRY_SIZE
        bcc .search_entry
        lda .buffer
        ldx .buffer + 1
        dec .directory_left
        bne .search_block

.give_up:
        jsr .send
        bne .give_up
        beq .finish                     ; always

.found: ldy .entry
        lda .buffer + .ENTRY_START,y
        ldx .buffer + .ENTRY_START + 1,y
-       jsr .read
        bcs .give_up
        jsr .send
        beq .finish
        lda .buffer
        ldx .buffer + 1
        jmp -

.finish:
        sty .bus
        lda .mechanism
        and #$ff - .LED
        sta .mechanism
        cli
        rts

; A = track, X = sector. Sets C if the block cannot be read.
.read:  sta .job_track
        stx .job_sector
        tax
        dex
        cpx #.LAST_TRACK
        bcs +
        sei
        lda .mechanism
        ora #.LED
        sta .mechanism
        cli
        ldy #.TRIES
--      lda #.READ
        sta .job
-       lda .job
        bmi -
        cmp #.JOB_DONE + 1
        bcc +
        dey
        bne --
+       rts

; Sends the buffer. Sets Z after the last block. Clears Y, and leaves interrupts off.
.send:  sei
        ldy #0
        sty .bus
-       lda .buffer,y
        and #$0f
        tax
        lda #.DATA_IN
--      bit .bus                        ; cycle 0
        bne --
        stx .bus                        ; 6: bits 3 and 1
        txa
        asl
        and #$0f
        ldx .buffer,y
        sta .bus                        ; 20: bits 2 and 0
        txa
        lsr
        lsr
        lsr
        lsr
        sta .bus                        ; 34: bits 7 and 5
        asl
        and #$0f
        +wait 6
        sta .bus                        ; 48: bits 6 and 4
        lda #0
        +wait 6
        iny
        sta .bus                        ; 62
        bne -                           ; 79 a byte, at least
        lda #.PULL_CLOCK
        sta .bus
        dec .blocks_left
        rts

.directory_left:
        !byte .DIRECTORY_BLOCKS
.blocks_left:
        !byte GAME_BLOCKS
.name:  !binary "name.bin"
        !fill .name + .NAME_LENGTH - *, $a0
        !if * > DRIVE_CODE + $ff { !error "The drive's code is too long to upload." }
}
}
