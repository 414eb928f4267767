//! How a plane flies, scores and crashes.
//!
//! A plane carries its own clock, which only its pilot's inputs move. So the server judges each
//! input against the very course that the pilot saw, however late it arrives.

use serde::{Deserialize, Serialize};

use super::airship::Fireball;
use super::{COINS, Course, GROUND, Gun, Hazard, Obstacle, PLANE_X, Record, flight};
use crate::{Body, Buttons, Controls, Predicted, Rect, Seat, Tick, Vector, millis, px, seconds};

/// What crashes is smaller than the sprite.
const SIZE: Vector = Vector::new(px(50), px(26));
/// A coin is taken when its middle is in this box, which is when the two sprites touch.
const REACH: Vector = Vector::new(px(96), px(76));

const GRAVITY: i8 = 7;
const FLAP_SPEED: i32 = 124;
const TERMINAL_SPEED: i32 = px(11);
/// The top of the screen stops a plane, and does it no harm.
const CEILING: i32 = px(24);
const FLOOR: i32 = GROUND - SIZE.y / 2;
const FORMATION_SPACING: i32 = px(48);

/// An escort lets go at the first clearing after this, if the pilot has not taken over.
const ESCORT_TIME: u32 = seconds(3);
/// It closes this fraction of the way to the next gap in each tick.
const ESCORT_EASE: i32 = 9;
/// A shield lasts until the first clearing after this.
const SHIELD_TIME: u32 = seconds(1);
/// In the flight, a new plane comes this long after a crash.
const WRECK_TIME: u32 = millis(1300);
const ALL_COINS: u8 = (1 << COINS) - 1;

bitflags::bitflags! {
    /// What happened to a plane in one step.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Acts: u16 {
        const FLAP = 1;
        const COIN = 1 << 1;
        /// That coin completed its arc.
        const SWEEP = 1 << 2;
        const PASS = 1 << 3;
        const CRASH = 1 << 4;
        /// What would have been a crash, on a forgiving course.
        const BUMP = 1 << 5;
        const SHOT = 1 << 6;
        /// A shot brought down an imp or a balloon.
        const KILL = 1 << 7;
        /// A shot struck the airship.
        const HIT = 1 << 8;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Posture {
    /// Out of the sky until a [`PlaneChange`] brings it in.
    #[default]
    Absent,
    /// Holds its height until the first flap of the run.
    Ready,
    /// Flown from gap to gap, untouchable and earning nothing, until its pilot flaps.
    Escorted,
    Flying,
    /// Its clock has stopped at the crash, unless it [is returning](Plane::is_returning).
    Wrecked,
}

/// A server decision that alters how a plane moves. It is announced ahead, to be predicted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlaneChange {
    LineUp(Seat),
    /// Sets its clock to the team's.
    Join {
        time: u32,
    },
}

/// Everything that a client needs to predict its plane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plane {
    posture: Posture,
    held: bool,
    /// A bit for each coin taken in this stretch, and in the one before.
    taken: [u8; 2],
    pub record: Record,
    /// When its escort or its shield ends, or its wreck is replaced.
    safe_until: u32,
    time: u32,
    height: i32,
    fall: i32,
    /// With the steps left until it applies.
    change: Option<(PlaneChange, u8)>,
    pub gun: Gun,
    /// The coins that its last crash cost.
    pub spilled: u32,
    /// The server sets this well ahead of the plane's time, so that it is predicted.
    pub airship_falls_at: Option<u32>,
}

impl Plane {
    /// How far one flap lifts a plane.
    pub const FLAP_HEIGHT: i32 = FLAP_SPEED * (FLAP_SPEED + GRAVITY as i32) / (2 * GRAVITY as i32);

    /// Ready, at a height of its seat's own.
    pub fn new(seat: Seat) -> Plane {
        let index = seat.index() as i32;
        let rank = if index % 2 == 0 { index / 2 } else { -(index + 1) / 2 };
        let height = GROUND / 2 + rank * FORMATION_SPACING;
        Plane { posture: Posture::Ready, height, ..Plane::default() }
    }

    pub fn posture(&self) -> Posture {
        self.posture
    }

    pub fn time(&self) -> u32 {
        self.time
    }

    pub fn is_airborne(&self) -> bool {
        matches!(self.posture, Posture::Escorted | Posture::Flying)
    }

    /// Whether it has crashed in the flight, and will be back by itself.
    pub fn is_returning(&self) -> bool {
        self.posture == Posture::Wrecked && self.safe_until > self.time
    }

