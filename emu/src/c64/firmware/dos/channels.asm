; Channels: the bytes that pass between the bus and the buffers.

!zone
; Reads (or writes) buffer_number at the block in its place in the queue, and gives the result in A.
* = $d586
        lda #READ : bne +
        lda #WRITE
+       ldx buffer_number : sta jobs,x
        +entry $d590
        cli
-       lda jobs,x : bmi -
        clc
        rts

* = $d700
; A: a job for buffer X at `track` and `sector`. Fails with its error. Keeps X.
run_job ldy track : beq .illegal
        pha
        tya : stx scratch : jsr sectors_on
        cmp sector : beq .illegal : bcc .illegal
        pla : ldx scratch
        jsr try_job : bne +
        rts
+       clc : adc #18
        jmp fail_at_block
.illegal
        lda #ILLEGAL_BLOCK
        jmp fail_at_block

; Z: it went well; otherwise A is the result. Keeps X.
try_job php : sei
        sta jobs,x
        txa : pha : asl : tax
        lda track : sta job_blocks,x
        lda sector : sta job_blocks+1,x
        jsr led_on
        jsr controller
        pla : tax
        plp
        lda jobs,x : cmp #DONE
        rts

read_block
        lda #READ : ldx channel : bpl run_job
write_block
        lda #WRITE : ldx channel : bpl run_job

; Makes `track` and `sector` those that the channel's buffer last went with.
recall_block
        lda channel : asl : tay
        lda job_blocks,y : sta track
        lda job_blocks+1,y : sta sector
        rts

; Z: the buffer is the last of its chain. Otherwise `track` and `sector` are its link.
follow_link
        ldy #1 : lda (block),y : tax
        dey : lda (block),y : beq +
        stx sector : sta track
+       rts

free_all_channels
        lda #$ff : sta channel
        ldx #CHANNELS-1
-       sta owners,x
        dex : bpl -
        rts

; A: the owner, or negative for a free one. C: there is none. Otherwise it is selected.
find_channel
        ldx #CHANNELS-1
-       cmp owners,x : beq select_channel
        dex : bpl -
        stx channel
        sec
        rts
select_channel
        stx channel
        txa : clc : adc #FIRST_PAGE : sta block+1
        lda #0 : sta block
        rts

claim_channel
        lda #$ff : jsr find_channel : bcc claim_selected
        +fail NO_CHANNEL
claim_selected
        lda secondary : sta owners,x
        lda #FINISHED : sta modes,x
        rts

free_channel
        ldx channel : bmi +
        lda #$ff : sta owners,x
+       rts

; Gives the next byte for the C64 in A, and sets more_follows. C: there is none.
offer_byte
        lda secondary : cmp #COMMAND_CHANNEL : bne +
        ldx message_length : dex : stx more_follows
        ldy #0 : lda (message_pointer),y
        clc
        rts
+       jsr find_channel : bcs .none
        lda modes,x
        cmp #LISTING : beq .offer_line
        cmp #DIRECT : beq .offer_direct
        cmp #READING : bne .none
        ldy #0 : lda (block),y : bne +
        iny : lda positions,x : cmp (block),y
        lda #0 : rol : eor #1
        bpl +
.offer_direct
        lda positions,x : eor #$ff
+       sta more_follows
        ldy positions,x : lda (block),y
        clc
        rts
.offer_line
        lda line_position : eor #LINE_LENGTH-1 : sta more_follows
        lda line_is_last : bne +
        inc more_follows
+       ldy line_position : lda line,y
        clc
        rts
.none   sec
        rts

byte_taken
        lda secondary : cmp #COMMAND_CHANNEL : bne ++
        +increment_word message_pointer
        dec message_length : bne .done
        lda #OK : jsr set_status
        jmp leave_bus
++      ldx channel
        lda modes,x : cmp #DIRECT : bne +
        inc positions,x
        rts
+       ldy more_follows : bne +
        lda #FINISHED : sta modes,x
.done   rts
+       cmp #LISTING : bne +
        jmp advance_listing
+       inc positions,x : bne .done
        jsr follow_link
; Reads the block of a file at `track` and `sector`.
read_file_block
        jsr read_block
        lda #2 : sta positions,x
        rts

; A: a byte from the C64.
accept_byte
        sta data
        ldx secondary_byte : cpx #OPEN_CHANNEL : bcs .for_command
        lda secondary : cmp #COMMAND_CHANNEL : beq .for_command
        jsr find_channel : bcs .done
        lda modes,x : cmp #DIRECT : beq +
        cmp #WRITING : bne .done
        lda positions,x : bne +
        jsr .write_full_block
+       ldy positions,x : lda data : sta (block),y
        inc positions,x
        rts
.for_command
        stx waiting
        ldx command_length : cpx #COMMAND_SIZE : bcs +
        lda data : sta command,x
        inc command_length
+       rts

.write_full_block
        jsr recall_block
        jsr allocate_block
        ldy #0 : lda track : sta (block),y
        iny : lda sector : sta (block),y
        jsr recall_block
        jsr write_block
        jsr follow_link
; Makes `track` and `sector` the block that the channel is filling. X is the channel afterwards.
begin_file_block
        lda channel : tax : asl : tay
        lda track : sta job_blocks,y
        lda sector : sta job_blocks+1,y
        lda #2 : sta positions,x
        inc blocks_low,x : bne +
        inc blocks_high,x
+       rts

; A: its owner. A file being written gets its last block and its final directory entry.
close_channel
        jsr find_channel : bcs ++
        lda modes,x : cmp #WRITING : bne +
        ldy #0 : tya : sta (block),y
        iny : lda positions,x : sec : sbc #1 : sta (block),y
        jsr recall_block
        jsr write_block
        lda entry_tracks,x : sta track
        lda entry_sectors,x : sta sector
        jsr read_block
        lda entry_offsets,x : sta block
        ldy #ENTRY_KIND : lda (block),y : ora #CLOSED : sta (block),y
        ldy #ENTRY_BLOCKS : lda blocks_low,x : sta (block),y
        iny : lda blocks_high,x : sta (block),y
        jsr write_block
        jsr save_bam
+       jmp free_channel
++      rts
