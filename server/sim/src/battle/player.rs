//! One seat's hero, life and timers.

mod carried;
mod life;
mod record;
pub mod shopping;

use arrayvec::ArrayVec;
use gobsmack_gameplay::battle::{
    Acts, Armoury, Attacks, Change, Hero, Posture, Power, Source, Weapon, shoulder,
};
use gobsmack_gameplay::cards::{
    Build, CardId, CardKind, LockedCards, Stat, StatusEffect, StatusEffects, Trigger,
};
use gobsmack_gameplay::{Angle, Body, Predicted, Seat, Tick, Vector, seconds, whole_seconds};
use gobsmack_protocol::battle::{
    Counters, Dealt, EntityState, GameEvent, HeroLook, Loot, Standing,
};
use gobsmack_protocol::{Audience, EntityId, MAX_VIEW_LAG, WorldEntity};

use super::card_rules::{Cooldowns, TriggerEvent};
use super::close_call::MoveTiming;
use super::goblin::Goblin;
use super::horde::GoblinKey;
use super::leeches::Leech;
use super::missiles::MissileKey;
use super::mode_rules::ModeRules;
use crate::event_queue::EventQueue;
use crate::{Identity, InputCommand};
pub use carried::{Carried, EXPECTED_FOR};
use record::Record;
use shopping::Shopping;

const SAFE_WHEN_HURT: u32 = seconds(1);
const SAFE_ON_ARRIVAL: u32 = seconds(3);
const LIFE_IN_A_BOX: u8 = 2;
const ARROWS_IN_A_DROP: u8 = 4;
const MAX_GOLD: u16 = 9999;
const BOX_INTERVAL: u32 = seconds(25);
/// Teammates can revive each other, so each needs fewer boxes.
const BOX_INTERVAL_PER_TEAMMATE: u32 = seconds(7);
const BOMB_RELOAD: u32 = seconds(40);
const BOMB_RELOAD_PER_TEAMMATE: u32 = seconds(30);
/// A stale view excuses a hero from blows for at most one input in this many, and for this many in
/// a row, so that claiming one gains little.
const EXCUSED_ONE_IN: u32 = 12;
const MOST_EXCUSED: u32 = 10;
/// Added to a player's lag when announcing a change, to outlast a few lost snapshots.
const NOTICE: u32 = 8;

