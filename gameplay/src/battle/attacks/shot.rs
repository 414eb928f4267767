//! Anything that a hero sends flying.

use super::context::{HitList, MOST_HIT};
use super::{AttackContext, AttackEffect, Blow, Enemies, Target, Weapon, rules};
use crate::battle::Posture;
use crate::cards::Stat;
use crate::{Angle, Rect, Vector, keyed_enum, px};

const HOMING_RANGE: i32 = px(150);
const BOUNCE_TIME: u32 = 16;
/// An arrow hits this many at full strength, and the rest of a line ever less hard.
const FALL_OFF: u16 = 3;
const SHELL_RADIUS: i32 = px(62);
const SHORTEST_LOB: u32 = 8;
/// A shell is lobbed at the first goblin within this of its line.
const LOB_LEEWAY: i32 = px(50);
/// A gust widens by this to each side in a tick.
const GUST_SPREAD: i32 = px(4);

keyed_enum! {
    pub enum ShotKind {
        /// Stops at the first goblin, or at its shield.
        Bolt = "bolt",
        /// Bursts where it comes down. All that follow pierce.
        Shell = "shell",
        /// A short, widening cone.
        Gust = "gust",
        Comet = "comet",
        Lance = "lance",
        Shaft = "shaft",
        /// A ballista's.
        GreatBolt = "great_bolt",
        Shard = "shard",
        BladeWave = "blade_wave",
        Tornado = "tornado",
        /// The hero's own body, for as long as its move lasts.
        Charge = "charge",
    }
}

impl ShotKind {
    pub(super) const BOUNCE_RANGE: i32 = px(220);

    /// How far its middle is above shoulder height.
    fn lift(self) -> Vector {
        Vector::Y * if self == ShotKind::Tornado { px(40) } else { 0 }
    }

    /// None is fast enough to step over a goblin.
    fn stats(self) -> ShotStats {
        let (speed, width, height, lifetime) = match self {
            // It runs out well inside the screen, so that goblins are fought where they can be seen.
            ShotKind::Bolt => (18, 12, 12, 25),
            ShotKind::Shell => (13, 20, 20, 32),
            ShotKind::Gust => (17, 36, 24, 11),
            ShotKind::Comet => (12, 56, 56, 48),
            ShotKind::Lance => (44, 60, 26, 16),
            ShotKind::Shaft => (24, 24, 14, 30),
            ShotKind::GreatBolt => (28, 60, 44, 26),
            ShotKind::Shard => (14, 14, 14, 20),
            ShotKind::BladeWave => (10, 36, 84, 26),
            ShotKind::Tornado => (6, 64, 150, 60),
            ShotKind::Charge => (0, 90, 90, 60),
        };
        ShotStats { speed: px(speed), size: Vector::new(px(width), px(height)), lifetime }
    }

    /// How far it flies.
    pub fn range(self) -> i32 {
        self.stats().speed * self.stats().lifetime as i32
    }
}

struct ShotStats {
    speed: i32,
    size: Vector,
    /// In ticks.
    lifetime: u32,
}

#[derive(Clone, Debug)]
pub struct Shot<Id> {
    pub kind: ShotKind,
    pub blow: Blow,
    pub(super) origin: Vector,
    /// A shell's is on the straight line to where it comes down. Its arc is only drawn.
    pub position: Vector,
    pub heading: Angle,
    /// In ticks.
    pub age: u32,
    pub lifetime: u32,
    /// Only what leaves a weapon itself sets off cards, or they would feed on each other.
    pub primary: bool,
    /// A copy that only the server has.
    pub(super) unseen: bool,
    /// Added to each side of its hitbox.
    pub padding: i32,
    /// How many more goblins a bolt goes through, and then turns to.
    pub(super) pierces: u8,
    pub(super) bounces: u8,
    pub(super) homing: i8,
    /// The goblins that it has hit, each only once.
    pub(super) struck: HitList<Id>,
}

impl<Id: Copy + Ord> Shot<Id> {
    pub(super) fn new(
        kind: ShotKind,
        blow: Blow,
        from: Vector,
        heading: Angle,
        context: &AttackContext<impl Enemies<Id = Id>>,
    ) -> Self {
        let range = if blow.weapon == Weapon::Gun {
            context.attacker.build.stat(Stat::GunRange)
        } else {
            100
        };
        let mut shot = Shot {
            kind,
            blow,
            origin: context.origin,
            position: from - kind.lift(),
            heading,
            age: 0,
            lifetime: kind.stats().lifetime * range as u32 / 100,
            primary: false,
            unseen: false,
            padding: 0,
            pierces: 0,
            bounces: 0,
            homing: 0,
            struck: HitList::new(),
        };
        if kind == ShotKind::Shell {
            shot.lifetime = shot.ticks_to_first_goblin(context);
        }
        shot
    }

    pub fn velocity(&self) -> Vector {
        self.heading.times(self.kind.stats().speed)
    }

    pub fn hitbox(&self) -> Rect {
        Rect::around(self.position, self.kind.stats().size).grown(self.padding)
    }

