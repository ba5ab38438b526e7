; Moving objects. The carry going into the scroll axis's sum is the drift, so drifting is free.

TOP_BOUND = 29                          ; wrapping makes these two bounds cover all four sides
RIGHT_BOUND = 346

!if SCROLLS_LEFT {
NO_DRIFT = OPCODE_SEC
} else {
NO_DRIFT = OPCODE_CLC
}
drift_opcodes:
        !byte NO_DRIFT, NO_DRIFT xor OPCODE_CLC xor OPCODE_SEC

!macro add_dy {
        lda obj_y,x
        adc obj_dy,x
        sta obj_y,x
}

; Changes Y, and leaves the low byte in A.
!macro add_dx {
        lda obj_x,x
        adc obj_dx,x
        sta obj_x,x
        bvc .same_half
        jsr cross_256
.same_half:
}

!macro leave_if_right_of_bound .gone {
        ldy obj_colour,x
        bpl .inside
        eor #$80
        cmp #<RIGHT_BOUND
        bcs .gone
.inside:
}

; X = slot; C as an opcode of drift_opcodes leaves it. Branches to .gone if out of bounds.
!macro move .gone {
        !if SIDEWAYS {
        +add_dx
        +leave_if_right_of_bound .gone
        clc
        }
        +add_dy
        cmp #TOP_BOUND
        bcc .gone
        !if SIDEWAYS = 0 {
        +add_dx
        +leave_if_right_of_bound .gone
        }
}

; X = slot. A = its X div 2.
!macro load_half_x {
        lda obj_colour,x
        asl
        lda obj_x,x
        eor #$80
        ror
}

; The same for the slot in Y.
!macro load_other_half_x {
        lda obj_colour,y
        asl
        lda obj_x,y
        eor #$80
        ror
}

; X = slot. Flips bit 8 of its X, and returns the low byte in A. Keeps X, Y.
cross_256:
        lda obj_colour,x
        eor #$80
        sta obj_colour,x
        lda obj_x,x
        rts

; X = slot. Moves it a pixel with the ground. Keeps X.
drift:
        !if SIDEWAYS {
        lda obj_x,x
        clc
        adc #<LINE_STRIDE
        sta obj_x,x
        bvs cross_256
        } else {
        inc obj_y,x
        }
        rts

; X = slot, A = where its speed starts in the velocity tables. Heads for obj_direction. Keeps X.
steer:
        clc
        adc obj_direction,x
        tay
        lda velocity_x,y
        sta obj_dx,x
        lda velocity_y,y
        sta obj_dy,x
        jmp face_direction

; X = new slot, Y = the slot that it starts from. Puts it in the same place. Keeps X.
launch_from:
        lda obj_x,y
        sta obj_x,x
        lda obj_y,y
        sta obj_y,x
        lda obj_colour,x
        asl
        sta temp
        lda obj_colour,y
        asl
        lda temp
        ror
        sta obj_colour,x
        jmp link_below

; Takes the lowest free slot of a pool into X, or branches to .full. Changes Y.
!macro claim_slot .next, .first, .end, .full {
        ldx #.first - 1
.taken: inx
        txa
        cmp .next - 1,x
        beq .taken
        cpx #.end
        bcs .full
        ldy .next - 1,x
        sta .next - 1,x
        tya
        sta .next,x
}

; X = slot, which keeps its own link so that a walk of the pool can go on. Keeps X.
!macro release_slot .next, .first {
        txa
        tay
.search:
        dey
        cpy #.first - 1
        beq .found
        lda obj_y,y
        beq .search
.found: lda .next,x
        sta .next,y
        jsr remove_object
}
