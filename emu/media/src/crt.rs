//! CRT: a cartridge as its chips and the kind of board that they sit on.

use crate::Error;

const SIGNATURE: &[u8] = b"C64 CARTRIDGE   ";
const HEADER_LENGTH: usize = 0x40;
const VERSION: u16 = 0x0100;
const NAME: usize = 0x20;
const CHIP_SIGNATURE: &[u8] = b"CHIP";
const CHIP_HEADER_LENGTH: usize = 0x10;
/// The largest boards that we know have an eighth of this.
const MOST_CHIPS: usize = 1024;

/// The format's number for a kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hardware(pub u16);

impl Hardware {
    /// 8 KiB, 16 KiB or Ultimax, with no banks.
    pub const PLAIN: Self = Self(0);
    pub const OCEAN: Self = Self(5);
    pub const MAGIC_DESK: Self = Self(19);
    pub const EASYFLASH: Self = Self(32);
    pub const GMOD2: Self = Self(60);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChipKind {
    Rom = 0,
    Flash = 2,
    Eeprom = 3,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub kind: ChipKind,
    pub bank: u16,
    pub address: u16,
    /// At most 16 KiB.
    pub data: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crt {
    /// Cut to 32 bytes when written.
    pub name: String,
    pub hardware: Hardware,
    /// Whether the board pulls each line low at power-on: EXROM alone for 8 KiB, both for 16 KiB, GAME alone for Ultimax.
    pub exrom_low: bool,
    pub game_low: bool,
    pub chips: Vec<Chip>,
}

pub fn is_crt(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

fn big_endian(header: &[u8], at: usize) -> u16 {
    u16::from_be_bytes([header[at], header[at + 1]])
}

impl Crt {
    /// The stated lengths of the header and of each packet are often wrong, and are ignored.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        if !is_crt(bytes) {
            return Err(Error::WrongFormat("CRT"));
        }
        let (header, mut rest) = bytes
            .split_at_checked(HEADER_LENGTH)
            .ok_or(Error::CutShort("CRT header"))?;
        let mut chips = Vec::new();
        while chips.is_empty() || rest.starts_with(CHIP_SIGNATURE) {
            let chip;
            (chip, rest) = Chip::parse(rest)?;
            chips.push(chip);
            if chips.len() > MOST_CHIPS {
                return Err(Error::Unsupported(format!(
                    "a cartridge of over {MOST_CHIPS} chips"
                )));
            }
        }
        Ok(Self {
            name: String::from_utf8_lossy(&header[NAME..])
                .trim_end_matches('\0')
                .to_owned(),
            hardware: Hardware(big_endian(header, 0x16)),
            exrom_low: header[0x18] == 0,
            game_low: header[0x19] == 0,
            chips,
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let fields = [0, HEADER_LENGTH as u16, VERSION, self.hardware.0].map(u16::to_be_bytes);
        let mut bytes = [
            SIGNATURE,
            fields.as_flattened(),
            &[(!self.exrom_low).into(), (!self.game_low).into()],
        ]
        .concat();
        bytes.resize(NAME, 0);
        bytes.extend(self.name.as_bytes());
        bytes.resize(HEADER_LENGTH, 0);
        for chip in &self.chips {
            let size = chip.data.len() as u16;
            let fields = [
                0,
                size + CHIP_HEADER_LENGTH as u16,
                chip.kind as u16,
                chip.bank,
                chip.address,
                size,
            ]
            .map(u16::to_be_bytes);
            bytes.extend([CHIP_SIGNATURE, fields.as_flattened(), &chip.data].concat());
        }
        bytes
    }
}

impl Chip {
    fn parse(bytes: &[u8]) -> Result<(Self, &[u8]), Error> {
        let (header, rest) = bytes
            .split_at_checked(CHIP_HEADER_LENGTH)
            .ok_or(Error::CutShort("cartridge"))?;
        let size = usize::from(big_endian(header, 14));
        if !header.starts_with(CHIP_SIGNATURE) || !(1..=0x4000).contains(&size) {
            return Err(Error::Damaged("a chip of the cartridge"));
        }
        let (data, rest) = rest
            .split_at_checked(size)
            .ok_or(Error::CutShort("cartridge"))?;
        let kind = [ChipKind::Flash, ChipKind::Eeprom]
            .into_iter()
            .find(|&kind| kind as u16 == big_endian(header, 8));
        Ok((
            Self {
                kind: kind.unwrap_or(ChipKind::Rom),
                bank: big_endian(header, 10),
                address: big_endian(header, 12),
                data: data.to_vec(),
            },
            rest,
        ))
    }
}
