//! Picking upgrades between waves.

use gobsmack_protocol::battle::Offer;

use super::*;

fn after_first_wave(mut harness: TestHarness) -> TestHarness {
    harness.clear_wave();
    harness.play(1);
    harness
}

fn offer(harness: &TestHarness, index: u8) -> Offer {
    harness.standing(index).offer.unwrap()
}

fn ranks(harness: &TestHarness, index: u8) -> u8 {
    Upgrade::ALL.into_iter().map(|upgrade| harness.standing(index).build.rank(upgrade)).sum()
}

#[test]
fn each_wave_earns_one_of_three_different_cards_of_which_the_first_suits_the_kit() {
    for kit in Kit::ALL {
        let mut harness = TestHarness::with_waves(0);
        harness.enter(0, PlayerInfo { kit: kit.index(), ..PlayerInfo::default() });
        for earned in 1..10 {
            harness = after_first_wave(harness);
            let [a, b, c] = offer(&harness, 0).cards;
            assert!(a != b && b != c && a != c && a.family() == kit.family());
            harness.battle.choose(seat(0), c.index());
            harness.play(millis(300));
            assert_eq!((ranks(&harness, 0), harness.standing(0).offer), (earned, None));
            assert!(harness.hero(0).build().rank(c) > 0);
        }
    }
}

#[test]
fn only_an_offered_card_counts_and_only_once() {
    let mut harness = after_first_wave(TestHarness::with_waves(1));
    let dealt = offer(&harness, 0);
    for choice in
        (0..=u8::MAX).filter(|choice| dealt.cards.iter().all(|card| card.index() != *choice))
    {
        harness.battle.choose(seat(0), choice);
    }
    harness.battle.choose(seat(5), dealt.cards[0].index());
    assert_eq!((ranks(&harness, 0), offer(&harness, 0)), (0, dealt));
    for card in dealt.cards {
        harness.battle.choose(seat(0), card.index());
    }
    assert_eq!(ranks(&harness, 0), 1);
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
        assert_eq!((offer(&harness, 0).seconds, harness.status().phase), (None, Phase::Lull));
        assert!(reload > 0 && harness.hero(0).arms.bomb_reload == reload);
    }
}

#[test]
fn in_co_op_a_timer_takes_the_first_card() {
    let mut harness = after_first_wave(TestHarness::with_waves(2));
    let dealt = offer(&harness, 0);
    let waited = harness.until(|harness| harness.standing(0).offer.is_none());
    assert_eq!(waited, seconds(dealt.seconds.unwrap().into()));
    assert_eq!(Vec::from_iter(harness.standing(0).build.upgrades()), [dealt.cards[0]]);
    assert!(harness.until(|harness| harness.status().phase == Phase::Fight) < seconds(5));
}

#[test]
fn a_late_joiner_picks_aside_in_safety_then_lands_and_only_then_does_the_budget_rise() {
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
fn leaving_and_coming_back_keeps_the_build_and_the_same_cards() {
    let mut harness = TestHarness::set(Setup { first_wave: Some(3), ..ramparts() }, 1);
    harness.play(1);
    harness.pick_cards();
    harness.play(1);
    let before = (harness.standing(0).build, offer(&harness, 0));
    harness.battle.leave(seat(0));
    harness.enter(0, PlayerInfo { kit: Kit::Ranger.index(), ..PlayerInfo::default() });
    harness.play(1);
    assert_eq!((harness.standing(0).build, offer(&harness, 0)), before);
}

#[test]
fn no_card_is_past_its_top_rank_each_fusion_is_told_once_and_an_empty_deck_holds_nobody_up() {
    let mut harness = TestHarness::set(Setup { first_wave: Some(90), ..ramparts() }, 1);
    harness.play(1);
    while let Some(Offer { cards, .. }) = harness.standing(0).offer {
        assert!(cards.iter().all(|card| harness.standing(0).build.rank(*card) < Upgrade::TOP_RANK));
        harness.pick_cards();
        harness.play(1);
    }
    for fusion in gobsmack_gameplay::battle::Fusion::ALL {
        assert_eq!(
            harness.count(GameEvent::Fused(fusion)),
            harness.standing(0).build.has(fusion).into()
        );
    }
    assert!(harness.standing(0).build.fusions().count() >= 4);
    assert!(harness.until(|harness| harness.status().phase == Phase::Fight) < seconds(5));
}

#[test]
fn vigour_heals_and_the_cards_picked_before_it_do_not() {
    let mut harness = TestHarness::with_waves(1);
    let mut picked = Vec::new();
    while !picked.contains(&Upgrade::Vigour) || picked.len() < 2 {
        harness = after_first_wave(harness);
        harness.player(0).life = 1;
        let cards = offer(&harness, 0).cards;
        let card = cards.into_iter().find(|card| *card == Upgrade::Vigour).unwrap_or(cards[2]);
        harness.battle.choose(seat(0), card.index());
        assert_eq!(harness.standing(0).life > 1, card == Upgrade::Vigour, "{card:?}");
        picked.push(card);
    }
}
