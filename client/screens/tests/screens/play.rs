//! Playing alone.

use gobsmack_input::Key;

use crate::harness::{Game, open, solo};

/// The first wave's cards are dealt at once, and the second waits for the pick.
fn at_the_cards() -> Game {
    let game = open(solo("--wave 2 --arena ramparts --seed 1"));
    game.wait_for("score 0");
    game
}

fn has_scored(game: &Game) -> bool {
    !game.title().contains("score 0")
}

#[test]
fn a_key_that_is_held_through_the_cards_and_a_pause_is_still_held() {
    let game = at_the_cards();
    game.hold(Key::J);
    game.wait(2.0);
    game.press(&[Key::ESCAPE]);
    game.wait_for("paused");
    game.press(&[Key::ESCAPE]);
    game.wait_until(|| {
        game.press(&[Key::NUM_1]);
        has_scored(&game)
    });
}

#[test]
fn tapping_takes_no_card_and_a_press_after_a_pause_does() {
    let game = at_the_cards();
    game.hold(Key::J);
    for _ in 0..40 {
        game.press(&[Key::SPACE]);
        game.wait(0.15);
    }
    for _ in 0..40 {
        game.click(900.0, 520.0);
        game.wait(0.15);
    }
    assert!(game.shows("Choose an upgrade") && game.shows("Wait a moment"));
    game.wait(1.5);
    game.press(&[Key::SPACE]);
    game.wait(0.5);
    assert!(!game.shows("Choose an upgrade"));
}

#[test]
fn skyway_waits_for_a_flap_of_space_or_the_mouse_and_is_restarted_with_r() {
    const START: &str = "Gobsmack: Skyway, level 3, score 0";
    let game = open(solo("--mode skyway --wave 3"));
    let flaps: [fn(&Game); 2] = [|game| game.press(&[Key::SPACE]), |game| game.click(400.0, 300.0)];
    for flap in flaps {
        game.wait_until(|| {
            game.press(&[Key::R]);
            game.title() == START
        });
        game.wait(3.0);
        assert_eq!(game.title(), START);
        flap(&game);
        game.wait_for("game over");
    }
}

#[test]
fn each_battle_is_played_to_its_results_and_the_score_goes_into_the_career() {
    for (mode, weapon) in [("siege", Key::J), ("warren", Key::H)] {
        let game = open(solo(&format!("--mode {mode} --seed 1")));
        game.wait_for("score 0");
        game.hold(weapon);
        game.wait_until(|| has_scored(&game));
        game.press(&[weapon]);
        game.wait_until(|| {
            game.press(&[Key::NUM_1]);
            game.title().contains("game over")
        });
        game.wait(2.0);
        assert!(game.shows("GAME OVER") && game.shows("New best!"));
        assert!(game.saved("career.toml").contains(&format!("{mode}-normal-1 = ")));
    }
}
