//! A game's graphics as textures, redrawn only when they change.

use std::sync::Arc;

use eframe::egui::{
    self, Color32, ColorImage, Painter, Rect, TextureFilter, TextureHandle, TextureOptions, Vec2,
    pos2, vec2,
};
use shmupkit_emu::c64::PALETTE;
use shmupkit_game::edit::sets;
use shmupkit_game::{Block, BlockId, Char, CharId, Colour, Game, Object, Sprite, SpriteId};

/// A sprite's size in screen pixels.
pub const SPRITE: Vec2 = vec2(2.0 * Sprite::WIDTH as f32, Sprite::HEIGHT as f32);
pub const BLOCK: Vec2 = Vec2::splat(Block::PIXELS as f32);
pub const CHAR: Vec2 = Vec2::splat(Char::SIDE as f32);
/// Marks solid scenery.
pub const SOLID: Color32 = Color32::from_rgba_premultiplied(130, 20, 50, 140);

const COLUMNS: usize = 16;
const CLEAR: Color32 = Color32::TRANSPARENT;
/// In a layer that is tinted as it is drawn.
const TINTED: Color32 = Color32::WHITE;

pub fn rgb(colour: Colour) -> Color32 {
    let [red, green, blue] = PALETTE[colour.index()];
    Color32::from_rgb(red, green, blue)
}

/// The first player's ship, as the window's icon.
pub fn icon(game: &Game) -> egui::IconData {
    const ZOOM: usize = 4;
    const SIDE: usize = 2 * Sprite::WIDTH * ZOOM;
    let ship = &game.objects[game.players[0].ship_object];
    let (sprite, colours) = (
        &game.sprites[ship.portrait()],
        game.colours.for_sprites(ship.colour),
    );
    let pixel = |index: usize| {
        let row = (index / SIDE / ZOOM)
            .checked_sub(1)
            .filter(|&row| row < Sprite::HEIGHT);
        let colour =
            row.and_then(|row| colours[usize::from(sprite.pair(index % SIDE / ZOOM / 2, row))]);
        colour.map_or(CLEAR, rgb).to_array()
    };
    egui::IconData {
        rgba: (0..SIDE * SIDE).flat_map(pixel).collect(),
        width: SIDE as u32,
        height: SIDE as u32,
    }
}

/// Pictures of one size in one texture.
struct Atlas {
    texture: TextureHandle,
    count: usize,
}

impl Atlas {
    fn new<T>(
        ctx: &egui::Context,
        items: &[T],
        size: Vec2,
        pixel: impl Fn(&T, usize, usize) -> Color32,
    ) -> Self {
        let (width, height) = (size.x as usize, size.y as usize);
        let whole = [COLUMNS * width, items.len().div_ceil(COLUMNS) * height];
        let mut pixels = vec![CLEAR; whole[0] * whole[1]];
        for (index, item) in items.iter().enumerate() {
            for y in 0..height {
                let first =
                    (index / COLUMNS * height + y) * COLUMNS * width + index % COLUMNS * width;
                for (x, place) in pixels[first..first + width].iter_mut().enumerate() {
                    *place = pixel(item, x, y);
                }
            }
        }
        let options = TextureOptions {
            minification: TextureFilter::Linear,
            ..TextureOptions::NEAREST
        };
        Self {
            texture: ctx.load_texture("art", ColorImage::new(whole, pixels), options),
            count: items.len(),
        }
    }

    fn paint(&self, painter: &Painter, rect: Rect, index: usize, tint: Color32) {
        if index < self.count {
            let size = vec2(
                1.0 / COLUMNS as f32,
                1.0 / self.count.div_ceil(COLUMNS) as f32,
            );
            let corner = pos2(
                (index % COLUMNS) as f32 * size.x,
                (index / COLUMNS) as f32 * size.y,
            );
            painter.image(
                self.texture.id(),
                rect,
                Rect::from_min_size(corner, size),
                tint,
            );
        }
    }
}

/// Multicolour pictures whose own colour is chosen as they are drawn.
struct Layers {
    shared: Atlas,
    own: Atlas,
}

impl Layers {
    /// `colours` has `None` for the bit pair that takes the own colour.
    fn new<T>(
        ctx: &egui::Context,
        items: &[T],
        size: Vec2,
        colours: [Option<Color32>; 4],
        pair: impl Fn(&T, usize, usize) -> u8,
    ) -> Self {
        let colour = |item: &T, x: usize, y: usize| colours[usize::from(pair(item, x / 2, y))];
        Self {
            shared: Atlas::new(ctx, items, size, |item, x, y| {
                colour(item, x, y).unwrap_or(CLEAR)
            }),
            own: Atlas::new(ctx, items, size, |item, x, y| {
                colour(item, x, y).map_or(TINTED, |_| CLEAR)
            }),
        }
    }

    fn paint(&self, painter: &Painter, rect: Rect, index: usize, own: Colour) {
        self.shared.paint(painter, rect, index, Color32::WHITE);
        self.own.paint(painter, rect, index, rgb(own));
    }
}

struct Scenery {
    blocks: Atlas,
    /// One pixel for each char of each block.
    solid: Atlas,
    chars: Layers,
    hires_chars: Atlas,
    /// Each block's average colour.
    shades: Vec<Color32>,
}

