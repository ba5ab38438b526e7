//! What each tool does between a press and its release.

use eframe::egui::{Modifiers, PointerButton};
use shmupkit_game::edit::draw::{self, Ink};
use shmupkit_game::edit::{Cell, Grid, Region};

use super::{Canvas, Tool};
use crate::window::preferences::RightButton;

pub struct Press {
    pub button: PointerButton,
    pub modifiers: Modifiers,
    pub habit: RightButton,
}

enum Aim {
    Paint {
        tool: Tool,
        stamp: Grid,
        seed: u64,
    },
    Capture,
    Select,
    /// The selection was here at the press.
    Move(Region),
}

pub struct Gesture {
    aim: Aim,
    start: Cell,
    last: Cell,
    pub before: Grid,
    /// The result so far. The game's own copy may differ: chars can be shared between cells.
    work: Grid,
}

impl Gesture {
    /// The cells being picked up as a brush.
    pub fn capturing(&self) -> Option<Region> {
        matches!(self.aim, Aim::Capture).then(|| self.span())
    }

    fn span(&self) -> Region {
        let whole = self.before.region();
        Region::spanning(whole.nearest(self.start), whole.nearest(self.last))
    }
}

impl Canvas {
    pub(super) fn press(&mut self, grid: &mut Grid, cell: Cell, press: Press, seed: u64) {
        let second = press.button == PointerButton::Secondary;
        let captures = self.tool == Tool::Picker
            || press.modifiers.alt
            || second && press.habit == RightButton::CapturesBrush;
        let grabbed = self.selection.filter(|selection| selection.contains(cell));
        let aim = match (self.tool, grabbed) {
            _ if captures && !grid.region().contains(cell) => return,
            _ if captures => Aim::Capture,
            (Tool::Select, Some(selection)) => {
                self.lift(grid, selection, press.modifiers.command);
                Aim::Move(selection)
            }
            (Tool::Select, None) if grid.region().contains(cell) => Aim::Select,
            (Tool::Select, None) => return self.selection = None,
            (Tool::Eraser, _) => Aim::Paint {
                tool: Tool::Pencil,
                stamp: Grid::single(0),
                seed,
            },
            (tool, _) => {
                // Drawing stays inside the selection, unless it starts elsewhere.
                self.selection = grabbed;
                Aim::Paint {
                    tool,
                    stamp: self.brushes[usize::from(second)].clone(),
                    seed,
                }
            }
        };
        self.gesture = Some(Gesture {
            aim,
            start: cell,
            last: cell,
            before: grid.clone(),
            work: grid.clone(),
        });
        self.advance(grid, cell);
    }

    pub(super) fn drag(&mut self, grid: &mut Grid, cell: Cell) {
        if self
            .gesture
            .as_ref()
            .is_some_and(|gesture| gesture.last != cell)
        {
            self.advance(grid, cell);
        }
    }

    fn advance(&mut self, grid: &mut Grid, cell: Cell) {
        let Some(mut gesture) = self.gesture.take() else {
            return;
        };
        let previous = std::mem::replace(&mut gesture.last, cell);
        match &gesture.aim {
            Aim::Paint { tool, stamp, seed } => {
                let ink = self.ink(stamp, gesture.start, *seed);
                let within = self.selection.unwrap_or(grid.region());
                let cells = match tool {
                    Tool::Fill => draw::flood(&gesture.before, gesture.start, within),
                    Tool::Rectangle => draw::rectangle(gesture.span(), self.filled),
                    Tool::Ellipse => draw::ellipse(gesture.span(), self.filled),
                    Tool::Line => dabs(ink, gesture.start, cell),
                    _ => dabs(ink, previous, cell),
                };
                if *tool != Tool::Pencil {
                    gesture.work = gesture.before.clone();
                }
                ink.paint(&mut gesture.work, cells, within);
                *grid = gesture.work.clone();
            }
            Aim::Select => self.selection = Some(gesture.span()),
            Aim::Move(from) => self.drop_lifted(grid, from.min + cell - gesture.start),
            Aim::Capture => {}
        }
        self.gesture = Some(gesture);
    }

    pub(super) fn ink<'a>(&self, stamp: &'a Grid, origin: Cell, seed: u64) -> Ink<'a> {
        if self.scatter {
            Ink::Scatter { stamp, seed }
        } else {
            Ink::Pattern { stamp, origin }
        }
    }

    pub(super) fn release(&mut self, grid: &Grid) {
        if let Some(region) = self.gesture.take().and_then(|gesture| gesture.capturing()) {
            self.set_brush(grid.copy(region));
        }
    }

    /// Takes back the stroke in progress or, if there is none, drops the selection.
    pub(super) fn cancel(&mut self, grid: &mut Grid) {
        match self.gesture.take() {
            Some(Gesture {
                aim: Aim::Move(from),
                before,
                ..
            }) => (*grid, self.selection) = (before, Some(from)),
            Some(gesture) => *grid = gesture.before,
            None => self.selection = None,
        }
    }
}

fn dabs(ink: Ink, from: Cell, to: Cell) -> Vec<Cell> {
    draw::line(from, to)
        .into_iter()
        .flat_map(|cell| ink.dab(cell).cells())
        .collect()
}
