//! What the lab needs to know about each mode that has battles.

use gobsmack_bots::battle::Tactics;
use gobsmack_gameplay::battle::{Hero, Terrain};
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::warren::Cave;
use gobsmack_gameplay::{Buttons, Tick, Vector, px};
use gobsmack_protocol::Mode;
use gobsmack_server_core::Level;

use crate::{Habit, Load};

pub trait Subject: Tactics + Sync {
    const MODE: Mode;
    /// What the netcode is measured on.
    const LOADS: [Load; 5];

    fn arena(load: Load) -> Option<Level>;

    /// The place that one of a load's bots keeps near.
    fn post(load: Load, bot: i32) -> Option<Vector>;

    /// The cheap ways to play it, by name.
    fn habits() -> Vec<(&'static str, Habit<Self>)>;

    /// The keys of a hero who evades without pause, in place of those `wanted`.
    fn spam_dodge(wanted: Buttons, hero: &Hero<Self>, tick: Tick) -> Buttons;
}

impl Subject for Arena {
    const MODE: Mode = Mode::Siege;
    const LOADS: [Load; 5] =
        [Load::Waves, Load::BunchedHorde, Load::SpreadHorde, Load::LateGame, Load::LastWave];

    fn arena(_: Load) -> Option<Level> {
        Level::built_in("ramparts")
    }

    fn post(load: Load, bot: i32) -> Option<Vector> {
        (load == Load::SpreadHorde).then_some(Vector::X * px(300 + 280 * bot))
    }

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
            ("hopping without pause", Habit::DodgeSpam),
            ("sparing the last goblin", Habit::Stall { ticks: 0 }),
        ]
    }

    fn spam_dodge(wanted: Buttons, hero: &Hero<Arena>, tick: Tick) -> Buttons {
        let press = hero.body().velocity.y < 0 || tick.0.is_multiple_of(2);
        if press { wanted | Buttons::UP } else { wanted - Buttons::UP }
    }
}

impl Subject for Cave {
    const MODE: Mode = Mode::Warren;
    const LOADS: [Load; 5] =
        [Load::Waves, Load::BunchedHorde, Load::Doorway, Load::LateGame, Load::LastWave];

    fn arena(load: Load) -> Option<Level> {
        match load {
            Load::Doorway => Some(
                Level::read("doorway", include_bytes!("../doorway.tmx")).expect("the map is sound"),
            ),
            _ => Level::built_in("vault"),
        }
    }

    fn post(load: Load, _: i32) -> Option<Vector> {
        (load == Load::Doorway).then_some(Vector::new(px(960), px(672)))
    }

    fn habits() -> Vec<(&'static str, Habit<Cave>)> {
        let corners = |cave: &Cave| {
            [[1, 1], [4, 1], [4, 4], [1, 4]]
                .map(|fifths| cave.floor_near(cave.bounds().max * Vector::from(fifths) / 5))
                .to_vec()
        };
        vec![
            (
                "standing in the middle",
                Habit::stand(|cave| cave.floor_near(cave.bounds().centre())),
            ),
            ("standing in a corner", Habit::stand(|cave| cave.floor_near(Vector::ZERO))),
            ("running laps", Habit::laps(corners)),
            ("rolling without pause", Habit::DodgeSpam),
            ("sparing the last goblin", Habit::Stall { ticks: 0 }),
        ]
    }

    fn spam_dodge(wanted: Buttons, _: &Hero<Cave>, tick: Tick) -> Buttons {
        if tick.0.is_multiple_of(2) { wanted | Buttons::ROLL } else { wanted - Buttons::ROLL }
    }
}
