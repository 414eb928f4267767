//! The operations that every attack is made of.

use smallvec::SmallVec;

use super::{AttackEffect, Attacker, Blow, Enemies, Hit, Started, Target, rules};
use crate::battle::{Terrain, shoulder};
use crate::{Angle, Rect, Vector, px};

const LIGHTNING_RANGE: i32 = px(150);
/// A hero's own reach is longer than a leap between goblins.
const FIRST_JUMP_RANGE: i32 = px(240);

/// The goblins that one attack has hit.
pub type HitList<Id> = SmallVec<[Id; MOST_HIT]>;
/// A shot or a swing hits no more, so that its list never spills to the heap.
pub const MOST_HIT: usize = 96;

/// One hero and what they can hit, for one tick.
pub struct AttackContext<'a, F: Enemies> {
    pub attacker: Attacker,
    pub terrain: &'a dyn Terrain,
    /// Where the hero stood when the current attack began. It hits nothing behind a wall from there.
    pub origin: Vector,
    /// The current attack is one that only the server has.
    pub unseen: bool,
    pub enemies: &'a mut F,
    pub(super) started: &'a mut Started<F::Id>,
}

impl<F: Enemies> AttackContext<'_, F> {
    pub fn shoulder(&self) -> Vector {
        shoulder(self.attacker.feet)
    }

    /// A number below `limit` that comes from the seat, the tick and `salt`, so both ends get the same.
    pub fn random_below(&self, limit: u32, salt: u32) -> u32 {
        let Attacker { tick, seat, .. } = self.attacker;
        let mixed = (tick.0 ^ (seat.index() as u32) << 24).wrapping_mul(0x9e37_79b9)
            ^ salt.wrapping_mul(0x85eb_ca6b);
        ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 16) % limit
    }

    /// The goblins in `area` except those `spared`, in any order.
    pub fn exposed(&self, area: Rect, spared: &[F::Id]) -> impl Iterator<Item = Target<F::Id>> {
        self.enemies.touching(area).filter(|target| {
            !spared.contains(&target.id)
                && !self.terrain.has_wall_between(self.origin, target.hitbox.foot())
        })
    }

    /// The same, in an order that both ends share.
    pub fn targets(&self, area: Rect, spared: &[F::Id]) -> SmallVec<[Target<F::Id>; 304]> {
        let mut targets: SmallVec<[Target<F::Id>; 304]> = self.exposed(area, spared).collect();
        targets.sort_unstable_by_key(|target| target.id);
        targets
    }

    pub fn nearest(&self, to: Vector, range: i32, spared: &[F::Id]) -> Option<Target<F::Id>> {
        let near = self.enemies.touching(Rect::around(to, Vector::splat(2 * range)));
        let distance =
            |target: &Target<F::Id>| ((target.hitbox.centre() - to).abs().element_sum(), target.id);
        near.filter(|target| !spared.contains(&target.id)).min_by_key(distance)
    }

    /// Hits a goblin from the direction of `from`.
    pub fn hit(&mut self, target: Target<F::Id>, from: Vector, blow: Blow) {
        let at = from.clamp(target.hitbox.min, target.hitbox.max);
        let heading = Angle::toward(target.hitbox.centre() - from);
        let (mut blow, boosted) = rules::modify(blow, &target, self);
        if target.hardened {
            blow.payload.damage = blow.payload.damage.div_ceil(2);
        }
        self.enemies.hit(target.id, Hit { blow, at, heading, boosted, unseen: self.unseen });
    }

    /// Hits everything within `radius`, and returns the nearest of them to its middle.
    pub fn burst(&mut self, at: Vector, radius: i32, blow: Blow) -> Option<Target<F::Id>> {
        self.enemies.show(AttackEffect::Burst { blow, at, radius });
        let targets = self.targets(Rect::around(at, Vector::splat(2 * radius)), &[]);
        for target in &targets {
            self.hit(*target, at, blow);
        }
        targets
            .iter()
            .copied()
            .min_by_key(|target| (target.hitbox.centre() - at).abs().element_sum())
    }

    /// Jumps from goblin to goblin, never to the one that it starts from and never twice to the same.
    pub fn lightning(&mut self, mut from: Vector, jumps: u8, blow: Blow, start: Option<F::Id>) {
        let mut spared: HitList<F::Id> = start.into_iter().collect();
        for _ in 0..jumps {
            let range = if spared.is_empty() { FIRST_JUMP_RANGE } else { LIGHTNING_RANGE };
            let Some(next) = self.nearest(from, range, &spared) else { return };
            let to = next.hitbox.centre();
            self.enemies.show(AttackEffect::Lightning { from, to });
            self.hit(next, from, blow);
            spared.push(next.id);
            from = to;
        }
    }
}

/// Places in a fan, counted from its middle: zero, then alternately to each side.
pub fn fan() -> impl Iterator<Item = i8> {
    (0..i8::MAX).map(|index| (index + 1) / 2 * if index % 2 == 1 { -1 } else { 1 })
}
