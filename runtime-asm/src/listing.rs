//! The generated half of the source: named constants, and tables still to be given addresses.

use std::fmt::Write;

/// What a table's bytes count towards in the memory report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    Engine,
    Screens,
    Sprites,
    Chars,
    Blocks,
    Map,
    Waves,
    Objects,
    Sound,
    Music,
    Title,
    Pictures,
}

impl Usage {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Engine => "engine",
            Self::Screens => "screens",
            Self::Sprites => "sprites",
            Self::Chars => "chars",
            Self::Blocks => "blocks",
            Self::Map => "map and levels",
            Self::Waves => "attack waves",
            Self::Objects => "objects and enemies",
            Self::Sound => "sound",
            Self::Music => "music",
            Self::Title => "title screen",
            Self::Pictures => "pictures",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    Anywhere,
    PageAligned,
    At(usize),
}

enum Content {
    Bytes(Vec<u8>),
    /// One byte of each of some addresses in another table: `<` for the low and `>` for the high.
    Addresses {
        operator: char,
        target: &'static str,
        offsets: Vec<usize>,
    },
}

pub(crate) struct Table {
    pub name: String,
    pub usage: Usage,
    pub placement: Placement,
    content: Content,
}

impl Table {
    pub fn len(&self) -> usize {
        match &self.content {
            Content::Bytes(bytes) => bytes.len(),
            Content::Addresses { offsets, .. } => offsets.len(),
        }
    }

    fn write_content(&self, text: &mut String) -> std::fmt::Result {
        const BYTES_A_LINE: usize = 32;
        match &self.content {
            Content::Bytes(bytes) => bytes
                .chunks(BYTES_A_LINE)
                .try_for_each(|line| writeln!(text, "        !hex {}", hex::encode(line))),
            Content::Addresses {
                operator,
                target,
                offsets,
            } => offsets.iter().try_for_each(|offset| {
                writeln!(text, "        !byte {operator}({target} + {offset})")
            }),
        }
    }
}

#[derive(Default)]
pub(crate) struct Listing {
    constants: Vec<(&'static str, usize)>,
    pub tables: Vec<Table>,
}

impl Listing {
    /// Replaces any earlier value.
    pub fn constant(&mut self, name: &'static str, value: impl Into<usize>) {
        self.constants.retain(|&(other, _)| other != name);
        self.constants.push((name, value.into()));
    }

    pub fn table(&mut self, usage: Usage, name: &str, bytes: impl IntoIterator<Item = u8>) {
        self.placed_table(usage, name, Placement::Anywhere, bytes);
    }

    pub fn placed_table(
        &mut self,
        usage: Usage,
        name: &str,
        placement: Placement,
        bytes: impl IntoIterator<Item = u8>,
    ) {
        self.tables.push(Table {
            name: name.into(),
            usage,
            placement,
            content: Content::Bytes(bytes.into_iter().collect()),
        });
    }

    /// Two tables, `NAME_low` and `NAME_high`.
    pub fn word_table(&mut self, usage: Usage, name: &str, words: impl IntoIterator<Item = u16>) {
        let (low, high): (Vec<u8>, Vec<u8>) = words
            .into_iter()
            .map(|word| word.to_le_bytes().into())
            .unzip();
        self.table(usage, &format!("{name}_low"), low);
        self.table(usage, &format!("{name}_high"), high);
    }

    /// Two tables, `NAME_low` and `NAME_high`, of places in the table `target`.
    pub fn address_table(
        &mut self,
        usage: Usage,
        name: &str,
        target: &'static str,
        offsets: &[usize],
    ) {
        self.address_bytes(usage, &format!("{name}_low"), '<', target, offsets);
        self.address_bytes(usage, &format!("{name}_high"), '>', target, offsets);
    }

    pub fn address_bytes(
        &mut self,
        usage: Usage,
        name: &str,
        operator: char,
        target: &'static str,
        offsets: &[usize],
    ) {
        self.tables.push(Table {
            name: name.into(),
            usage,
            placement: Placement::Anywhere,
            content: Content::Addresses {
                operator,
                target,
                offsets: offsets.to_vec(),
            },
        });
    }

    pub fn settings_source(&self) -> String {
        let lines = self.constants.iter().map(|&(name, value)| match value {
            ..0x100 => format!("{name} = {value}\n"),
            _ => format!("{name} = ${value:04x}\n"),
        });
        std::iter::once("; What this game needs of the engine.\n\n".into())
            .chain(lines)
            .collect()
    }

    /// `addresses` has an entry for each table.
    pub fn tables_source(&self, addresses: &[usize]) -> String {
        let mut text = String::from("; This game's data.\n");
        for (table, address) in self.tables.iter().zip(addresses) {
            let name = &table.name;
            if table.len() == 0 {
                text += &format!("\n{name} = ${address:04x}\n");
            } else {
                text += &format!("\n* = ${address:04x}\n{name}:\n");
                table
                    .write_content(&mut text)
                    .expect("writing to a string cannot fail");
            }
        }
        text
    }

    /// The tables' names alone, for measuring the engine.
    pub fn empty_tables_source(&self) -> String {
        let names = self.tables.iter().map(|table| &table.name);
        names.map(|name| format!("{name} = $8000\n")).collect()
    }
}
