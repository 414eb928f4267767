//! A Skyway room and its clients, playing over a lossy queue.

mod flier;
mod flight;
mod steadiness;
mod together;

use gobsmack_bots::Skill;
use gobsmack_gameplay::skyway::Plane;
use gobsmack_protocol::{Mode, PlayerInfo, decode};
use gobsmack_server_core::Setup;
use gobsmack_transport::LinkConditions;

use flier::Flier;

type RoomHarness = gobsmack_lab::RoomHarness<Flier>;

fn skyway(seed: u64) -> Setup {
    Setup { mode: Mode::Skyway, seed, ..Setup::default() }
}

/// A room whose pilots have joined and settled, with their hands off the keys.
fn settled_room(setup: Setup, conditions: LinkConditions, skills: &[Skill]) -> RoomHarness {
    let mut harness = RoomHarness::new(setup, conditions);
    skills.iter().for_each(|skill| join(&mut harness, *skill));
    harness.run(2.0);
    harness
}

fn join(harness: &mut RoomHarness, skill: Skill) {
    let seed = harness.clients.len() as u64;
    // With one person in the room, a restart needs no lobby.
    let player_info = PlayerInfo { bot: seed > 0, ..PlayerInfo::named(&format!("Player {seed}")) };
    harness.seat_as(player_info, |welcome| Flier::new(welcome, skill, seed));
}

fn hands_on(harness: &mut RoomHarness) {
    harness.clients.iter_mut().for_each(|client| client.hands_on = true);
}

/// A client's plane as the server has it.
fn truth(harness: &RoomHarness, index: usize) -> Plane {
    decode(&harness.room.rules().hero(harness.clients[index].seat())).unwrap()
}
