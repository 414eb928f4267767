//! Playing alone.

use gobsmack_host::read_leaderboard;
use gobsmack_input::{Event, Key};
use gobsmack_protocol::{Board, Difficulty, Mode};
use gobsmack_render::offscreen;
use gobsmack_storage::{Career, FEATS};

use crate::harness::{Game, World, open, solo};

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
        game.hurry_through_stalls();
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
            game.hurry_through_stalls();
            game.title().contains("game over")
        });
        game.wait(2.0);
        assert!(game.shows("GAME OVER") && game.shows("New best!"));
        assert!(game.saved("career.toml").contains(&format!("{mode}-normal-1 = ")));
    }
}

/// Solo, after these lines have been put in the settings.
fn solo_with(settings: &str, options: &str) -> Game {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), format!("version = 1\n{settings}\n"))
        .unwrap();
    let game = World::new().open_with(solo(options), home, offscreen::painter());
    game.wait_for("score 0");
    game
}

/// Gives the seconds that it took.
fn play_out(game: &Game) -> f32 {
    let start = game.ui().now;
    game.wait_until(|| {
        game.hurry_through_stalls();
        game.title().contains("game over")
    });
    let seconds = (game.ui().now - start).as_secs_f32();
    game.wait(2.0);
    seconds
}

#[test]
fn at_half_speed_the_same_run_takes_twice_as_long_and_is_not_ranked() {
    let [full, half] =
        [100, 50].map(|speed| solo_with(&format!("solo-speed = {speed}"), "--seed 1"));
    let ratio = play_out(&half) / play_out(&full);
    assert!((1.85..2.15).contains(&ratio), "{ratio}");
    assert!(half.shows("does not count") && !full.shows("does not count"));
}

#[test]
fn automatic_fire_scores_with_no_key_held_and_the_run_is_ranked() {
    for mode in ["siege", "warren"] {
        let [by_hand, automatic] = [false, true]
            .map(|on| solo_with(&format!("auto-fire = {on}"), &format!("--mode {mode} --seed 1")));
        automatic.wait_until(|| has_scored(&automatic));
        play_out(&by_hand);
        assert!(!has_scored(&by_hand));
        play_out(&automatic);
        assert!(automatic.shows("New best!"));
    }
}

#[test]
fn autoplay_plays_on_in_a_window_that_has_lost_the_focus_and_records_nothing() {
    for (mode, second) in [("siege", "wave 3"), ("warren", "wave 3"), ("skyway", "level 2")] {
        let game = open(solo(&format!("--autoplay --mode {mode} --difficulty easy --seed 1")));
        game.wait_for("score 0");
        game.send(Event::FocusLost);
        game.wait_for(second);
        let home = game.close();
        let career = Career::read(home.path()).unwrap();
        assert!(
            career.boards.is_empty() && FEATS.iter().all(|feat| career.feats.progress(feat) == 0)
        );
        let board = Board::current(Mode::Siege, Difficulty::Easy, 1);
        assert_eq!(read_leaderboard(home.path(), board).unwrap().played, []);
    }
}

#[test]
fn the_results_say_what_ended_the_run_and_scores_mark_its_board() {
    let game = solo_with("auto-fire = true", "--seed 1 --difficulty hard");
    play_out(&game);
    assert!(game.shows("The last blow"));
    let folder = game.close();
    let board = Board::current(Mode::Siege, Difficulty::Hard, 1);
    let other = Board { mode: Mode::Warren, ..board };
    assert_eq!(read_leaderboard(folder.path(), other).unwrap().played, [board]);
}

#[test]
fn automatic_fire_stops_for_a_player_who_has_gone() {
    let game = solo_with("auto-fire = true", "--practice 5 --seed 1");
    game.wait(35.0);
    let unattended = game.title();
    game.wait(10.0);
    assert!(has_scored(&game) && game.title() == unattended);
    game.hold(Key::A);
    game.wait_until(|| game.title() != unattended);
}
