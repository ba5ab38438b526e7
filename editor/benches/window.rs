//! The editor's figures in `docs/performance.md`. Run it with `cargo xtask bench window GAME`.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use cpu_time::{ProcessTime, ThreadTime};
use eframe::egui::{self, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};
use shmupkit::window::Editor;
use shmupkit_jobs::files;

const IDLE: Duration = Duration::from_secs(5);
/// Places in a window of 1280x720 that shows a vertical game.
const MIDDLE_OF_MAP: Pos2 = pos2(610.0, 380.0);
const MINIMAP: Rect = Rect {
    min: pos2(853.0, 90.0),
    max: pos2(853.0, 670.0),
};
const SCRUBBER: Rect = Rect {
    min: pos2(990.0, 367.0),
    max: pos2(1220.0, 367.0),
};
const WAVES_PAGE: Pos2 = pos2(70.0, 341.0);

#[derive(Parser)]
struct Args {
    /// A vertical game
    game: PathBuf,
    /// How often each thing is timed
    #[arg(long, default_value_t = 21, value_parser = clap::value_parser!(u8).range(2..))]
    samples: u8,
    /// Be the real window whose start is timed, with this folder as its home
    #[arg(long, hide = true)]
    real_window: Option<PathBuf>,
    /// Cargo passes it to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    if let Some(home) = args.real_window {
        return be_real_window(home, args.game);
    }
    let home = tempfile::tempdir()?;
    let project = home.path().join("game.toml");
    let game = files::open(&args.game)?;
    ensure!(
        !game.orientation().is_sideways(),
        "the benchmark's clicks need a vertical game"
    );
    files::save(&project, &game)?;
    std::fs::write(home.path().join("preferences.json"), r#"{"survey": false}"#)?;

    println!("| Measure | Median | Worst | CPU time, median |\n|---|---|---|---|");
    let samples = usize::from(args.samples);
    let mut window = Unseen::open(home.path(), &project);
    window.jumps(samples);
    window.edits(samples)?;
    window.frames(samples);
    drop(window);
    time_real_window(home.path(), &project)
}

/// Each sample is a time by the clock and a CPU time.
fn report(measure: &str, samples: &[(Duration, Duration)]) {
    let (mut clock, mut cpu): (Vec<_>, Vec<_>) = samples.iter().copied().unzip();
    clock.sort();
    cpu.sort();
    let [median, worst, cpu] = [
        clock[clock.len() / 2],
        clock[clock.len() - 1],
        cpu[cpu.len() / 2],
    ]
    .map(|time| time.as_secs_f64() * 1e3);
    println!("| {measure} | {median:.1} ms | {worst:.1} ms | {cpu:.1} ms |");
}

/// The editor with everything but the graphics driver.
struct Unseen {
    ctx: egui::Context,
    editor: Editor,
    woken: Receiver<()>,
    began: Instant,
}

impl Unseen {
    fn open(home: &Path, project: &Path) -> Self {
        let (ctx, (wake, woken)) = (egui::Context::default(), mpsc::channel());
        ctx.set_request_repaint_callback(move |_| _ = wake.send(()));
        let editor = Editor::new(&ctx, home.into(), Some(project.into()));
        let mut window = Self {
            ctx,
            editor,
            woken,
            began: Instant::now(),
        };
        window.until_shown(Vec::new());
        window
    }

