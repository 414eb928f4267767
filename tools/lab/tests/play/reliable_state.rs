//! The part of a mode's state that travels on the reliable stream.

use gobsmack_gameplay::{SEATS, Seat, Tick};
use gobsmack_lab::{Player, Scenario};
use gobsmack_protocol::battle::Status;
use gobsmack_protocol::{Audience, ClientMessage, PackedEvent, PackedHero, PlayerInfo, WorldState};
use gobsmack_server_core::{Room, RoomConfig};
use gobsmack_session::Session;
use gobsmack_sim::{Identity, InputCommand, Progress, Rules};

use super::*;

#[test]
fn every_client_learns_every_build_and_offer_on_the_bad_link() {
    let cards = |status: &Status| -> Vec<_> {
        status.players.iter().map(|player| (player.build, player.gold, player.offer)).collect()
    };
    let mut harness = RoomHarness::new(Scenario::LastWave.setup::<Arena>(1), LinkConditions::bad());
    harness.fill(Scenario::LastWave.input_sources(1).take(SEATS - 1));
    harness.run(6.0);
    // This one is sent what the others picked before it came.
    harness.join(InputSource::idle());
    for client in &mut harness.clients {
        client.input_source = InputSource::idle();
    }
    harness.run(2.0);

    let truth = harness.status();
    assert!(truth.players.iter().all(|player| player.offer.is_some()));
    assert!(truth.players[0].build.upgrades().count() > 1);
    for client in &harness.clients {
        assert_eq!(cards(client.game.status()), cards(&truth));
    }
}

/// Many times what a snapshot has room for.
const LARGE: usize = 10_000;

/// A mode with nothing but a large reliable state, every byte of which is the last choice made.
struct LargeState(u8);

impl Rules for LargeState {
    fn write_world(&self, world: &mut WorldState) {
        world.reliable = vec![self.0; LARGE];
    }

    fn choose(&mut self, _: Seat, choice: u16) {
        self.0 = choice as u8;
    }

    fn stage(&self) -> Vec<u8> {
        Vec::new()
    }
    fn progress(&self) -> Progress {
        Progress::default()
    }
    fn score(&self, _: Seat) -> u32 {
        0
    }
    fn hero(&self, _: Seat) -> PackedHero {
        PackedHero::new()
    }
    fn join(&mut self, _: Seat, _: Identity, _: &PlayerInfo) {}
    fn leave(&mut self, _: Seat) {}
    fn set_away(&mut self, _: Seat, _: bool) {}
    fn step(&mut self, _: Tick) {}
    fn apply(&mut self, _: Seat, _: InputCommand) {}
    fn restart(&mut self) {}
    fn take_events(&mut self, _: &mut dyn FnMut(Audience, PackedEvent)) {}
}

#[derive(Default)]
struct Listener(Vec<u8>);

impl Player for Listener {
    fn frame(&mut self, session: &mut Session) {
        if let Some(update) = session.take_update() {
            self.0 = update.reliable_state.to_vec();
        }
    }
}

#[test]
fn a_state_far_larger_than_a_snapshot_arrives_and_follows_changes() {
    let mut harness = gobsmack_lab::RoomHarness::new(Setup::default(), LinkConditions::bad());
    harness.room = Room::new(RoomConfig::of(&Setup::default()), Box::new(LargeState(1)));
    let seat = harness.seat(0, |_| Listener::default()).seat();
    harness.run(1.0);
    assert_eq!(harness.clients[0].player.0, [1; LARGE]);

    harness.clients[0].session.send(ClientMessage::Choose(seat, 2));
    harness.run(1.0);
    assert_eq!(harness.clients[0].player.0, [2; LARGE]);
}
