//! Commodore 64 program, disk, tape, cartridge and snapshot containers.
