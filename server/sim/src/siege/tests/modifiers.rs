//! What each omen and each step of Threat does to a battle.

use gobsmack_protocol::Threat;
use gobsmack_protocol::battle::Omen;

use super::*;
use crate::battle::director::Script;
use crate::battle::goblin::DeathEffect;
use crate::battle::modifiers::Modifiers;

/// An ordinary wave, too early for stray elites.
const WAVE: u16 = 4;

fn stage(wave: u16, omen: Option<Omen>, step: u8) -> TestHarness {
    let modifiers = Modifiers::of_threat(Threat::try_from(step).unwrap());
    let script = Script { first: wave, last: Some(wave), omen, modifiers, ..Script::default() };
    let setup = Setup { fixed_build: Some(Build::default()), in_expedition: true, ..flat() };
    TestHarness::around(open(setup).following(script), 1)
}

/// A measure of a wave with no omen, and then with one.
fn compare<T>(omen: Omen, measure: impl Fn(TestHarness) -> T) -> [T; 2] {
    [None, Some(omen)].map(|omen| measure(stage(WAVE, omen, 1)))
}

fn percent(mut harness: TestHarness, is: impl Fn(&Goblin) -> bool) -> usize {
    let wave = harness.clear_wave();
    100 * wave.iter().filter(|goblin| is(goblin)).count() / wave.len()
}

fn first_grunt(mut harness: TestHarness) -> Goblin {
    let is_plain = |goblin: &Goblin| goblin.stats().breed.key == "grunt" && goblin.elite.is_none();
    harness.clear_wave().into_iter().find(is_plain).unwrap()
}

/// Of a hero who is left alone and hurt.
fn ticks_until_a_box(mut harness: TestHarness) -> Option<u32> {
    (0..seconds(70)).find(|_| {
        harness.battle.horde.goblins.values_mut().for_each(Goblin::doze);
        harness.player(0).life = 1;
        harness.play(1);
        harness.count(GameEvent::BoxArrives) > 0
    })
}

#[test]
fn a_stages_omen_is_in_its_status_and_pays_more_gold() {
    for omen in Omen::ALL {
        assert_eq!(stage(WAVE, Some(omen), 1).status().omen, Some(omen));
    }
    let [usual, dark] = compare(Omen::Darkness, |mut harness| {
        harness.play(1);
        let gold = harness.standing(0).gold;
        while harness.battle.director.wave() == WAVE {
            harness.battle.objective = None;
            harness.kill_all(0);
            harness.play(1);
        }
        harness.standing(0).gold - gold
    });
    assert!(usual > 0 && dark > usual * 5 / 4, "{usual} and {dark}");
}

#[test]
fn some_omens_change_which_goblins_come() {
    type Is = fn(&Goblin) -> bool;
    let kinds: [(Omen, Is); 5] = [
        (Omen::ImpStorm, |goblin| goblin.stats().breed.key == "imp"),
        (Omen::WildHunt, |goblin| goblin.stats().breed.key == "wolf_rider"),
        (Omen::Elites, |goblin| goblin.elite.is_some()),
        (Omen::Splitting, |goblin| goblin.death_effect == Some(DeathEffect::Split)),
        (Omen::Powder, |goblin| goblin.death_effect == Some(DeathEffect::Keg)),
    ];
    for (omen, is) in kinds {
        let [usual, changed] = compare(omen, |harness| percent(harness, is));
        assert!(changed >= usual + 10, "{omen:?}: {usual} and {changed}");
    }
}

#[test]
fn goblins_leave_runts_or_kegs_as_they_die() {
    let left = |omen| {
        let mut harness = stage(WAVE, Some(omen), 1);
        let index = |harness: &TestHarness| {
            harness.battle.horde.goblins.values().position(|it| it.death_effect.is_some())
        };
        harness.until(|harness| index(harness).is_some());
        harness.kill_all(0);
        harness.play(2);
        let runts =
            harness.battle.horde.goblins.values().filter(|it| it.stats().breed.key == "runt");
        (runts.count() > 0, harness.in_flight(Missile::Keg) > 0)
    };
    assert_eq!([Omen::Splitting, Omen::Powder].map(left), [(true, false), (false, true)]);
}

#[test]
fn a_swarm_is_many_and_weak_and_a_blood_moon_is_fast() {
    let [usual, swarm] = compare(Omen::Swarm, |mut harness| harness.clear_wave().len());
    assert!(swarm > usual * 3 / 2);
    let [usual, swarm] = compare(Omen::Swarm, first_grunt);
    assert!(swarm.life < usual.life);
    let [usual, fast] = compare(Omen::BloodMoon, first_grunt);
    assert!(fast.speed > usual.speed);
}

#[test]
fn under_glass_goblins_are_frail_and_a_blow_takes_two_hearts() {
    let [usual, frail] = compare(Omen::Glass, first_grunt);
    assert!(frail.life < usual.life);
    let lost = compare(Omen::Glass, |mut harness| {
        harness.until(TestHarness::is_hurt);
        FULL_LIFE - harness.standing(0).life
    });
    assert_eq!(lost, [1, 2]);
}

#[test]
fn in_thin_air_a_jump_is_higher_and_clients_are_told() {
    let [usual, thin] = compare(Omen::LowGravity, |mut harness| {
        harness.play(seconds(1));
        harness.held[0] = Buttons::UP;
        let heights = (0..seconds(1)).map(|_| {
            harness.play(1);
            at(0, FLOOR).y - harness.hero(0).body().position.y
        });
        (heights.max().unwrap(), harness.battle.stage())
    });
    assert!(thin.0 > usual.0 * 5 / 4 && thin.1 != usual.1);
}

#[test]
fn a_bombardment_hurts_one_who_stands_still() {
    let is_hurt = compare(Omen::Bombardment, |mut harness| {
        for _ in 0..seconds(12) {
            harness.battle.horde.goblins.values_mut().for_each(Goblin::doze);
            harness.play(1);
        }
        harness.is_hurt()
    });
    assert_eq!(is_hurt, [false, true]);
}

#[test]
fn health_boxes_stop_in_a_famine_and_come_half_as_often_at_threat_7() {
    let [usual, famine] = compare(Omen::Famine, ticks_until_a_box);
    assert!(usual.is_some() && famine.is_none());
    let [sixth, seventh] = [6, 7].map(|step| ticks_until_a_box(stage(WAVE, None, step)).unwrap());
    assert!(Some(sixth) == usual && seventh > sixth * 3 / 2, "{sixth} and {seventh}");
}

#[test]
fn threat_2_brings_elites_3_brings_guards_and_6_brings_kegs() {
    let elites = |step| percent(stage(WAVE, None, step), |goblin| goblin.elite.is_some());
    assert!(elites(1) == 0 && elites(2) > 0);
    let [second, third] = [2, 3].map(|step| stage(5, None, step).clear_wave());
    assert!(third.len() > second.len() * 3 / 2 && third[0].life > second[0].life * 6 / 5);
    let has_keg =
        |goblin: &Goblin| goblin.elite.is_none() && goblin.death_effect == Some(DeathEffect::Keg);
    let kegs = |step| percent(stage(9, None, step), has_keg);
    assert!(kegs(5) == 0 && kegs(6) > 0);
}
