//! One goblin: its body, the phases of an attack, and when its behaviour is called.

pub mod afflictions;
mod ai;
mod moves;
pub mod spells;

use gobsmack_gameplay::battle::Action;
use gobsmack_gameplay::cards::Jolt;
use gobsmack_gameplay::{Body, Facing, Rect, Seat, Tick, Vector, millis};
use gobsmack_protocol::SNAPSHOT_EVERY;
use gobsmack_protocol::battle::{BossLife, EliteTrait, GoblinLook};
use rand::{Rng, RngExt};

use super::bestiary::{BreedStats, Timing};
use afflictions::Afflictions;
pub use ai::{AiAction, AiActions, AiContext, Prey};
pub use moves::{lob, mark};

/// Goblins think this often. Each change of course costs bytes, and few are missed at this rate.
pub const THINK_EVERY: u32 = 12;
/// A strike hurts only after this many ticks, by when every screen shows it.
pub const STRIKE_LANDS: u32 = 4;

/// However hasty a goblin is, a person has this long to answer it.
const SHORTEST_WIND_UP: u32 = millis(300);
/// After a jolt it cannot be knocked back for this long, so that no sword holds a crowd off for ever.
const KNOCK_BACK_IMMUNITY: u32 = millis(2500);
/// Likewise after it has been frozen or stunned.
const HOLD_IMMUNITY: u32 = millis(1500);
const REEL: u32 = 18;
/// Each kind comes in this many speeds: enough to string a crowd out, and cheap to send.
const SPEED_STEPS: i32 = 4;
/// An elite has this many times the life, and is worth as many times the points.
const ELITE: u32 = 3;
/// It takes this many extras to score what one of their kind does.
const EXTRAS_TO_ONE: u32 = 10;
/// A percentage of the pace that it would have had.
const SWIFT: u32 = 160;

/// What a goblin's step leaves for the horde to do.
pub enum AiEvent {
    Think,
    Strike,
    /// It has burst, and now drops.
    Spent,
}

/// What a goblin leaves where it dies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeathEffect {
    Split,
    Brood,
    Keg,
}

pub struct Goblin {
    stats: &'static BreedStats,
    pub body: Body,
    pub life: u32,
    pub full_life: u32,
    pub speed: i32,
    /// When it was last jolted. Blows from before then that a player has yet to see are void.
    pub interrupted: Tick,
    /// When it was or will be last freed from ice or a snare.
    held_until: Tick,
    /// When it last gained life.
    pub mended: Tick,
    pub afflictions: Afflictions,
    /// The percentage of their usual life that its wave's goblins have, and those that it summons.
    pub toughness: u32,
    pub elite: Option<EliteTrait>,
    pub death_effect: Option<DeathEffect>,
    /// It is no part of its wave: a nest hatched it, an elite left it, or an objective was put off. So it pays little.
    pub is_extra: bool,
    /// Its last thought was of a site, and not of a hero.
    pub is_raiding: bool,
    /// A banner is near it.
    pub rallied: bool,
    /// It has noticed a hero behind it, and is about to turn.
    pub turning: bool,
    /// A percentage of its kind's pace.
    haste: u32,
    rage: usize,
    pub facing: Facing,
    action: Action,
    pub attack: u8,
    /// How many attacks it has begun, and how often it has thought since the last.
    pub attacks_made: u32,
    pub thoughts: u32,
    /// Ticks until the action ends, or until it next thinks.
    pub busy: u32,
    /// Each from 0 to 255: how far back it hangs, and how high it goes or how far ahead it aims.
    /// They spread a crowd, since goblins do not push.
    shyness: i32,
    pub loftiness: i32,
    /// The hero it is attacking, and the place that it wound up to hit.
    victim: Option<Seat>,
    pub mark: Vector,
}

