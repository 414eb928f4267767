//! Each upgrade does its own thing, and more of it at the top rank.

use Upgrade::*;

use super::*;

/// Checks that a measure is higher with an upgrade than without, and higher again at its top rank.
#[track_caller]
fn assert_grows(upgrade: Upgrade, measure: impl Fn(&mut Table) -> i32) {
    let by_rank = [0, 1, Upgrade::TOP_RANK]
        .map(|rank| measure(&mut Table::built(Kit::Gunner, &vec![upgrade; rank.into()])));
    assert!(by_rank.is_sorted_by(|lower, higher| lower < higher), "{upgrade:?}: {by_rank:?}");
}

fn struck<const N: usize>(harms: [i32; N]) -> i32 {
    harms.into_iter().filter(|harm| *harm > 0).count() as i32
}

/// How many bystanders, `gap` apart, are harmed by a shot at a goblin.
fn spread(table: &mut Table, weapon: Buttons, gap: i32) -> i32 {
    table.dummy(1500, FLOOR);
    let bystanders = table.bystanders::<16>(1500, gap);
    struck(table.attack(weapon, bystanders))
}

fn shots_from(table: &mut Table, weapon: Buttons) -> i32 {
    table.hold(weapon, 1);
    table.player(0).attacks.shots().len() as i32
}

#[test]
fn ricochet_bounces_a_bolt_on_to_further_goblins() {
    assert_grows(Ricochet, |table| spread(table, Buttons::GUN, 120));
}

#[test]
fn chain_sends_lightning_from_goblin_to_goblin() {
    assert_grows(Chain, |table| spread(table, Buttons::GUN, 100));
}

#[test]
fn split_fires_a_fan_of_bolts() {
    assert_grows(Split, |table| shots_from(table, Buttons::GUN));
}

#[test]
fn overclock_quickens_the_gun() {
    assert_grows(Overclock, |table| table.sustained(Buttons::GUN));
}

#[test]
fn blast_bursts_a_bolt_over_those_nearby() {
    assert_grows(Blast, |table| spread(table, Buttons::GUN, 10));
}

#[test]
fn seeker_bends_a_bolt_to_a_goblin_off_its_line() {
    assert_grows(Seeker, |table| {
        let above = table.dummy(1600, FLOOR - 80);
        table.attack(Buttons::GUN, [above])[0]
    });
}

#[test]
fn wave_throws_the_swords_cut_beyond_its_arc() {
    assert_grows(Wave, |table| table.harm_at(Buttons::SWORD, 1480));
}

#[test]
fn whirl_cuts_behind_as_well() {
    assert_grows(Whirl, |table| table.harm_at(Buttons::SWORD, 1210));
}

#[test]
fn long_blade_reaches_further() {
    assert_grows(LongBlade, |table| table.range(Buttons::SWORD));
}

#[test]
fn riposte_punishes_a_wind_up() {
    assert_grows(Riposte, |table| {
        let idle = table.harm_at(Buttons::SWORD, 1320);
        let grunt = table.sturdy("grunt", at(1320, FLOOR));
        table.until_it(grunt, Action::WindUp);
        table.attack(Buttons::SWORD, [grunt])[0] - idle
    });
}

#[test]
fn riposte_answers_a_parried_arrow_with_shards() {
    assert_grows(Riposte, |table| {
        table.goblin("archer", at(1900, FLOOR));
        let near = |arrow: &Flying| arrow.hitbox.min.x < px(1350);
        table.until(|table| table.battle.history.at(table.battle.now).missiles.iter().any(near));
        shots_from(table, Buttons::SWORD)
    });
}

#[test]
fn leech_makes_the_swords_kills_drop_hearts() {
    assert_grows(Leech, |table| table.finds(Loot::Heart));
}

#[test]
fn flurry_quickens_the_sword() {
    assert_grows(Flurry, |table| table.sustained(Buttons::SWORD));
}

#[test]
fn volley_looses_several_arrows_for_the_price_of_one() {
    assert_grows(Volley, |table| {
        let quiver = table.hero(0).arms.arrows;
        let loosed = shots_from(table, Buttons::BOW);
        assert_eq!(table.hero(0).arms.arrows, quiver - 1);
        loosed
    });
}

#[test]
fn fletcher_makes_kills_drop_more_arrows() {
    assert_grows(Fletcher, |table| table.finds(Loot::Arrows));
}

#[test]
fn fire_burns_those_near_an_arrows_mark() {
    assert_grows(Fire, |table| spread(table, Buttons::BOW, 10));
}

#[test]
fn frost_freezes_what_an_arrow_hits() {
    assert_grows(Frost, |table| {
        let grunt = table.sturdy("grunt", at(1500, FLOOR));
        table.tap(Buttons::BOW);
        table.until(|table| table.harm(grunt) > 0);
        let place = table[grunt].body.position;
        table.until(|table| table[grunt].body.position != place) as i32
    });
}

#[test]
fn heavy_draw_makes_an_arrow_hit_harder() {
    assert_grows(HeavyDraw, |table| table.harm_at(Buttons::BOW, 1500));
}

#[test]
fn rain_brings_arrows_down_round_an_arrows_mark() {
    assert_grows(Rain, |table| spread(table, Buttons::BOW, 34));
}

#[test]
fn double_jump_gives_one_more_jump_in_the_air() {
    let height = |upgrades: &[Upgrade], presses| {
        let mut table = Table::built(Kit::Gunner, upgrades);
        table.place(0, at(150, FLOOR));
        let heights = (0..100).map(|tick| {
            table.hold(if tick % 20 < 19 && tick / 20 < presses { Buttons::UP } else { NONE }, 1);
            px(FLOOR) - table.hero(0).position().y
        });
        heights.max().unwrap()
    };
    assert_eq!(height(&[], 2), height(&[], 1));
    assert!(height(&[DoubleJump], 2) > height(&[], 1) * 3 / 2);
    assert_eq!(height(&[DoubleJump], 3), height(&[DoubleJump], 2));
}

#[test]
fn double_jump_blasts_those_below() {
    assert_grows(DoubleJump, |table| {
        let below = table.dummy(1300, FLOOR);
        table.hold(Buttons::UP, 4);
        table.play(1);
        table.attack(Buttons::UP, [below])[0]
    });
}

#[test]
fn stomp_hurts_those_near_a_landing() {
    assert_grows(Stomp, |table| table.harm_at(Buttons::UP, 1340));
}

#[test]
fn the_drone_shoots_by_itself() {
    assert_grows(Drone, |table| table.harm_at(NONE, 1480));
}

#[test]
fn orbs_hurt_what_they_circle_through() {
    assert_grows(Orbs, |table| table.harm_at(NONE, 1350));
}

#[test]
fn a_downed_heros_gear_is_still() {
    let mut table = Table::built(Kit::Gunner, &[Drone, Orbs]);
    table.join(1);
    table.place(1, at(100, FLOOR));
    table.player(0).fall();
    assert_eq!(table.harm_at(NONE, 1350), 0);
}

#[test]
fn vigour_adds_hearts() {
    assert_grows(Vigour, |table| table.standing(0).life.into());
}

#[test]
fn the_magnet_takes_drops_from_afar() {
    assert_grows(Magnet, |table| {
        (1..10).for_each(|step| table.toss(Loot::Heart, 0, 1280 + 60 * step));
        table.play(seconds(2));
        table.count(Happening::Took(Loot::Heart)) as i32
    });
}
