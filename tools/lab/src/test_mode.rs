//! What the lab needs to know about each mode that has battles.

use gobsmack_bots::battle::Tactics;
use gobsmack_gameplay::battle::{Hero, Terrain};
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::warren::Cave;
use gobsmack_gameplay::{Buttons, Tick, Vector, px};
use gobsmack_protocol::Mode;
use gobsmack_server_core::ArenaMap;

use crate::{Exploit, Scenario};

pub trait TestMode: Tactics + Sync {
    const MODE: Mode;
    /// What the netcode is measured on.
    const LOADS: [Scenario; 5];

    fn arena(load: Scenario) -> Option<ArenaMap>;

    /// The place that one of a load's bots keeps near.
    fn post(load: Scenario, bot: i32) -> Option<Vector>;

    /// The cheap ways to play it, by name.
    fn habits() -> Vec<(&'static str, Exploit<Self>)>;

    /// The keys of a hero who evades without pause, in place of those `wanted`.
    fn spam_dodge(wanted: Buttons, hero: &Hero<Self>, tick: Tick) -> Buttons;
}

impl TestMode for Arena {
    const MODE: Mode = Mode::Siege;
    const LOADS: [Scenario; 5] = [
        Scenario::Waves,
        Scenario::BunchedHorde,
        Scenario::SpreadHorde,
        Scenario::LateGame,
        Scenario::LastWave,
    ];

    fn arena(_: Scenario) -> Option<ArenaMap> {
        ArenaMap::built_in("ramparts")
    }

    fn post(load: Scenario, bot: i32) -> Option<Vector> {
        (load == Scenario::SpreadHorde).then_some(Vector::X * px(300 + 280 * bot))
    }

    fn habits() -> Vec<(&'static str, Exploit<Arena>)> {
        fn end(arena: &Arena, x: i32) -> Vector {
            let x = arena.within_ends(x) + px(30) * (arena.floor.right / 2 - x).signum();
            arena.safe_ground(Vector::new(x, arena.floor.top))
        }
        let highest =
            |arena: &Arena| arena.havens.iter().copied().min_by_key(|it| it.y).unwrap_or_default();
        vec![
            ("standing in the middle", Exploit::stand(|arena| end(arena, arena.floor.right / 2))),
            ("standing in a corner", Exploit::stand(|arena| end(arena, 0))),
            ("standing on the highest ledge", Exploit::stand(highest)),
            (
                "running laps",
                Exploit::laps(|arena| vec![end(arena, arena.floor.right), end(arena, 0)]),
            ),
            ("hopping without pause", Exploit::DodgeSpam),
            ("sparing the last goblin", Exploit::Stall { ticks: 0 }),
        ]
    }

    fn spam_dodge(wanted: Buttons, hero: &Hero<Arena>, tick: Tick) -> Buttons {
        let press = hero.body().velocity.y < 0 || tick.0.is_multiple_of(2);
        if press { wanted | Buttons::UP } else { wanted - Buttons::UP }
    }
}

impl TestMode for Cave {
    const MODE: Mode = Mode::Warren;
    const LOADS: [Scenario; 5] = [
        Scenario::Waves,
        Scenario::BunchedHorde,
        Scenario::Doorway,
        Scenario::LateGame,
        Scenario::LastWave,
    ];

    fn arena(load: Scenario) -> Option<ArenaMap> {
        match load {
            Scenario::Doorway => Some(
                ArenaMap::read("doorway", include_bytes!("../doorway.tmx"))
                    .expect("the map is sound"),
            ),
            _ => ArenaMap::built_in("vault"),
        }
    }

    fn post(load: Scenario, _: i32) -> Option<Vector> {
        (load == Scenario::Doorway).then_some(Vector::new(px(960), px(672)))
    }

    fn habits() -> Vec<(&'static str, Exploit<Cave>)> {
        let corners = |cave: &Cave| {
            [[1, 1], [4, 1], [4, 4], [1, 4]]
                .map(|fifths| cave.floor_near(cave.bounds().max * Vector::from(fifths) / 5))
                .to_vec()
        };
        vec![
            (
                "standing in the middle",
                Exploit::stand(|cave| cave.floor_near(cave.bounds().centre())),
            ),
            ("standing in a corner", Exploit::stand(|cave| cave.floor_near(Vector::ZERO))),
            ("running laps", Exploit::laps(corners)),
            ("rolling without pause", Exploit::DodgeSpam),
            ("sparing the last goblin", Exploit::Stall { ticks: 0 }),
        ]
    }

    fn spam_dodge(wanted: Buttons, _: &Hero<Cave>, tick: Tick) -> Buttons {
        if tick.0.is_multiple_of(2) { wanted | Buttons::MOVE } else { wanted - Buttons::MOVE }
    }
}
