//! One seat's hero, life and timers.

mod cards;
mod carried;
mod record;

use gobsmack_gameplay::battle::Weapon;
use gobsmack_gameplay::battle::{
    Acts, Armoury, Attacks, Build, Change, Hero, Kit, Posture, Power, Upgrade,
};
use gobsmack_gameplay::{Angle, Body, Predicted, Seat, Tick, Vector, seconds, whole_seconds};
use gobsmack_protocol::battle::{
    Counters, EntityState, GameEvent, HeroLook, Loot, RESCUED, Standing,
};
use gobsmack_protocol::{Audience, EntityId, MAX_VIEW_LAG, WorldEntity};

use super::goblin::Goblin;
use super::horde::GoblinKey;
use super::missiles::MissileKey;
use super::mode_rules::ModeRules;
use crate::event_queue::EventQueue;
use crate::{Identity, InputCommand};
use cards::Cards;
pub use carried::Carried;
use record::Record;

const SAFE_WHEN_HURT: u32 = seconds(1);
const SAFE_ON_ARRIVAL: u32 = seconds(3);
const RESCUE_TIME: u32 = seconds(2);
const LIFE_WHEN_REVIVED: u8 = 1;
const LIFE_IN_A_BOX: u8 = 2;
const ARROWS_IN_A_DROP: u8 = 4;
const BOX_INTERVAL: u32 = seconds(25);
/// Teammates can revive each other, so each needs fewer boxes.
const BOX_INTERVAL_PER_TEAMMATE: u32 = seconds(7);
const BOMB_RELOAD: u32 = seconds(40);
const BOMB_RELOAD_PER_TEAMMATE: u32 = seconds(20);
/// Added to a player's lag when announcing a change, to outlast a few lost snapshots.
const NOTICE: u32 = 8;

pub struct Player<M: ModeRules> {
    pub seat: Seat,
    pub who: Identity,
    pub bot: bool,
    pub hero: Hero<M::Arena>,
    /// As picked. The hero learns each upgrade a moment later, once it has been announced.
    pub build: Build,
    pub life: u8,
    pub away: bool,
    /// In ticks. One who has yet to arrive has been away for ever.
    pub away_for: u32,
    /// Out of the fight, picking missed upgrades.
    pub aside: bool,
    pub record: Record,
    pub cards: Cards,
    pub attacks: Attacks<GoblinKey>,
    /// What it has wounded and batted away since its view, which its client has had to predict.
    pub dealt: Vec<(Tick, GoblinKey, u16)>,
    pub parried: Vec<(Tick, MissileKey)>,
    pub last_stood: Vector,
    /// Grows while off their feet, up to 256, and drains three times as fast on the ground.
    pub airtime: u32,
    /// How many ticks late this player sees the goblins, which is about their round trip.
    pub view_lag: u32,
    last_view: Option<Tick>,
    aim: Angle,
    counters: Counters,
    safe_left: u32,
    reeling_left: u32,
    reload_left: u32,
    box_left: u32,
    rescue: u32,
}

impl<M: ModeRules> Player<M> {
    pub fn new(
        seat: Seat,
        who: Identity,
        bot: bool,
        build: Build,
        feet: Vector,
        armoury: Armoury,
    ) -> Self {
        Player {
            seat,
            who,
            bot,
            hero: Hero::new(feet, build),
            build,
            life: build.hearts(),
            away: true,
            away_for: u32::MAX,
            aside: false,
            record: Record::default(),
            cards: Cards::new(armoury),
            attacks: Attacks::preallocated(),
            dealt: Vec::with_capacity(256),
            parried: Vec::with_capacity(128),
            last_stood: feet,
            airtime: 0,
            view_lag: MAX_VIEW_LAG,
            last_view: None,
            aim: Angle::RIGHT,
            counters: Counters::default(),
            safe_left: SAFE_ON_ARRIVAL,
            reeling_left: 0,
            reload_left: 0,
            box_left: BOX_INTERVAL,
            rescue: 0,
        }
    }