impl Scenery {
    fn new(ctx: &egui::Context, game: &Game) -> Self {
        let [background, first, second, _] = game
            .colours
            .for_chars(Colour::BLACK)
            .map(|colour| Some(rgb(colour)));
        let solid =
            |block: &Block, x: usize, y: usize| sets::is_solid(game, block.chars[y][x].index());
        Self {
            blocks: Atlas::new(ctx, &game.blocks, BLOCK, |block, x, y| {
                rgb(game.block_pixel(block, x, y))
            }),
            solid: Atlas::new(
                ctx,
                &game.blocks,
                Vec2::splat(Block::SIDE as f32),
                |block, x, y| lit(solid(block, x, y)),
            ),
            chars: Layers::new(
                ctx,
                &game.chars,
                CHAR,
                [background, first, second, None],
                Char::pair,
            ),
            hires_chars: Atlas::new(ctx, &game.chars, CHAR, |char, x, y| lit(char.bit(x, y))),
            shades: game.blocks.iter().map(|block| shade(game, block)).collect(),
        }
    }
}

fn lit(on: bool) -> Color32 {
    if on { TINTED } else { CLEAR }
}

fn shade(game: &Game, block: &Block) -> Color32 {
    let samples = || (1..Block::PIXELS).step_by(3);
    let pixels = samples()
        .flat_map(|y| samples().map(move |x| PALETTE[game.block_pixel(block, x, y).index()]));
    let sum = pixels.fold([0; 3], |sum, rgb| {
        [0, 1, 2].map(|part| sum[part] + usize::from(rgb[part]))
    });
    let [red, green, blue] = sum.map(|part| (part / samples().count().pow(2)) as u8);
    Color32::from_rgb(red, green, blue)
}

fn sprites(ctx: &egui::Context, game: &Game) -> Layers {
    let colours = [
        Some(CLEAR),
        Some(rgb(game.colours.sprite_1)),
        None,
        Some(rgb(game.colours.sprite_2)),
    ];
    Layers::new(ctx, &game.sprites, SPRITE, colours, Sprite::pair)
}

fn font(ctx: &egui::Context, game: &Game) -> Atlas {
    Atlas::new(ctx, &game.font, CHAR, |glyph, x, y| lit(glyph.bit(x, y)))
}

/// The whole map with one pixel for each block.
fn overview(ctx: &egui::Context, game: &Game, scenery: &Scenery) -> TextureHandle {
    let (width, height) = game.map.size();
    let block = |index: usize| {
        game.map
            .block_at(index % width, index / width)
            .unwrap_or_default()
    };
    let pixels = (0..width * height)
        .map(|index| scenery.shades[block(index).index()])
        .collect();
    ctx.load_texture(
        "overview",
        ColorImage::new([width, height], pixels),
        TextureOptions::NEAREST,
    )
}

pub struct Art {
    game: Arc<Game>,
    scenery: Scenery,
    sprites: Layers,
    font: Atlas,
    overview: TextureHandle,
}

impl Art {
    pub fn new(ctx: &egui::Context, game: Arc<Game>) -> Self {
        let scenery = Scenery::new(ctx, &game);
        let overview = overview(ctx, &game, &scenery);
        Self {
            scenery,
            overview,
            sprites: sprites(ctx, &game),
            font: font(ctx, &game),
            game,
        }
    }

    pub fn update(&mut self, ctx: &egui::Context, game: &Arc<Game>) {
        let old = std::mem::replace(&mut self.game, game.clone());
        let walls = |game: &Game| {
            game.players
                .each_ref()
                .map(|player| (player.enabled, player.first_solid_char))
        };
        let recoloured = old.colours != game.colours;
        let redrawn = recoloured
            || old.blocks != game.blocks
            || old.chars != game.chars
            || walls(&old) != walls(game);
        if redrawn {
            self.scenery = Scenery::new(ctx, game);
        }
        if redrawn || old.map != game.map {
            self.overview = overview(ctx, game, &self.scenery);
        }
        if recoloured || old.sprites != game.sprites {
            self.sprites = sprites(ctx, game);
        }
        if old.font != game.font {
            self.font = font(ctx, game);
        }
    }

    /// The game that these textures show.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn background(&self) -> Color32 {
        rgb(self.game.colours.background)
    }

    pub fn block(&self, painter: &Painter, rect: Rect, id: BlockId) {
        self.scenery
            .blocks
            .paint(painter, rect, id.index(), Color32::WHITE);
    }

    /// Shades the solid chars of a block.
    pub fn solid(&self, painter: &Painter, rect: Rect, id: BlockId) {
        self.scenery.solid.paint(painter, rect, id.index(), SOLID);
    }

    /// A char as `block` would show it.
    pub fn char(&self, painter: &Painter, rect: Rect, id: CharId, block: &Block) {
        if block.multicolour {
            self.scenery
                .chars
                .paint(painter, rect, id.index(), block.colour);
        } else {
            painter.rect_filled(rect, 0, self.background());
            self.scenery
                .hires_chars
                .paint(painter, rect, id.index(), rgb(block.colour));
        }
    }

    pub fn sprite(&self, painter: &Painter, rect: Rect, id: SpriteId, colour: Colour) {
        self.sprites.paint(painter, rect, id.index(), colour);
    }

    /// The sprite that stands for an object.
    pub fn portrait(&self, painter: &Painter, rect: Rect, object: &Object) {
        self.sprite(painter, rect, object.portrait(), object.colour);
    }

    pub fn glyph(&self, painter: &Painter, rect: Rect, glyph: usize, colour: Color32) {
        self.font.paint(painter, rect, glyph, colour);
    }

    /// The part `uv` of the whole map, in each block's average colour.
    pub fn overview(&self, painter: &Painter, rect: Rect, uv: Rect) {
        painter.image(self.overview.id(), rect, uv, Color32::WHITE);
    }
}