    /// Flies for one tick, and says whether it is still in the air.
    pub(super) fn fly(&mut self, context: &mut AttackContext<impl Enemies<Id = Id>>) -> bool {
        context.origin = self.origin;
        context.unseen = self.unseen;
        self.home_in(context);
        self.position += self.velocity();
        self.age += 1;
        let is_spent = self.age > self.lifetime
            || context.terrain.impact(self.position + self.kind.lift()).is_some();
        match self.kind {
            ShotKind::Shell => self.lob(is_spent, context),
            ShotKind::Charge => {
                self.position = context.shoulder();
                context.origin = context.attacker.feet;
                self.cut_through(context);
                // The next move may follow with no pause, and has a charge of its own.
                context.attacker.state.posture == Posture::Dashing
                    && self.age < context.attacker.build.kit.hero_move().time.into()
            }
            _ if is_spent => {
                self.drop_arrow(context);
                context.enemies.show(AttackEffect::Fizzle(self.position));
                false
            }
            ShotKind::Bolt => {
                // Of several that it touches, it hits the one that is earliest along its path.
                let along = |target: &Target<Id>| {
                    ((target.hitbox.centre() - self.position).dot(self.velocity()), target.id)
                };
                let first = context.exposed(self.hitbox(), &self.struck).min_by_key(along);
                first.is_none_or(|first| self.land(first, context))
            }
            _ => {
                self.padding += if self.kind == ShotKind::Gust { GUST_SPREAD } else { 0 };
                self.cut_through(context);
                true
            }
        }
    }

    fn ticks_to_first_goblin(&self, context: &AttackContext<impl Enemies<Id = Id>>) -> u32 {
        let meets_one = |ticks: &u32| {
            let there = self.position + self.velocity() * *ticks as i32;
            context.exposed(Rect::around(there, Vector::splat(LOB_LEEWAY)), &[]).next().is_some()
        };
        (SHORTEST_LOB..self.lifetime).step_by(2).find(meets_one).unwrap_or(self.lifetime)
    }

    fn home_in(&mut self, context: &AttackContext<impl Enemies<Id = Id>>) {
        let ahead = self.position + 6 * self.velocity();
        if self.homing > 0
            && let Some(target) = context.nearest(ahead, HOMING_RANGE, &self.struck)
        {
            let wanted = Angle::toward(target.hitbox.centre() - self.position);
            let turn = wanted.0.wrapping_sub(self.heading.0) as i8;
            self.heading = self.heading.turned(turn.clamp(-self.homing, self.homing));
        }
    }

    /// A shell is over goblins' heads in the middle of its arc.
    fn lob(&mut self, is_spent: bool, context: &mut AttackContext<impl Enemies<Id = Id>>) -> bool {
        let is_low = self.lifetime <= 2 * SHORTEST_LOB || 3 * self.age > 2 * self.lifetime;
        let bursts = is_spent || is_low && context.exposed(self.hitbox(), &[]).next().is_some();
        // A piercing shell reaches further into the crowd.
        let radius = SHELL_RADIUS + px(8) * i32::from(self.pierces);
        if bursts
            && let Some(nearest) = context.burst(self.position, radius, self.blow)
            && self.primary
        {
            rules::run_on_hit(self.blow.weapon, nearest, self.heading, context);
        }
        !bursts
    }

    fn cut_through(&mut self, context: &mut AttackContext<impl Enemies<Id = Id>>) {
        let room = MOST_HIT.saturating_sub(self.struck.len());
        for target in context.targets(self.hitbox(), &self.struck).into_iter().take(room) {
            let mut blow = self.blow;
            if matches!(self.kind, ShotKind::Shaft | ShotKind::Gust) {
                let place = (self.struck.len() as u16 + 1).saturating_sub(self.pierces.into());
                blow.payload.damage =
                    blow.payload.damage * FALL_OFF / place.clamp(FALL_OFF, 4 * FALL_OFF);
            }
            self.strike(target, blow, context);
        }
    }

    /// A bolt reaches a goblin. Says whether it flies on.
    fn land(
        &mut self,
        target: Target<Id>,
        context: &mut AttackContext<impl Enemies<Id = Id>>,
    ) -> bool {
        let is_blocked = target.guard.is_some_and(|side| side != self.heading.facing());
        if is_blocked {
            context.enemies.show(AttackEffect::Blocked(self.position));
        } else {
            self.strike(target, self.blow, context);
        }
        let flies_on = !is_blocked && self.go_on(context);
        // The bolt ends as its player saw it end, and a copy goes on so that lag wastes no shot.
        if target.ghost && !flies_on {
            let struck = self.struck.iter().copied().chain([target.id]).collect();
            context.started.launch(Shot { primary: false, unseen: true, struck, ..self.clone() });
        }
        flies_on
    }

    fn go_on(&mut self, context: &AttackContext<impl Enemies<Id = Id>>) -> bool {
        if self.pierces > 0 {
            self.pierces -= 1;
            return true;
        }
        if self.bounces > 0
            && let Some(next) = context.nearest(self.position, ShotKind::BOUNCE_RANGE, &self.struck)
        {
            self.bounces -= 1;
            self.heading = Angle::toward(next.hitbox.centre() - self.position);
            self.lifetime = self.age + BOUNCE_TIME;
            return true;
        }
        false
    }

    fn strike(
        &mut self,
        target: Target<Id>,
        blow: Blow,
        context: &mut AttackContext<impl Enemies<Id = Id>>,
    ) {
        // A point that it has come from, which is outside whatever it has just reached.
        let behind = self.position - 2 * self.velocity();
        context.hit(target, behind, blow);
        if self.primary && self.struck.is_empty() {
            self.drop_arrow(context);
            rules::run_on_hit(blow.weapon, target, self.heading, context);
        }
        self.struck.push(target.id);
    }

    /// An arrow falls by the first goblin that it hits, or else where it ends.
    fn drop_arrow(&self, context: &mut AttackContext<impl Enemies<Id = Id>>) {
        if self.primary && self.kind == ShotKind::Shaft && self.struck.is_empty() {
            context.enemies.show(AttackEffect::ArrowFell(self.position - self.velocity()));
        }
    }
}
