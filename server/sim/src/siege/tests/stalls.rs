//! Gold, free picks between waves, and the camp.

use gobsmack_protocol::battle::{Answer, Goods, Offer, Refusal, Stall};

use super::*;
use crate::battle::economy::ECONOMY;

fn after_first_wave(mut harness: TestHarness) -> TestHarness {
    harness.clear_wave();
    harness.play(1);
    harness
}

#[track_caller]
fn offer(harness: &TestHarness, index: u8) -> Offer {
    harness.standing(index).offer.unwrap()
}

fn cards(offer: Offer) -> Vec<CardId> {
    offer
        .wares()
        .filter_map(|(_, ware)| if let Goods::Card(card) = ware.goods { Some(card) } else { None })
        .collect()
}

fn ranks(harness: &TestHarness, index: u8) -> u8 {
    harness.standing(index).build.upgrades().map(|(_, rank)| rank).sum()
}

fn seconds_left(harness: &TestHarness, index: u8) -> Option<u8> {
    harness.standing(index).choosing.unwrap().seconds
}

/// Everyone has these cards and this much gold.
fn at_camp(players: u8, keys: &[&str], gold: u16) -> TestHarness {
    let mut harness = TestHarness::set(Setup { first_wave: Some(5), ..flat() }, players);
    for index in 0..players {
        let mut hero = crate::battle::player::Carried::new(build_of(Kit::Gunner, keys));
        hero.gold = gold;
        hero.picks.upgrades = 4;
        hero.picks.paid = 4;
        harness.player(index).resume(&hero);
    }
    harness.play(1);
    assert_eq!(offer(&harness, 0).stall, Stall::Camp);
    harness
}

#[test]
fn each_wave_earns_one_of_three_upgrades_and_the_first_advances_something_held() {
    for kit in Kit::ALL {
        let mut harness = TestHarness::with_waves(0);
        harness.enter(0, PlayerInfo { kit: kit.index(), ..PlayerInfo::default() });
        for earned in 1..5 {
            harness = after_first_wave(harness);
            let build = harness.standing(0).build;
            let [a, b, c] = cards(offer(&harness, 0))[..] else { panic!() };
            let advances =
                build.rank(a) > 0 || a.fuses().is_some_and(|(_, other)| build.rank(other) > 0);
            assert!(a != b && b != c && a != c && advances == (earned > 1));
            harness.answer(0, Answer::Take(2));
            harness.play(millis(300));
            assert_eq!(ranks(&harness, 0), earned);
            assert!(harness.hero(0).build().rank(c) > 0);
        }
    }
}

#[test]
fn only_an_answer_to_the_open_offer_counts_and_only_once() {
    let mut harness = after_first_wave(TestHarness::with_waves(1));
    let dealt = offer(&harness, 0);
    let is_meaningless = |choice: &u16| {
        !matches!(dealt.decode(*choice), Some(Answer::Take(0..3) | Answer::Leave | Answer::Reroll))
    };
    (0..=u16::MAX).filter(is_meaningless).for_each(|choice| harness.battle.choose(seat(0), choice));
    harness.battle.choose(seat(5), dealt.encode(Answer::Take(0)));
    assert_eq!((ranks(&harness, 0), offer(&harness, 0)), (0, dealt));
    (0..3).for_each(|place| harness.battle.choose(seat(0), dealt.encode(Answer::Take(place))));
    assert_eq!(ranks(&harness, 0), 1);
}

#[test]
fn gold_buys_a_reroll_at_a_rising_price_and_a_skip_pays_gold() {
    let mut harness = after_first_wave(TestHarness::with_waves(1));
    let first = offer(&harness, 0);
    harness.player(0).gold = first.reroll.unwrap();
    harness.answer(0, Answer::Reroll);
    let second = offer(&harness, 0);
    assert!(cards(second) != cards(first) && second.reroll > first.reroll);
    harness.answer(0, Answer::Reroll);
    assert_eq!((offer(&harness, 0), harness.standing(0).gold), (second, 0));
    harness.answer(0, Answer::Leave);
    assert_eq!((harness.standing(0).gold, ranks(&harness, 0)), (second.skip_pays, 0));
}