    fn frame(&mut self, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        let input = RawInput {
            screen_rect,
            events,
            time: Some(self.began.elapsed().as_secs_f64()),
            ..Default::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| {
            self.editor.keep_house();
            self.editor.show(ui);
        });
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), 1.0));
        output.drop_without_applying_deltas();
    }

    /// The time from some input to the frame in which the preview shows its result.
    fn until_shown(&mut self, events: Vec<Event>) -> (Duration, Duration) {
        let (clock, cpu) = (Instant::now(), ProcessTime::now());
        self.frame(events);
        while self.editor.is_busy() || !self.editor.preview().is_up_to_date() {
            self.woken.try_iter().for_each(drop);
            _ = self.woken.recv_timeout(Duration::from_millis(16));
            self.frame(Vec::new());
        }
        (clock.elapsed(), cpu.elapsed())
    }

    fn click(&mut self, pos: Pos2, button: PointerButton) -> (Duration, Duration) {
        let event = |pressed| {
            vec![Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers: Modifiers::NONE,
            }]
        };
        self.frame(vec![Event::PointerMoved(pos)]);
        let times = self.until_shown(event(true));
        self.frame(event(false));
        self.frame(Vec::new());
        times
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) -> (Duration, Duration) {
        self.until_shown(
            [true, false]
                .map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                })
                .into(),
        )
    }

    fn jumps(&mut self, count: usize) {
        let along =
            |line: Rect, sample: usize| line.min.lerp(line.max, sample as f32 / (count - 1) as f32);
        let (mut plays, mut scrubs) = (Vec::new(), Vec::new());
        for sample in 0..count {
            self.click(along(MINIMAP, sample), PointerButton::Primary);
            plays.push(self.press(Modifiers::NONE, Key::F6));
            scrubs.push(self.click(along(SCRUBBER, sample), PointerButton::Primary));
        }
        report("Play from a row", &plays);
        report("Scrubber jump", &scrubs);
    }

    fn edits(&mut self, count: usize) -> Result<()> {
        self.click(MINIMAP.center(), PointerButton::Primary);
        self.press(Modifiers::NONE, Key::F3);
        self.press(Modifiers::NONE, Key::F6);
        self.click(MIDDLE_OF_MAP, PointerButton::Secondary);
        let mut samples = Vec::new();
        for button in [PointerButton::Primary, PointerButton::Secondary]
            .into_iter()
            .cycle()
            .take(count)
        {
            let before = self.editor.game().map.clone();
            samples.push(self.click(MIDDLE_OF_MAP, button));
            ensure!(self.editor.game().map != before, "a click painted nothing");
        }
        report("Edit to new picture in the running preview", &samples);
        self.press(Modifiers::NONE, Key::F7);
        Ok(())
    }

    fn frames(&mut self, count: usize) {
        (0..8).for_each(|_| _ = self.press(Modifiers::COMMAND, Key::Minus));
        for measure in [
            "A frame with the whole map in view",
            "The same with every attack wave",
        ] {
            let time_frame = |_| {
                let (clock, cpu) = (Instant::now(), ThreadTime::now());
                self.frame(Vec::new());
                (clock.elapsed(), cpu.elapsed())
            };
            report(
                measure,
                &(0..10 * count).map(time_frame).collect::<Vec<_>>(),
            );
            self.click(WAVES_PAGE, PointerButton::Primary);
        }
    }
}

/// Runs this program again as a real window, and reads what it prints.
fn time_real_window(home: &Path, project: &Path) -> Result<()> {
    const STARTS: usize = 3;
    let (mut samples, mut idle) = (Vec::new(), String::new());
    for _ in 0..STARTS {
        let began = Instant::now();
        let mut command = Command::new(std::env::current_exe()?);
        let mut child = command
            .arg(project)
            .arg("--real-window")
            .arg(home)
            .stdout(Stdio::piped())
            .spawn()?;
        let mut lines =
            BufReader::new(child.stdout.take().context("the window has no output")?).lines();
        let mut line = || {
            lines
                .next()
                .context("no window opened; without a display, use xvfb-run")
        };
        let cpu = Duration::from_micros(line()??.parse()?);
        samples.push((began.elapsed(), cpu));
        idle = line()??;
        child.wait()?;
    }
    report("Start to a window with the game and its preview", &samples);
    println!("\n{idle}");
    Ok(())
}

struct Timed {
    editor: Editor,
    frames: Arc<AtomicU32>,
    is_ready: bool,
}

impl eframe::App for Timed {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.editor.keep_house();
        self.editor.show(ui);
        self.frames.fetch_add(1, Relaxed);
        if !self.is_ready && !self.editor.is_busy() && self.editor.preview().is_up_to_date() {
            self.is_ready = true;
            println!("{}", ProcessTime::now().as_duration().as_micros());
            let frames = self.frames.clone();
            std::thread::spawn(move || watch_idle(&frames));
        }
    }
}

fn be_real_window(home: PathBuf, project: PathBuf) -> Result<()> {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 720.0]);
    let options = eframe::NativeOptions {
        viewport,
        persistence_path: Some(home.join("window")),
        ..Default::default()
    };
    let start = Box::new(|creation: &eframe::CreationContext| {
        let editor = Editor::new(&creation.egui_ctx, home, Some(project));
        Ok(Box::new(Timed {
            editor,
            frames: Arc::default(),
            is_ready: false,
        }) as Box<dyn eframe::App>)
    });
    eframe::run_native("Shmupkit benchmark", options, start).map_err(|error| anyhow!("{error}"))
}

fn watch_idle(frames: &AtomicU32) {
    std::thread::sleep(IDLE / 2);
    let before = frames.load(Relaxed);
    std::thread::sleep(IDLE);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?
            .split_whitespace()
            .next()?
            .parse::<u32>()
            .ok()
    });
    let memory = kilobytes.map_or("not measured on this system".into(), |kilobytes| {
        format!("{} MB", kilobytes / 1024)
    });
    println!(
        "Idle for {} s: {} frames drawn; resident memory {memory}",
        IDLE.as_secs(),
        frames.load(Relaxed) - before
    );
    std::process::exit(0);
}
