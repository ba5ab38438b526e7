//! Our MSX, on our BIOS and on C-BIOS, beside openMSX.

use super::openmsx::{Capture, Plan};
use anyhow::{Context, Result, ensure};
use image::{Rgb, RgbImage, imageops};
use shmupkit_emu::msx::assembler::assemble;
use shmupkit_emu::msx::{BORDER, Config, HEIGHT, Msx, WIDTH};
use std::path::{Path, PathBuf};

const HABITS: &str = include_str!("../../../emu/tests/msx/habits.asm");
const SCENES: &str = include_str!("scenes.asm");
const COLOURS: &str = include_str!("colours.asm");
/// A BIOS's routines take their own time, so our picture may come this many frames before or after openMSX's.
const LEEWAY: usize = 30;

#[derive(clap::Args)]
pub struct Args {
    /// More cartridges, to start with the space bar. They pass if they lack nothing; judge their pictures yourself
    cartridges: Vec<PathBuf>,
    /// The BIOS of openMSX's machine: cbios_main_msx1_jp.rom
    #[arg(long)]
    bios: PathBuf,
    /// Where to save each cartridge's pictures, in rows: openMSX, ours on C-BIOS, ours on our BIOS
    #[arg(long, value_name = "DIR")]
    pictures: Option<PathBuf>,
}

struct Judge<'a> {
    machines: [(&'static str, Config); 2],
    /// As openMSX shows them.
    colours: [Rgb<u8>; 16],
    pictures: Option<&'a Path>,
}

/// One of our machines after a plan, and for each capture its closest picture and how many pixels differ.
struct Outcome {
    machine: Msx,
    closest: Vec<(usize, RgbImage)>,
}

pub fn run(args: &Args) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let judge = Judge {
        machines: [
            ("C-BIOS", super::config_with_bios(&args.bios)?),
            ("our BIOS", Config::default()),
        ],
        colours: learn_colours(folder.path())?,
        pictures: args.pictures.as_deref(),
    };
    let scenes = (0..64).map(|scene| 48 + scene * 16).collect();
    let mut passed = judge.check_own(folder.path(), "habits", HABITS, vec![300])?;
    passed &= judge.check_own(
        folder.path(),
        "scenes",
        SCENES,
        [scenes, vec![1200]].concat(),
    )?;
    let plan = Plan {
        space_bar: vec![(400, true), (410, false), (520, true), (530, false)],
        captures: vec![200, 380, 500, 900],
    };
    for path in &args.cartridges {
        judge.compare(path, &plan)?;
    }
    ensure!(passed, "a cartridge of our own ran differently in openMSX");
    Ok(())
}

/// Returns the file, and the addresses of the program's results.
fn build(folder: &Path, name: &str, source: &str) -> Result<(PathBuf, std::ops::Range<usize>)> {
    let (assembly, path) = (
        assemble(source, 0xff)?,
        folder.join(name).with_extension("rom"),
    );
    std::fs::write(&path, &assembly.bytes)?;
    let address = |name| {
        assembly
            .symbols
            .get(name)
            .map_or(0, |&address| address as usize)
    };
    Ok((path, address("results")..address("results_end")))
}

fn learn_colours(folder: &Path) -> Result<[Rgb<u8>; 16]> {
    let plan = Plan {
        captures: vec![60],
        ..Plan::default()
    };
    let picture = plan
        .capture(&build(folder, "colours", COLOURS)?.0)?
        .remove(0)
        .picture;
    // Where the backdrop itself is transparent, the chip shows black.
    Ok(std::array::from_fn(|colour| {
        *picture.get_pixel(8 * colour.max(1) as u32, 0)
    }))
}

fn differences<T: PartialEq>(
    ours: impl IntoIterator<Item = T>,
    theirs: impl IntoIterator<Item = T>,
) -> usize {
    ours.into_iter()
        .zip(theirs)
        .filter(|(ours, theirs)| ours != theirs)
        .count()
}

