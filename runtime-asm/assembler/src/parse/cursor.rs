//! Reading a source file's characters.

use crate::error::{Cause, Fallible, fail};

/// What [`Cursor::peek`] gives at the end of the file.
pub const END: u8 = 0;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a str,
    at: usize,
    pub line: u32,
}

pub fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text: text.trim_start_matches('\u{feff}'),
            at: 0,
            line: 1,
        }
    }

    /// The byte this far ahead, blanks included.
    pub fn ahead(&self, distance: usize) -> u8 {
        self.text
            .as_bytes()
            .get(self.at + distance)
            .copied()
            .unwrap_or(END)
    }

    /// Skips blanks and a comment, then gives the next byte.
    pub fn peek(&mut self) -> u8 {
        loop {
            match self.ahead(0) {
                b' ' | b'\t' => self.at += 1,
                byte if byte == b';' || (byte == b'/' && self.ahead(1) == b'/') => {
                    self.take_while(|byte| !matches!(byte, b'\n' | b'\r'));
                }
                byte => return byte,
            }
        }
    }

    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        self.at += usize::from(found);
        found
    }

    pub fn expect(&mut self, byte: u8, expected: &'static str) -> Fallible<()> {
        if self.eat(byte) {
            Ok(())
        } else {
            self.unexpected(expected)
        }
    }

    /// `wanted` must treat all bytes beyond ASCII alike, so that characters stay whole.
    pub fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a str {
        self.take_after(0, wanted)
    }

    /// Takes `prefix` ASCII bytes and then those that are wanted.
    pub fn take_after(&mut self, prefix: usize, wanted: impl Fn(u8) -> bool) -> &'a str {
        let start = self.at;
        let rest = &self.text.as_bytes()[start + prefix..];
        self.at += prefix
            + rest
                .iter()
                .position(|&byte| !wanted(byte))
                .unwrap_or(rest.len());
        &self.text[start..self.at]
    }

    pub fn word(&mut self) -> &'a str {
        self.peek();
        self.take_while(is_word)
    }

    /// Takes the next word if it is `keyword`, in either case.
    pub fn eat_word(&mut self, keyword: &str) -> bool {
        let mut after = *self;
        let found = after.word().eq_ignore_ascii_case(keyword);
        if found {
            *self = after;
        }
        found
    }

    pub fn at_end_of_statement(&mut self) -> bool {
        matches!(self.peek(), b':' | b'\n' | b'\r' | b'}' | END)
    }

    pub fn at_end_of_file(&self) -> bool {
        self.at == self.text.len()
    }

    /// Moves to the start of the next statement.
    pub fn skip_separators(&mut self) {
        loop {
            match self.peek() {
                b'\r' if self.ahead(1) == b'\n' => {}
                b'\n' | b'\r' => self.line += 1,
                b':' => {}
                _ => return,
            }
            self.at += 1;
        }
    }

    /// Reads a literal, from its opening quote.
    pub fn quoted(&mut self) -> Fallible<Vec<u8>> {
        let quote = self.peek();
        let mut bytes = Vec::new();
        loop {
            let plain = self.take_after(1, |byte| {
                byte != quote && !matches!(byte, b'\\' | b'\n' | b'\r')
            });
            bytes.extend(&plain.as_bytes()[1..]);
            if self.ahead(0) != b'\\' {
                return self.expect(quote, "a closing quote").map(|()| bytes);
            }
            self.at += 1;
            bytes.push(match self.ahead(0) {
                b'0' => 0,
                b't' => b'\t',
                b'n' => b'\n',
                b'r' => b'\r',
                literal @ (b'\\' | b'\'' | b'"') => literal,
                _ => return self.unexpected("one of 0 t n r \\ ' \" after a backslash"),
            });
        }
    }

    pub fn unexpected<T>(&mut self, expected: &'static str) -> Fallible<T> {
        let word = self.word();
        let found = match self.text[self.at..].chars().next() {
            _ if !word.is_empty() => format!("{word:?}"),
            None => "the end of the file".to_owned(),
            Some('\n' | '\r') => "the end of the line".to_owned(),
            Some(other) => format!("{other:?}"),
        };
        fail(Cause::Syntax { expected, found })
    }
}
