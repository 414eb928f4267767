//! Carry the keg to the barricade. The carrier cannot attack, but can throw it on.

use gobsmack_gameplay::battle::{FixtureKind, Terrain};
use gobsmack_gameplay::{Angle, Predicted, Seat, Vector, px};
use gobsmack_protocol::battle::{Keg, Outcome, Site};

use super::{ActiveObjective, FULL};
use crate::battle::{Battle, ModeRules, fixtures};

/// It takes this many to break the barricade.
const KEGS: u32 = 2;
const PICKING_UP: i32 = px(44);

impl<M: ModeRules> Battle<M> {
    /// The kegs come at the site nearest the party, and the barricade is at the one furthest from that.
    pub(super) fn begin_keg(&mut self, objective: &mut ActiveObjective, sites: &[Vector]) {
        let party = self.party.rallying_point(&self.mode);
        let from = |point: Vector| move |site: &Vector| (*site - point).abs().element_sum();
        objective.store = sites.iter().copied().min_by_key(from(party)).unwrap_or(party);
        let barricade =
            self.mode.sites().iter().copied().max_by_key(from(objective.store)).unwrap_or(party);
        objective.sites.push((barricade, FULL));
        objective.keg = Some(Keg::Resting(objective.store));
    }

    pub(super) fn step_keg(&mut self, objective: &mut ActiveObjective) -> Option<Outcome> {
        let (barricade, life) = &mut objective.sites[0];
        let (keg, at) = self.move_keg(objective.keg?);
        objective.keg = Some(keg);
        if at.is_some_and(|at| (at - *barricade).abs().max_element() <= Site::RANGE) {
            *life = life.saturating_sub(FULL / KEGS);
            objective.keg = Some(Keg::Resting(objective.store));
            let toughness = self.director.toughness(self.party.size());
            let seat = self.party.nearest(*barricade)?;
            self.blasts.push_urgent(fixtures::blast(
                FixtureKind::PowderKeg,
                *barricade,
                seat,
                toughness,
            )?);
        }
        (*life == 0).then_some(Outcome::Won)
    }

    /// The keg one tick on, and where it is, unless that is in the air.
    fn move_keg(&self, keg: Keg) -> (Keg, Option<Vector>) {
        match keg {
            Keg::Flying { to, thrown, .. } if self.now >= thrown + Keg::FLIGHT => {
                (Keg::Resting(to), Some(to))
            }
            Keg::Flying { .. } => (keg, None),
            Keg::Resting(at) => {
                let mut takers = self.standing_by(at).filter(|player| {
                    (player.hero.position() - at).abs().max_element() <= PICKING_UP
                });
                (takers.next().map_or(keg, |taker| Keg::Carried(taker.seat)), Some(at))
            }
            Keg::Carried(seat) => match self.party.get(seat) {
                Some(carrier) if carrier.is_standing() => (keg, Some(carrier.hero.position())),
                Some(carrier) => (Keg::Resting(self.mode.beside(carrier.last_stood, 0)), None),
                None => (Keg::Resting(self.party.rallying_point(&self.mode)), None),
            },
        }
    }

    pub(in crate::battle) fn throw_keg(&mut self, seat: Seat, from: Vector, aim: Angle) {
        let waves_cleared = self.waves_behind();
        if let Some(objective) = self.objective.as_mut().filter(|it| it.is_carried_by(seat)) {
            // It must come down where a hero can fetch it.
            let to = self.mode.beside(self.mode.arena().throw_landing(from, aim, waves_cleared), 0);
            objective.keg = Some(Keg::Flying { from, to, thrown: self.now });
        }
    }
}
