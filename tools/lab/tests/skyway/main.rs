//! A Skyway room and its clients, playing over a lossy queue.

mod flier;
mod steadiness;
mod together;

use gobsmack_bots::skyway::Skill;
use gobsmack_gameplay::skyway::Plane;
use gobsmack_protocol::{Mode, decode};
use gobsmack_server_core::Setup;
use gobsmack_transport::LinkConditions;

use flier::Flier;

type RoomHarness = gobsmack_lab::RoomHarness<Flier>;

fn skyway(seed: u64) -> Setup {
    Setup { mode: Mode::Skyway, seed, ..Setup::default() }
}

/// A bench whose pilots have joined and settled, with their hands off the keys.
fn bench(setup: Setup, conditions: LinkConditions, skills: &[Skill]) -> RoomHarness {
    let mut bench = RoomHarness::new(setup, conditions);
    skills.iter().for_each(|skill| join(&mut bench, *skill));
    bench.run(2.0);
    bench
}

fn join(bench: &mut RoomHarness, skill: Skill) {
    let seed = bench.clients.len() as u64;
    bench.seat(0, |welcome| Flier::new(welcome, skill, seed));
}

fn hands_on(bench: &mut RoomHarness) {
    bench.clients.iter_mut().for_each(|client| client.hands_on = true);
}

/// A client's plane as the server has it.
fn truth(bench: &RoomHarness, index: usize) -> Plane {
    decode(&bench.room.rules().hero(bench.clients[index].seat())).unwrap()
}
