; The keyboard and the joysticks.

MODIFIERS equ NEWKEY+6
CAPS_KEY equ 6*8+3

; Reads row A into A, with 0 for a held key. Changes F and C.
SNSMAT: ld c,a
        di
        call read_row
        ei
        ret

read_row:
        in a,(KEY_ROW)
        and $f0
        or c
        out (KEY_ROW),a
        in a,(KEY_COLUMNS)
        ret

; Sets carry if Control and Stop are held. Changes A.
BREAKX: push bc
        ld c,7
        call read_row
        and $10
        ld b,a
        dec c
        call read_row
        and $02
        or b
        cp 1
        pop bc
        ret

; Gives in A the direction of the cursor keys (A = 0) or of joystick A: 0 for none, then clockwise from 1 for up.
; Changes F, C, E and HL.
GTSTCK: or a
        jr z,cursor_keys
        dec a
        call read_joystick
        ld hl,joystick_directions
        jr look_up_direction
cursor_keys:
        ld a,8
        call SNSMAT
        rrca
        rrca
        rrca
        rrca
        ld hl,key_directions
look_up_direction:
        cpl
        and $0f
        call add_a_to_hl
        ld a,(hl)
        ret

joystick_directions:            ; by up, down, left and right, from bit 0
        db 0,1,5,0,7,8,6,7,3,2,4,3,0,1,5,0
key_directions:                 ; by left, up, down and right
        db 0,7,1,8,5,6,0,7,3,0,2,1,4,5,3,0

; Gives $ff in A if a trigger is held, or else 0. A = 0 is the space bar, 1 and 2 the joysticks' first buttons,
; and 3 and 4 their second. Changes F and BC.
GTTRIG: or a
        jr nz,joystick_button
        ld a,8
        call SNSMAT
        and $01
        jr answer_trigger
joystick_button:
        dec a
        ld b,$10
        bit 1,a
        jr z,read_button
        ld b,$20
read_button:
        call read_joystick
        and b
answer_trigger:
        cp 1
        sbc a,a
        ret

; Reads into A the joystick that bit 0 of A chooses. Changes F and C.
read_joystick:
        rrca
        rrca
        and $40
        ld c,a
        di
        ld a,15
        call RDPSG
        and $bf
        or c
        out (PSG_WRITE),a
        ld a,14
        call RDPSG
        ei
        ret

; Reads the matrix into NEWKEY, and types the keys that have gone down.
scan_keyboard:
        ld hl,NEWKEY
        in a,(KEY_ROW)
        and $f0
        ld c,a
        ld b,KEY_ROWS
scan_row:
        ld a,c
        out (KEY_ROW),a
        in a,(KEY_COLUMNS)
        ld (hl),a
        inc hl
        inc c
        djnz scan_row
        ld hl,OLDKEY
        ld de,NEWKEY
        ld b,KEY_ROWS
compare_row:
        ld a,(de)
        cp (hl)
        call nz,type_row
        inc hl
        inc de
        djnz compare_row
        ret

; With the row's new state in A, its old one at HL, and B counting the rows down. Changes AF and C.
type_row:
        ld c,(hl)
        ld (hl),a
        cpl
        and c
        ld c,a
        ld a,KEY_ROWS
        sub b
        add a,a
        add a,a
        add a,a
type_next_key:
        srl c
        call c,type_key
        ret z
        inc a
        jr type_next_key

; Puts the code of key number A in the buffer, unless that is full.
type_key:
        push hl
        push de
        push bc
        push af
        call key_code
        or a
        jp z,restore_registers
        ld hl,(PUTPNT)
        ld (hl),a
        call next_in_buffer
        ld a,(GETPNT)
        cp l
        jp z,restore_registers
        ld (PUTPNT),hl
        jp restore_registers

; Turns the key number in A into its code, or 0.
key_code:
        cp CAPS_KEY
        jr z,toggle_caps
        ld hl,MODIFIERS
        ld b,(hl)
        ld hl,plain_keys
        cp 6*8
        jr nc,look_up_key
        bit 0,b                 ; Shift
        jr nz,look_up_key
        ld hl,shifted_keys
look_up_key:
        call add_a_to_hl
        ld a,(hl)
        and $df
        sub "A"
        cp 26
        ld a,(hl)
        ret nc
        bit 1,b                 ; Control
        jr z,control_code
        ld a,(CAPST)
        and $20
        cpl
        and (hl)
        ret
control_code:
        and $1f
        ret
toggle_caps:
        ld a,(CAPST)
        cpl
        ld (CAPST),a
        cpl
        call CHGCAP
        xor a
        ret

plain_keys:
        db "0123456789-=",$5c,"[];'`,./",0,"abcdefghijklmnopqrstuvwxyz"
        db 0,0,0,0,0,0,0,0
        db 0,0,ESCAPE,9,0,8,24,13
        db " ",11,18,127,29,30,31,28
        db "*+/0123456789-,."
shifted_keys:
        db ")!@#$%^&*(_+|{}:",$22,"~<>?",0,"ABCDEFGHIJKLMNOPQRSTUVWXYZ"

; Moves HL on round the key buffer. Changes AF.
next_in_buffer:
        inc hl
        ld a,l
        cp KEYBUF+KEYBUF_SIZE-$fc00
        ret nz
        ld hl,KEYBUF
        ret

; Sets Z if no key is waiting. Changes A.
CHSNS:  ei
        push hl
        ld hl,(GETPNT)
        ld a,(PUTPNT)
        sub l
        pop hl
        ret

; Waits for a key, and gives its code in A.
CHGET:  push hl
        push de
        push bc
        call H_CHGE
wait_for_key:
        call CHSNS
        jr z,wait_for_key
        ld hl,(GETPNT)
        ld b,(hl)
        call next_in_buffer
        ld (GETPNT),hl
        ld a,b
        pop bc
        pop de
        pop hl
        ret

; Empties the key buffer. Changes HL.
KILBUF: ld hl,(PUTPNT)
        ld (GETPNT),hl
        ret
