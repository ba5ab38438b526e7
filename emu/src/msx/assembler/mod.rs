//! Enough of a Z80 assembler for our BIOS and test cartridges, in a subset of Pasmo's syntax: lower-case
//! instructions, `label:`, `equ`, `org`, `db`, `dw`, and sums of products of numbers and names.

mod opcodes;

use opcodes::OPCODES;
use std::collections::BTreeMap;

const INDEX_PREFIXES: [(&str, u8); 2] = [("ix", 0xdd), ("iy", 0xfd)];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot assemble `{line}`: {problem}")]
pub struct Error {
    line: String,
    problem: &'static str,
}

type Attempt<T> = Result<T, &'static str>;

#[derive(Default)]
pub struct Assembly {
    /// From the first `org` on.
    pub bytes: Vec<u8>,
    pub symbols: BTreeMap<String, i32>,
    /// Those of the symbols that name a place in the code.
    pub labels: Vec<(String, u16)>,
    origin: Option<i32>,
    filler: u8,
    /// The first pass only finds where the labels are.
    last_pass: bool,
}

/// `filler` goes in the gaps that `org` leaves.
pub fn assemble(source: &str, filler: u8) -> Result<Assembly, Error> {
    let mut assembly = Assembly {
        filler,
        ..Assembly::default()
    };
    for last_pass in [false, true] {
        (assembly.bytes, assembly.origin, assembly.last_pass) = (Vec::new(), None, last_pass);
        for line in source.lines() {
            assembly.line(line).map_err(|problem| Error {
                line: line.trim().into(),
                problem,
            })?;
        }
    }
    Ok(assembly)
}

/// Splits at each `separator` that is outside double quotes.
fn split(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let parts = text.split(move |letter| {
        quoted ^= letter == '"';
        letter == separator && !quoted
    });
    parts.map(str::trim)
}

impl Assembly {
    fn address(&self) -> i32 {
        self.origin.unwrap_or(0) + self.bytes.len() as i32
    }

    fn line(&mut self, line: &str) -> Attempt<()> {
        let code = split(line, ';').next().unwrap_or_default();
        let (word, rest) = code.split_once(' ').unwrap_or((code, ""));
        let rest = rest.trim();
        if let Some(label) = word.strip_suffix(':') {
            self.define(label, self.address())?;
            if self.last_pass {
                self.labels.push((label.into(), self.address() as u16));
            }
            return self.line(rest);
        }
        match (word, rest.strip_prefix("equ ")) {
            ("", _) => Ok(()),
            (name, Some(value)) => self.define(name, self.evaluate(value)?),
            ("org", _) => self.move_to(self.evaluate(rest)?),
            ("db", _) => split(rest, ',').try_for_each(|item| self.data(item)),
            ("dw", _) => split(rest, ',').try_for_each(|item| self.operand("W", item)),
            _ => self.instruction(word, rest),
        }
    }

    fn define(&mut self, name: &str, value: i32) -> Attempt<()> {
        match self.symbols.insert(name.into(), value) {
            Some(_) if !self.last_pass => Err("the name is already taken"),
            _ => Ok(()),
        }
    }

    fn move_to(&mut self, address: i32) -> Attempt<()> {
        let origin = *self.origin.get_or_insert(address);
        if !(self.address()..=0x1_0000).contains(&address) {
            return Err("the address is behind the code or past the end of memory");
        }
        self.bytes.resize((address - origin) as usize, self.filler);
        Ok(())
    }

    fn data(&mut self, item: &str) -> Attempt<()> {
        match item
            .strip_prefix('"')
            .and_then(|text| text.strip_suffix('"'))
        {
            Some(text) => self.bytes.extend(text.bytes()),
            None => self.operand("N", item)?,
        }
        Ok(())
    }

