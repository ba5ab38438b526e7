//! The I/O area at `$D000`, and the wires from the CIAs' ports to the rest of the machine.

use super::board::Board;
use super::cia::{self, Cia};

/// Test programs report their result here.
const EXIT_REGISTER: u16 = 0xd7ff;
const LIGHT_PEN_PIN: u8 = 0x10;
const VIDEO_BANK_PINS: u8 = 0x03;

enum Device {
    Vic(u8),
    Sid(u8),
    Colours,
    Cia1(u8),
    Cia2(u8),
    Expansion,
}

fn device(address: u16) -> Device {
    let [low, high] = address.to_le_bytes();
    match high & 15 {
        0x0..=0x3 => Device::Vic(low & 0x3f),
        0x4..=0x7 => Device::Sid(low & 0x1f),
        0x8..=0xb => Device::Colours,
        0xc => Device::Cia1(low & 15),
        0xd => Device::Cia2(low & 15),
        _ => Device::Expansion,
    }
}

impl Board {
    pub fn peek_io(&mut self, address: u16) -> u8 {
        match device(address) {
            Device::Vic(register) => {
                self.run_vic();
                self.vic.peek(register)
            }
            Device::Sid(register) => {
                self.sid.run_to(self.clock);
                self.sid.clone().read(self.clock, register)
            }
            Device::Colours => self.lingering_byte() & 0xf0 | self.memory.colour(address),
            Device::Cia1(register) => {
                self.cia1.run_to(self.clock);
                match register {
                    cia::PORT_A | cia::PORT_B => self.control_levels()[usize::from(register)],
                    _ => self.cia1.peek(register),
                }
            }
            Device::Cia2(register) => {
                self.cia2.run_to(self.clock);
                match register {
                    cia::PORT_A => self.cia2.peek(register) & self.serial_levels(),
                    _ => self.cia2.peek(register),
                }
            }
            Device::Expansion => self.read_expansion(address),
        }
    }

    pub fn read_io(&mut self, address: u16) -> u8 {
        match device(address) {
            Device::Vic(register) => {
                self.run_vic();
                self.vic.read(register)
            }
            Device::Sid(register) => self.sid.read(self.clock, register),
            Device::Cia1(register) => {
                let value = self.peek_io(address);
                self.cia1.note_read(register);
                self.schedule_cias();
                value
            }
            Device::Cia2(register) => {
                let value = self.peek_io(address);
                self.cia2.note_read(register);
                self.schedule_cias();
                value
            }
            Device::Colours | Device::Expansion => self.peek_io(address),
        }
    }

    pub fn write_io(&mut self, address: u16, value: u8) {
        match device(address) {
            Device::Vic(register) => {
                self.run_vic();
                self.vic.write(register, value);
                self.schedule_vic();
            }
            Device::Sid(_) if address == EXIT_REGISTER && self.exit_register => {
                self.exit_code = Some(value);
                self.deadline = 0;
            }
            Device::Sid(register) => {
                self.sid.write(self.clock, register, value);
                if value != 0 {
                    self.sid_written_at = Some(self.clock);
                }
            }
            Device::Colours => self.memory.set_colour(address, value),
            Device::Cia1(register) => {
                self.cia1.run_to(self.clock);
                self.cia1.write(register, value);
                self.schedule_cias();
                if Cia::is_port(register) {
                    self.drive_light_pen();
                }
            }
            Device::Cia2(register) => {
                self.cia2.run_to(self.clock);
                self.cia2.write(register, value);
                self.schedule_cias();
                if Cia::is_port(register) {
                    self.drive_cia2_port();
                }
            }
            Device::Expansion => self.write_expansion(address, value),
        }
    }

    fn control_levels(&self) -> [u8; 2] {
        self.controls
            .levels(self.cia1.port_a.levels(), self.cia1.port_b_levels())
    }

    /// Call it when CIA 1's ports, the keys or the joysticks change.
    pub fn drive_light_pen(&mut self) {
        self.run_vic();
        self.vic
            .set_light_pen(self.control_levels()[1] & LIGHT_PEN_PIN == 0);
        self.schedule_vic();
    }

    /// Port A of CIA 2 chooses the video bank and drives the serial bus.
    pub fn drive_cia2_port(&mut self) {
        self.drive_serial_bus();
        let bank = u16::from(!self.cia2.port_a.levels() & VIDEO_BANK_PINS) << 14;
        if bank != self.memory.video_bank {
            self.run_vic();
            self.memory.video_bank = bank;
            self.schedule_vic();
        }
    }
}
