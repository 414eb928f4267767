//! The stages of an expedition, and the ways into each that a run's seed decides.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use gobsmack_protocol::battle::{ObjectiveKind, Omen, Stall};
use gobsmack_protocol::expedition::{Journey, MAX_WAYS, Prize, STAGES, Way};
use gobsmack_protocol::{MapName, Mode, Run, SavedRoute};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use crate::battle::ModeRules;
use crate::battle::bestiary::Role;
use crate::battle::modifiers::Modifiers;
use crate::level::Layout;
use crate::{ArenaMap, Setup, siege};

pub struct Plan {
    mode: Mode,
    maps: &'static [&'static str],
    /// As the endless modes number them, which sets how hard they are.
    pub waves: RangeInclusive<u16>,
    kind: Kind,
}

enum Kind {
    Fixed,
    /// There are so many ways.
    Fork(usize),
    /// The first or second of Siege's, in the run's order.
    Boss(usize),
    King,
}

const CASTLE: &[&str] = &["ramparts", "gatehouse"];
const MOUNTAIN: &[&str] = &["pass", "gorge", "forge", "foundry"];
const WARREN: &[&str] = &["burrow", "grotto", "vault"];
pub const THRONE_ROOM: &str = "throne";

pub const PLANS: [Plan; STAGES] = [
    Plan { mode: Mode::Siege, maps: CASTLE, waves: 1..=2, kind: Kind::Fixed },
    Plan { mode: Mode::Siege, maps: CASTLE, waves: 3..=4, kind: Kind::Fork(2) },
    Plan { mode: Mode::Siege, maps: CASTLE, waves: 5..=5, kind: Kind::Boss(0) },
    Plan { mode: Mode::Skyway, maps: &[], waves: 5..=5, kind: Kind::Fixed },
    Plan { mode: Mode::Siege, maps: MOUNTAIN, waves: 6..=7, kind: Kind::Fork(3) },
    Plan { mode: Mode::Siege, maps: MOUNTAIN, waves: 8..=9, kind: Kind::Fork(3) },
    Plan { mode: Mode::Siege, maps: MOUNTAIN, waves: 10..=10, kind: Kind::Boss(1) },
    Plan { mode: Mode::Warren, maps: WARREN, waves: 11..=12, kind: Kind::Fork(2) },
    Plan { mode: Mode::Warren, maps: WARREN, waves: 13..=14, kind: Kind::Fork(2) },
    Plan { mode: Mode::Warren, maps: &[THRONE_ROOM], waves: 15..=15, kind: Kind::King },
];

/// A new run, in its first stage. One that starts late has come by the first way each time.
pub fn start(setup: &Setup, run: Run, seed: u64) -> Journey {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let bestiary = &siege::Level::tuning().bestiary;
    let mut bosses = bestiary.with_roles(&[Role::Boss]);
    bosses.shuffle(rng);
    let modifiers = Modifiers::of_threat(setup.challenge.threat());
    let mut omens = Omen::ALL.to_vec();
    omens.shuffle(rng);
    let route = PLANS.each_ref().map(|plan| match plan.kind {
        Kind::Fork(count) => {
            let mut ways = fork(plan, count, rng);
            // The first way's omen is drawn in any case, so that a seed has the same others at every Threat.
            ways.iter_mut().for_each(|way| way.omen = draw_omen(&mut omens, plan.mode));
            ways[0].omen.take_if(|_| !modifiers.no_safe_way);
            ways
        }
        Kind::Fixed => only_way(plan, None, rng),
        Kind::Boss(turn) => only_way(plan, Some(&bestiary[bosses[turn]].breed.key), rng),
        Kind::King => only_way(plan, Some("king"), rng),
    });
    let first = setup.first_stage.unwrap_or(1).clamp(1, STAGES as u8);
    let mut journey = Journey {
        run,
        difficulty: setup.difficulty,
        challenge: setup.challenge,
        ranked: setup.is_ranked(),
        route,
        taken: ArrayVec::new(),
        cleared: first - 1,
        has_banner: !modifiers.no_banner,
    };
    (0..first).for_each(|_| take(&mut journey, 0));
    journey
}

