//! Opens containers, by their content, until only C64 files and memories are left.

use std::io::{Cursor, Read};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use shmupkit_game::seuck::{self, Capture};
use shmupkit_media::d64::{self, FileKind};
use shmupkit_media::{D64, Image, crt, g64, p00, t64, tap, vsf};

use super::entries::{self, Content};
use super::{Entry, EntryKind, Source};
use crate::files::{self, SIZE_LIMIT};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const GZIP_SIGNATURE: &[u8] = b"\x1f\x8b\x08";
/// A zip of gzipped disks is two deep.
const DEEPEST_ARCHIVE: usize = 3;
const MOST_MEMBERS: usize = 1000;

/// A file as a C64 would load it.
pub(super) struct C64File {
    pub name: String,
    /// Load address first.
    pub bytes: Vec<u8>,
    /// Why only this much of it could be read.
    pub damage: Option<String>,
}

impl From<shmupkit_media::File> for C64File {
    fn from(file: shmupkit_media::File) -> Self {
        Self {
            name: file.name.to_string(),
            bytes: file.bytes,
            damage: None,
        }
    }
}

impl Source {
    fn is_archive(&self) -> bool {
        self.bytes.starts_with(ZIP_SIGNATURE) || self.bytes.starts_with(GZIP_SIGNATURE)
    }

    /// The files, with each archive's members in its place.
    pub(crate) fn unarchived(mut sources: Vec<Self>) -> Result<Vec<Self>> {
        let mut contents = Contents::default();
        for _ in 0..DEEPEST_ARCHIVE {
            for archive in Vec::from_iter(sources.extract_if(.., |source| source.is_archive())) {
                sources.extend(contents.members(&archive).context(archive.name)?);
            }
        }
        Ok(sources)
    }

    /// Whether it is something that SEUCK saves, or a dump of a game's memory, even a damaged one.
    pub(crate) fn is_seuck_data(&self) -> bool {
        entries::is_data(&C64File {
            name: self.stem(),
            bytes: self.bytes.clone(),
            damage: None,
        })
    }
}

#[derive(Default)]
pub(super) struct Contents {
    pub entries: Vec<Entry>,
    /// Files that were on no disk or tape.
    pub loose: Vec<C64File>,
    pub damage: Vec<String>,
    /// Why what was looked at holds no game.
    pub refusals: Vec<String>,
    unpacked_bytes: u64,
    members: usize,
}

impl Contents {
    pub fn of(sources: Vec<Source>) -> Result<Self> {
        let mut contents = Self::default();
        for source in sources {
            let name = source.name.clone();
            contents.add(source, 0).context(name)?;
        }
        Ok(contents)
    }

    fn add(&mut self, source: Source, depth: usize) -> Result<()> {
        let bytes = &source.bytes[..];
        if source.is_archive() {
            ensure!(
                depth < DEEPEST_ARCHIVE,
                "archives are nested more than {DEEPEST_ARCHIVE} deep"
            );
            for member in self.members(&source)? {
                let name = member.name.clone();
                if let Err(error) = self.add(member, depth + 1) {
                    self.damage.push(format!("{name}: {error:#}"));
                }
            }
        } else if vsf::is_vsf(bytes) {
            self.add_snapshot(&source.stem(), vsf::ram(bytes)?);
        } else if p00::is_p00(bytes) {
            self.loose.push(p00::parse(bytes)?.into());
        } else if crt::is_crt(bytes) || tap::is_tap(bytes) || g64::is_g64(bytes) {
            self.entries
                .push(Entry::program(&source.stem(), Image::parse(bytes)?.into()));
        } else if t64::is_t64(bytes) {
            let files = Vec::from_iter(t64::parse(bytes)?.into_iter().map(C64File::from));
            let games = self.games_among(&files, "tape");
            self.entries.extend(games);
        } else if d64::is_d64(bytes) {
            self.add_disk(&source.stem(), D64::parse(bytes)?);
        } else {
            self.loose.push(C64File {
                name: source.stem(),
                bytes: source.bytes,
                damage: None,
            });
        }
        Ok(())
    }

