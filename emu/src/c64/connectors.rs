//! The serial, tape and expansion ports, with nothing plugged in.

use super::board::Board;
use super::pla::CartridgeMode;

/// Pins of CIA 2's port A. A high output pulls its line low.
const CLOCK_OUT: u8 = 0x10;
const DATA_OUT: u8 = 0x20;
const CLOCK_IN: u8 = 0x40;
const DATA_IN: u8 = 0x80;

impl Board {
    /// CIA 2's port A as the serial bus leaves it: all ones, but for an input whose line is low.
    pub fn serial_levels(&mut self) -> u8 {
        let pins = self.cia2.port_a.levels();
        let low = |output, input| if pins & output != 0 { input } else { 0 };
        !(low(CLOCK_OUT, CLOCK_IN) | low(DATA_OUT, DATA_IN))
    }

    /// EXROM and GAME. A change needs [`Board::remap`].
    pub fn cartridge_mode(&self) -> CartridgeMode {
        CartridgeMode::Off
    }

    /// ROML, ROMH, IO1, IO2 and the holes of Ultimax mode.
    pub fn read_expansion(&mut self, _address: u16) -> u8 {
        self.lingering_byte()
    }

    pub fn write_expansion(&mut self, address: u16, value: u8) {
        let is_io = address >> 12 == 0xd;
        if !is_io && self.cartridge_mode() != CartridgeMode::Ultimax {
            self.write_ram(address, value);
        }
    }
}

impl super::C64 {
    /// A falling edge on the tape's read line, which is CIA 1's FLAG pin.
    pub fn pulse_tape_line(&mut self) {
        self.board.cia1.run_to(self.board.clock);
        self.board.cia1.pulse_flag();
        self.board.schedule_cias();
    }
}
