//! How large and how long a soak is.

use std::time::Duration;

/// Bots come and go in parties, each with an address of its own.
pub const PARTY: usize = 4;
/// The first parties arrive during the first half of this, and measuring starts after it.
pub const ARRIVAL: Duration = Duration::from_secs(5);
/// The server takes 5 s to miss a killed player, and then holds the place for 120 s.
const HELD_FOR: Duration = Duration::from_secs(125);
const BAD_CLIENTS_SEATS: usize = 16;

#[derive(Clone, Copy)]
pub struct Plan {
    pub length: Duration,
    /// These three count parties.
    pub staying: u32,
    pub leaving: u32,
    pub killed: u32,
    /// How long a party plays before it leaves or is killed.
    pub visit: Duration,
    /// The machine is taken to be quiet, so timing is judged.
    pub timed: bool,
}

impl Plan {
    pub const FULL: Plan = Plan {
        length: Duration::from_secs(600),
        staying: 40,
        leaving: 16,
        killed: 8,
        visit: Duration::from_secs(30),
        timed: true,
    };
    pub const SHORT: Plan = Plan {
        length: Duration::from_secs(30),
        staying: 6,
        leaving: 4,
        killed: 2,
        visit: Duration::from_secs(12),
        timed: false,
    };

    pub fn bots(&self) -> usize {
        PARTY * (self.staying + self.leaving + self.killed) as usize
    }

    /// The players that the server must allow, counting the places that it holds for the killed.
    pub fn max_players(&self) -> usize {
        let generations = HELD_FOR.div_duration_f64(self.visit).ceil() as usize;
        self.bots() + PARTY * self.killed as usize * generations + BAD_CLIENTS_SEATS
    }
}
