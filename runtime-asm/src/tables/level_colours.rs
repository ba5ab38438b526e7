//! The shared colours: the game's own, then each other set that a level has.

use shmupkit_game::{Game, SharedColours};

use crate::GenerateError;
use crate::error::at_most;
use crate::listing::{Listing, Usage};

const REGISTERS: usize = 6;

pub(super) fn write(game: &Game, listing: &mut Listing) -> Result<(), GenerateError> {
    let mut palettes = vec![game.colours];
    let mut offsets = Vec::new();
    for level in &game.levels {
        let colours = level.colours.unwrap_or(game.colours);
        let known = palettes.iter().position(|&palette| palette == colours);
        let number = known.unwrap_or_else(|| {
            palettes.push(colours);
            palettes.len() - 1
        });
        offsets.push((number * REGISTERS) as u8);
    }
    at_most(
        "different sets of level colours",
        palettes.len(),
        0x100 / REGISTERS,
    )?;
    listing.constant("SHARED_COLOURS", REGISTERS);
    listing.constant("LEVEL_COLOURS", palettes.len() > 1);
    listing.table(
        Usage::Chars,
        "shared_colours",
        palettes.iter().flat_map(registers),
    );
    if palettes.len() > 1 {
        // The last level's picture stays while the game loops.
        offsets.extend(offsets.last().copied());
        listing.table(Usage::Map, "level_palette", offsets);
    }
    Ok(())
}

/// From `$D021` on; `$D024` is not used.
fn registers(shared: &SharedColours) -> [u8; REGISTERS] {
    [
        shared.background,
        shared.char_1,
        shared.char_2,
        shared.char_2,
        shared.sprite_1,
        shared.sprite_2,
    ]
    .map(|colour| colour.number())
}
