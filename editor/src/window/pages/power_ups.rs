//! The weapon steps, and what speed and shield rewards are worth.

use eframe::egui::Ui;
use lucide_icons::Icon;
use shmupkit_game::{Player, PowerUps, Reward, Weapon, classic};

use super::Page;
use super::parts::{extras, references};
use crate::window::desk::Desk;
use crate::window::widgets::{buttons, form};

pub fn page() -> Page {
    Page::new(
        "Power-ups",
        Icon::Zap,
        "Set up the weapons, speed and shields that rewards give.",
        show,
    )
}

fn show(ui: &mut Ui, desk: &mut Desk) {
    let mut power_ups = desk.game.power_ups.clone();
    form::page(ui, |ui| {
        form::card(ui, "Rewards", |ui| rewards(ui, desk, &mut power_ups));
        let mut removed = None;
        for (index, step) in power_ups.weapons.iter_mut().enumerate() {
            let title = format!("Weapon step {}", index + 1);
            ui.push_id(index, |ui| {
                form::card(ui, &title, |ui| {
                    weapon(ui, desk, step);
                    if buttons::action(ui, Icon::Trash2, &format!("Remove step {}", index + 1))
                        .clicked()
                    {
                        removed = Some(index);
                    }
                });
            });
        }
        if let Some(index) = removed {
            power_ups.weapons.remove(index);
        }
        if power_ups.weapons.len() < PowerUps::MAX_WEAPONS
            && buttons::action(ui, Icon::Plus, "Add weapon step").clicked()
        {
            let last = power_ups.weapons.last().cloned();
            power_ups
                .weapons
                .push(last.unwrap_or_else(|| desk.game.players[0].weapon()));
        }
    });
    desk.game.power_ups = power_ups;
}

fn rewards(ui: &mut Ui, desk: &Desk, power_ups: &mut PowerUps) {
    if desk
        .game
        .enemies
        .iter()
        .all(|enemy| enemy.reward == Reward::None)
    {
        form::note(
            ui,
            "No enemy gives a reward yet. Choose one under Beyond SEUCK on the Enemies page.",
        );
    }
    let help = "How many speed rewards count. Each adds a pixel a tick.";
    form::slider(
        ui,
        "Speed steps",
        help,
        &mut power_ups.speed_steps,
        1..=PowerUps::MAX_SPEED_STEPS,
        "",
    );
    let help = "How long a shield reward lasts. There are 50 ticks in a second.";
    form::slider(
        ui,
        "Shield lasts",
        help,
        &mut power_ups.shield_ticks,
        1..=u8::MAX,
        " ticks",
    );
    let help = "Weapon and speed steps pass to the next ship.";
    form::check(ui, "Kept after a death", help, &mut power_ups.kept_on_death);
}

fn weapon(ui: &mut Ui, desk: &mut Desk, weapon: &mut Weapon) {
    references::object(ui, desk, "Bullet", &mut weapon.shot_object, 0..0);
    let mut sound = Some(weapon.fire_sound);
    references::sound(ui, desk, "Sound", &mut sound, 0..classic::SOUNDS);
    weapon.fire_sound = sound.unwrap_or(weapon.fire_sound);
    form::slider(
        ui,
        "Bullets",
        "How many can be in flight at once.",
        &mut weapon.shots,
        1..=Player::MAX_SHOTS,
        "",
    );
    form::slider(
        ui,
        "Bullet speed",
        "Pixels a tick.",
        &mut weapon.shot_speed,
        1..=12,
        "",
    );
    let help = "How long a bullet flies.";
    form::slider(
        ui,
        "Bullet duration",
        help,
        &mut weapon.shot_ticks,
        1..=Player::MAX_SHOT_TICKS,
        " ticks",
    );
    form::slider(
        ui,
        "Damage",
        "Hits that each bullet costs an enemy.",
        &mut weapon.damage,
        1..=15,
        "",
    );
    extras::trigger(ui, &mut weapon.auto_fire, &mut weapon.two_way);
    let own_ship = desk.game.players[0].ship_object;
    let help = "The ship changes its look with this weapon.";
    if let Some(ship) = extras::optional(ui, "New ship", help, &mut weapon.ship_object, own_ship) {
        references::object(ui, desk, "Ship", ship, 0..0);
    }
}
