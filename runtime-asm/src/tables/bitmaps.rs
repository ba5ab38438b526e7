//! The screens' pictures, each where the VIC-II can show it without copying.

use shmupkit_game::{Bitmap, Char, Colour, Screen, Title};

use crate::GenerateError;
use crate::listing::{Listing, Placement, Usage};
use crate::memory::{BANK, Plan};

/// `$D011` for 25 rows of text, and the bit that makes them a bitmap.
const TEXT_MODE: u8 = 0x1b;
const BITMAP_MODE: u8 = 0x20;
/// The line in the first row at which the engine switches to text, were that row the black one.
const FIRST_SPLIT: usize = 52;
/// A split on this line is none.
const BORDER_LINE: u8 = 252;

/// An entry of the `bitmap_` tables.
#[derive(Clone, Copy, Default)]
struct View {
    control: u8,
    bank: u8,
    memory: u8,
    background: Colour,
    split: u8,
    rows: u8,
    colours: usize,
}

/// Different pictures. The engine numbers them after darkness and [`Bitmaps::NONE`].
#[derive(Default)]
pub(super) struct Bitmaps(Vec<Bitmap>);

impl Bitmaps {
    pub const NONE: u8 = 1;

    pub fn number(&mut self, bitmap: Bitmap) -> u8 {
        if bitmap.is_empty() {
            return Self::NONE;
        }
        let known = self.0.iter().position(|known| *known == bitmap);
        let index = known.unwrap_or_else(|| {
            self.0.push(bitmap);
            self.0.len() - 1
        });
        Self::NONE + 1 + index as u8
    }

    pub fn write(&self, plan: &mut Plan, listing: &mut Listing) -> Result<(), GenerateError> {
        let dark = View {
            split: BORDER_LINE,
            ..View::default()
        };
        let none = View {
            control: TEXT_MODE,
            split: (FIRST_SPLIT - Char::SIDE) as u8,
            ..View::default()
        };
        let (mut views, mut colours) = (vec![dark, none], Vec::new());
        for (number, bitmap) in self.0.iter().enumerate() {
            views.push(place(number, bitmap, &mut colours, plan, listing)?);
        }
        let mut column = |name, field: fn(&View) -> u8| {
            listing.table(Usage::Pictures, name, views.iter().map(field));
        };
        column("bitmap_control", |view| view.control);
        column("bitmap_bank", |view| view.bank);
        column("bitmap_memory", |view| view.memory);
        column("bitmap_background", |view| view.background.number());
        column("bitmap_split", |view| view.split);
        column("bitmap_rows", |view| view.rows);
        let offsets: Vec<_> = views.iter().map(|view| view.colours).collect();
        listing.address_table(Usage::Pictures, "bitmap_colours", "cell_colours", &offsets);
        listing.table(Usage::Pictures, "cell_colours", colours);
        Ok(())
    }
}

fn place(
    number: usize,
    bitmap: &Bitmap,
    colours: &mut Vec<u8>,
    plan: &mut Plan,
    listing: &mut Listing,
) -> Result<View, GenerateError> {
    let mut cells = bitmap.to_cells();
    // The black row: every pixel takes colour RAM, which the engine clears below the picture.
    let count = (bitmap.rows() + 1).min(Screen::ROWS) * Title::COLUMNS;
    cells.bitmap.resize(count, Char([0xff; Char::SIDE]));
    cells.screen.resize(count, 0);
    let (pixels, screen) = plan.take_for_bitmap(listing, count * Char::SIDE, count)?;
    let bytes = cells.bitmap.iter().flat_map(|char| char.0);
    let name = format!("bitmap_{number}");
    listing.placed_table(Usage::Pictures, &name, Placement::At(pixels), bytes);
    let name = format!("bitmap_{number}_screen");
    listing.placed_table(Usage::Pictures, &name, Placement::At(screen), cells.screen);
    let offset = colours.len();
    colours.extend(cells.colours.iter().map(|colour| colour.number()));
    Ok(View {
        control: TEXT_MODE | BITMAP_MODE,
        bank: 3 - (pixels / BANK) as u8,
        memory: ((screen % BANK) >> 6 | (pixels % BANK) >> 10) as u8,
        background: cells.background,
        split: (FIRST_SPLIT + bitmap.rows() * Char::SIDE) as u8,
        rows: bitmap.rows() as u8,
        colours: offset,
    })
}
