//! Sword, bow, roll, drops and cards.

use std::collections::BTreeSet;

use gobsmack_protocol::battle::Phase;

use gobsmack_gameplay::battle::Posture;

use super::*;

#[test]
fn the_sword_hits_along_the_aim_in_all_eight_directions_and_not_behind() {
    for aim in Angle::ring(8) {
        let mut harness = TestHarness::new(hall(""));
        let [ahead, behind] =
            [px(75), px(-90)].map(|gap| harness.dummy(harness.feet() + aim.times(gap)));
        harness.aim = aim;
        harness.hold(Buttons::SWORD, 12);
        assert_eq!((harness.harm(ahead) >= 8, harness.harm(behind)), (true, 0), "{aim:?}");
        assert!(
            (harness[ahead].feet() - harness.feet()).dot(aim.times(64)) > px(100) * 64,
            "it is knocked away"
        );
    }
}

#[test]
fn the_swords_hurtbox_exists_only_during_the_swing() {
    let mut harness = TestHarness::new(hall(""));
    let mut out = Vec::new();
    for tick in 0..20 {
        harness.hold(if tick == 3 { Buttons::SWORD } else { NONE }, 1);
        out.extend(harness.player(0).attacks.hurtbox().map(|_| tick));
    }
    assert_eq!(out, (3..10).collect::<Vec<_>>());
    let late = harness.dummy(at(1250, 672));
    harness.play(30);
    assert_eq!(harness.harm(late), 0);
}

#[test]
fn there_is_no_gun_or_bomb() {
    let mut harness = TestHarness::new(hall(""));
    let grunt = harness.dummy(at(1600, 672));
    harness.hold(Buttons::GUN | Buttons::BOMB, seconds(2));
    assert_eq!(harness.harm(grunt), 0);
}

#[test]
fn only_the_roll_button_rolls() {
    for (button, posture) in [(Buttons::BOMB, Posture::Standing), (Buttons::MOVE, Posture::Dashing)]
    {
        let mut harness = TestHarness::new(hall(""));
        harness.tap(button);
        assert_eq!(harness.hero(0).posture(), posture);
    }
}

#[test]
fn arrows_run_out() {
    let mut harness = TestHarness::new(hall(""));
    let grunt = harness.dummy(at(1500, 672));
    let arrows = harness.hero(0).arms.arrows;
    harness.hold(Buttons::BOW, seconds(9));
    assert_eq!((harness.harm(grunt), harness.hero(0).arms.arrows), (14 * u32::from(arrows), 0));
}

#[test]
fn a_wall_stops_every_attack_from_every_side() {
    let upgrades = ["long_blade", "wave", "fire", "heavy_draw", "orbs"]
        .map(crate::battle::test_harness::card)
        .repeat(3);
    let build = upgrades.into_iter().fold(Build::new(Kit::Duelist), Build::with);
    for (aim, weapon) in Angle::ring(4).flat_map(|aim| [(aim, Buttons::SWORD), (aim, Buttons::BOW)])
    {
        let harm = |objects: &str| {
            let mut harness = TestHarness::new(Setup { fixed_build: Some(build), ..hall(objects) });
            harness.place(0, at(504, 504) - aim.times(px(38)));
            let brute = harness.sturdy("brute", at(504, 504) + aim.times(px(38)));
            harness[brute].doze();
            harness.aim = aim;
            harness.hold(weapon, 20);
            harness.harm(brute)
        };
        assert!(harm("") > 0);
        assert_eq!(harm(&rect("wall", [480, 480, 48, 48])), 0, "{aim:?} {weapon:?}");
    }
}

#[test]
fn an_arrow_flies_along_a_wall_to_a_runt() {
    for y in [468, 540] {
        let mut harness = TestHarness::new(hall(&rect("wall", [240, 480, 960, 48])));
        harness.place(0, at(400, y));
        let runt = harness.sturdy("runt", at(800, y));
        harness[runt].doze();
        harness.aim = Angle::toward(
            harness[runt].hitbox().centre() - gobsmack_gameplay::battle::shoulder(harness.feet()),
        );
        harness.hold(Buttons::BOW, 25);
        assert_eq!(harness.harm(runt), 14, "{y}");
    }
}

#[test]
fn a_roll_goes_through_a_blow_that_would_have_hurt() {
    let is_hurt = |dodge| {
        let mut harness = TestHarness::new(hall(&rect("wall", [1152, 480, 48, 384])));
        harness.place(0, at(1212, 672));
        let grunt = harness.sturdy("grunt", at(1250, 672));
        harness.until_it(grunt, Action::Strike);
        // Into the wall, so that the hero stays under the club.
        harness.hold(Buttons::LEFT | dodge, 14);
        harness.is_hurt()
    };
    assert_eq!([is_hurt(NONE), is_hurt(Buttons::MOVE)], [true, false]);
}

#[test]
fn kills_sometimes_drop_hearts_and_arrows_and_no_box_comes() {
    let mut harness = TestHarness::new(hall(""));
    let mut hearts = 0;
    let mut arrows = 0;
    let kills = 150;
    for _ in 0..kills {
        let grunt = harness.dummy(at(1280, 672));
        harness[grunt].life = 1;
        harness.hold(Buttons::SWORD, 26);
        assert!(harness.alive() == 0 && harness.loot().all(|loot| loot != Loot::HealthBox));
        hearts += harness.loot().filter(|loot| *loot == Loot::Heart).count();
        arrows += harness.loot().filter(|loot| *loot == Loot::Arrows).count();
        harness.battle.loot_drops.clear();
    }
    assert!(hearts > 0 && arrows > 0 && hearts + arrows < kills * 3 / 4, "{hearts} {arrows}");
}

#[test]
fn waves_deal_at_least_twelve_upgrades_that_suit_the_weapons_and_bring_a_boss() {
    let mut offered = BTreeSet::new();
    for seed in 0..6 {
        let mut harness = TestHarness::around(open(Setup { seed, ..cave("burrow") }), 1);
        for wave in 1..=7 {
            let came = harness.clear_wave();
            assert_eq!(came[0].boss_life().is_some(), wave == 5);
            harness.play(1);
            let goods = harness.standing(0).offer.unwrap().wares().map(|(_, ware)| ware.goods);
            offered.extend(goods.filter_map(|goods| {
                if let gobsmack_protocol::battle::Goods::Card(card) = goods {
                    Some(card)
                } else {
                    None
                }
            }));
        }
    }
    assert!(offered.len() >= 12);
    assert!(offered.iter().all(|card| Armoury::SwordAndBow.deals(*card) && card.key() != "split"));
}

#[test]
fn the_run_ends_when_life_runs_out() {
    let mut harness = TestHarness::around(open(cave("grotto")), 1);
    assert_eq!(harness.standing(0).build.kit, Kit::Duelist, "a gunner has no gun here");
    harness.until(|harness| harness.status().phase == Phase::Over);
    assert_eq!(harness.count(GameEvent::Down { seat: seat(0) }), 1);
}
