//! Reading and writing files: nothing huge is read, and nothing is left half written.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use atomic_write_file::AtomicWriteFile;
use shmupkit_game::{Game, project};

use crate::import::{self, Progress, Source};

/// The most bytes in a file, or unpacked from an archive. The longest tape images take a quarter.
pub const SIZE_LIMIT: u64 = 32 << 20;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let open_and_read = || read_limited(File::open(path)?, SIZE_LIMIT);
    open_and_read().with_context(|| format!("cannot read {}", path.display()))
}

/// Reads to the end, unless that is more than `limit` bytes away.
pub(crate) fn read_limited(reader: impl Read, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= limit,
        "it is over the limit of {} MB",
        SIZE_LIMIT >> 20
    );
    Ok(bytes)
}

/// Replaces a file in one step, so that a failure leaves what was there.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let replace = || {
        // Through a link, it is the file linked to that the user means.
        let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
        file.write_all(bytes)?;
        file.commit()
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}

/// As [`write`], but a different file that is already there stays beside it with `.bak` added to
/// its name. Returns a sentence that says so.
pub fn write_keeping_old(path: &Path, bytes: &[u8]) -> Result<Option<String>> {
    let old = path
        .is_file()
        .then(|| read(path))
        .transpose()?
        .filter(|old| !old.is_empty() && old != bytes);
    let backup = path.with_added_extension("bak");
    if let Some(old) = &old {
        write(&backup, old)?;
    }
    write(path, bytes)?;
    Ok(old.map(|_| format!("The file that was there is now {}.", backup.display())))
}

/// A file's ending in lower case, without the dot.
pub fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// Writes a project file, unless it would not open again.
pub fn save(path: &Path, game: &Game) -> Result<()> {
    write(
        path,
        &project_bytes(game).with_context(|| format!("cannot save {}", path.display()))?,
    )
}

/// The contents of a game's project file, unless they would not open again.
pub fn project_bytes(game: &Game) -> Result<Vec<u8>> {
    game.validate()?;
    Ok(project::to_toml(game).into_bytes())
}

/// Writes a project file where there is no file yet.
pub fn save_new(path: &Path, game: &Game) -> Result<()> {
    // Claiming the name first leaves no moment in which another's file could be replaced.
    File::create_new(path).with_context(|| format!("cannot create {}", path.display()))?;
    save(path, game).inspect_err(|_| drop(std::fs::remove_file(path)))
}

/// Opens a project file, or imports the one game in any other file.
pub fn open(path: &Path) -> Result<Game> {
    Ok(import::import(
        vec![Source::read(path)?],
        &import::Options::default(),
        &Progress::default(),
    )?
    .game)
}

impl Source {
    /// Whether this is meant to be a project file, sound or not.
    pub fn is_project(&self) -> bool {
        let has_format = |text: &str| {
            text.lines()
                .any(|line| line.trim_start_matches('\u{feff}').starts_with("format"))
        };
        extension(Path::new(&self.name)) == "toml"
            || str::from_utf8(&self.bytes).is_ok_and(has_format)
    }

    pub fn project(&self) -> Result<Game> {
        let Ok(text) = str::from_utf8(&self.bytes) else {
            bail!("{}: a project file must be UTF-8 text", self.name);
        };
        project::from_toml(text).with_context(|| self.name.clone())
    }
}
