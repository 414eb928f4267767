//! Codes a change of course: when a body turned and its velocity just then, which usually fix its
//! position exactly.

use gobsmack_gameplay::{Body, Path, Vector};

use super::context::{Activity, Motion};
use super::model::{CacheModel, IntModel};
use super::range::{Coder, Probability};

/// A body off the screen is corrected late, so its turn can be this many ticks before the baseline.
const LOOK_BACK: i32 = 64;

pub struct BodyUpdate {
    pub old: Body,
    pub new: Body,
    /// The ticks between them.
    pub age: i32,
    pub motion: Motion,
    /// The new activity.
    pub activity: Activity,
}

#[derive(Clone, Copy, Default)]
pub struct BodyModel {
    /// By motion and by activity.
    falls: [[Probability; Activity::COUNT]; Motion::COUNT],
    gravity: CacheModel,
    /// By motion.
    took_off: [Probability; Motion::COUNT],
    /// By whether it has landed.
    since_turn: [IntModel; 2],
    /// By whether it moves at its own pace, and by axis.
    speed: [[SpeedModel; 2]; 2],
    landed_as_expected: Probability,
    /// By axis.
    position_error: [IntModel; 2],
}

impl BodyModel {
    pub fn code(
        &mut self,
        coder: &mut impl Coder,
        ground: &mut CacheModel,
        update: BodyUpdate,
    ) -> Body {
        let BodyUpdate { old, new, age, motion, activity } = update;
        let falls =
            coder.code_bit(&mut self.falls[motion.index()][activity.index()], new.gravity != 0);
        let gravity = if falls { self.gravity.code(coder, new.gravity.into()) as i8 } else { 0 };
        let landed = old.gravity != 0 && !falls;

        // A fall ends in mid-tick, so its height says nothing of when.
        let path = if landed {
            find_turn(horizontal(old), horizontal(new), age)
        } else {
            find_turn(old, new, age)
        };
        // One that has landed and left the ground again fits no single turn.
        let since_take_off =
            if falls && path.gap().y != 0 { find_take_off(new, age, ground) } else { None };
        let took_off =
            falls && coder.code_bit(&mut self.took_off[motion.index()], since_take_off.is_some());
        let since_turn = since_take_off.unwrap_or(path.since_turn);
        // A body at the speed limit cannot be run backward exactly.
        let is_exact = new.after(-since_turn).after(since_turn) == new;
        let since_turn = self.since_turn[usize::from(landed)]
            .code(coder, if is_exact { since_turn } else { 0 })
            .clamp(0, age + LOOK_BACK);

        let mut before = old.after(age - since_turn);
        let after = new.after(-since_turn);
        let turned_on_ground = landed || took_off;
        if turned_on_ground {
            before.position.y = self.code_height(coder, ground, motion, after.position.y);
            before.velocity.y = 0;
        }
        // Any other activity, such as a dash or a knock-back, has speeds of its own.
        let at_own_pace = !falls && activity == Activity::USUAL;
        let speed = &mut self.speed[usize::from(at_own_pace)];
        let velocity = [0, 1]
            .map(|axis| speed[axis].code(coder, before.velocity[axis], after.velocity[axis]))
            .into();

        let mut coded = Body { position: before.position, velocity, gravity }.after(since_turn);
        let [x_error, y_error] = &mut self.position_error;
        coded.position.x = x_error.code_near(coder, coded.position.x, new.position.x);
        if !turned_on_ground {
            coded.position.y = y_error.code_near(coder, coded.position.y, new.position.y);
        }
        coded.bounded()
    }

    fn code_height(
        &mut self,
        coder: &mut impl Coder,
        ground: &mut CacheModel,
        motion: Motion,
        height: i32,
    ) -> i32 {
        if let Motion::Landing(expected) = motion
            && coder.code_bit(&mut self.landed_as_expected, height == expected)
        {
            return expected;
        }
        ground.code(coder, height)
    }
}

fn horizontal(body: Body) -> Body {
    Body { position: body.position.with_y(0), velocity: body.velocity.with_y(0), gravity: 0 }
}

/// The best turn since the baseline, unless only an earlier one fits exactly.
fn find_turn(old: Body, new: Body, age: i32) -> Path {
    let recent = Path::between(old, new, age);
    if recent.gap() == Vector::ZERO {
        return recent;
    }
    let earlier = Path::between(old.after(-LOOK_BACK), new, age + LOOK_BACK);
    if earlier.gap() == Vector::ZERO { earlier } else { recent }
}

/// The ticks since a falling body was exactly at a known height of the ground.
fn find_take_off(body: Body, age: i32, ground: &CacheModel) -> Option<i32> {
    (0..=age + LOOK_BACK).find(|ticks| ground.magnitudes().contains(&body.after(-ticks).position.y))
}

/// One component of a velocity. Most changes are a stop or an about-turn.
#[derive(Clone, Copy, Default)]
struct SpeedModel {
    unchanged: [Probability; 2],
    stopped: Probability,
    reversed: Probability,
    other: CacheModel,
}

impl SpeedModel {
    fn code(&mut self, coder: &mut impl Coder, old: i32, new: i32) -> i32 {
        let moving = old != 0;
        if coder.code_bit(&mut self.unchanged[usize::from(moving)], new == old) {
            old
        } else if moving && coder.code_bit(&mut self.stopped, new == 0) {
            0
        } else if moving && coder.code_bit(&mut self.reversed, new == -old) {
            -old
        } else {
            self.other.code(coder, new)
        }
    }
}
