//! Players of different languages.

use std::fs;

use gobsmack_input::Key;
use gobsmack_render::offscreen;
use gobsmack_screens::Route;

use crate::harness::{World, join, open};

#[test]
fn a_language_that_is_chosen_applies_at_once_and_is_saved() {
    let game = open(Route::Settings);
    game.wait(0.5);
    game.click_on("System");
    game.press(&[Key::DOWN, Key::RIGHT, Key::RIGHT]);
    assert!(game.shows("Sprache") && game.shows("Deutsch") && game.shows("KI-Modell"));
    assert!(game.saved("settings.toml").contains("language = \"de\""));
}

#[test]
fn a_call_is_heard_in_each_players_own_language() {
    let world = World::new();
    let server = world.serve();
    let [caller, french, brazilian] = ["en", "fr", "pt_br"].map(|language| {
        let home = tempfile::tempdir().unwrap();
        fs::write(
            home.path().join("settings.toml"),
            format!("version = 2\nlanguage = '{language}'"),
        )
        .unwrap();
        world.open_with(join(&server), home, offscreen::painter())
    });
    caller.wait_for("wave 1");
    caller.wait(2.0);
    caller.press(&[Key::F]);
    caller.wait(0.5);
    assert!(caller.shows("Help!") && french.shows("À l’aide") && brazilian.shows("Socorro!"));
    assert!(!french.shows("Help!"));
}