#[test]
fn a_waves_kills_pay_every_purse_the_same_whoever_makes_them_and_however_many_play() {
    for players in [1, 2, 8] {
        let mut harness = TestHarness::with_waves(players);
        while harness.battle.director.wave() == 1 {
            assert_ne!(harness.status().phase, Phase::Over);
            harness.kill_all(0);
            harness.play(1);
        }
        assert!(harness.status().players.iter().all(|player| player.gold == ECONOMY.wave_gold(1)));
    }
}

#[test]
fn alone_or_with_bots_there_is_no_timer_and_the_wave_and_the_bomb_wait() {
    for bots in [0, 1] {
        let mut harness = TestHarness::with_waves(1);
        (1..=bots).for_each(|index| {
            harness.enter(index, PlayerInfo { bot: true, ..PlayerInfo::default() })
        });
        harness.tap(Buttons::BOMB);
        let mut harness = after_first_wave(harness);
        let reload = harness.hero(0).arms.bomb_reload;
        harness.play(seconds(60));
        assert_eq!((seconds_left(&harness, 0), harness.status().phase), (None, Phase::Lull));
        assert!(reload > 0 && harness.hero(0).arms.bomb_reload == reload);
    }
}

#[test]
fn in_co_op_a_timer_takes_the_first_card() {
    let mut harness = after_first_wave(TestHarness::with_waves(2));
    let (dealt, time) = (offer(&harness, 0), seconds_left(&harness, 0));
    let waited = harness.until(|harness| harness.standing(0).offer.is_none());
    assert_eq!(waited, seconds(time.unwrap().into()));
    assert_eq!(Vec::from_iter(harness.standing(0).build.cards()), [(cards(dealt)[0], 1)]);
    assert!(harness.until(|harness| harness.status().phase == Phase::Fight) < seconds(5));
}

#[test]
fn a_late_joiner_picks_aside_in_safety_with_the_gold_that_they_missed_and_then_lands() {
    let mut harness = TestHarness::with_waves(1);
    for _ in 0..3 {
        harness.clear_wave();
    }
    harness.play(1);
    harness.pick_cards();
    harness.until(|harness| harness.alive() > 0);
    let alone = harness.status().wave_size;
    harness.join(1);
    harness.held[1] = Buttons::BOMB;
    for owed in [3, 2, 1] {
        harness.play(1);
        assert_eq!((offer(&harness, 1).owed, harness.standing(1).aside), (owed, true));
        assert_eq!((harness.status().wave_size, harness.standing(1).kills()), (alone, 0));
        assert_eq!(harness.standing(1).gold, (1..=3).map(|wave| ECONOMY.wave_gold(wave)).sum());
        assert_eq!(harness.battle.party.prey().len(), 1);
        harness.place(0, at(700, 326));
        harness.play(1);
        harness.pick_cards();
    }
    harness.play(millis(300));
    assert!(!harness.standing(1).aside && harness.standing(1).safe);
    assert_eq!((harness.hero(1).position(), ranks(&harness, 1)), (at(764, 326), 3));
    assert!(harness.status().wave_size > alone);
}

#[test]
fn leaving_and_coming_back_keeps_the_build_the_gold_and_the_same_cards() {
    let mut harness = TestHarness::set(Setup { first_wave: Some(3), ..flat() }, 1);
    harness.play(1);
    harness.pick_cards();
    harness.play(1);
    let kept = |harness: &TestHarness| {
        (harness.standing(0).build, harness.standing(0).gold, offer(harness, 0))
    };
    let before = kept(&harness);
    harness.battle.leave(seat(0));
    harness.enter(0, PlayerInfo { kit: Kit::Ranger.index(), ..PlayerInfo::default() });
    harness.play(1);
    assert_eq!(kept(&harness), before);
}

#[test]
fn a_hero_holds_six_upgrades_and_once_those_are_full_picks_pay_gold_and_hold_nobody_up() {
    let mut harness = TestHarness::set(Setup { first_wave: Some(31), ..flat() }, 1);
    harness.play(1);
    let gold = harness.standing(0).gold;
    while harness.battle.party.is_picking() {
        if harness.standing(0).offer.is_some_and(|offer| offer.stall == Stall::Upgrades) {
            assert!(offer(&harness, 0).wares().all(|(_, ware)| ware.refusal.is_none()));
        }
        harness.pick_cards();
        harness.play(1);
    }
    let own = harness.standing(0);
    assert_eq!((own.build.upgrades().count(), ranks(&harness, 0)), (6, 18));
    assert!(own.gold >= gold + 12 * ECONOMY.stall(Stall::Upgrades).skip_pays);
    assert!(harness.until(|harness| harness.status().phase == Phase::Fight) < seconds(5));
}