impl Judge<'_> {
    /// Every picture, and the results and all of VRAM at the end, must be the same.
    fn check_own(
        &self,
        folder: &Path,
        name: &str,
        source: &str,
        captures: Vec<usize>,
    ) -> Result<bool> {
        let (path, results) = build(folder, name, source)?;
        let (captures, outcomes) = self.compare(
            &path,
            &Plan {
                captures,
                ..Plan::default()
            },
        )?;
        let end = captures.last().context("nothing was captured")?;
        let mut same = true;
        for ((bios, _), Outcome { machine, closest }) in self.machines.iter().zip(outcomes) {
            let ram = differences(
                &machine.ram()[results.clone()],
                &end.memory[results.clone()],
            );
            let vram = differences(machine.vram(), &end.vram);
            println!("{name}.rom on {bios}: {ram} bytes of RAM and {vram} of VRAM differ");
            same &= ram + vram == 0 && closest.iter().all(|&(pixels, _)| pixels == 0);
        }
        Ok(same)
    }

    fn compare(&self, path: &Path, plan: &Plan) -> Result<(Vec<Capture>, Vec<Outcome>)> {
        let name = path.file_name().unwrap_or_default();
        let (cartridge, captures) = (super::read_cartridge(path)?, plan.capture(path)?);
        let mut outcomes = Vec::new();
        for (bios, config) in &self.machines {
            let title = format!("{} on {bios}", name.display());
            let outcome = self
                .play(super::entered(&cartridge, config)?, plan, &captures)
                .context(title.clone())?;
            let pixels: Vec<_> = outcome.closest.iter().map(|(pixels, _)| pixels).collect();
            println!("{title}: pixels that differ: {pixels:?}");
            outcomes.push(outcome);
        }
        if let Some(folder) = self.pictures {
            sheet(&captures, &outcomes).save(folder.join(name).with_extension("png"))?;
        }
        Ok((captures, outcomes))
    }

    fn play(&self, mut machine: Msx, plan: &Plan, captures: &[Capture]) -> Result<Outcome> {
        let mut closest = vec![(usize::MAX, RgbImage::default()); captures.len()];
        for frame in 0..plan.captures.last().unwrap_or(&0) + LEEWAY {
            plan.run_frame(frame, &mut machine);
            machine.lack().map_or(Ok(()), Err)?;
            for ((at, capture), closest) in plan.captures.iter().zip(captures).zip(&mut closest) {
                if at.abs_diff(frame) <= LEEWAY && closest.0 != 0 {
                    let picture = self.display(&machine);
                    let pixels =
                        differences(picture.as_chunks::<3>().0, capture.picture.as_chunks().0);
                    if pixels < closest.0 {
                        *closest = (pixels, picture);
                    }
                }
            }
        }
        Ok(Outcome { machine, closest })
    }

    fn display(&self, machine: &Msx) -> RgbImage {
        let rgb = machine.frame().to_rgb(&self.colours.map(|colour| colour.0));
        let rows = rgb
            .chunks(3 * machine.frame().width())
            .skip(BORDER)
            .take(HEIGHT);
        let inside = rows
            .map(|row| &row[3 * BORDER..][..3 * WIDTH])
            .collect::<Vec<_>>()
            .concat();
        RgbImage::from_raw(WIDTH as u32, HEIGHT as u32, inside).unwrap_or_default()
    }
}

fn sheet(captures: &[Capture], outcomes: &[Outcome]) -> RgbImage {
    let mut sheet = RgbImage::new(
        (WIDTH * captures.len()) as u32,
        (HEIGHT * (outcomes.len() + 1)) as u32,
    );
    for (column, capture) in captures.iter().enumerate() {
        let ours = outcomes.iter().map(|outcome| &outcome.closest[column].1);
        for (row, picture) in std::iter::once(&capture.picture).chain(ours).enumerate() {
            imageops::replace(
                &mut sheet,
                picture,
                (column * WIDTH) as i64,
                (row * HEIGHT) as i64,
            );
        }
    }
    sheet
}
