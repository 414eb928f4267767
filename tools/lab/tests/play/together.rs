//! Several players in one room.

use gobsmack_protocol::ClientMessage;
use gobsmack_server_core::{ConnectionId, Disconnect};

use super::*;

#[test]
fn eight_bots_clear_waves_and_all_see_the_servers_score() {
    let mut bench = bench(LinkConditions::bad(), (0..8).map(InputSource::bot));
    bench.until(|bench| bench.status().wave == 3);
    bench.run(1.0);
    let status = bench.status();
    assert!(status.players.iter().all(|player| player.score > 0));
    assert!(bench.clients.iter().all(|client| client.game.status().score() == status.score()));
}

#[test]
fn players_come_and_go_in_mid_wave() {
    let mut bench = bench(lag_150(), [InputSource::bot(0)]);
    bench.until(|bench| bench.status().score() > 0);
    bench.join(InputSource::bot(1));
    bench.run(1.0);
    let first = bench.clients[0].seat();
    let second = bench.clients[1].seat();
    assert!(bench.clients[0].game.field().teammate(second).is_some());
    assert_eq!(bench.clients[1].session.name(first).unwrap().as_str(), "Player 0");

    let score = bench.status().score();
    bench.room.disconnect(ConnectionId(0), Disconnect::Left);
    bench.run(1.0);
    let stayer = &bench.clients[1];
    assert!(stayer.game.field().teammates.is_empty() && stayer.session.name(first).is_none());
    assert!(stayer.game.status().score() >= score);
}

#[test]
fn the_game_stops_only_when_all_have_paused_and_goes_on_with_no_correction() {
    let mut bench = bench(lag_150(), [InputSource::bot(0), keys(Buttons::LEFT)]);
    let mut ticks_after = |client: usize, paused| {
        bench.clients[client].session.send(ClientMessage::Pause(paused));
        bench.run(0.5);
        let before = bench.room.world().tick;
        bench.run(2.0);
        bench.room.world().tick.since(before)
    };
    assert_eq!([ticks_after(0, true), ticks_after(1, true), ticks_after(0, false)], [120, 0, 120]);
    assert!(bench.clients.iter().all(|client| client.corrections() == 0));
}
