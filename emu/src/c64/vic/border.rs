//! The two border flip-flops.

use super::registers::Control;
use super::timing::{Dot, WINDOW};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Border {
    pub forty_columns: bool,
    /// The main flip-flop is clear: the border does not cover the picture.
    pub open: bool,
    /// The vertical flip-flop is clear: graphics show, and the left edge opens the border.
    pub in_window: bool,
    /// What `in_window` becomes at the next left edge or line start.
    stays_in_window: bool,
}

impl Border {
    pub fn start_line(&mut self, raster: u16, control: Control) {
        self.compare_line(raster, control);
        self.in_window = self.stays_in_window;
    }

    pub fn compare_line(&mut self, raster: u16, control: Control) {
        let (top, bottom) = if control.contains(Control::TWENTY_FIVE_ROWS) {
            (51, 251)
        } else {
            (55, 247)
        };
        if raster == top && control.contains(Control::DISPLAY) {
            self.in_window = true;
            self.stays_in_window = true;
        } else if raster == bottom {
            self.stays_in_window = false;
        }
    }

    /// Acts on an edge at `dot`, and returns the dot of the next edge that changes anything.
    #[inline]
    pub fn pass(&mut self, dot: Dot) -> Dot {
        let (left, right) = if self.forty_columns {
            (WINDOW.start, WINDOW.end)
        } else {
            (WINDOW.start + 7, WINDOW.end - 9)
        };
        if dot == left {
            self.in_window = self.stays_in_window;
            self.open |= self.in_window;
        } else if dot == right {
            self.open = false;
        }
        if dot < left && (self.in_window || self.stays_in_window) {
            left
        } else if dot < right && self.open {
            right
        } else {
            Dot::MAX
        }
    }
}
