//! The thread that plays the whole game through, unseen, to measure its load.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::time::Duration;

use eframe::egui;
use shmupkit_emu::c64::VideoStandard;
use shmupkit_jobs::profile::{self, Length, Options};
use shmupkit_runtime::{Place, Program};

use super::load::Loads;

/// A survey starts once the author has paused for this long.
const LULL: Duration = Duration::from_millis(1200);
/// Progress is reported in steps of this size.
const PROGRESS_STEP: f32 = 0.05;

type Subject = (Arc<Program>, VideoStandard);

enum News {
    Progress(f32),
    Done(Loads),
}

pub struct Surveyor {
    subjects: Sender<Subject>,
    news: Receiver<News>,
    latest: Option<Subject>,
    progress: Option<f32>,
    /// Those of the last survey to finish.
    loads: Loads,
}

impl Surveyor {
    pub fn start(ctx: &egui::Context) -> Self {
        let ((subjects, received), (tell, news)) = (mpsc::channel(), mpsc::channel());
        let ctx = ctx.clone();
        std::thread::spawn(move || {
            run(&received, |news| {
                if tell.send(news).is_ok() {
                    ctx.request_repaint();
                }
            })
        });
        Self {
            subjects,
            news,
            latest: None,
            progress: None,
            loads: Loads::default(),
        }
    }

    /// Drops any survey of something else.
    pub fn survey(&mut self, program: &Arc<Program>, standard: VideoStandard) {
        let is_new = !self
            .latest
            .as_ref()
            .is_some_and(|latest| Arc::ptr_eq(&latest.0, program) && latest.1 == standard);
        if is_new && self.subjects.send((program.clone(), standard)).is_ok() {
            (self.latest, self.progress) = (Some((program.clone(), standard)), Some(0.0));
        }
    }

    pub fn catch_up(&mut self) {
        for news in self.news.try_iter() {
            match news {
                News::Progress(done) => self.progress = Some(done),
                News::Done(loads) => (self.loads, self.progress) = (loads, None),
            }
        }
    }

    pub fn progress(&self) -> Option<f32> {
        self.progress
    }

    pub fn loads(&self) -> &Loads {
        &self.loads
    }
}

fn run(subjects: &Receiver<Subject>, tell: impl Fn(News)) {
    let mut next = None;
    loop {
        match subjects.recv_timeout(if next.is_some() { LULL } else { Duration::MAX }) {
            Ok(subject) => next = Some(subject),
            Err(RecvTimeoutError::Timeout) => {
                next = next.and_then(|subject| survey(subject, subjects, &tell))
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Returns the newer subject that cut it short, if one did.
fn survey(
    (program, standard): Subject,
    subjects: &Receiver<Subject>,
    tell: impl Fn(News),
) -> Option<Subject> {
    let stages = &program.course().stages;
    let steps_before = |level: usize| {
        stages[..level]
            .iter()
            .map(|stage| stage.steps as f32)
            .sum::<f32>()
    };
    let (mut reported, mut interruption) = (0.0, Err(TryRecvError::Empty));
    let watch = |place: Place| {
        let done = (steps_before(place.level) + place.steps as f32) / steps_before(stages.len());
        if done >= reported + PROGRESS_STEP {
            reported = done;
            tell(News::Progress(done));
        }
        interruption = subjects.try_recv();
        if matches!(interruption, Err(TryRecvError::Empty)) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let recording = profile::record(
        &program,
        Options {
            length: Length::AllLevels,
            standard,
            two_players: true,
        },
        watch,
    );
    if matches!(interruption, Err(TryRecvError::Empty)) {
        tell(News::Done(Loads::of(&program, &recording.frames)));
    }
    interruption.ok()
}
