//! The operations that every weapon is made of.

use smallvec::SmallVec;

use super::{AttackEffect, Attacker, Enemies, Hit, Jolt, Shot, ShotKind, Target, Weapon};
use crate::battle::{Action, Fusion, Terrain, Upgrade, shoulder};
use crate::{Angle, Rect, Vector, px};

const LIGHTNING_RANGE: i32 = px(150);

/// The goblins that one attack has hit. Only a very large attack spills to the heap.
pub type HitList<Id> = SmallVec<[Id; 96]>;

/// One hero and what they can hit, for one tick.
pub struct AttackContext<'a, F: Enemies> {
    pub attacker: Attacker,
    pub terrain: &'a dyn Terrain,
    /// Where the hero stood when the current attack began. It hits nothing behind a wall from there.
    pub origin: Vector,
    pub enemies: &'a mut F,
    pub launched: &'a mut Vec<Shot<F::Id>>,
}

impl<F: Enemies> AttackContext<'_, F> {
    pub fn rank(&self, upgrade: Upgrade) -> u16 {
        self.attacker.build.rank(upgrade).into()
    }

    pub fn has(&self, fusion: Fusion) -> bool {
        self.attacker.build.has(fusion)
    }

    pub fn shoulder(&self) -> Vector {
        shoulder(self.attacker.feet)
    }

    /// A number below `limit` that comes from the seat and the tick, so both ends get the same.
    pub fn random_below(&self, limit: u32) -> u32 {
        let Attacker { tick, seat, .. } = self.attacker;
        ((tick.0 ^ (seat.index() as u32) << 24).wrapping_mul(0x9e37_79b9) >> 16) % limit
    }

    pub fn launch(
        &mut self,
        kind: ShotKind,
        weapon: Weapon,
        from: Vector,
        heading: Angle,
        damage: u16,
    ) -> &mut Shot<F::Id> {
        self.launched.push_mut(Shot::new(kind, weapon, self.origin, from, heading, damage))
    }

    /// The goblins in `area` except those `spared`, in any order.
    pub fn exposed(&self, area: Rect, spared: &[F::Id]) -> impl Iterator<Item = Target<F::Id>> {
        self.enemies.touching(area).filter(|target| {
            !spared.contains(&target.id)
                && !self.terrain.has_wall_between(self.origin, target.hitbox.foot())
        })
    }

    /// The same, in an order that both ends share.
    pub fn targets(&self, area: Rect, spared: &[F::Id]) -> SmallVec<[Target<F::Id>; 128]> {
        let mut targets: SmallVec<[Target<F::Id>; 128]> = self.exposed(area, spared).collect();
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
    pub fn hit(
        &mut self,
        target: Target<F::Id>,
        from: Vector,
        weapon: Weapon,
        damage: u16,
        jolt: Option<Jolt>,
    ) {
        let at = from.clamp(target.hitbox.min, target.hitbox.max);
        let heading = Angle::toward(target.hitbox.centre() - from);
        // Might doubles a hit, and so does ice.
        let doublings = u8::from(self.attacker.mighty) + u8::from(target.action == Action::Frozen);
        let damage = damage << doublings;
        self.enemies.hit(target.id, Hit { weapon, damage, at, heading, jolt });
    }

    /// Hits everything within `radius`.
    pub fn burst(
        &mut self,
        at: Vector,
        radius: i32,
        weapon: Weapon,
        damage: u16,
        jolt: Option<Jolt>,
    ) {
        self.enemies.show(AttackEffect::Burst { weapon, at, radius });
        for target in self.targets(Rect::around(at, Vector::splat(2 * radius)), &[]) {
            self.hit(target, at, weapon, damage, jolt);
        }
    }

    /// Jumps from goblin to goblin, never to one of `spared` and never twice to the same.
    pub fn lightning(
        &mut self,
        mut from: Vector,
        jumps: u16,
        weapon: Weapon,
        damage: u16,
        spared: &[F::Id],
    ) {
        let mut spared = HitList::from_slice(spared);
        for _ in 0..jumps {
            let Some(next) = self.nearest(from, LIGHTNING_RANGE, &spared) else { return };
            let to = next.hitbox.centre();
            self.enemies.show(AttackEffect::Lightning { from, to });
            self.hit(next, from, weapon, damage, None);
            spared.push(next.id);
            from = to;
        }
    }
}

/// Angle offsets for a fan of shots: zero, then alternately to each side.
pub fn fan(count: u16, step: i8) -> impl Iterator<Item = i8> {
    (0..count as i8).map(move |index| (index + 1) / 2 * if index % 2 == 1 { -step } else { step })
}
