//! Picking upgrades between waves.

use gobsmack_protocol::battle::Offer;

use super::*;

fn after_first_wave(mut table: Table) -> Table {
    table.clear_wave();
    table.play(1);
    table
}

fn offer(table: &Table, index: u8) -> Offer {
    table.standing(index).offer.unwrap()
}

fn ranks(table: &Table, index: u8) -> u8 {
    Upgrade::ALL.into_iter().map(|upgrade| table.standing(index).build.rank(upgrade)).sum()
}

#[test]
fn each_wave_earns_one_of_three_different_cards_of_which_the_first_suits_the_kit() {
    for kit in Kit::ALL {
        let mut table = Table::with_waves(0);
        table.enter(0, Entrant { kit: kit as u8, ..Entrant::default() });
        for earned in 1..10 {
            table = after_first_wave(table);
            let [a, b, c] = offer(&table, 0).cards;
            assert!(a != b && b != c && a != c && a.family() == kit.family());
            table.battle.choose(seat(0), c as u8);
            table.play(millis(300));
            assert_eq!((ranks(&table, 0), table.standing(0).offer), (earned, None));
            assert!(table.hero(0).build().rank(c) > 0);
        }
    }
}

#[test]
fn only_an_offered_card_counts_and_only_once() {
    let mut table = after_first_wave(Table::with_waves(1));
    let dealt = offer(&table, 0);
    for choice in
        (0..=u8::MAX).filter(|choice| dealt.cards.iter().all(|card| *card as u8 != *choice))
    {
        table.battle.choose(seat(0), choice);
    }
    table.battle.choose(seat(5), dealt.cards[0] as u8);
    assert_eq!((ranks(&table, 0), offer(&table, 0)), (0, dealt));
    dealt.cards.into_iter().for_each(|card| table.battle.choose(seat(0), card as u8));
    assert_eq!(ranks(&table, 0), 1);
}

#[test]
fn alone_or_with_bots_there_is_no_timer_and_the_wave_and_the_bomb_wait() {
    for bots in [0, 1] {
        let mut table = Table::with_waves(1);
        (1..=bots)
            .for_each(|index| table.enter(index, Entrant { bot: true, ..Entrant::default() }));
        table.tap(Buttons::BOMB);
        let mut table = after_first_wave(table);
        let reload = table.hero(0).arms.bomb_reload;
        table.play(seconds(60));
        assert_eq!((offer(&table, 0).seconds, table.status().phase), (None, Phase::Lull));
        assert!(reload > 0 && table.hero(0).arms.bomb_reload == reload);
    }
}

#[test]
fn in_co_op_a_timer_takes_the_first_card() {
    let mut table = after_first_wave(Table::with_waves(2));
    let dealt = offer(&table, 0);
    let waited = table.until(|table| table.standing(0).offer.is_none());
    assert_eq!(waited, seconds(dealt.seconds.unwrap().into()));
    assert_eq!(Vec::from_iter(table.standing(0).build.upgrades()), [dealt.cards[0]]);
    assert!(table.until(|table| table.status().phase == Phase::Fight) < seconds(5));
}

#[test]
fn a_late_joiner_picks_aside_in_safety_then_lands_and_only_then_does_the_budget_rise() {
    let mut table = Table::with_waves(1);
    (0..3).for_each(|_| drop(table.clear_wave()));
    table.play(1);
    table.pick_cards();
    table.until(|table| table.alive() > 0);
    let alone = table.status().wave_size;
    table.join(1);
    table.held[1] = Buttons::BOMB;
    for owed in [3, 2, 1] {
        table.play(1);
        assert_eq!((offer(&table, 1).owed, table.standing(1).aside), (owed, true));
        assert_eq!((table.status().wave_size, table.standing(1).kills()), (alone, 0));
        assert_eq!(table.battle.party.prey().len(), 1);
        table.place(0, at(700, 326));
        table.play(1);
        table.pick_cards();
    }
    table.play(millis(300));
    assert!(!table.standing(1).aside && table.standing(1).safe);
    assert_eq!((table.hero(1).position(), ranks(&table, 1)), (at(764, 326), 3));
    assert!(table.status().wave_size > alone);
}

#[test]
fn leaving_and_coming_back_keeps_the_build_and_the_same_cards() {
    let mut table = Table::set(Setup { first_wave: Some(3), ..ramparts() }, 1);
    table.play(1);
    table.pick_cards();
    table.play(1);
    let before = (table.standing(0).build, offer(&table, 0));
    table.battle.leave(seat(0));
    table.enter(0, Entrant { kit: Kit::Ranger as u8, ..Entrant::default() });
    table.play(1);
    assert_eq!((table.standing(0).build, offer(&table, 0)), before);
}

#[test]
fn no_card_is_past_its_top_rank_each_fusion_is_told_once_and_an_empty_deck_holds_nobody_up() {
    let mut table = Table::set(Setup { first_wave: Some(90), ..ramparts() }, 1);
    table.play(1);
    while let Some(Offer { cards, .. }) = table.standing(0).offer {
        assert!(cards.iter().all(|card| table.standing(0).build.rank(*card) < Upgrade::TOP_RANK));
        table.pick_cards();
        table.play(1);
    }
    for fusion in gobsmack_gameplay::battle::Fusion::ALL {
        assert_eq!(
            table.count(Happening::Fused(fusion)),
            table.standing(0).build.has(fusion).into()
        );
    }
    assert!(table.standing(0).build.fusions().count() >= 4);
    assert!(table.until(|table| table.status().phase == Phase::Fight) < seconds(5));
}

#[test]
fn vigour_heals_and_the_cards_picked_before_it_do_not() {
    let (mut table, mut picked) = (Table::with_waves(1), Vec::new());
    while !picked.contains(&Upgrade::Vigour) || picked.len() < 2 {
        table = after_first_wave(table);
        table.player(0).life = 1;
        let cards = offer(&table, 0).cards;
        let card = cards.into_iter().find(|card| *card == Upgrade::Vigour).unwrap_or(cards[2]);
        table.battle.choose(seat(0), card as u8);
        assert_eq!(table.standing(0).life > 1, card == Upgrade::Vigour, "{card:?}");
        picked.push(card);
    }
}
