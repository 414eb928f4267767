//! An expedition, as a player meets it.

use gobsmack_input::Key;
use gobsmack_input::PadButton::Start;
use gobsmack_protocol::{Board, Difficulty, Mode};

use crate::harness::{World, join, open, solo};

#[test]
fn the_first_goblins_wait_for_a_new_player_to_move_jump_and_fire() {
    let game = open(solo("--mode expedition --seed 1"));
    for (prompt, key) in [("to run", Key::D), ("to jump", Key::W), ("to shoot", Key::J)] {
        game.wait(30.0);
        assert!(game.shows("Get ready") && game.shows(prompt), "{prompt}");
        game.hold(key);
    }
    game.wait(3.0);
    assert!(!game.shows("Get ready"));
}

#[test]
fn a_lost_stage_is_retried_once_and_the_run_is_then_on_the_expeditions_board() {
    let game = open(solo("--mode expedition --difficulty hard --seed 1"));
    game.wait_for("stage 1, wave 1");
    [Key::D, Key::W, Key::J].into_iter().for_each(|key| game.hold(key));
    game.wait_until(|| !game.title().contains("score 0"));
    game.press(&[Key::D, Key::W, Key::J]);
    game.wait_for("the banner");
    game.wait_for("stage 1, wave 1");
    assert!(!game.title().contains("score 0"));
    game.wait_for("game over");
    game.wait_until(|| game.shows("Recorded at rank 1 for Expedition"));
    assert!(game.shows("Fell in stage 1 of 10") && game.shows("New best!"));
    game.wait(2.0);
    game.press(&[Key::R]);
    game.wait_for("stage 1, wave 1, score 0");
    let board = Board::current(Mode::Expedition, Difficulty::Hard, 1);
    assert_eq!(gobsmack_host::read_leaderboard(game.close().path(), board).unwrap().top.len(), 1);
}

#[test]
fn a_player_votes_for_a_way_and_a_friend_and_a_guest_who_come_during_the_map_go_there_too() {
    let world = World::new();
    let setup = gobsmack_server_core::Setup {
        mode: Mode::Expedition,
        first_stage: Some(4),
        ..Default::default()
    };
    let server = world.serve_with(gobsmack_server_core::Config::new(setup));
    let game = world.open(join(&server));
    game.wait_for("stage 5, the map");
    game.press(&[Key::X]);
    game.plug(0);
    game.tap(0, &[Start]);
    let friend = world.open(join(&server));
    friend.wait_for("stage 5, the map");
    game.wait(2.0);
    [&game, &friend].iter().for_each(|game| game.press(&[Key::NUM_2]));
    game.wait_for("stage 5, wave 6, score");
    game.wait_for("2 on the couch");
    friend.wait_for("stage 5, wave 6");
}

#[test]
fn the_goblins_do_not_wait_again_in_a_partys_second_run() {
    let world = World::new();
    let setup = gobsmack_server_core::Setup { mode: Mode::Expedition, ..Default::default() };
    let server = world.serve_with(gobsmack_server_core::Config::new(setup));
    let party = [(); 2].map(|()| world.open(join(&server)));
    let game = &party[0];
    game.wait_for("stage 1, wave 1");
    game.wait(8.0);
    assert!(game.shows("Get ready"));
    game.wait_for("the banner");
    game.wait_for("game over");
    game.wait(2.0);
    for title in ["Expedition lobby", "stage 1, wave 1"] {
        party.iter().for_each(|game| game.press(&[Key::R]));
        party.iter().for_each(|game| game.wait_for(title));
    }
    game.wait(4.0);
    assert!(!game.shows("Get ready"));
}
