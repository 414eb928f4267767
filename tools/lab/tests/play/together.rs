//! Several players in one room.

use gobsmack_protocol::ClientMessage;
use gobsmack_server_core::{ConnectionId, Disconnect};

use super::*;

#[test]
fn eight_bots_clear_waves_and_all_see_the_servers_score() {
    let mut harness = settled_room(LinkConditions::bad(), (0..8).map(InputSource::bot));
    harness.until(|harness| harness.status().wave == 3);
    harness.run(1.0);
    let status = harness.status();
    assert!(status.players.iter().all(|player| player.score > 0));
    assert!(harness.clients.iter().all(|client| client.game.status().score() == status.score()));
}

#[test]
fn players_come_and_go_in_mid_wave() {
    let mut harness = settled_room(lag_150(), [InputSource::bot(0)]);
    harness.until(|harness| harness.status().score() > 0);
    harness.join(InputSource::bot(1));
    harness.run(1.0);
    let first = harness.clients[0].seat();
    let second = harness.clients[1].seat();
    assert!(harness.clients[0].game.field().teammate(second).is_some());
    assert_eq!(harness.clients[1].session.name(first).unwrap().as_str(), "Player 0");

    let score = harness.status().score();
    harness.room.disconnect(ConnectionId(0), Disconnect::Left);
    harness.run(1.0);
    let stayer = &harness.clients[1];
    assert!(stayer.game.field().teammates.is_empty() && stayer.session.name(first).is_none());
    assert!(stayer.game.status().score() >= score);
}

#[test]
fn the_game_stops_only_when_all_have_paused_and_goes_on_with_no_correction() {
    let mut harness = settled_room(lag_150(), [InputSource::bot(0), keys(Buttons::LEFT)]);
    let mut ticks_after = |client: usize, paused| {
        harness.clients[client].session.send(ClientMessage::Pause(paused));
        harness.run(0.5);
        let before = harness.room.world().tick;
        harness.run(2.0);
        harness.room.world().tick.since(before)
    };
    assert_eq!([ticks_after(0, true), ticks_after(1, true), ticks_after(0, false)], [120, 0, 120]);
    assert!(harness.clients.iter().all(|client| client.corrections() == 0));
}
