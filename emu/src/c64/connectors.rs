//! The serial, tape and expansion ports, and the wires from what is plugged into them.

use super::board::Board;
use super::cartridge::Cartridge;
use super::drive::Lines;
use super::pla::{Block, CartridgeMode};

/// CIA 2's port A has the inputs for CLOCK and DATA two bits above their outputs.
const INPUT_SHIFT: u8 = 2;

impl Board {
    /// A high output pulls its line low.
    fn serial_outputs(&self) -> Lines {
        Lines::from_bits_truncate(self.cia2.port_a.levels())
    }

    /// CIA 2's port A as the serial bus leaves it: all ones, but for an input whose line is low.
    pub fn serial_levels(&mut self) -> u8 {
        let low = (self.serial_outputs() | self.drive.pulls(self.clock)) - Lines::ATN;
        !(low.bits() << INPUT_SHIFT)
    }

    pub fn drive_serial_bus(&mut self) {
        self.drive.set_host_lines(self.clock, self.serial_outputs());
    }

    /// Call it when the CPU's port or the tape changes.
    pub fn drive_tape_motor(&mut self) {
        if self.tape.is_play_down() {
            self.tape.set_motor(self.port.runs_tape_motor(), self.clock);
            self.schedule_cias();
        }
        self.port.tape_button_down = self.tape.is_play_down();
    }

    /// The tape's read line is CIA 1's FLAG pin. CIA 1 must be up to date.
    pub fn run_tape(&mut self) {
        if self.tape.run_to(self.clock) {
            self.cia1.pulse_flag();
            self.port.tape_button_down = self.tape.is_play_down();
        }
    }

    /// EXROM and GAME. A change needs [`Board::remap`].
    pub fn cartridge_mode(&self) -> CartridgeMode {
        self.cartridge
            .as_ref()
            .map_or(CartridgeMode::Off, |cartridge| cartridge.mode)
    }

    /// Call it when a cartridge's lines or bank may have changed.
    pub fn remap_cartridge(&mut self) {
        self.remap();
        let video_rom = self.cartridge.as_ref().and_then(Cartridge::video_rom);
        if video_rom.is_some() || self.memory.shows_cartridge_to_vic() {
            self.vic.run_to(self.clock, &self.memory);
            self.memory.set_cartridge_video(video_rom);
        }
    }

    /// ROML, ROMH, IO1, IO2 and the holes of Ultimax mode.
    pub fn read_expansion(&mut self, address: u16) -> u8 {
        if let (Block::Cartridge, Some(cartridge)) = (self.memory.block(address), &self.cartridge) {
            return cartridge.read_rom(address);
        }
        let floating = self.lingering_byte();
        self.cartridge
            .as_ref()
            .filter(|_| is_io(address))
            .map_or(floating, |cartridge| cartridge.read_io(address, floating))
    }

    pub fn write_expansion(&mut self, address: u16, value: u8) {
        match &mut self.cartridge {
            Some(cartridge) if is_io(address) => {
                cartridge.write_io(address, value);
                self.remap_cartridge();
            }
            Some(cartridge) if cartridge.mode != CartridgeMode::Ultimax => {
                self.write_ram(address, value)
            }
            Some(cartridge) if self.memory.block(address) == Block::Cartridge => {
                cartridge.write_rom(address, value)
            }
            _ => {}
        }
    }
}

fn is_io(address: u16) -> bool {
    address >> 12 == 0xd
}
