//! How each kind of enemy moves, fires, collides and dies.

use eframe::egui::{Grid, Ui};
use lucide_icons::Icon;
use shmupkit_game::edit::{enemies, sets};
use shmupkit_game::{Direction, Enemy, EnemyId, Fire, Game, classic};

use super::parts::extras;
use super::parts::{layout, references};
use super::{ENEMIES, Page};
use crate::window::desk::{Choice, Desk, Target};
use crate::window::widgets::list::{List, Slots};
use crate::window::widgets::{buttons, form};

const SLOTS: Slots = Slots {
    kind: "enemies",
    count: |game| game.enemies.len(),
    copy,
};

/// The name and icon of each of [`Direction::COMPASS`].
pub const COMPASS: [(&str, Icon); 8] = [
    ("Up", Icon::ArrowUp),
    ("Up-right", Icon::ArrowUpRight),
    ("Right", Icon::ArrowRight),
    ("Down-right", Icon::ArrowDownRight),
    ("Down", Icon::ArrowDown),
    ("Down-left", Icon::ArrowDownLeft),
    ("Left", Icon::ArrowLeft),
    ("Up-left", Icon::ArrowUpLeft),
];

pub fn page() -> Page {
    Page::new(
        ENEMIES,
        Icon::Skull,
        "Say how each kind of enemy moves, fires and dies.",
        show,
    )
    .with_old_names(&[
        (
            "Edit enemy bits",
            "Speed, points, hits to kill, fire rate, bullets, explosions and their sounds.",
        ),
        ("Fire type", "The buttons under Firing."),
        (
            "Collision enemy to ship, enemy to bullet",
            "The four ticks under Collisions.",
        ),
    ])
}

/// The copy keeps its own object, which takes on the look of the original's.
fn copy(
    game: &mut Game,
    to: usize,
    source: &Game,
    from: usize,
) -> Result<(), shmupkit_game::edit::Refusal> {
    let (original, own) = (&source.enemies[from], game.enemies[to].clone());
    let object = |id: shmupkit_game::ObjectId, otherwise| {
        if id.index() < game.objects.len() {
            id
        } else {
            otherwise
        }
    };
    let sound = |id: Option<shmupkit_game::SoundId>| id.filter(|id| id.index() < game.sounds.len());
    game.enemies[to] = Enemy {
        object: own.object,
        bullet_object: object(original.bullet_object, own.bullet_object),
        death_object: object(original.death_object, own.death_object),
        fire_sound: sound(original.fire_sound),
        death_sound: sound(original.death_sound),
        ..original.clone()
    };
    game.objects[own.object] = sets::adopt_object(game, source, &source.objects[original.object])?;
    Ok(())
}

fn show(ui: &mut Ui, desk: &mut Desk) {
    let mut choice = desk.picks.enemy;
    desk.picks.target = Target::Set;
    SLOTS.obey_in_place(ui, desk, &mut choice);
    layout::side(ui, "list", |ui| {
        ui.horizontal(|ui| {
            form::caption(ui, "Enemies");
            let help = "A copy of this one, at the end. Plain SEUCK has 36.";
            if buttons::tool(ui, Icon::Plus, "Add enemy", help).clicked() {
                let added = enemies::add_like(desk.game, EnemyId::new(choice.current));
                choice = desk
                    .report(added)
                    .map_or(choice, |id| Choice::only(id.index()));
            }
        });
        let game = &*desk.game;
        let placed = |index| {
            game.waves
                .iter()
                .filter(|wave| wave.enemy.index() == index)
                .count()
        };
        let list = List {
            count: game.enemies.len(),
            name: &|index| game.enemy_name(EnemyId::new(index)),
            detail: &|index| {
                if placed(index) == 0 {
                    String::new()
                } else {
                    format!("×{}", placed(index))
                }
            },
            picture: &|painter, rect, index| {
                desk.art
                    .portrait(painter, rect, &game.objects[game.enemies[index].object])
            },
        };
        list.show(ui, &mut choice);
    });
    desk.picks.enemy = choice;

    let id = EnemyId::new(choice.current);
    let mut enemy = desk.game.enemies[id].clone();
    form::page(ui, |ui| {
        form::two_columns(ui, |ui, column| {
            if column == 0 {
                form::card(ui, &desk.game.enemy_name(id), |ui| {
                    body(ui, desk, &mut enemy)
                });
                form::card(ui, "Collisions", |ui| collisions(ui, &mut enemy));
            } else {
                form::card(ui, "Firing", |ui| firing(ui, desk, &mut enemy));
                form::card(ui, extras::TITLE, |ui| extras::enemy(ui, &mut enemy));
            }
        });
    });
    desk.game.enemies[id] = enemy;
}

fn speed(ui: &mut Ui, label: &str, help: &str, speed: &mut u8) {
    let names = ["Still", "Slow", "Medium", "Fast"];
    form::segments(
        ui,
        label,
        help,
        speed,
        &Enemy::SPEEDS.into_iter().zip(names).collect::<Vec<_>>(),
    );
}

