; The disk controller: carries out the jobs in the queue, on every timer interrupt.

HEADER_BYTES = 8                ; of GCR, enough to hold all but the padding
HEADER_TRIES = 90

!macro next_byte { bvc * : clv }

!zone
* = $f24b
; A: a track. Gives its number of sectors in A and its density in X.
sectors_on
        ldx #4
-       dex
        cmp .zone_ends,x : bcc +
        cpx #0 : bne -
+       lda sector_counts,x
        rts
.zone_ends
        !byte 36, 31, 25, 18
* = $fed1
sector_counts
        !byte 17, 18, 19, 21

* = $f2b0
controller
        tsx : stx saved_stack
        bit mechanism+TIMER
        lda #READ_MODE : sta mechanism+PERIPHERAL
        bne .scan
* = $f2be
.scan   ldy #5
-       lda jobs,y : bmi +
        dey : bpl -
        jmp count_down_motor
+       sty job
        and #$f0 : sta job_code
        tya : asl : adc #job_blocks : sta job_block
        tya : adc #FIRST_PAGE : sta buffer+1
        lda #0 : sta buffer : sta job_block+1
        lda job_code : cmp #JUMP : beq .run_buffer
        jsr start_motor
        lda job_code : cmp #BUMP : bne +
        jsr .bump
        jmp job_done
+       jsr .move_head
        lda job_code : cmp #EXECUTE : bne +
.run_buffer
        jmp (buffer)

+       jsr .confirm_track
        lda job_code : cmp #SEEK : bne +
        +copy_word disk_id, header
        jmp job_done
+       lda header : eor disk_id : bne +
        lda header+1 : eor disk_id+1 : beq ++
+       lda #WRONG_ID
        jmp end_job
++      lda job_code : cmp #WRITE : bne +
        jsr .write_sector
+       jmp read_sector

* = $f418
job_done
        lda #DONE
        jmp end_job

; Reading back also restores the buffer after a write, which turns it into GCR.
* = $f4d1
read_sector
        jsr find_data
        +entry $f4d4
-       +next_byte
        lda head : sta (buffer),y
        iny : bne -
        ldy #<gcr_overflow
-       +next_byte
        lda head : sta $0100,y
        iny : bne -
        +entry $f4ed
        jsr decode_block
        lda #NO_DATA
        ldx data_mark_read : cpx data_mark : bne +
        jsr sum_buffer : tax
        lda #BAD_DATA
        cpx data_sum : bne +
        lda #DONE
+       jmp end_job

* = $f50a
find_data
        jsr find_header
        jmp await_sync
; Returns just after the job's header has passed, or ends the job.
find_header
        ldy #0 : lda (job_block),y : sta header_track
        iny : lda (job_block),y : sta header_sector
        +copy_word header, disk_id
        jmp .sum_header
* = $f527
.sum_header
        lda header_track : eor header_sector : eor header : eor header+1 : sta header_sum
        jsr encode_header
        ldx #HEADER_TRIES
--      dex : beq +
        jsr await_sync
-       +next_byte
        lda head : cmp gcr_header,y : bne --
        iny : cpy #HEADER_BYTES : bne -
        rts
+       lda #NO_HEADER
        jmp end_job

; Returns in a sync mark with Y zero, or ends the job. Keeps X.
* = $f556
await_sync
        jsr .await_sync : bcc +
        lda #NO_SYNC
        jmp end_job
+       rts
; C: there was none in 20 ms.
.await_sync
        lda #$d0 : sta serial+TIMER+1
        sec
-       bit serial+TIMER+1 : bpl +
        bit mechanism : bmi -
        lda head
        clc
+       clv
        ldy #0
        rts

; A: the result.
* = $f969
end_job ldy job : sta jobs,y
        ldx saved_stack : txs
        jmp .scan

* = $f97e
start_motor
        lda #$20 : sta motor_state
        lda #$ff : sta motor_timer
        lda mechanism : ora #MOTOR : sta mechanism
        rts
        +entry $f98f
        lda #$ff : sta motor_timer
        rts

* = $f99c
count_down_motor
        lda motor_state : beq +
        dec motor_timer : bne +
        lda #0 : sta motor_state
        lda mechanism : and #!(MOTOR | LED) : sta mechanism
+       rts

* = $fe00
read_mode
        lda #0 : sta mechanism+DIRECTION_A
        lda #READ_MODE : sta mechanism+PERIPHERAL
        rts

* = $fb00
; X: 1 for inwards, -1 for outwards.
.half_step
        txa : clc : adc mechanism
        eor mechanism : and #STEPPER : eor mechanism : sta mechanism
        ldy #0
-       dey : bne -
        rts

; Track 1 is where the head stops with the stepper in its first phase.
.bump   lda #88 : sta steps
        ldx #-1
-       jsr .half_step
        dec steps : bpl -
        lda mechanism : and #STEPPER : bne -
        lda #1 : sta head_track
        rts

.move_head
        lda head_track : bne +
        jsr .bump
+       ldy #0 : lda (job_block),y
        jsr sectors_on : sta sectors
        txa : asl : asl : asl : asl : asl
        eor mechanism : and #DENSITY : eor mechanism : sta mechanism
-       ldy #0 : lda (job_block),y : beq ++
        ldx #1
        cmp head_track : beq ++ : bcs +
        ldx #-1
+       txa : clc : adc head_track : sta head_track
        jsr .half_step
        jsr .half_step
        jmp -
++      rts

; Reads any header. If a loader has left the head elsewhere, finds track 1 and tries once more.
.confirm_track
        jsr .try_track : beq +
        jsr .bump
        jsr .move_head
        jsr .try_track : beq +
        jmp end_job
+       rts

; Z: a sound header of the job's track has been read. Otherwise A is the error.
.try_track
        lda #HEADER_TRIES : sta tries
--      jsr .await_sync
        lda #NO_SYNC
        bcs ++
-       +next_byte
        lda head : sta gcr_header,y
        iny : cpy #HEADER_BYTES : bne -
        jsr decode_header
        lda data_mark_read : cmp header_mark : bne +
        lda header_sum : eor header : eor header+1 : eor header_sector : eor header_track : bne +
        ldy #0 : lda (job_block),y : cmp header_track : beq ++
        lda #NO_HEADER
        rts
+       dec tries : bne --
        lda #NO_HEADER
++      rts

.write_sector
        lda mechanism : and #WRITABLE : bne +
        lda #PROTECTED
        jmp end_job
        ; A missing header must show before the buffer has been turned into GCR.
+       jsr find_header
        jsr sum_buffer : sta data_sum
        jsr encode_block
        jsr find_header
        ldx #10
-       +next_byte
        dex : bne -
        lda #$ff : sta mechanism+DIRECTION_A : sta head
        lda #WRITE_MODE : sta mechanism+PERIPHERAL
        ldx #5
-       +next_byte
        dex : bne -
        ldy #<gcr_overflow+1
-       lda $0100,y : +next_byte : sta head
        iny : bne -
-       lda (buffer),y : +next_byte : sta head
        iny : bne -
        +next_byte
        jmp read_mode
