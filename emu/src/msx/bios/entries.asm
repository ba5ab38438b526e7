; The entry points of the MSX standard. One that we lack is a named HALT, which the machine reports.
; There is no printer, tape, disk, paddle or row of function keys, and their calls answer so.

        org $0000
        di
        jp start
        dw FONT
        db VDP_DATA,VDP_DATA
SYNCHR: halt
        org $000c
        jp RDSLT
        org $0010
CHRGTR: halt
        org $0014
        jp WRSLT
        org $0018
        jp CHPUT         ; OUTDO
        org $001c
        jp CALSLT
        org $0020
        jp DCOMPR
        org $0024
        jp ENASLT
        org $0028
GETYPR: halt
        org $002b
        db $11,$11,0,0,0        ; 60 Hz, international characters and keyboard, and an MSX1
        jp CALLF
        org $0038
        jp KEYINT
        jp GICINI        ; INITIO
        jp do_nothing    ; INIFNK
        jp DISSCR
        jp ENASCR
        jp WRTVDP
        jp RDVRM
        jp WRTVRM
        jp SETRD
        jp SETWRT
        jp FILVRM
        jp LDIRMV
        jp LDIRVM
        jp CHGMOD
        jp CHGCLR
        org $0066
        jp NMI
        jp CLRSPR
        jp INITXT
        jp INIT32
        jp INIGRP
        jp INIMLT
        jp SETTXT
        jp SETT32
        jp SETGRP
        jp SETMLT
        jp CALPAT
        jp CALATR
        jp GSPSIZ
        jp GRPPRT
        jp GICINI
        jp WRTPSG
        jp RDPSG
STRTMS: halt
        org $009c
        jp CHSNS
        jp CHGET
        jp CHPUT
        jp answer_failed ; LPTOUT
        jp answer_none   ; LPTSTT
        jp CNVCHR
PINLIN: halt
        org $00b1
INLIN: halt
        org $00b4
QINLIN: halt
        org $00b7
        jp BREAKX
        jp do_nothing    ; ISCNTC
        jp do_nothing    ; CKCNTC
        jp BEEP
        jp CLS
        jp POSIT
        jp do_nothing    ; FNKSB
        jp do_nothing    ; ERAFNK
DSPFNK: halt
        org $00d2
        jp TOTEXT
        jp GTSTCK
        jp GTTRIG
        jp answer_none   ; GTPAD
        jp answer_none   ; GTPDL
        jp answer_failed ; TAPION
        jp answer_failed ; TAPIN
        jp do_nothing    ; TAPIOF
        jp answer_failed ; TAPOON
        jp answer_failed ; TAPOUT
        jp do_nothing    ; TAPOOF
        jp do_nothing    ; STMOTR
LFTQ: halt
        org $00f9
PUTQ: halt
        org $00fc
RIGHTC: halt
        org $00ff
LEFTC: halt
        org $0102
UPC: halt
        org $0105
TUPC: halt
        org $0108
DOWNC: halt
        org $010b
TDOWNC: halt
        org $010e
SCALXY: halt
        org $0111
MAPXY: halt
        org $0114
FETCHC: halt
        org $0117
STOREC: halt
        org $011a
SETATR: halt
        org $011d
READC: halt
        org $0120
SETC: halt
        org $0123
NSETCX: halt
        org $0126
GTASPC: halt
        org $0129
PNTINI: halt
        org $012c
SCANR: halt
        org $012f
SCANL: halt
        org $0132
        jp CHGCAP
        jp CHGSND
        jp RSLREG
        jp WSLREG
        jp RDVDP
        jp SNSMAT
        jp answer_failed ; PHYDIO
        jp answer_failed ; FORMAT
        jp answer_none   ; ISFLIO
OUTDLP: halt
        org $0150
GETVCP: halt
        org $0153
GETVC2: halt
        org $0156
        jp KILBUF
CALBAS: halt
        org $015c
        jp needs_msx2   ; SUBROM
        jp needs_msx2   ; EXTROM

; The rest of an MSX2's entry points stay unused.
        org $0200
needs_msx2: halt
needs_basic: halt

answer_failed:
        scf
do_nothing:
        ret

answer_none:
        xor a
        ret

; Compares HL with DE, into Z and carry. Changes A.
DCOMPR: ld a,h
        sub d
        ret nz
        ld a,l
        sub e
        ret

; Adds A to HL. Changes AF.
add_a_to_hl:
        add a,l
        ld l,a
        ret nc
        inc h
        ret
