//! Measures whether Expedition has depth: whether choices matter, and whether many builds and heroes work.
//!
//! docs/balance.md has the method.

mod choices;
mod estimate;
mod habits;
mod heroes;
mod ladder;
mod relics;
mod solo_run;
mod trials;

use serde::Serialize;

pub use solo_run::{RunEnd, SoloRun};
pub use trials::Seeds;
use trials::Trials;

#[derive(Serialize)]
pub struct Measure {
    pub key: &'static str,
    pub figure: String,
    pub holds: bool,
    /// Lines that help with tuning.
    #[serde(skip)]
    pub details: Vec<String>,
}

/// What a measure found.
struct Finding {
    figure: String,
    holds: bool,
    details: Vec<String>,
}

type Method = fn(&Trials) -> Finding;

/// `no-hang` comes last, since it counts the runs of all the others.
const METHODS: [(&str, Method); 9] = [
    ("reach", ladder::reach),
    ("choices", choices::measure),
    ("no-sure-pick", relics::measure),
    ("variety", heroes::variety),
    ("heroes", heroes::spread),
    ("teamwork", habits::teamwork),
    ("mechanics", habits::mechanics),
    ("ladder", ladder::ladder),
    ("no-hang", Trials::hangs),
];

pub fn keys() -> [&'static str; 9] {
    METHODS.map(|(key, _)| key)
}

/// Takes each measure that is `wanted`, as it is asked for.
pub fn measure(seeds: Seeds, wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Measure> {
    let trials = Trials::new(seeds);
    METHODS.into_iter().filter(move |(key, _)| wanted(key)).map(move |(key, method)| {
        let Finding { figure, holds, details } = method(&trials);
        Measure { key, figure, holds, details }
    })
}
