//! RAM, colour RAM and the ROMs, as the CPU and the VIC-II see them.

use super::firmware::Roms;
use super::pla::{self, Block, CartridgeMode};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteArray;
use std::sync::Arc;

/// All that the CPU can address.
pub type Ram = [u8; 0x10000];

const BASIC: usize = 0xa000;
const FONT: usize = 0xd000;
const KERNAL: usize = 0xe000;
const COLOURS: usize = 0x400;

#[derive(Clone, Serialize, Deserialize)]
pub struct Memory {
    pub ram: Box<ByteArray<0x10000>>,
    /// The ROMs at the addresses where the CPU sees them.
    rom: Arc<ByteArray<0x10000>>,
    colours: ByteArray<COLOURS>,
    blocks: [Block; 16],
    /// The first address of the 16 KiB that the VIC-II sees.
    pub video_bank: u16,
    /// In Ultimax mode the VIC-II sees this at the top of every bank, and no font.
    cartridge_video: Option<Box<ByteArray<0x1000>>>,
}

impl Memory {
    pub fn new(roms: &Roms) -> Self {
        let mut rom = [0; 0x10000];
        for (address, image) in [
            (BASIC, &roms.basic[..]),
            (FONT, &roms.font[..]),
            (KERNAL, &roms.kernal[..]),
        ] {
            rom[address..][..image.len()].copy_from_slice(image);
        }
        Self {
            ram: Box::new(std::array::from_fn(power_on_byte).into()),
            rom: Arc::new(rom.into()),
            colours: ByteArray::default(),
            blocks: [Block::Ram; 16],
            video_bank: 0,
            cartridge_video: None,
        }
    }

    pub fn remap(&mut self, banking: u8, cartridge: CartridgeMode) {
        self.blocks = pla::map(banking, cartridge);
    }

    #[inline(always)]
    pub fn block(&self, address: u16) -> Block {
        self.blocks[usize::from(address >> 12)]
    }

    #[inline(always)]
    pub fn rom(&self, address: u16) -> u8 {
        self.rom[usize::from(address)]
    }

    #[inline(always)]
    pub fn colour(&self, address: u16) -> u8 {
        self.colours[usize::from(address) % COLOURS]
    }

    pub fn set_colour(&mut self, address: u16, value: u8) {
        self.colours[usize::from(address) % COLOURS] = value & 15;
    }

    /// Whether the VIC-II sees the font at one of its 14-bit addresses.
    #[inline(always)]
    pub fn is_font_rom(&self, address: u16) -> bool {
        (self.video_bank | address) & 0x7000 == 0x1000 && self.cartridge_video.is_none()
    }

    pub fn shows_cartridge_to_vic(&self) -> bool {
        self.cartridge_video.is_some()
    }

    pub fn set_cartridge_video(&mut self, rom: Option<&[u8]>) {
        self.cartridge_video =
            rom.and_then(|rom| Some(Box::new(ByteArray::new(rom.try_into().ok()?))));
    }

    #[inline(always)]
    pub fn video_byte(&self, address: u16) -> u8 {
        if self.is_font_rom(address) {
            self.rom[FONT | usize::from(address & 0xfff)]
        } else if let (Some(rom), 0x3000..) = (&self.cartridge_video, address) {
            rom[usize::from(address & 0xfff)]
        } else {
            self.ram[usize::from(self.video_bank | address)]
        }
    }
}

/// Dynamic RAM wakes up in stripes, and some programs count on that.
fn power_on_byte(address: usize) -> u8 {
    if ((address + 2) >> 2 ^ address >> 14) & 1 == 0 {
        0x00
    } else {
        0xff
    }
}
