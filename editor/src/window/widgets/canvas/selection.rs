//! Moving, copying and pasting a rectangle of cells.

use eframe::egui::Ui;
use shmupkit_game::edit::{Cell, Grid, Region, Transform};

use super::{Canvas, Sheet, Tool};
use crate::window::clipboard::Clip;
use crate::window::desk::{Desk, Target, Verb};

/// A piece that lies on top of the picture, so that moving it on uncovers what was there.
pub struct Lifted {
    under: Grid,
    piece: Grid,
}

impl Lifted {
    fn laid_at(&self, corner: Cell) -> Grid {
        let mut grid = self.under.clone();
        grid.paste(&self.piece, corner);
        grid
    }
}

impl Canvas {
    /// Picks up the selection, unless it is still the piece that was last put down.
    pub(super) fn lift(&mut self, grid: &Grid, selection: Region, leave_copy: bool) {
        let is_current = |lifted: &Lifted| {
            lifted.piece.region().moved(selection.min) == selection
                && lifted.laid_at(selection.min) == *grid
        };
        if leave_copy || !self.lifted.as_ref().is_some_and(is_current) {
            let mut under = grid.clone();
            if !leave_copy {
                under.transform(selection, Transform::Fill(0));
            }
            self.lifted = Some(Lifted {
                under,
                piece: grid.copy(selection),
            });
        }
    }

    pub(super) fn drop_lifted(&mut self, grid: &mut Grid, corner: Cell) {
        if let Some(lifted) = &self.lifted {
            *grid = lifted.laid_at(corner);
            self.selection = Some(lifted.piece.region().moved(corner));
        }
    }

    /// Lays a new piece as near to `corner` as fits, selected and ready to be dragged.
    fn lay(&mut self, grid: &mut Grid, piece: Grid, corner: Cell) {
        let room = grid.region().max - piece.region().max;
        let corners = Region::spanning(Cell::default(), Cell::new(room.x.max(0), room.y.max(0)));
        self.lifted = Some(Lifted {
            under: grid.clone(),
            piece,
        });
        self.drop_lifted(grid, corners.nearest(corner));
        self.tool = Tool::Select;
    }

    /// Carries out the Edit menu's commands. `middle` is the cell in the middle of the view.
    pub(super) fn obey(
        &mut self,
        ui: &Ui,
        desk: &mut Desk,
        grid: &mut Grid,
        sheet: Sheet,
        middle: Cell,
    ) {
        if let Some(Clip::Cells { grid: piece, .. }) = desk.pasted(sheet.kind) {
            let known = |value: u8| {
                if usize::from(value) < sheet.values {
                    value
                } else {
                    0
                }
            };
            let piece = Grid::from_fn(piece.width(), piece.height(), |x, y| {
                known(piece.values()[y * piece.width() + x])
            });
            let centred = middle - Cell::new(piece.width() as i32 / 2, piece.height() as i32 / 2);
            let corner = self
                .hovered
                .or(self.selection.map(|selection| selection.min))
                .unwrap_or(centred);
            self.lay(grid, piece, corner);
            desk.picks.target = Target::Canvas;
        }
        // With nothing selected here, a copy is left for the page's set to make.
        if self.selection.is_none() && !matches!(desk.orders.verb, Some(Verb::SelectAll)) {
            return;
        }
        let Some(verb) = desk.verb_for(Target::Canvas) else {
            return;
        };
        let selection = self.selection.unwrap_or(grid.region());
        if matches!(verb, Verb::Copy | Verb::Cut) {
            Clip::Cells {
                kind: sheet.kind.into(),
                grid: grid.copy(selection),
            }
            .copy(ui.ctx());
        }
        match verb {
            Verb::SelectAll => (self.selection, self.tool) = (Some(grid.region()), Tool::Select),
            Verb::Cut | Verb::Delete => grid.transform(selection, Transform::Fill(0)),
            Verb::Duplicate => {
                self.lay(grid, grid.copy(selection), selection.min + Cell::new(1, 1))
            }
            Verb::Copy => {}
        }
    }
}
