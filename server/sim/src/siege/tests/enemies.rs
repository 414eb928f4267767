//! What each enemy makes a hero do.

use super::*;

/// Whether one attack hurts a hero who holds `answer` for `ticks`, from `delay` into its wind-up.
fn hurts_despite(name: &str, answer: Buttons, delay: u32, ticks: u32) -> bool {
    let mut harness = TestHarness::new(1);
    let goblin = harness.goblin(name, at(1900, FLOOR));
    harness.until_it(goblin, Action::WindUp);
    for tick in 0..seconds(4) {
        if harness
            .battle
            .horde
            .goblins
            .get(goblin)
            .is_some_and(|it| it.look().action == Action::Recover)
        {
            harness.battle.horde.goblins.clear();
        }
        harness.hold(if (delay..delay + ticks).contains(&tick) { answer } else { NONE }, 1);
    }
    harness.is_hurt()
}

#[test]
fn each_attack_hurts_a_hero_who_stands_still_and_misses_one_who_answers_it() {
    let answers = [
        ("grunt", Buttons::LEFT),
        ("runt", Buttons::LEFT),
        ("shield_bearer", Buttons::LEFT),
        ("sapper", Buttons::LEFT),
        ("archer", Buttons::LEFT),
        ("imp", Buttons::LEFT),
        ("gnat", Buttons::LEFT),
        ("leaper", Buttons::LEFT),
        ("brute", Buttons::UP),
    ];
    for (name, answer) in answers {
        assert!(hurts_despite(name, NONE, 0, 0), "{name}");
        let mut delays = (millis(250)..seconds(2)).step_by(3);
        assert!(delays.any(|delay| !hurts_despite(name, answer, delay, 40)), "{name}");
    }
}

#[test]
fn some_grunts_swing_at_where_a_runner_will_be() {
    let caught = (0..200).filter(|seed| {
        let mut harness = TestHarness::quiet(Setup { seed: *seed, ..flat() }, 1);
        harness.grunt(at(1700 + *seed as i32, FLOOR));
        harness.hold(Buttons::RIGHT, seconds(3));
        harness.is_hurt()
    });
    let caught = caught.count();
    assert!((1..200).contains(&caught), "{caught}");
}

#[test]
fn a_leaper_pounces_from_a_ledge() {
    let mut harness = TestHarness::new(1);
    let leaper = harness.goblin("leaper", at(1900, FLOOR));
    harness.until_it(leaper, Action::WindUp);
    assert_eq!(harness[leaper].body.position.y, px(476));
    harness.until(TestHarness::is_hurt);
    assert_eq!(harness[leaper].look().action, Action::Strike);
}

/// A shield bearer at `x` that has had time to face the hero.
fn bearer(x: i32) -> (TestHarness, GoblinKey) {
    let mut harness = TestHarness::new(1);
    let bearer = harness.sturdy("shield_bearer", at(x, FLOOR));
    harness.until(|harness| harness[bearer].look().facing == Facing::Left);
    (harness, bearer)
}

#[test]
fn a_shield_stops_bolts_but_neither_sword_nor_arrow() {
    for (weapon, harms) in [(Buttons::GUN, false), (Buttons::SWORD, true), (Buttons::BOW, true)] {
        let (mut harness, bearer) = bearer(1370);
        assert_eq!(harness.attack(weapon, [bearer]) != [0], harms, "{weapon:?}");
    }
}

#[test]
fn a_shield_bearer_is_slow_to_turn_and_can_be_shot_in_the_back() {
    let mut harness = TestHarness::new(1);
    let bearer = harness.sturdy("shield_bearer", at(700, FLOOR));
    harness.play(seconds(1));
    harness.place(0, harness[bearer].body.position - at(100, 0));
    harness.play(millis(400));
    assert_ne!(harness.attack(Buttons::GUN, [bearer]), [0]);
    assert_eq!(
        harness.attack(Buttons::GUN, [bearer]),
        [TestHarness::new(1).harm_at(Buttons::GUN, 1400)]
    );
}

