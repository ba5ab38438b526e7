//! Changing the order of play.

use crate::Game;

/// Makes the levels those with these numbers, in this order. Each keeps its song.
pub fn rearrange(game: &mut Game, order: &[usize]) {
    if !game.music.levels.is_empty() {
        game.music.levels = order.iter().map(|&old| game.music.of_level(old)).collect();
    }
    game.levels = order.iter().map(|&old| game.levels[old].clone()).collect();
}