    fn members(&mut self, archive: &Source) -> Result<Vec<Source>> {
        if archive.bytes.starts_with(GZIP_SIGNATURE) {
            let bytes = self.unpack(flate2::read::MultiGzDecoder::new(&archive.bytes[..]))?;
            return Ok(vec![Source {
                name: archive.stem(),
                bytes,
            }]);
        }
        let mut zip = zip::ZipArchive::new(Cursor::new(&archive.bytes))
            .context("the zip archive is damaged or cut short")?;
        self.members += zip.len();
        ensure!(
            self.members <= MOST_MEMBERS,
            "it has over {MOST_MEMBERS} members; take out the one that is wanted"
        );
        let claimed = zip.decompressed_size().unwrap_or(0);
        ensure!(
            claimed <= SIZE_LIMIT.into(),
            "unpacked, it is over the limit of {} MB",
            SIZE_LIMIT >> 20
        );
        let mut members = Vec::new();
        for index in 0..zip.len() {
            let name = zip
                .name_for_index(index)
                .and_then(Result::ok)
                .unwrap_or_default()
                .into_owned();
            match zip
                .by_index(index)
                .map_err(Into::into)
                .and_then(|member| self.unpack(member))
            {
                Ok(bytes) => members.extend((!bytes.is_empty()).then_some(Source { name, bytes })),
                Err(error) => self.damage.push(format!("{name}: {error:#}")),
            }
        }
        Ok(members)
    }

    /// All the archives of one import share the limit, and a failure uses up what it read.
    fn unpack(&mut self, member: impl Read) -> Result<Vec<u8>> {
        let mut counted = member.take(u64::MAX);
        let bytes =
            files::read_limited(&mut counted, SIZE_LIMIT.saturating_sub(self.unpacked_bytes));
        self.unpacked_bytes += u64::MAX - counted.limit();
        bytes.context("cannot unpack it")
    }

    fn add_snapshot(&mut self, name: &str, ram: &[u8]) {
        let capture = Capture::of_ram(ram);
        match seuck::check_data(&capture.memory) {
            Ok(()) => self
                .entries
                .push(Entry::data(name, EntryKind::Snapshot, capture)),
            Err(reason) => self.refusals.push(reason.to_string()),
        }
    }

    fn add_disk(&mut self, name: &str, disk: D64) {
        let directory = disk.directory();
        self.damage.extend(
            directory
                .damage
                .map(|damage| format!("the disk's directory: {damage}")),
        );
        let read = |entry: &d64::Entry| {
            let contents = disk.read(entry);
            C64File {
                name: entry.name.to_string(),
                bytes: contents.bytes,
                damage: contents.damage.map(|damage| damage.to_string()),
            }
        };
        let programs = directory
            .entries
            .iter()
            .filter(|entry| entry.kind == FileKind::Prg);
        let programs = Vec::from_iter(programs.take(MOST_MEMBERS).map(read));
        self.damage.extend(
            programs.iter().filter_map(|file| {
                Some(format!("{}: {}", file.name.trim(), file.damage.as_ref()?))
            }),
        );
        let mut games = self.games_among(&programs, "disk");
        let disk = Arc::new(Image::Disk(disk));
        for game in &mut games {
            if let Content::Program(_, inserted) = &mut game.content {
                *inserted = Some(disk.clone());
            }
        }
        // A short loader may be what puts the game together from the other files.
        let only_programs = games.iter().all(|game| game.kind == EntryKind::Program);
        if let [first, _, ..] = &programs[..]
            && only_programs
            && games
                .first()
                .is_none_or(|game| game.name != first.name.trim())
        {
            games.push(Entry::program(name, disk));
        }
        self.entries.extend(games);
    }

    fn games_among(&mut self, files: &[C64File], medium: &str) -> Vec<Entry> {
        self.refusals.push(format!(
            "none of the {medium}'s {} programs is a SEUCK save or could hold a game",
            files.len()
        ));
        entries::sort(files, false).entries
    }
}
