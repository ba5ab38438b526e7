//! What the parser takes each choice to cost, in sixteenths of a bit.

use super::code::Lengths;
use super::format::{Code, KIND_STEP, Kind, SYMBOLS, distance_symbol};

const BIT: u32 = 16;
const BYTE: u32 = 8 * BIT;
/// A symbol that has no word yet would get a long one, and lengthen its code's description.
const UNUSED_BITS: u32 = 13;
/// Charged for each command, since each takes the C64 time.
const COMMAND_TIME: u32 = 6;

#[derive(Clone)]
pub struct Prices([[u32; SYMBOLS]; Code::ALL.len()]);

impl Prices {
    /// A guess to start from: short lengths and distances are cheap.
    pub fn guess() -> Self {
        let bits = |code, symbol: usize| match code {
            Code::Literal => 7,
            Code::Near | Code::Far => 3 + (symbol + 1).ilog2() * 3 / 4,
            _ => match symbol % usize::from(KIND_STEP) {
                0 => 6,
                length => 2 + length.ilog2() * 3 / 2,
            },
        };
        Self(Code::ALL.map(|code| std::array::from_fn(|symbol| bits(code, symbol) * BIT)))
    }

    /// The prices under these codes, in the order of [`Code::ALL`].
    pub fn of_codes(codes: [&Lengths; Code::ALL.len()]) -> Self {
        Self(codes.map(|lengths| {
            lengths.map(|length| match length {
                0 => UNUSED_BITS * BIT,
                _ => u32::from(length) * BIT,
            })
        }))
    }

    #[inline]
    pub fn literal(&self, byte: u8) -> u32 {
        self.symbol(Code::Literal, byte, None)
    }

    #[inline]
    pub fn command(&self, code: Code, kind: Kind, length: u8) -> u32 {
        let (symbol, byte) = kind.command(length);
        self.symbol(code, symbol, byte) + COMMAND_TIME
    }

    #[inline]
    pub fn distance(&self, distance: u16) -> u32 {
        let (code, symbol, byte) = distance_symbol(distance);
        self.symbol(code, symbol, byte)
    }

    #[inline]
    fn symbol(&self, code: Code, symbol: u8, byte: Option<u8>) -> u32 {
        self.0[code.index()][usize::from(symbol)] + byte.map_or(0, |_| BYTE)
    }
}
