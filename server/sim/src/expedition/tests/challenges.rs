//! What Threat and the daily change in a whole expedition.

use std::collections::BTreeSet;

use gobsmack_gameplay::cards::CardId;
use gobsmack_protocol::battle::{Answer, Goods, Omen};
use gobsmack_protocol::{Difficulty, Threat};

use super::*;

fn at_threat(step: u8, seed: u64) -> Table {
    let challenge = Challenge::Threat(Threat::try_from(step).unwrap());
    let mut table = Table::of(Setup { challenge, seed, ..Setup::default() });
    table.join(0);
    table
}

fn daily(date: &str, setup: Setup, player_info: &PlayerInfo) -> Table {
    let mut table =
        Table::of(Setup { challenge: format!("daily-{date}").parse().unwrap(), ..setup });
    table.rules.join(seat(0), Identity(ClientId([0; 8]), 0), player_info);
    table.arrive();
    table
}

fn forks(journey: &Journey) -> impl Iterator<Item = &[gobsmack_protocol::expedition::Way]> {
    journey.route.iter().map(|ways| &ways[..]).filter(|ways| ways.len() > 1)
}

#[test]
fn from_threat_4_no_hearts_come_back_between_stages() {
    for (step, life) in [(3, 1 + REST), (4, 1)] {
        let mut table = at_threat(step, 0);
        table.rules.advance(Outcome::Cleared);
        table.hero(0).life = 1;
        table.rules.rules.load_hero(seat(0), &table.rules.members[0].as_ref().unwrap().hero);
        table.rules.advance(Outcome::Chosen(1));
        assert_eq!(table.standing(0).life, life, "Threat {step}");
    }
}

#[test]
fn a_fork_has_one_way_with_no_omen_until_threat_5() {
    for (seed, (step, safe)) in (0..10).flat_map(|seed| [(seed, (4, 1)), (seed, (5, 0))]) {
        for ways in forks(&at_threat(step, seed).stage().journey) {
            assert_eq!(ways.iter().filter(|way| way.omen.is_none()).count(), safe);
        }
    }
}

#[test]
fn at_threat_8_the_first_fall_ends_the_run() {
    for (step, is_over) in [(7, false), (8, true)] {
        let mut table = at_threat(step, 0);
        table.lose();
        assert_eq!(table.rules.progress().over, is_over);
    }
}

#[test]
fn runs_meet_every_omen_and_none_twice_at_a_fork() {
    let mut met = BTreeSet::new();
    for seed in 0..10 {
        for ways in forks(&at_threat(5, seed).stage().journey) {
            let omens: BTreeSet<_> =
                ways.iter().filter_map(|way| way.omen).map(Omen::key).collect();
            assert_eq!(omens.len(), ways.len());
            met.extend(omens);
        }
    }
    assert_eq!(met.len(), Omen::ALL.len());
}

#[test]
fn a_daily_is_the_same_on_any_server_for_any_hero_and_differs_by_the_day() {
    let start = |date, setup, kit: Kit| {
        let mut table =
            daily(date, setup, &PlayerInfo { kit: kit.index(), ..PlayerInfo::default() });
        table.play(seconds(10));
        let world = table.world();
        (table.stage().journey, table.standing(0).build, world.entities, world.status)
    };
    let one = start("2027-01-31", Setup::default(), Kit::Gunner);
    let elsewhere = Setup { seed: 9, difficulty: Difficulty::Hard, ..Setup::default() };
    assert!(start("2027-01-31", elsewhere, Kit::Warden) == one);
    assert!(one.0.ranked && one.2.len() > 1);
    let next = start("2027-02-01", Setup::default(), Kit::Gunner);
    assert!(next.0.route != one.0.route && next.1.kit != one.1.kit);
}

/// The relics on offer at the last camp, over many seeds.
fn relics_at_camp(table: impl Fn(u64) -> Table) -> BTreeSet<&'static str> {
    let mut relics = BTreeSet::new();
    for seed in 0..40 {
        let mut table = table(seed);
        for _ in 0..60 {
            table.play(1);
            let Some(offer) = table.standing(0).offer else { continue };
            for (_, ware) in offer.wares() {
                if let Goods::Card(card) = ware.goods
                    && card.kind().is_relic()
                {
                    relics.insert(card.key());
                }
            }
            let answer = if offer.stall == Stall::Camp { Answer::Leave } else { Answer::Take(0) };
            table.rules.choose(seat(0), offer.encode(answer));
        }
    }
    relics
}

#[test]
fn a_player_is_dealt_only_the_relics_that_they_have_unlocked_but_a_daily_deals_them_all() {
    let locked: LockedCards = CardId::all().filter(|card| card.card().starts_locked()).collect();
    let is_locked = |key: &&str| locked.has(CardId::from_key(key).unwrap());
    let newcomer = PlayerInfo { locked, ..PlayerInfo::default() };
    let late = |seed| Setup { seed, first_stage: Some(7), ..Setup::default() };
    let usual = |seed| {
        let mut table = Table::of(late(seed));
        table.rules.join(seat(0), Identity(ClientId([0; 8]), 0), &newcomer);
        table.arrive();
        table
    };
    let dealt = relics_at_camp(usual);
    assert!(dealt.len() > 10 && !dealt.iter().any(is_locked), "{dealt:?}");

    let unlocked_meanwhile = |seed| {
        let mut table = usual(seed);
        table.rules.set_locked(seat(0), LockedCards::default());
        table
    };
    assert!(relics_at_camp(unlocked_meanwhile).iter().any(is_locked));
    let dailies = |seed| daily(&format!("2027-01-{:02}", 1 + seed % 28), late(0), &newcomer);
    assert!(relics_at_camp(dailies).iter().any(is_locked));
}
