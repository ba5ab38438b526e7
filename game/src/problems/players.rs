//! Ships that cannot take part.

use super::{Place, Problem, is_invisible};
use crate::edit::{Cell, Ground, STRIP_PIXELS, waves};
use crate::{Char, Game, Player, Terrain};

/// The pixels of a ship at which the game feels for scenery.
const PROBES: [Cell; 4] = [
    Cell::new(12, 2),
    Cell::new(4, 10),
    Cell::new(20, 10),
    Cell::new(12, 18),
];

pub fn check(game: &Game, problems: &mut Vec<Problem>) {
    if game.players.iter().all(|player| !player.enabled) {
        let text = "Neither player is enabled, so nobody can play.".to_owned();
        problems.push(Problem::error(Place::Player(0), text));
    }
    for (index, player) in game
        .players
        .iter()
        .enumerate()
        .filter(|(_, player)| player.enabled)
    {
        let (place, name) = (Place::Player(index), format!("Player {}", index + 1));
        let (start, area) = (player.start, player.area);
        if !(area.left..=area.right).contains(&start.x)
            || !(area.top..=area.bottom).contains(&start.y)
        {
            let text = format!("{name} starts outside the player area, and will jump into it.");
            problems.push(Problem::warning(place, text));
        }
        if let Some(level) =
            (0..game.levels.len()).find(|&level| starts_in_wall(game, player, level))
        {
            let wall = if player.terrain == Terrain::Kills {
                "deadly scenery"
            } else {
                "a wall"
            };
            let text = format!(
                "{name}'s start position is in {wall} as level {} begins.",
                level + 1
            );
            problems.push(Problem::warning(
                Place::Strip(game.levels[level].start.into()),
                text,
            ));
        }
        for (object, part) in [(player.ship_object, "ship"), (player.shot_object, "bullet")] {
            if is_invisible(game, object) {
                let text = format!("{name}'s {part} has only blank sprites, so it cannot be seen.");
                problems.push(Problem::warning(Place::Object(object), text));
            }
        }
    }
}

fn starts_in_wall(game: &Game, player: &Player, level: usize) -> bool {
    let scroll = i32::from(game.levels[level].start) * STRIP_PIXELS;
    let ship = Ground::of(&game.map).origin(scroll)
        + Cell::new(player.start.x.into(), player.start.y.into());
    let is_solid = |point: Cell| {
        let cell = |pixel: i32| Some(usize::try_from(pixel).ok()? / Char::SIDE);
        let found = cell(point.x)
            .zip(cell(point.y))
            .and_then(|(x, y)| game.cell_at(x, y));
        found.is_some_and(|(_, char)| char >= player.first_solid_char)
    };
    !waves::is_continued(game, level) && PROBES.into_iter().any(|probe| is_solid(ship + probe))
}