    /// When a wreck crashed.
    pub fn crashed_at(&self) -> Option<u32> {
        let time = if self.is_returning() {
            self.safe_until.saturating_sub(WRECK_TIME)
        } else {
            self.time
        };
        self.is_down().then_some(time)
    }

    /// Whether each input moves its clock.
    pub fn keeps_time(&self) -> bool {
        self.is_airborne() || self.is_returning()
    }

    /// Ticks left of its escort or its shield.
    pub fn safe_for(&self) -> u32 {
        if self.is_airborne() { self.safe_until.saturating_sub(self.time) } else { 0 }
    }

    /// Whether the flight is in its closing moment, in which nothing fires and nothing hurts.
    pub fn is_past_chase(&self, course: &Course) -> bool {
        course.is_flight && self.time >= self.airship_falls_at.unwrap_or(flight::CHASE_ENDS)
    }

    pub fn hitbox(&self) -> Rect {
        Rect::around(self.position(), SIZE)
    }

    pub fn body(&self) -> Body {
        let falling = self.posture == Posture::Flying && self.fall < TERMINAL_SPEED;
        let gravity = if falling { GRAVITY } else { 0 };
        Body { position: self.position(), velocity: Vector::new(0, self.fall), gravity }
    }

    /// Whether this plane has taken a coin of an obstacle that is in sight.
    pub fn has_taken(&self, obstacle: &Obstacle, coin: usize, course: &Course) -> bool {
        let now = course.stretch(self.time);
        let then = course.stretch(obstacle.due);
        let taken = if then == now {
            self.taken[0]
        } else if then.end == now.start {
            self.taken[1]
        } else {
            0
        };
        (taken >> coin) & 1 == 1
    }

    /// Schedules a change for the step that is `notice` steps from now. With enough notice the
    /// client hears of it before it predicts that far.
    pub fn announce(&mut self, change: PlaneChange, notice: u8) {
        self.change = Some((change, notice));
    }

    pub fn has_announced_change(&self) -> bool {
        self.change.is_some()
    }

    /// Takes it out of the sky. A wreck does not move, so this needs no notice for one.
    pub fn withdraw(&mut self) {
        self.posture = Posture::Absent;
        self.fall = 0;
        self.change = None;
        self.gun.cease_fire();
    }

    fn apply_due_change(&mut self, course: &Course) {
        self.change = self.change.map(|(change, steps)| (change, steps.saturating_sub(1)));
        match self.change.take_if(|(_, steps)| *steps == 0) {
            Some((PlaneChange::LineUp(seat), _)) => {
                *self = Plane { held: self.held, ..Plane::new(seat) }
            }
            Some((PlaneChange::Join { time }, _)) => {
                self.time = time;
                self.taken = [0; 2];
                if self.posture == Posture::Flying {
                    self.shield(course);
                } else {
                    self.escort(course);
                }
            }
            None => {}
        }
    }

    fn escort(&mut self, course: &Course) {
        self.posture = Posture::Escorted;
        self.keep_safe(ESCORT_TIME, course);
    }

    fn shield(&mut self, course: &Course) {
        self.keep_safe(SHIELD_TIME, course);
    }

    fn keep_safe(&mut self, ticks: u32, course: &Course) {
        let earliest = if course.is_flight { flight::LESSON_ENDS } else { 0 };
        self.safe_until = course.next_clearing(earliest.max(self.time + ticks));
    }

    fn await_return(&mut self, course: &Course) {
        self.advance_time(course);
        if !self.is_returning() {
            self.height = course.next_obstacle(self.time).height(self.time);
            self.escort(course);
        }
    }

    fn follow_escort(&mut self, course: &Course) {
        let gap = course.next_obstacle(self.time).height(self.time);
        self.fall = (gap - self.height) / ESCORT_EASE;
        self.height += self.fall;
    }

