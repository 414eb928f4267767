//! A surface to paint on, which ends as a trimmed sprite.

use glam::IVec2;
use resvg::tiny_skia::{
    ColorU8, FillRule, IntRect, LineCap, LineJoin, Paint, Path, Pixmap, PixmapPaint,
    PremultipliedColorU8, Rect, Stroke, StrokeDash, Transform,
};

use crate::Sprite;

/// It bounds a sprite's memory. The longest ledge that a map can have, at 4K, is 38,400 pixels.
const MAX_SIDE: u32 = 40_000;

/// Pixels addressed in device coordinates whose origin is the future sprite's pivot.
pub(crate) struct Canvas {
    pixmap: Pixmap,
    pivot: IVec2,
}

impl Canvas {
    /// A clear canvas over `area`, widened to whole pixels.
    pub fn covering(area: Option<Rect>) -> Self {
        let edges = area.map_or([0.0; 4], |a| [a.left(), a.top(), a.right(), a.bottom()]);
        let [left, top] = [edges[0].floor(), edges[1].floor()];
        let side = |length: f32| (length.ceil() as u32).clamp(1, MAX_SIDE);
        let pixmap = Pixmap::new(side(edges[2] - left), side(edges[3] - top));
        Self {
            pixmap: pixmap.expect("both sides are clamped to a valid length"),
            pivot: IVec2::new(-left as i32, -top as i32),
        }
    }

    /// A clear canvas from the pivot to `(width, height)`.
    pub fn of_size(width: f32, height: f32) -> Self {
        Self::covering(Rect::from_xywh(0.0, 0.0, width, height))
    }

    /// The pixels, and `transform` extended to map into their coordinates.
    pub fn target(&mut self, transform: Transform) -> (&mut Pixmap, Transform) {
        (&mut self.pixmap, transform.post_translate(self.pivot.x as f32, self.pivot.y as f32))
    }

    pub fn fill(&mut self, path: &Path, paint: &Paint) {
        let (pixmap, transform) = self.target(Transform::identity());
        pixmap.fill_path(path, paint, FillRule::Winding, transform, None);
    }

    pub fn stroke(&mut self, path: &Path, paint: &Paint, width: f32) {
        self.stroke_dashed(path, paint, width, None);
    }

    pub fn stroke_dashed(
        &mut self,
        path: &Path,
        paint: &Paint,
        width: f32,
        dash: Option<StrokeDash>,
    ) {
        let stroke = Stroke {
            width,
            dash,
            line_join: LineJoin::Round,
            line_cap: LineCap::Round,
            ..Stroke::default()
        };
        let (pixmap, transform) = self.target(Transform::identity());
        pixmap.stroke_path(path, paint, &stroke, transform, None);
    }

    /// Draws a sprite with its pivot at the canvas's.
    pub fn blit(&mut self, sprite: &Sprite) {
        let Some(mut copy) = Pixmap::new(sprite.width, sprite.height) else { return };
        for (pixel, &[r, g, b, a]) in copy.pixels_mut().iter_mut().zip(sprite.pixels.as_chunks().0)
        {
            *pixel = ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        let at = self.pivot - sprite.pivot;
        let paint = PixmapPaint::default();
        self.pixmap.draw_pixmap(at.x, at.y, copy.as_ref(), &paint, Transform::identity(), None);
    }

    /// The visible pixels.
    pub fn into_sprite(self) -> Sprite {
        self.crop(self.visible_area())
    }

    /// The visible rows at their full width, which is the distance at which a tile repeats.
    pub fn into_tile(self) -> Sprite {
        let rows =
            |area: IntRect| IntRect::from_xywh(0, area.y(), self.pixmap.width(), area.height());
        self.crop(self.visible_area().and_then(rows))
    }

    fn visible_area(&self) -> Option<IntRect> {
        let is_visible = |pixel: &PremultipliedColorU8| pixel.alpha() > 0;
        let mut min = IVec2::MAX;
        let mut max = IVec2::ZERO;
        for (y, row) in (0..).zip(self.pixmap.pixels().chunks(self.pixmap.width() as usize)) {
            let Some(first) = row.iter().position(is_visible) else { continue };
            let last = row.iter().rposition(is_visible).unwrap_or(first);
            min = min.min(IVec2::new(first as i32, y));
            max = max.max(IVec2::new(last as i32, y) + 1);
        }
        IntRect::from_ltrb(min.x, min.y, max.x, max.y)
    }

    fn crop(&self, area: Option<IntRect>) -> Sprite {
        let cropped = |area: IntRect| {
            Some(Sprite {
                width: area.width(),
                height: area.height(),
                pivot: self.pivot - IVec2::new(area.x(), area.y()),
                pixels: self.pixmap.clone_rect(area)?.take_demultiplied(),
            })
        };
        area.and_then(cropped).unwrap_or_else(Sprite::blank)
    }
}
