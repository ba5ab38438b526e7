; A cartridge that uses the machine as Konami's early games do: it runs wholly inside the interrupt hook with
; interrupts nesting, mirrors its figures by reading VRAM back, and goes through eleven BIOS calls and the data port.
; It plays for TICKS ticks and then stands still, with all that it saw between `results` and `results_end`.

WRTVDP equ $47
RDVRM equ $4a
WRTVRM equ $4d
SETWRT equ $53
FILVRM equ $56
LDIRVM equ $5c
WRTPSG equ $93
RDPSG equ $96
CHGCAP equ $132
RDVDP equ $13e
SNSMAT equ $141
DATA_PORT equ $06
H_KEYI equ $fd9a

COLOURS equ $0000
SPRITE_PATTERNS equ $1800
PATTERNS equ $2000
NAMES equ $3800
ATTRIBUTES equ $3b00
TICKS equ 96

results equ $e000
ticks equ $e000
nested equ $e001                ; interrupts that came during a tick
busy equ $e002
slots_at_entry equ $e003
joystick equ $e004
keys equ $e005
flags_seen equ $e006
frame_length equ $e007          ; in units of 16 turns of a 37-cycle loop
after_copy equ $e008            ; HL and DE after LDIRVM
kept equ $e010                  ; for each of `contracts`: the bits of F, A, C, B, E, D, L and H that it changed
sprites equ $e080
results_end equ $e100

        org $4000
        db "AB"
        dw start,0,0,0,0,0,0

start:  di
        im 1
        ld a,$c3
        ld (H_KEYI),a
        ld hl,interrupt
        ld (H_KEYI+1),hl
        ld sp,$e400
        ld hl,results
        ld de,results+1
        ld bc,$3ff
        ld (hl),0
        ldir
        in a,($a8)
        ld (slots_at_entry),a
        ld a,1
        ld (busy),a
        call CHGCAP
        call set_up_video
        call try_contracts
        call draw_scenery
        call measure_frame
        xor a
        ld (busy),a
        ld (nested),a
        call RDVDP
        ei
idle:   jr idle

interrupt:
        call RDVDP
        di
        ld b,a
        ld a,(ticks)
        cp TICKS
        ret z
        ld hl,busy
        bit 0,(hl)
        jr nz,nested_interrupt
        inc (hl)
        ei
        call tick
        xor a
        ld (busy),a
        ret

; Spoils both register sets, which the BIOS must bring back for the tick below.
nested_interrupt:
        ld hl,nested
        inc (hl)
        exx
        ld bc,0
        ld ix,0
play_note:
        ld a,(ticks)
        add a,$80
        ld e,a
        xor a
        call WRTPSG
        ld de,$0c
        ld a,8
        call WRTPSG
        ld e,$be
        ld a,7
        jp WRTPSG

tick:   ld hl,flags_seen
        ld a,b
        and $e0
        or (hl)
        ld (hl),a
        call play_note
        call read_controls
        call move_sprites
        ld a,(ticks)
        and 7
        call z,slow_tick
        ld hl,ticks
        inc (hl)
        ret

read_controls:
        ld e,$8f
        ld a,15
        call WRTPSG
        ld a,14
        di
        call RDPSG
        ei
        ld (joystick),a
        ld a,8
        call SNSMAT
        ld (keys),a
        ret

move_sprites:
        ld ix,sprites
        ld b,6
move_sprite:
        ld a,(ix+1)
        add a,b
        ld (ix+1),a
        inc ix
        inc ix
        inc ix
        inc ix
        djnz move_sprite
        ld hl,sprites
        ld de,ATTRIBUTES
        ld bc,$80
        call LDIRVM
        ld (after_copy),hl
        ld (after_copy+2),de
        ret

; Writes the count of ticks in BCD across the top row, through C', so slowly that it takes a frame and a half.
slow_tick:
        ld hl,NAMES
        call SETWRT
        exx
        ld a,(DATA_PORT)
        ld c,a
        exx
        ld a,(ticks)
        ld c,32
write_name:
        add a,1
        daa
        exx
        out (c),a
        exx
        ld b,190
