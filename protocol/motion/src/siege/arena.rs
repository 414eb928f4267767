//! The ground that Siege is fought on.

use serde::{Deserialize, Serialize};

use crate::{Rect, Vector, px};

/// How far past a ledge's end a foot still finds it.
const OVERHANG: i32 = px(10);
/// How close to an arena's end a hero can go.
const WALL: i32 = px(70);
const SCREEN: Vector = Vector::new(px(1280), px(720));

/// A surface to stand on. All but the floor can be jumped through from below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledge {
    pub left: i32,
    pub right: i32,
    pub top: i32,
}

impl Ledge {
    pub fn spans(self, x: i32) -> bool {
        (self.left - OVERHANG..=self.right + OVERHANG).contains(&x)
    }

    /// The place on the ledge closest to `x`.
    pub fn nearest(self, x: i32) -> i32 {
        x.max(self.left).min(self.right)
    }
}

/// A decoration, named after its rig.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prop {
    pub rig: String,
    pub feet: Vector,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arena {
    pub floor: Ledge,
    pub ledges: Vec<Ledge>,
    pub scenery: String,
    pub props: Vec<Prop>,
}

impl Arena {
    /// The first surface that feet at this point would meet by falling straight down.
    pub fn surface_below(&self, feet: Vector) -> Ledge {
        let below = self.ledges.iter().filter(|ledge| ledge.top >= feet.y && ledge.spans(feet.x));
        below.copied().min_by_key(|ledge| ledge.top).unwrap_or(self.floor)
    }

    /// The height at which feet come to rest on the way from one point to another, if they do.
    pub fn landing(&self, from: Vector, to: Vector) -> Option<i32> {
        let top = self.surface_below(Vector::new(to.x, from.y)).top;
        (to.y >= from.y && to.y >= top).then_some(top)
    }

    pub fn within_walls(&self, x: i32) -> i32 {
        x.max(self.floor.left + WALL).min(self.floor.right - WALL)
    }

    /// What a screen of the standard size shows when it follows `x`.
    pub fn screen_around(&self, x: i32) -> Rect {
        let half = SCREEN.x / 2;
        let centre = x.max(self.floor.left + half).min(self.floor.right - half);
        Rect::around(Vector::new(centre, SCREEN.y / 2), SCREEN)
    }
}
