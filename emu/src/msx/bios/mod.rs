//! The ROM in slot 0: our own BIOS, or the user's file.

use super::Refresh;
use super::assembler::{Assembly, assemble};
use crate::font;
use std::sync::{Arc, LazyLock};

const SOURCE: &str = concat!(
    include_str!("work_area.asm"),
    include_str!("entries.asm"),
    include_str!("start.asm"),
    include_str!("slots.asm"),
    include_str!("vram.asm"),
    include_str!("modes.asm"),
    include_str!("print.asm"),
    include_str!("graphic_print.asm"),
    include_str!("sound.asm"),
    include_str!("input.asm"),
);
const HALT: u8 = 0x76;
/// Where BASIC starts, in the ROMs that have it.
const BASIC: u16 = 0x2680;

/// The patterns from code 16: box corners and lines, then ASCII.
const FONT_DRAWING: &str = include_str!("font.txt");
const FIRST_DRAWN: usize = 0x10;
const FONT_SIZE: usize = 0x800;

/// Bytes with which every BIOS describes its machine.
const VDP_PORTS: usize = 0x06;
const REGION: usize = 0x2b;
const GENERATION: usize = 0x2d;
const FIFTY_HERTZ: u8 = 0x80;

static OWN: LazyLock<Assembly> =
    LazyLock::new(|| assemble(SOURCE, HALT).unwrap_or_else(|error| panic!("our BIOS: {error}")));

/// Cheap to clone.
#[derive(Clone, PartialEq, Eq)]
pub struct Bios(Arc<[u8]>);

impl Bios {
    pub const SIZE: usize = 0x8000;

    pub fn own(refresh: Refresh) -> Self {
        let mut rom = OWN.bytes.clone();
        rom.resize(Self::SIZE, HALT);
        let glyphs = font::glyphs(FONT_DRAWING);
        let font = &mut rom[OWN.symbols["FONT"] as usize..][..FONT_SIZE];
        font.fill(0);
        font[FIRST_DRAWN * 8..][..glyphs.len() * 8].copy_from_slice(glyphs.as_flattened());
        if refresh == Refresh::Hz50 {
            rom[REGION] |= FIFTY_HERTZ;
        }
        Self(rom.into())
    }

    /// The main ROM of an MSX1, whoever made it.
    pub fn recognise(file: &[u8]) -> Option<Self> {
        const DISABLE_AND_JUMP: [u8; 2] = [0xf3, 0xc3];
        let is_bios = file.len() == Self::SIZE
            && file.starts_with(&DISABLE_AND_JUMP)
            && file[VDP_PORTS..][..2] == [0x98; 2];
        (is_bios && file[GENERATION] == 0).then(|| Self(file.into()))
    }

    /// What it tells programs that the machine runs at.
    pub fn refresh(&self) -> Refresh {
        if self.0[REGION] & FIFTY_HERTZ == 0 {
            Refresh::Hz60
        } else {
            Refresh::Hz50
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

/// A cartridge has asked for something that this machine or our BIOS does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Lack {
    #[error("this cartridge needs an MSX2, and Shmupkit has only an MSX1")]
    Msx2,
    #[error("this cartridge needs an MSX BIOS file with BASIC in it")]
    Basic,
    #[error("this cartridge needs an MSX BIOS file: it calls {0}, which the built-in BIOS lacks")]
    Call(&'static str),
    #[error(
        "this cartridge needs an MSX BIOS file: it jumps into the BIOS at ${0:04X}, which is no entry point"
    )]
    Address(u16),
}

impl Lack {
    /// For a `HALT` in our BIOS.
    pub(super) fn at(address: u16) -> Self {
        let mut labels = OWN.labels.iter();
        match labels
            .find(|&(_, at)| *at == address)
            .map(|(name, _)| name.as_str())
        {
            Some("needs_msx2") => Self::Msx2,
            Some("needs_basic") => Self::Basic,
            Some(name) => Self::Call(name),
            None if address >= BASIC => Self::Basic,
            None => Self::Address(address),
        }
    }
}
