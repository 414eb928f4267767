//! Choosing a hero.

use gobsmack_gameplay::cards::Kit;
use gobsmack_host::SoloOptions;
use gobsmack_input::Key;
use gobsmack_input::PadButton::{A, B, Right, Start};
use gobsmack_protocol::{Mode, RoomName};
use gobsmack_screens::Route;
use gobsmack_server_core::GameOptions;
use gobsmack_storage::Career;
use gobsmack_transport::Address;

use crate::harness::{Game, World, join, open, solo};

fn saved_hero(game: Game) -> Kit {
    Career::read(game.close().path()).unwrap().kit
}

#[test]
fn an_open_hero_is_chosen_from_solo_and_a_locked_one_names_its_feat() {
    let game = open(Route::SoloSetup);
    game.click_on("Choose a hero");
    assert!(game.has_laid_out("Recoil") && game.has_laid_out("every 5.5 s"));
    game.press(&[Key::RIGHT, Key::RIGHT, Key::RETURN]);
    assert!(game.title_has("heroes") && game.has_laid_out("Locked by the feat Hold the Line"));
    game.click_on("Warden");
    assert!(game.title_has("solo") && game.has_laid_out("Shield charge"));
    assert_eq!(saved_hero(game), Kit::Warden);
}

#[test]
fn a_pad_that_only_looks_changes_nothing_and_a_guest_turns_their_own_hero() {
    let game = open(Route::Heroes);
    game.plug(0);
    game.plug(1);
    game.tap(0, &[Right]);
    game.tap(1, &[Start, Right, Right]);
    assert!(game.has_laid_out("Lunge") && game.has_laid_out("P2"));
    game.tap(0, &[B]);
    assert!(game.title_has("solo") && game.has_laid_out("· Warden ·"));
    assert_eq!(saved_hero(game), Kit::Gunner);
}

#[test]
fn a_hero_that_is_chosen_in_the_lobby_is_seen_by_the_others() {
    let world = World::new();
    let room = RoomName::Private(Default::default(), Default::default());
    let invite = Address { room: Some(room), ..world.serve() };
    let [game, friend] = [(); 2].map(|()| world.open(join(&invite)));
    game.wait_for("0 of 2 ready");
    game.click_on("Heroes");
    game.plug(0);
    game.tap(0, &[Right]);
    friend.wait(1.0);
    assert!(!friend.has_laid_out("Duelist"));
    game.tap(0, &[A]);
    friend.wait(1.0);
    assert!(game.title_has("lobby") && friend.has_laid_out("Duelist"));
}

#[test]
fn a_hero_on_the_command_line_is_played_and_is_not_saved() {
    let game = open(solo("--mode siege --hero warden"));
    game.wait_for("wave 1");
    game.press(&[Key::ESCAPE]);
    assert!(game.has_laid_out("Shield charge"));
    assert_eq!(saved_hero(game), Kit::Gunner);
}

#[test]
fn the_command_line_refuses_a_hero_that_is_locked_or_not_in_the_mode() {
    let refusal = |hero, mode, autoplay| {
        let game = GameOptions { mode: Some(mode), ..GameOptions::default() };
        let options = SoloOptions { game, hero: Some(hero), autoplay, ..SoloOptions::default() };
        options.check(&Career::default()).err().map(|error| error.to_string())
    };
    assert!(refusal(Kit::Turncoat, Mode::Siege, false).unwrap().contains("Trusted"));
    assert!(refusal(Kit::Gunner, Mode::Warren, true).unwrap().contains("duelist, ranger"));
    assert!(refusal(Kit::Gunner, Mode::Skyway, false).is_some());
    assert_eq!(refusal(Kit::Turncoat, Mode::Siege, true), None);
    assert_eq!(refusal(Kit::Warden, Mode::Warren, false), None);
}

#[test]
fn the_command_line_refuses_a_threat_that_is_not_open_or_not_for_an_expedition() {
    let refusal = |step: u8, mode, autoplay| {
        let game = GameOptions { mode, threat: step.try_into().ok(), ..GameOptions::default() };
        let options = SoloOptions { game, autoplay, ..SoloOptions::default() };
        options.check(&Career::default()).err().map(|error| error.to_string())
    };
    assert!(refusal(2, None, false).unwrap().contains("your highest Threat is 1"));
    assert!(refusal(1, Some(Mode::Siege), false).unwrap().contains("only for an expedition"));
    assert_eq!([refusal(1, None, false), refusal(8, None, true)], [None, None]);
}
