//! How a goblin finds its way to a hero, round the walls and through the crowd.
//!
//! Those behind leave room round those who wait ahead, and now and then step back. Otherwise two
//! goblins wedge each other in a doorway for good.

use std::cell::LazyCell;
use std::ops::RangeInclusive;

use gobsmack_gameplay::warren::{CELL, octile_distance};
use gobsmack_gameplay::{Angle, Vector, px};

use super::{Goblin, Senses};
use crate::warren::crowd::{footprint, girth};

/// A goblin holds a course for at most this far before it thinks again.
const STRIDE: i32 = px(64);
/// Two ticks of this are less than the room that any goblin has in a gap of one cell.
const TOP_SPEED: i32 = px(7);
/// In a queue it waits until it can gain this much, instead of shuffling.
const WORTH_A_STEP: i32 = px(8);
/// But once in this many thoughts it takes any gain, or makes way: a doorway may need only an inch.
const RESTLESS_EVERY: u32 = 4;
/// Away from the walls it makes way less often, which is enough to give those by them room.
const LOOSEN_EVERY: u32 = 48;
const MAKING_WAY: u32 = 4;
/// The boldest and the shyest wait this many ticks before they look for room again.
const QUEUEING: (i32, i32) = (6, 20);
/// Within this, and in sight, it makes straight for its mark instead of following the flow.
const CLOSE: i32 = px(480);
/// From this near it comes straight on.
const FLANKED: i32 = px(40);

/// A straight run that brings a goblin nearer.
struct Leg {
    velocity: Vector,
    ticks: u32,
    gain: i32,
}

fn is_restless(goblin: &Goblin) -> bool {
    goblin.thoughts.is_multiple_of(RESTLESS_EVERY)
}

impl Senses<'_> {
    /// Takes a step toward `mark` if that is close, and otherwise toward the nearest hero.
    pub fn approach(&self, goblin: &mut Goblin, mark: Vector) {
        // Each makes for its own side of the mark, less so as it nears, so that a crowd surrounds it.
        let flank = mark
            + Angle(goblin.by_shyness((0, 256)) as u8)
                .times((octile_distance(mark - goblin.feet()) - FLANKED).max(0) * 2 / 3);
        let straight = || self.best_leg(goblin, |feet| Some(octile_distance(flank - feet)));
        let leg = if self.sees(goblin, flank, CLOSE) { straight() } else { None };
        let leg = leg.or_else(|| self.best_leg(goblin, |feet| self.flow.distance(self.cave, feet)));
        let Some(Leg { velocity, ticks, .. }) = leg.or_else(|| self.make_way(goblin)) else {
            goblin.stand();
            goblin.busy = goblin.by_shyness(QUEUEING) as u32;
            return;
        };
        // A sidestep does not turn it round.
        if (velocity.x * ticks as i32).abs() > STRIDE / 3 {
            goblin.face(goblin.feet().x + velocity.x);
        }
        goblin.body.velocity = velocity;
        goblin.busy = ticks;
    }

    /// Where a goblin stands that is ahead in the queue, and would have too little room if this one
    /// stood at `feet`.
    fn cramped_one_ahead(&self, goblin: &Goblin, feet: Vector) -> Option<Vector> {
        let place = |feet, key| (self.flow.distance(self.cave, feet), key);
        let own = LazyCell::new(|| place(feet, self.key));
        let mut cramped = self.crowd.crowded_by(footprint(&goblin.stats().breed, feet), self.key);
        cramped.find(|(other, there)| place(*there, *other) < *own).map(|(_, there)| there)
    }

    /// A step back from one who is ahead, or two would wedge each other in a doorway for good.
    fn make_way(&self, goblin: &Goblin) -> Option<Leg> {
        let resting = goblin.body.velocity == Vector::ZERO && is_restless(goblin);
        let loosens = goblin.thoughts.is_multiple_of(LOOSEN_EVERY);
        let ahead = self
            .cramped_one_ahead(goblin, goblin.feet())
            .filter(|ahead| resting && (loosens || !self.cave.fits(*ahead, CELL)))?;
        let breed = &goblin.stats().breed;
        let end = |velocity: &Vector| goblin.feet() + *velocity * MAKING_WAY as i32;
        let open = Angle::ring(8).map(|way| way.times(px(2))).filter(|velocity| {
            self.cave.fits(end(velocity), girth(breed))
                && self.is_clear(goblin, *velocity, 1..=MAKING_WAY as i32)
        });
        let velocity = open.max_by_key(|velocity| octile_distance(end(velocity) - ahead))?;
        Some(Leg { velocity, ticks: MAKING_WAY, gain: 0 })
    }

    fn is_clear(&self, goblin: &Goblin, velocity: Vector, ticks: RangeInclusive<i32>) -> bool {
        self.crowd.will_be_free(
            self.key,
            footprint(&goblin.stats().breed, goblin.feet()),
            velocity,
            ticks,
        )
    }

    /// Of eight courses, the one that goes furthest downhill. It favours the one that it is on.
    fn best_leg(&self, goblin: &Goblin, height: impl Fn(Vector) -> Option<i32>) -> Option<Leg> {
        let here = height(goblin.feet())?;
        let speed = goblin.speed.clamp(1, TOP_SPEED);
        // It pauses before it turns back, so that it never twitches to and fro.
        let onward = Angle::ring(8)
            .map(|way| way.times(speed))
            .filter(|velocity| velocity.dot(goblin.body.velocity) >= 0);
        let legs = onward.filter_map(|velocity| self.leg(goblin, velocity, here, &height));
        legs.max_by_key(|leg| leg.gain * if leg.velocity == goblin.body.velocity { 5 } else { 4 })
    }

    /// Simulates a straight run, two ticks at a time, for as long as it gets nearer.
    fn leg(
        &self,
        goblin: &Goblin,
        velocity: Vector,
        here: i32,
        height: impl Fn(Vector) -> Option<i32>,
    ) -> Option<Leg> {
        let breed = &goblin.stats().breed;
        let mut best = None::<Leg>;
        for ticks in (2..=(STRIDE / octile_distance(velocity).max(px(1))).max(2) as u32).step_by(2)
        {
            let feet = goblin.feet() + velocity * ticks as i32;
            if !self.cave.fits(feet, girth(breed)) {
                break;
            }
            let gain = here - height(feet)?;
            if gain <= best.as_ref().map_or(0, |best| best.gain) {
                break;
            } else if !self.is_clear(goblin, velocity, ticks as i32 - 1..=ticks as i32)
                || self.cramped_one_ahead(goblin, feet).is_some()
            {
                return best.filter(|best| best.gain >= WORTH_A_STEP || is_restless(goblin));
            }
            best = Some(Leg { velocity, ticks, gain });
        }
        best
    }
}