    /// An index register is spelt as HL behind a prefix, with any displacement as the third byte.
    fn instruction(&mut self, name: &str, operands: &str) -> Attempt<()> {
        let mut displacement = None;
        let mut operands: Vec<_> = split(operands, ',').collect();
        let start = self.bytes.len();
        for (operand, (index, prefix)) in
            (0..operands.len()).flat_map(|at| INDEX_PREFIXES.map(|index| (at, index)))
        {
            let operand = &mut operands[operand];
            let offset = in_brackets(operand).and_then(|inside| inside.strip_prefix(index));
            if *operand == index || offset.is_some() {
                *operand = if offset.is_some() { "(hl)" } else { "hl" };
                displacement = offset.filter(|_| name != "jp");
                self.bytes.push(prefix);
            }
        }
        let (opcode, value) = look_up(name, &operands).ok_or("there is no such instruction")?;
        self.bytes
            .extend(&opcode.to_be_bytes()[usize::from(opcode <= 0xff)..]);
        if let Some(displacement) = displacement {
            self.operand("N", &format!("0{displacement}"))?;
            self.bytes[start + 2..].rotate_right(1);
        }
        value.map_or(Ok(()), |(kind, text)| self.operand(kind, text))
    }

    fn operand(&mut self, kind: &str, text: &str) -> Attempt<()> {
        let value = self.evaluate(text)?;
        let (value, range, size) = match kind {
            "N" => (value, -128..=255, 1),
            "E" => (value.wrapping_sub(self.address() + 1), -128..=127, 1),
            _ => (value, -0x8000..=0xffff, 2),
        };
        if self.last_pass && !range.contains(&value) {
            return Err("the value or distance is out of range");
        }
        self.bytes.extend(&value.to_le_bytes()[..size]);
        Ok(())
    }

    fn evaluate(&self, text: &str) -> Attempt<i32> {
        let text = text.trim();
        let operator = text.rfind(['+', '-']).or_else(|| text.rfind('*'));
        if let Some(at) = operator {
            let left = if at == 0 {
                0
            } else {
                self.evaluate(&text[..at])?
            };
            let right = self.evaluate(&text[at + 1..])?;
            return Ok(match &text[at..=at] {
                "+" => left.wrapping_add(right),
                "-" => left.wrapping_sub(right),
                _ => left.wrapping_mul(right),
            });
        }
        let value = match text.as_bytes() {
            [b'$', ..] => i32::from_str_radix(&text[1..], 16).ok(),
            [b'%', ..] => i32::from_str_radix(&text[1..], 2).ok(),
            [b'0'..=b'9', ..] => text.parse().ok(),
            &[b'"', letter, b'"'] => Some(letter.into()),
            _ => self
                .symbols
                .get(text)
                .copied()
                .or((!self.last_pass).then_some(0)),
        };
        value.ok_or("a value is neither a number nor a known name")
    }
}

fn in_brackets(text: &str) -> Option<&str> {
    text.strip_prefix('(')?.strip_suffix(')')
}

/// The opcode, and the kind and text of the value that follows it.
fn look_up<'a>(name: &str, operands: &[&'a str]) -> Option<(u16, Option<(&'static str, &'a str)>)> {
    let find = |operands: &[&str]| {
        OPCODES
            .get(format!("{name} {}", operands.join(",")).trim_end())
            .copied()
    };
    let with_value = |(at, kind): (usize, &'static str)| {
        let inside = in_brackets(operands[at]);
        let placeholder = inside.map_or(kind.into(), |_| format!("({kind})"));
        let mut spelling = operands.to_vec();
        spelling[at] = &placeholder;
        Some((
            find(&spelling)?,
            Some((kind, inside.unwrap_or(operands[at]))),
        ))
    };
    let mut places = (0..operands.len())
        .rev()
        .flat_map(|at| ["N", "W", "E"].map(|kind| (at, kind)));
    find(operands)
        .map(|opcode| (opcode, None))
        .or_else(|| places.find_map(with_value))
}
