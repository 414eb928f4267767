//! Washes, lines, plates and gauges.

use glam::{IVec2, Vec2};
use gobsmack_art::{Colour, Surface};

use crate::{Art, DrawParams, Painter, Rect};

impl Painter {
    /// Covers the whole picture with a see-through colour.
    pub fn wash(&mut self, colour: Colour, alpha: f32) {
        if alpha >= 1.0 {
            // Nothing that has been drawn so far will be seen.
            self.sprite_cache.placeholders_drawn = 0;
        }
        self.fill(Rect::between(IVec2::ZERO, self.fit.viewport.size), colour, alpha);
    }

    /// Draws art see-through, and washes all of the picture that lies outside it.
    pub fn surround(&mut self, art: Art, at: Vec2, colour: Colour, alpha: f32) {
        self.draw_with(art, at, DrawParams::faded(alpha));
        let mut hole = None;
        let at = at * self.scale();
        self.try_draw(|it| {
            let showing = it.sprite_cache.showing(&mut *it.renderer, art)?;
            hole = showing.map(|(texture, _, stretch)| texture.place(at, stretch));
            Ok(())
        });
        let Some(hole) = hole else { return };
        let far = IVec2::splat(1 << 14);
        let above = Rect::between(-far, far.with_y(hole.corner.y));
        let below = Rect::between((-far).with_y(hole.end().y), far);
        let left = Rect::between(hole.corner.with_x(-far.x), hole.end().with_x(hole.corner.x));
        let right = Rect::between(hole.corner.with_x(hole.end().x), hole.end().with_x(far.x));
        for side in [above, below, left, right] {
            self.fill(side, colour, alpha);
        }
    }

    fn fill(&mut self, rect: Rect, colour: Colour, alpha: f32) {
        if alpha > 0.0 && rect.size.min_element() > 0 {
            self.try_draw(|it| it.renderer.fill(rect, colour, (alpha * 255.0) as u8));
        }
    }

    /// A plain rectangle between two corners. Those that share an edge meet without a seam.
    pub fn block(&mut self, from: Vec2, to: Vec2, colour: Colour) {
        let [from, to] = [from, to].map(|corner| (corner * self.scale()).round().as_ivec2());
        self.fill(Rect::between(from, to), colour, self.opacity);
    }

    /// Joins points with the thinnest line, for diagrams.
    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, colour: Colour) {
        let points: Vec<_> =
            points.into_iter().map(|point| (point * self.scale()).as_ivec2()).collect();
        if points.len() > 1 {
            self.try_draw(|it| it.renderer.line(&points, colour));
        }
    }

    pub fn plate(&mut self, corner: Vec2, size: Vec2, fill: Colour, outline: Option<Colour>) {
        self.draw(Art::plate(size, fill, 1.0, outline), corner);
    }

    pub fn surface(&mut self, surface: Surface, corner: Vec2, size: Vec2) {
        self.draw(Art::surface(surface, size), corner);
    }

    /// A gauge that is filled to `share`, from 0 to 1.
    pub fn bar(&mut self, corner: Vec2, size: Vec2, share: f32, fill: Colour) {
        self.surface(Surface::Trough, corner, size);
        let at = corner * self.scale();
        let full = Art::surface(Surface::Fill(fill), size);
        let (share, opacity) = (share.clamp(0.0, 1.0), self.opacity);
        self.with_texture(full, |texture, renderer| {
            texture.draw_left_part(renderer, at, share, opacity)
        });
    }
}
