//! Reads the suite's list of tests: folder, file, kind, cycle limit and options.

use anyhow::{Context, Result};
use shmupkit_emu::c64::{CiaModel, SidModel, VicModel, VideoStandard};
use std::path::{Path, PathBuf};

const LIST: &str = "testbench/x64sc-testlist.txt";
const CORE_FOLDERS: [&str; 7] = [
    "general/Lorenz-2.15/",
    "CPU/",
    "CIA/",
    "interrupts/",
    "VICII/",
    "SID/",
    "drive/",
];

#[derive(Clone, Copy, PartialEq)]
pub struct Chips {
    pub standard: VideoStandard,
    pub vic: VicModel,
    pub cia: CiaModel,
    pub sid: SidModel,
}

pub enum Judge {
    /// The program must write 0 to the exit register.
    ExitCode,
    /// At the exit, the picture must match this one.
    Screenshot(PathBuf),
}

pub struct Test {
    /// The path within the suite, and the chips that the list asks for.
    pub name: String,
    /// `None` if a cartridge starts the test.
    pub program: Option<PathBuf>,
    /// A disk or cartridge to insert.
    pub image: Option<PathBuf>,
    pub judge: Judge,
    pub cycle_limit: u64,
    pub chips: Chips,
}

/// The tests of the core folders that a program can judge, less those meant to hang or with no reference picture.
pub fn read(suite: &Path, defaults: Chips) -> Result<Vec<Test>> {
    let path = suite.join(LIST);
    let list = std::fs::read_to_string(&path)
        .with_context(|| format!("cannot read {}", path.display()))?;
    let lines = list.lines().filter_map(|line| line.strip_prefix("../"));
    let core = lines.filter(|line| CORE_FOLDERS.iter().any(|folder| line.starts_with(folder)));
    Ok(core
        .filter_map(|line| parse(suite, line, defaults))
        .collect())
}

fn parse(suite: &Path, line: &str, defaults: Chips) -> Option<Test> {
    let fields: Vec<&str> = line.split(',').collect();
    let [folder, file, kind, limit, options @ ..] = &fields[..] else {
        return None;
    };
    let mut name = format!("{}/{file}", folder.trim_end_matches('/'));
    let folder = suite.join(folder);
    let (mut chips, mut image) = (defaults, None);
    for option in options {
        match option.split_once(':') {
            Some(("expect", _)) => return None,
            Some(("comment", text)) if text.contains("timestamp 4485") => {
                chips.cia = CiaModel::Week4485
            }
            Some((key, file)) if key.starts_with("mount") => image = Some(folder.join(file)),
            None if chips.apply(option) => name = format!("{name} {option}"),
            _ => {}
        }
    }
    let judge = match *kind {
        "exitcode" => Judge::ExitCode,
        "screenshot" => Judge::Screenshot(reference(&folder, file, chips)?),
        _ => return None,
    };
    let program = (!file.is_empty()).then(|| folder.join(file));
    Some(Test {
        name,
        program,
        image,
        judge,
        cycle_limit: limit.parse().ok()?,
        chips,
    })
}

impl Chips {
    /// Says whether the option names a chip.
    fn apply(&mut self, option: &str) -> bool {
        match option {
            "vicii-pal" => self.standard = VideoStandard::Pal,
            "vicii-ntsc" => self.standard = VideoStandard::Ntsc,
            "vicii-ntscold" => (self.standard, self.vic) = (VideoStandard::OldNtsc, VicModel::Old),
            "vicii-old" => self.vic = VicModel::Old,
            "vicii-new" => self.vic = VicModel::New,
            "cia-old" => self.cia = CiaModel::Old,
            "cia-new" => self.cia = CiaModel::New,
            "sid-old" => self.sid = SidModel::Mos6581,
            "sid-new" => self.sid = SidModel::Mos8580,
            _ => return false,
        }
        true
    }
}

/// The picture for the closest chip that has one.
fn reference(folder: &Path, file: &str, chips: Chips) -> Option<PathBuf> {
    let endings: &[&str] = match (chips.standard, chips.vic) {
        (VideoStandard::Pal, VicModel::Old) => &["-6569", ""],
        (VideoStandard::Pal, VicModel::New) => &["-8565", ""],
        (VideoStandard::Ntsc, VicModel::Old) => &["-ntsc", ""],
        (VideoStandard::Ntsc, VicModel::New) => &["-8562", "-ntsc", ""],
        (VideoStandard::OldNtsc, _) => &["-ntscold", ""],
    };
    endings
        .iter()
        .map(|ending| folder.join(format!("references/{file}{ending}.png")))
        .find(|path| path.exists())
}
