//! What an import tells the author.

use std::fmt::{self, Display, Formatter};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub recovered: Vec<String>,
    /// Parts of a game that the files do not hold.
    pub missing: Vec<String>,
    pub damaged: Vec<String>,
    /// What the files hold besides the game's data.
    pub left_behind: Vec<String>,
    /// Choices that the import made, and that the author may want to change.
    pub to_check: Vec<String>,
}

impl Report {
    pub fn append(&mut self, other: Self) {
        self.recovered.extend(other.recovered);
        self.missing.extend(other.missing);
        self.damaged.extend(other.damaged);
        self.left_behind.extend(other.left_behind);
        self.to_check.extend(other.to_check);
    }

    /// Each heading that has something under it.
    pub fn sections(&self) -> impl Iterator<Item = (&'static str, &[String])> {
        let sections = [
            ("Recovered", &self.recovered),
            ("Not in the file", &self.missing),
            ("Looks damaged", &self.damaged),
            ("Left behind", &self.left_behind),
            ("To check", &self.to_check),
        ];
        sections
            .into_iter()
            .filter(|(_, lines)| !lines.is_empty())
            .map(|(heading, lines)| (heading, lines.as_slice()))
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for (heading, lines) in self.sections() {
            writeln!(f, "{heading}:")?;
            lines.iter().try_for_each(|line| writeln!(f, "- {line}"))?;
        }
        Ok(())
    }
}
