; Reset, and the routines that set up chips, memory and vectors.

* = $fce2
reset   sei : cld
        ldx #$ff : txs
        jsr find_cartridge : bne +
        jmp (cartridge)
+       +entry $fcef
        stx vic_control_2
        jsr init_chips
        jsr init_memory
        jsr restore_vectors
        jsr init_video
        cli
        jmp (basic_cold_vector)

; Z: a cartridge wants to start. Changes A, X.
* = $fd02
find_cartridge
        jmp compare_mark
* = $fd10
cartridge_mark
        !pet "CBM80"

* = $fd15
restore_vectors
        ldy #>default_vectors : ldx #<default_vectors
        clc
        +entry $fd1a
; Copies the RAM vectors to (C set) or from the table at X/Y.
move_vectors
        stx load_address : sty load_address+1
        ldy #31
        jmp copy_vectors

* = $fd30
default_vectors
        !word default_irq, warm_start, default_nmi, open, close, select_input, select_output, clear_channels
        !word read_char, write_char, test_stop, get_char, close_all, warm_start, default_load, default_save

* = $fd50
init_memory
        ldx #0 : txa
-       sta+2 $02,x : sta $0200,x : sta $0300,x
        inx : bne -
        +set_word tape_buffer, $033c
        lda #$08 : sta memory_bottom+1
        lda #$04 : sta screen_page
        ; RAM ends early if a cartridge answers in its place.
        ldy #>cartridge
        lda cartridge : eor #$ff : sta cartridge
        cmp cartridge : bne +
        ldy #$a0
+       eor #$ff : sta cartridge
        sty memory_top+1
        rts

* = $fda3
init_chips
        ldx #init_values - init_registers - 1
-       ldy init_registers,x : lda init_values,x
        sta cia1,y
        lda init_values_2,x : sta cia2,y
        dex : bpl -
        lda #0 : sta sid_volume
        lda #$e7 : sta port
        lda #$2f : sta port_direction
        jmp start_jiffy_timer

; Sixty interrupts a second on either video standard.
* = $fddd
start_jiffy_timer
        ldx is_pal : beq +
        ldx #1
+       lda jiffy_low,x : sta cia1+TIMER_A
        lda jiffy_high,x : sta cia1+TIMER_A+1
        jmp enable_jiffy_timer

* = $ff5b
init_video
        jsr init_screen
        jsr detect_standard
        jmp start_jiffy_timer

* = $ff6e
enable_jiffy_timer
        lda #$81 : sta cia1+INTERRUPTS
        lda #$11 : sta cia1+CONTROL_A
        jmp pull_clock

* = $e1e0
; Written from the last to the first.
init_registers  !byte DIRECTION_A, PORT_A, DIRECTION_B, CONTROL_B, CONTROL_A, INTERRUPTS
init_values     !byte $ff, $7f, $00, $08, $08, $7f
init_values_2   !byte $3f, $07, $00, $08, $08, $7f
jiffy_low       !byte <17045, <16421
jiffy_high      !byte >17045, >16421

compare_mark
        ldx #5
-       lda cartridge+3,x : eor cartridge_mark-1,x : bne +
        dex : bne -
+       rts

copy_vectors
        bcs +
-       lda (load_address),y : sta irq_vector,y
        dey : bpl -
        rts
+
-       lda irq_vector,y : sta (load_address),y
        dey : bpl -
        rts

; Only PAL has lines from 288 up.
detect_standard
        ldx #0
-       bit vic_control : bpl -
-       lda vic_raster
        bit vic_control : bpl +
        cmp #<288 : bcc -
        ldx #1 : bne -
+       stx is_pal
        rts