    fn fly(&mut self, flap: bool, course: &Course) -> Acts {
        let mut acts = Acts::empty();
        if flap || self.height == FLOOR {
            self.fall = -FLAP_SPEED;
            acts = Acts::FLAP;
        }
        self.height = (self.height + self.fall).clamp(CEILING, FLOOR);
        let fall = if self.height == CEILING { 0 } else { self.fall };
        self.fall = (fall + i32::from(GRAVITY)).min(TERMINAL_SPEED);

        let mut touching = self.height == FLOOR;
        if self.is_past_chase(course) {
            self.gun.cease_fire();
        } else if course.is_flight {
            acts |= self.gun.step(self.time, self.height, course, &mut self.record);
            touching |= self.touches_fireball(course);
        }
        if let Some(obstacle) = course.obstacle(self.time) {
            let place = course.place(&obstacle, self.time);
            touching |= self.touches_obstacle(&obstacle, place);
            acts |= self.earn(&obstacle, place);
        }
        if touching && self.safe_for() == 0 && !self.is_past_chase(course) {
            acts |= self.crash(course);
        }
        acts
    }

    fn touches_obstacle(&self, obstacle: &Obstacle, place: Vector) -> bool {
        let mut blocks = obstacle.blocks(place).into_iter().enumerate();
        blocks.any(|(index, block)| {
            block.touches(self.hitbox()) && !self.gun.has_downed(obstacle, index)
        })
    }

    fn touches_fireball(&self, course: &Course) -> bool {
        let fireballs = Fireball::all_at(self.time, *course);
        fireballs.filter_map(|it| it.hitbox(self.time)).any(|it| it.touches(self.hitbox()))
    }

    fn earn(&mut self, obstacle: &Obstacle, place: Vector) -> Acts {
        let mut acts = Acts::empty();
        let reach = Rect::around(self.position(), REACH);
        // One at a time, so that each rings by itself.
        let coins = obstacle.coins(place);
        let is_takeable =
            |index: &usize| (self.taken[0] >> index) & 1 == 0 && reach.contains(coins[*index]);
        if let Some(index) = (0..coins.len()).find(is_takeable) {
            self.taken[0] |= 1 << index;
            self.record.take_coin();
            acts |= Acts::COIN;
            if self.taken[0] == ALL_COINS {
                self.record.sweep();
                acts |= Acts::SWEEP;
            }
        }
        if self.time == obstacle.passed() && obstacle.hazard != Hazard::Coins {
            self.record.pass();
            acts |= Acts::PASS;
        }
        acts
    }

    fn crash(&mut self, course: &Course) -> Acts {
        self.record.streak = 0;
        if course.forgiving {
            self.shield(course);
            return Acts::BUMP;
        }
        self.posture = Posture::Wrecked;
        self.fall = 0;
        if course.is_flight {
            self.safe_until = self.time + WRECK_TIME;
            self.spilled = self.record.spill();
            self.gun.cease_fire();
        }
        Acts::CRASH
    }

    fn advance_time(&mut self, course: &Course) {
        self.time += 1;
        if course.stretch(self.time).start == self.time {
            let had_imps =
                course.obstacle(self.time - 1).is_some_and(|it| it.hazard == Hazard::Imps);
            if self.taken[0] != ALL_COINS && !had_imps {
                self.record.streak = 0;
            }
            self.taken = [0, self.taken[0]];
        }
    }
}

impl Predicted for Plane {
    type Terrain = Course;
    type Acts = Acts;

    fn step(&mut self, _: Tick, controls: Controls, course: &Course) -> Acts {
        self.apply_due_change(course);
        let held = controls.buttons.contains(Buttons::UP);
        let mut flap = held && !self.held;
        self.held = held;
        match self.posture {
            Posture::Ready if flap => self.posture = Posture::Flying,
            Posture::Escorted if flap || self.safe_for() == 0 => {
                self.posture = Posture::Flying;
                flap = true;
                self.shield(course);
            }
            Posture::Escorted | Posture::Flying => {}
            Posture::Wrecked if self.is_returning() => {
                self.await_return(course);
                return Acts::empty();
            }
            Posture::Absent | Posture::Ready | Posture::Wrecked => return Acts::empty(),
        }
        self.advance_time(course);
        if self.posture == Posture::Escorted {
            self.follow_escort(course);
            return Acts::empty();
        }
        self.fly(flap, course)
    }

    fn position(&self) -> Vector {
        Vector::new(PLANE_X, self.height)
    }

    fn is_valid(&self) -> bool {
        let announced = match self.change {
            Some((PlaneChange::Join { time }, _)) => time,
            _ => 0,
        };
        self.time.max(announced) <= Course::MAX_TIME
            && (CEILING..=FLOOR).contains(&self.height)
            && (-GROUND..=GROUND).contains(&self.fall)
    }

    fn is_down(&self) -> bool {
        self.posture == Posture::Wrecked
    }
}
