; Animation. The generator lays every animation out as loops of sprite pointers, none across a page.
; A directional one is its first sprite, then a loop of the two banks for each direction.

; What a list holds besides sprite pointers.
BLANK = 0
LOOP = 1
KEEP = 2                                ; leaves the sprite as it is
FIRST_POINTER = 3
DIRECTION_LOOP = 3                      ; bytes for each direction

; Values of animation_kind.
SEQUENCE = 0
DIRECTIONAL = 1
TWO_BANKS = $80                         ; plays once; a second list, for bank 1, follows the first
BANK_LIST = 19

; X = slot, Y = animation. Keeps X.
start_animation:
        tya
        sta obj_animation,x
        lda obj_colour,x
        and #$80
        ora animation_colour,y
        sta obj_colour,x
        lda animation_speed,y
        sta anim_speed,x
        sta anim_wait,x
        lda animation_page,y
        sta anim_page,x
        !if BANKED_EXPLOSIONS {
        lda animation_kind,y
        bpl +
        lda anim_steps,x
        lsr
        lda #BANK_LIST - 1
        bcs ++
+       lda #0
        clc
++      adc animation_start,y
        } else {
        lda animation_start,y
        }
        sta anim_loop,x
        tay
        jmp show_frame

; X = slot, whose anim_wait has run out. Keeps X.
next_frame:
        lda anim_speed,x
        sta anim_wait,x
        !if DIRECTIONAL_OBJECTS { inc anim_steps,x }
        ldy anim_cursor,x
        iny
; X = slot, Y = its new cursor. Keeps X.
show_frame:
        lda anim_page,x
        sta frames + 1
@read:  lda (frames),y
        cmp #FIRST_POINTER
        bcc @special
@show:  sta obj_sprite,x
@keep:  tya
        sta anim_cursor,x
        rts
@special:
        lsr                             ; LOOP sets C; BLANK leaves 0
        bcs +
        beq @show
        bne @keep
+       ldy anim_loop,x
        bcs @read

; X = slot of an explosion or wreck. Sets Z once it has played through. Keeps X.
animate_once:
        dec anim_wait,x
        bne +
        jsr next_frame
        cmp anim_loop,x
+       rts

; X = slot. Turns it to obj_direction, if it is a directional object. Keeps X.
face_direction:
        !if DIRECTIONAL_OBJECTS {
        ldy obj_animation,x
        lda animation_kind,y
        beq @done
        lda obj_direction,x
        cpx #FIRST_BULLET
        bcs +
        cmp #STILL
        beq +
        sta last_direction,x
+       asl
        adc obj_direction,x
        sec
        adc animation_start,y
        sta anim_loop,x
        lda anim_steps,x
        and #1
        adc anim_loop,x
        tay
        bcc show_frame
        }
@done:  rts
