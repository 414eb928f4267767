//! Links far worse than the one that the game is tuned for.

use gobsmack_gameplay::{Predicted, Tick, px};
use gobsmack_lab::Scenario;
use gobsmack_protocol::battle::{EntityState, GameEvent};
use gobsmack_protocol::{ClientMessage, Input, InputPacket, encode};
use gobsmack_server_core::ConnectionId;
use gobsmack_session::battle::Cue;

use super::*;

fn horde(conditions: LinkConditions, bots: usize) -> RoomHarness {
    let mut bench = RoomHarness::new(Scenario::BunchedHorde.setup::<Arena>(1), conditions);
    for driver in Scenario::BunchedHorde.drivers(1).take(bots) {
        bench.join(driver);
    }
    bench
}

/// Makes the link perfect, and checks that every client then has the server's world.
fn assert_converges(mut bench: RoomHarness) {
    assert!(bench.status().players.iter().all(|player| player.kills() > 10), "everyone fought");
    bench.conditions = LinkConditions::default();
    for client in &mut bench.clients {
        client.driver = InputSource::idle();
    }
    bench.run(20.0);
    bench.until(|bench| bench.room.world().tick.0 % 2 == 0);
    let world = bench.room.world().clone();
    bench.tick();
    for (index, client) in bench.clients.iter().enumerate() {
        let view = client.session.timeline().newest().unwrap();
        assert_eq!((view.tick, &view.status), (world.tick, &world.status));
        let goblins = world.entities.iter().map(|world_entity| &world_entity.entity);
        for truth in
            goblins.filter(|entity| matches!(EntityState::of(entity), Some(EntityState::Goblin(_))))
        {
            let seen = view.entity(truth.id).expect("no goblin is missing");
            assert!(seen == truth || !client.game.standard_screen().contains(truth.body.position));
        }
        assert!(
            view.entities
                .iter()
                .all(|seen| world.entities.iter().any(|truth| truth.entity.id == seen.id))
        );
        assert!(bench.agrees(index));
    }
}

#[test]
fn a_second_of_latency_with_a_quarter_lost_and_a_quarter_doubled_is_survived() {
    let conditions = LinkConditions {
        duplicates: 0.25,
        ..LinkConditions::lagging(Duration::from_secs(2), 0.25)
    };
    let mut bench = horde(conditions, 3);
    bench.run(60.0);
    assert_converges(bench);
}

#[test]
fn loss_in_bursts_is_survived() {
    let mut bench = horde(LinkConditions { loss: 0.03, burst: 0.9, ..LinkConditions::bad() }, 3);
    bench.run(40.0);
    assert_converges(bench);
}

#[test]
fn reordering_is_survived_with_no_correction() {
    let mut bench = horde(LinkConditions { jitter: Duration::from_millis(70), ..lag_150() }, 3);
    bench.run(40.0);
    assert!(bench.clients.iter().all(|client| client.corrections() == 0));
    assert_converges(bench);
}

#[test]
fn a_64_kbit_bottleneck_builds_no_growing_delay() {
    let mut bench =
        horde(LinkConditions { bits_per_second: Some(64_000), ..LinkConditions::bad() }, 8);
    bench.run(10.0);
    let mut worst_age = || {
        let ages = (0..200).map(|_| {
            bench.run(0.2);
            bench.view_age(0)
        });
        ages.fold(0.0, f64::max)
    };
    let ages = [worst_age(), worst_age(), worst_age()];
    assert!(ages.iter().all(|ticks| *ticks < 30.0), "{ages:?}");
    assert_converges(bench);
}

