//! The leaper or the leech takes to a ledge near the hero, and pounces on where they are going.

use gobsmack_gameplay::siege::Leap;
use gobsmack_gameplay::{Vector, px};

use super::{AiActions, Behaviour, Goblin, Senses, chase};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike };

const RANGE: i32 = px(260);
const POINT_BLANK: i32 = px(30);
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
    let navigation = senses.arena.navigation();
    let beside = navigation.spans.iter().filter(|span| {
        (1..RANGE).contains(&(footing.top - span.top))
            && (px(60)..RANGE).contains(&(span.nearest(hero.x) - hero.x).abs())
    });
    // A ledge over the hero's head would catch every pounce from above it.
    let perch = beside
        .filter(|span| senses.arena.surface_below(hero.with_y(span.top)).top == footing.top)
        .filter(|span| can_pounce(Vector::new(span.nearest(hero.x), span.top), senses))
        .min_by_key(|ledge| (-ledge.top, (ledge.nearest(leaper.feet().x) - leaper.feet().x).abs()));
    let surface = perch.copied().filter(|_| leaper.thoughts < PATIENCE).unwrap_or(footing);
    // Under a low roof it has to come close.
    let is_blocked =
        (hero.x - leaper.feet().x).abs() <= RANGE && !can_pounce(leaper.feet(), senses);
    if chase::go(
        leaper,
        surface,
        hero.x,
        if is_blocked { POINT_BLANK } else { RANGE },
        senses.arena,
    ) {
        leaper.wind_up(0, senses.prey.seat, hero);
    }
}

fn can_pounce(from: Vector, senses: &Senses) -> bool {
    let target = senses.prey.ground_in(0, senses.arena);
    let landing = || Leap::between(from, target, CLEARANCE).landing(senses.arena);
    senses.arena.walls.is_empty()
        || landing().is_some_and(|at| (at - target).abs().max_element() <= POINT_BLANK)
}

fn strike(leaper: &mut Goblin, senses: &Senses) -> AiActions {
    let x = leaper.feet().x;
    let target = senses.prey.ground_in(FLIGHT, senses.arena);
    leaper.leap(target.with_x(target.x.clamp(x - MAX_POUNCE, x + MAX_POUNCE)), CLEARANCE);
    AiActions::new()
}
