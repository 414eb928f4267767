//! Links far worse than the one that the game is tuned for.

use gobsmack_gameplay::{Predicted, Tick, px};
use gobsmack_lab::Scenario;
use gobsmack_protocol::battle::{EntityState, GameEvent};
use gobsmack_protocol::{ClientMessage, Input, InputPacket};
use gobsmack_server_core::ConnectionId;
use gobsmack_session::battle::Cue;

use super::*;

fn horde(conditions: LinkConditions, bots: usize) -> RoomHarness {
    let mut harness = RoomHarness::new(Scenario::BunchedHorde.setup::<Arena>(1), conditions);
    for input_source in Scenario::BunchedHorde.input_sources(1).take(bots) {
        harness.join(input_source);
    }
    harness
}

/// Makes the link perfect, and checks that every client then has the server's world.
fn assert_converges(mut harness: RoomHarness) {
    assert!(harness.status().players.iter().all(|player| player.kills() > 10), "everyone fought");
    harness.conditions = LinkConditions::default();
    for client in &mut harness.clients {
        client.input_source = InputSource::idle();
    }
    harness.run(20.0);
    harness.until(|harness| harness.room.world().tick.0 % 2 == 0);
    let world = harness.room.world().clone();
    harness.tick();
    for (index, client) in harness.clients.iter().enumerate() {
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
        assert!(harness.agrees(index));
    }
}

#[test]
fn a_second_of_latency_with_a_quarter_lost_and_a_quarter_doubled_is_survived() {
    let conditions = LinkConditions {
        duplicates: 0.25,
        ..LinkConditions::lagging(Duration::from_secs(2), 0.25)
    };
    let mut harness = horde(conditions, 3);
    harness.run(60.0);
    assert_converges(harness);
}

#[test]
fn loss_in_bursts_is_survived() {
    let mut harness = horde(LinkConditions { loss: 0.03, burst: 0.9, ..LinkConditions::bad() }, 3);
    harness.run(40.0);
    assert_converges(harness);
}

#[test]
fn reordering_is_survived_with_no_correction() {
    let mut harness = horde(LinkConditions { jitter: Duration::from_millis(70), ..lag_150() }, 3);
    harness.run(40.0);
    assert!(harness.clients.iter().all(|client| client.corrections() == 0));
    assert_converges(harness);
}

#[test]
fn a_64_kbit_bottleneck_builds_no_growing_delay() {
    let mut harness =
        horde(LinkConditions { bits_per_second: Some(64_000), ..LinkConditions::bad() }, 8);
    harness.run(10.0);
    let mut worst_age = || {
        let ages = (0..200).map(|_| {
            harness.run(0.2);
            harness.view_age(0)
        });
        ages.fold(0.0, f64::max)
    };
    let ages = [worst_age(), worst_age(), worst_age()];
    assert!(ages.iter().all(|ticks| *ticks < 30.0), "{ages:?}");
    assert_converges(harness);
}

#[test]
fn after_a_3_second_stall_the_present_is_shown_at_once_and_no_backlog_is_played() {
    // A link can lose what is sent during a stall, or deliver it all at the end.
    for holds_packets in [false, true] {
        let mut harness = horde(lag_150(), 2);
        harness.run(5.0);
        for step in 0..30 {
            let delay = Duration::from_millis(3075 - 100 * step);
            harness.conditions =
                LinkConditions { delay, loss: if holds_packets { 0.0 } else { 1.0 }, ..lag_150() };
            harness.run(0.1);
        }
        assert!(harness.clients[0].session.is_stalled() && harness.status().players[0].away);
        harness.conditions = lag_150();
        harness.clients[0].cues.clear();
        harness.run(0.25);
        assert!(harness.view_age(0) < 14.0, "{}", harness.view_age(0));
        let shots = harness.clients[0].cues.iter().filter(|cue| matches!(cue, Cue::Acted { .. }));
        assert!(shots.count() < 10);
        harness.run(0.25);
        assert!(!harness.status().players[0].away);
    }
}

#[test]
fn clocks_that_differ_by_a_percent_build_no_delay_over_an_hour() {
    let mut harness =
        RoomHarness::new(Setup { practice: Some(0), ..Setup::default() }, LinkConditions::bad());
    for pace in [0.99, 1.01] {
        harness.join(InputSource::bot(0)).clock_rate = pace;
    }
    for _ in 0..60 {
        harness.run(60.0);
        for index in 0..2 {
            let lead =
                harness.clients[index].game.client_tick().tick.ahead_of(harness.room.world().tick);
            assert!((4..12).contains(&lead) && (6.0..16.0).contains(&harness.view_age(index)));
            assert_eq!(harness.clients[index].corrections(), 0);
            harness.clients[index].cues.clear();
        }
    }
}

#[test]
fn inputs_sent_too_fast_or_for_the_far_future_gain_nothing() {
    let mut harness = settled_room(lag_150(), [InputSource::idle(), InputSource::idle()]);
    let start = [0, 1].map(|index| harness.hero(index).position().x);
    harness.clients[0].frame = Duration::from_secs(60);
    harness.run(1.0);
    let run = Input {
        controls: Controls { buttons: Buttons::RIGHT, ..Controls::default() },
        view_lag: 255,
        snapshot_lag: 255,
        ..Input::default()
    };
    for _ in 0..60 {
        let now = harness.room.world().tick;
        for first in (0..40).map(|packet| now + 15 * packet).chain([Tick(u32::MAX), Tick(0)]) {
            let seats = [[run; 15].into()].into_iter().collect();
            harness.room.receive(
                ConnectionId(0),
                &InputPacket { seen: Some(first), first, seats, ..InputPacket::default() }.encode(),
            );
        }
        harness.tick();
    }
    assert!(
        (px(250)..=px(300)).contains(&(harness.hero(0).position().x - start[0])),
        "one second's run"
    );
    assert_eq!((harness.hero(1).position().x, harness.clients[1].corrections()), (start[1], 0));
}

#[test]
fn events_play_exactly_once_through_loss_and_duplicates() {
    let conditions = LinkConditions { loss: 0.25, duplicates: 0.25, ..LinkConditions::bad() };
    let mut harness = settled_room(conditions, [InputSource::idle()]);
    harness.until(|harness| harness.status().players[0].life == 0);
    harness.run(2.0);
    let hurts = harness.clients[0]
        .cues
        .iter()
        .filter(|cue| matches!(cue, Cue::Heard(GameEvent::Hurt { .. })));
    assert_eq!(hurts.count(), 6);
}

#[test]
fn an_absent_player_cannot_block_a_pause_and_ends_it_by_coming_back() {
    let mut harness = settled_room(lag_150(), [InputSource::idle(), InputSource::idle()]);
    harness.clients[1].frame = Duration::from_secs(8);
    harness.run(0.1);
    harness.clients[1].frame = Duration::from_millis(16);
    harness.clients[0].session.send(ClientMessage::Pause(true));
    harness.run(5.0);
    assert!(harness.clients[0].session.is_paused());
    harness.run(10.0);
    assert!(!harness.clients[0].session.is_paused() && !harness.status().players[1].away);
}

#[test]
fn a_client_that_stops_answering_costs_the_room_under_a_megabyte() {
    let mut harness = horde(LinkConditions::default(), 1);
    harness.run(5.0);
    harness.conditions.loss = 1.0;
    let heap = allocation_counter::measure(|| harness.run(10.0));
    assert!(heap.bytes_max < 1_000_000, "{heap:?}");
}