    /// Takes up where the same person left this run, so that leaving refills nothing.
    pub fn inherit(&mut self, earlier: Self) {
        self.hero = Hero::new(self.hero.position(), earlier.build);
        self.hero.arms = earlier.hero.arms;
        self.safe_left = SAFE_WHEN_HURT;
        self.build = earlier.build;
        self.life = earlier.life;
        self.record = earlier.record;
        self.cards = earlier.cards;
        self.reload_left = earlier.reload_left;
        self.box_left = earlier.box_left;
        if self.life == 0 {
            self.fall();
        }
    }

    /// Resets all but the hero, whose return to the start has to be announced.
    pub fn start_over(&mut self, build: Build, feet: Vector) {
        let fresh = Player::new(self.seat, self.who, self.bot, build, feet, self.cards.armoury);
        let old = std::mem::replace(self, fresh);
        self.hero = old.hero;
        self.away = old.away;
        self.view_lag = old.view_lag;
        self.counters = old.counters;
        self.announce(Change::StartOver(feet, build));
    }

    pub fn set_away(&mut self, away: bool) {
        self.away = away;
        self.last_view = None;
    }

    /// Brings a player who was aside into the fight.
    pub fn land(&mut self, feet: Vector) {
        self.aside = false;
        self.safe_left = SAFE_ON_ARRIVAL;
        self.announce(Change::MoveTo(feet));
    }

    /// Records an input and what the hero did with it. Returns the first world tick in which to
    /// check for blows. If the view skipped one tick that is checked too, but a longer gap is a
    /// stall, which the player never saw.
    pub fn record_input(&mut self, command: InputCommand, acts: Acts) -> Tick {
        if self.hero.posture() == Posture::Standing {
            self.last_stood = self.hero.position();
            self.airtime = self.airtime.saturating_sub(6);
        } else {
            self.airtime = (self.airtime + 2).min(256);
        }
        self.aim = command.controls.aim;
        self.view_lag = command.tick.since(command.view);
        self.counters.count(acts);
        self.last_view
            .replace(command.view)
            .map_or(command.view, |last| (last + 1).clamp(command.view - 1, command.view))
    }

    pub fn is_present(&self) -> bool {
        !self.away && !self.aside
    }

    pub fn is_standing(&self) -> bool {
        self.is_present() && self.life > 0 && !self.hero.is_down()
    }

    /// A hero who has just been hurt cannot revive a teammate, or two could take turns for ever.
    pub fn can_help(&self) -> bool {
        self.is_standing() && self.reeling_left == 0
    }

    pub fn score_kill(
        &mut self,
        key: GoblinKey,
        dead: &Goblin,
        weapon: Weapon,
        events: &mut EventQueue,
    ) {
        let points = self.record.kill(weapon, dead.points());
        events.send(self.seat, GameEvent::Kill { goblin: key.id(), points });
    }

    pub fn can_be_hurt(&self) -> bool {
        self.safe_left == 0
            && self.is_standing()
            && !self.hero.has(Power::Aegis)
            && self.hero.posture() != Posture::Rolling
    }

    pub fn run_timers(&mut self) {
        self.reeling_left = self.reeling_left.saturating_sub(1);
        self.safe_left = self.safe_left.saturating_sub(1);
        self.record.step();
    }

    pub fn start_reload(&mut self, party_size: u32) {
        let ticks = BOMB_RELOAD + BOMB_RELOAD_PER_TEAMMATE * party_size.saturating_sub(1);
        self.set_reload(if self.build.kit == Kit::Bombardier { ticks * 7 / 10 } else { ticks });
    }

    pub fn reload(&mut self) {
        self.set_reload(self.reload_left.saturating_sub(1));
    }

    /// Counts a tick of waiting for the health box, and says whether it is due.
    pub fn await_box(&mut self, party_size: u32) -> bool {
        let interval = BOX_INTERVAL + BOX_INTERVAL_PER_TEAMMATE * party_size.saturating_sub(1);
        self.box_left = if self.box_left > 1 { self.box_left - 1 } else { interval };
        self.box_left == interval
    }

