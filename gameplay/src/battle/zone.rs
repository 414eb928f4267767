//! Parts of an arena that have a rule of their own. Those that change follow from the tick alone,
//! so they are never sent, and a hero among them is predicted exactly.

use serde::{Deserialize, Serialize};

use crate::{Facing, Rect, Tick, Vector, keyed_enum, millis, px, seconds};

const LIFT_SPEED: i32 = px(3);
const LIFT_REST: u32 = seconds(1);
/// Lava lies low, rises, stays high and sinks.
const LAVA_LOW: u32 = seconds(8);
const LAVA_MOVING: u32 = millis(2500);
const LAVA_HIGH: u32 = seconds(3);
const CALM: u32 = seconds(5);
const WIND_RISING: u32 = millis(900);
const WIND_BLOWING: u32 = millis(2200);

keyed_enum! {
    /// Each key is its type in a map.
    pub enum ZoneKind {
        /// The bow fires a great bolt from here, and spends no arrow.
        Ballista = "ballista",
        /// Only a look, for the ledge along its top.
        Bridge = "bridge",
        /// Only a look: a wall in the background.
        Facade = "facade",
        Gust = "gust",
        Ice = "ice",
        /// Its surface moves between the bottom and the top.
        Lava = "lava",
        /// So does its platform, which only heroes ride.
        Lift = "lift",
        Pool = "pool",
        Spring = "spring",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone {
    pub kind: ZoneKind,
    pub area: Rect,
}

/// What every gust in an arena is doing. They blow each way by turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wind {
    Calm,
    /// It is seen and heard, but moves nobody yet.
    Rising(Facing),
    Blowing(Facing),
}

impl Wind {
    pub fn at(tick: Tick) -> Wind {
        let cycle = CALM + WIND_RISING + WIND_BLOWING;
        let way = if (tick.0 / cycle).is_multiple_of(2) { Facing::Right } else { Facing::Left };
        match tick.0 % cycle {
            moment if moment < CALM => Wind::Calm,
            moment if moment < CALM + WIND_RISING => Wind::Rising(way),
            _ => Wind::Blowing(way),
        }
    }
}

impl Zone {
    pub const MAX: usize = 64;

    /// Feet on its bottom edge count.
    pub fn holds(self, feet: Vector) -> bool {
        self.area.contains(feet - Vector::Y)
    }

    /// The height of a lift's platform, or of lava's surface.
    pub fn level(self, tick: Tick) -> i32 {
        let depth = self.area.size().y;
        let (low, moving, high) = match self.kind {
            ZoneKind::Lift => (LIFT_REST, (depth / LIFT_SPEED).max(1) as u32, LIFT_REST),
            _ => (LAVA_LOW, LAVA_MOVING, LAVA_HIGH),
        };
        let moment = tick.0 % (low + high + 2 * moving);
        let rising = moment.saturating_sub(low).min(moving);
        let sinking = moment.saturating_sub(low + moving + high);
        self.area.max.y
            - (i64::from(depth) * i64::from(rising - sinking) / i64::from(moving)) as i32
    }

    /// Whether it is lava that covers these feet just now.
    pub fn floods(self, feet: Vector, tick: Tick) -> bool {
        self.can_flood(feet) && feet.y > self.level(tick)
    }

    /// The same, when it is at its highest.
    pub fn can_flood(self, feet: Vector) -> bool {
        let Rect { min, max } = self.area;
        self.kind == ZoneKind::Lava && (min.x..max.x).contains(&feet.x) && feet.y > min.y
    }
}
