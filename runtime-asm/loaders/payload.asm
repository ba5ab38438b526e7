; Putting the packed game in place as it arrives. settings.asm has its GAME_START, GAME_END,
; GAME_ENTRY and GAME_CHECKSUM.

target = $fb
sums = $fd                              ; the sum of the bytes, and the sum of those sums

!macro begin_payload {
        lda #<GAME_START
        sta target
        lda #>GAME_START
        sta target + 1
        lda #0
        sta sums
        sta sums + 1
}

; A = the next byte. Sets C if it was the last. Keeps X.
!macro store_payload_byte {
        ldy #0
        sta (target),y
        clc
        adc sums
        sta sums
        clc
        adc sums + 1
        sta sums + 1
        inc target
        bne +
        inc target + 1
+       lda target
        cmp #<GAME_END
        lda target + 1
        sbc #>GAME_END
}

; Starts the game, or goes on if it arrived damaged.
!macro start_if_sound {
        lda sums
        cmp #<GAME_CHECKSUM
        bne +
        lda sums + 1
        cmp #>GAME_CHECKSUM
        bne +
        jmp GAME_ENTRY
+
}
