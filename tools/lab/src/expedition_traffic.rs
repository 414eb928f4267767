//! The bytes of a whole expedition, stage by stage.

use std::time::Duration;

use gobsmack_net::LinkState;
use gobsmack_protocol::expedition::{Interlude, Part};
use tokio::time::Instant;

use crate::{ExpeditionTestbed, ExpeditionTrial, Leg};

/// A run that lasts this long has hung.
const LONGEST_RUN: usize = 60 * 60;

/// Each second of a run, with the leg that it ended in.
pub struct ExpeditionTraffic(Vec<(Leg, Rates)>);

/// Kilobytes a second of UDP payload for each player, QUIC included.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rates {
    pub down: f64,
    pub up: f64,
}

impl ExpeditionTraffic {
    /// Needs tokio's paused clock.
    pub async fn measure(trial: ExpeditionTrial, seed: u64) -> ExpeditionTraffic {
        let mut testbed = ExpeditionTestbed::start(trial.setup(seed), trial.conditions);
        for (player_info, seed) in trial.party(seed) {
            testbed.connect(testbed.connect_params(vec![player_info]), seed);
        }
        testbed.until(ExpeditionTestbed::have_all_joined).await;
        let mut seconds = Vec::new();
        while !matches!(testbed.clients[0].stage().part, Part::Interlude(Interlude::Results(_))) {
            assert!(seconds.len() < LONGEST_RUN, "the run has hung");
            let (start, before) = (Instant::now(), testbed.memory().traffic());
            testbed.until(|_| start.elapsed() >= Duration::from_secs(1)).await;
            let after = testbed.memory().traffic();
            let player_seconds = start.elapsed().as_secs_f64() * f64::from(trial.players);
            let rate = |bytes: u64| bytes as f64 / 1e3 / player_seconds;
            let rates = Rates { down: rate(after.0 - before.0), up: rate(after.1 - before.1) };
            seconds.push((Leg::of(&testbed.clients[0].stage()), rates));
            let mut states = testbed.clients.iter().map(|client| client.link.state());
            assert!(states.all(|state| matches!(state, LinkState::Connected)), "a bot was lost");
        }
        ExpeditionTraffic(seconds)
    }

    /// `None` for a leg that was not reached.
    pub fn mean(&self, leg: Leg) -> Option<Rates> {
        let seconds: Vec<_> = self.0.iter().copied().filter(|(of, _)| *of == leg).collect();
        (!seconds.is_empty()).then(|| mean(&seconds))
    }

    /// The highest means of any 60 s, which may span changes of stage.
    pub fn worst_minute(&self) -> Rates {
        self.0.windows(60).map(mean).fold(Rates::default(), Rates::max)
    }
}

impl Rates {
    pub fn max(self, other: Rates) -> Rates {
        Rates { down: self.down.max(other.down), up: self.up.max(other.up) }
    }
}

fn mean(seconds: &[(Leg, Rates)]) -> Rates {
    let mean = |of: fn(&Rates) -> f64| {
        seconds.iter().map(|(_, rates)| of(rates)).sum::<f64>() / seconds.len() as f64
    };
    Rates { down: mean(|rates| rates.down), up: mean(|rates| rates.up) }
}
