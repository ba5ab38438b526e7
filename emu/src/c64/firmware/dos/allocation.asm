; The BAM: for each track a count of free blocks and a bit for each.

BAM_NAME = $90
BAM_ID = $a2
FILE_INTERLEAVE = 10

!zone
* = $ee40
; Unless it has changes that an open file has yet to save.
load_bam
        lda bam_changed : bne +
        jsr mount
        lda #READ : ldx #BAM_BUFFER : jmp run_job
+       rts

save_bam
        lda #0 : sta bam_changed : sta sector
        lda #DIRECTORY_TRACK : sta track
        lda #WRITE : ldx #BAM_BUFFER : jmp run_job

; Gives the block's bit in A, the offset of its byte in Y and that of its track's count in X. C: no such block.
.locate ldy track : dey : cpy #LAST_TRACK : bcs +
        lda track : jsr sectors_on
        clc : sbc sector : bcc ++
        lda sector : and #7 : tax
        lda .bits,x : pha
        lda track : asl : asl : tax : sta scratch
        lda sector : lsr : lsr : lsr : sec : adc scratch : tay
        pla
        clc
+       rts
++      sec
        rts
.bits   !byte 1, 2, 4, 8, 16, 32, 64, 128

; C: the block at `track` and `sector` was not in use.
free_block
        jsr .locate : bcs .refuse
        pha : and bam,y : cmp #1 : pla : bcs .refuse
        inc bam,x
        bcc .flip

; C: it was not free.
take_block
        jsr .locate : bcs .refuse
        and bam,y : beq .refuse
        dec bam,x
.flip   eor bam,y : sta bam,y
        lda #1 : sta bam_changed
        clc
        rts
.refuse sec
        rts

; Takes the first free block of `track` from A sectors after `sector`. C: the track is full.
allocate_on_track
        clc : adc sector : sta sector
        lda track : jsr sectors_on : sta count : sta pointer
--      lda sector
-       sta sector
        sec : sbc pointer : bcs -
        jsr take_block : bcc +
        inc sector
        dec count : bne --
+       rts

; Takes a block for a file, as near the directory as there is one, and gives it in `track` and `sector`.
allocate_block
        lda #DIRECTORY_TRACK-1 : sta track
-       lda track : asl : asl : tax
        lda bam,x : beq +
        lda #FILE_INTERLEAVE : jsr allocate_on_track : bcs +
        rts
+       lda track : cmp #DIRECTORY_TRACK : bcs ++
        dec track : bne -
        lda #DIRECTORY_TRACK : sta track
++      inc track
        lda track : cmp #LAST_TRACK+1 : bcc -
        lda #0 : sta bam_changed
        +fail DISK_FULL

; Gives the number of free blocks in `pointer`.
count_free_blocks
        lda #0 : sta pointer : sta pointer+1
        ldx #LAST_TRACK * 4
-       cpx #DIRECTORY_TRACK * 4 : beq +
        lda bam,x : clc : adc pointer : sta pointer : bcc +
        inc pointer+1
+       dex : dex : dex : dex : bne -
        rts

; Frees everything but the BAM and the first block of the directory.
clear_bam
        ldx #BAM_NAME-1
        lda #0
-       sta bam,x
        dex : bne -
        lda #LAST_TRACK : sta track
--      lda #0 : sta sector
-       jsr free_block
        inc sector : bcc -
        dec track : bne --
        lda #DIRECTORY_TRACK : sta track : sta bam
        lda #'A' : sta bam+2
        lda #0 : sta sector : jsr take_block
        lda #1 : sta sector : sta bam+1
        jmp take_block
