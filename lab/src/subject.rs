//! What the lab needs to know about each mode that has battles.

use gobsmack_core::battle::Tactics;
use gobsmack_motion::battle::Hero;
use gobsmack_motion::siege::Arena;
use gobsmack_motion::{Buttons, Tick, Vector, px};
use gobsmack_protocol::Mode;

use crate::Habit;

pub trait Subject: Tactics + Sync {
    const MODE: Mode;
    /// Where the netcode is measured.
    const PROVING_GROUND: &str;

    /// The cheap ways to play it, by name.
    fn habits() -> Vec<(&'static str, Habit<Self>)>;

    /// The keys of a hero who evades without pause, in place of those `wanted`.
    fn fidget(wanted: Buttons, hero: &Hero<Self>, tick: Tick) -> Buttons;
}

impl Subject for Arena {
    const MODE: Mode = Mode::Siege;
    const PROVING_GROUND: &str = "ramparts";

    fn habits() -> Vec<(&'static str, Habit<Arena>)> {
        fn end(arena: &Arena, x: i32) -> Vector {
            Vector::new(
                arena.within_walls(x) + px(30) * (arena.floor.right / 2 - x).signum(),
                arena.floor.top,
            )
        }
        let highest = |arena: &Arena| {
            let ledge = arena.ledges.iter().min_by_key(|ledge| ledge.top).unwrap_or(&arena.floor);
            Vector::new((ledge.left + ledge.right) / 2, ledge.top)
        };
        vec![
            ("standing in the middle", Habit::stand(|arena| end(arena, arena.floor.right / 2))),
            ("standing in a corner", Habit::stand(|arena| end(arena, 0))),
            ("standing on the highest ledge", Habit::stand(highest)),
            (
                "running laps",
                Habit::laps(|arena| vec![end(arena, arena.floor.right), end(arena, 0)]),
            ),
            ("hopping without pause", Habit::Fidget),
            ("sparing the last goblin", Habit::Spare { ticks: 0 }),
        ]
    }

    fn fidget(wanted: Buttons, hero: &Hero<Arena>, tick: Tick) -> Buttons {
        let press = hero.body().velocity.y < 0 || tick.0.is_multiple_of(2);
        if press { wanted | Buttons::UP } else { wanted - Buttons::UP }
    }
}
