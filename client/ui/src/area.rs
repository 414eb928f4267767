//! A rectangle of the screen, in logical pixels.

use glam::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    pub fn new(corner: Vec2, size: Vec2) -> Area {
        Area { min: corner, max: corner + size }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Area {
        Area::new(centre - size / 2.0, size)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// The point that is these shares of the way across and down.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        self.min + self.size() * Vec2::new(across, down)
    }

    pub fn grown(self, by: Vec2) -> Area {
        Area { min: self.min - by, max: self.max + by }
    }

    pub fn moved(self, by: Vec2) -> Area {
        Area { min: self.min + by, max: self.max + by }
    }

    /// Its border is outside it.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpgt(self.min).all() && point.cmplt(self.max).all()
    }

    /// Rounding may put the other out by a pixel.
    pub fn encloses(self, other: Area) -> bool {
        let loose = self.grown(Vec2::splat(1.5));
        loose.contains(other.min) && loose.contains(other.max)
    }

    /// How far apart they are along each axis. It is negative where they overlap.
    pub fn gap(self, other: Area) -> Vec2 {
        (other.min - self.max).max(self.min - other.max)
    }
}