    /// A hero who cannot fall gets all their hearts back in place of losing the last.
    pub fn hurt(&mut self, hearts: u8, can_fall: bool, events: &mut EventQueue) {
        self.life = if self.life > hearts || can_fall {
            self.life.saturating_sub(hearts)
        } else {
            self.build.hearts()
        };
        self.record.combo = 0;
        self.safe_left = SAFE_WHEN_HURT;
        self.reeling_left = SAFE_WHEN_HURT;
        events.broadcast(GameEvent::Hurt { seat: self.seat });
        if self.life == 0 {
            // The hero goes down only once their client can know, so that its prediction holds.
            self.safe_left = 0;
            self.hero.announce(Change::GoDown, self.view_lag as u8);
            events.broadcast(GameEvent::Down { seat: self.seat });
        }
    }

    pub fn fall(&mut self) {
        self.life = 0;
        self.safe_left = 0;
        self.hero.go_down();
    }

    /// Counts a tick with or without a teammate standing by, and says whether that is enough.
    /// Progress drains as fast as it grows.
    pub fn step_rescue(&mut self, helped: bool) -> bool {
        self.rescue = if helped { self.rescue + 1 } else { self.rescue.saturating_sub(1) };
        self.rescue >= RESCUE_TIME
    }

    pub fn revive(&mut self, events: &mut EventQueue) {
        self.life = LIFE_WHEN_REVIVED;
        self.rescue = 0;
        self.safe_left = SAFE_ON_ARRIVAL;
        self.announce(Change::GetUp);
        events.broadcast(GameEvent::Revived { seat: self.seat });
    }

    pub fn take(&mut self, loot: Loot, events: &mut EventQueue) {
        match loot {
            Loot::HealthBox => self.heal(LIFE_IN_A_BOX, events),
            Loot::Heart => self.heal(1, events),
            Loot::Arrows => self.announce(Change::Arrows(ARROWS_IN_A_DROP)),
            Loot::Power(power) => self.announce(Change::Empower(power)),
        }
        events.send(self.seat, GameEvent::Took(loot));
    }

    pub fn pick(&mut self, upgrade: Upgrade, events: &mut EventQueue) {
        if !self.cards.pick(upgrade) {
            return;
        }
        let before = self.build;
        self.build = before.with(upgrade);
        self.announce(Change::Learn(upgrade));
        for fusion in self.build.fusions().filter(|fusion| !before.has(*fusion)) {
            events.send(self.seat, GameEvent::Fused(fusion));
        }
        if upgrade == Upgrade::Vigour && self.life > 0 {
            self.heal(self.build.hearts(), events);
        }
    }

    pub fn standing(&self) -> Standing {
        Standing {
            aside: self.aside,
            safe: self.safe_left > 0,
            rescue: (self.rescue * u32::from(RESCUED) / RESCUE_TIME) as u8,
            power: self.hero.power().map(|(power, _)| power),
            offer: self.cards.offer(),
            ..self.carried().standing(self.seat, self.away)
        }
    }

    pub fn carried(&self) -> Carried {
        Carried {
            build: self.build,
            life: self.life,
            record: self.record,
            picks: self.cards.picked,
        }
    }

    /// Call as the hero arrives, before its client has seen it.
    pub fn resume(&mut self, carried: &Carried) {
        // One who left this same stage is already as they were.
        if self.build != carried.build {
            self.hero = Hero::new(self.hero.position(), carried.build);
        }
        self.build = carried.build;
        self.life = carried.life;
        self.record = carried.record;
        self.cards.picked = carried.picks;
        if self.life == 0 {
            self.fall();
        }
    }

    pub fn world_entity(&self) -> WorldEntity {
        let look =
            HeroLook { posture: self.hero.posture(), aim: self.aim, counters: self.counters };
        let body = if self.away { Body::at_rest(self.hero.position()) } else { self.hero.body() };
        WorldEntity {
            entity: EntityState::Hero(look).entity(EntityId::hero(self.seat), body),
            audience: Audience::AllBut(self.seat),
            dangerous: false,
        }
    }

    fn heal(&mut self, hearts: u8, events: &mut EventQueue) {
        self.life = (self.life + hearts).min(self.build.hearts());
        events.broadcast(GameEvent::Healed { seat: self.seat });
    }

    fn set_reload(&mut self, ticks: u32) {
        self.reload_left = ticks;
        self.hero.arms.bomb_reload = whole_seconds(ticks);
    }

    fn announce(&mut self, change: Change) {
        self.hero.announce(change, (self.view_lag + NOTICE) as u8);
    }
}
