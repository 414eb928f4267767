//! Whether a run goes on, in any mode.

use gobsmack_gameplay::{Tick, millis, seconds};

/// How long a run with everyone down waits for a teammate who is away.
const WAIT_FOR_AWAY: u32 = seconds(10);
/// Keys that were being mashed as the run ended must not skip its results.
const RESULTS_HOLD: u32 = millis(700);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Fate {
    #[default]
    Playing,
    Waiting {
        ticks: u32,
    },
    Over {
        since: Tick,
    },
}

impl Fate {
    /// Moves on by a tick, given whether anyone is still up among those who are present and among
    /// those who are away. Says whether that ends the run.
    pub fn decide(&mut self, now: Tick, present_up: bool, away_up: bool) -> bool {
        *self = match *self {
            Fate::Over { .. } => return false,
            _ if present_up => Fate::Playing,
            Fate::Playing if away_up => Fate::Waiting { ticks: WAIT_FOR_AWAY },
            Fate::Waiting { ticks: ticks @ 1.. } if away_up => Fate::Waiting { ticks: ticks - 1 },
            _ => Fate::Over { since: now },
        };
        self.is_over()
    }

    pub fn is_over(self) -> bool {
        matches!(self, Fate::Over { .. })
    }

    pub fn allows_restart(self, now: Tick) -> bool {
        matches!(self, Fate::Over { since } if now.since(since) >= RESULTS_HOLD)
    }
}
