//! The kinds of particle.

use gobsmack_render::palette::{GOBLIN, GOLD, LILAC, PLASMA, ROSE, SAND, WHITE};

use crate::effects::Burst;

pub const SPARKS: Burst = Burst {
    picture: "spark",
    count: 4,
    tint: PLASMA,
    speed: 420.0,
    rise: 0.0,
    gravity: 0.0,
    alpha: 1.0,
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
    ..SPARKS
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
    ..SPARKS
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
    ..SPARKS
};
/// One white picture that swells and fades where it is. The caller tints and sizes it.
pub const FLARE: Burst = Burst { picture: "burst", size: (0.55, 1.0), ..PLASMA_BURST };
pub const SHOCK_RING: Burst =
    Burst { picture: "shock_ring", seconds: 0.26, size: (0.35, 1.0), ..FLARE };
pub const CUT: Burst = Burst { picture: "cut", seconds: 0.2, size: (0.6, 1.1), ..FLARE };
pub const OIL_SPLASH: Burst =
    Burst { picture: "oil_splash", seconds: 0.3, size: (0.45, 1.0), ..FLARE };
pub const FLAMES: Burst = Burst {
    picture: "status_burning",
    count: 2,
    tint: WHITE,
    speed: 240.0,
    rise: 110.0,
    seconds: 0.4,
    size: (1.0, 0.4),
    ..SPARKS
};
pub const ICE_CHIPS: Burst = Burst {
    picture: "ice_chip",
    speed: 300.0,
    rise: 200.0,
    gravity: 1100.0,
    seconds: 0.45,
    size: (0.55, 0.4),
    ..FLAMES
};
pub const OIL_DROPS: Burst = Burst { picture: "oil_drop", size: (0.8, 0.5), ..ICE_CHIPS };
pub const STATIC: Burst = Burst {
    picture: "status_shocked",
    count: 1,
    speed: 380.0,
    rise: 40.0,
    seconds: 0.22,
    ..FLAMES
};
pub const LEAVES: Burst = Burst {
    picture: "leaf",
    count: 7,
    speed: 280.0,
    rise: 150.0,
    gravity: 380.0,
    seconds: 0.7,
    size: (1.0, 0.7),
    ..FLAMES
};
pub const STEAM: Burst = Burst {
    count: 1,
    tint: WHITE,
    speed: 40.0,
    rise: 80.0,
    alpha: 0.7,
    seconds: 0.45,
    size: (0.25, 0.7),
    ..DUST
};
pub const BILLOW: Burst = Burst { count: 7, speed: 330.0, seconds: 0.45, size: (0.7, 1.3), ..DUST };
