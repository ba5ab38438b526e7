//! Recording a path with the joystick, at the pace that it will be played.

use eframe::egui::{Key, Ui};
use shmupkit_emu::Joystick;
use shmupkit_game::edit::{Ground, route};
use shmupkit_game::{Direction, Path, Run};

use super::WavesPage;
use super::gestures::leader;
use crate::window::desk::Desk;
use crate::window::pages::parts::animation::TICKS_A_SECOND;

const STEP_SECONDS: f64 = Run::TICKS_PER_STEP as f64 / TICKS_A_SECOND;
/// Two minutes, after which a forgotten recording stops growing.
const MOST_STEPS: usize = 1500;

#[derive(Default)]
pub struct Recorder {
    pub path: Path,
    /// When the stick was first moved.
    began: Option<f64>,
}

impl Recorder {
    fn advance(&mut self, stick: Joystick, now: f64) {
        let held = |switch| i32::from(stick.contains(switch));
        let direction = Direction::towards(
            held(Joystick::RIGHT) - held(Joystick::LEFT),
            held(Joystick::DOWN) - held(Joystick::UP),
        );
        if let Some(began) = self.began.or((!direction.is_empty()).then_some(now)) {
            self.began = Some(began);
            let due = (((now - began) / STEP_SECONDS) as usize + 1).min(MOST_STEPS);
            let new = due.saturating_sub(self.path.steps());
            route::push(&mut self.path, direction, new);
        }
    }
}

impl WavesPage {
    pub(super) fn record(&mut self, ui: &Ui, desk: &mut Desk) {
        let (Some(recorder), Some(index)) = (&mut self.recorder, leader(desk)) else {
            return self.recorder = None;
        };
        ui.ctx()
            .request_repaint_after_secs(STEP_SECONDS as f32 / 2.0);
        // The arrow keys would otherwise move the focus, and Fire would press a button.
        ui.memory_mut(|memory| memory.stop_text_input());
        let stick = desk.preview.joystick(&desk.preferences.bindings);
        recorder.advance(stick, ui.input(|input| input.time));

        let (wave, ground) = (desk.game.waves[index], Ground::of(&desk.game.map));
        let head = ground.start_of(&wave)
            + route::end(&recorder.path, desk.game.enemies[wave.enemy].speed);
        desk.picks.camera.keep_near(ground.distance(head));
        if stick.contains(Joystick::FIRE) || desk.pressed(ui, Key::Enter) {
            // An enemy waits at the end of its path anyway.
            recorder.path.runs.pop_if(|run| run.direction.is_empty());
            desk.game.paths[wave.path] = std::mem::take(&mut recorder.path);
            self.recorder = None;
        } else if desk.pressed(ui, Key::Escape) {
            self.recorder = None;
        }
    }
}
