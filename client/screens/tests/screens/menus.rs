//! The menus.

use gobsmack_input::Key;
use gobsmack_input::PadButton::{A, Down, Left, RightBumper, Start, Up, X};
use gobsmack_render::Picture;
use gobsmack_screens::Route;

use crate::harness::{World, join, open, solo};

#[test]
fn every_route_opens_a_screen_that_draws_its_heading() {
    let world = World::new();
    let server = world.serve();
    for (route, heading) in [
        (Route::Menu, "Hold the line against the goblins"),
        (Route::SoloSetup, "Solo"),
        (Route::Career, "Career"),
        (Route::Heroes, "Choose your hero"),
        (Route::Join, "Join a game"),
        (Route::Link(server.clone()), "Join this game?"),
        (Route::Rooms(server.clone()), "No public rooms yet"),
        (Route::MakeRoom(server.clone(), Vec::new()), "Make a room"),
        (Route::MakeOwnRoom, "Host a game"),
        (Route::Scores(None), "No runs on this board yet"),
        (Route::Tutorial, "How to Play"),
        (Route::Settings, "Settings"),
        (Route::AskToQuit, "Quit the game?"),
        (join(&server), "WAVE 1"),
    ] {
        let game = world.open(route);
        assert!(!game.shows("Not connected"));
        game.wait_until(|| game.shows(heading));
    }
}

#[test]
fn the_solo_menus_tabs_lead_to_each_mode() {
    for (turn, start) in [
        (&[Key::RIGHT][..], "Siege, wave 1"),
        (&[Key::RIGHT; 2], "Skyway, level 1"),
        (&[Key::LEFT], "Warren, wave 1"),
        (&[Key::RIGHT, Key::LEFT], "Expedition, stage 1"),
    ] {
        let game = open(Route::Menu);
        game.press(&[&[Key::RETURN, Key::DOWN], turn, &[Key::UP, Key::RETURN]].concat());
        game.wait_for(start);
    }
}

#[test]
fn the_main_menu_leads_to_how_to_play_and_esc_goes_back_and_then_asks_to_quit() {
    let game = open(Route::Menu);
    game.press(&[Key::UP, Key::RIGHT, Key::RIGHT, Key::RETURN]);
    assert_eq!(game.title(), "Gobsmack: how to play");
    // No number of presses quits.
    for title in ["Gobsmack", "Gobsmack: quit?"].repeat(3) {
        game.press(&[Key::ESCAPE]);
        assert_eq!(game.title(), title);
    }
    game.press(&[Key::RETURN]);
    assert!(game.has_quit());
}

#[test]
fn a_pad_types_a_name_on_the_screens_keyboard() {
    let game = open(Route::Menu);
    game.plug(0);
    game.tap(0, &[Up, Left, Left, A, A]);
    game.wait_for("your name");
    game.tap(0, &[Down, A, A, X, RightBumper, A, RightBumper, A, Start]);
    assert!(game.saved("settings.toml").contains("name = \"qQë\""));
}

#[test]
fn a_key_is_rebound_in_mid_game_with_its_conflict_shown_and_is_saved() {
    let game = open(solo("--mode skyway"));
    game.wait_for("level 1");
    game.press(&[Key::ESCAPE, Key::DOWN, Key::RETURN, Key::DOWN, Key::RETURN]);
    game.wait_for("Skyway controls");
    game.press(&[Key::DOWN, Key::RIGHT, Key::RETURN, Key::T]);
    game.wait_for("at ⚠ T, 1 in conflict");
    game.press(&[Key::RETURN, Key::M]);
    game.wait_for("at M, 0 in conflict");
    game.press(&[Key::ESCAPE, Key::ESCAPE, Key::ESCAPE]);
    game.wait(3.0);
    game.press(&[Key::M]);
    game.wait_for("game over");
    let flap = r#"flap = ["Space", "M", "W", "Mouse Left", "Pad A"]"#;
    assert!(game.saved("settings.toml").contains(flap));
}

/// The first row that crosses a selected button.
fn button_row(picture: Picture) -> Option<usize> {
    let lit = [0xff, 0xab, 0x2e];
    let mut rows = picture.rgb.as_chunks::<3>().0.chunks(picture.size.x as usize);
    rows.position(|row| row.split(|pixel| *pixel != lit).any(|run| run.len() > 150))
}

#[test]
fn the_menu_play_and_game_over_are_distinct_screens() {
    let game = open(Route::Menu);
    game.wait(1.0);
    assert!(button_row(game.picture()).is_some_and(|row| row < 360));
    game.press(&[Key::RETURN, Key::DOWN, Key::RIGHT, Key::RIGHT, Key::UP, Key::RETURN]);
    game.wait_for("Skyway, level 1");
    assert_eq!(button_row(game.picture()), None);
    game.press(&[Key::SPACE]);
    game.wait_for("game over");
    game.wait(2.0);
    assert!(button_row(game.picture()).is_some_and(|row| row > 360));
}

#[test]
fn two_presses_start_a_game() {
    let game = open(Route::Menu);
    game.press(&[Key::RETURN, Key::RETURN]);
    game.wait_for("Expedition, stage 1");
}

#[test]
fn the_mouse_alone_sets_up_a_run_and_the_choice_is_kept() {
    let game = open(Route::Menu);
    for words in ["Solo", "Warren", "Vault", "Hard", "Start"] {
        game.click_on(words);
    }
    game.wait_for("Warren, wave 1");
    let career = game.saved("career.toml");
    assert!(
        career.contains(r#"arena = "vault""#) && career.contains(r#"difficulty = "hard""#),
        "{career}"
    );
}

#[test]
fn a_pad_turns_the_tabs_and_the_sliders_of_the_settings() {
    let game = open(Route::Settings);
    game.plug(0);
    game.tap(0, &[RightBumper, Left, Left, Down, Left]);
    let settings = game.saved("settings.toml");
    assert!(settings.contains("music = 80") && settings.contains("effects = 90"), "{settings}");
}

#[test]
fn turning_a_tab_from_afar_leaves_the_focus_on_start() {
    let game = open(Route::SoloSetup);
    game.press(&[Key::PAGE_DOWN, Key::RETURN]);
    game.wait_for("Siege, wave 1");
}
