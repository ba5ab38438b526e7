; OPEN and CLOSE, once the C64 has finished speaking.

!zone
* = $da00
carry_out
        ldx waiting
        lda #0 : sta waiting
        lda #$ff : sta channel
        txa : and #15 : sta secondary
        txa : and #$f0 : cmp #CLOSE_CHANNEL : beq .close
        ldx command_length : beq .done
        lda command-1,x : cmp #13 : bne +
        dec command_length
+       lda #OK : jsr set_status
        lda secondary : cmp #COMMAND_CHANNEL : bne .open
        jmp run_command

; Closing the command channel closes them all.
.close  lda secondary : cmp #COMMAND_CHANNEL : beq +
        jmp close_channel
+
-       dec secondary : bmi .done
        lda secondary : jsr close_channel
        jmp -
.done   rts

.open   jsr close_channel
        lda command : cmp #'#' : beq .open_buffer
        jsr claim_channel
        lda command : cmp #'$' : bne .open_file
        lda secondary : bne +
        jmp open_listing
+       jsr mount
        jmp .start_reading

.open_buffer
        lda command_length : cmp #2 : bcs +
        jsr claim_channel
        jmp ++
+       lda command+1 : and #15 : tax
        cpx #CHANNELS : bcs .no_channel
        lda owners,x : bpl .no_channel
        jsr select_channel
        jsr claim_selected
++      lda #DIRECT : sta modes,x
        lda #1 : sta positions,x
        rts
.no_channel
        +fail NO_CHANNEL

.open_file
        ldx #0 : jsr parse_name
        jsr .parse_options : beq .create
        lda bam_changed : bne +
        jsr mount
+       jsr find_file
-       bcs .not_found
        ldy #ENTRY_KIND : lda (block),y : and #7 : bne +
        jsr find_next_file
        jmp -
+       iny : lda (block),y : sta track
        iny : lda (block),y : sta sector
.start_reading
        jsr read_file_block
        lda #READING : sta modes,x
        rts
.not_found
        +fail FILE_NOT_FOUND

.create lda file_kind : bne +
        lda #SEQ
+       pha
        lda #0 : sta file_kind
        jsr load_bam
        jsr find_file : bcs ++
        lda command : cmp #'@' : beq +
        +fail FILE_EXISTS
+       jsr delete_file
++      jsr find_free_entry
        ldy #ENTRY_SIZE-1 : lda #0
-       sta (block),y
        dey : cpy #ENTRY_KIND : bne -
        pla : sta (block),y
        ldy #ENTRY_NAME : jsr put_name
        jsr allocate_block
        ldy #ENTRY_START : lda track : sta (block),y : pha
        iny : lda sector : sta (block),y : pha
        jsr save_entry
        lda track : sta entry_tracks,x
        lda sector : sta entry_sectors,x
        lda block : sta entry_offsets,x
        lda #0 : sta blocks_low,x : sta blocks_high,x
        lda #WRITING : sta modes,x
        pla : sta sector : pla : sta track
        jmp begin_file_block

; The letters after commas give the kind and the direction; LOAD and SAVE imply theirs. Z: it is for writing.
.parse_options
        ldy secondary : cpy #2 : bcs +
        lda #PRG : sta file_kind
+       ldx name_end
-       inx : cpx command_length : bcs ++
        lda command-1,x : cmp #',' : bne -
        lda command,x
        cmp #'A' : beq .unsupported     ; appending
        cmp #'L' : beq .unsupported     ; relative files
        cmp #'W' : bne +
        ldy #1
+       cmp #'S' : bne +
        lda #SEQ : sta file_kind
+       cmp #'P' : bne +
        lda #PRG : sta file_kind
+       cmp #'U' : bne -
        lda #USR : sta file_kind
        bne -
++      cpy #1
        rts
.unsupported
        +needs_roms