/// Enters the next stage by one of its ways. A way beyond that would play the same map again gets
/// another, if there is one to spare, and best of all one with other scenery.
pub fn take(journey: &mut Journey, index: u8) {
    let next = journey.taken.len() + 1;
    journey.taken.push(index);
    let Some(played) = journey.way_taken(next - 1).cloned() else { return };
    let Some((plan, ways)) = PLANS.get(next).zip(journey.route.get_mut(next)) else { return };
    let places = plan.maps.iter().map(|map| way(plan, Some(map)));
    let spare = places
        .filter(|place| ways.iter().all(|way| way.map != place.map))
        .min_by_key(|place| place.scenery == played.scenery);
    if let Some((again, spare)) = ways.iter_mut().find(|way| way.map == played.map).zip(spare) {
        (again.map, again.scenery) = (spare.map, spare.scenery);
    }
}

/// A saved run, before its stage `next`. A way that this version's route lacks becomes the first.
pub fn resume(setup: &Setup, saved: &SavedRoute, next: u16) -> Journey {
    let from_the_start = Setup { first_stage: None, ..setup.clone() };
    let mut journey = Journey {
        ranked: setup.is_ranked(),
        ..start(&from_the_start, setup.first_run, saved.seed.cast_unsigned())
    };
    let cleared = usize::from(next.saturating_sub(1)).min(STAGES);
    let entered = saved.taken.len().clamp(cleared, (cleared + 1).min(STAGES));
    for stage in 1..entered {
        let is_there = |way: &u8| usize::from(*way) < journey.route[stage].len();
        let way = saved.taken.get(stage).copied().filter(is_there).unwrap_or(0);
        take(&mut journey, way);
    }
    Journey { cleared: cleared as u8, has_banner: saved.banner, ..journey }
}

fn only_way(plan: &Plan, boss: Option<&str>, rng: &mut impl Rng) -> ArrayVec<Way, MAX_WAYS> {
    let way = way(plan, plan.maps.choose(rng).copied());
    [Way { boss: boss.map(str::to_owned), ..way }].into_iter().collect()
}

fn way(plan: &Plan, map: Option<&str>) -> Way {
    let scenery = match map.filter(|_| plan.mode == Mode::Siege).and_then(ArenaMap::built_in) {
        Some(ArenaMap { layout: Layout::Siege(level), .. }) => Some(level.arena.scenery),
        _ => None,
    };
    Way {
        mode: plan.mode,
        map: map.map(MapName::new),
        scenery,
        objective: None,
        omen: None,
        prize: None,
        event: None,
        boss: None,
    }
}

/// The next that suits a mode. It then goes to the back, so that a run seldom has one twice.
fn draw_omen(deck: &mut Vec<Omen>, mode: Mode) -> Option<Omen> {
    let suits = |omen: &Omen| mode == Mode::Siege || !Modifiers::of_omen(*omen).low_gravity;
    let omen = deck.remove(deck.iter().position(suits)?);
    deck.push(omen);
    Some(omen)
}

/// The first way heals, and each other pays a card or a relic. No two have the same objective. One
/// way of most forks passes an event.
fn fork(plan: &Plan, count: usize, rng: &mut impl Rng) -> ArrayVec<Way, MAX_WAYS> {
    let mut maps = plan.maps.to_vec();
    let mut prizes = [Prize::Hearts, Prize::Card, Prize::Relic];
    maps.shuffle(rng);
    prizes[1..].shuffle(rng);
    let way = |(map, prize): (&&str, _)| Way { prize: Some(prize), ..way(plan, Some(map)) };
    let mut ways: ArrayVec<Way, MAX_WAYS> =
        maps.iter().cycle().zip(prizes).take(count).map(way).collect();
    // Only the castle has a gate.
    let mut objectives = ObjectiveKind::ALL;
    objectives.shuffle(rng);
    let possible =
        objectives.into_iter().filter(|it| plan.maps == CASTLE || *it != ObjectiveKind::Gate);
    ways.iter_mut().zip(possible).for_each(|(way, objective)| way.objective = Some(objective));
    if let Some(way) = ways.get_mut(rng.random_range(0..=count)) {
        way.event = Stall::EVENTS.choose(rng).copied();
    }
    ways
}
