; The keyboard scan and the buffer of typed keys.

SHIFT = 1
COMMODORE = 2
CONTROL = 4
NOTHING = $ff

; Gives the oldest key in A, with C clear and interrupts on. Changes X, Y.
* = $e5b4
take_key
        ldy key_buffer
        ldx #256-9
-       lda key_buffer+10-256,x : sta key_buffer+9-256,x
        inx : bne -
        dec keys_waiting
        tya
        clc : cli
        rts

!zone
* = $ea87
scan_keyboard
        lda #NO_KEY : sta key
        ldy #0 : sty modifiers
        sty cia1+PORT_A
        ldx cia1+PORT_B : inx : bne +
        ; Cartridges let interrupts in before decode_vector has been set.
        lda #$7f : sta cia1+PORT_A
        ldy #NO_KEY
        jmp .remember
+       lda #$fe
.row    sta cia1+PORT_A : pha
        lda cia1+PORT_B
.column lsr : bcs .next
        pha
        lda plain_keys,y : cmp #CONTROL+1 : bcs .ordinary
        cmp #3 : beq .ordinary          ; RUN/STOP's code lies among the modifiers' bits
        ora modifiers : sta modifiers
        bne +
.ordinary
        sty key
+       pla
.next   iny
        pha : tya : and #7 : tax : pla
        cpx #0 : bne .column
        pla : sec : rol : bcs .row
        lda #$7f : sta cia1+PORT_A
        jmp (decode_vector)

.store_key
        ldy key : lda (key_table),y : tax
        cpy last_key : beq .held
        lda #16 : sta repeat_delay
        bne .store
.held   bit repeat_mode : bmi + : bvs .remember
        and #$7f
        cmp #' ' : beq +
        cmp #DELETE : beq +
        cmp #$1d : beq +
        cmp #$11 : bne .remember
+       lda repeat_delay : beq +
        dec repeat_delay : bne .remember
+       dec repeat_timer : bne .remember
        lda #4 : sta repeat_timer
        lda keys_waiting : bne .remember
.store  cpx #NOTHING : beq .remember
        txa
        ldx keys_waiting : cpx key_buffer_size : bcs .remember
        sta key_buffer,x
        inc keys_waiting
.remember
        sty last_key
        lda modifiers : sta last_modifiers
        rts

* = $eb48
decode_key
        lda modifiers : cmp #SHIFT | COMMODORE : bne +
        cmp last_modifiers : beq +
        bit font_locked : bmi +
        lda vic_memory : eor #LOWER_CASE_BIT : sta vic_memory
        lda modifiers
+       cmp #CONTROL : bcc +
        lda #3
+       asl : tax
        lda .tables,x : sta key_table
        lda .tables+1,x : sta key_table+1
        jmp .store_key

* = $eb79
.tables !word plain_keys, shifted_keys, commodore_keys, control_keys

; PETSCII for each key in matrix order, and for no key.
plain_keys
        !pet DELETE, RETURN, $1d, $88, $85, $86, $87, $11, "3wa4zse", SHIFT, "5rd6cftx7yg8bhuv9ij0mkon+pl-.:@,"
        !pet $5c, "*;", $13, SHIFT, "=^/1_", CONTROL, "2 ", COMMODORE, "q", $03, NOTHING
shifted_keys
        !pet $94, $8d, $9d, $8c, $89, $8a, $8b, $91, "#WA$ZSE", SHIFT, "%RD&CFTX'YG(BHUV)IJ0MKON"
        !pet $db, "PL", $dd, ">[", $ba, "<", $a9, $c0, "]", $93, SHIFT, "=", $de, "?!_", CONTROL, '"', $a0
        !pet COMMODORE, "Q", $83, NOTHING
commodore_keys
        !hex 948d9d8c898a8b91 96b3b097adaeb101 98b2ac99bcbba3bd 9ab7a59bbfb4b8be
        !hex 29a2b530a7a1b9aa a6afb6dc3e5ba43c a8df5d93013dde3f 815f0495a002ab83 ff
* = $ec78
control_keys
        !hex ffffffffffffffff 1c17019f1a1305ff 9c12041e03061418 1f19079e02081516
        !hex 12090a920d0b0f0e ff100cffff1b00ff 1cff1dffff1f1eff 9006ff05ffff11ff ff

* = $e4b8
init_keyboard
        +set_word decode_vector, decode_key
        lda #10 : sta key_buffer_size : sta repeat_delay
        lda #4 : sta repeat_timer
        lda #0 : sta font_locked
        rts
