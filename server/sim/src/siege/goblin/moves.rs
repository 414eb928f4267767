//! How a goblin walks, leaps and falls.

use gobsmack_gameplay::battle::{Missile, Terrain, ZoneKind};
use gobsmack_gameplay::siege::{Arena, GOBLIN_GRAVITY, Leap};
use gobsmack_gameplay::{Body, Facing, Vector, px};

use super::{AiAction, Goblin, THINK_EVERY};

/// Beyond this it is off the screen, and runs so that nobody has to wait for it.
const HURRY_BEYOND: i32 = px(760);
/// A boss must not leave the screen at all.
const BOSS_HURRIES_BEYOND: i32 = px(480);
const BOSS_HURRY: i32 = px(6);

const SHOCKWAVE_SPEED: i32 = px(6);
const SHOCKWAVE_HEIGHT: i32 = px(18);

impl Goblin {
    pub(in crate::siege) fn travel(&mut self, arena: &Arena) {
        let before = self.body;
        if self.stats().breed.flies {
            self.body = arena.move_in_air(before);
            self.body.position.y = self.feet().y.min(arena.floor.top);
            return;
        }
        // A boss appears in the air.
        let is_unsupported = || arena.surface_below(before.position).top > before.position.y;
        if self.stats().breed.boss && !self.airborne() && is_unsupported() {
            self.body.gravity = GOBLIN_GRAVITY;
        }
        self.body = arena.move_on_foot(self.body);
        let has_landed = before.gravity != 0 && !self.airborne();
        if has_landed && self.is_reeling() && arena.is_in(ZoneKind::Ice, self.feet()) {
            self.body.velocity.x = before.velocity.x;
        }
        if self.stats().heavy {
            self.keep_out_of_chasms(before, arena);
        }
    }

    /// A boss that died of its own charge would be no fight.
    fn keep_out_of_chasms(&mut self, before: Body, arena: &Arena) {
        let is_over_chasm = arena.surface_below(self.feet()).top > arena.floor.top;
        if is_over_chasm && before.gravity == 0 && before.velocity.x != 0 {
            self.body = Body::at_rest(before.position);
        } else if self.feet().y > arena.floor.top {
            self.body = Body::at_rest(arena.nearest_haven(self.feet()));
        }
    }

    /// `journey` is how far it has to go in all. It slows at the last, so as not to pass `to_x`.
    pub(super) fn walk(&mut self, to_x: i32, journey: i32) {
        self.face(to_x);
        let speed = self.pace(journey).min((to_x - self.feet().x).abs() / THINK_EVERY as i32);
        self.body.velocity.x = self.facing.sign() * speed;
    }

    pub(super) fn pace(&self, journey: i32) -> i32 {
        let breed = &self.stats().breed;
        match journey {
            BOSS_HURRIES_BEYOND.. if breed.boss => self.speed.max(BOSS_HURRY),
            HURRY_BEYOND.. if !breed.flies => 2 * self.speed,
            _ => self.speed,
        }
    }

    /// Whether it has come in past the gate, to where a hero can get at it.
    pub(super) fn is_inside(&self, arena: &Arena) -> bool {
        arena.within_ends(self.feet().x) == self.feet().x
    }

    /// Leaps so as to come down at `to`, clearing the higher end by `clearance`. Returns the ticks
    /// that it will take.
    pub(super) fn leap(&mut self, to: Vector, clearance: i32) -> u32 {
        let Leap { body, ticks } = Leap::between(self.feet(), to, clearance);
        self.face(to.x);
        self.body = body;
        ticks
    }

    pub(super) fn drop_through(&mut self) {
        self.body.position.y += 1;
        self.body.velocity = Vector::ZERO;
        self.body.gravity = GOBLIN_GRAVITY;
    }

    /// A wave along the ground that it stands on, for `length` or to that ground's end.
    pub(super) fn shockwave(&self, way: Facing, length: i32, arena: &Arena) -> AiAction {
        let end = arena.level_ground(self.feet()).nearest(self.feet().x + way.sign() * length);
        let velocity = Vector::X * way.sign() * SHOCKWAVE_SPEED;
        let body =
            Body { position: self.feet() - Vector::Y * SHOCKWAVE_HEIGHT, velocity, gravity: 0 };
        AiAction::Throw(
            Missile::Shockwave,
            body,
            ((end - self.feet().x).abs() / SHOCKWAVE_SPEED) as u32,
        )
    }
}
