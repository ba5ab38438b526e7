//! The PLA, which decides what answers at each address.

use serde::{Deserialize, Serialize};

const LORAM: u8 = 0x01;
const HIRAM: u8 = 0x02;
const CHAREN: u8 = 0x04;

/// What the expansion port's EXROM and GAME lines ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CartridgeMode {
    #[default]
    Off,
    /// EXROM low.
    EightK,
    /// Both low.
    SixteenK,
    /// GAME low.
    Ultimax,
}

/// What the CPU reads in a 4 KiB block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Block {
    Ram,
    /// BASIC, the font or the KERNAL.
    Rom,
    Io,
    /// The cartridge, through ROML or ROMH.
    Cartridge,
    Open,
}

pub fn map(banking: u8, cartridge: CartridgeMode) -> [Block; 16] {
    let (loram, hiram, charen) = (
        banking & LORAM != 0,
        banking & HIRAM != 0,
        banking & CHAREN != 0,
    );
    std::array::from_fn(|block| match (block, cartridge) {
        (0x0, _) => Block::Ram,
        (0x8 | 0x9 | 0xe | 0xf, CartridgeMode::Ultimax) => Block::Cartridge,
        (0xd, CartridgeMode::Ultimax) => Block::Io,
        (_, CartridgeMode::Ultimax) => Block::Open,
        (0x8 | 0x9, CartridgeMode::EightK | CartridgeMode::SixteenK) if loram && hiram => {
            Block::Cartridge
        }
        (0xa | 0xb, CartridgeMode::SixteenK) if hiram => Block::Cartridge,
        (0xa | 0xb, _) if loram && hiram => Block::Rom,
        (0xd, _) if charen && (loram || hiram) => Block::Io,
        (0xd, _) if hiram || loram && cartridge != CartridgeMode::SixteenK => Block::Rom,
        (0xe | 0xf, _) if hiram => Block::Rom,
        _ => Block::Ram,
    })
}
