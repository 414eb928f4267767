//! The players of one run: coming, going, and helping each other up.

use arrayvec::ArrayVec;
use gobsmack_gameplay::battle::{BattleMode, Build};
use gobsmack_gameplay::{Predicted, SEATS, Seat, Vector, px, seconds};
use rand::Rng;

use super::goblin::Prey;
use super::mode_rules::ModeRules;
use super::player::Player;
use crate::Identity;
use crate::departed::Departed;
use crate::event_queue::EventQueue;

/// How close a teammate must stand to revive.
const RESCUE_RANGE: Vector = Vector::new(px(70), px(60));
/// A player who is away for less than this still counts in the party size.
const BRIEF_ABSENCE: u32 = seconds(5);
/// A hero with more airtime than this is restless.
const RESTLESS_AIRTIME: u32 = 200;

pub struct Party<M: ModeRules> {
    seats: [Option<Player<M>>; SEATS],
    departed: Departed<Player<M>>,
}

impl<M: ModeRules> Party<M> {
    pub fn new() -> Self {
        Party { seats: Default::default(), departed: Departed::default() }
    }

    pub fn get(&self, seat: Seat) -> Option<&Player<M>> {
        self.seats[seat.index()].as_ref()
    }

    pub fn get_mut(&mut self, seat: Seat) -> Option<&mut Player<M>> {
        self.seats[seat.index()].as_mut()
    }

    pub fn players(&self) -> impl Iterator<Item = &Player<M>> {
        self.seats.iter().flatten()
    }

    pub fn players_mut(&mut self) -> impl Iterator<Item = &mut Player<M>> {
        self.seats.iter_mut().flatten()
    }

    pub fn present(&self) -> impl Iterator<Item = &Player<M>> {
        self.players().filter(|player| player.is_present())
    }

    /// The number of players that the waves are scaled for.
    pub fn size(&self) -> u32 {
        self.players()
            .filter(|player| !player.aside && (!player.away || player.away_for < BRIEF_ABSENCE))
            .count() as u32
    }

    pub fn departed_score(&self) -> u32 {
        self.departed.score()
    }

    pub fn set_departed_score(&mut self, score: u32) {
        self.departed.set_score(score);
    }

    pub fn join(
        &mut self,
        seat: Seat,
        who: Identity,
        bot: bool,
        build: Build,
        mode: &M,
    ) -> &mut Player<M> {
        let mut player = Player::new(
            seat,
            who,
            bot,
            build,
            mode.place(seat, self.rallying_point(mode)),
            mode.arena().armoury(),
        );
        if let Some(earlier) = self.departed.take_back(who) {
            player.inherit(earlier);
        }
        self.seats[seat.index()].insert(player)
    }

    pub fn leave(&mut self, seat: Seat) {
        let Some(player) = self.seats[seat.index()].take() else { return };
        self.departed.remember(player.who, player.record.score, player);
    }

    pub fn start_over(&mut self, fixed_build: Option<Build>, mode: &M) {
        self.departed = Departed::default();
        for player in self.players_mut() {
            player.start_over(
                fixed_build.unwrap_or(Build::new(player.build.kit)),
                mode.place(player.seat, mode.start()),
            );
        }
    }

    pub fn step(&mut self, events: &mut EventQueue) {
        for player in self.players_mut() {
            player.away_for = if player.away { player.away_for.saturating_add(1) } else { 0 };
            if player.is_present() {
                player.run_timers();
            }
        }
        for seat in Seat::all() {
            self.step_rescue(seat, events);
        }
    }

    /// Deals cards to those who are owed them. Whoever would hold up the others leaves the fight to pick.
    pub fn deal(
        &mut self,
        earned: u16,
        fighting: bool,
        mode: &M,
        rng: &mut impl Rng,
        events: &mut EventQueue,
    ) {
        let people = self.players().filter(|player| !player.away && !player.bot).count();
        let beside = self.rallying_point(mode);
        for player in self.players_mut().filter(|player| !player.away) {
            let hurried = people > usize::from(!player.bot);
            if let Some(upgrade) = player.cards.step(earned, player.build, hurried, rng) {
                player.pick(upgrade, events);
            }
            if player.cards.is_owed(player.build) {
                let behind = player.cards.offer().is_some_and(|offer| offer.owed > 1);
                player.aside |= fighting || behind && hurried;
            } else if player.aside {
                player.land(mode.place(player.seat, beside));
            }
        }
    }

    pub fn is_picking(&self) -> bool {
        self.present().any(|player| player.cards.is_owed(player.build))
    }

    /// Counts a tick of a fallen hero's rescue, and credits whoever completes it.
    fn step_rescue(&mut self, seat: Seat, events: &mut EventQueue) {
        let Some(fallen) = self.get(seat).filter(|player| player.is_present() && player.life == 0)
        else {
            return;
        };
        let near = |helper: &&Player<M>| {
            (helper.hero.position() - fallen.hero.position()).abs().cmple(RESCUE_RANGE).all()
        };
        let helper =
            self.players().filter(|player| player.can_help()).find(near).map(|helper| helper.seat);
        let Some(fallen) = self.get_mut(seat) else { return };
        if fallen.step_rescue(helper.is_some()) {
            fallen.revive(events);
            if let Some(helper) = helper.and_then(|seat| self.get_mut(seat)) {
                helper.record.revives = helper.record.revives.saturating_add(1);
            }
        }
    }

    /// Beside the healthiest teammate, or at the start if there is none.
    fn rallying_point(&self, mode: &M) -> Vector {
        self.present().max_by_key(|player| player.life).map_or(mode.start(), |mate| mate.last_stood)
    }

    /// Credits those who were there, and revives the fallen.
    pub fn end_wave(&mut self, events: &mut EventQueue) {
        for Player { record, .. } in self.players_mut().filter(|player| player.is_present()) {
            record.waves = record.waves.saturating_add(1);
        }
        for player in self.players_mut().filter(|player| player.life == 0) {
            player.revive(events);
        }
    }

    /// The heroes whom goblins hunt.
    pub fn prey(&self) -> ArrayVec<Prey, SEATS> {
        let hunted = self.players().filter(|player| player.is_standing()).map(|player| Prey {
            seat: player.seat,
            body: player.hero.body(),
            last_stood: player.last_stood,
            restless: player.airtime > RESTLESS_AIRTIME,
            view_lag: player.view_lag,
        });
        hunted.collect()
    }
}
