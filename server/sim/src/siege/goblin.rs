//! One goblin: its body, its attack, and the moment at which its behaviour is asked what to do.

mod archer;
mod chase;
mod grunt;
mod imp;

use gobsmack_motion::siege::{Action, Arena, Ledge};
use gobsmack_motion::{Body, Facing, Rect, Seat, Tick, Vector, px};
use gobsmack_protocol::siege::GoblinLook;
use rand::{Rng, RngExt};

use super::bestiary::{BreedId, Traits};

const GRAVITY: i8 = 12;
/// Goblins think this often. Each change of course costs bytes, and few are missed at this rate.
const THINK_EVERY: u32 = 12;
/// A strike hurts only after this many ticks, by when every screen shows it.
pub const STRIKE_LANDS: u32 = 4;
/// Beyond this it is off the screen, and runs so that nobody has to wait for it.
const HURRY_BEYOND: i32 = px(760);
const KNOCK_BACK: Vector = Vector::new(px(4), px(-5));
/// Each kind comes in this many speeds: enough to string a crowd out, and cheap to send.
const GAITS: i32 = 4;
/// The boldest and the shyest wait this long before they look again for a turn to attack.
const PATIENCE: (i32, i32) = (24, 72);
const REEL: u32 = 18;

/// What makes one kind of goblin act differently from another.
#[derive(Clone, Copy)]
pub struct Behaviour {
    /// Decides what a goblin that is free to act does about the nearest hero.
    pub think: fn(&mut Goblin, &Senses),
    /// Called as its wind-up ends. It may loose an arrow.
    pub strike: fn(&mut Goblin, &Senses) -> Option<Body>,
}

pub fn behaviour(name: &str) -> Option<Behaviour> {
    match name {
        "archer" => Some(archer::BEHAVIOUR),
        "grunt" => Some(grunt::BEHAVIOUR),
        "imp" => Some(imp::BEHAVIOUR),
        _ => None,
    }
}

/// A moment at which a goblin's behaviour has a say.
pub enum Moment {
    Think,
    Strike,
}

/// A hero who can be attacked.
#[derive(Clone, Copy)]
pub struct Quarry {
    pub seat: Seat,
    pub body: Body,
    /// What the hero last stood on. A crowd does not turn at every hop.
    pub footing: Ledge,
    /// Ticks by which this player sees the goblins late.
    pub view_lag: u32,
}

impl Quarry {
    /// Where the hero will be, running on as now, when they see what happens in `ticks`.
    pub fn feet_in(&self, ticks: u32) -> Vector {
        self.body.position + Vector::new(self.body.velocity.x * (ticks + self.view_lag) as i32, 0)
    }
}

pub struct Senses<'a> {
    pub arena: &'a Arena,
    pub traits: &'a Traits,
    pub quarry: &'a Quarry,
    /// False while enough others are attacking this hero.
    pub may_attack: bool,
}

pub struct Goblin {
    pub breed: BreedId,
    pub body: Body,
    pub life: u8,
    pub speed: i32,
    facing: Facing,
    action: Action,
    /// Ticks until the action ends, or until it next thinks.
    busy: u32,
    /// From 0 to 255: how far back it hangs. This spreads a crowd, since goblins do not push.
    shyness: i32,
    /// The hero it is attacking.
    victim: Option<Seat>,
    /// The place that it wound up to attack.
    mark: Vector,
    /// When it was last knocked back. Blows from before then that a player has yet to see are void.
    pub interrupted: Tick,
}

impl Goblin {
    pub fn new(breed: BreedId, traits: &Traits, feet: Vector, rng: &mut impl Rng) -> Goblin {
        Goblin {
            breed,
            body: Body::at_rest(feet),
            life: traits.life,
            speed: traits.speed.start()
                + (traits.speed.end() - traits.speed.start()) * rng.random_range(0..GAITS)
                    / (GAITS - 1),
            facing: Facing::Right,
            action: Action::Roam,
            busy: 0,
            shyness: rng.random_range(0..256),
            victim: None,
            mark: feet,
            interrupted: Tick(0),
        }
    }

    pub fn look(&self) -> GoblinLook {
        GoblinLook {
            action: self.action,
            facing: self.facing,
            life: self.life,
            breed: self.breed.0,
        }
    }

    pub fn victim(&self) -> Option<Seat> {
        self.victim
    }

