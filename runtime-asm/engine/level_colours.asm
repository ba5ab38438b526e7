; Shared colours that change with the level. level_palette holds offsets in shared_colours.

!if LEVEL_COLOURS {
; Call it as a picture is taken.
show_level_colours:
        ldy palette_due
        cpy palette_shown
        beq @done
        sty palette_shown
        ldx #0
-       lda shared_colours,y
        sta VIC_BACKGROUND,x
        iny
        inx
        cpx #SHARED_COLOURS
        bne -
@done:  rts
}
