//! Whether a run goes on, in any mode.

use gobsmack_gameplay::{Tick, millis, seconds};

/// How long a run with everyone down waits for a teammate who is away.
const WAIT_FOR_AWAY: u32 = seconds(10);
/// Keys that were being mashed as the run ended must not skip its results.
const RESULTS_HOLD: u32 = millis(700);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum RunState {
    #[default]
    Playing,
    Waiting {
        ticks: u32,
    },
    Over {
        since: Tick,
    },
}

impl RunState {
    /// Moves on by a tick, given whether anyone is still up among those who are present and among
    /// those who are away. Says whether that ends the run.
    pub fn decide(&mut self, now: Tick, present_up: bool, away_up: bool) -> bool {
        *self = match *self {
            RunState::Over { .. } => return false,
            _ if present_up => RunState::Playing,
            RunState::Playing if away_up => RunState::Waiting { ticks: WAIT_FOR_AWAY },
            RunState::Waiting { ticks: ticks @ 1.. } if away_up => {
                RunState::Waiting { ticks: ticks - 1 }
            }
            _ => RunState::Over { since: now },
        };
        self.is_over()
    }

    pub fn is_over(self) -> bool {
        matches!(self, RunState::Over { .. })
    }

    pub fn allows_restart(self, now: Tick) -> bool {
        self.has_been_over_for(RESULTS_HOLD, now)
    }

    pub fn has_been_over_for(self, ticks: u32, now: Tick) -> bool {
        matches!(self, RunState::Over { since } if now.since(since) >= ticks)
    }
}
