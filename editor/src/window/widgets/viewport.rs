//! Zooming and panning over a picture, with a whole number of display pixels to each of its own.

use eframe::egui::{
    CursorIcon, Key, Modifiers, PointerButton, Pos2, Rect, Response, Role, Sense, Ui, Vec2,
    WidgetInfo, emath::GuiRounding,
};

const MARGIN: f32 = 16.0;
const LARGEST_ZOOM: f32 = 96.0;

/// What a viewport looks at. Sizes are in the picture's own pixels.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// What a screen reader calls it.
    pub name: &'a str,
    pub size: Vec2,
    /// How much is in view until the author zooms.
    pub fit: Vec2,
}

/// Where the picture is on screen in this frame.
#[derive(Clone, Copy)]
pub struct Placement {
    /// The part of the window that shows it.
    pub rect: Rect,
    origin: Pos2,
    /// Points to a pixel of the picture.
    pub scale: f32,
    /// The pointer is moving the view, so tools must leave it alone.
    pub panning: bool,
}

impl Placement {
    pub fn to_screen(self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.scale
    }

    pub fn rect_to_screen(self, rect: Rect) -> Rect {
        Rect::from_min_max(self.to_screen(rect.min), self.to_screen(rect.max))
    }

    pub fn to_picture(self, point: Pos2) -> Pos2 {
        ((point - self.origin) / self.scale).to_pos2()
    }

    /// The part of the picture that is in view.
    pub fn visible(self) -> Rect {
        Rect::from_min_max(
            self.to_picture(self.rect.min),
            self.to_picture(self.rect.max),
        )
    }
}

#[derive(Clone, Copy, Default)]
pub struct Viewport {
    /// The zoom before rounding, so that small turns of the wheel add up. `None` fits the subject.
    zoom: Option<f32>,
    /// The point of the picture in the middle of the view.
    centre: Option<Pos2>,
}

impl Viewport {
    pub fn look_at(&mut self, point: Pos2) {
        self.centre = Some(point);
    }

    /// Fills the rest of `ui`. Ctrl+wheel zooms; the wheel, Space and the middle button pan.
    pub fn show(&mut self, ui: &mut Ui, subject: Subject, has_keys: bool) -> (Response, Placement) {
        let (rect, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, subject.name));
        let room = (rect.size() - Vec2::splat(2.0 * MARGIN)).max(Vec2::splat(1.0));
        let fitted = sharp(ui, (room / subject.fit).min_elem()).min(LARGEST_ZOOM);
        let smallest = (room / subject.size).min_elem().min(1.0);
        let mut centre = self.centre.unwrap_or((subject.size / 2.0).to_pos2());

        let before = sharp(ui, self.zoom.unwrap_or(fitted));
        self.take_zoom(ui, &response, has_keys, fitted);
        self.zoom = self.zoom.map(|zoom| zoom.clamp(smallest, LARGEST_ZOOM));
        let scale = sharp(ui, self.zoom.unwrap_or(fitted));
        if let Some(pointer) = response.hover_pos() {
            centre += (pointer - rect.center()) * (1.0 / before - 1.0 / scale);
        }

        let space_held = has_keys && ui.input(|input| input.key_down(Key::Space));
        let panning = space_held || response.dragged_by(PointerButton::Middle);
        if panning && (response.hovered() || response.dragged()) {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
            centre -= response.drag_delta() / scale;
        }
        let slack = (subject.size - room / scale).max(Vec2::ZERO);
        centre -= wheel(ui, &response, slack) / scale;
        centre = Rect::from_center_size((subject.size / 2.0).to_pos2(), slack).clamp(centre);
        self.centre = Some(centre);

        let origin =
            (rect.center() - centre.to_vec2() * scale).round_to_pixels(ui.pixels_per_point());
        (
            response,
            Placement {
                rect,
                origin,
                scale,
                panning,
            },
        )
    }

    fn take_zoom(&mut self, ui: &Ui, response: &Response, has_keys: bool, fitted: f32) {
        let pressed =
            |key| has_keys && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        let zoom = self.zoom.unwrap_or(fitted);
        let pinch = ui.input(|input| input.zoom_delta());
        if pressed(Key::Num0) {
            self.zoom = None;
        } else if pressed(Key::Plus) || pressed(Key::Equals) {
            self.zoom = Some(sharp(ui, zoom) * 2.0);
        } else if pressed(Key::Minus) {
            self.zoom = Some(sharp(ui, zoom) / 2.0);
        } else if response.hovered() && pinch != 1.0 {
            self.zoom = Some(zoom * pinch);
        }
    }
}

/// How far the wheel moves the picture. It moves a wide picture along its length.
fn wheel(ui: &Ui, response: &Response, slack: Vec2) -> Vec2 {
    let delta = ui.input(|input| input.smooth_scroll_delta());
    match (response.hovered() || response.dragged(), slack.y > 0.0) {
        (false, _) => Vec2::ZERO,
        (true, true) => delta,
        (true, false) => Vec2::new(delta.x + delta.y, 0.0),
    }
}

fn sharp(ui: &Ui, zoom: f32) -> f32 {
    // Rounding must not turn an exact zoom into the one below.
    let pixels = zoom * ui.pixels_per_point() + 1e-4;
    if pixels >= 1.0 {
        pixels.floor() / ui.pixels_per_point()
    } else {
        zoom
    }
}
