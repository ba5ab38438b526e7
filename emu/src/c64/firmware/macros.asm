; Shared by the C64's firmware and the drive's.

; Changes A.
!macro set_word .target, .value {
        lda #<.value : sta .target
        lda #>.value : sta .target+1
}

; Changes A.
!macro copy_word .target, .source {
        lda .source : sta .target
        lda .source+1 : sta .target+1
}

!macro increment_word .target {
        inc .target : bne + : inc .target+1
+
}

; Marks an address that programs enter in the middle of a routine.
!macro entry .address {
        !if * != .address { !error "this entry is at ", *, ", not ", .address }
}

; The emulator reports that the program needs Commodore's ROMs.
!macro needs_roms { jam }
