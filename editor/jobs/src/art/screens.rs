//! Koala and PNG files as the pictures of screens.

use anyhow::{Context, Result, bail};
use shmupkit_emu::c64::PALETTE;
use shmupkit_game::art::koala;
use shmupkit_game::{Bitmap, Colour};

use super::{palettes, png};
use crate::import::Source;

/// The picture, and notes on what had to change.
pub fn read(source: &Source) -> Result<(Bitmap, Vec<String>)> {
    let convert = || {
        let picture = if png::is_png(&source.bytes) {
            png::read(&source.bytes)?.0
        } else if koala::is_koala(&source.bytes) {
            koala::read(&source.bytes)?.picture()
        } else {
            bail!("it is neither a PNG nor a Koala picture of 10,003 bytes");
        };
        let distance =
            |a: Colour, b: Colour| palettes::distance(PALETTE[a.index()], PALETTE[b.index()]);
        Ok(Bitmap::from_picture(&picture, distance)?)
    };
    convert().with_context(|| source.name.clone())
}
