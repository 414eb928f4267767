//! The four objectives.

use gobsmack_protocol::battle::{Keg, Objective, ObjectiveKind, Outcome, Site};

use super::*;

impl TestHarness {
    fn objective(&self) -> Objective {
        self.status().objective.unwrap()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.heard.iter().find_map(|event| match event {
            GameEvent::ObjectiveEnds(outcome, _) => Some(*outcome),
            _ => None,
        })
    }

    /// Plays with no goblins but the structures, and with heroes who never fall.
    fn play_unopposed(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.battle.horde.goblins.retain(|_, goblin| goblin.stats().breed.structure);
            self.battle.party.players_mut().for_each(|player| player.life = FULL_LIFE);
            self.play(1);
        }
    }
}

fn begun(kind: ObjectiveKind, players: u8) -> TestHarness {
    let mut harness = TestHarness::set(Setup { objective: Some(kind), ..flat() }, players);
    harness.until(|harness| harness.status().objective.is_some());
    harness
}

#[test]
fn about_half_of_the_waves_have_an_objective_and_all_four_come_where_there_is_a_gate() {
    let kinds = |level: Option<ArenaMap>| -> Vec<_> {
        let of_wave = |wave| {
            let battle =
                open(Setup { first_wave: Some(wave), level: level.clone(), ..Setup::default() });
            battle.director.objective(&Setup::default(), battle.mode.gate().is_some())
        };
        (1..=15).filter_map(of_wave).collect()
    };
    let [castle, pass] = ["ramparts", "pass"].map(ArenaMap::built_in).map(kinds);
    assert_eq!((castle.len(), pass.len()), (8, 8));
    assert!(ObjectiveKind::ALL.iter().all(|kind| castle.contains(kind)));
    assert!(!pass.contains(&ObjectiveKind::Gate));
    assert!(!Setup { objective: Some(ObjectiveKind::Keg), ..flat() }.is_ranked());
}

#[test]
fn an_objective_that_is_left_undone_costs_only_its_reward_and_the_wave_ends() {
    for kind in [ObjectiveKind::Keg, ObjectiveKind::Nests, ObjectiveKind::Beacons] {
        let mut harness = begun(kind, 1);
        harness.place(0, at(1280, FLOOR));
        harness.play_unopposed(seconds(89));
        assert_eq!((harness.outcome(), harness.status().wave), (None, 1), "{kind:?}");
        harness.play_unopposed(seconds(10));
        assert_eq!(
            (harness.outcome(), harness.status().wave),
            (Some(Outcome::Lost), 2),
            "{kind:?}"
        );
        assert_eq!(harness.standing(0).gold, 0);
    }
}

#[test]
fn goblins_and_the_ram_go_for_the_gate_and_its_damage_lasts_into_the_next_wave() {
    let mut harness = begun(ObjectiveKind::Gate, 1);
    harness.place(0, at(1280, 326));
    while harness.objective().sites[0].level > Site::FULL / 2 {
        harness.play_unopposed(1);
        assert!(harness.battle.now.0 < seconds(90));
    }
    assert!(!harness.heard.contains(&GameEvent::Hurt { seat: seat(0) }));
    let left = harness.objective().sites[0].level;
    harness.clear_wave();
    assert_eq!(harness.outcome(), Some(Outcome::Won));
    harness.play(1);
    assert!(harness.standing(0).gold > 0 && harness.standing(0).objectives == 1);
    harness.pick_cards();
    harness.until(|harness| harness.status().objective.is_some());
    assert_eq!(harness.objective().sites[0].level, left);
    harness.play_unopposed(seconds(60));
    assert!(harness.heard.contains(&GameEvent::ObjectiveEnds(Outcome::Lost, 0)));
}

#[test]
fn only_an_engineer_mends_the_gate() {
    for (kit, mends) in [(Kit::Engineer, true), (Kit::Gunner, false)] {
        let setup = Setup {
            objective: Some(ObjectiveKind::Gate),
            fixed_build: Some(Build::new(kit)),
            ..flat()
        };
        let mut harness = TestHarness::set(setup, 1);
        harness.until(|harness| harness.status().objective.is_some());
        harness.battle.horde.raided[0] = 50;
        harness.play_unopposed(seconds(8));
        assert_eq!(harness.objective().sites[0].level > Site::FULL / 2, mends);
    }
}

