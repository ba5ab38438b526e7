; The ports, and the work area under the names that the MSX standard gives it.

VDP_DATA equ $98
VDP_CONTROL equ $99
PSG_SELECT equ $a0
PSG_WRITE equ $a1
PSG_READ equ $a2
SLOTS equ $a8
KEY_COLUMNS equ $a9
KEY_ROW equ $aa
PPI_CONTROL equ $ab

FONT equ $1bbf          ; where most machines have it, and some games expect it

STACK equ $f300
WORK_AREA equ $f380
RDPRIM equ $f380
WRPRIM equ $f385
SET_SLOTS equ $f388     ; the end of WRPRIM: D to the slot port, and return
CLPRIM equ $f38c
CALL_IX equ $f398
LINL40 equ $f3ae
LINL32 equ $f3af
LINLEN equ $f3b0
CRTCNT equ $f3b1
TXTNAM equ $f3b3        ; each mode has five addresses: names, colours, patterns, sprite attributes, sprite patterns
T32NAM equ $f3bd
T32COL equ $f3bf
GRPNAM equ $f3c7
GRPCOL equ $f3c9
GRPCGP equ $f3cb
MLTNAM equ $f3d1
CSRY equ $f3dc
CSRX equ $f3dd
RG0SAV equ $f3df
RG1SAV equ $f3e0
STATFL equ $f3e7
FORCLR equ $f3e9
BAKCLR equ $f3ea
BDRCLR equ $f3eb
PUTPNT equ $f3f8
GETPNT equ $f3fa
CGPNT equ $f91f
NAMBAS equ $f922
CGPBAS equ $f924
PATBAS equ $f926
ATRBAS equ $f928
OLDKEY equ $fbda
NEWKEY equ $fbe5
KEYBUF equ $fbf0
LINWRK equ $fc18
BOTTOM equ $fc48
HIMEM equ $fc4a
JIFFY equ $fc9e
GRPHED equ $fca6
ESCCNT equ $fca7
CAPST equ $fcab
SCRMOD equ $fcaf
OLDSCR equ $fcb0
GRPACX equ $fcb7
GRPACY equ $fcb9

HOOKS equ $fd9a
H_KEYI equ $fd9a
H_TIMI equ $fd9f
H_CHPU equ $fda4
H_CHGE equ $fdc2
H_NMI equ $fdd6
H_STKE equ $feda
HOOKS_END equ $ffca

KEY_ROWS equ 11
KEYBUF_SIZE equ 40