fn body(ui: &mut Ui, desk: &mut Desk, enemy: &mut Enemy) {
    form::name(ui, "Name", &mut enemy.name);
    let own = enemy.object.index();
    references::object(ui, desk, "Look", &mut enemy.object, own..own + 1);
    speed(
        ui,
        "Speed",
        "0, 1, 2 or 4 pixels a tick. Its paths grow and shrink with it.",
        &mut enemy.speed,
    );
    form::number(
        ui,
        "Hits to kill",
        "Plain SEUCK allows 1 to 15.",
        &mut enemy.hits,
        1..=Enemy::MAX_HITS,
        "",
    );
    form::row(
        ui,
        "Points",
        "Scored when it is destroyed or collected.",
        |ui| {
            if ui
                .add(form::drag(&mut enemy.points, 0..=Enemy::MAX_POINTS).speed(5.0))
                .changed()
            {
                enemy.points = (enemy.points + 5) / 10 * 10;
            }
        },
    );
    references::object(
        ui,
        desk,
        "Explosion",
        &mut enemy.death_object,
        classic::ENEMY_DEATH_OBJECTS,
    );
    references::sound(
        ui,
        desk,
        "Explosion sound",
        &mut enemy.death_sound,
        classic::ENEMY_EXPLOSION_SOUNDS,
    );
}

fn collisions(ui: &mut Ui, enemy: &mut Enemy) {
    form::row(
        ui,
        "Touching a ship",
        "A pick-up is an enemy that takes a hit and leaves the ship alone.",
        |ui| {
            form::check(
                ui,
                "Enemy is hit",
                "The enemy loses a hit, 25 times a second.",
                &mut enemy.hurt_by_ship,
            )
            .accessible_name("Enemy is hit by a ship");
            form::check(
                ui,
                "Ship dies",
                "The player loses a life.",
                &mut enemy.kills_ship,
            );
        },
    );
    form::row(ui, "Touching a bullet", "", |ui| {
        form::check(
            ui,
            "Enemy is hit",
            "The enemy loses a hit.",
            &mut enemy.hurt_by_shots,
        )
        .accessible_name("Enemy is hit by a bullet");
        form::check(
            ui,
            "Bullet dies",
            "The player's bullet goes no further.",
            &mut enemy.stops_shots,
        );
    });
}

fn firing(ui: &mut Ui, desk: &mut Desk, enemy: &mut Enemy) {
    form::row(ui, "Fire type", "", |ui| fire_types(ui, &mut enemy.fire));
    ui.add_enabled_ui(enemy.fire != Fire::None, |ui| {
        form::slider(
            ui,
            "Fires every",
            "The fire rate. There are 50 ticks in a second.",
            &mut enemy.fire_period,
            1..=250,
            " ticks",
        );
        speed(
            ui,
            "Bullet speed",
            "0, 1, 2 or 4 pixels a tick. Still bullets lie on the ground as mines.",
            &mut enemy.bullet_speed,
        );
        references::object(
            ui,
            desk,
            "Bullet",
            &mut enemy.bullet_object,
            classic::ENEMY_BULLET_OBJECTS,
        );
        references::sound(
            ui,
            desk,
            "Bullet sound",
            &mut enemy.fire_sound,
            classic::ENEMY_FIRE_SOUNDS,
        );
    });
}

fn fire_types(ui: &mut Ui, fire: &mut Fire) {
    let one = |point: usize| {
        (
            Fire::One(Direction::COMPASS[point]),
            COMPASS[point].1,
            format!("Fire {}", COMPASS[point].0.to_lowercase()),
        )
    };
    let other = |fire, icon, name: &str| (fire, icon, name.to_owned());
    let rows = [
        vec![
            one(7),
            one(0),
            one(1),
            other(Fire::Straight, Icon::Plus, "Fire four ways, straight"),
            other(Fire::Random, Icon::Dices, "Fire at random"),
        ],
        vec![
            one(6),
            other(Fire::None, Icon::Ban, "No fire"),
            one(2),
            other(Fire::Diagonal, Icon::X, "Fire four ways, diagonally"),
            other(Fire::Ahead, Icon::Navigation, "Fire the way it travels"),
        ],
        vec![
            one(5),
            one(4),
            one(3),
            other(
                Fire::Aimed,
                Icon::Crosshair,
                "Fire at a ship (beyond SEUCK)",
            ),
        ],
    ];
    Grid::new("fire")
        .spacing([2.0, 2.0])
        .min_col_width(0.0)
        .show(ui, |ui| {
            for row in rows {
                for (column, (option, icon, name)) in row.into_iter().enumerate() {
                    if column == 3 {
                        ui.allocate_space([12.0, 0.0].into());
                    }
                    if buttons::lit(ui, icon, *fire == option, &name, "").clicked() {
                        *fire = option;
                    }
                }
                ui.end_row();
            }
        });
}