#[test]
fn two_kegs_break_the_barricade_and_one_can_be_thrown_to_a_teammate() {
    let mut harness = begun(ObjectiveKind::Keg, 2);
    let barricade = harness.objective().sites[0].feet;
    for _ in 0..2 {
        let Some(Keg::Resting(store)) = harness.objective().keg else { panic!() };
        assert!((store - barricade).abs().x > px(1000));
        harness.place(1, at(1280, 326));
        harness.place(0, store);
        harness.play_unopposed(20);
        assert!(harness.hero(0).has_keg());
        harness.aim = Angle::toward(barricade - store);
        harness.tap(Buttons::SWORD);
        let Some(Keg::Flying { to, .. }) = harness.objective().keg else { panic!() };
        harness.place(1, to);
        harness.play_unopposed(seconds(1));
        assert_eq!([0, 1].map(|index| harness.hero(index).has_keg()), [false, true]);
        harness.place(0, at(1280, 326));
        harness.place(1, barricade);
        harness.play_unopposed(1);
    }
    assert_eq!(harness.outcome(), Some(Outcome::Won));
}

#[test]
fn a_carrier_who_leaves_or_is_away_drops_the_keg() {
    let drops: [fn(&mut TestHarness); 2] =
        [|harness| harness.battle.leave(seat(1)), |harness| harness.battle.set_away(seat(1), true)];
    for drop in drops {
        let mut harness = begun(ObjectiveKind::Keg, 2);
        let Some(Keg::Resting(store)) = harness.objective().keg else { panic!() };
        harness.place(1, store);
        harness.play_unopposed(20);
        assert_eq!(harness.objective().keg, Some(Keg::Carried(seat(1))));
        drop(&mut harness);
        harness.play(1);
        assert!(matches!(harness.objective().keg, Some(Keg::Resting(_))));
    }
}

#[test]
fn nests_are_far_apart_hatch_runts_and_are_only_wounded_by_a_bomb() {
    let mut harness = begun(ObjectiveKind::Nests, 1);
    let sites = harness.objective().sites;
    assert!(
        (0..3)
            .all(|one| (sites[one].feet - sites[(one + 1) % 3].feet).abs().element_sum() > px(600))
    );
    harness.until(|harness| {
        harness.battle.horde.goblins.values().any(|it| it.stats().breed.key == "runt")
    });
    harness.tap(Buttons::BOMB);
    assert!(harness.objective().sites.iter().all(|site| (16..Site::FULL).contains(&site.level)));
    harness.kill_all(0);
    harness.play(1);
    assert_eq!(harness.outcome(), Some(Outcome::Won));
}

#[test]
fn beacons_are_lit_by_standing_by_them_and_goblins_put_them_out() {
    let mut harness = begun(ObjectiveKind::Beacons, 1);
    let sites = harness.objective().sites;
    let light = |harness: &mut TestHarness, site: Site| {
        harness.place(0, site.feet);
        harness.play_unopposed(seconds(4));
    };
    light(&mut harness, sites[0]);
    light(&mut harness, sites[1]);
    assert_eq!(harness.objective().unfinished().count(), 1);
    harness.goblin("brute", sites[0].feet);
    while harness.objective().unfinished().count() == 1 {
        harness.player(0).life = FULL_LIFE;
        harness.play(1);
        assert_eq!(harness.outcome(), None);
    }
    assert_eq!((harness.objective().sites[0].level, harness.outcome()), (0, None));
    light(&mut harness, sites[2]);
    assert_eq!(harness.outcome(), None);
    light(&mut harness, sites[0]);
    assert_eq!(harness.outcome(), Some(Outcome::Won));
}

#[test]
fn putting_an_objective_off_pays_no_more_gold_than_the_wave_has() {
    let mut harness = begun(ObjectiveKind::Keg, 1);
    while harness.outcome().is_none() {
        harness.kill_all(0);
        harness.play(1);
    }
    assert!(harness.standing(0).kills() > 3 * 15, "more came than the wave's own");
    assert_eq!(harness.standing(0).gold, crate::battle::economy::ECONOMY.wave_gold(1));
}

#[test]
fn a_map_with_one_site_gets_more() {
    let setup = Setup {
        objective: Some(ObjectiveKind::Keg),
        ..furnished(&[("site", &[900, FLOOR])]).unwrap()
    };
    let mut harness = TestHarness::set(setup, 1);
    harness.play_unopposed(seconds(5));
    assert_eq!((harness.outcome(), harness.objective().sites[0].level), (None, Site::FULL));
}
