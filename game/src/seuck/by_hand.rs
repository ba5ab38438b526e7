//! The four things that no partial save holds, for the author to enter in the original editor.

use crate::{Game, Player, Terrain, TitleEffect};

pub fn to_enter_by_hand(game: &Game) -> Vec<String> {
    let colours = game.colours;
    let mut lines = vec![
        "The files cannot hold these four things, so enter them by hand:".into(),
        format!(
            "1. Shared colours: background {}, {} and {}; sprites {} and {}.",
            colours.background, colours.char_1, colours.char_2, colours.sprite_1, colours.sprite_2
        ),
        "2. Player limitations:".into(),
    ];
    lines.extend(
        (1..)
            .zip(&game.players)
            .map(|(number, player)| format!("   Player {number}: {}.", limitations(player))),
    );
    if game.rules.linked_players {
        lines.push(
            "   The editor has no setting for linked players; only \"all data\" keeps that.".into(),
        );
    }
    lines.push("3. The front end's message:".into());
    lines.extend(
        game.title
            .rows
            .iter()
            .map(|row| format!("   |{row:<0$}|", crate::Title::COLUMNS)),
    );
    lines.push(match game.title.effect {
        TitleEffect::Plain(colour) => format!(
            "4. The message's colour effect: {} (plain {colour}).",
            colour.number()
        ),
        TitleEffect::Bars(bars) => format!(
            "4. The message's colour effect: {} (moving bars).",
            super::settings::FIRST_BARS_EFFECT + bars
        ),
    });
    lines
}

fn limitations(player: &Player) -> String {
    if !player.enabled {
        return "not enabled".into();
    }
    let yes = |on| if on { "yes" } else { "no" };
    let (area, start) = (player.area, player.start);
    [
        format!("{} lives", player.lives),
        format!("speed {}", player.speed),
        format!("extra life {}", yes(player.extra_lives)),
        format!(
            "{} bullets of speed {} and duration {}",
            player.shots,
            player.shot_speed,
            player.shot_ticks % Player::MAX_SHOT_TICKS
        ),
        format!("directional fire {}", yes(player.directional_fire)),
        format!(
            "{} at char {}",
            if player.terrain == Terrain::Kills {
                "dies"
            } else {
                "stops"
            },
            player.first_solid_char
        ),
        format!(
            "area ({}, {}) to ({}, {})",
            area.left, area.top, area.right, area.bottom
        ),
        format!("start ({}, {})", start.x, start.y),
    ]
    .join(", ")
}
