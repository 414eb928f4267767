//! Draws in logical pixels, on a screen that is 720 high and as wide as the window allows.
//!
//! Art is baked at the window's own resolution the first time it is drawn, so it is sharp at any
//! size and each draw is one unscaled copy.

mod backdrop;
mod cave;
mod library;
mod prose;
mod text;
mod texture;

use anyhow::{Error, Result};
use glam::Vec2;
use gobsmack_art::{Clip, Colour};
use sdl2::pixels::Color;
use sdl2::rect::{Point, Rect};
use sdl2::render::{BlendMode, TextureCreator, WindowCanvas};
use sdl2::video::{Window, WindowContext};

use crate::palette::{EDGE, INK, TROUGH, WHITE};
use library::Library;
pub use library::{Art, Pose, RigId, SceneryId, turn_toward};
use text::Lettering;
pub use text::Style;

pub const HEIGHT: f32 = 720.0;
/// Outside these widths the picture gets black bars.
const WIDTHS: (f32, f32) = (960.0, 2400.0);

/// In frames.
const SWEEP_EVERY: u64 = 3600;

/// How a sprite is laid down.
#[derive(Clone, Copy)]
pub struct Coat {
    pub tint: Colour,
    pub alpha: f32,
    pub size: f32,
}

impl Coat {
    pub const PLAIN: Coat = Coat { tint: WHITE, alpha: 1.0, size: 1.0 };

    pub fn tinted(tint: Colour) -> Coat {
        Coat { tint, ..Coat::PLAIN }
    }

    pub fn faded(alpha: f32) -> Coat {
        Coat { alpha, ..Coat::PLAIN }
    }
}

pub struct Painter<'a> {
    /// Where a text field has its caret, if this frame has one.
    pub caret: Option<Vec2>,
    /// How much the player has enlarged the words that are read during play.
    pub text_size: f32,
    canvas: WindowCanvas,
    library: Library<'a>,
    lettering: Lettering<'a>,
    viewport: Rect,
    /// Device pixels for each logical one.
    scale: f32,
    frames: u64,
    /// Of all art and text that is drawn just now.
    opacity: f32,
    /// The first failure of this frame, kept so that no caller has to check each stroke.
    failure: Option<Error>,
}

impl<'a> Painter<'a> {
    pub fn new(
        mut canvas: WindowCanvas,
        textures: &'a TextureCreator<WindowContext>,
    ) -> Result<Self> {
        canvas.set_blend_mode(BlendMode::Blend);
        let (library, lettering) = (Library::new(textures), Lettering::new(textures));
        let mut painter = Painter {
            caret: None,
            text_size: 1.0,
            canvas,
            library,
            lettering,
            viewport: Rect::new(0, 0, 1, 1),
            scale: 1.0,
            frames: 0,
            opacity: 1.0,
            failure: None,
        };
        painter.begin()?;
        Ok(painter)
    }

    /// Starts a frame, fitting the picture to the window.
    pub fn begin(&mut self) -> Result<()> {
        self.caret = None;
        let (width, height) = self.canvas.output_size().map_err(Error::msg)?;
        let scale = (height as f32 / HEIGHT).min(width as f32 / WIDTHS.0);
        let shown = (width.min((WIDTHS.1 * scale) as u32), (HEIGHT * scale).round() as u32);
        let viewport = Rect::from_center((width as i32 / 2, height as i32 / 2), shown.0, shown.1);
        if viewport.size() != self.viewport.size() {
            self.library.rescale(scale, shown.0 as f32 / scale);
            self.lettering.rescale(scale);
        }
        (self.scale, self.viewport) = (scale, viewport);
        if shown != (width, height) {
            self.canvas.set_draw_color(Color::BLACK);
            self.canvas.clear();
        }
        self.canvas.set_viewport(viewport);
        Ok(())
    }

    pub fn present(&mut self) -> Result<()> {
        self.canvas.present();
        self.lettering.forget_unused();
        self.frames += 1;
        if self.frames.is_multiple_of(SWEEP_EVERY) {
            self.library.sweep();
        }
        self.failure.take().map_or(Ok(()), Err)
    }

    pub fn window(&self) -> &Window {
        self.canvas.window()
    }

    pub fn canvas(&mut self) -> &mut WindowCanvas {
        &mut self.canvas
    }

    pub fn set_title(&mut self, title: &str) {
        if self.window().title() != title {
            let set = self.canvas.window_mut().set_title(title);
            self.note(set.map_err(Error::from));
        }
    }

    pub fn width(&self) -> f32 {
        self.viewport.width() as f32 / self.scale
    }

    /// The point on the picture that a mouse event speaks of.
    pub fn pointed_at(&self, x: i32, y: i32) -> Vec2 {
        let density = self.window().drawable_size().0 as f32 / self.window().size().0 as f32;
        let corner = Vec2::new(self.viewport.x() as f32, self.viewport.y() as f32);
        (Vec2::new(x as f32, y as f32) * density - corner) / self.scale
    }

    /// The nearest whole device pixel. Things that are snapped to it scroll as one.
    pub fn snap(&self, point: Vec2) -> Vec2 {
        (point * self.scale).round() / self.scale
    }

    pub fn rig(&mut self, name: &str) -> Result<RigId> {
        self.library.load_rig(name)
    }

