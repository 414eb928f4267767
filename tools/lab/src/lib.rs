//! Plays the real server against real clients, seeded and on a virtual clock.
//!
//! A [`RoomHarness`] joins one room to its clients through a lossy queue, and can look inside both.
//! A [`Testbed`] runs the whole server over QUIC in memory. Only `live` uses real time and sockets.
//! Nothing that ships depends on this crate.

mod battle_player;
pub mod career;
pub mod depth;
mod expedition_fairness;
mod expedition_testbed;
mod expedition_traffic;
mod expedition_trial;
mod exploit;
mod fairness;
#[cfg(target_os = "linux")]
mod home_network;
mod instrumented_rules;
mod leg;
#[cfg(target_os = "linux")]
pub mod live;
#[cfg(target_os = "linux")]
mod net_namespace;
mod recorded_bot;
mod records;
mod referee;
pub mod released;
mod room_harness;
mod scenario;
mod test_mode;
mod testbed;
mod trial;

pub use battle_player::{BattlePlayer, InputSource};
pub use expedition_fairness::ExpeditionFairness;
pub use expedition_testbed::{ExpeditionTestbed, LinkedBot};
pub use expedition_traffic::{ExpeditionTraffic, Rates};
pub use expedition_trial::{BotPlayer, ExpeditionResult, ExpeditionTrial};
pub use exploit::Exploit;
pub use fairness::{Fairness, LagCompensation};
#[cfg(target_os = "linux")]
pub use home_network::HomeNetwork;
pub use leg::Leg;
#[cfg(target_os = "linux")]
pub use net_namespace::NetNamespace;
pub use records::recorded_runs;
pub use room_harness::{Client, Player, RoomHarness};
pub use scenario::{Scenario, Traffic};
pub use test_mode::TestMode;
pub use testbed::{TestClient, Testbed};
pub use trial::{Trial, TrialResult, TrialResults};
