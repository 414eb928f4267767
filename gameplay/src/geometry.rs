//! Positions and hitboxes, in sixteenths of a pixel. `y` grows downward.

use serde::{Deserialize, Serialize};

/// A position, a size or a velocity for each tick, in sub-pixels.
pub type Vector = glam::IVec2;

/// Converts pixels of the 1280×720 screen to sub-pixels.
pub const fn px(pixels: i32) -> i32 {
    pixels * 16
}

/// The size of the standard screen.
pub const SCREEN: Vector = Vector::new(px(1280), px(720));

/// An axis-aligned box that includes `min` and excludes `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    pub min: Vector,
    pub max: Vector,
}

impl Rect {
    #[inline]
    pub fn around(centre: Vector, size: Vector) -> Rect {
        Rect { min: centre - size / 2, max: centre + size / 2 }
    }

    /// The box of something whose feet are at `feet`.
    #[inline]
    pub fn standing(feet: Vector, size: Vector) -> Rect {
        Rect::around(feet - Vector::new(0, size.y / 2), size)
    }

    /// This box, which is measured from the feet of someone facing right, for someone at `feet`.
    pub fn placed(self, feet: Vector, facing: Facing) -> Rect {
        let [a, b] =
            [self.min, self.max].map(|corner| feet + corner * Vector::new(facing.sign(), 1));
        Rect { min: a.min(b), max: a.max(b) }
    }

    #[inline]
    pub fn centre(self) -> Vector {
        (self.min + self.max) / 2
    }

    /// The middle of its bottom edge.
    pub fn foot(self) -> Vector {
        self.centre().with_y(self.max.y)
    }

    #[inline]
    pub fn size(self) -> Vector {
        self.max - self.min
    }

    /// Moves every side outward by `margin`, or inward if it is negative.
    #[inline]
    pub fn grown(self, margin: i32) -> Rect {
        Rect { min: self.min - margin, max: self.max + margin }
    }

    #[inline]
    pub fn touches(self, other: Rect) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    #[inline]
    pub fn contains(self, point: Vector) -> bool {
        self.min.cmple(point).all() && point.cmplt(self.max).all()
    }

    /// Whether the straight line from one point to another passes through it.
    pub fn is_crossed(self, from: Vector, to: Vector) -> bool {
        if !self.touches(Rect { min: from.min(to), max: from.max(to) + 1 }) {
            return false;
        }
        // It misses only if all four corners lie on one side of it.
        let [x, y] = (to - from).to_array().map(i64::from);
        let corners =
            [self.min, self.max, self.min.with_x(self.max.x), self.min.with_y(self.max.y)];
        let sides = corners.map(|it| x * i64::from(it.y - from.y) - y * i64::from(it.x - from.x));
        sides.iter().any(|side| *side < 0) && sides.iter().any(|side| *side > 0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Facing {
    #[default]
    Right,
    Left,
}

impl Facing {
    /// The way to face to look along `dx`.
    pub fn along(dx: i32) -> Facing {
        if dx < 0 { Facing::Left } else { Facing::Right }
    }

    pub fn sign(self) -> i32 {
        match self {
            Facing::Right => 1,
            Facing::Left => -1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hitboxes_touch_out_to_their_corners_and_no_further() {
        let size = Vector::new(px(26), px(58));
        let touches = |offset| Rect::around(Vector::ZERO, size).touches(Rect::around(offset, size));
        for way in [[1, 1], [1, -1], [-1, 1], [-1, -1]].map(Vector::from) {
            assert!(touches((size - 1) * way));
            assert!(!touches((size - Vector::X) * way) && !touches((size - Vector::Y) * way));
        }
    }
}
