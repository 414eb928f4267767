//! What a behaviour is told, and how a goblin finds its way.

use gobsmack_motion::battle::Terrain;
use gobsmack_motion::warren::{Cave, Flow, HERO_GIRTH, paces};
use gobsmack_motion::{Angle, Vector, px};

use super::Goblin;
use crate::battle::goblin::Prey;
use crate::battle::horde::GoblinKey;
use crate::warren::crowd::{Crowd, footprint, girth};

/// A goblin holds a course for at most this far before it thinks again.
const STRIDE: i32 = px(64);
/// Two ticks of this are less than the room that any goblin has in a gap of one cell.
const TOP_SPEED: i32 = px(7);
/// In a queue it waits until it can gain this much, instead of shuffling.
const WORTH_A_STEP: i32 = px(8);
/// The boldest and the shyest wait this many ticks before they look for room again.
const QUEUEING: (i32, i32) = (8, 28);
/// Within this, and in sight, it makes straight for its mark instead of following the flow.
const CLOSE: i32 = px(320);

pub struct Senses<'a> {
    pub cave: &'a Cave,
    pub crowd: &'a Crowd,
    pub flow: &'a Flow,
    /// The goblin whose senses these are.
    pub key: GoblinKey,
    pub prey: &'a Prey,
    pub may_attack: bool,
}

/// A straight run that brings a goblin nearer.
struct Course {
    velocity: Vector,
    ticks: u32,
    gain: i32,
}

impl Senses<'_> {
    pub fn hero(&self) -> Vector {
        self.prey.body.position
    }

    /// Where the hero will be, running on as now, when they see what happens in `ticks`.
    pub fn hero_in(&self, ticks: u32) -> Vector {
        self.cave.slide(self.hero(), HERO_GIRTH, self.prey.run_in(ticks))
    }

    /// Whether a place is in sight of a goblin and within `range` of it.
    pub fn sees(&self, goblin: &Goblin, place: Vector, range: i32) -> bool {
        paces(place - goblin.feet()) <= range && !self.cave.parts(goblin.feet(), place)
    }

    /// Winds up at `mark` if it is `ready` and may, and waits its turn or comes on if not.
    pub fn engage(&self, goblin: &mut Goblin, ready: bool, mark: Vector) {
        match (ready, self.may_attack) {
            (true, true) => goblin.wind_up(0, self.prey.seat, mark),
            (true, false) => goblin.bide(mark.x),
            (false, _) => self.approach(goblin, mark),
        }
    }

    /// Takes a step toward `mark` if that is close, and otherwise toward the nearest hero.
    pub fn approach(&self, goblin: &mut Goblin, mark: Vector) {
        let straight = || self.best_course(goblin, |feet| Some(paces(mark - feet)));
        let course = self.sees(goblin, mark, CLOSE).then(straight).flatten();
        let Some(Course { velocity, ticks, .. }) =
            course.or_else(|| self.best_course(goblin, |feet| self.flow.distance(self.cave, feet)))
        else {
            goblin.stand();
            goblin.busy = goblin.by_shyness(QUEUEING) as u32;
            return;
        };
        // A sidestep does not turn it round.
        if (velocity.x * ticks as i32).abs() > STRIDE / 3 {
            goblin.face(goblin.feet().x + velocity.x);
        }
        (goblin.body.velocity, goblin.busy) = (velocity, ticks);
    }

    /// Of eight courses, the one that goes furthest downhill. It favours the one that it is on.
    fn best_course(
        &self,
        goblin: &Goblin,
        height: impl Fn(Vector) -> Option<i32>,
    ) -> Option<Course> {
        let (here, speed) = (height(goblin.feet())?, goblin.speed.clamp(1, TOP_SPEED));
        // It pauses before it turns back, so that it never twitches to and fro.
        let onward = Angle::ring(8)
            .map(|way| way.times(speed))
            .filter(|velocity| velocity.dot(goblin.body.velocity) >= 0);
        let courses = onward.filter_map(|velocity| self.course(goblin, velocity, here, &height));
        courses.max_by_key(|course| {
            course.gain * if course.velocity == goblin.body.velocity { 5 } else { 4 }
        })
    }

    /// Runs ahead in its mind, two ticks at a time as it thinks, for as long as that gains.
    fn course(
        &self,
        goblin: &Goblin,
        velocity: Vector,
        here: i32,
        height: impl Fn(Vector) -> Option<i32>,
    ) -> Option<Course> {
        let (breed, mut best) = (&goblin.traits().breed, None::<Course>);
        for ticks in (2..=(STRIDE / paces(velocity).max(px(1))).max(2) as u32).step_by(2) {
            let feet = goblin.feet() + velocity * ticks as i32;
            if !self.cave.fits(feet, girth(breed)) {
                break;
            }
            let gain = here - height(feet)?;
            if gain <= best.as_ref().map_or(0, |best| best.gain) {
                break;
            } else if !self.crowd.is_free(footprint(breed, feet), Some(self.key)) {
                return best.filter(|best| best.gain >= WORTH_A_STEP);
            }
            best = Some(Course { velocity, ticks, gain });
        }
        best
    }
}
