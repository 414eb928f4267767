//! The bosses: their attacks, the answers to them, and their phases.

use gobsmack_gameplay::battle::Terrain;

use super::*;

/// Where the hero stands: in the open, or under a ledge that one jump reaches.
const OPEN: i32 = 1280;
const UNDER_LEDGE: i32 = 950;

/// A boss in a phase, at the start of the wind-up of one attack on a hero who is unhurt at `x`.
fn winding_up(name: &str, attack: u8, phase: u32, x: i32) -> (TestHarness, GoblinKey) {
    let mut harness = TestHarness::new(1);
    harness.place(0, at(x, FLOOR));
    let boss = harness.sturdy(name, at(x + 450, FLOOR));
    harness[boss].life = STURDY - STURDY * 2 / 5 * phase;
    for _ in 0..seconds(60) {
        let look = harness[boss].look();
        if (look.action, look.attack) == (Action::WindUp, attack) {
            assert_eq!(harness.status().boss.unwrap().phase(), phase as u8);
            return (harness, boss);
        }
        harness.battle.horde.missiles.clear();
        harness.battle.horde.goblins.retain(|key, _| key == boss);
        harness.player(0).life = FULL_LIFE;
        harness.play(1);
    }
    panic!("{name} never made attack {attack}");
}

/// Plays out one attack alone, with `answer` held during some of its ticks.
fn hurts(
    (mut harness, boss): (TestHarness, GoblinKey),
    answer: Buttons,
    during: std::ops::Range<u32>,
) -> bool {
    for tick in 0..seconds(5) {
        harness
            .battle
            .horde
            .goblins
            .retain(|key, it| key == boss && it.look().action != Action::Recover);
        harness.hold(if during.contains(&tick) { answer } else { NONE }, 1);
    }
    harness.is_hurt()
}

/// Each answer is a place, a key, and the ticks for which it is held.
fn assert_answers(name: &str, answers: [(i32, Buttons, u32); 3]) {
    for (attack, (x, answer, ticks)) in (0..).zip(answers) {
        for phase in 0..3 {
            let what = format!("{name}, attack {attack}, phase {phase}");
            let attack = || winding_up(name, attack, phase, x);
            let (mut harness, boss) = attack();
            assert!(
                harness.until_it(boss, Action::Strike) >= millis(300) && !harness.is_hurt(),
                "{what}"
            );
            assert!(hurts(attack(), NONE, 0..0), "{what} spares a hero who stands still");
            let delays = (millis(250)..seconds(3)).step_by(millis(100) as usize);
            let mut safe = delays.filter(|delay| !hurts(attack(), answer, *delay..delay + ticks));
            assert!(safe.nth(1).is_some(), "{what} leaves no room for its answer");
        }
    }
}

#[test]
fn the_warlords_smash_is_jumped_his_charge_climbed_above_and_his_flop_run_from() {
    assert_answers(
        "warlord",
        [(OPEN, Buttons::UP, 20), (UNDER_LEDGE, Buttons::UP, 20), (OPEN, Buttons::LEFT, 40)],
    );
}

#[test]
fn the_matriarchs_fire_is_batted_her_swoop_jumped_and_her_rain_stood_between() {
    assert_answers(
        "matriarch",
        [(OPEN, Buttons::SWORD, 1), (OPEN, Buttons::UP, 20), (OPEN, Buttons::LEFT, 19)],
    );
}

#[test]
fn the_tinkers_beam_is_climbed_above_his_kegs_sidestepped_and_his_saws_backed_away_from() {
    assert_answers(
        "tinker",
        [(UNDER_LEDGE, Buttons::UP, 20), (OPEN, Buttons::LEFT, 21), (OPEN, Buttons::LEFT, 90)],
    );
}

#[test]
fn a_boss_rests_less_in_each_phase() {
    for name in BOSSES {
        let rests = [0, 1, 2].map(|phase| {
            let (mut harness, boss) = winding_up(name, 0, phase, OPEN);
            harness.until_it(boss, Action::Recover);
            harness.until(|harness| harness[boss].look().action != Action::Recover)
        });
        assert!(rests.is_sorted_by(|earlier, later| earlier > later), "{name}: {rests:?}");
    }
}

