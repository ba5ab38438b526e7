//! Shows a machine's picture with sharp pixels.

use eframe::egui::{
    self, Color32, ColorImage, Rect, TextureHandle, TextureOptions, Vec2, emath::GuiRounding, pos2,
};
use shmupkit_emu::{Palette, Picture};

/// One picture of a machine, and the colours to show it in.
#[derive(Clone, PartialEq)]
pub struct Frame {
    pub picture: Picture,
    pub palette: Palette,
}

impl Frame {
    fn image(&self) -> ColorImage {
        let colours = self.palette.map(|[r, g, b]| Color32::from_rgb(r, g, b));
        let pixels = self
            .picture
            .pixels()
            .iter()
            .map(|&index| colours[usize::from(index & 15)]);
        ColorImage::new(
            [self.picture.width(), self.picture.height()],
            pixels.collect(),
        )
    }
}

#[derive(Default)]
pub struct Screen {
    texture: Option<TextureHandle>,
}

impl Screen {
    pub fn set(&mut self, ctx: &egui::Context, frame: &Frame) {
        let options = TextureOptions {
            minification: egui::TextureFilter::Linear,
            ..TextureOptions::NEAREST
        };
        match &mut self.texture {
            Some(texture) => texture.set(frame.image(), options),
            None => self.texture = Some(ctx.load_texture("screen", frame.image(), options)),
        }
    }

    /// The size at which the picture is drawn in `room`: the largest whole number of the display's
    /// pixels to each of its own, or smaller than life if need be.
    pub fn size_in(&self, ctx: &egui::Context, room: Vec2) -> Option<Vec2> {
        let size = self.texture.as_ref()?.resolution_vec2();
        let fit = (room / size).min_elem() * ctx.pixels_per_point();
        let scale = if fit >= 1.0 { fit.floor() } else { fit };
        Some(size * scale / ctx.pixels_per_point())
    }

    /// Draws the picture in the middle of `rect`, on black.
    pub fn paint(&self, ui: &egui::Ui, rect: Rect) {
        ui.painter().rect_filled(rect, 0, Color32::BLACK);
        self.paint_over(ui, rect, 1.0);
    }

    /// As [`Screen::paint`], but blended with what is there.
    pub fn paint_over(&self, ui: &egui::Ui, rect: Rect, opacity: f32) {
        if let (Some(texture), Some(size)) = (&self.texture, self.size_in(ui.ctx(), rect.size())) {
            let corner = (rect.center() - size / 2.0).round_to_pixels(ui.pixels_per_point());
            let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            ui.painter().image(
                texture.id(),
                Rect::from_min_size(corner, size),
                whole,
                Color32::WHITE.gamma_multiply(opacity),
            );
        }
    }
}
