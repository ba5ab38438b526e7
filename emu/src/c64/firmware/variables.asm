; Memory and chip registers, where C64 programs expect them.

port_direction  = $00
port            = $01
TAPE_SENSE      = $10           ; low while a button is down
TAPE_MOTOR_OFF  = $20

; BASIC
number          = $14           ; the value of an expression
text            = $22
program_start   = $2b
program_end     = $2d
arrays_start    = $2f
arrays_end      = $31
strings_start   = $33
basic_top       = $37
line_number     = $39           ; the high byte is $ff at the prompt
line            = $5f
product         = $62
operand         = $6a
next_char       = $73
this_char       = $79
code            = $7a
input_buffer    = $0200
basic_vectors   = $0300
sys_registers   = $030c

; Files and the serial bus
status          = $90
stop_row        = $91
verifying       = $93
byte_waiting    = $94           ; bit 7: serial_out is yet to be sent
serial_out      = $95
saved_index     = $97
open_files      = $98
input_device    = $99
output_device   = $9a
message_mode    = $9d           ; bit 7: print SEARCHING and the like
jiffies         = $a0           ; three bytes, high first
last_byte       = $a3           ; bit 7: signal the end with this byte
serial_in       = $a4
bit_count       = $a5
save_pointer    = $ac
end_address     = $ae
tape_buffer     = $b2
name_length     = $b7
file            = $b8
secondary       = $b9
device          = $ba
name            = $bb
motor_lock      = $c0
start_address   = $c1
load_address    = $c3
file_numbers    = $0259
file_devices    = $0263
file_secondaries = $026d
MAX_FILES       = 10
KEYBOARD        = 0
TAPE            = 1
SCREEN          = 3
TIMED_OUT_WRITING = $03
TIMED_OUT       = $02
MISMATCH        = $10
END_OF_FILE     = $40
NOT_PRESENT     = $80

; Keyboard
last_key        = $c5
keys_waiting    = $c6
key             = $cb
key_table       = $f5
key_buffer      = $0277
key_buffer_size = $0289
repeat_mode     = $028a         ; bit 7: all keys repeat; bit 6: none
repeat_timer    = $028b
repeat_delay    = $028c
modifiers       = $028d
last_modifiers  = $028e
decode_vector   = $028f
font_locked     = $0291
NO_KEY          = 64
RETURN          = 13

; Screen
reverse         = $c7
input_end       = $c8
input_row       = $c9
input_column    = $ca
cursor_off      = $cc
blink_timer     = $cd
under_cursor    = $ce
cursor_shown    = $cf
reading_line    = $d0
row_pointer     = $d1
column          = $d3
in_quotes       = $d4
last_column     = $d5
row             = $d6
character       = $d7
row_pages       = $d9
colour_pointer  = $f3
text_colour     = $0286
under_colour    = $0287
screen_page     = $0288
COLUMNS         = 40
ROWS            = 25

; System
memory_bottom   = $0281
memory_top      = $0283
serial_timeout  = $0285
irq_during_tape = $029f
is_pal          = $02a6
irq_vector      = $0314
break_vector    = $0316
nmi_vector      = $0318
cartridge       = $8000

vic             = $d000
vic_control     = $d011
vic_raster      = $d012
vic_control_2   = $d016
vic_memory      = $d018
sid_volume      = $d418
colour_ram      = $d800
cia1            = $dc00
cia2            = $dd00
PORT_A          = 0
PORT_B          = 1
DIRECTION_A     = 2
DIRECTION_B     = 3
TIMER_A         = 4
TIMER_B         = 6
INTERRUPTS      = 13
CONTROL_A       = 14
CONTROL_B       = 15
