; What is sent to the command channel.

numbers = plain                 ; up to four, from a block command

!zone
* = $c300
run_command
        lda command
        ldx #.handlers - .letters - 1
-       cmp .letters,x : beq +
        dex : bpl -
.unknown
        +fail SYNTAX_ERROR
+       txa : asl : tax
        lda .handlers+1,x : pha : lda .handlers,x : pha
        rts
.letters
        !pet "mubisrnvcp&"
.handlers
        !word .memory-1, .user-1, .block-1, initialise-1, .scratch-1, .rename-1, .new-1
        !word .unsupported-1, .unsupported-1, .unsupported-1, .unsupported-1
.unsupported
        +needs_roms

.memory +copy_word pointer, command+3
        lda command+2
        cmp #'W' : beq .memory_write
        cmp #'R' : beq .memory_read
        cmp #'E' : bne .unknown
        jmp (pointer)
.memory_write
        ldy #0
-       lda command+6,y : sta (pointer),y
        iny : cpy command+5 : bcc -
        rts
.memory_read
        +copy_word message_pointer, pointer
        lda #1
        ldx command_length : cpx #6 : bcc +
        lda command+5
+       sta message_length
        rts

; Letters and digits mean the same here.
.user   lda command+1 : and #15 : beq .done
        cmp #2 : bcc .read_whole : beq .write_whole
        cmp #9 : bcs +
        sbc #2 : sta pointer : asl : adc pointer : sta pointer
        lda #5 : sta pointer+1
        jmp (pointer)
+       bne +
        lda command_length : cmp #3 : bcs .done         ; UI+ and UI- only set the bus's pace
+       jmp reset
.read_whole
        jsr .channel_and_block
        jsr read_block
        lda #0 : sta positions,x
.done   rts
.write_whole
        jsr .channel_and_block
        jmp write_block

.block  ldx #0
-       inx : cpx command_length : bcs .unknown_block
        lda command-1,x : cmp #'-' : bne -
        lda command,x
        cmp #'R' : bne +
        jsr .read_whole
        inc positions,x
        rts
+       cmp #'W' : bne +
        jsr .channel_and_block
        ldy #0 : lda positions,x : sec : sbc #1 : sta (block),y
        jmp write_block
+       cmp #'E' : bne +
        jsr .read_whole
        jmp (block)
+       cmp #'P' : bne +
        jsr .channel
        lda numbers+1 : sta positions,x
        rts
+       cmp #'A' : beq .unsupported_block
        cmp #'F' : beq .unsupported_block
.unknown_block
        +fail SYNTAX_ERROR
.unsupported_block
        +needs_roms

.channel_and_block
        lda head_track : bne +
        jsr mount
+       jsr .channel
        lda numbers+2 : sta track
        lda numbers+3 : sta sector
        rts

.channel
        ldx #2 : ldy #0
--      lda #0 : sta numbers,y
-       jsr .digit : bcc +
        inx : cpx command_length : bcc -
        bcs ++
+
-       sta scratch
        lda numbers,y : asl : asl : clc : adc numbers,y : asl : clc : adc scratch : sta numbers,y
        inx : jsr .digit : bcc -
++      iny : cpy #4 : bne --
        lda numbers : jsr find_channel : bcc +
        +fail NO_CHANNEL
+       rts

; C clear: the command has the digit A at X.
.digit  cpx command_length : bcs +
        lda command,x : eor #'0' : cmp #10
+       rts

.begin_with_name
        jsr claim_channel
        ldx command_length : jsr parse_name
        lda name_start : cmp name_end : bcs +
        jmp load_bam
+       +fail NO_NAME

.scratch
        jsr .begin_with_name
        lda #0 : pha
        jsr find_file
-       bcs ++
        ldy #ENTRY_KIND : lda (block),y : and #LOCKED : bne +
        jsr delete_file
        pla : clc : adc #1 : pha
+       jsr find_next_file
        jmp -
++      pla : tax
        lda #SCRATCHED : ldy #0 : jsr set_status_at
        jmp free_channel

.rename jsr .begin_with_name
        jsr find_file : bcs +
        +fail FILE_EXISTS
+       ldx name_end : inx
        lda command+1,x : cmp #':' : bne +
        inx : inx
+       jsr name_at_x
        jsr find_file : bcc +
        +fail FILE_NOT_FOUND
+       jsr parse_name
        ldy #ENTRY_NAME : jsr put_name
        jsr save_entry
        jmp free_channel

; Empties a formatted disk. Its sectors keep their ID, so a new one is not taken.
.new    jsr .begin_with_name
        jsr clear_bam
        jsr write_empty_directory
        +set_word block, bam
        ldy #BAM_NAME : jsr put_name
        jsr save_bam
        jmp free_channel
