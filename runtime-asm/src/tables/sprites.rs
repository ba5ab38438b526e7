//! The sprites that animations show. Equal ones are stored once, and blank ones not at all.

use std::collections::{BTreeMap, HashMap};

use shmupkit_game::{Game, SpriteId};

use super::animation::{BLANK, FIRST_POINTER, Role};
use crate::GenerateError;
use crate::error::at_most;
use crate::listing::{Listing, Placement, Usage};
use crate::memory::{MASK_IDLE_BYTE, Plan, SPRITE_SIZE, VIDEO_BANK};
use crate::numbering::Numbering;

#[derive(Clone, Debug)]
pub(crate) struct Sprites {
    pointers: BTreeMap<SpriteId, u8>,
    pub count: usize,
    pub limit: usize,
}

impl Sprites {
    pub fn pointer(&self, id: SpriteId) -> u8 {
        self.pointers.get(&id).copied().unwrap_or(BLANK)
    }

    /// The first of the sprites that look like the one at `pointer`; none if that is blank.
    pub fn id(&self, pointer: u8) -> Option<SpriteId> {
        let mut pointers = self.pointers.iter();
        pointers.find_map(|(&id, &at)| (at == pointer).then_some(id))
    }
}

pub(super) fn write(
    game: &Game,
    roles: &Numbering<Role>,
    plan: &mut Plan,
    listing: &mut Listing,
) -> Result<Sprites, GenerateError> {
    let used: Numbering<SpriteId> = (roles.iter())
        .flat_map(|role| role.sprites(game))
        .filter(|&id| !game.sprites[id].is_blank())
        .collect();
    let mut images = Vec::new();
    let mut numbers = HashMap::new();
    for id in used.iter() {
        let bytes = &game.sprites[id].bytes;
        numbers.entry(bytes).or_insert_with(|| {
            images.push(bytes);
            images.len() - 1
        });
    }

    let mut places = plan.sprite_places(listing, FIRST_POINTER);
    let limit = places.len();
    at_most("different sprites", images.len(), limit)?;
    places.truncate(images.len());
    places.sort_unstable();
    let mut idle_byte_is_set = false;
    for (pointer, image) in places.iter().zip(&images) {
        let address = VIDEO_BANK + usize::from(*pointer) * SPRITE_SIZE;
        let spare_is_idle_byte = address + image.len() == MASK_IDLE_BYTE;
        idle_byte_is_set |= spare_is_idle_byte;
        let bytes = image
            .iter()
            .copied()
            .chain([if spare_is_idle_byte { 0xff } else { 0 }]);
        let name = format!("sprite_{pointer}");
        listing.placed_table(Usage::Sprites, &name, Placement::At(address), bytes);
    }
    if !idle_byte_is_set {
        listing.placed_table(
            Usage::Screens,
            "idle_mask",
            Placement::At(MASK_IDLE_BYTE),
            [0xff],
        );
    }
    let pointer = |id: SpriteId| (id, places[numbers[&game.sprites[id].bytes]]);
    Ok(Sprites {
        pointers: used.iter().map(pointer).collect(),
        count: images.len(),
        limit,
    })
}