pub struct Player<M: ModeRules> {
    pub seat: Seat,
    pub who: Identity,
    pub bot: bool,
    pub hero: Hero<M::Arena>,
    /// As picked. The hero gains each card a moment later, once it has been announced.
    pub build: Build,
    pub life: u8,
    pub away: bool,
    /// In ticks. A newcomer to an endless run has been away for ever.
    pub away_for: u32,
    /// Out of the fight, picking missed upgrades.
    pub aside: bool,
    pub record: Record,
    /// What clients are told of `record.dealt`, which changes too often to send.
    pub dealt_shown: Dealt,
    pub gold: u16,
    /// They are not dealt these.
    pub locked: LockedCards,
    pub shopping: Shopping,
    pub move_timing: MoveTiming,
    pub happened: ArrayVec<TriggerEvent, 24>,
    pub cooldowns: Cooldowns,
    armoury: Armoury,
    pub attacks: Attacks<GoblinKey>,
    /// What it has wounded and batted away since its view, which its client has had to predict.
    pub claims: Vec<(Tick, GoblinKey, u16)>,
    pub parried: Vec<(Tick, MissileKey)>,
    pub last_stood: Vector,
    /// Grows while off their feet, up to 256, and drains three times as fast on the ground.
    pub airtime: u32,
    /// How many ticks late this player sees the goblins, which is about their round trip.
    pub view_lag: u32,
    last_view: Option<Tick>,
    pub aim: Angle,
    pub leech: Option<Leech>,
    /// What the hero has been told.
    is_last_heart: bool,
    counters: Counters,
    safe_left: u32,
    reeling_left: u32,
    reload_left: u32,
    box_left: u32,
    rescue: u32,
    /// The times that they have been revived in this wave.
    pub times_revived: u32,
    /// Inputs that have to pass before all of its excuses are back.
    excuses_owed: u32,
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
            dealt_shown: Dealt::default(),
            gold: 0,
            locked: LockedCards::default(),
            shopping: Shopping::default(),
            move_timing: MoveTiming::default(),
            happened: ArrayVec::new(),
            cooldowns: Cooldowns::default(),
            armoury,
            attacks: Attacks::preallocated(),
            claims: Vec::with_capacity(4096),
            parried: Vec::with_capacity(128),
            last_stood: feet,
            airtime: 0,
            view_lag: MAX_VIEW_LAG,
            last_view: None,
            aim: Angle::RIGHT,
            leech: None,
            is_last_heart: false,
            counters: Counters::default(),
            safe_left: SAFE_ON_ARRIVAL,
            reeling_left: 0,
            reload_left: 0,
            box_left: BOX_INTERVAL,
            rescue: 0,
            times_revived: 0,
            excuses_owed: 0,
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
        self.gold = earlier.gold;
        self.shopping = earlier.shopping;
        self.cooldowns = earlier.cooldowns;
        self.reload_left = earlier.reload_left;
        self.box_left = earlier.box_left;
        self.times_revived = earlier.times_revived;
        if self.life == 0 {
            self.fall();
        }
    }

    /// For one who has left. A room remembers dozens, and `inherit` needs none of this.
    pub fn free_buffers(&mut self) {
        self.attacks = Attacks::default();
        self.claims = Vec::new();
        self.parried = Vec::new();
    }

    /// Resets all but the hero, whose return to the start has to be announced.
    pub fn start_over(&mut self, build: Build, feet: Vector) {
        let fresh = Player::new(self.seat, self.who, self.bot, build, feet, self.armoury);
        let old = std::mem::replace(self, fresh);
        self.hero = old.hero;
        self.away = old.away;
        self.locked = old.locked;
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
        self.shopping.is_idle &= command.controls.buttons.is_empty();
        self.view_lag = command.tick.since(command.view);
        self.counters.count(acts);
        acts.iter().filter_map(Acts::trigger).for_each(|trigger| self.note(trigger));
        if self.is_last_heart != (self.life == 1) {
            self.is_last_heart = self.life == 1;
            self.announce(Change::LastHeart(self.is_last_heart));
        }
        self.last_view
            .replace(command.view)
            .map_or(command.view, |last| (last + 1).clamp(command.view - 1, command.view))
    }

    /// Announces whichever of these the hero does not know yet.
    pub fn sync_hero_flags(&mut self, has_keg: bool, waves_cleared: u8) {
        let hero = &self.hero;
        let wanted = [
            (Change::Keg(has_keg), Change::Keg(hero.has_keg())),
            (Change::Leech(self.leech.is_some()), Change::Leech(hero.has_leech())),
            (Change::WavesCleared(waves_cleared), Change::WavesCleared(hero.waves_cleared())),
        ];
        for (wanted, known) in wanted {
            if wanted != self.hero.awaited_like(wanted).unwrap_or(known) {
                self.announce(wanted);
            }
        }
    }

    pub fn is_present(&self) -> bool {
        !self.away && !self.aside
    }

    /// They are here, or have been away so briefly that they are waited for.
    pub fn is_expected(&self) -> bool {
        !self.away || self.away_for < EXPECTED_FOR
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
        points: u32,
        weapon: Weapon,
        events: &mut EventQueue,
    ) {
        let points = self.record.kill(weapon, points);
        events.send(self.seat, GameEvent::Kill { goblin: key.id(), points });
    }

    /// Leaves something that has happened for this player's cards to answer.
    pub fn note(&mut self, trigger: Trigger) {
        let at = shoulder(self.hero.position());
        self.happened
            .try_push(TriggerEvent {
                trigger,
                at,
                weapon: None,
                statuses: StatusEffects::default(),
            })
            .ok();
    }

    /// Of many kills in one tick only the first count, which leaves room for a hurt or a revive.
    pub fn note_kill(&mut self, weapon: Weapon, dead: &Goblin) {
        if self.happened.len() < self.happened.capacity() / 2 {
            let frozen = dead.is_frozen().then_some(StatusEffect::Chilled);
            let statuses = dead.afflictions.statuses().iter().chain(frozen).collect();
            self.happened.push(TriggerEvent {
                trigger: Trigger::Kill,
                at: dead.hitbox().centre(),
                weapon: Some(weapon),
                statuses,
            });
        }
    }

    /// Damage that the server deals for this player, with what their build and power add to all damage.
    pub fn boosted(&self, damage: u64) -> u16 {
        let might = if self.hero.has(Power::Might) { 2 } else { 1 };
        let boosted = damage * might * self.build.stat(Stat::Damage) as u64 / 100;
        boosted.clamp(1, u16::MAX.into()) as u16
    }

    pub fn is_hidden(&self) -> bool {
        self.hero.is_evading() && self.build.stat(Stat::Stealth) > 0
    }

    pub fn shield(&mut self, ticks: u32) {
        if self.life > 0 {
            self.safe_left = self.safe_left.max(ticks);
        }
    }

    /// Call once for each input. Says whether lost snapshots excuse the hero from harm in it.
    pub fn is_excused(&mut self, command: InputCommand) -> bool {
        let is_excused =
            command.missed.leave_view_stale() && self.excuses_owed < MOST_EXCUSED * EXCUSED_ONE_IN;
        self.excuses_owed =
            (self.excuses_owed + u32::from(is_excused) * EXCUSED_ONE_IN).saturating_sub(1);
        is_excused
    }

    pub fn can_be_hurt(&self) -> bool {
        self.is_mortal() && !self.hero.is_evading()
    }

    /// A move is no help against a fall.
    pub fn is_mortal(&self) -> bool {
        self.safe_left == 0 && self.is_standing() && !self.hero.has(Power::Aegis)
    }

    pub fn run_timers(&mut self) {
        self.reeling_left = self.reeling_left.saturating_sub(1);
        self.safe_left = self.safe_left.saturating_sub(1);
        self.record.step();
    }

    pub fn start_reload(&mut self, party_size: u32) {
        let ticks = BOMB_RELOAD + BOMB_RELOAD_PER_TEAMMATE * party_size.saturating_sub(1);
        self.set_reload(self.build.scale(Stat::BombReload, ticks as i32) as u32);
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

    pub fn take(&mut self, loot: Loot, events: &mut EventQueue) {
        match loot {
            Loot::HealthBox => self.take_hearts(LIFE_IN_A_BOX, events),
            Loot::Heart => self.take_hearts(1, events),
            Loot::SpentArrow => self.announce(Change::Arrows(1)),
            Loot::Arrows => self.announce(Change::Arrows(ARROWS_IN_A_DROP)),
            Loot::Power(power) => self.announce(Change::Empower(power)),
        }
        events.send(self.seat, GameEvent::Took(loot));
    }

    pub fn earn(&mut self, gold: u16) {
        self.gold = self.gold.saturating_add(gold).min(MAX_GOLD);
    }

    /// A card that adds a heart refills them all.
    pub fn gain(&mut self, card: CardId, events: &mut EventQueue) {
        let hearts = self.build.hearts();
        self.build = self.build.with(card);
        self.announce(Change::Gain(card));
        events.send(self.seat, GameEvent::Gained(card));
        if let CardKind::Fusion { parts } = card.kind() {
            let by_parts = parts.map(|part| self.record.dealt.remove(Source::Card(part)));
            self.record.dealt.add(Source::Card(card), by_parts[0].saturating_add(by_parts[1]));
        }
        self.life = self.life.min(self.build.hearts());
        if self.build.hearts() > hearts && self.life > 0 {
            self.heal(self.build.hearts(), events);
        }
    }

    pub fn lose(&mut self, card: CardId) {
        self.build = self.build.without(card);
        self.announce(Change::Lose(card));
        self.record.dealt.remove(Source::Card(card));
        self.life = self.life.min(self.build.hearts());
    }

    pub fn standing(&self) -> Standing {
        Standing {
            aside: self.aside,
            safe: self.safe_left > 0,
            has_leech: self.leech.is_some(),
            rescue: self.rescue_shown(),
            power: self.hero.power().map(|(power, _)| power),
            offer: self.offer(),
            choosing: self.shopping.choosing(),
            dealt: self.dealt_shown,
            ..self.carried().standing(self.seat, self.away)
        }
    }

    pub fn carried(&self) -> Carried {
        Carried {
            build: self.build,
            life: self.life,
            record: self.record,
            gold: self.gold,
            picks: self.shopping.picks,
            cooldowns: self.cooldowns,
            away_for: self.away_for,
            is_idle: self.shopping.is_idle,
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
        self.dealt_shown = carried.record.dealt;
        self.gold = carried.gold;
        self.shopping.picks = carried.picks;
        self.shopping.is_idle = carried.is_idle;
        self.cooldowns = carried.cooldowns;
        self.away_for = carried.away_for;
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

    fn set_reload(&mut self, ticks: u32) {
        self.reload_left = ticks;
        self.hero.arms.bomb_reload = whole_seconds(ticks);
    }

    pub fn announce(&mut self, change: Change) {
        self.hero.announce(change, (self.view_lag + NOTICE) as u8);
    }
}
