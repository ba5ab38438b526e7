; Walking the directory in the channel's buffer, with `block` pointing at one entry after another.

ENTRY_KIND = 2
ENTRY_START = 3
ENTRY_NAME = 5
ENTRY_BLOCKS = 30
ENTRY_SIZE = 32
NAME_LENGTH = 16
CLOSED = $80
LOCKED = $40
SEQ = 1
PRG = 2
USR = 3
LONGEST_DIRECTORY = 100

!zone
* = $d005
        jmp initialise
* = $d042
initialise
        lda #0 : sta bam_changed
        jmp load_bam

* = $cb00
; Learns the ID of whatever disk is in the drive.
mount   lda #DIRECTORY_TRACK : sta track
        lda #0 : sta sector
        lda #SEEK : ldx #BAM_BUFFER : jsr try_job : beq +
        +fail NOT_READY
+       rts

first_entry
        ldx channel : lda #0 : sta sectors_read,x
        lda #DIRECTORY_TRACK : sta track
        lda #1 : sta sector
        bne .read

; C: there are no more.
next_entry
        ldx channel
        lda positions,x : clc : adc #ENTRY_SIZE : bcc .point
        lda #0 : sta block
        jsr follow_link : beq .end
.read   ldx channel
        inc sectors_read,x
        lda sectors_read,x : cmp #LONGEST_DIRECTORY : bcs .end
        jsr read_block
        lda #0
.point  sta positions,x : sta block
        clc
        rts
.end    sec
        rts

; Finds the first or the next file that matches the name, and file_kind unless that is 0. C: there is none.
find_file
        jsr first_entry
        bcc +
find_next_file
        jsr next_entry : bcs .end
+       ldy #ENTRY_KIND : lda (block),y : beq find_next_file
        ldx file_kind : beq +
        and #7 : cmp file_kind : bne find_next_file
+       ldx name_start
        ldy #ENTRY_NAME
-       cpx name_end : bcs +
        lda command,x : cmp #'*' : beq .found
        cmp (block),y : beq ++
        cmp #'?' : bne find_next_file
        lda (block),y : cmp #PADDING : beq find_next_file
++      inx : iny : cpy #ENTRY_NAME + NAME_LENGTH : bne -
        beq .found
+       lda (block),y : cmp #PADDING : bne find_next_file
.found  clc
        rts

; Makes the directory longer if it has to.
find_free_entry
        jsr first_entry
-       ldy #ENTRY_KIND : lda (block),y : beq .found
        jsr next_entry : bcc -
        jsr recall_block
        lda #DIRECTORY_TRACK : sta track
        lda #3 : jsr allocate_on_track : bcc +
        +fail DISK_FULL
+       ldy #0 : lda track : sta (block),y
        iny : lda sector : sta (block),y
        jsr save_entry
        jsr follow_link
; Writes a directory block with no entries at `track` and `sector`.
write_empty_directory
        ldy #0 : sty block : tya
-       sta (block),y
        iny : bne -
        iny : lda #$ff : sta (block),y
        jmp write_block

save_entry
        jsr recall_block
        jmp write_block

; Copies the name, padded, to offset Y of `block`.
put_name
        ldx name_start
        lda #NAME_LENGTH : sta count
-       lda #PADDING
        cpx name_end : bcs +
        lda command,x
+       sta (block),y
        inx : iny
        dec count : bne -
        rts

; The name starts after the first colon, or else at X.
parse_name
        ldy #0
-       cpy command_length : bcs name_at_x
        iny : lda command-1,y : cmp #':' : bne -
        tya : tax
; It ends at a comma, an equals sign or the end of the command.
name_at_x
        stx name_start
-       cpx command_length : bcs +
        lda command,x : cmp #',' : beq +
        cmp #'=' : beq +
        inx : bne -
+       stx name_end
        lda #0 : sta file_kind
        rts

; Removes the entry at `block`, and frees its file's blocks. The BAM must be loaded.
delete_file
        ldy #ENTRY_KIND : lda #0 : sta (block),y
        jsr save_entry
        lda track : pha : lda sector : pha
        ldy #ENTRY_START : lda (block),y : sta track
        iny : lda (block),y : sta sector
        lda #0 : sta block
        ; A block that is free already ends the chain, so one that loops ends too.
-       jsr free_block : bcs +
        jsr read_block
        jsr follow_link : bne -
+       pla : sta sector : pla : sta track
        jsr read_block
        jmp save_bam
