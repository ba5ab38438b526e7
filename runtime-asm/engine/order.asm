; The live objects in order of Y: a doubly linked ring through SENTINEL, whose Y is 0. Few objects pass
; each other in a tick, so last tick's order is mended, never rebuilt.

; X = slot. Links it in where its Y belongs. Keeps X.
link_by_y:
        ldy #SENTINEL
-       lda below,y
        tay
        cpy #SENTINEL
        beq +
        lda obj_y,y
        cmp obj_y,x
        bcc -
+       lda above,y
        tay
; X = slot. Links it in after slot Y. Keeps X.
link_below:
        tya
        sta above,x
        lda below,y
        sta below,x
        txa
        sta below,y
        ldy below,x
        sta above,y
        rts

; X = slot. Frees it. Keeps X.
remove_object:
        lda #0
        sta obj_y,x
        lda below,x
        ldy above,x
        sta below,y
        tya
        ldy below,x
        sta above,y
        rts

; Walks down the ring, with X and Y taking turns to lead.
sort_objects:
        ldy below + SENTINEL
        cpy #SENTINEL
        beq @done
@lead_x:
        ldx below,y
        lda obj_y,x
        cmp obj_y,y
        bcc @misplaced
        ldy below,x
        lda obj_y,y
        cmp obj_y,x
        bcs @lead_x
        tya
        tax
        ldy above,x
; Slot X belongs somewhere above slot Y, which is before it.
@misplaced:
        cpx #SENTINEL
        beq @done
        sty temp
        lda below,x
        sta below,y
        tay
        lda temp
        sta above,y
        tay
-       lda above,y
        tay
        lda obj_y,x
        cmp obj_y,y
        bcc -
        jsr link_below
        ldy temp
        jmp @lead_x
@done:  rts
