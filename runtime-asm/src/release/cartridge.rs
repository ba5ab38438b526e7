//! An EasyFlash cartridge. The game is not packed, since copying is quicker than unpacking.

use shmupkit_assembler::Sources;
use shmupkit_media::crt::{Chip, ChipKind, Hardware};
use shmupkit_media::{Crt, Name};

use super::{ReleaseError, Segment, assemble_loader};
use crate::memory::PAGE;
use crate::pack::memory_of;

const CHIP_SIZE: usize = 0x2000;
const LOW_CHIP: u16 = 0x8000;
const HIGH_CHIP: u16 = 0xa000;
const ERASED: u8 = 0xff;

pub fn cartridge(name: &Name, segments: &[Segment], entry: u16) -> Result<Crt, ReleaseError> {
    let memory = memory_of(segments)?;
    let (numbers, pages): (Vec<u8>, Vec<_>) = (0..=u8::MAX)
        .zip(memory.chunks(PAGE))
        .filter(|(_, page)| page.iter().any(Option::is_some))
        .unzip();
    let contents: Vec<u8> = (pages.into_iter().flatten())
        .map(|byte| byte.unwrap_or_default())
        .collect();

    let mut sources =
        Sources::new().with("cartridge.asm", include_str!("../../loaders/cartridge.asm"));
    sources.insert_binary("pages.bin", numbers);
    let boot = assemble_loader(sources, "cartridge.asm", [("GAME_ENTRY", entry.into())])?;

    let mut chips: Vec<_> = (0..)
        .zip(contents.chunks(CHIP_SIZE))
        .map(|(bank, data)| chip(bank, LOW_CHIP, data))
        .collect();
    chips.push(chip(0, HIGH_CHIP, &boot.flat().bytes));
    chips.sort_by_key(|chip| (chip.bank, chip.address));
    Ok(Crt {
        name: name.to_string(),
        hardware: Hardware::EASYFLASH,
        exrom_low: false,
        game_low: true,
        chips,
    })
}

fn chip(bank: u16, address: u16, contents: &[u8]) -> Chip {
    let mut data = contents.to_vec();
    data.resize(CHIP_SIZE, ERASED);
    Chip {
        kind: ChipKind::Flash,
        bank,
        address,
        data,
    }
}
