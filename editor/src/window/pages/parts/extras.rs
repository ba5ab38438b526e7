//! The settings of enemies, players, levels and rules that SEUCK lacks.

use eframe::egui::Ui;
use lucide_icons::Icon;
use shmupkit_game::{
    BossPart, BossRole, Enemy, Level, LevelKind, Movement, Outcome, Player, Respawn, Reward, Rules,
    SharedColours,
};

use crate::window::widgets::{buttons, colours, form};

pub const TITLE: &str = "Beyond SEUCK";

/// A tick box that gives a setting a value or none. Returns the value, if there is one.
pub fn optional<'a, T>(
    ui: &mut Ui,
    label: &str,
    help: &str,
    value: &'a mut Option<T>,
    first: T,
) -> Option<&'a mut T> {
    let mut on = value.is_some();
    if form::check(ui, label, help, &mut on).changed() {
        *value = on.then_some(first);
    }
    value.as_mut()
}

pub fn enemy(ui: &mut Ui, enemy: &mut Enemy) {
    let movements = [
        (Movement::Stop, "Stop"),
        (Movement::Repeat, "Repeat"),
        (Movement::Chase, "Chase"),
    ];
    let help = "It stays on the ground, follows the path again, or heads for a ship.";
    form::segments(
        ui,
        "After its path",
        help,
        &mut enemy.after_path,
        &movements,
    );
    form::check(
        ui,
        "Smooth turns",
        "It rounds the corners of its path.",
        &mut enemy.smooth_turns,
    );

    let help = "For the player who shoots or collects it. The Commodore key sets off a spare bomb.";
    let rewards = Reward::NAMED.map(|(reward, _)| reward);
    form::choice(ui, "Reward", help, &mut enemy.reward, rewards, |reward| {
        Reward::NAMED[reward as usize].1.into()
    });
    form::check(
        ui,
        "Survives smart bombs",
        "Bombs kill all else that bullets can hurt.",
        &mut enemy.bomb_proof,
    );

    let outcomes = [Outcome::None, Outcome::EndLevel]
        .into_iter()
        .chain((1..=Outcome::WARPS).map(Outcome::Warp));
    let help = "Only a still level can be ended. Give a level a warp mark on the Levels page.";
    form::choice(
        ui,
        "Its death",
        help,
        &mut enemy.on_death,
        outcomes,
        |outcome| match outcome {
            Outcome::None => "Changes no level".into(),
            Outcome::EndLevel => "Ends a still level".into(),
            Outcome::Warp(mark) => format!("Warps to mark {mark}"),
        },
    );

    let first = BossPart {
        group: 1,
        role: BossRole::SharedHits,
    };
    if let Some(part) = optional(
        ui,
        "Part of a boss",
        "All the parts of a group explode together.",
        &mut enemy.boss,
        first,
    ) {
        let help = "Bosses that are never on the screen together can share a number.";
        form::number(
            ui,
            "Boss group",
            help,
            &mut part.group,
            1..=BossPart::GROUPS,
            "",
        );
        let roles = [
            (BossRole::SharedHits, "Shared"),
            (BossRole::WeakSpot, "Weak spot"),
            (BossRole::Part, "Part"),
        ];
        let help = "Shared parts lose hits together. The death of one of those, or of a weak spot, destroys the boss.";
        form::segments(ui, "Role", help, &mut part.role, &roles);
    }
}

pub fn trigger(ui: &mut Ui, auto_fire: &mut u8, two_way: &mut bool) {
    form::slider(
        ui,
        "Auto-fire",
        "Ticks between shots while fire is held. With 0, each takes a press.",
        auto_fire,
        0..=50,
        " ticks",
    );
    form::check(
        ui,
        "Two-way fire",
        "Each shot has a twin going the other way, if a bullet is free.",
        two_way,
    );
}

