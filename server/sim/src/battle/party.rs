//! The players of one run: coming, going, and helping each other up.

use arrayvec::ArrayVec;
use gobsmack_gameplay::battle::{BattleMode, Terrain, shelter};
use gobsmack_gameplay::cards::{Build, Stat, Trigger};
use gobsmack_gameplay::{Predicted, Rect, SEATS, Seat, Vector, px, seconds};
use gobsmack_protocol::battle::Stall;
use rand::Rng;

use super::camp_clock::CampClock;
use super::goblin::Prey;
use super::mode_rules::ModeRules;
use super::player::Player;
use super::player::shopping::Earned;
use crate::Identity;
use crate::departed::Departed;
use crate::event_queue::EventQueue;

/// A player who is away for less than this still counts in the party size.
const BRIEF_ABSENCE: u32 = seconds(5);
/// A hero with more airtime than this is restless.
const RESTLESS_AIRTIME: u32 = 200;

pub struct Party<M: ModeRules> {
    seats: [Option<Player<M>>; SEATS],
    departed: Departed<Player<M>>,
    camp_clock: CampClock,
}

impl<M: ModeRules> Party<M> {
    pub fn new() -> Self {
        Party {
            seats: Default::default(),
            departed: Departed::default(),
            camp_clock: CampClock::default(),
        }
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
        let Some(mut player) = self.seats[seat.index()].take() else { return };
        player.free_buffers();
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

    /// Opens stalls to those who are owed them. Whoever would hold up the others leaves the fight to pick.
    pub fn deal(
        &mut self,
        earned: Earned,
        fighting: bool,
        mode: &M,
        rng: &mut impl Rng,
        events: &mut EventQueue,
    ) {
        // No clock runs while all are away, as they are when a stage opens.
        if self.players().all(|player| player.away) {
            return;
        }
        let people = || self.players().filter(|player| player.is_expected() && !player.bot);
        let count = people().count();
        // One who is idle leaves a camp at once, which must not start the clock for the others.
        let campers = || people().filter(|player| count == 1 || !player.shopping.is_idle);
        let camp_wave =
            earned.visit.filter(|(stall, _)| *stall == Stall::Camp).map(|(_, wave)| wave);
        let ready =
            campers().filter(|player| Some(player.shopping.picks.visited) == camp_wave).count();
        let campers = campers().count();
        let camp_time = self.camp_clock.step(campers, ready, camp_wave.is_some());
        let beside = self.rallying_point(mode);
        for player in self.players_mut().filter(|player| player.is_expected()) {
            let hurried = count > usize::from(!player.bot);
            player.step_shopping(earned, hurried, camp_time, rng, events);
            if player.shopping.is_owed() {
                player.aside |= fighting || player.shopping.is_far_behind() && hurried;
            } else if player.aside {
                player.land(mode.place(player.seat, beside));
            }
        }
    }

    pub fn is_picking(&self) -> bool {
        self.players()
            .any(|player| player.is_expected() && !player.aside && player.shopping.is_owed())
    }

    pub fn shelters(&self, mode: &M) -> ArrayVec<(Seat, Rect), SEATS> {
        let shields = self
            .players()
            .filter(|player| player.is_standing() && player.build.stat(Stat::Shield) > 0);
        shields
            .map(|player| {
                (player.seat, shelter(player.hero.position(), mode.arena().swing(player.aim)))
            })
            .collect()
    }

    /// Counts a tick of a fallen hero's rescue, and credits whoever completes it.
    fn step_rescue(&mut self, seat: Seat, events: &mut EventQueue) {
        let Some(fallen) = self.get(seat).filter(|player| player.is_present() && player.life == 0)
        else {
            return;
        };
        let near = |helper: &&Player<M>| {
            (helper.hero.position() - fallen.hero.position()).abs().max_element()
                <= px(helper.build.stat(Stat::ReviveRange))
        };
        let helpers = self.players().filter(|player| player.can_help()).filter(near);
        let helper =
            helpers.map(|helper| (helper.build.stat(Stat::ReviveRate) as u32, helper.seat)).max();
        let Some(fallen) = self.get_mut(seat) else { return };
        if fallen.step_rescue(helper.map(|(pace, _)| pace)) {
            fallen.revive(events);
            if let Some(helper) = helper.and_then(|(_, seat)| self.get_mut(seat)) {
                helper.note(Trigger::Revive);
                helper.record.revives = helper.record.revives.saturating_add(1);
            }
        }
    }

    /// Who gets the credit for what the terrain kills here, as they will have lured it there.
    pub fn nearest(&self, point: Vector) -> Option<Seat> {
        let distance = |player: &&Player<M>| {
            (!player.is_standing(), (player.hero.position() - point).abs().element_sum())
        };
        self.present().min_by_key(distance).map(|player| player.seat)
    }

    /// Beside the healthiest teammate, or at the start if there is none.
    pub fn rallying_point(&self, mode: &M) -> Vector {
        self.present().max_by_key(|player| player.life).map_or(mode.start(), |mate| mate.last_stood)
    }

    /// Credits those who were there, and revives the fallen.
    pub fn end_wave(&mut self, events: &mut EventQueue) {
        for player in self.players_mut().filter(|player| player.is_present()) {
            player.record.waves = player.record.waves.saturating_add(1);
            player.note(Trigger::WaveEnd);
        }
        self.players_mut().for_each(|player| player.leech = None);
        for player in self.players_mut().filter(|player| player.life == 0) {
            player.revive(events);
        }
        for player in self.seats.iter_mut().flatten().chain(self.departed.players_mut()) {
            player.times_revived = 0;
        }
    }

    /// The heroes whom goblins hunt.
    pub fn prey(&self) -> ArrayVec<Prey, SEATS> {
        let hunted = self
            .players()
            .filter(|player| player.is_standing() && !player.is_hidden())
            .map(|player| Prey {
                seat: player.seat,
                body: player.hero.body(),
                last_stood: player.last_stood,
                restless: player.airtime > RESTLESS_AIRTIME,
                view_lag: player.view_lag,
                lure: player.build.stat(Stat::Lure),
                site: None,
            });
        hunted.collect()
    }
}
