//! The Goblin King and his throne room.

use gobsmack_gameplay::battle::Missile;
use gobsmack_gameplay::millis;

use super::*;
use crate::battle::SpawnSource;
use crate::battle::bestiary::Role;

/// Where a hall's hero starts, and where the King stands.
const HERO: (i32, i32) = (1200, 672);
const KING: (i32, i32) = (900, 672);

/// The King, rooted to the spot, as he begins the first attack of a phase.
fn facing_him(phase: u32, objects: &str) -> (TestHarness, GoblinKey) {
    // The Duelist's move goes the way that the keys point.
    let fixed_build = Some(Build::new(Kit::Duelist));
    let mut harness = TestHarness::new(Setup { in_expedition: true, fixed_build, ..hall(objects) });
    let king = harness.sturdy("king", at(KING.0, KING.1));
    harness[king].life = STURDY - STURDY / 3 * phase - 100;
    harness[king].speed = 0;
    harness.until_it(king, Action::WindUp);
    assert_eq!(u32::from(harness[king].attack), phase);
    (harness, king)
}

/// Whether that one attack hurts a hero who holds these keys, by the ticks since it struck.
fn is_hurt(phase: u32, objects: &str, keys: impl Fn(u32) -> Buttons) -> bool {
    let (mut harness, king) = facing_him(phase, objects);
    assert!(harness.until_it(king, Action::Strike) >= millis(300));
    assert!(!harness.is_hurt());
    harness[king].doze();
    for tick in 0..seconds(3) {
        harness.hold(keys(tick), 1);
    }
    harness.is_hurt()
}

fn lunge_in_at(moment: u32) -> impl Fn(u32) -> Buttons {
    move |tick| if tick == moment { Buttons::MOVE | Buttons::LEFT } else { NONE }
}

fn walk(way: Buttons, ticks: u32) -> impl Fn(u32) -> Buttons {
    move |tick| if tick < ticks { way } else { NONE }
}

fn pillar() -> String {
    rect("wall", [HERO.0 - 144, HERO.1 - 48, 96, 96])
}

#[test]
fn his_ring_has_no_gap_to_step_into_but_can_be_lunged_through() {
    assert!((0..12).all(|steps| is_hurt(0, "", walk(Buttons::DOWN, steps))));
    assert!(!is_hurt(0, "", lunge_in_at(55)));
}

#[test]
fn his_fire_outlasts_a_lunge_along_it_but_not_a_pillar() {
    let lunge_away_at =
        |moment| move |tick| if tick == moment { Buttons::MOVE | Buttons::RIGHT } else { NONE };
    assert!((0..60).step_by(6).all(|moment| is_hurt(1, "", lunge_away_at(moment))));
    assert!(!is_hurt(1, &pillar(), |_| NONE));
}

#[test]
fn his_cave_in_reaches_behind_a_pillar_and_far_off_but_not_beside_him() {
    assert!(is_hurt(2, &pillar(), |_| NONE));
    assert!(!is_hurt(2, "", walk(Buttons::LEFT, 40)));

    let (mut harness, _) = facing_him(2, "");
    harness.place(0, at(1700, 1200));
    harness.play(seconds(3));
    assert!(harness.is_hurt());
}

#[test]
fn his_largest_attacks_fit_their_list() {
    for phase in 0..3 {
        let (mut harness, king) = facing_him(phase, "");
        for index in 1..8 {
            harness.join(index);
            harness.place(index, at(1700, 1200));
        }
        harness.until_it(king, Action::Strike);
        let kinds = [Missile::Shockwave, Missile::Fireball, Missile::Meteor, Missile::Mark];
        let thrown: usize = kinds.into_iter().map(|kind| harness.in_flight(kind)).sum();
        let room = crate::battle::goblin::AiActions::new().inline_size();
        assert!((40..=room).contains(&thrown), "{thrown}");
    }
}

#[test]
fn a_whole_party_s_bombs_take_a_tenth_of_his_life() {
    for players in [1, 8] {
        let setup = Setup { in_expedition: true, ..hall("") };
        let mut harness = TestHarness::around(open(setup), players).without_waves();
        let king = harness.sturdy("king", at(KING.0, KING.1));
        harness.held = [Buttons::BOMB; 8];
        harness.play(2);
        assert_eq!(harness.harm(king), STURDY / 10);
    }
}

#[test]
fn he_comes_up_before_his_throne_in_sight_of_the_heroes() {
    let setup = Setup { level: Some(ArenaMap::throne_room()), ..hall("") };
    let mut harness = TestHarness::new(setup);
    let Battle { mode, rng, .. } = &mut harness.battle;
    let source = SpawnSource::Before(mode.start());
    let feet = mode.spawn_position(TestHarness::stats("king"), source, rng).unwrap();
    assert_eq!(Some(feet), mode.level.lair);
    assert!(harness.cave().screen_around(harness.feet()).contains(feet));
    assert_eq!(harness.cave().tileset, "throne");
}

#[test]
fn the_endless_waves_have_neither_him_nor_his_room() {
    let bestiary = &Tunnels::tuning().bestiary;
    assert_eq!(bestiary.with_roles(&[Role::Final])[..], [bestiary.named("king")]);
    assert_eq!(ArenaMap::built_in("throne"), None);
    for wave in [5, 10, 15, 20] {
        let mut harness =
            TestHarness::around(open(Setup { first_wave: Some(wave), ..hall("") }), 1);
        assert_eq!(harness.clear_wave()[0].stats().role, Role::Boss);
    }
}

#[test]
fn each_further_hero_adds_to_his_life() {
    let life = |players| {
        let setup = Setup {
            mode: gobsmack_protocol::Mode::Warren,
            fixed_build: Some(Build::default()),
            ..Setup::default()
        };
        let script = crate::battle::director::Script {
            first: 15,
            last: Some(15),
            boss: Some("king".into()),
            ..Default::default()
        };
        let mut harness = TestHarness::around(open(setup).following(script), players);
        harness.until(|harness| harness.status().boss.is_some());
        harness.status().boss.unwrap().full
    };
    assert!((1..=8).map(life).is_sorted_by(|fewer, more| fewer < more));
}