    /// The space in which it hurts a hero just now.
    pub fn blow(&self, traits: &Traits) -> Option<Rect> {
        let landing = self.action == Action::Strike && self.busy + STRIKE_LANDS <= traits.strike;
        traits
            .breed
            .blow
            .filter(|_| landing)
            .map(|blow| blow.placed(self.body.position, self.facing))
    }

    pub fn step(&mut self, now: Tick, arena: &Arena, traits: &Traits) -> Option<Moment> {
        if traits.breed.flies {
            self.glide(arena)
        } else {
            self.travel(arena)
        }
        self.busy = self.busy.saturating_sub(1);
        // Snapshots are of even ticks, so what starts on one is seen from its very start.
        if self.busy > 0 || now.0 % 2 == 1 || self.airborne() {
            return None;
        }
        match self.action {
            Action::WindUp => {
                self.begin(Action::Strike, traits.strike);
                Some(Moment::Strike)
            }
            Action::Strike => {
                self.stand();
                self.victim = None;
                self.begin(Action::Recover, traits.recover);
                None
            }
            Action::Roam | Action::Recover | Action::Reel => {
                self.begin(Action::Roam, THINK_EVERY);
                Some(Moment::Think)
            }
        }
    }

    pub fn stand(&mut self) {
        self.body.velocity = Vector::ZERO;
    }

    pub fn knock_back(&mut self, toward: Facing, now: Tick, traits: &Traits) {
        let on_foot = !traits.breed.flies;
        self.body.velocity = KNOCK_BACK * Vector::new(toward.sign(), on_foot.into());
        self.body.gravity = if on_foot { GRAVITY } else { 0 };
        (self.victim, self.interrupted) = (None, now);
        self.begin(Action::Reel, REEL);
    }

    fn glide(&mut self, arena: &Arena) {
        self.body = self.body.after(1);
        if self.body.position.y > arena.floor.top {
            (self.body.position.y, self.body.velocity.y) = (arena.floor.top, 0);
        }
    }

    fn travel(&mut self, arena: &Arena) {
        let from = self.body.position;
        self.body = self.body.after(1);
        match arena.landing(from, self.body.position) {
            Some(top) if self.airborne() => {
                self.body = Body::at_rest(self.body.position.with_y(top))
            }
            Some(_) => {}
            None => self.body.gravity = GRAVITY,
        }
    }

    fn airborne(&self) -> bool {
        self.body.gravity != 0
    }

    fn begin(&mut self, action: Action, ticks: u32) {
        (self.action, self.busy) = (action, ticks);
    }

    fn face(&mut self, x: i32) {
        self.facing = Facing::along(x - self.body.position.x);
    }

    /// A length between those for the boldest goblin and for the shyest.
    fn by_shyness(&self, (boldest, shyest): (i32, i32)) -> i32 {
        boldest + (shyest - boldest) * self.shyness / 256
    }

    fn stand_facing(&mut self, x: i32) {
        self.stand();
        self.face(x);
    }

    /// Holds its course for longer, as one of a crowd that has nothing to do yet.
    fn bide(&mut self) {
        self.busy = self.by_shyness(PATIENCE) as u32;
    }

    fn walk(&mut self, to_x: i32) {
        self.face(to_x);
        let pace = if (to_x - self.body.position.x).abs() > HURRY_BEYOND { 2 } else { 1 };
        self.body.velocity.x = self.facing.sign() * self.speed * pace;
    }

    fn wind_up(&mut self, senses: &Senses, mark: Vector) {
        self.stand_facing(mark.x);
        self.mark = mark;
        self.victim = Some(senses.quarry.seat);
        self.begin(Action::WindUp, senses.traits.wind_up);
    }

    /// Leaps so as to come down at `to`.
    fn leap(&mut self, to: Vector) {
        let offset = to - self.body.position;
        let gravity = i32::from(GRAVITY);
        let rise = (-offset.y).max(0) + px(30);
        let launch = (2 * gravity * rise).isqrt();
        let ticks = launch / gravity + (2 * (rise + offset.y) / gravity).isqrt() + 1;
        self.face(to.x);
        self.body.velocity = Vector::new(offset.x / ticks, -launch);
        self.body.gravity = GRAVITY;
    }

    fn drop_through(&mut self) {
        self.body.position.y += 1;
        self.body.gravity = GRAVITY;
    }
}
