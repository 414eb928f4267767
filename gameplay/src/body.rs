//! Dead reckoning: a position, a velocity and gravity.
//!
//! Both ends can extrapolate a body, so only its departures from that are sent.

use crate::Vector;

/// Bounds that keep sums of positions within an `i32`, whatever arrives from the network.
const MAX_COORDINATE: i64 = 1 << 28;
const MAX_SPEED: i64 = 1 << 14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Body {
    pub position: Vector,
    pub velocity: Vector,
    /// Added to the downward speed each tick. Zero on the ground and in level flight.
    pub gravity: i8,
}

impl Body {
    pub fn at_rest(position: Vector) -> Body {
        Body { position, ..Body::default() }
    }

    /// The nearest body that is safe to do arithmetic with.
    pub fn bounded(self) -> Body {
        self.after(0)
    }

    /// The body that many ticks later, or earlier if `ticks` is negative.
    ///
    /// Each tick, position += velocity, then velocity += gravity.
    #[inline]
    pub fn after(self, ticks: i32) -> Body {
        let ticks = i64::from(ticks);
        let gravity = i64::from(self.gravity);
        let moved = |from: i32, speed: i32, pull: i64| {
            let to = i64::from(from) + i64::from(speed) * ticks + pull * (ticks * (ticks - 1) / 2);
            to.clamp(-MAX_COORDINATE, MAX_COORDINATE) as i32
        };
        let sped = |speed: i32, pull: i64| {
            (i64::from(speed) + pull * ticks).clamp(-MAX_SPEED, MAX_SPEED) as i32
        };
        let Body { position, velocity, .. } = self;
        Body {
            position: Vector::new(
                moved(position.x, velocity.x, 0),
                moved(position.y, velocity.y, gravity),
            ),
            velocity: Vector::new(sped(velocity.x, 0), sped(velocity.y, gravity)),
            gravity: self.gravity,
        }
    }
}

/// Interpolates between two samples of a body, by assuming that it held its course, turned
/// once, and held the new course. For most goblins that is exactly what happened.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    from: Body,
    to: Body,
    ticks: i32,
    /// Ticks spent on the new course.
    pub since_turn: i32,
}

impl Path {
    pub fn between(from: Body, to: Body, ticks: i32) -> Path {
        let unturned = Path::turning(from, to, ticks, 0);
        let mut gap = unturned.gap();
        let mut turn = to.velocity - from.after(ticks).velocity;
        let pull = Vector::Y * (i32::from(to.gravity) - i32::from(from.gravity));
        let length = |gap: Vector| i64::from(gap.x).abs() + i64::from(gap.y).abs();
        let mut best = (length(gap), 0);
        // A turn one tick earlier moves the gap by the difference of the two velocities then.
        for since_turn in 1..=ticks {
            turn = turn.wrapping_sub(pull);
            gap = gap.wrapping_sub(turn);
            best = best.min((length(gap), since_turn));
        }
        Path::turning(from, to, ticks, best.1)
    }

    pub fn turning(from: Body, to: Body, ticks: i32, since_turn: i32) -> Path {
        Path { from, to, ticks, since_turn }
    }

    /// By how much the two courses fail to meet at the turn.
    #[inline]
    pub fn gap(self) -> Vector {
        self.to.after(-self.since_turn).position
            - self.from.after(self.ticks - self.since_turn).position
    }

    /// The body `elapsed` ticks along the way, with any gap spread over the whole of it.
    pub fn at(self, elapsed: i32) -> Body {
        let remaining = self.ticks - elapsed;
        let step = self.gap() / self.ticks.max(1);
        let (course, shift) = if remaining > self.since_turn || elapsed == 0 {
            (self.from.after(elapsed), step * elapsed)
        } else {
            (self.to.after(-remaining), step * -remaining)
        };
        Body { position: course.position + shift, ..course }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEAP: Body =
        Body { position: Vector::new(500, 900), velocity: Vector::new(30, -200), gravity: 12 };

    #[test]
    fn looking_ahead_equals_stepping() {
        let mut stepped = LEAP;
        for ticks in 0..60 {
            assert_eq!(LEAP.after(ticks), stepped);
            assert_eq!(stepped.after(-ticks), LEAP);
            stepped.position += stepped.velocity;
            stepped.velocity.y += 12;
        }
    }

    #[test]
    fn the_turn_that_is_chosen_leaves_the_least_gap() {
        let fall =
            Body { position: Vector::new(900, -300), velocity: Vector::new(-7, 40), gravity: 5 };
        for ticks in 0..40 {
            let gap = |path: Path| path.gap().abs().element_sum();
            let least = (0..=ticks).map(|since| gap(Path::turning(LEAP, fall, ticks, since))).min();
            assert_eq!(Some(gap(Path::between(LEAP, fall, ticks))), least);
        }
    }

    #[test]
    fn a_gap_is_closed_evenly() {
        let [from, to] = [0, 80].map(|x| Body::at_rest(Vector::new(x, 0)));
        for since_turn in 0..=8 {
            let path = Path::turning(from, to, 8, since_turn);
            assert!((0..=8).all(|elapsed| path.at(elapsed).position.x == 10 * elapsed));
        }
    }

    #[test]
    fn a_single_turn_is_recovered_exactly() {
        let walk = Body { position: Vector::new(0, 900), velocity: Vector::new(25, 0), gravity: 0 };
        let leap = Body { position: walk.after(3).position, ..LEAP };
        let path = Path::between(walk, leap.after(5), 8);
        for elapsed in 0..=8 {
            let truth = if elapsed < 3 { walk.after(elapsed) } else { leap.after(elapsed - 3) };
            assert_eq!(path.at(elapsed), truth);
        }
    }
}