dawdle: djnz dawdle
        dec c
        jr nz,write_name
        ret

set_up_video:
        ld hl,$7e5d             ; past the end, and the fill wraps round again
        ld bc,$4000
        ld a,$01
        call FILVRM
        ld hl,registers
        ld c,0
        ld d,8
set_register:
        ld b,(hl)
        call WRTVDP
        inc hl
        inc c
        dec d
        jr nz,set_register
        ret

draw_scenery:
        ld hl,COLOURS
        ld bc,$3b00
        call SETWRT
        ld a,(DATA_PORT)
        push bc
        ld c,a
        pop de
write_texture:                  ; colours, patterns and names that differ in each third
        ld a,e
        rrca
        rrca
        rrca
        add a,d
        xor e
        out (c),a
        dec de
        ld a,d
        or e
        jr nz,write_texture
        ld hl,figure
        ld de,SPRITE_PATTERNS
        ld bc,32
        call LDIRVM
        ld de,SPRITE_PATTERNS+32+16
        call mirror_column
        ld de,SPRITE_PATTERNS+32
        call mirror_column
        ld hl,first_sprites
        ld de,sprites
        ld bc,first_sprites_end-first_sprites
        ldir
        ret

; Copies 16 bytes from HL to DE in VRAM, each back to front.
mirror_column:
        ld b,16
mirror_byte:
        call RDVRM
        push bc
        ld c,a
        ld b,8
mirror_bit:
        rr c
        rla
        djnz mirror_bit
        pop bc
        ex de,hl
        call WRTVRM
        ex de,hl
        inc hl
        inc de
        djnz mirror_byte
        ret

measure_frame:
        di
        call RDVDP
        call count_to_frame
        call count_to_frame
        add hl,hl
        add hl,hl
        add hl,hl
        add hl,hl
        ld a,h
        ld (frame_length),a
        ret

count_to_frame:
        ld hl,0
count_turn:
        inc hl
        in a,($99)
        rlca
        jr nc,count_turn
        ret

; Makes each call with known registers, and notes which of the bits that it should keep have changed.
try_contracts:
        ld ix,contracts
        ld iy,kept
next_contract:
        ld hl,known
        ld c,(hl)
        inc hl
        ld b,(hl)
        push bc
        pop af
        ld hl,contract_returned
        push hl
        ld l,(ix+0)
        ld h,(ix+1)
        push hl
        ld bc,(known+2)
        ld de,(known+4)
        ld hl,(known+6)
        ret
contract_returned:
        di
        push hl
        push de
        push bc
        push af
        ld hl,known
        ld c,(ix+2)
        ld b,4
compare_pair:
        pop de
        call compare_register
        ld e,d
        call compare_register
        djnz compare_pair
        ld de,3
        add ix,de
        ld a,(ix+0)
        or a
        jr nz,next_contract
        ret

compare_register:
        rrc c
        sbc a,a
        push bc
        ld c,a
        ld a,e
        xor (hl)
        and c
        pop bc
        ld (iy+0),a
        inc iy
        inc hl
        ret

known:  dw $0200,$e007,$3d12,$3c34

contracts:                      ; a call, and the registers that it must keep, from H down to F
        dw WRTVDP
        db %11100100
        dw RDVRM
        db %11111100
        dw WRTVRM
        db %11111110
        dw SETWRT
        db %00110000
        dw FILVRM
        db %11110010
        dw WRTPSG
        db %11001100
        dw SNSMAT
        db %00110000
        db 0

registers:
        db $02,$e2,$0e,$7f,$07,$76,$03,$e0

figure: db $03,$07,$07,$03,$0f,$1f,$37,$27,$07,$07,$0e,$0c,$1c,$18,$18,$38
        db $00,$80,$80,$00,$c0,$fe,$86,$80,$80,$c0,$e0,$70,$30,$30,$30,$3c

first_sprites:                  ; five share some lines, one of them unseen, and two meet
        db 100,10,0,15, 100,200,4,8, 104,60,0,0, 106,90,4,$84, 110,130,0,11, 250,30,4,13, $d0
first_sprites_end:

        org $8000