#[test]
fn a_sapper_killed_early_hurts_the_crowd_round_it_to_its_killers_credit() {
    let mut harness = TestHarness::new(1);
    let sapper = harness.goblin("sapper", at(1340, FLOOR));
    harness[sapper].life = 1;
    let [near, frail, far] = [1390, 1395, 1700].map(|x| harness.dummy(x, FLOOR));
    harness[frail].life = 1;
    let [near, far] = harness.attack(Buttons::GUN, [near, far]);
    assert!(near > 0 && far == 0);
    assert_eq!((harness.standing(0).kills(), harness.is_hurt()), (2, false));
}

#[test]
fn a_sapper_that_arrives_blows_up_the_hero_its_neighbours_and_itself() {
    let mut harness = TestHarness::new(1);
    harness.goblin("sapper", at(1500, FLOOR));
    let neighbour = harness.dummy(1330, FLOOR);
    harness.until(|harness| harness.alive() == 1);
    assert!(harness.is_hurt() && harness.harm(neighbour) > 0);
    assert_eq!(harness.status().score(), 0);
}

#[test]
fn a_brute_and_the_bosses_are_neither_knocked_back_nor_frozen() {
    for name in BOSSES.into_iter().chain(["brute"]) {
        for weapon in [Buttons::SWORD, Buttons::BOW] {
            let mut harness = TestHarness::built(Kit::Gunner, &["frost"]);
            let heavy = harness.sturdy(name, at(1340, FLOOR));
            harness.tap(weapon);
            assert!(harness.harm(heavy) > 0, "{name}");
            assert!(
                !matches!(harness[heavy].look().action, Action::Reel | Action::Frozen),
                "{name}"
            );
        }
    }
}

#[test]
fn a_shaman_heals_the_goblins_near_it_but_neither_itself_nor_a_boss() {
    let mut harness = TestHarness::new(1);
    let shaman = harness.goblin("shaman", at(1500, FLOOR));
    let boss = harness.goblin("tinker", at(1560, FLOOR));
    let all = [harness.dummy(1550, FLOOR), harness.dummy(2400, FLOOR), shaman, boss];
    for key in all {
        harness[key].life -= 1;
    }
    harness.until_it(shaman, Action::Strike);
    assert_eq!(all.map(|key| harness.harm(key)), [0, 1, 1, 1]);
}

#[test]
fn a_shaman_summons_runts_but_not_for_ever_and_hexes() {
    let mut harness = TestHarness::new(1);
    let shaman = harness.goblin("shaman", at(1500, FLOOR));
    let spells = [(); 20].map(|()| {
        harness.player(0).life = FULL_LIFE;
        harness.until_it(shaman, Action::Strike);
        let spell = (harness.alive() > 1, harness.in_flight(Missile::Hex) > 0);
        harness.battle.horde.goblins.retain(|key, _| key == shaman);
        harness.until_it(shaman, Action::Recover);
        spell
    });
    assert!(spells[0].0);
    assert_eq!(spells[15..], [(false, true); 5]);
}

#[test]
fn a_runt_on_foot_and_a_gnat_in_the_air_each_die_of_one_bolt() {
    let bolt = TestHarness::new(1).harm_at(Buttons::GUN, 1400);
    for (name, flies) in SWARM.into_iter().zip([false, true]) {
        let mut harness = TestHarness::new(1);
        let goblin = harness.goblin(name, at(1900, FLOOR));
        harness.until_it(goblin, Action::WindUp);
        assert_eq!(harness[goblin].body.position.y < px(FLOOR), flies);
        assert!(harness[goblin].life as i32 <= bolt);
    }
}

#[test]
fn hopping_without_pause_is_no_answer() {
    for name in ["grunt", "shield_bearer", "archer", "imp"] {
        let mut harness = TestHarness::new(1);
        harness.goblin(name, at(1700, FLOOR));
        for _ in 0..seconds(30) {
            let landed =
                harness.hero(0).position().y == px(FLOOR) && harness.held[0] == Buttons::UP;
            harness.held[0] = if landed { NONE } else { Buttons::UP };
            harness.play(1);
        }
        assert!(harness.is_hurt(), "{name}");
    }
}
