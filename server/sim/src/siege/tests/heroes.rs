//! Each hero's move, its own rule, and its use to a party.

use gobsmack_gameplay::battle::Posture;
use gobsmack_gameplay::cards::Thing;

use super::*;

fn hero(kit: Kit) -> TestHarness {
    TestHarness::party(&[kit])
}

fn charges(harness: &TestHarness, index: u8) -> u8 {
    harness.hero(index).move_state().charges(&harness.hero(index).build())
}

#[test]
fn every_move_goes_somewhere_dodges_a_blow_and_comes_back_in_a_few_seconds() {
    for kit in Kit::ALL {
        let is_hurt = [NONE, Buttons::MOVE].map(|key| {
            let mut harness = hero(kit);
            let brute = harness.sturdy("brute", at(1340, FLOOR));
            harness.until_it(brute, Action::WindUp);
            harness.until(|harness| harness[brute].busy <= 2);
            harness.tap(key);
            harness.play(millis(250));
            harness.is_hurt()
        });
        assert_eq!(is_hurt, [true, false], "{kit:?}");

        let mut harness = hero(kit);
        let full = charges(&harness, 0);
        harness.tap(Buttons::MOVE);
        assert_eq!((harness.hero(0).posture(), charges(&harness, 0)), (Posture::Dashing, full - 1));
        let waited = harness.until(|harness| charges(harness, 0) == full);
        assert!((seconds(2)..=seconds(6)).contains(&waited), "{kit:?}");
        assert!((harness.hero(0).position().x - px(1280)).abs() >= px(100), "{kit:?}");
    }
}

#[test]
fn the_gunners_recoil_hurts_ahead_and_throws_back_and_its_gun_speeds_up_and_shocks() {
    let mut harness = hero(Kit::Gunner);
    let [ahead, behind] = [1370, 1180].map(|x| harness.dummy(x, FLOOR));
    assert_eq!(harness.attack(Buttons::MOVE, [ahead, behind]).map(|harm| harm > 0), [true, false]);
    assert!(harness.hero(0).position().x < px(1180));

    let mut harness = hero(Kit::Gunner);
    let dummy = harness.dummy(1500, FLOOR);
    let [first, _, _, fourth] = [(); 4].map(|()| {
        let before = harness.hero(0).arms.uses.of(gobsmack_gameplay::cards::Trigger::Shoot);
        harness.hold(Buttons::GUN, seconds(1));
        harness.hero(0).arms.uses.of(gobsmack_gameplay::cards::Trigger::Shoot) - before
    });
    assert!(fourth >= first + 2, "{first} {fourth}");
    assert!(harness[dummy].afflictions.has(StatusEffect::Shocked));
}

#[test]
fn the_duelist_holds_two_lunges_that_cut_a_whole_line() {
    let mut harness = hero(Kit::Duelist);
    let line = [1340, 1420, 1500, 1640, 1740].map(|x| harness.dummy(x, FLOOR));
    assert_eq!(
        harness.attack(Buttons::MOVE, line).map(|harm| harm > 0),
        [true, true, true, false, false]
    );
    assert_eq!(
        harness.attack(Buttons::MOVE, line).map(|harm| harm > 0),
        [true, true, true, true, true]
    );
}

#[test]
fn the_rangers_snare_holds_a_goblin_and_its_arrows_burn_and_can_be_picked_up() {
    let mut harness = hero(Kit::Ranger);
    let grunt = harness.sturdy("grunt", at(1500, FLOOR));
    harness.tap(Buttons::MOVE);
    harness.until(|harness| harness.harm(grunt) > 0);
    let place = harness[grunt].body.position;
    assert!(harness.until(|harness| harness[grunt].body.position != place) > seconds(1));

    let mut harness = hero(Kit::Ranger);
    let dummy = harness.dummy(1500, FLOOR);
    harness.hold(Buttons::BOW, seconds(2));
    assert!(harness[dummy].afflictions.has(StatusEffect::Burning));
    harness.play(seconds(1));
    let (left, fallen) = (harness.hero(0).arms.arrows, harness.loot().count() as u8);
    harness.hold(Buttons::RIGHT, seconds(2));
    assert!(fallen > 0 && harness.hero(0).arms.arrows == left + fallen);
}

