//! The leaper takes to a ledge near the hero, and pounces on where they are going.

use gobsmack_gameplay::px;

use super::{AiActions, Behaviour, Goblin, Senses, chase};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike };

const RANGE: i32 = px(260);
const MAX_POUNCE: i32 = px(420);
const CLEARANCE: i32 = px(40);
const FLIGHT: u32 = 26;
/// After this many thoughts it gives up on ledges.
const PATIENCE: u32 = 25;

fn think(leaper: &mut Goblin, senses: &Senses) {
    if !senses.may_attack {
        return chase::queue(leaper, senses);
    }
    let hero = senses.prey.feet();
    let footing = senses.prey.footing;
    let beside = senses.arena.ledges.iter().filter(|ledge| {
        ledge.top < footing.top && (px(60)..RANGE).contains(&(ledge.nearest(hero.x) - hero.x).abs())
    });
    // A ledge over the hero's head would catch every pounce from above it.
    let perch = beside
        .filter(|ledge| senses.arena.surface_below(hero.with_y(ledge.top)) == footing)
        .min_by_key(|ledge| (-ledge.top, (ledge.nearest(leaper.feet().x) - leaper.feet().x).abs()));
    let surface = perch.copied().filter(|_| leaper.thoughts < PATIENCE).unwrap_or(footing);
    if chase::go(leaper, surface, hero.x, RANGE, senses.arena) {
        leaper.wind_up(0, senses.prey.seat, hero);
    }
}

fn strike(leaper: &mut Goblin, senses: &Senses) -> AiActions {
    let x = leaper.feet().x;
    let target = senses.prey.ground_in(FLIGHT, senses.arena);
    leaper.leap(target.with_x(target.x.clamp(x - MAX_POUNCE, x + MAX_POUNCE)), CLEARANCE);
    AiActions::new()
}
