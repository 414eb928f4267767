//! Washes, lines, plates and gauges.

use glam::Vec2;
use gobsmack_art::Colour;
use sdl2::rect::Rect;

use super::{Art, DrawParams, Painter};
use crate::palette::{AMBER, EDGE, INK, PLUM, TROUGH};

impl Painter<'_> {
    /// Covers the whole picture with a see-through colour.
    pub fn wash(&mut self, colour: Colour, alpha: f32) {
        self.fill(
            &[Rect::new(0, 0, self.fit.viewport.width(), self.fit.viewport.height())],
            colour,
            alpha,
        );
    }

    /// Draws art see-through, and washes all of the picture that lies outside it.
    pub fn surround(&mut self, art: Art, at: Vec2, colour: Colour, alpha: f32) {
        self.draw_with(art, at, DrawParams::faded(alpha));
        let baked = self.seen.then(|| self.sprite_cache.texture(art).ok()).flatten();
        let Some(hole) = baked.map(|texture| texture.place(at * self.fit.scale)) else {
            return;
        };
        let far = 1 << 14;
        let (left, top, height) = (hole.left(), hole.top(), hole.height());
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
            self.stroke(|it| it.render_target.fill(rects, colour, (alpha * 255.0) as u8));
        }
    }

    /// A plain rectangle between two corners. Those that share an edge meet without a seam.
    pub fn block(&mut self, from: Vec2, to: Vec2, colour: Colour) {
        let [from, to] = [from, to].map(|corner| (corner * self.fit.scale).round().as_ivec2());
        if from.cmplt(to).all() {
            let size = (to - from).as_uvec2();
            self.fill(&[Rect::new(from.x, from.y, size.x, size.y)], colour, self.opacity);
        }
    }

    /// Joins points with the thinnest line, for diagrams.
    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, colour: Colour) {
        let points: Vec<_> =
            points.into_iter().map(|point| (point * self.fit.scale).as_ivec2()).collect();
        if points.len() > 1 {
            self.stroke(|it| it.render_target.line(&points, colour));
        }
    }

    pub fn plate(&mut self, corner: Vec2, size: Vec2, fill: Colour, outline: Option<Colour>) {
        self.draw(Art::plate(size, fill, 1.0, outline), corner);
    }

    /// A dark, slightly see-through plate to put things on.
    pub fn panel(&mut self, corner: Vec2, size: Vec2) {
        self.draw(Art::plate(size, INK, 0.82, Some(EDGE)), corner);
    }

    pub fn button(&mut self, corner: Vec2, size: Vec2, lit: bool) {
        self.draw(Art::button(size, if lit { AMBER } else { PLUM }), corner);
    }

    /// A gauge that is filled to `share`, from 0 to 1.
    pub fn bar(&mut self, corner: Vec2, size: Vec2, share: f32, fill: Colour) {
        self.plate(corner - 2.0, size + 4.0, TROUGH, Some(INK));
        let at = corner * self.fit.scale;
        let shown = share.clamp(0.0, 1.0);
        let full = Art::plate(size, fill, 1.0, None);
        self.stroke(|it| {
            it.sprite_cache.texture(full)?.lay_left_part(
                &mut it.render_target,
                at,
                shown,
                it.opacity,
            )
        });
    }
}
