//! Gathers from a folder the files that could be the user's ROMs.

use std::path::{Path, PathBuf};

/// The sizes that the ROMs of either machine have.
const SIZES: [u64; 4] = [0x1000, 0x2000, 0x4000, 0x8000];
/// So that pointing at a whole disk by mistake ends soon.
const MOST_FILES: usize = 50_000;

#[derive(Debug, thiserror::Error)]
pub enum RomError {
    #[error("cannot read {}: {source}", path.display())]
    Unreadable {
        path: PathBuf,
        source: std::io::Error,
    },
    #[error("{} holds more than {MOST_FILES} files; choose the folder that the ROM files are in", .0.display())]
    TooManyFiles(PathBuf),
    #[error(
        "none of the files is a C64 KERNAL, BASIC or character ROM, a 1541 ROM or an MSX1 BIOS"
    )]
    NoneFound,
    #[error("there is a {found} ROM but no {missing} ROM, and they only work together")]
    HalfOfPair {
        found: &'static str,
        missing: &'static str,
    },
}

/// With its subfolders, in order of name.
pub fn read(folder: &Path) -> Result<Vec<Vec<u8>>, RomError> {
    let unreadable = |path: &Path, source| RomError::Unreadable {
        path: path.to_owned(),
        source,
    };
    folder
        .read_dir()
        .map_err(|source| unreadable(folder, source))?;
    let mut files = Vec::new();
    for (count, entry) in walkdir::WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .enumerate()
    {
        if count == MOST_FILES {
            return Err(RomError::TooManyFiles(folder.to_owned()));
        }
        let size = entry.metadata().map_or(0, |metadata| metadata.len());
        if entry.file_type().is_file() && SIZES.contains(&size) {
            files.push(
                std::fs::read(entry.path()).map_err(|source| unreadable(entry.path(), source))?,
            );
        }
    }
    Ok(files)
}
