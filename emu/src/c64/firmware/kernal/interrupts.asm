; IRQ, BRK and NMI. Raster code counts on the 29 cycles to the IRQ vector and the 7 to the NMI vector.

BREAK_FLAG = $10
JIFFIES_A_DAY = 24 * 60 * 60 * 60

!macro push_registers { pha : txa : pha : tya : pha }
!macro leave_interrupt { pla : tay : pla : tax : pla : rti }

* = $ff48
irq     +push_registers
        tsx
        lda $0104,x : and #BREAK_FLAG : beq +
        jmp (break_vector)
+       jmp (irq_vector)

* = $ea31
default_irq
        jsr UDTIM
        +entry $ea34
        jsr blink_cursor
        jmp follow_tape_buttons

* = $ea61
follow_tape_buttons
        lda #TAPE_SENSE : bit port : beq +
        lda #0 : sta motor_lock
        jsr stop_motor
        jmp finish_irq
+       lda motor_lock : bne finish_irq
        jsr start_motor
        jmp finish_irq

* = $ea7b
finish_irq
        jsr scan_keyboard
        +entry $ea7e
        lda cia1+INTERRUPTS
        +entry $ea81
        +leave_interrupt

* = $fe43
nmi     sei
        jmp (nmi_vector)
        +entry $fe47
default_nmi
        +push_registers
        lda #$7f : sta cia2+INTERRUPTS
        bit cia2+INTERRUPTS : bmi leave_nmi
        jsr find_cartridge : bne +
        jmp (cartridge+2)
+       jsr read_stop_row
        jsr STOP : bne leave_nmi
        +entry $fe66
warm_start
        jsr restore_vectors
        jsr init_chips
        jsr init_screen
        jmp (basic_warm_vector)
        +entry $fe72
        jmp leave_nmi

* = $febc
leave_nmi
        +leave_interrupt

; Advances the clock and looks at RUN/STOP. Changes A, X.
* = $f69b
tick    ldx #2
-       inc jiffies,x : bne +
        dex : bpl -
+       lda jiffies : eor #^JIFFIES_A_DAY : bne read_stop_row
        lda jiffies+1 : eor #>JIFFIES_A_DAY : bne read_stop_row
        sta jiffies : sta jiffies+1
        beq read_stop_row

; The keyboard scan leaves the row with RUN/STOP selected.
* = $f6bc
read_stop_row
        lda cia1+PORT_B : sta stop_row
        rts

* = $f6dd
read_clock
        sei
        ldy jiffies : ldx jiffies+1 : lda jiffies+2
        +entry $f6e4
set_clock
        sei
        sty jiffies : stx jiffies+1 : sta jiffies+2
        cli
        rts

; Z: RUN/STOP is down, and the channels and the key buffer have been cleared. Changes A.
* = $f6ed
test_stop
        lda stop_row : cmp #$7f : bne +
        jsr CLRCHN
        lda #0 : sta keys_waiting
+       rts

* = $fffa
        !word nmi, reset, irq
