//! The whole server and real clients, over QUIC in memory.

mod bots;
mod bytes;
mod joining;
mod misbehaving;
mod modes;
mod outages;

use gobsmack_link::Weather;
use gobsmack_motion::siege::Arena;
use gobsmack_server::{Config, Setup};

type Driver = gobsmack_lab::Driver<Arena>;
type Site = gobsmack_lab::Site<Arena>;

fn config() -> Config {
    Config::new(Setup::default())
}

/// A site with this many bots playing.
async fn site(weather: Weather, bots: u64) -> Site {
    let mut site = Site::open(config(), weather);
    for seed in 0..bots {
        assert!(site.admit(site.ticket(), Driver::bot(seed)).await.is_playing());
    }
    site
}