#[test]
fn a_card_that_adds_a_heart_refills_them_all() {
    for (key, life) in [("vigour", FULL_LIFE + 1), ("flurry", 1)] {
        let mut harness = TestHarness::new(1);
        harness.player(0).life = 1;
        harness.player(0).gain(card(key), &mut Default::default());
        assert_eq!(harness.standing(0).life, life);
    }
}

#[test]
fn a_camp_sells_each_ware_once_for_its_price_and_heals() {
    let mut harness = at_camp(1, &[], 500);
    harness.player(0).life = 1;
    let (_, relic) = offer(&harness, 0).wares().next().unwrap();
    let (place, healing) = offer(&harness, 0).wares().last().unwrap();
    for place in [0, 0, place] {
        harness.answer(0, Answer::Take(place));
    }
    let own = harness.standing(0);
    assert_eq!(Vec::from_iter(own.build.relics().map(Goods::Card)), [relic.goods]);
    assert!(
        own.life > 1
            && own.gold <= 500 - relic.price.gold
            && own.gold >= 500 - relic.price.gold - healing.price.gold
    );
    assert_eq!(offer(&harness, 0).wares[0].unwrap().refusal, Some(Refusal::Sold));

    let mut poor = at_camp(1, &[], 5);
    poor.answer(0, Answer::Take(0));
    assert_eq!((poor.standing(0).gold, poor.standing(0).build), (5, Build::default()));
}

#[test]
fn a_fusion_is_joined_at_a_camp_and_frees_a_place() {
    let mut harness =
        at_camp(1, &["split", "split", "blast", "blast", "vigour", "orbs", "stomp", "drill"], 500);
    assert!(!harness.standing(0).build.can_take(card("chain")));
    let (place, _) = offer(&harness, 0)
        .wares()
        .find(|(_, ware)| ware.goods == Goods::Card(card("comet")))
        .unwrap();
    harness.answer(0, Answer::Take(place));
    harness.play(seconds(1));
    assert!(
        harness.hero(0).build().rank(card("comet")) == 1
            && harness.hero(0).build().can_take(card("chain"))
    );
    assert_eq!(harness.count(GameEvent::Gained(card("comet"))), 1);
}

#[test]
fn a_seventh_relic_needs_one_to_be_sold() {
    let mut harness =
        at_camp(1, &["anvil", "feather", "spyglass", "knuckles", "horseshoe", "oil_can"], 500);
    assert_eq!(offer(&harness, 0).wares[0].unwrap().refusal, Some(Refusal::NoPlace));
    let sale = offer(&harness, 0);
    // A second press, sent before the first was answered, sells no other.
    (0..2).for_each(|_| harness.battle.choose(seat(0), sale.encode(Answer::Sell(1))));
    assert_eq!(harness.standing(0).gold, 500 + sale.sale_prices[1]);
    harness.answer(0, Answer::Take(0));
    let build = harness.standing(0).build;
    assert!(build.relics().count() == 6 && !build.has("feather"));
}

#[test]
fn a_camp_lasts_until_all_are_ready_or_30_seconds_once_half_are_and_no_idler_holds_it_open() {
    for (players, ready, lasts) in [(2, 2, 0), (2, 1, 30), (4, 1, 90)] {
        let mut harness = at_camp(players, &[], 0);
        harness.play(seconds(120));
        (0..ready).for_each(|index| harness.answer(index, Answer::Leave));
        let waited = harness
            .until(|harness| harness.status().players.iter().all(|player| player.offer.is_none()));
        assert!(waited.abs_diff(seconds(lasts)) <= 1, "{players} {ready}: {waited}");
        assert!(harness.until(|harness| harness.status().boss.is_some()) < seconds(5));
    }
}

#[test]
fn a_boss_pays_a_choice_of_relics() {
    let mut harness = at_camp(1, &[], 0);
    harness = after_first_wave(harness);
    harness.pick_cards();
    harness.play(1);
    assert_eq!(offer(&harness, 0).stall, Stall::Relics);
    harness.answer(0, Answer::Take(1));
    assert_eq!(harness.standing(0).build.relics().count(), 1);
}
