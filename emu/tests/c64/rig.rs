//! Runs a program on a bare machine: RAM cleared, ROMs banked out, interrupts disabled.

use shmupkit_assembler::{Assembly, Sources, assemble};
use shmupkit_emu::c64::{Breakpoints, C64, Config, Registers, Status, Stop, VideoStandard};

/// `+put` stores a byte, `+vector` an address, and `+wait` spins until a raster line below 256 begins.
const PRELUDE: &str = "
!cpu 6510
!macro put .address, .value { lda #.value : sta .address }
!macro vector .address, .target { +put .address, <.target : +put .address + 1, >.target }
!macro wait .line {
    lda #.line
.spin cmp $d012 : bne .spin
}
* = $c000
start +put 0, $2f : +put 1, $35
    +put $d011, $1b : +put $d016, $08 : +put $d018, $18
";

pub const SCREEN: usize = 0x0400;
/// Where the prelude puts the font, and the bitmap too.
pub const GRAPHICS: usize = 0x2000;

pub struct Rig {
    pub machine: C64,
    assembly: Assembly,
}

impl Rig {
    pub fn new(source: &str) -> Self {
        Self::with(Config::default(), source)
    }

    pub fn on(standard: VideoStandard, source: &str) -> Self {
        Self::with(
            Config {
                standard,
                ..Config::default()
            },
            source,
        )
    }

    pub fn with(config: Config, source: &str) -> Self {
        let sources = Sources::new().with("test.asm", format!("{PRELUDE}{source}\n"));
        let assembly = assemble(&sources, "test.asm").unwrap_or_else(|error| panic!("{error}"));
        let mut rig = Self {
            machine: C64::new(config),
            assembly,
        };
        let (pc, prg) = (rig.address("start"), rig.assembly.prg());
        let ram = rig.machine.ram_mut();
        ram.fill(0);
        ram[usize::from(pc)..][..prg.len() - 2].copy_from_slice(&prg[2..]);
        rig.machine.set_registers(Registers {
            pc,
            sp: 0xff,
            status: Status::INTERRUPT_DISABLE,
            ..Registers::default()
        });
        rig.machine.set_sound(false);
        rig
    }

    pub fn address(&self, label: &str) -> u16 {
        self.assembly
            .address(label)
            .unwrap_or_else(|| panic!("no label {label}"))
    }

    /// Runs until the instruction at `label` is next, which must be within three frames.
    pub fn run_to(&mut self, label: &str) {
        let address = self.address(label);
        let stop = self
            .machine
            .run_until(&Breakpoints::from_iter([address]), 60_000);
        assert_eq!(stop, Stop::Breakpoint(address), "{label}");
    }

    pub fn run_frames(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.machine.run_frame());
    }

    pub fn fill(&mut self, address: usize, length: usize, value: u8) {
        self.machine.ram_mut()[address..][..length].fill(value);
    }

    /// The colour at a sprite X coordinate and a raster line.
    pub fn colour_at(&self, x: usize, line: usize) -> u8 {
        self.colours_at(x, line, 1)[0]
    }

    pub fn colours_at(&self, x: usize, line: usize, count: usize) -> &[u8] {
        let top = usize::from(self.machine.standard().first_visible_line());
        &self.machine.frame().row(line - top)[x + 8..][..count]
    }
}
