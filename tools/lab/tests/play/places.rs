//! Bots on every layout: the terrain and the objectives on the bad link, and bosses in view.

use gobsmack_bots::battle::Brain;
use gobsmack_gameplay::battle::{Acts, Posture, Terrain, ZoneKind};
use gobsmack_gameplay::cards::{Build, Kit};
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::warren::Cave;
use gobsmack_gameplay::{Predicted, Rect, SCREEN, Vector, px, seconds};
use gobsmack_lab::{
    BattlePlayer, Exploit, Fairness, InputSource, LagCompensation, RoomHarness, Scenario, TestMode,
};
use gobsmack_protocol::Difficulty;
use gobsmack_protocol::battle::{GameEvent, ObjectiveKind, Outcome, Phase};
use gobsmack_server_core::{ArenaMap, Setup};
use gobsmack_session::battle::Cue;
use gobsmack_transport::LinkConditions;

use crate::fairness::assert_fair;

fn on<B: TestMode>(map: &str) -> Setup {
    Setup { mode: B::MODE, seed: 1, level: ArenaMap::built_in(map), ..Setup::default() }
}

fn count(player: &BattlePlayer<Arena>, is: impl Fn(&Cue) -> bool) -> usize {
    player.cues.iter().filter(|cue| is(cue)).count()
}

fn did(player: &BattlePlayer<Arena>, act: Acts) -> usize {
    let own = player.game.own().first().map(|own| own.seat);
    count(
        player,
        |cue| matches!(cue, Cue::Acted { seat, acts } if Some(*seat) == own && acts.contains(act)),
    )
}

/// Half of the party runs laps through whatever is on the floor, and the rest fight.
fn runners(stops: fn(&Arena) -> Vec<Vector>) -> impl Iterator<Item = InputSource<Arena>> {
    (0..8).map(move |seed| match seed % 2 {
        0 => InputSource::Exploit(
            Box::new(Brain::new(Default::default(), seed)),
            Exploit::laps(stops),
        ),
        _ => InputSource::bot(seed),
    })
}

#[test]
fn lava_springs_and_leeches_keep_the_promises() {
    let (mut falls, mut springs, mut leeches) = (0, 0, 0);
    // Late goblins against heroes with no cards, so that leeches live to latch on.
    let setup = Setup {
        practice: Some(60),
        first_wave: Some(9),
        fixed_build: Some(Build::default()),
        ..on::<Arena>("forge")
    };
    let across = |_: &Arena| [840, 1720].map(|x| Vector::new(px(x), px(628))).into();
    let fairness = Fairness::watch(setup, runners(across), LagCompensation::On, 3, |player| {
        falls += did(player, Acts::FALL);
        springs += did(player, Acts::SPRING);
        leeches += count(player, |cue| matches!(cue, Cue::Heard(GameEvent::Latched { .. })));
    });
    assert!(falls > 10 && springs > 10 && leeches > 10, "{falls}, {springs}, {leeches}");
    assert_fair(&fairness);
}

#[test]
fn lifts_keep_the_promises() {
    let mut ridden = 0;
    let setup = Setup { practice: Some(60), ..on::<Arena>("foundry") };
    let up_and_down =
        |_: &Arena| [[200, 628], [560, 176]].map(|it| Vector::from(it.map(px))).into();
    let fairness = Fairness::watch(setup, runners(up_and_down), LagCompensation::On, 3, |player| {
        let Some(hero) = player.game.own().first().map(|own| own.prediction.hero()) else { return };
        let is_in_shaft = player.game.stage().arena.is_in(ZoneKind::Lift, hero.position());
        let is_aloft = hero.posture() == Posture::Standing && hero.position().y < px(628);
        ridden += u32::from(is_in_shaft && is_aloft);
    });
    assert!(ridden > seconds(20), "{ridden}");
    assert_fair(&fairness);
}

#[test]
fn the_keg_ice_and_gusts_keep_the_promises() {
    let mut throws = 0;
    let setup =
        Setup { objective: Some(ObjectiveKind::Keg), first_wave: Some(3), ..on::<Arena>("gorge") };
    let bots = Scenario::Waves.input_sources::<Arena>(1);
    let fairness = Fairness::watch(setup, bots, LagCompensation::On, 4, |player| {
        throws += did(player, Acts::THROW)
    });
    assert!(throws > 3, "{throws}");
    assert_fair(&fairness);
}

