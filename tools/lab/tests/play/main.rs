//! A room and its clients, playing over a lossy queue.

mod allocation;
mod bad_links;
mod balance;
mod fairness;
mod prediction;
mod reliable_state;
mod together;
mod warren;

use std::time::Duration;

use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::{Buttons, Controls};
use gobsmack_lab::BattlePlayer;
use gobsmack_server_core::Setup;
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

/// A bench whose clients have joined and settled.
fn bench(
    conditions: LinkConditions,
    drivers: impl IntoIterator<Item = InputSource>,
) -> RoomHarness {
    let mut bench = RoomHarness::new(Setup::default(), conditions);
    for driver in drivers {
        bench.join(driver);
    }
    bench.run(2.0);
    bench
}
