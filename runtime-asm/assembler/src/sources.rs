//! The files that the assembler may read. It never touches the file system.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

/// Named in-memory files, for `!source` and `!binary`.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: BTreeMap<String, Cow<'static, [u8]>>,
    confined: BTreeSet<String>,
}

impl Sources {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a source file, replacing any file of that name.
    pub fn insert(&mut self, name: impl Into<String>, text: impl Into<Cow<'static, str>>) {
        match text.into() {
            Cow::Borrowed(text) => self.insert_binary(name, text.as_bytes()),
            Cow::Owned(text) => self.insert_binary(name, text.into_bytes()),
        }
    }

    /// Adds a source file that may neither set `*` nor include other files.
    pub fn insert_confined(&mut self, name: String, text: String) {
        self.confined.insert(name.clone());
        self.insert(name, text);
    }

    pub(crate) fn is_confined(&self, name: &str) -> bool {
        self.confined.contains(name)
    }

    /// Adds a file for `!binary`, replacing any file of that name.
    pub fn insert_binary(&mut self, name: impl Into<String>, bytes: impl Into<Cow<'static, [u8]>>) {
        self.files.insert(name.into(), bytes.into());
    }

    /// [`insert`](Self::insert), for chaining.
    #[must_use]
    pub fn with(mut self, name: impl Into<String>, text: impl Into<Cow<'static, str>>) -> Self {
        self.insert(name, text);
        self
    }

    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.files.get(name).map(AsRef::as_ref)
    }

    /// Every file, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files
            .iter()
            .map(|(name, bytes)| (name.as_str(), bytes.as_ref()))
    }
}
