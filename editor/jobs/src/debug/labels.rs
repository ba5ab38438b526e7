//! Names for addresses, both ways.

use std::collections::BTreeMap;

use shmupkit_runtime::Program;

/// An address further than this past a label is shown as a number.
const LONGEST_REACH: u16 = 255;

/// The default knows no names, and deals in numbers alone.
#[derive(Clone, Default)]
pub struct Labels {
    addresses: BTreeMap<String, u16>,
    names: BTreeMap<u16, String>,
}

impl Labels {
    pub fn of(program: &Program) -> Self {
        Self::from_iter(program.addresses())
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub fn at(&self, address: u16) -> Option<&str> {
        self.names.get(&address).map(String::as_str)
    }

    /// The last label at or before an address.
    pub fn before(&self, address: u16) -> Option<(u16, &str)> {
        let (&start, name) = self.names.range(..=address).next_back()?;
        Some((start, name))
    }

    /// `label` or `label+3`, if a label is near.
    pub fn near(&self, address: u16) -> Option<String> {
        let (start, name) = self.before(address)?;
        match address - start {
            0 => Some(name.to_owned()),
            offset @ ..=LONGEST_REACH => Some(format!("{name}+{offset}")),
            _ => None,
        }
    }

    /// [`Labels::near`], or else `$c000`.
    pub fn describe(&self, address: u16) -> String {
        self.near(address)
            .unwrap_or_else(|| format!("${address:04x}"))
    }

    /// Reads a label or a hexadecimal address, with or without `$`, and any `+offset` in decimal.
    pub fn parse(&self, text: &str) -> Option<u16> {
        let (base, offset) = text.split_once('+').unwrap_or((text, "0"));
        let base = base.trim();
        let number = || u16::from_str_radix(base.strip_prefix('$').unwrap_or(base), 16).ok();
        let base = self.addresses.get(base).copied().or_else(number)?;
        base.checked_add(offset.trim().parse().ok()?)
    }

    /// The labels with `part` in their names, in alphabetical order.
    pub fn containing(&self, part: &str) -> impl Iterator<Item = (&str, u16)> {
        let part = part.trim().to_lowercase();
        let all = self.addresses.iter();
        all.filter(move |(name, _)| name.to_lowercase().contains(&part))
            .map(|(name, &address)| (name.as_str(), address))
    }
}

impl<'a> FromIterator<(u16, &'a str)> for Labels {
    fn from_iter<I: IntoIterator<Item = (u16, &'a str)>>(symbols: I) -> Self {
        let mut labels = Self::default();
        for (address, name) in symbols {
            labels.addresses.insert(name.to_owned(), address);
            // Where one thing ends another begins, and its name says more.
            if !name.ends_with("_end") || labels.at(address).is_none() {
                labels.names.insert(address, name.to_owned());
            }
        }
        labels
    }
}
