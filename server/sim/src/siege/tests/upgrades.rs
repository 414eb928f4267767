//! Each upgrade does its own thing, and more of it at the top rank.

use super::*;

/// Checks that a measure is higher with an upgrade than without, and higher again at its top rank.
#[track_caller]
fn assert_grows(upgrade: &str, measure: impl Fn(&mut TestHarness) -> i32) {
    let by_rank = [0, 1, 3_usize]
        .map(|rank| measure(&mut TestHarness::built(Kit::Gunner, &vec![upgrade; rank])));
    assert!(by_rank.is_sorted_by(|lower, higher| lower < higher), "{upgrade:?}: {by_rank:?}");
}

fn struck<const N: usize>(harms: [i32; N]) -> i32 {
    harms.into_iter().filter(|harm| *harm > 0).count() as i32
}

/// How many bystanders, `gap` apart, are harmed by a shot at a goblin.
fn spread(harness: &mut TestHarness, weapon: Buttons, gap: i32) -> i32 {
    harness.dummy(1500, FLOOR);
    let bystanders = harness.bystanders::<16>(1500, gap);
    struck(harness.attack(weapon, bystanders))
}

fn shots_from(harness: &mut TestHarness, weapon: Buttons) -> i32 {
    harness.hold(weapon, 1);
    harness.player(0).attacks.shots().len() as i32
}

#[test]
fn ricochet_bounces_a_bolt_on_to_further_goblins() {
    assert_grows("ricochet", |harness| spread(harness, Buttons::GUN, 120));
}

#[test]
fn chain_sends_lightning_from_goblin_to_goblin() {
    assert_grows("chain", |harness| spread(harness, Buttons::GUN, 100));
}

#[test]
fn split_fires_a_fan_of_bolts() {
    assert_grows("split", |harness| shots_from(harness, Buttons::GUN));
}

#[test]
fn overclock_quickens_the_gun() {
    assert_grows("overclock", |harness| harness.sustained(Buttons::GUN));
}

#[test]
fn blast_bursts_a_bolt_over_those_nearby() {
    assert_grows("blast", |harness| spread(harness, Buttons::GUN, 10));
}

#[test]
fn seeker_bends_a_bolt_to_a_goblin_off_its_line() {
    assert_grows("seeker", |harness| {
        let above = harness.dummy(1600, FLOOR - 80);
        harness.attack(Buttons::GUN, [above])[0]
    });
}

#[test]
fn wave_throws_the_swords_cut_beyond_its_arc() {
    assert_grows("wave", |harness| harness.harm_at(Buttons::SWORD, 1480));
}

#[test]
fn whirl_cuts_behind_as_well() {
    assert_grows("whirl", |harness| harness.harm_at(Buttons::SWORD, 1210));
}

#[test]
fn long_blade_reaches_further() {
    assert_grows("long_blade", |harness| harness.range(Buttons::SWORD));
}

#[test]
fn riposte_punishes_a_wind_up() {
    assert_grows("riposte", |harness| {
        let idle = harness.harm_at(Buttons::SWORD, 1320);
        let grunt = harness.sturdy("grunt", at(1320, FLOOR));
        harness.until_it(grunt, Action::WindUp);
        harness.attack(Buttons::SWORD, [grunt])[0] - idle
    });
}

#[test]
fn riposte_answers_a_parried_arrow_with_shards() {
    assert_grows("riposte", |harness| {
        harness.goblin("archer", at(1900, FLOOR));
        let near = |arrow: &Flying| arrow.hitbox.min.x < px(1350);
        harness.until(|harness| {
            harness.battle.history.at(harness.battle.now).missiles.iter().any(near)
        });
        shots_from(harness, Buttons::SWORD)
    });
}

#[test]
fn leech_makes_the_swords_kills_heal() {
    assert_grows("leech", |harness| {
        let mut healed = 0;
        for _ in 0..200 {
            let dummy = harness.dummy(1340, FLOOR);
            harness[dummy].life = 1;
            harness.player(0).life = 1;
            harness.hold(Buttons::SWORD, millis(450));
            harness.battle.loot_drops.clear();
            healed += harness
                .heard
                .drain(..)
                .filter(|what| matches!(what, GameEvent::Boon { .. }))
                .count() as i32;
        }
        healed
    });
}

#[test]
fn flurry_quickens_the_sword() {
    assert_grows("flurry", |harness| harness.sustained(Buttons::SWORD));
}

#[test]
fn volley_looses_several_arrows_for_the_price_of_one() {
    assert_grows("volley", |harness| {
        let quiver = harness.hero(0).arms.arrows;
        let loosed = shots_from(harness, Buttons::BOW);
        assert_eq!(harness.hero(0).arms.arrows, quiver - 1);
        loosed
    });
}

#[test]
fn fletcher_makes_kills_drop_more_arrows() {
    assert_grows("fletcher", |harness| harness.finds(Loot::Arrows));
}

#[test]
fn fire_burns_those_near_an_arrows_mark() {
    assert_grows("fire", |harness| spread(harness, Buttons::BOW, 10));
}

#[test]
fn frost_freezes_what_an_arrow_hits() {
    assert_grows("frost", |harness| {
        let grunt = harness.sturdy("grunt", at(1500, FLOOR));
        harness.tap(Buttons::BOW);
        harness.until(|harness| harness.harm(grunt) > 0);
        let place = harness[grunt].body.position;
        harness.until(|harness| harness[grunt].body.position != place) as i32
    });
}

