; The author's own code. The generator writes hook_names.asm and a file for each hook in use.

hooks:
!source "hook_names.asm"

!if HOOK_START {
hook_start:
        !zone { !source "hook_start.asm" }
        rts
}

!if HOOK_TICK {
hook_tick:
        !zone { !source "hook_tick.asm" }
        rts
}

!if HOOK_KILL {
; X = slot of the enemy, Y = the player who scores. Keeps X, Y.
call_hook_kill:
        txa
        pha
        tya
        pha
        sty temp
        ldy obj_type,x
        lda hook_enemy_numbers,y
        ldy temp
        jsr hook_kill
hook_kill_returned:
        pla
        tay
        pla
        tax
        rts

hook_kill:
        !zone { !source "hook_kill.asm" }
        rts
}
hooks_end:
