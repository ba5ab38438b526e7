; Every feature once. The tests assemble this with both assemblers and compare the bytes.
!cpu 6510
pointer = $fb
padded = $00fb
forced+2 = $10
!addr border = $d020
!addr { background = $d021 : sprite_x = $d000 }

* = $1000
start   lda pointer : lda padded : lda forced : lda+2 pointer : lda+1 late_zp
        lda late_zp : lda <late_zp : lda >later : lda late_zp,x : stx late_zp,y
late_zp = $20
        lda late_zp : lda padded+1 : lda <padded : lda %000000001
        lda (pointer),y : LDA (pointer,X) : lda (pointer)+1,y : lda (1+2)*3 : jmp (later)
        lda pointer,y : ldx pointer,y : jmp pointer : asl : lda #-1 : lda #"a" : lda #';'
        dop : top : dop #1 : top $10 : nop $10,x : alr #1 : asr #2 : sbx #3 : lax (pointer),y
        lda chain1 : lda late_byte
chain1 = chain2 + 1
chain2 = later - start
late_byte = <later
        lda late_byte

-       dex
--      bne -
        beq +
-       bcc --
+       bcs ++
        bvc - : bvs +
+
++      lda (-)+1 : lda + + 1
+       !word -, --, *, *

!zone first
.loop   bne .loop : beq .done
!zone inner { .loop bne .loop }
.done   bne .loop
one     bne @skip
@skip   nop
two:    bne @skip : nop
@skip:  rts // also a comment

!macro add .to, .amount {
        lda .to : clc : adc #.amount : sta .to : bcc + : inc .to+1
+
}
!macro add .to { +add .to, 1 }
!macro allocate ~.name, .size { .name = next_free : !set next_free = next_free + .size }
!macro mark ~.label { .label }
!macro countdown .n { !if .n > 0 { !byte .n : +countdown .n - 1 } }
!macro say @text { !scr @text, 0 : !byte len(@text), @text[0], @text[-1] }
!set next_free = 2
        +allocate ~speed, 2 : +allocate ~lives, 1
        bne +
        +add speed, 5 : +add later : +add lives
+       +countdown 5
here    +say "Hello" + " world"
        jmp marked : +mark ~marked

!for i, 0, 3 { !for .j, 2, 0 { !byte i * 16 + .j } }
!byte i
!set n = 1
!while n < 200 { !byte n : !set n = n * 3 }
!for i, 1, 3 {
        !if i = 1 { nop } else if i == 2 { inx } else { iny }
        bne +
+
}
!ifdef pointer { !byte 1 } else { !byte 2 }
!ifndef nothing { !byte 3 }
!ifdef nothing { !byte 4 } else ifdef pointer { !byte 5 }
!ifndef default default = 7
!if 0 { !source "missing.asm" : !error "skipped" }

!byte default, $ff, -128, %1010, %..##..#., &17, 0x1f, 0b11, 'a', "b", '\'', '\\', 3.9
!word $1234, -1, later : !24 $123456 : !32 $12345678, -2
!byte 2+3*4, 2^3^2 >> 4, -2^2, !0 & 15, 7/2, -7/2, -7 % 3, 7 DIV 2, 7 mod 4, 1 << 2 + 1
!byte <$1234 + 1, >$12ff + 1, ^$123456, 1 < 2 = 1, 1 | 2 xor 3 & 4, not 1 and 3, 5 <> 5, -8 >> 1, 256 >>> 4
!byte 7.0/2*2, int(sin(1) * 100), float(7)/2*2, 1.5 < 2, 1.5 << 2, cos(0), - -3, (2 - -1)
!byte [1, 2, 3], [4, 5][1], len([] + [1]), is_list([]), is_string("a"), is_number(1), "ab" = "ab"
!hex 00ff 10 a0B0
!text "Az@[\\]^_`{ :;\"\n", 13, 'a'
!pet "Az@[\\]^_`{", 'a'
!scr "Az@[\\]^_`{ 09", 'a', 97
!fill 3 : !fill 2, $55 : !skip 3
!align 15, 2 : !align 7, 0, $11
!binary "data.bin" : !bin "data.bin", 2 : !bin "data.bin",, 3 : !bin "data.bin", 6, 1
!source "included.asm"

!pseudopc $80 {
in_zp   lda in_zp : bne in_zp : lda in_zp_later
        !pseudopc $400 { jmp * }
in_zp_later !word *
}
later   rts
* = $0f00
        jmp start
* = $1800
        !byte 1 : !skip 2
