; The KERNAL's published interface.

* = $ff80
        !byte 3                 ; the revision whose behaviour this follows
CINT    jmp init_video
IOINIT  jmp init_chips
RAMTAS  jmp init_memory
RESTOR  jmp restore_vectors
VECTOR  jmp move_vectors
SETMSG  jmp set_messages
SECOND  jmp second
TKSA    jmp talk_second
MEMTOP  jmp top_of_memory
MEMBOT  jmp bottom_of_memory
SCNKEY  jmp scan_keyboard
SETTMO  jmp set_timeout
ACPTR   jmp serial_read
CIOUT   jmp serial_write
UNTLK   jmp untalk
UNLSN   jmp unlisten
LISTEN  jmp listen
TALK    jmp talk
READST  jmp read_status
SETLFS  jmp set_file
SETNAM  jmp set_name
OPEN    jmp ($031a)
CLOSE   jmp ($031c)
CHKIN   jmp ($031e)
CHKOUT  jmp ($0320)
CLRCHN  jmp ($0322)
CHRIN   jmp ($0324)
CHROUT  jmp ($0326)
LOAD    jmp load
SAVE    jmp save
SETTIM  jmp set_clock
RDTIM   jmp read_clock
STOP    jmp ($0328)
GETIN   jmp ($032a)
CLALL   jmp ($032c)
UDTIM   jmp tick
SIZE    jmp screen_size
PLOT    jmp plot
IOBASE  jmp io_base

; How the emulator knows its own firmware, in a saved state too.
        +entry $fff6
        !text "SHMP"
