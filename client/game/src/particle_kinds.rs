//! The kinds of particle.

use gobsmack_render::palette::{GOBLIN, GOLD, LILAC, PLASMA, ROSE, SAND, WHITE};

use crate::effects::Burst;

pub const SPARKS: Burst = Burst {
    picture: "spark",
    count: 4,
    tint: PLASMA,
    speed: 420.0,
    rise: 0.0,
    seconds: 0.2,
    size: (1.0, 0.6),
};
pub const STEEL: Burst = Burst { tint: GOLD, speed: 560.0, ..SPARKS };
pub const EMBERS: Burst =
    Burst { count: 9, speed: 760.0, seconds: 0.36, size: (1.4, 0.5), ..STEEL };
pub const ARRIVAL: Burst = Burst { tint: LILAC, size: (1.3, 0.6), ..POOF };
pub const FIZZLE: Burst = Burst { count: 3, speed: 180.0, size: (0.6, 0.3), ..SPARKS };
pub const PAIN: Burst = Burst { count: 10, tint: ROSE, speed: 520.0, seconds: 0.28, ..SPARKS };
pub const DUST: Burst = Burst {
    picture: "smoke",
    count: 3,
    tint: LILAC,
    speed: 110.0,
    rise: 24.0,
    seconds: 0.3,
    size: (0.3, 0.6),
};
pub const POOF: Burst = Burst {
    count: 4,
    tint: GOBLIN,
    speed: 170.0,
    rise: 40.0,
    seconds: 0.38,
    size: (0.5, 1.0),
    ..DUST
};
pub const STARS: Burst = Burst {
    picture: "star",
    count: 4,
    tint: GOLD,
    speed: 300.0,
    rise: 50.0,
    seconds: 0.45,
    size: (1.1, 0.4),
};
pub const MENDING: Burst =
    Burst { count: 12, tint: ROSE, speed: 200.0, rise: 80.0, seconds: 0.8, ..STARS };
pub const RISING: Burst = Burst { tint: GOLD, ..MENDING };
pub const BLOCKED: Burst = Burst { tint: WHITE, count: 3, ..STARS };
pub const FROST: Burst = Burst { tint: PLASMA, ..STARS };
pub const HEXED: Burst = Burst { tint: GOBLIN, count: 5, ..MENDING };
pub const TRIUMPH: Burst =
    Burst { count: 40, speed: 800.0, seconds: 1.4, size: (2.0, 0.8), ..STARS };
pub const PLASMA_BURST: Burst =
    Burst { picture: "plasma_burst", count: 1, tint: WHITE, speed: 0.0, seconds: 0.18, ..SPARKS };
pub const SHARDS: Burst = Burst { tint: SAND, count: 6, ..STEEL };
pub const TRAIL: Burst = Burst { count: 2, speed: 50.0, seconds: 0.36, size: (0.8, 0.3), ..DUST };
pub const IMPACT: Burst = Burst { picture: "ring", tint: GOLD, size: (0.2, 0.62), ..PLASMA_BURST };
pub const ROCK_DUST: Burst =
    Burst { tint: SAND, count: 9, speed: 280.0, seconds: 0.5, size: (1.0, 1.9), ..DUST };
pub const RUBBLE: Burst = Burst {
    picture: "boulder",
    count: 7,
    tint: WHITE,
    speed: 340.0,
    rise: -20.0,
    seconds: 0.5,
    size: (0.55, 0.25),
};
