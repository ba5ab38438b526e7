; Shows the sixteen colours side by side in the top left corner, to learn what another emulator makes of them.

        org $4000
        db "AB"
        dw start,0,0,0,0,0,0

start:  call $6f                ; INIT32
        ld c,0
swatch: ld a,c
        add a,a
        add a,a
        add a,a
        ld h,$18
        ld l,c
        call $4d                ; WRTVRM: a name from each group of eight
        ld a,c
        add a,a
        add a,a
        add a,a
        add a,a
        or c
        ld h,$20
        call $4d                ; and that group's two colours
        inc c
        bit 4,c
        jr z,swatch
idle:   jr idle

        org $8000
