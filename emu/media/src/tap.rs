//! TAP: a tape as the times between its pulses.

use crate::{Error, Name, Prg};

const SIGNATURE: &[u8] = b"C64-TAPE-RAW";
const HEADER_LENGTH: usize = 20;
/// A byte counts in these many cycles. A zero marks a longer pause.
const UNIT: u32 = 8;
const LONGEST_PAUSE: u32 = 0xff_ffff;
/// Version 0 does not say how long a pause is.
const UNKNOWN_PAUSE: u32 = 20_000;

/// The KERNAL's own format.
const SHORT: u32 = 0x30 * UNIT;
const MEDIUM: u32 = 0x42 * UNIT;
const LONG: u32 = 0x56 * UNIT;
const HEADER_LEADER: usize = 0x6a00;
const DATA_LEADER: usize = 0x1500;
const BETWEEN_COPIES: usize = 79;
const BETWEEN_BLOCKS: u32 = 330_000;
const TAPE_HEADER_LENGTH: usize = 192;
const ABSOLUTE_PROGRAM: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tap {
    /// CPU cycles from each falling edge to the next.
    pub pulses: Vec<u32>,
}

pub fn is_tap(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

impl Tap {
    /// The length in the header is often wrong, and is ignored.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        if !is_tap(bytes) {
            return Err(Error::WrongFormat("TAP"));
        }
        let (header, mut rest) = bytes
            .split_at_checked(HEADER_LENGTH)
            .ok_or(Error::CutShort("TAP header"))?;
        let version = header[SIGNATURE.len()];
        if version > 1 {
            return Err(Error::Unsupported(format!(
                "a TAP file of version {version}"
            )));
        }
        let mut pulses = Vec::with_capacity(rest.len());
        loop {
            let pulse;
            (pulse, rest) = match rest {
                [0, after @ ..] if version == 0 => (UNKNOWN_PAUSE, after),
                &[0, low, middle, high, ref after @ ..] => {
                    (u32::from_le_bytes([low, middle, high, 0]).max(UNIT), after)
                }
                [] | [0, ..] => return Ok(Self { pulses }),
                [units, after @ ..] => (u32::from(*units) * UNIT, after),
            };
            pulses.push(pulse);
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut data = Vec::with_capacity(self.pulses.len());
        for &pulse in &self.pulses {
            match u8::try_from(pulse / UNIT) {
                Ok(units @ 1..) if pulse.is_multiple_of(UNIT) => data.push(units),
                _ => data.extend((pulse.min(LONGEST_PAUSE) << 8).to_le_bytes()),
            }
        }
        [
            SIGNATURE,
            &[1, 0, 0, 0],
            &(data.len() as u32).to_le_bytes(),
            &data,
        ]
        .concat()
    }

    /// Records a program as `SAVE "NAME",1,1` would. Up to 171 bytes of `header_tail` follow the name in
    /// the header, which loads to `$033C`; fast loaders keep their code there, from `$0351`.
    pub fn record(&mut self, name: &Name, program: &Prg, header_tail: &[u8]) {
        let addresses = [program.address, program.end() as u16].map(u16::to_le_bytes);
        let mut header = [
            &[ABSOLUTE_PROGRAM],
            addresses.as_flattened(),
            &name.padded(b' '),
            header_tail,
        ]
        .concat();
        header.resize(TAPE_HEADER_LENGTH, b' ');
        self.record_block(HEADER_LEADER, &header);
        self.record_block(DATA_LEADER, &program.data);
    }

    fn record_block(&mut self, leader: usize, data: &[u8]) {
        let checksum = data.iter().fold(0, |sum, byte| sum ^ byte);
        self.pulses.extend(std::iter::repeat_n(SHORT, leader));
        for copy_mark in [0x80, 0] {
            let countdown = (1..=9).rev().map(|count| count | copy_mark);
            countdown
                .chain(data.iter().copied())
                .chain([checksum])
                .for_each(|byte| self.record_byte(byte));
            self.pulses.push(LONG);
            self.pulses.extend([SHORT; BETWEEN_COPIES]);
        }
        self.pulses.push(BETWEEN_BLOCKS);
    }

    fn record_byte(&mut self, byte: u8) {
        let bits = (0..8)
            .map(|bit| byte >> bit & 1 == 1)
            .chain([byte.count_ones().is_multiple_of(2)]);
        self.pulses.extend([LONG, MEDIUM]);
        self.pulses.extend(bits.flat_map(|bit| {
            if bit {
                [MEDIUM, SHORT]
            } else {
                [SHORT, MEDIUM]
            }
        }));
    }
}
