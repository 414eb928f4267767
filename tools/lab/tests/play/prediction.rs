//! A player's own hero answers at once, and is never wrong.

use gobsmack_gameplay::battle::Acts;
use gobsmack_gameplay::{Predicted, px};
use gobsmack_protocol::ClientMessage;
use gobsmack_protocol::battle::Phase;
use gobsmack_session::battle::Cue;

use super::*;

#[test]
fn at_150_ms_the_hero_leaves_the_ground_on_the_next_frame_and_lands_where_the_server_says() {
    for frames_per_second in [30, 60, 144] {
        let mut harness = settled_room(lag_150(), [InputSource::idle()]);
        harness.clients[0].frame = Duration::from_secs(1) / frames_per_second;
        harness.run(1.0);
        let start = harness.hero(0).position();

        harness.clients[0].input_source = keys(Buttons::UP | Buttons::RIGHT);
        harness.clients[0].drawn_heights.clear();
        harness.run(0.05);
        assert!(harness.clients[0].drawn_heights[0] <= (start.y - px(4)) as f32);
        assert_eq!(harness.hero(0).position(), start, "the server has yet to hear of it");

        harness.run(0.7);
        harness.clients[0].input_source = InputSource::idle();
        harness.run(1.0);
        assert!(harness.agrees(0) && harness.hero(0).position().x > start.x + px(200));
        assert_eq!(harness.clients[0].corrections(), 0);
    }
}

#[test]
fn replaying_inputs_repeats_no_sound() {
    let mut harness = settled_room(LinkConditions::bad(), [InputSource::idle()]);
    harness.clients[0].input_source = keys(Buttons::UP | Buttons::BOMB);
    harness.run(2.0);
    let acts = harness.clients[0].cues.iter().filter_map(|cue| match cue {
        Cue::Acted { acts, .. } => Some(*acts),
        _ => None,
    });
    assert_eq!(acts.collect::<Vec<_>>(), [Acts::JUMP | Acts::BOMB, Acts::LAND]);
}

#[test]
fn a_lone_players_restart_is_announced_in_time_to_be_predicted() {
    let mut harness = settled_room(LinkConditions::bad(), [keys(Buttons::LEFT)]);
    harness.until(|harness| harness.status().phase == Phase::Over);
    harness.run(1.0);
    harness.clients[0].input_source = keys(Buttons::RIGHT);
    harness.clients[0].session.send(ClientMessage::Restart);
    harness.run(2.0);
    assert!(
        harness.clients.iter().all(|client| !client.hero().is_down() && client.corrections() == 0)
    );
}

#[test]
fn the_game_runs_at_one_speed_at_any_frame_rate() {
    for frames_per_second in [30, 144, 240] {
        let mut harness = settled_room(lag_150(), [InputSource::idle()]);
        harness.clients[0].frame = Duration::from_secs(1) / frames_per_second;
        harness.run(1.0);
        let start = harness.hero(0).position().x;
        harness.clients[0].input_source = keys(Buttons::RIGHT);
        harness.run(2.0);
        let pixels = (harness.clients[0].hero().position().x - start) / 16;
        assert!((580..=600).contains(&pixels), "{pixels} px at {frames_per_second}");
    }
}

#[test]
fn a_hero_who_goes_down_on_the_run_is_never_pulled_back() {
    let mut harness = settled_room(lag_150(), [InputSource::idle()]);
    for turn in 0..2000 {
        let before = harness.clients[0].hero().position().x;
        let (key, sign) =
            if turn / 20 % 2 == 0 { (Buttons::RIGHT, 1) } else { (Buttons::LEFT, -1) };
        harness.clients[0].input_source = keys(key);
        harness.run(2.0 / 60.0);
        let moved = (harness.clients[0].hero().position().x - before) * sign;
        assert!(moved >= 0 || turn % 20 < 8, "pulled back by {moved}");
    }
    assert!(harness.clients[0].hero().is_down());
}