fn party<B: TestMode>(setup: Setup, bots: u64) -> RoomHarness<BattlePlayer<B>> {
    let seed = setup.seed;
    let mut harness = RoomHarness::new(setup, LinkConditions::default());
    for bot in 0..bots {
        let kit = Kit::ALL[(seed + bot) as usize % Kit::ALL.len()];
        harness.join_as(kit, InputSource::bot(seed << 8 | bot));
    }
    harness
}

/// The ticks that bots take to win the objective of wave 3, if they do.
fn time_to_win<B: TestMode>(map: &str, kind: ObjectiveKind, bots: u64, seed: u64) -> Option<u32> {
    let setup = Setup { seed, objective: Some(kind), first_wave: Some(3), ..on::<B>(map) };
    let mut harness = party::<B>(setup, bots);
    harness.until(|harness| harness.status().objective.is_some());
    for ticks in 0..seconds(240) {
        harness.tick();
        let outcome = harness.clients[0].cues.drain(..).find_map(|cue| match cue {
            Cue::Heard(GameEvent::ObjectiveEnds(outcome, _)) => Some(outcome),
            Cue::Heard(GameEvent::GameOver) => Some(Outcome::Lost),
            _ => None,
        });
        if let Some(outcome) = outcome {
            return (outcome == Outcome::Won).then_some(ticks);
        }
    }
    panic!("{map}, {kind:?}, seed {seed}: it was never decided")
}

fn assert_objectives_can_be_won<B: TestMode>() {
    for kind in ObjectiveKind::ALL.into_iter().filter(|kind| kind.suits(B::MODE)) {
        let mut times = [0, 0];
        for map in ArenaMap::names(B::MODE) {
            for (time, bots) in times.iter_mut().zip([1, 3]) {
                let wins: Vec<_> =
                    (0..4).filter_map(|seed| time_to_win::<B>(map, kind, bots, seed)).collect();
                println!(
                    "{map}, {kind:?}, {bots}: {:?}",
                    Vec::from_iter(wins.iter().map(|it| it / 60))
                );
                assert!(!wins.is_empty(), "{bots} never won {kind:?} in {map}");
                *time += wins.iter().sum::<u32>() / wins.len() as u32;
            }
        }
        let can_be_divided = matches!(kind, ObjectiveKind::Nests | ObjectiveKind::Beacons);
        assert!(!can_be_divided || times[1] < times[0], "{kind:?}: {times:?}");
    }
}

#[test]
fn one_bot_can_win_each_objective_in_each_arena_and_three_divide_the_work() {
    assert_objectives_can_be_won::<Arena>();
}

#[test]
fn and_in_each_cave() {
    assert_objectives_can_be_won::<Cave>();
}

/// In percent of the ticks of their fights. The camera is zoomed out by a quarter for a boss, and
/// this leaves out its lean toward one.
fn bosses_in_view<B: TestMode>(bots: u64) -> u32 {
    let (mut seen, mut all) = (0, 0);
    for (seed, map) in (0..12).zip(ArenaMap::names(B::MODE).into_iter().cycle()) {
        let setup =
            Setup { seed, first_wave: Some(5), difficulty: Difficulty::Normal, ..on::<B>(map) };
        let mut harness = party::<B>(setup, bots);
        harness.until(|harness| harness.status().boss.is_some());
        while harness.status().boss.is_some() && harness.status().phase != Phase::Over {
            harness.tick();
            assert!(harness.room.world().tick.0 < seconds(600), "{map}: the fight has hung");
            let client = &harness.clients[0];
            let Rect { min, max } = client.game.stage().arena.bounds();
            let size = SCREEN * 5 / 4;
            let view = Rect::around(
                client.hero().position().max(min + size / 2).min(max - size / 2),
                size,
            );
            for boss in client.game.field().goblins.iter().filter(|goblin| goblin.boss) {
                seen += u32::from(view.contains(boss.hitbox.centre()));
                all += 1;
            }
        }
    }
    println!("{:?}, {bots}: {seen} of {all} ticks", B::MODE);
    100 * seen / all
}

#[test]
fn a_boss_is_in_the_players_view_for_90_percent_of_its_fight() {
    let shares = [1, 8].map(|bots| [bosses_in_view::<Arena>(bots), bosses_in_view::<Cave>(bots)]);
    assert!(shares.as_flattened().iter().all(|share| *share >= 90), "{shares:?}");
}
