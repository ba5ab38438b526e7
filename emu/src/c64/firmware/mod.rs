//! The machine's ROMs.

use std::path::Path;

/// A KERNAL and a BASIC of 8 KiB each, and a font of 4 KiB.
#[derive(Clone)]
pub struct Roms {
    pub kernal: Vec<u8>,
    pub basic: Vec<u8>,
    pub font: Vec<u8>,
}

impl Roms {
    /// Blank ROMs, which jam the CPU. They serve programs that are started by setting its registers.
    pub fn own() -> Self {
        Self {
            kernal: vec![0x02; 0x2000],
            basic: vec![0x02; 0x2000],
            font: vec![0; 0x1000],
        }
    }

    /// Commodore's ROMs, from a folder laid out as VICE's `data`.
    pub fn from_folder(folder: &Path) -> std::io::Result<Self> {
        let read = |name: &str| std::fs::read(folder.join("C64").join(name));
        Ok(Self {
            kernal: read("kernal-901227-03.bin")?,
            basic: read("basic-901226-01.bin")?,
            font: read("chargen-901225-01.bin")?,
        })
    }
}
