//! A room and its clients, playing over a lossy queue.

mod allocation;
mod bad_links;
mod balance;
mod expedition;
mod fairness;
mod places;
mod prediction;
mod reliable_state;
mod together;
mod warren;

use std::time::Duration;

use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::{Buttons, Controls};
use gobsmack_lab::BattlePlayer;
use gobsmack_server_core::{ArenaMap, Setup};
use gobsmack_transport::LinkConditions;

type RoomHarness = gobsmack_lab::RoomHarness<BattlePlayer<Arena>>;
type InputSource = gobsmack_lab::InputSource<Arena>;
type Trial = gobsmack_lab::Trial<Arena>;

fn lag_150() -> LinkConditions {
    LinkConditions { delay: Duration::from_millis(75), ..LinkConditions::default() }
}

fn keys(buttons: Buttons) -> InputSource {
    InputSource::Keys(Controls { buttons, ..Controls::default() })
}

/// A room whose clients have joined and settled.
fn settled_room(
    conditions: LinkConditions,
    input_sources: impl IntoIterator<Item = InputSource>,
) -> RoomHarness {
    // Its floor is level from end to end.
    let setup = Setup { level: ArenaMap::built_in("ramparts"), ..Setup::default() };
    let mut harness = RoomHarness::new(setup, conditions);
    for input_source in input_sources {
        harness.join(input_source);
    }
    harness.run(2.0);
    harness
}