impl Goblin {
    /// `toughness` is a percentage of its kind's life.
    pub fn new(
        stats: &'static BreedStats,
        feet: Vector,
        toughness: u32,
        rng: &mut impl Rng,
    ) -> Goblin {
        let slowest = stats.speed.start();
        let fastest = stats.speed.end();
        let life = (u32::from(stats.life).saturating_mul(toughness) / 100).max(1);
        Goblin {
            stats,
            body: Body::at_rest(feet),
            life,
            full_life: life,
            speed: slowest
                + (fastest - slowest) * rng.random_range(0..SPEED_STEPS) / (SPEED_STEPS - 1),
            interrupted: Tick(0),
            held_until: Tick(0),
            mended: Tick(0),
            afflictions: Afflictions::default(),
            toughness,
            elite: None,
            death_effect: None,
            is_extra: false,
            is_raiding: false,
            rallied: false,
            turning: false,
            haste: 100,
            rage: 0,
            facing: Facing::Right,
            action: Action::Roam,
            attack: 0,
            attacks_made: 0,
            thoughts: 0,
            // Out of step with the rest of its group.
            busy: rng.random_range(0..THINK_EVERY),
            shyness: rng.random_range(0..256),
            loftiness: rng.random_range(0..256),
            victim: None,
            mark: feet,
        }
    }

    /// Moves and attacks at this percentage of its kind's pace.
    pub fn hastened(self, haste: u32) -> Goblin {
        Goblin { haste, speed: self.speed * haste as i32 / 100, ..self }
    }

    /// Doubles its pace if that has been done fewer than `times` so far.
    pub fn enrage(&mut self, times: usize) {
        if self.rage < times {
            self.rage += 1;
            self.haste *= 2;
            self.speed *= 2;
        }
    }

    pub fn with_summon_toughness(self, toughness: u32) -> Goblin {
        Goblin { toughness, ..self }
    }

    pub fn leaving(self, death_effect: DeathEffect) -> Goblin {
        Goblin { death_effect: Some(death_effect), ..self }
    }

    pub fn promoted(self, elite: EliteTrait) -> Goblin {
        let life = self.life.saturating_mul(ELITE);
        let pace = if elite == EliteTrait::Swift { SWIFT } else { 100 };
        Goblin {
            elite: Some(elite),
            death_effect: match elite {
                EliteTrait::Brood => Some(DeathEffect::Brood),
                EliteTrait::Volatile => Some(DeathEffect::Keg),
                EliteTrait::Swift | EliteTrait::Armoured | EliteTrait::Mending => None,
            },
            life,
            full_life: life,
            haste: self.haste * pace / 100,
            speed: self.speed * pace as i32 / 100,
            ..self
        }
    }

