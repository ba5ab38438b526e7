; Setting up the machine, a new game, and a game taken over from another program.

; The program's entry. Assumes nothing of the machine's state.
start:
        sei
        cld
        lda #$2f
        sta CPU_PORT - 1
        lda #RAM_AND_IO
        sta CPU_PORT
        ldx #$ff
        txs
        stx CIA1_DIRECTION_A
        lda #$7f
        sta CIA1_PORT_A                 ; selects the keyboard row of RUN/STOP and Q
        sta CIA1_INTERRUPTS
        sta CIA2_INTERRUPTS
        bit CIA1_INTERRUPTS
        bit CIA2_INTERRUPTS
        inx
        stx CIA1_DIRECTION_B
        lda #$3f
        sta CIA2_DIRECTION_A
        lda #3 - (SCREEN_A >> 14)
        sta CIA2_PORT_A
        lda #<start
        sta NMI_VECTOR                  ; RESTORE
        lda #>start
        sta NMI_VECTOR + 1
        !if SAVES_HI_SCORES { jsr load_hi_scores } else { jsr blank_screen }

        ldx #0
        lda #<blocks
        ldy #>blocks
-       sta block_low,x
        pha
        tya
        sta block_high,x
        pla
        clc
        adc #BLOCK_SIDE * BLOCK_SIDE
        bcc +
        iny
+       inx
        cpx #<BLOCKS
        bne -

        jsr fit_to_machine
        jmp title

; Stops the interrupts and the sound, and leaves the screen black.
blank_screen:
        sei
        lda #0
        sta in_play
        !if SHARED_VOICE { sta effect_frames }
        ldx #VIC_REGISTERS - 1
-       sta VIC_SPRITE_X,x
        dex
        bpl -
        ldx #SID_VOLUME - SID - 1
-       sta SID,x
        dex
        bpl -
        lda #15
        sta SID_VOLUME
        !if MUSIC {
        lda #NO_SONG
        sta song
        }
        !if SCREENS {
        lda #3 - (SCREEN_A >> 14)
        sta CIA2_PORT_A
        }
        rts

; X = the player who pressed fire.
new_game:
        txa
        pha
        jsr blank_screen
        lda #0
        ldx #cleared_zero_page_end - state_zero_page
-       sta state_zero_page - 1,x
        dex
        bne -
        ldx #>state_variables
        stx pointer + 1
        tay
-       cpy #<cleared_variables_end
        bne +
        cpx #>cleared_variables_end
        beq @cleared
+       sta (pointer),y
        iny
        bne -
        inx
        stx pointer + 1
        bne -
@cleared:
        !if <state_variables { !error "The variables must start a page." }

        lda #SENTINEL
        sta below + SENTINEL
        sta above + SENTINEL
        lda #>SCREEN_A
        sta front_screen
        lda #BLACK_MODE
        sta scenery_mode
        jsr clear_panel
        pla
        jsr set_up_players
        ldx #LEVELS
        jsr load_level
        !if HOOK_START { jsr hook_start }
        jsr draw_whole_panel
        jsr start_raster
        inc in_play
        jmp tick_start

; Enter from the first tick_start of a new game, once the host has put in the state that it took at
; the start of an odd tick. Shows that moment, then goes on from tick_start.
resume:
        ldx level
        jsr read_level_type
        !if WEAPONS or SPEED_STEPS { jsr equip_both }
        jsr redraw_screen
        lda line_in_strip
        asl
        asl
        asl
        asl
        ora phase
        sta owner
        lda #0
        sta phase
        sta line_in_strip
; The part of a strip that was scrolled in is scrolled in again.
-       lda colours_next
        jsr paint_colours
        lda #0
        sta colours_next
        dec owner
        bmi +
        jsr scroll_scenery
        jmp -
+       jsr draw_whole_panel
        dec tick
        jsr show_picture
        inc tick
        jsr wait_for_picture
        !for .frame, 1, 2 {             ; so that all of it has been seen, panel included
        inc picture_ready
        jsr wait_for_picture
        }
        jmp tick_start