#[test]
fn heavy_draw_makes_an_arrow_hit_harder() {
    assert_grows("heavy_draw", |harness| harness.harm_at(Buttons::BOW, 1500));
}

#[test]
fn rain_brings_arrows_down_round_an_arrows_mark() {
    assert_grows("rain", |harness| spread(harness, Buttons::BOW, 34));
}

#[test]
fn double_jump_gives_one_more_jump_in_the_air() {
    let height = |upgrades: &[&str], presses| {
        let mut harness = TestHarness::built(Kit::Gunner, upgrades);
        harness.place(0, at(150, FLOOR));
        let heights = (0..100).map(|tick| {
            harness.hold(if tick % 20 < 19 && tick / 20 < presses { Buttons::UP } else { NONE }, 1);
            px(FLOOR) - harness.hero(0).position().y
        });
        heights.max().unwrap()
    };
    assert_eq!(height(&[], 2), height(&[], 1));
    assert!(height(&["double_jump"], 2) > height(&[], 1) * 3 / 2);
    assert_eq!(height(&["double_jump"], 3), height(&["double_jump"], 2));
}

#[test]
fn double_jump_blasts_those_below() {
    assert_grows("double_jump", |harness| {
        let below = harness.dummy(1300, FLOOR);
        harness.hold(Buttons::UP, 4);
        harness.play(1);
        harness.attack(Buttons::UP, [below])[0]
    });
}

#[test]
fn stomp_hurts_those_near_a_landing() {
    assert_grows("stomp", |harness| harness.harm_at(Buttons::UP, 1340));
}

#[test]
fn the_drone_shoots_by_itself() {
    assert_grows("drone", |harness| harness.harm_at(NONE, 1480));
}

#[test]
fn orbs_hurt_what_they_circle_through() {
    assert_grows("orbs", |harness| harness.harm_at(NONE, 1350));
}

#[test]
fn a_downed_heros_gear_is_still() {
    let mut harness = TestHarness::built(Kit::Gunner, &["drone", "orbs"]);
    harness.join(1);
    harness.place(1, at(100, FLOOR));
    harness.player(0).fall();
    assert_eq!(harness.harm_at(NONE, 1350), 0);
}

#[test]
fn vigour_adds_hearts() {
    assert_grows("vigour", |harness| harness.standing(0).life.into());
}

#[test]
fn the_magnet_takes_drops_from_afar() {
    assert_grows("magnet", |harness| {
        for step in 1..10 {
            harness.toss(Loot::Heart, 0, 1280 + 60 * step);
        }
        harness.play(seconds(2));
        harness.count(GameEvent::Took(Loot::Heart)) as i32
    });
}

#[test]
fn drill_sends_a_bolt_on_through_a_line() {
    assert_grows("drill", |harness| {
        let line: [_; 6] =
            std::array::from_fn(|place| harness.dummy(1380 + 45 * place as i32, FLOOR));
        struck(harness.attack(Buttons::GUN, line))
    });
}

#[test]
fn incendiary_and_cryo_give_ever_more_of_the_guns_hits_a_status() {
    for (upgrade, status) in
        [("incendiary", StatusEffect::Burning), ("cryo", StatusEffect::Chilled)]
    {
        assert_grows(upgrade, |harness| {
            let afflicted = (0..40).filter(|_| {
                harness.battle.horde.clear();
                let dummy = harness.dummy(1340, FLOOR);
                harness.tap(Buttons::GUN);
                harness.play(15);
                harness[dummy].afflictions.has(status)
            });
            afflicted.count() as i32
        });
    }
}

#[test]
fn sunder_and_tar_make_their_weapons_hit_harder() {
    assert_grows("sunder", |harness| harness.harm_at(Buttons::SWORD, 1340));
    assert_grows("tar", |harness| harness.harm_at(Buttons::BOW, 1500));
}

#[test]
fn storm_blade_sends_lightning_on_from_a_cut() {
    assert_grows("storm_blade", |harness| {
        harness.dummy(1340, FLOOR);
        let bystanders = harness.bystanders::<8>(1440, 90);
        struck(harness.attack(Buttons::SWORD, bystanders))
    });
}

#[test]
fn second_wind_brings_the_move_back_sooner() {
    assert_grows("second_wind", |harness| {
        harness.tap(Buttons::MOVE);
        -(harness
            .until(|harness| harness.hero(0).move_state().charges(&harness.hero(0).build()) > 0)
            as i32)
    });
}

#[test]
fn fire_trail_burns_those_who_stand_where_the_move_began() {
    assert_grows("fire_trail", |harness| harness.harm_at(Buttons::MOVE, 1220));
}

#[test]
fn the_oil_flask_and_the_frost_aura_work_by_themselves() {
    for (upgrade, x) in [("oil_flask", 1500), ("frost_aura", 1370)] {
        assert_grows(upgrade, |harness| {
            let dummy = harness.dummy(x, FLOOR - 10);
            harness.play(seconds(3));
            harness.harm(dummy)
        });
    }
}

#[test]
fn short_fuse_reloads_the_bomb_sooner() {
    assert_grows("short_fuse", |harness| {
        harness.tap(Buttons::BOMB);
        -i32::from(harness.hero(0).arms.bomb_reload)
    });
}

#[test]
fn catalyst_makes_a_fire_burn_harder() {
    assert_grows("catalyst", |harness| {
        let dummy = harness.dummy(1900, FLOOR);
        (0..3).for_each(|_| harness[dummy].afflictions.add(StatusEffect::Burning, seat(0), true));
        harness.play(seconds(3));
        harness.harm(dummy)
    });
}
