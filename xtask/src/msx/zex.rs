//! Frank Cringle's instruction exercisers, which are CP/M programs that only print.

use anyhow::{Result, ensure};
use shmupkit_emu::msx::z80::register::{C, DE, E};
use shmupkit_emu::msx::z80::{Bus, Z80};

const START: usize = 0x100;
/// CP/M's entry point. The word after its first byte is the top of free memory.
const SYSTEM_CALL: u16 = 5;
const RETURN_AND_TOP: [u8; 3] = [0xc9, 0x00, 0xf0];
const PRINT_LETTER: u8 = 2;
const PRINT_TEXT: u8 = 9;
/// The longest group of tests takes a quarter as many.
const MOST_SILENT_STEPS: u64 = 10_000_000_000;

struct Ram(Box<[u8; 0x1_0000]>);

impl Bus for Ram {
    fn fetch(&mut self, address: u16) -> u8 {
        self.read(address)
    }

    fn read(&mut self, address: u16) -> u8 {
        self.0[usize::from(address)]
    }

    fn write(&mut self, address: u16, value: u8) {
        self.0[usize::from(address)] = value;
    }

    fn input(&mut self, _: u16) -> u8 {
        0xff
    }

    fn output(&mut self, _: u16, _: u8) {}

    fn idle(&mut self, _: u8) {}

    fn interrupt(&self) -> bool {
        false
    }
}

pub fn run(program: &[u8]) -> Result<()> {
    let mut ram = Ram(Box::new([0; _]));
    ensure!(
        START + program.len() <= ram.0.len(),
        "the program does not fit in memory"
    );
    ram.0[START..][..program.len()].copy_from_slice(program);
    ram.0[SYSTEM_CALL.into()..][..3].copy_from_slice(&RETURN_AND_TOP);
    let mut cpu = Z80 {
        pc: START as u16,
        ..Z80::default()
    };
    let mut printed = String::new();
    while cpu.pc != 0 {
        let called = (0..MOST_SILENT_STEPS).any(|_| {
            cpu.step(&mut ram);
            cpu.pc <= SYSTEM_CALL
        });
        ensure!(called, "the program has stopped printing");
        let text: String = match cpu.registers[C] {
            _ if cpu.pc != SYSTEM_CALL => String::new(),
            PRINT_LETTER => char::from(cpu.registers[E]).into(),
            PRINT_TEXT => ram.0[cpu.pair(DE).into()..]
                .iter()
                .map(|&byte| char::from(byte))
                .take_while(|&letter| letter != '$')
                .collect(),
            _ => String::new(),
        };
        print!("{text}");
        printed += &text;
    }
    let [passed, failed] = ["OK", "ERROR"].map(|word| printed.matches(word).count());
    println!("\n{passed} passed, {failed} failed");
    ensure!(passed > 0 && failed == 0, "the Z80 did not pass");
    Ok(())
}
