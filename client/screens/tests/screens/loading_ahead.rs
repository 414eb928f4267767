//! No frame of a change of stage loads or bakes anything, and none lacks its scenery.

use gobsmack_input::Key;
use gobsmack_protocol::expedition::STAGES;
use gobsmack_protocol::{Mode, SavedRoute, SavedRun};
use gobsmack_render::FrameWork;
use gobsmack_server_core::{Config, Setup};

use crate::harness::{Game, World, join, open, solo};

/// In frames. The picture fades in for longer than this.
const FADE: usize = 12;
const PATIENCE: usize = 60 * 180;

/// Plays in a window until its title has these words, and for half a second more.
#[track_caller]
fn assert_smooth_change(game: &Game, title: &str) {
    let mut before = Vec::new();
    while !game.title_has(title) {
        assert!(before.len() < PATIENCE, "it never happened, at {:?}", game.title());
        before.push(game.frame_in_window());
    }
    let after: Vec<_> = (0..30).map(|_| game.frame_in_window()).collect();
    // The new scene opens a few frames before it is shown.
    for FrameWork { loaded, .. } in before.iter().rev().take(30).chain(&after) {
        assert_eq!(*loaded, 0, "at {title:?}");
    }
    for frame in before.last().into_iter().chain(&after[..FADE]) {
        assert_eq!(frame.baked, [], "at {title:?}");
    }
    for FrameWork { baked, deferred, .. } in before.last().into_iter().chain(&after) {
        assert_eq!(baked.iter().chain(deferred).find(|art| art.is_scenery()), None, "at {title:?}");
    }
}

/// The player has seen nothing but the map, so all that the stage needs is new.
fn on_the_map_before(stage: usize) -> Game {
    let route = SavedRoute { wave: None, seed: 1, taken: vec![0; stage - 1], banner: true };
    let saved = SavedRun { next: stage as u16, route: Some(route), ..SavedRun::default() };
    let setup = Setup { mode: Mode::Expedition, saved: Some(saved.into()), ..Setup::default() };
    let world = World::new();
    let game = world.open(join(&world.serve_with(Config::new(setup))));
    game.wait_for("the map");
    game.wait(1.0);
    game
}

#[test]
fn the_map_loads_the_flight_the_mountain_the_warren_and_the_king_ahead() {
    for (stage, key) in [(4, Key::NUM_1), (5, Key::NUM_2), (8, Key::NUM_2), (STAGES, Key::NUM_1)] {
        let game = on_the_map_before(stage);
        game.press(&[key]);
        assert_smooth_change(&game, "score");
    }
}

#[test]
fn a_lost_stage_gives_way_to_the_banner_its_retry_and_the_results() {
    let game = open(solo("--mode expedition --difficulty hard --seed 1"));
    // The first goblins wait for these.
    game.wait_for("stage 1, wave 1");
    [Key::D, Key::W, Key::J].into_iter().for_each(|key| game.hold(key));
    game.wait(1.0);
    game.press(&[Key::D, Key::W, Key::J]);
    for title in ["the banner", "wave", "game over"] {
        assert_smooth_change(&game, title);
    }
}
