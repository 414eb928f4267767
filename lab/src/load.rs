//! The games that the netcode is measured on: eight fighting bots on the bad link.

use gobsmack_core::siege::{Brain, Skill};
use gobsmack_link::Weather;
use gobsmack_motion::{SEATS, px};
use gobsmack_server::{Config, Level, Setup};

use crate::{Driver, Site};

const HORDE: u16 = 300;
/// Time for the bots to take their posts, and for the first full snapshot to be behind them.
pub const SETTLE: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Load {
    Waves,
    /// 300 goblins, with every bot in the middle, so that nearly all are on every screen.
    BunchedHorde,
    /// 300 goblins, with the bots posted from one end of the arena to the other.
    SpreadHorde,
}

/// Kilobytes a second of UDP payload for each player, QUIC included.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub down: f64,
    pub up: f64,
}

impl Load {
    pub const ALL: [Load; 3] = [Load::Waves, Load::BunchedHorde, Load::SpreadHorde];

    pub fn setup(self, seed: u64) -> Setup {
        Setup {
            seed,
            level: Level::built_in("ramparts"),
            practice: (self != Load::Waves).then_some(HORDE),
            ..Setup::default()
        }
    }

    pub fn drivers(self, seed: u64) -> impl Iterator<Item = Driver> {
        (0..SEATS as i32).map(move |place| {
            let mut brain = Brain::new(Skill::Regular, seed << 8 | place as u64);
            brain.post = (self == Load::SpreadHorde).then_some(px(300 + 280 * place));
            Driver::Bot(Box::new(brain))
        })
    }

    /// The highest of the means of each minute. Needs tokio's paused clock.
    pub async fn traffic(self, seed: u64, minutes: u32) -> Traffic {
        let mut site = Site::open(Config::new(self.setup(seed)), Weather::bad());
        self.drivers(seed).for_each(|driver| site.send(site.ticket(), driver));
        site.until(|site| site.visitors.iter().all(|visitor| visitor.is_playing())).await;
        site.run(SETTLE).await;
        let mut worst = Traffic::default();
        for _ in 0..minutes {
            let before = site.wires.traffic();
            site.run(60.0).await;
            let after = site.wires.traffic();
            let rate = |bytes: u64| bytes as f64 / 60e3 / SEATS as f64;
            worst = Traffic {
                down: worst.down.max(rate(after.0 - before.0)),
                up: worst.up.max(rate(after.1 - before.1)),
            };
            site.visitors.iter_mut().for_each(|visitor| visitor.cues.clear());
        }
        assert!(site.visitors.iter().all(|visitor| visitor.is_playing()), "a bot was lost");
        worst
    }
}