#[test]
fn the_bombardiers_shell_comes_down_on_the_first_goblin_in_its_line_and_oils_those_near() {
    for x in [1400, 1520, 1660] {
        let mut harness = hero(Kit::Bombardier);
        let [mark, near, far] = [x, x + 30, x + 200].map(|x| harness.dummy(x, FLOOR));
        assert_eq!(
            harness.attack(Buttons::GUN, [mark, near, far]).map(|harm| harm > 0),
            [true, true, false],
            "{x}"
        );
        assert!(harness[near].afflictions.has(StatusEffect::Oiled));
    }
}

/// Whether an archer on the right hurts anyone in ten seconds, with these heroes at these places.
fn is_shot(heroes: &[(Kit, i32)], aim: gobsmack_gameplay::Angle) -> bool {
    let mut harness = TestHarness::party(&Vec::from_iter(heroes.iter().map(|(kit, _)| *kit)));
    harness.aim = aim;
    for (index, (_, x)) in (0..).zip(heroes) {
        harness.place(index, at(*x, FLOOR));
    }
    harness.goblin("archer", at(1750, FLOOR));
    harness.play(seconds(10));
    harness.is_hurt()
}

#[test]
fn the_wardens_shield_stops_arrows_from_the_front_and_shelters_a_teammate() {
    use gobsmack_gameplay::Angle;
    assert!(is_shot(&[(Kit::Gunner, 1280)], Angle::RIGHT));
    assert!(is_shot(&[(Kit::Warden, 1280)], Angle::LEFT));
    assert!(!is_shot(&[(Kit::Warden, 1280), (Kit::Gunner, 1180)], Angle::RIGHT));
}

#[test]
fn goblins_go_for_the_warden_though_another_is_nearer() {
    for (kit, way) in [(Kit::Ranger, -1), (Kit::Warden, 1)] {
        let mut harness = TestHarness::party(&[Kit::Gunner, kit]);
        harness.place(0, at(1000, FLOOR));
        harness.place(1, at(1700, FLOOR));
        let grunt = harness.goblin("grunt", at(1280, FLOOR));
        harness.play(millis(500));
        assert_eq!((harness[grunt].body.position.x - px(1280)).signum(), way);
    }
}

#[test]
fn the_engineers_turret_has_its_guns_upgrades_and_gives_a_teammate_their_move_back() {
    let harms = [&[][..], &["chain"]].map(|cards| {
        let mut harness = TestHarness::built(Kit::Engineer, cards);
        let goblins = [1500, 1600].map(|x| harness.dummy(x, FLOOR));
        let harms = harness.attack(Buttons::MOVE, goblins);
        assert_eq!(harness.player(0).attacks.placed()[0].thing, Thing::Turret);
        harms.map(|harm| harm > 0)
    });
    assert_eq!(harms, [[true, false], [true, true]]);

    let mut harness = TestHarness::party(&[Kit::Engineer, Kit::Ranger]);
    harness.held[1] = Buttons::MOVE;
    harness.play(2);
    assert_eq!(charges(&harness, 1), 0);
    harness.tap(Buttons::MOVE);
    harness.play(millis(300));
    assert_eq!(charges(&harness, 1), 1);
}

#[test]
fn the_frostcallers_cone_is_short_and_freezes_a_crowd_and_she_revives_from_afar() {
    let mut harness = hero(Kit::Frostcaller);
    let [first, second, far] = [1360, 1440, 1600].map(|x| harness.dummy(x, FLOOR));
    harness.hold(Buttons::GUN, seconds(1));
    assert_eq!([first, second, far].map(|key| harness[key].is_frozen()), [true, true, false]);

    for (kit, is_revived) in [(Kit::Gunner, false), (Kit::Frostcaller, true)] {
        let mut harness = TestHarness::party(&[kit, Kit::Gunner]);
        harness.place(1, at(1520, FLOOR));
        harness.player(1).fall();
        harness.play(seconds(3));
        assert_eq!(harness.standing(1).life > 0, is_revived);
    }
}

#[test]
fn the_turncoat_has_three_hearts_is_lost_in_smoke_and_triples_its_damage_out_of_it() {
    let mut harness = hero(Kit::Turncoat);
    assert_eq!(harness.standing(0).life, 3);
    let plain = harness.harm_at(Buttons::SWORD, 1340);
    harness.tap(Buttons::MOVE);
    harness.play(millis(300));
    assert!(harness.battle.party.prey().is_empty());
    let x = harness.hero(0).position().x / px(1);
    assert_eq!(harness.harm_at(Buttons::SWORD, x + 60), 3 * plain);
}