#[test]
fn after_a_3_second_stall_the_present_is_shown_at_once_and_no_backlog_is_played() {
    // A link can lose what is sent during a stall, or deliver it all at the end.
    for holds_packets in [false, true] {
        let mut bench = horde(lag_150(), 2);
        bench.run(5.0);
        for step in 0..30 {
            let delay = Duration::from_millis(3075 - 100 * step);
            bench.conditions =
                LinkConditions { delay, loss: if holds_packets { 0.0 } else { 1.0 }, ..lag_150() };
            bench.run(0.1);
        }
        assert!(bench.clients[0].session.is_stalled() && bench.status().players[0].away);
        bench.conditions = lag_150();
        bench.clients[0].cues.clear();
        bench.run(0.25);
        assert!(bench.view_age(0) < 14.0, "{}", bench.view_age(0));
        let shots = bench.clients[0].cues.iter().filter(|cue| matches!(cue, Cue::Acted { .. }));
        assert!(shots.count() < 10);
        bench.run(0.25);
        assert!(!bench.status().players[0].away);
    }
}

#[test]
fn clocks_that_differ_by_a_percent_build_no_delay_over_an_hour() {
    let mut bench =
        RoomHarness::new(Setup { practice: Some(0), ..Setup::default() }, LinkConditions::bad());
    for pace in [0.99, 1.01] {
        bench.join(InputSource::bot(0)).clock_rate = pace;
    }
    for _ in 0..60 {
        bench.run(60.0);
        for index in 0..2 {
            let lead =
                bench.clients[index].game.client_tick().tick.ahead_of(bench.room.world().tick);
            assert!((4..12).contains(&lead) && (6.0..16.0).contains(&bench.view_age(index)));
            assert_eq!(bench.clients[index].corrections(), 0);
            bench.clients[index].cues.clear();
        }
    }
}

#[test]
fn inputs_sent_too_fast_or_for_the_far_future_gain_nothing() {
    let mut bench = bench(lag_150(), [InputSource::idle(), InputSource::idle()]);
    let start = [0, 1].map(|index| bench.hero(index).position().x);
    bench.clients[0].frame = Duration::from_secs(60);
    bench.run(1.0);
    let run = Input {
        controls: Controls { buttons: Buttons::RIGHT, ..Controls::default() },
        view_lag: 255,
        snapshot_lag: 255,
    };
    for _ in 0..60 {
        let now = bench.room.world().tick;
        for first in (0..40).map(|packet| now + 15 * packet).chain([Tick(u32::MAX), Tick(0)]) {
            let seats = [[run; 15].into()].into_iter().collect();
            bench.room.receive(
                ConnectionId(0),
                &encode(&InputPacket { seen: Some(first), first, seats, ..InputPacket::default() }),
            );
        }
        bench.tick();
    }
    assert!(
        (px(250)..=px(300)).contains(&(bench.hero(0).position().x - start[0])),
        "one second's run"
    );
    assert_eq!((bench.hero(1).position().x, bench.clients[1].corrections()), (start[1], 0));
}

#[test]
fn events_play_exactly_once_through_loss_and_duplicates() {
    let conditions = LinkConditions { loss: 0.25, duplicates: 0.25, ..LinkConditions::bad() };
    let mut bench = bench(conditions, [InputSource::idle()]);
    bench.until(|bench| bench.status().players[0].life == 0);
    bench.run(2.0);
    let hurts = bench.clients[0]
        .cues
        .iter()
        .filter(|cue| matches!(cue, Cue::Heard(GameEvent::Hurt { .. })));
    assert_eq!(hurts.count(), 6);
}

#[test]
fn an_absent_player_cannot_block_a_pause_and_ends_it_by_coming_back() {
    let mut bench = bench(lag_150(), [InputSource::idle(), InputSource::idle()]);
    bench.clients[1].frame = Duration::from_secs(8);
    bench.run(0.1);
    bench.clients[1].frame = Duration::from_millis(16);
    bench.clients[0].session.send(ClientMessage::Pause(true));
    bench.run(5.0);
    assert!(bench.clients[0].session.is_paused());
    bench.run(10.0);
    assert!(!bench.clients[0].session.is_paused() && !bench.status().players[1].away);
}

#[test]
fn a_client_that_stops_answering_costs_the_room_under_a_megabyte() {
    let mut bench = horde(LinkConditions::default(), 1);
    bench.run(5.0);
    bench.conditions.loss = 1.0;
    let heap = allocation_counter::measure(|| bench.run(10.0));
    assert!(heap.bytes_max < 1_000_000, "{heap:?}");
}
