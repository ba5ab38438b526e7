//! Writes a game's scenery in version 5, which every CharPad since 2.0 reads.

use super::{MAGIC, MATERIALS};
use crate::art::scenery::shared_colours;
use crate::edit::sets;
use crate::{Block, Colour, Game};

const VERSION: u8 = 5;
const COLOUR_PER_TILE: u8 = 1;
const MULTICOLOUR_TILES: u8 = 0b101;

/// The map is laid out as the player sees it. Solid chars have material 1.
pub fn write(game: &Game) -> Vec<u8> {
    let word = |value: usize| (value as u16).to_le_bytes();
    let plain_colour = Block::default().colour_ram();
    let (width, height) = game.map.size();
    let mut file = MAGIC.to_vec();
    file.push(VERSION);
    file.extend(shared_colours(game).map(Colour::number));
    file.extend([plain_colour, COLOUR_PER_TILE, MULTICOLOUR_TILES]);
    file.extend(
        [game.chars.len() - 1, game.blocks.len() - 1]
            .into_iter()
            .flat_map(word),
    );
    file.extend([Block::SIDE as u8; 2]);
    file.extend([width, height].into_iter().flat_map(word));

    file.extend(game.chars.iter().flat_map(|char| char.0));
    let material = |char| {
        MATERIALS
            .iter()
            .position(|&material| material == sets::solidity(game, char))
    };
    file.extend(
        (0..game.chars.len()).map(|char| (material(char).unwrap_or(0) as u8) << 4 | plain_colour),
    );
    file.extend(
        game.blocks
            .iter()
            .flat_map(|block| block.chars)
            .flatten()
            .flat_map(|char| word(char.index())),
    );
    file.extend(game.blocks.iter().map(Block::colour_ram));
    let cells = (0..height).flat_map(|y| (0..width).filter_map(move |x| game.map.block_at(x, y)));
    file.extend(cells.flat_map(|block| word(block.index())));
    file
}
