//! Runs a wave's objective: sets it up, keeps its clock, and pays for it.

mod beacons;
mod gate;
mod keg;
mod nests;

use arrayvec::ArrayVec;
use gobsmack_gameplay::{Body, Predicted, Seat, Tick, Vector, seconds, whole_seconds};
use gobsmack_protocol::battle::{
    GameEvent, Keg, MAX_SITES, Objective, ObjectiveKind, Outcome, Site,
};
use rand::seq::IndexedRandom;

use super::economy::ECONOMY;
use super::goblin::Prey;
use super::horde::GoblinKey;
use super::player::Player;
use super::{Battle, ModeRules, random_stream};
pub use gate::GateLife;

/// For a party, and for a hero who has nobody to share the work with.
const TIME_LIMIT: u32 = seconds(60);
const TIME_ALONE: u32 = seconds(90);
/// A percentage of the wave's gold. Everyone also gets a heart.
const REWARD: u16 = 60;
/// A site's level, in the finer units that the rules keep.
const FULL: u32 = 6000;
/// Added to the wave's number, so that no other use of the seed shares the stream.
const STREAMS: u64 = 1 << 16;

pub struct ActiveObjective {
    kind: ObjectiveKind,
    outcome: Option<Outcome>,
    deadline: Tick,
    /// Where each stands, and its level out of [`FULL`].
    sites: ArrayVec<(Vector, u32), MAX_SITES>,
    /// By site.
    nests: ArrayVec<GoblinKey, MAX_SITES>,
    keg: Option<Keg>,
    /// Where each new keg appears.
    store: Vector,
}

impl ActiveObjective {
    /// While this is so the wave goes on, with more goblins as they are needed.
    pub fn holds_wave(&self) -> bool {
        self.outcome.is_none() && self.kind != ObjectiveKind::Gate
    }

    pub fn is_carried_by(&self, seat: Seat) -> bool {
        self.keg == Some(Keg::Carried(seat))
    }

    pub fn status(&self, now: Tick) -> Objective {
        // Only a level that is really full or empty shows as that.
        let shown = |level: u32| match level {
            FULL.. => Site::FULL,
            _ => (level * u32::from(Site::FULL - 1)).div_ceil(FULL) as u8,
        };
        let left = self.deadline.since(now);
        Objective {
            kind: self.kind,
            outcome: self.outcome,
            seconds_left: self.holds_wave().then(|| whole_seconds(left)),
            sites: self
                .sites
                .iter()
                .map(|&(feet, level)| Site { feet, level: shown(level) })
                .collect(),
            keg: self.keg,
        }
    }

    /// The sites that goblins attack. An attack needs a victim, so each borrows a seat.
    pub fn prey(&self, heroes: &[Prey]) -> ArrayVec<Prey, MAX_SITES> {
        let (lure, least_level) = match self.kind {
            ObjectiveKind::Gate => (gate::LURE, 1),
            ObjectiveKind::Beacons => (beacons::LURE, FULL),
            ObjectiveKind::Keg | ObjectiveKind::Nests => return ArrayVec::new(),
        };
        let sites = self.sites.iter().enumerate().zip(heroes.iter().cycle());
        let standing =
            sites.filter(|((_, (_, level)), _)| *level >= least_level && self.outcome.is_none());
        let prey = standing.map(|((index, &(feet, _)), hero)| Prey {
            seat: hero.seat,
            body: Body::at_rest(feet),
            last_stood: feet,
            restless: false,
            view_lag: 0,
            lure,
            site: Some(index),
        });
        prey.collect()
    }
}

impl<M: ModeRules> Battle<M> {
    /// Call as a wave starts.
    pub(super) fn begin_objective(&mut self) {
        let Some(kind) = self.director.objective(&self.setup, self.mode.gate().is_some()) else {
            return;
        };
        let sites = self.choose_sites();
        let mut objective = ActiveObjective {
            kind,
            outcome: None,
            deadline: self.now + if self.party.size() > 1 { TIME_LIMIT } else { TIME_ALONE },
            sites: ArrayVec::new(),
            nests: ArrayVec::new(),
            keg: None,
            store: sites[0],
        };
        self.horde.raided = Default::default();
        match kind {
            ObjectiveKind::Gate => self.begin_gate(&mut objective),
            ObjectiveKind::Keg => self.begin_keg(&mut objective, &sites),
            ObjectiveKind::Nests => self.begin_nests(&mut objective, &sites),
            ObjectiveKind::Beacons => objective.sites.extend(sites.iter().map(|site| (*site, 0))),
        }
        self.objective = Some(objective);
    }

    pub(super) fn step_objective(&mut self) {
        let Some(mut objective) = self.objective.take_if(|it| it.outcome.is_none()) else { return };
        let outcome = match objective.kind {
            ObjectiveKind::Gate => self.step_gate(&mut objective),
            ObjectiveKind::Keg => self.step_keg(&mut objective),
            ObjectiveKind::Nests => self.step_nests(&mut objective),
            ObjectiveKind::Beacons => self.step_beacons(&mut objective),
        };
        let is_late = objective.holds_wave() && self.now >= objective.deadline;
        if let Some(outcome) = outcome.or(is_late.then_some(Outcome::Lost)) {
            self.settle(&mut objective, outcome, self.director.wave());
        }
        self.objective = Some(objective);
    }

    /// Call once `wave` is cleared. A gate that still stands has been held.
    pub(super) fn end_objective(&mut self, wave: u16) {
        if let Some(mut objective) = self.objective.take().filter(|it| it.outcome.is_none()) {
            self.settle(&mut objective, Outcome::Won, wave);
        }
    }

    fn settle(&mut self, objective: &mut ActiveObjective, outcome: Outcome, wave: u16) {
        objective.outcome = Some(outcome);
        objective.keg = None;
        for nest in objective.nests.drain(..) {
            self.horde.goblins.remove(nest);
        }
        let gold = match outcome {
            Outcome::Won => (u32::from(ECONOMY.wave_gold(wave)) * u32::from(REWARD) / 100) as u16,
            Outcome::Lost => 0,
        };
        self.treasury.grant(gold);
        for player in self.party.players_mut().filter(|_| outcome == Outcome::Won) {
            player.record.objectives =
                player.record.objectives.saturating_add(player.is_present().into());
            if (1..player.build.hearts()).contains(&player.life) {
                player.heal(1, &mut self.events);
            }
        }
        self.events.broadcast(GameEvent::ObjectiveEnds(outcome, gold));
    }

    /// One at random, and then each time the one that is furthest from those chosen.
    fn choose_sites(&self) -> ArrayVec<Vector, MAX_SITES> {
        let rng = &mut random_stream(self.setup.seed, STREAMS + u64::from(self.director.wave()));
        let all = self.mode.sites();
        let mut chosen: ArrayVec<Vector, MAX_SITES> =
            all.choose(rng).copied().into_iter().collect();
        while chosen.len() < MAX_SITES.min(all.len()) {
            let room =
                |site: &&Vector| chosen.iter().map(|it| (*it - **site).abs().element_sum()).min();
            let furthest = all.iter().max_by_key(room).copied();
            chosen.extend(furthest);
        }
        chosen
    }

    /// The heroes who are on their feet and stand by a site.
    fn standing_by(&self, site: Vector) -> impl Iterator<Item = &Player<M>> {
        self.party.players().filter(move |player| {
            player.is_standing()
                && (player.hero.position() - site).abs().max_element() <= Site::RANGE
        })
    }
}