#[test]
fn a_hero_that_does_not_exist_is_the_first() {
    let mut harness = TestHarness::new(0);
    harness.enter(0, PlayerInfo { kit: 200, ..PlayerInfo::default() });
    assert_eq!(harness.standing(0).build, Build::new(Kit::ALL[0]));
}

/// The share of a minute for which the first hero is safe, in percent, when everyone mashes the move.
fn percent_safe(mut harness: TestHarness) -> u32 {
    let mut safe = 0;
    for tick in 0..seconds(60) {
        harness.held = [if tick % 2 == 0 { Buttons::MOVE } else { NONE }; 8];
        harness.aim = harness.aim.turned(1);
        let dummy = harness.dummy(100, FLOOR);
        harness[dummy].life = 1;
        harness.kill_all(0);
        harness.play(1);
        safe += u32::from(harness.hero(0).is_evading());
    }
    100 * safe / seconds(60)
}

#[test]
fn no_party_or_build_stays_safe_by_moving() {
    assert!(percent_safe(TestHarness::party(&[Kit::Engineer; 2])) < 25);
    let cards =
        ["second_wind", "second_wind", "second_wind", "feather", "spare_spring", "hourglass"];
    let turncoat = percent_safe(TestHarness::built(Kit::Turncoat, &cards));
    assert!(turncoat < 75, "{turncoat}");
}

#[test]
fn a_lunge_that_follows_another_at_once_cuts_no_harder() {
    let [first, second] = [(1400, 0), (1680, millis(150))].map(|(x, wait)| {
        let mut harness = hero(Kit::Duelist);
        let dummy = harness.dummy(x, FLOOR);
        harness.tap(Buttons::MOVE);
        if wait > 0 {
            harness.play(wait);
            harness.tap(Buttons::MOVE);
        }
        harness.play(seconds(1));
        harness.harm(dummy)
    });
    assert!(first > 0 && first.abs_diff(second) <= 1, "{first} {second}");
}

#[test]
fn a_stream_of_patches_removes_no_turret() {
    let mut harness =
        TestHarness::built(Kit::Engineer, &["tar", "fletcher", "fletcher", "fletcher"]);
    harness.dummy(1500, FLOOR);
    harness.player(0).hero.arms.add_arrows(30);
    harness.tap(Buttons::MOVE);
    harness.hold(Buttons::BOW, seconds(7));
    let placed = harness.player(0).attacks.placed();
    assert!(placed.len() > 8 && placed.iter().any(|placed| placed.thing == Thing::Turret));
}

#[test]
fn a_move_out_of_a_blows_way_is_given_back_and_one_at_any_other_time_is_not() {
    let charges_after = |is_in_time: bool| {
        let mut harness = TestHarness::built(Kit::Ranger, &[]);
        let grunt = harness.sturdy("grunt", at(1400, FLOOR));
        if is_in_time {
            harness.until_it(grunt, Action::WindUp);
            harness.play(millis(300));
        }
        harness.tap(Buttons::MOVE | Buttons::LEFT);
        harness.play(millis(700));
        let hero = harness.hero(0);
        (
            hero.move_state().charges(&hero.build()),
            harness.count(GameEvent::CloseCall { seat: seat(0) }),
        )
    };
    assert_eq!([false, true].map(charges_after), [(0, 0), (1, 1)]);
}

#[test]
fn mashing_the_move_nearly_doubles_its_wait_and_one_early_press_costs_little() {
    let wait = |is_pressed: fn(u32) -> bool| {
        let mut harness = hero(Kit::Ranger);
        harness.tap(Buttons::MOVE);
        let is_back = |tick: &u32| {
            harness.hold(if is_pressed(*tick) { Buttons::MOVE } else { NONE }, 1);
            charges(&harness, 0) > 0 || *tick > seconds(1) && harness.hero(0).is_evading()
        };
        (0..seconds(20)).find(is_back).unwrap()
    };
    let patient = wait(|_| false);
    assert_eq!(wait(|tick| tick == millis(5700)), patient);
    assert!((1..=millis(220)).contains(&(wait(|tick| tick == seconds(2)) - patient)));
    assert!(wait(|tick| tick % 12 == 0) > patient * 17 / 10);
}