    pub fn scenery(&mut self, name: &str) -> Result<SceneryId> {
        self.library.load_scenery(name)
    }

    /// A rig's clip, or a still if it has none of that name.
    pub fn clip(&self, rig: RigId, name: &str) -> Clip {
        self.library.clip(rig, name)
    }

    /// A rig, `time` seconds into a clip.
    pub fn pose(&self, rig: RigId, clip: &'static str, time: f32) -> Pose {
        Pose::new(rig, clip, self.clip(rig, clip).frame_at(time))
    }

    /// Where one of a pose's bones is, from its pivot.
    pub fn anchor(&self, pose: Pose, bone: &str) -> Vec2 {
        self.library.anchor(pose, bone)
    }

    pub fn draw(&mut self, art: Art, at: Vec2) {
        self.draw_with(art, at, Coat::PLAIN);
    }

    pub fn draw_with(&mut self, art: Art, at: Vec2, coat: Coat) {
        let (at, coat) = (at * self.scale, Coat { alpha: coat.alpha * self.opacity, ..coat });
        let drawn =
            self.library.texture(art).and_then(|texture| texture.lay(&mut self.canvas, at, coat));
        self.note(drawn);
    }

    /// Makes the art and text that `draw` draws see-through.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.opacity, opacity);
        draw(self);
        self.opacity = before;
    }

    /// Covers the whole picture with a see-through colour.
    pub fn wash(&mut self, colour: Colour, alpha: f32) {
        self.fill(&[Rect::new(0, 0, self.viewport.width(), self.viewport.height())], colour, alpha);
    }

    /// Draws art see-through, and washes all of the picture that lies outside it.
    pub fn surround(&mut self, art: Art, at: Vec2, colour: Colour, alpha: f32) {
        self.draw_with(art, at, Coat::faded(alpha));
        let Ok(hole) = self.library.texture(art).map(|texture| texture.place(at * self.scale, 1.0))
        else {
            return;
        };
        let (far, (left, top, height)) = (1 << 14, (hole.left(), hole.top(), hole.height()));
        let above = Rect::new(-far, top - far, 2 * far as u32, far as u32);
        let below = Rect::new(-far, hole.bottom(), 2 * far as u32, far as u32);
        self.fill(
            &[
                above,
                below,
                Rect::new(left - far, top, far as u32, height),
                Rect::new(hole.right(), top, far as u32, height),
            ],
            colour,
            alpha,
        );
    }

    fn fill(&mut self, rects: &[Rect], colour: Colour, alpha: f32) {
        if alpha > 0.0 {
            self.canvas.set_draw_color(Color::RGBA(
                colour.r,
                colour.g,
                colour.b,
                (alpha * 255.0) as u8,
            ));
            let filled = self.canvas.fill_rects(rects);
            self.note(filled.map_err(Error::msg));
        }
    }

    /// Joins points with the thinnest line, for diagrams.
    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, colour: Colour) {
        let device = |point: Vec2| Point::from(<(i32, i32)>::from((point * self.scale).as_ivec2()));
        let points: Vec<_> = points.into_iter().map(device).collect();
        self.canvas.set_draw_color(Color::RGB(colour.r, colour.g, colour.b));
        if points.len() > 1 {
            let drawn = self.canvas.draw_lines(&points[..]);
            self.note(drawn.map_err(Error::msg));
        }
    }

    pub fn plate(&mut self, corner: Vec2, size: Vec2, fill: Colour, outline: Option<Colour>) {
        self.draw(Art::plate(size, fill, 1.0, outline), corner);
    }

    /// A dark, slightly see-through plate to put things on.
    pub fn panel(&mut self, corner: Vec2, size: Vec2) {
        self.draw(Art::plate(size, INK, 0.82, Some(EDGE)), corner);
    }

    /// A gauge that is filled to `share`, from 0 to 1.
    pub fn bar(&mut self, corner: Vec2, size: Vec2, share: f32, fill: Colour) {
        self.plate(corner - 2.0, size + 4.0, TROUGH, Some(INK));
        let (at, shown) = (corner * self.scale, share.clamp(0.0, 1.0));
        let full = self.library.texture(Art::plate(size, fill, 1.0, None));
        let drawn = full
            .and_then(|texture| texture.lay_left_part(&mut self.canvas, at, shown, self.opacity));
        self.note(drawn);
    }

    /// Writes one line, centred in height on `at`.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        let drawn = self.lettering.write(
            &mut self.canvas,
            text,
            at,
            style.faded(style.alpha * self.opacity),
        );
        self.note(drawn);
    }

    /// A size of text, as the player has enlarged it.
    pub fn reading(&self, size: u8) -> u8 {
        (f32::from(size) * self.text_size).round() as u8
    }

    pub fn measure(&mut self, text: &str, size: u8) -> f32 {
        self.lettering.measure(text, size)
    }

    /// Breaks text into lines no wider than `width`.
    pub fn wrap(&mut self, text: &str, size: u8, width: f32) -> Vec<String> {
        self.lettering.wrap(text, size, width)
    }

    /// Cuts text short, with an ellipsis, if it is wider than `width`.
    pub fn shorten(&mut self, text: &str, size: u8, width: f32) -> String {
        self.lettering.shorten(text, size, width)
    }

    fn note(&mut self, outcome: Result<()>) {
        self.failure = self.failure.take().or(outcome.err());
    }
}