    pub fn stats(&self) -> &'static BreedStats {
        self.stats
    }

    pub fn look(&self) -> GoblinLook {
        let Goblin { action, attack, facing, elite, life, .. } = *self;
        let statuses = self.afflictions.statuses();
        let hardened = self.rallied || elite == Some(EliteTrait::Armoured);
        let breed = self.stats.id.0;
        GoblinLook { breed, action, attack, facing, elite, hardened, statuses, life }
    }

    pub fn points(&self) -> u32 {
        let points = self.stats().points * if self.elite.is_some() { ELITE } else { 1 };
        if self.is_extra { points.div_ceil(EXTRAS_TO_ONE) } else { points }
    }

    /// Its share of the wave's gold and drops.
    pub fn bounty(&self) -> u32 {
        if self.is_extra { 0 } else { self.stats().cost }
    }

    pub fn boss_life(&self) -> Option<BossLife> {
        self.stats().breed.boss.then_some(BossLife { left: self.life, full: self.full_life })
    }

    pub fn victim(&self) -> Option<Seat> {
        self.victim
    }

    /// Whether it still carries a keg that its death would set off.
    pub fn is_primed(&self) -> bool {
        self.stats().breed.bursts && !matches!(self.action, Action::Strike | Action::Recover)
    }

    pub fn hitbox(&self) -> Rect {
        self.stats().breed.hitbox(self.body.position)
    }

    /// The space that its present attack covers.
    pub fn reach(&self) -> Option<Rect> {
        self.stats()
            .breed
            .attack(self.attack)
            .blow
            .map(|blow| blow.placed(self.body.position, self.facing))
    }

    /// The space in which it hurts a hero just now.
    pub fn blow(&self) -> Option<Rect> {
        let landing =
            self.action == Action::Strike && self.busy + STRIKE_LANDS <= self.timing().strike;
        if landing { self.reach() } else { None }
    }

    pub fn step(&mut self, now: Tick) -> Option<AiEvent> {
        self.busy = self.busy.saturating_sub(1);
        // What starts on a snapshot's tick is seen from its very start.
        if self.busy > 0 || !now.0.is_multiple_of(SNAPSHOT_EVERY) || self.airborne() {
            return None;
        }
        match self.action {
            Action::WindUp => {
                self.begin(Action::Strike, self.timing().strike);
                Some(AiEvent::Strike)
            }
            Action::Strike => {
                self.stand();
                self.victim = None;
                // A boss rests less with each phase.
                self.begin(Action::Recover, self.timing().recover * (4 - self.phase() as u32) / 4);
                None
            }
            Action::Recover if self.stats().breed.bursts => Some(AiEvent::Spent),
            Action::Roam | Action::Recover | Action::Reel | Action::Frozen | Action::Enter => {
                self.begin(Action::Roam, THINK_EVERY);
                self.thoughts += 1;
                Some(AiEvent::Think)
            }
        }
    }

    /// Keeps it still until it is jolted.
    #[cfg(test)]
    pub fn doze(&mut self) {
        self.begin(Action::Roam, u32::MAX);
    }

    pub fn stand(&mut self) {
        self.body.velocity = Vector::ZERO;
    }

    /// Sets it reeling or holds it still, and says whether that stopped what it was doing.
    pub fn jolt(&mut self, jolt: Jolt, now: Tick) -> bool {
        let stats = self.stats();
        if stats.heavy || self.resists(jolt, now) || stats.breed.bursts && !self.is_primed() {
            return false;
        }
        match jolt {
            Jolt::KnockBack => self.begin(Action::Reel, REEL),
            Jolt::Freeze { ticks } => self.hold(Action::Frozen, ticks, now),
            Jolt::Stun { ticks } => self.hold(Action::Reel, ticks, now),
        }
        self.victim = None;
        self.interrupted = now;
        true
    }

    pub fn is_reeling(&self) -> bool {
        self.action == Action::Reel
    }

    pub fn is_frozen(&self) -> bool {
        self.action == Action::Frozen
    }

    pub fn thaw(&mut self, now: Tick) {
        self.begin(Action::Reel, REEL);
        self.held_until = now;
    }

    fn resists(&self, jolt: Jolt, now: Tick) -> bool {
        let has_been_jolted = self.interrupted > Tick(0);
        match jolt {
            Jolt::KnockBack => {
                now < self.held_until
                    || has_been_jolted && now.since(self.interrupted) < KNOCK_BACK_IMMUNITY
            }
            Jolt::Freeze { .. } | Jolt::Stun { .. } => {
                self.held_until > Tick(0) && now < self.held_until + HOLD_IMMUNITY
            }
        }
    }

    fn hold(&mut self, action: Action, ticks: u32, now: Tick) {
        self.stand();
        self.begin(action, ticks);
        self.held_until = now + ticks;
    }

    pub fn airborne(&self) -> bool {
        self.body.gravity != 0
    }

    pub fn timing(&self) -> Timing {
        let Timing { wind_up, strike, recover } = self.stats().timings[usize::from(self.attack)];
        Timing {
            wind_up: (wind_up * 100 / self.haste).max(SHORTEST_WIND_UP),
            strike,
            recover: recover * 100 / self.haste,
        }
    }

    /// A boss's phase, from 0. Others stay at 0.
    pub fn phase(&self) -> i32 {
        self.boss_life().map_or(0, |life| life.phase().into())
    }

    pub fn begin(&mut self, action: Action, ticks: u32) {
        self.action = action;
        self.busy = ticks;
    }
}