#[test]
fn a_boss_brings_more_guards_fire_or_kegs_in_each_phase() {
    let attacks = [
        ("warlord", 0, None),
        ("matriarch", 0, Some(Missile::Fireball)),
        ("matriarch", 2, Some(Missile::Meteor)),
        ("tinker", 1, Some(Missile::Keg)),
    ];
    for (name, attack, missile) in attacks {
        let counts = [0, 1, 2].map(|phase| {
            let (mut harness, boss) = winding_up(name, attack, phase, OPEN);
            harness.until_it(boss, Action::Strike);
            missile.map_or(harness.alive(), |kind| harness.in_flight(kind))
        });
        assert!(counts.is_sorted_by(|earlier, later| earlier < later), "{name}: {counts:?}");
    }
}

#[test]
fn a_bomb_takes_a_tenth_of_a_boss_and_kills_its_guards() {
    for name in BOSSES {
        let mut harness = TestHarness::new(1);
        let boss = harness.sturdy(name, at(2000, FLOOR));
        harness[boss].life = STURDY / 2;
        harness.sturdy("brute", at(500, FLOOR));
        harness.tap(Buttons::BOMB);
        assert_eq!(
            (harness.status().boss.unwrap().left, harness.alive()),
            (STURDY / 2 - STURDY / 10, 1)
        );
    }
}

#[test]
fn in_a_party_of_four_a_bomb_takes_a_quarter_of_that() {
    let mut harness = TestHarness::new(4);
    let boss = harness.sturdy(BOSSES[0], at(2000, FLOOR));
    harness.tap(Buttons::BOMB);
    assert_eq!(harness[boss].life, STURDY - STURDY / 40);
}

#[test]
fn a_boss_enters_in_view_and_can_neither_hurt_nor_be_hurt_until_it_has() {
    for (seed, arena) in (0..).zip(ARENAS.into_iter().cycle().take(18)) {
        let setup = Setup {
            seed,
            level: ArenaMap::built_in(arena),
            first_wave: Some(5),
            ..Setup::default()
        };
        let mut harness =
            TestHarness::set(Setup { fixed_build: Some(Build::default()), ..setup }, 1);
        harness.until(|harness| harness.status().boss.is_some());
        let boss = harness.battle.horde.goblins.keys().next().unwrap();
        let screen = harness.battle.mode.arena.screen_around(harness.hero(0).position());
        harness.aim =
            Angle::toward(harness[boss].feet().with_y(px(FLOOR)) - harness.hero(0).position());
        harness.hold(Buttons::GUN | Buttons::BOMB, seconds(2));
        assert!(screen.contains(harness[boss].hitbox().centre()), "{arena}");
        assert!(harness[boss].life == harness[boss].full_life && !harness.is_hurt(), "{arena}");
    }
}

#[test]
fn all_who_wound_a_boss_share_its_points() {
    let mut harness = TestHarness::new(3);
    harness.place(0, at(1280, FLOOR));
    let boss = harness.goblin("warlord", at(1500, FLOOR));
    harness[boss].doze();
    harness.hold(Buttons::GUN, 30);
    harness.kill_all(1);
    harness.play(1);
    assert_eq!([0, 1, 2].map(|index| harness.standing(index).score), [2500, 2500, 0]);
}

#[test]
fn a_boss_that_a_sapper_finishes_still_pays_those_who_wounded_it() {
    let mut harness = TestHarness::new(1);
    let boss = harness.goblin("warlord", at(1400, FLOOR));
    harness[boss].doze();
    harness.hold(Buttons::GUN, 10);
    harness.play(seconds(2));
    harness[boss].life = 1;
    harness.goblin("sapper", at(1500, FLOOR));
    harness.until(|harness| harness.alive() < 2);
    harness.play(1);
    assert_eq!(harness.standing(0).score, 5000);
}

#[test]
fn a_boss_never_enters_behind_a_wall_that_nobody_can_pass() {
    let cell = [[1560, 400, 1610, 628], [1750, 400, 1800, 628], [1560, 352, 1800, 400]];
    let setup = furnished(&cell.each_ref().map(|sides| ("wall", sides.as_slice()))).unwrap();
    let mut level = open(setup).mode;
    let (stats, rng) = (TestHarness::stats("warlord"), &mut ChaCha8Rng::seed_from_u64(0));
    let feet = level.spawn_position(stats, SpawnSource::Before(at(1279, FLOOR)), rng).unwrap();
    assert!(!(px(1610)..px(1750)).contains(&feet.x) || feet.y <= px(352), "{feet}");
}
