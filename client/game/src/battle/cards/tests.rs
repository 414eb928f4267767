//! Every card fits every stall, and only a deliberate press spends anything.

use std::time::Duration;

use gobsmack_gameplay::SEATS;
use gobsmack_gameplay::Seat;
use gobsmack_gameplay::battle::Armoury;
use gobsmack_gameplay::cards::{Build, Kit};
use gobsmack_input::{Device, Glyphs, Modifiers, actions};
use gobsmack_protocol::Mode;
use gobsmack_protocol::battle::{Choosing, Price, Refusal, Status, Ware};
use gobsmack_render::offscreen;
use gobsmack_session::Session;
use gobsmack_ui::{Audit, Fault};

use super::*;
use crate::testing::first_welcome;

fn relics() -> impl Iterator<Item = CardId> {
    CardId::all().filter(|card| card.kind().is_relic())
}

/// A player with 50 gold and one relic, at a stall that has only copies of one ware.
fn shopping(stall: Stall, ware: Ware, count: usize) -> Standing {
    let offer = Offer {
        stall,
        serial: 0,
        wares: std::array::from_fn(|place| (place < count).then_some(ware)),
        reroll: Some(10).filter(|_| !Stall::EVENTS.contains(&stall)),
        skip_pays: 18,
        sale_prices: [20; Build::RELICS],
        owed: 1,
    };
    let build = Build::new(Kit::Warden).with(relics().last().unwrap());
    let choosing = Some(Choosing { seconds: Some(25) });
    let seat = Seat::all().next().unwrap();
    Standing { gold: 50, offer: Some(offer), choosing, ..Standing::new(seat, build) }
}

fn ware(card: CardId, refusal: Option<Refusal>) -> Ware {
    Ware { goods: Goods::Card(card), price: Price { gold: 130, hearts: 0 }, refusal }
}

/// Once its cards have been dealt.
fn open(own: &Standing, keys: Keymap, ui: &mut Ui) -> Cards {
    let mut cards = None;
    let labels = ButtonLabels { keys, glyphs: Glyphs::Keyboard };
    Cards::update(&mut cards, Some(own), &labels, PICK_DELAY, ui);
    cards.unwrap()
}

/// On the whole screen, or in one of a full couch's four columns.
fn draw(cards: &mut Cards, is_shared: bool, session: &Session, ui: &mut Ui) -> Audit {
    let own = cards.own;
    let status = Status {
        players: Seat::all()
            .zip([own; SEATS])
            .map(|(seat, own)| Standing { seat, ..own })
            .collect(),
        ..Status::default()
    };
    let shopper =
        Shopper { glyphs: Glyphs::Keyboard, armoury: Armoury::Full, status: &status, session };
    let width = ui.painter.width() / 4.0 - 10.0;
    offscreen::begin_hidden(&mut ui.painter);
    ui.audit = Some(Audit::default());
    match is_shared {
        true => cards.draw_hand(ui, shopper, Column { seat: own.seat, middle: width, width }, &[]),
        false => cards.draw(ui, shopper),
    }
    ui.audit.take().unwrap()
}

fn session() -> Session {
    Session::new(first_welcome(Mode::Siege), Duration::ZERO, Duration::ZERO)
}

#[test]
fn every_card_fits_every_stall_in_the_smallest_window_in_every_language_and_a_longer_one() {
    gobsmack_locale::pseudolocalise();
    let mut faults = Vec::new();
    for language in gobsmack_locale::Language::all() {
        language.set_for_thread();
        faults.extend(faults_of_every_card().into_iter().map(|fault| (language.tag(), fault)));
    }
    assert!(faults.is_empty(), "{faults:?}");
}

fn faults_of_every_card() -> Vec<(CardId, Stall, bool, Fault)> {
    let ui = &mut Ui::new(offscreen::painter_of((800, 600)), Box::new(String::new()));
    let session = session();
    let mut faults = Vec::new();
    for card in CardId::all().skip(Kit::ALL.len()) {
        for (stall, count) in [(Stall::Upgrades, 3), (Stall::Camp, 4), (Stall::Smith, 3)] {
            // At most three fusions are ever ready.
            let count = if card.kind().is_fusion() { 3 } else { count };
            let own = shopping(stall, ware(card, Some(Refusal::NoPlace)), count);
            for is_shared in [false, true] {
                let mut cards = open(&own, Keymap::default(), ui);
                cards.view.set_focus(Choice::Ware(0));
                let found = draw(&mut cards, is_shared, &session, ui).faults;
                faults
                    .extend(found.into_iter().take(1).map(|fault| (card, stall, is_shared, fault)));
            }
        }
    }
    faults
}

fn press(cards: &mut Cards, key: Key, ui: &mut Ui) -> Option<Answer> {
    cards.event(&Event::key(Device::Keyboard, key, Modifiers::empty()), ui)
}

#[test]
fn a_ware_that_is_refused_says_why_and_is_not_asked_for() {
    let ui = &mut Ui::new(offscreen::painter(), Box::new(String::new()));
    let relic = relics().next().unwrap();
    for (refusal, answer) in [(Some(Refusal::NoPlace), None), (None, Some(Answer::Take(3)))] {
        let mut cards =
            open(&shopping(Stall::Camp, ware(relic, refusal), 4), Keymap::default(), ui);
        let written = draw(&mut cards, false, &session(), ui).written;
        assert_eq!(written.iter().any(|it| it.words.contains("sell a relic")), refusal.is_some());
        assert_eq!(press(&mut cards, Key::NUM_4, ui), answer);
    }
}

#[test]
fn r_rerolls_unless_the_player_fights_with_it() {
    let ui = &mut Ui::new(offscreen::painter(), Box::new(String::new()));
    let own = shopping(Stall::Relics, ware(relics().next().unwrap(), None), 3);
    let rebound = Keymap::new(actions(Mode::Siege), |_| vec![Source::Key(Key::R)]);
    for (keys, answer) in [(Keymap::defaults(Mode::Siege), Some(Answer::Reroll)), (rebound, None)] {
        assert_eq!(press(&mut open(&own, keys, ui), Key::R, ui), answer);
    }
}
