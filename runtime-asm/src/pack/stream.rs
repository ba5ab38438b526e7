//! Writes fields in their codes.

use super::code::{self, Lengths, Word};
use super::codebook::Codebook;
use super::fields::Field;
use super::format::{Code, NIBBLE_BITS, ORDER, SYMBOLS};

pub struct Stream {
    /// As they lie in memory: the unpacker reads the last one first.
    pub bytes: Vec<u8>,
    /// The highest address at which the stream can start without being overwritten before it is read.
    pub highest_start: isize,
}

pub fn write(fields: &[Field], codebook: &Codebook) -> Stream {
    let mut writer = Writer {
        bytes: Vec::new(),
        bits: Lane::default(),
        nibbles: Lane::default(),
        editions: [None; Code::ALL.len()],
        words: [[Word::default(); SYMBOLS]; Code::ALL.len()],
    };
    let mut highest_end = isize::MAX;
    for field in fields {
        match *field {
            Field::Chunk(chunk) => writer.update_codes(codebook, chunk),
            Field::Symbol(code, symbol) => writer.symbol(code, symbol),
            Field::Byte(byte) => writer.bytes.push(byte),
            Field::Written(address) => {
                highest_end = highest_end.min(address as isize + writer.bytes.len() as isize);
            }
        }
    }
    writer.bytes.reverse();
    Stream {
        highest_start: highest_end - writer.bytes.len() as isize,
        bytes: writer.bytes,
    }
}

struct Writer {
    bytes: Vec<u8>,
    bits: Lane,
    nibbles: Lane,
    /// For each code, the first chunk of the edition that the unpacker holds.
    editions: [Option<usize>; Code::ALL.len()],
    words: [[Word; SYMBOLS]; Code::ALL.len()],
}

impl Writer {
    fn update_codes(&mut self, codebook: &Codebook, chunk: usize) {
        for code in Code::ALL {
            let edition = codebook.edition(code, chunk);
            if self.editions[code.index()].replace(edition.first_chunk) == Some(edition.first_chunk)
            {
                continue;
            }
            // The unpacker reads the first code, in which orders are written, without an order.
            if !self.bytes.is_empty() {
                self.symbol(Code::AfterMatch, ORDER);
                self.bytes.push(code as u8);
            }
            self.describe(&edition.lengths);
            self.words[code.index()] = code::words(&edition.lengths);
        }
    }

    fn describe(&mut self, lengths: &Lengths) {
        for run in code::runs(lengths) {
            self.bits
                .write(&mut self.bytes, lengths[run.start].wrapping_sub(1), 4);
            self.bits.write(
                &mut self.bytes,
                run.len() as u8,
                2 * run.len().ilog2() as u8 + 1,
            );
        }
    }

    fn symbol(&mut self, code: Code, symbol: u8) {
        let word = self.words[code.index()][usize::from(symbol)];
        let mut rest = word.length;
        if code == Code::Literal {
            rest -= NIBBLE_BITS;
            let nibble = word.value.unbounded_shr(rest.into());
            self.nibbles.write(&mut self.bytes, nibble, NIBBLE_BITS);
        }
        self.bits.write(&mut self.bytes, word.value, rest);
    }
}

/// Bits that share bytes with each other, and take a new byte of the stream when theirs is full.
#[derive(Default)]
struct Lane {
    byte: usize,
    free_bits: u8,
}

impl Lane {
    /// The low `count` bits of `value`, highest first.
    fn write(&mut self, bytes: &mut Vec<u8>, value: u8, count: u8) {
        for bit in (0..count).rev() {
            if self.free_bits == 0 {
                (self.byte, self.free_bits) = (bytes.len(), 8);
                bytes.push(0);
            }
            self.free_bits -= 1;
            bytes[self.byte] |= (value.unbounded_shr(bit.into()) & 1) << self.free_bits;
        }
    }
}
