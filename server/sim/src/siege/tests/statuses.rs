//! Statuses, and the reactions between them.

use gobsmack_protocol::battle::BlastCause;

use super::*;

fn blasts(harness: &TestHarness, cause: BlastCause) -> usize {
    harness
        .heard
        .iter()
        .filter(|what| matches!(what, GameEvent::Blast(blast) if blast.cause == cause))
        .count()
}

/// The second hero uses a weapon on a crowd, and then the first does.
fn one_after_the_other(kits: [Kit; 2], keys: [Buttons; 2], x: i32) -> TestHarness {
    let mut harness = TestHarness::party(&kits);
    harness.place(1, at(1270, FLOOR));
    (0..4).for_each(|place| _ = harness.dummy(x + 20 * place, FLOOR));
    harness.held[1] = keys[1];
    harness.play(millis(900));
    harness.held[1] = NONE;
    assert!(harness.heard.iter().all(|what| !matches!(what, GameEvent::Blast(_))));
    harness.hold(keys[0], millis(600));
    harness
}

#[test]
fn each_reaction_comes_about_between_two_players() {
    for (kits, key, x, cause) in [
        ([Kit::Ranger, Kit::Bombardier], Buttons::BOW, 1450, BlastCause::Explosion),
        ([Kit::Duelist, Kit::Frostcaller], Buttons::SWORD, 1340, BlastCause::Shatter),
        ([Kit::Gunner, Kit::Frostcaller], Buttons::GUN, 1360, BlastCause::Leap),
    ] {
        let mut harness = one_after_the_other(kits, [key, Buttons::GUN], x);
        assert!(blasts(&harness, cause) > 0, "{cause:?}");
        assert!(harness.dealt_by(Source::Reactions) > 0, "{cause:?}");
    }
}

#[test]
fn two_heroes_have_a_reaction_from_the_start() {
    for (kit, second_key, cause) in [
        (Kit::Bombardier, Buttons::MOVE, BlastCause::Explosion),
        (Kit::Frostcaller, Buttons::SWORD, BlastCause::Shatter),
    ] {
        let mut harness = TestHarness::party(&[kit]);
        harness.dummy(1360, FLOOR);
        harness.hold(Buttons::GUN, millis(900));
        harness.hold(second_key, millis(500));
        assert_eq!(blasts(&harness, cause), 1);
    }
}

#[test]
fn a_fire_pays_out_once_as_it_ends_and_its_kill_is_scored() {
    let mut harness = TestHarness::new(1);
    let [sturdy, frail] = [1900, 2000].map(|x| harness.dummy(x, FLOOR));
    harness[frail].life = 1;
    [sturdy, frail]
        .into_iter()
        .for_each(|key| harness[key].afflictions.add(StatusEffect::Burning, seat(0), true));
    assert_eq!(harness.until(|harness| harness.harm(sturdy) > 0), seconds(2));
    let harm = harness.harm(sturdy);
    harness.play(seconds(5));
    assert_eq!((harness.harm(sturdy), harness.standing(0).kills()), (harm, 1));
}

#[test]
fn fire_spreads_through_an_oiled_crowd_a_few_explosions_at_a_time_and_then_stops() {
    let mut harness = TestHarness::party(&[Kit::Ranger]);
    let crowd: Vec<_> = (0..12).map(|place| harness.dummy(1900 + 70 * place, FLOOR)).collect();
    crowd.iter().for_each(|key| harness[*key].afflictions.add(StatusEffect::Oiled, seat(0), true));
    harness.tap(Buttons::BOW);
    for _ in 0..seconds(5) {
        let before = blasts(&harness, BlastCause::Explosion);
        harness.play(1);
        assert!(blasts(&harness, BlastCause::Explosion) <= before + 1);
    }
    assert_eq!(blasts(&harness, BlastCause::Explosion), crowd.len());
}

#[test]
fn chill_slows_nothing_and_no_cone_keeps_a_goblin_frozen() {
    let mut harness = TestHarness::party(&[Kit::Frostcaller]);
    let grunt = harness.sturdy("grunt", at(1420, FLOOR));
    let speed = harness[grunt].speed;
    harness.held[0] = Buttons::GUN;
    harness.until(|harness| harness[grunt].is_frozen());
    assert_eq!(harness[grunt].speed, speed);
    assert!(harness.until(|harness| harness.is_hurt()) < seconds(12));
}