pub fn player(ui: &mut Ui, player: &mut Player) {
    trigger(ui, &mut player.auto_fire, &mut player.two_way);
    let help = "SEUCK slides a ship out of a wall to the right, and may leave it stuck. The other two find the nearest clear place.";
    let places = [Respawn::Start, Respawn::NearStart, Respawn::WhereItDied];
    form::choice(
        ui,
        "New ship appears",
        help,
        &mut player.respawn,
        places,
        |place| {
            match place {
                Respawn::Start => "At the start",
                Respawn::NearStart => "Safely near the start",
                Respawn::WhereItDied => "Safely where it died",
            }
            .into()
        },
    );
    let help = "How long a new ship cannot be harmed. Plain SEUCK has 100.";
    form::slider(
        ui,
        "Shield",
        help,
        &mut player.shield_ticks,
        0..=u8::MAX,
        " ticks",
    );
    form::check(
        ui,
        "Flash while shielded",
        "Also for a shield that is a reward.",
        &mut player.shield_shows,
    );
}

pub fn level(ui: &mut Ui, game_colours: SharedColours, level: &mut Level) {
    let help = "In place of the game's five shared colours. The preview shows them.";
    if let Some(own) = optional(ui, "Own colours", help, &mut level.colours, game_colours) {
        shared_colours(ui, own);
    }
    if let Some(mark) = optional(
        ui,
        "Warp here",
        "An enemy's death can bring play to this level.",
        &mut level.warp,
        1,
    ) {
        form::number(
            ui,
            "Warp mark",
            "The number that the enemy names.",
            mark,
            1..=Outcome::WARPS,
            "",
        );
    }
    let length = if level.kind == LevelKind::Still {
        0
    } else {
        level.end.saturating_sub(level.start + 1)
    };
    let help =
        "Map rows or columns into the level. A lost life goes back to the last checkpoint passed.";
    let mut number = 0;
    level.checkpoints.retain_mut(|strips| {
        number += 1;
        form::row(ui, &format!("Checkpoint {number}"), help, |ui| {
            ui.add(form::drag(strips, 0..=length));
            !buttons::tool(ui, Icon::X, &format!("Remove checkpoint {number}"), "").clicked()
        })
    });
    if buttons::action(ui, Icon::Flag, "Add checkpoint")
        .on_hover_text(help)
        .clicked()
    {
        let halfway_on = level
            .checkpoints
            .last()
            .map_or(0, |&last| last.midpoint(length));
        level.checkpoints.push(halfway_on);
    }
}

pub fn shared_colours(ui: &mut Ui, shared: &mut SharedColours) {
    colours::field(ui, "Background", "", &mut shared.background);
    colours::field(
        ui,
        "Scenery 1",
        "Multicolour 1 of all blocks.",
        &mut shared.char_1,
    );
    colours::field(
        ui,
        "Scenery 2",
        "Multicolour 2 of all blocks.",
        &mut shared.char_2,
    );
    colours::field(
        ui,
        "Sprites 1",
        "Multicolour 1 of all sprites.",
        &mut shared.sprite_1,
    );
    colours::field(
        ui,
        "Sprites 2",
        "Multicolour 2 of all sprites.",
        &mut shared.sprite_2,
    );
}

pub fn rules(ui: &mut Ui, rules: &mut Rules) {
    let help = "Tests every tick, with boxes that fit each object's pixels. SEUCK tests every other tick, from an old picture.";
    form::check(ui, "Fair collisions", help, &mut rules.fair_collisions);
    form::check(
        ui,
        "Even random fire",
        "SEUCK's random fire favours the right.",
        &mut rules.even_random_fire,
    );
    let help = "A player's bullet and an enemy's destroy each other.";
    form::check(
        ui,
        "Bullets can be shot",
        help,
        &mut rules.shootable_bullets,
    );
    form::check(
        ui,
        "Shared score and lives",
        "For two players or two linked ships.",
        &mut rules.shared_score,
    );
    let help = "With linked players, the second ship stays as far from the first as it starts.";
    form::check(ui, "Fixed formation", help, &mut rules.fixed_formation);
    let help = "On an American machine the game rests every sixth frame. Without this it runs a fifth faster there.";
    form::check(
        ui,
        "Same speed on NTSC",
        help,
        &mut rules.ntsc_keeps_pal_pace,
    );
}
