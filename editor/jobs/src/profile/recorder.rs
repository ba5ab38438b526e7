//! Steps through ticks an instruction at a time, and books each cycle to a frame and an address.

use std::ops::Range;

use shmupkit_runtime::Place;

use super::{Frame, Recording};
use crate::rig::Rig;

/// A frame with more cycles of redrawing than this is not play, and nor are its neighbours.
const REDRAW_CYCLES: u32 = 3000;
/// The first tick only draws the screen, and the second waits for it.
const STARTING_TICKS: u32 = 2;

/// The engine's instructions that mean something to the count.
struct Landmarks {
    tick_start: u16,
    title: u16,
    idle: Range<u16>,
    take_picture: u16,
    sprite_dropped: u16,
    enemy_refused: u16,
    redraw_screen: u16,
    redraw_end: u16,
    repaint: Range<u16>,
}

pub(super) struct Recorder {
    marks: Landmarks,
    recording: Recording,
    frame: Frame,
    frame_ends_at: u64,
    redrawing: bool,
    redraw_cycles: u32,
    redraw_frames: Vec<usize>,
}

impl Recorder {
    pub fn new(rig: &Rig) -> Self {
        let at = |symbol| rig.program.address(symbol);
        let frame_length = rig.machine.standard().cycles_per_frame();
        Self {
            marks: Landmarks {
                tick_start: at("tick_start"),
                title: at("title"),
                idle: at("idle")..at("idle_end"),
                take_picture: at("take_picture"),
                sprite_dropped: at("sprite_dropped"),
                enemy_refused: at("enemy_refused"),
                redraw_screen: at("redraw_screen"),
                redraw_end: at("redraw_end"),
                repaint: at("repaint_colours")..at("repaint_end"),
            },
            recording: Recording {
                frames: Vec::new(),
                cycles_at: vec![0; 0x1_0000],
                interrupt_entry_cycles: 0,
            },
            frame: Frame::default(),
            frame_ends_at: (rig.machine.cycles() + 1).next_multiple_of(frame_length.into()),
            redrawing: false,
            redraw_cycles: 0,
            redraw_frames: Vec::new(),
        }
    }

    /// Runs from one `tick_start` to the next. False if the game ends instead.
    pub fn record_tick(&mut self, rig: &mut Rig, tick: u32, place: Place) -> bool {
        let slots = rig.program.slots();
        let heights = &rig.machine.ram()[rig.program.address("obj_y").into()..];
        let live = |slots: Range<usize>| heights[slots].iter().filter(|&&y| y > 0).count() as u8;
        self.frame = Frame {
            tick,
            place,
            enemies: live(slots.enemies),
            objects: live(0..slots.bullets.end),
            ..self.frame
        };
        let mut has_begun = false;
        loop {
            let step = rig.machine.step();
            self.frame.available += step.cpu_cycles;
            if step.interrupt {
                self.frame.busy += step.cpu_cycles;
                self.recording.interrupt_entry_cycles += u64::from(step.cpu_cycles);
            } else if !self.marks.idle.contains(&step.pc) {
                has_begun |= step.pc == self.marks.tick_start;
                self.book(rig, step.pc, step.cpu_cycles);
            }
            if rig.machine.cycles() >= self.frame_ends_at {
                self.frame_ends_at += u64::from(rig.machine.standard().cycles_per_frame());
                self.end_frame();
            }
            let next = rig.machine.registers().pc;
            if next == self.marks.title || rig.machine.jammed_at().is_some() {
                return false;
            }
            if next == self.marks.tick_start && has_begun {
                return true;
            }
        }
    }

    fn book(&mut self, rig: &Rig, pc: u16, cycles: u32) {
        let (marks, frame) = (&self.marks, &mut self.frame);
        frame.busy += cycles;
        self.recording.cycles_at[usize::from(pc)] += u64::from(cycles);
        if self.redrawing || marks.repaint.contains(&pc) {
            self.redraw_cycles += cycles;
        }
        if pc == marks.take_picture {
            frame.late |= rig.peek("picture_ready", 0) == 0;
        } else if pc == marks.sprite_dropped {
            frame.dropped_sprites += 1;
        } else if pc == marks.enemy_refused {
            frame.refused_enemies = frame.refused_enemies.saturating_add(1);
        } else if pc == marks.redraw_screen || pc == marks.redraw_end {
            self.redrawing = pc == marks.redraw_screen;
        }
    }

    fn end_frame(&mut self) {
        let frames = &mut self.recording.frames;
        if std::mem::take(&mut self.redraw_cycles) > REDRAW_CYCLES {
            self.redraw_frames.push(frames.len());
        }
        let frame = self.frame;
        frames.push(Frame {
            held: frame.tick < STARTING_TICKS,
            ..frame
        });
        self.frame = Frame {
            tick: frame.tick,
            place: frame.place,
            enemies: frame.enemies,
            objects: frame.objects,
            ..Frame::default()
        };
    }

    pub fn finish(mut self) -> Recording {
        for index in self.redraw_frames {
            let around = self.recording.frames.iter_mut().take(index + 2);
            around
                .skip(index.saturating_sub(1))
                .for_each(|frame| frame.held = true);
        }
        self.recording
    }
}
