; Fills VRAM with noise, then shows a new scene every 16 frames: each mode and mixture of modes in turn, with random
; tables, masks, sprite sizes and colours. The status that each scene leaves goes to `results`.

SCENES equ 64
results equ $e000
results_end equ results+SCENES

        org $4000
        db "AB"
        dw start,0,0,0,0,0,0

start:  di
        ld hl,1
        in a,($99)
        xor a
        out ($99),a
        ld a,$40
        out ($99),a
        ld de,$4000
fill:   call random
        out ($98),a
        dec de
        ld a,d
        or e
        jr nz,fill
        ld de,results

scene:  ld c,$80
        ld a,e
        and $02                 ; M3
        call set_register
        ld a,e
        and $0c
        add a,a                 ; M1 and M2
        cp $18
        jr nz,mode_chosen
        xor a                   ; both at once show only bars
mode_chosen:
        ld b,a
        call random
        and $03
        or b
        or $c0
        call set_register
set_table:
        call random
        call set_register
        bit 3,c
        jr z,set_table
        ld b,8
show:   in a,($99)
await_frame:
        in a,($99)
        rlca
        jr nc,await_frame
        call wait_a_frame
        djnz show
        in a,($99)
        ld (de),a
        inc de
        ld a,e
        cp SCENES
        jr nz,scene
idle:   jr idle

set_register:
        out ($99),a
        ld a,c
        out ($99),a
        inc c
        ret

; Polling would clear the sprites' flags, so this counts out a little more than a frame.
wait_a_frame:
        push bc
        ld bc,2000
count:  dec bc
        ld a,b
        or c
        jr nz,count
        pop bc
        ret

; A xorshift generator in HL, which gives its high byte in A.
random: ld a,h
        rra
        ld a,l
        rra
        xor h
        ld h,a
        ld a,l
        rra
        ld a,h
        rra
        xor l
        ld l,a
        xor h
        ld h,a
        ret

        org $8000
