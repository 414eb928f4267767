//! The games that the netcode is measured on: eight fighting bots on the bad link.

use gobsmack_gameplay::SEATS;
use gobsmack_protocol::battle::{Standing, Theme, VICTORY_WAVE};
use gobsmack_server_core::{Config, Setup};
use gobsmack_transport::LinkConditions;

use crate::{InputSource, TestMode, Testbed};

const HORDE: u16 = 300;
/// Time for the bots to take their posts, and for the first full snapshot to be behind them.
pub const SETTLE_SECONDS: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenario {
    Waves,
    /// 300 goblins, with every bot in the middle, so that nearly all are on every screen.
    BunchedHorde,
    /// 300 goblins, with the bots posted from one end of the arena to the other.
    SpreadHorde,
    /// 300 goblins round a room with one doorway, which the bots hold.
    Doorway,
    /// 300 goblins of every kind and a boss, as in the last wave, against bots with all its picks.
    LateGame,
    /// The last wave as it is really played, with its boss and his guards.
    LastWave,
}

/// Kilobytes a second of UDP payload for each player, QUIC included.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub down: f64,
    pub up: f64,
    /// Decoded each second by each player, in the minute with fewest.
    pub snapshots: f64,
}

impl Scenario {
    /// Its label in the netcode tables.
    pub fn name(self) -> &'static str {
        match self {
            Scenario::Waves => "Waves",
            Scenario::BunchedHorde => "BunchedHorde",
            Scenario::SpreadHorde => "SpreadHorde",
            Scenario::Doorway => "Doorway",
            Scenario::LateGame => "LateGame",
            Scenario::LastWave => "LastWave",
        }
    }

    pub fn setup<B: TestMode>(self, seed: u64) -> Setup {
        Setup {
            mode: B::MODE,
            seed,
            level: B::arena(self),
            practice: (!matches!(self, Scenario::Waves | Scenario::LastWave)).then_some(HORDE),
            first_wave: matches!(self, Scenario::LateGame | Scenario::LastWave)
                .then_some(VICTORY_WAVE),
            ..Setup::default()
        }
    }

    pub fn input_sources<B: TestMode>(self, seed: u64) -> impl Iterator<Item = InputSource<B>> {
        (0..SEATS as i32).map(move |place| {
            InputSource::bot(seed << 8 | place as u64).with_post(B::post(self, place))
        })
    }

    /// The highest of the means of each minute. Needs tokio's paused clock.
    pub async fn traffic<B: TestMode>(self, seed: u64, minutes: u32) -> Traffic {
        let mut testbed =
            Testbed::<B>::start(Config::new(self.setup::<B>(seed)), LinkConditions::bad());
        self.input_sources(seed)
            .for_each(|input_source| testbed.connect(testbed.connect_params(), input_source));
        testbed.until(|testbed| testbed.clients.iter().all(|client| client.is_playing())).await;
        testbed.run(SETTLE_SECONDS).await;
        let is_picking = |player: &Standing| player.offer.is_some();
        testbed
            .until(|testbed| !testbed.clients[0].game().status().players.iter().any(is_picking))
            .await;
        let mut seconds = Vec::new();
        while seconds.len() < 60 * minutes as usize {
            let before = testbed.memory.traffic();
            let snapshots = testbed.snapshots();
            testbed.run(1.0).await;
            testbed.clients.iter_mut().for_each(|client| client.cues.clear());
            let after = testbed.memory.traffic();
            let second = [after.0 - before.0, after.1 - before.1, testbed.snapshots() - snapshots];
            // A horde among the waves is not an ordinary wave, and has loads of its own here.
            if testbed.clients[0].game().status().theme != Theme::Horde {
                seconds.push(second);
            }
        }
        assert!(testbed.clients.iter().all(|client| client.is_playing()), "a bot was lost");
        let means = |of: usize| {
            seconds.chunks(60).map(move |minute| {
                minute.iter().map(|second| second[of]).sum::<u64>() as f64 / 60.0 / SEATS as f64
            })
        };
        Traffic {
            down: means(0).fold(0.0, f64::max) / 1e3,
            up: means(1).fold(0.0, f64::max) / 1e3,
            snapshots: means(2).fold(f64::MAX, f64::min),
        }
    }
}
