; The drive's memory and chips, where loaders expect them.

; The controller
jobs            = $00           ; one for each buffer; the result replaces the code
job_blocks      = $06           ; track and sector for each
disk_id         = $12
header          = $16           ; ID, ID, track, sector, checksum
header_track    = $18
header_sector   = $19
header_sum      = $1a
motor_state     = $20
head_track      = $22           ; 0 while unknown
gcr_header      = $24
target          = $2e
buffer          = $30
job_block       = $32
gcr_index       = $34
target_index    = $36
data_mark_read  = $38
header_mark     = $39
data_sum        = $3a
job             = $3f
sectors         = $43
job_code        = $45
data_mark       = $47
motor_timer     = $48
saved_stack     = $49
steps           = $4a
tries           = $4b
next_page       = $4e           ; where GCR goes on when its page ends
next_index      = $4f
plain           = $52           ; four bytes
coded           = $56           ; the same as five
bits            = $5b
gcr_overflow    = $01ba

READ    = $80
WRITE   = $90
VERIFY  = $a0
SEEK    = $b0
BUMP    = $c0
JUMP    = $d0
EXECUTE = $e0
; Job results. From 2 up, each is its error number less 18.
DONE            = 1
NO_HEADER       = 2
NO_SYNC         = 3
NO_DATA         = 4
BAD_DATA        = 5
PROTECTED       = 8
WRONG_ID        = 11

; The serial bus and the files
pointer         = $6f
scratch         = $71
count           = $72
listen_address  = $77
talk_address    = $78
listening       = $79
talking         = $7a
attention_seen  = $7c
under_attention = $7d           ; bit 7
track           = $80
sector          = $81
channel         = $82           ; a channel is the buffer that it holds
secondary       = $83
secondary_byte  = $84
data            = $85
block           = $94           ; the channel's buffer
message_pointer = $a5
bit_count       = $98
more_follows    = $f8
buffer_number   = $f9
command         = $0200
COMMAND_SIZE    = 42
owners          = $022b         ; each channel's secondary address, or negative
modes           = $022f
positions       = $0233
entry_tracks    = $0237         ; where a file being written has its directory entry
entry_sectors   = $023b
entry_offsets   = $023f
blocks_low      = $0243
blocks_high     = $0247
sectors_read    = $024b         ; of the directory, which may loop
bam_changed     = $0251
message_length  = $0254
waiting         = $0255         ; the secondary address byte of what is yet to be carried out
line_position   = $0256
line_is_last    = $0257
command_length  = $0274
name_start      = $027a
name_end        = $027b
file_kind       = $027c
line            = $02b1
message         = $02d5
bam             = $0700

CHANNELS        = 4
BAM_BUFFER      = 4
FIRST_PAGE      = 3
COMMAND_CHANNEL = 15
DIRECTORY_TRACK = 18
LAST_TRACK      = 35
STACK           = $45
PADDING         = $a0

; Modes
FINISHED = 0
READING  = 1
WRITING  = 2
DIRECT   = 3
LISTING  = 4

serial          = $1800
DATA_IN         = $01
DATA_OUT        = $02
CLOCK_IN        = $04
CLOCK_OUT       = $08
ATN_ACKNOWLEDGE = $10
mechanism       = $1c00
STEPPER         = $03
MOTOR           = $04
LED             = $08
WRITABLE        = $10
DENSITY         = $60
head            = $1c01
; Registers of both VIAs
PORT_A          = 1
DIRECTION_B     = 2
DIRECTION_A     = 3
TIMER           = 4
AUXILIARY       = 11
PERIPHERAL      = 12
FLAGS           = 13
ENABLE          = 14
READ_MODE       = $ee
WRITE_MODE      = $ce

; Gives up the command, and leaves the error for the C64 to read.
!macro fail .error { lda #.error : jmp fail }
