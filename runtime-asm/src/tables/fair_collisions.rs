//! For each animation, the box round every pixel that it can show.

use shmupkit_game::{Game, Sprite};

use super::animation::Animations;
use crate::listing::{Listing, Usage};

pub(super) fn write(game: &Game, animations: &Animations, listing: &mut Listing) {
    listing.constant("FAIR_COLLISIONS", game.rules.fair_collisions);
    if !game.rules.fair_collisions {
        return;
    }
    let boxes: Vec<[u8; 4]> = (animations.roles.iter())
        .map(|role| {
            let mut pixels = Sprite::default();
            for id in role.sprites(game) {
                let bytes = pixels.bytes.iter_mut().zip(game.sprites[id].bytes);
                bytes.for_each(|(all, byte)| *all |= byte);
            }
            edges(&pixels)
        })
        .collect();
    for (edge, name) in ["box_left", "box_right", "box_top", "box_bottom"]
        .into_iter()
        .enumerate()
    {
        listing.table(Usage::Objects, name, boxes.iter().map(|edges| edges[edge]));
    }
}

/// Left, right, top and bottom, inclusive.
fn edges(sprite: &Sprite) -> [u8; 4] {
    let places = (0..Sprite::HEIGHT).flat_map(|y| (0..Sprite::WIDTH).map(move |x| (x, y)));
    let (xs, ys): (Vec<usize>, Vec<usize>) =
        places.filter(|&(x, y)| sprite.pair(x, y) != 0).unzip();
    [
        xs.iter().min(),
        xs.iter().max(),
        ys.iter().min(),
        ys.iter().max(),
    ]
    .map(|edge| edge.map_or(0, |&edge| edge as u8))
}
