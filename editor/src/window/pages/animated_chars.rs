//! Characters that roll, cycle or give parallax.

use eframe::egui::{Sense, Ui};
use lucide_icons::Icon;
use shmupkit_game::{AnimatedChar, CharId, CharMotion};

use super::Page;
use crate::window::art;
use crate::window::desk::Desk;
use crate::window::widgets::{buttons, form};

const SWATCH_ZOOM: f32 = 3.0;

pub fn page() -> Page {
    Page::new(
        "Animation",
        Icon::Waves,
        "Make characters roll, cycle or pass at half speed.",
        show,
    )
}

fn show(ui: &mut Ui, desk: &mut Desk) {
    let mut chars = desk.game.animated_chars.clone();
    form::page(ui, |ui| {
        form::note(
            ui,
            "An animated character moves in every block that has it. Watch it in the preview.",
        );
        let mut number = 0;
        chars.retain_mut(|char| {
            number += 1;
            let card = |ui: &mut Ui| {
                form::card(ui, &format!("Animation {number}"), |ui| {
                    animation(ui, desk, char);
                    !buttons::action(ui, Icon::Trash2, &format!("Remove animation {number}"))
                        .clicked()
                })
            };
            ui.push_id(number, card).inner
        });
        let picked = desk.picks.char.current;
        if chars.len() < AnimatedChar::LIMIT
            && buttons::action(ui, Icon::Plus, "Add animation").clicked()
        {
            chars.push(AnimatedChar {
                char: CharId::new(picked),
                motion: CharMotion::RollDown,
                ticks: 4,
            });
        }
    });
    desk.game.animated_chars = chars;
}

fn char_field(ui: &mut Ui, desk: &Desk, label: &str, help: &str, id: &mut CharId) {
    form::row(ui, label, help, |ui| {
        ui.add(form::drag(&mut id.0, 0..=(desk.game.chars.len() - 1) as u8));
        let (rect, _) = ui.allocate_exact_size(art::CHAR * SWATCH_ZOOM, Sense::hover());
        desk.art.char(
            ui.painter(),
            rect,
            *id,
            &desk.game.blocks[desk.picks.block.current],
        );
    });
}

fn animation(ui: &mut Ui, desk: &Desk, animated: &mut AnimatedChar) {
    char_field(
        ui,
        desk,
        "Character",
        "Its number on the Characters page.",
        &mut animated.char,
    );
    let cycle = |others: usize| {
        let known = animated.other_chars().iter().copied();
        CharMotion::Cycle(
            known
                .chain(std::iter::repeat(animated.char))
                .take(others)
                .collect(),
        )
    };
    let motions = [
        (CharMotion::RollUp, "Roll up"),
        (CharMotion::RollDown, "Roll down"),
        (CharMotion::RollLeft, "Roll left"),
        (CharMotion::RollRight, "Roll right"),
        (CharMotion::Parallax, "Parallax"),
        (cycle(1), "Cycle of 2"),
        (cycle(3), "Cycle of 4"),
        (cycle(7), "Cycle of 8"),
    ];
    let mut chosen = motions
        .iter()
        .position(|(motion, _)| *motion == animated.motion)
        .unwrap_or(0);
    let help = "Parallax rolls against the scroll, so the character seems further away. A cycle shows other characters in turn.";
    if form::choice(ui, "Motion", help, &mut chosen, 0..motions.len(), |index| {
        motions[index].1.into()
    }) {
        animated.motion = motions[chosen].0.clone();
    }
    if animated.motion != CharMotion::Parallax {
        let help = "How long each frame lasts. There are 50 ticks in a second.";
        form::choice(
            ui,
            "Each frame",
            help,
            &mut animated.ticks,
            AnimatedChar::TICKS,
            |ticks| format!("{ticks} ticks"),
        );
    }
    for (frame, other) in (2..).zip(animated.chars_mut().skip(1)) {
        char_field(
            ui,
            desk,
            &format!("Frame {frame}"),
            "The character whose pixels it shows.",
            other,
        );
    }
}
