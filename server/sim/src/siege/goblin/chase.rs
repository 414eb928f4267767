//! How a goblin on foot gets to a hero, wherever they stand.

use gobsmack_gameplay::siege::{Arena, Hop, HopKind, Leap, Ledge, Navigation};
use gobsmack_gameplay::{Vector, px};

use super::{Goblin, Senses};

/// How far short of a landing the boldest and the shyest try a leap, so that a crowd does not file.
const LEAP: (i32, i32) = (px(70), px(210));
/// How far onto a ledge they aim to land.
const FOOTHOLD: (i32, i32) = (px(24), px(66));
/// With no way there in the graph, it leaps up to this far at a time.
const BLIND: Vector = Vector::new(px(300), px(700));
const ARRIVED: i32 = px(12);
/// The room that a waiting goblin leaves, at least and for each of a crowd, up to most of a screen.
const QUEUE: i32 = px(60);
const QUEUE_EACH: i32 = px(14);
const MAX_QUEUE: i32 = px(660);
/// In a crowd this large, the loftier goblins wait on the ledges.
const THRONG: i32 = 16;
const LOFTY: i32 = 90;
/// It waits no further than this above or below the hero.
const NEAR: i32 = px(400);

/// Heads for the hero, and stops `distance` short.
pub fn toward(goblin: &mut Goblin, senses: &Senses, distance: i32) {
    if go(goblin, senses.prey.footing, senses.prey.feet().x, distance, senses.arena) {
        goblin.stand_facing(senses.prey.feet().x);
    }
}

/// Whether it is one of a throng that takes to the ledges, turn or no turn, until the throng thins.
pub fn hangs_back(goblin: &Goblin, senses: &Senses) -> bool {
    senses.crowd >= 2 * THRONG && goblin.loftiness > (LOFTY + 256) / 3
}

/// Waits for a turn to attack, spread out over the ground and ledges around the hero.
pub fn queue(goblin: &mut Goblin, senses: &Senses) {
    let hero = senses.prey.feet();
    let feet = goblin.feet();
    let distance =
        goblin.by_shyness((QUEUE, (3 * QUEUE + QUEUE_EACH * senses.crowd).min(MAX_QUEUE)));
    let spot = hero.x + distance * if feet.x < hero.x { -1 } else { 1 };
    // The loftiest take the highest span over their spot, and the others the lowest.
    let footing = senses.prey.footing;
    let spans = senses.arena.navigation().spans.iter().copied();
    let over =
        spans.filter(|span| span.nearest(spot) == spot && (span.top - footing.top).abs() <= NEAR);
    let is_loftiest = goblin.loftiness > (LOFTY + 256) / 2;
    let perch = over
        .clone()
        .filter(|span| span.top < senses.arena.floor.top)
        .min_by_key(|span| if is_loftiest { span.top } else { -span.top });
    let surface = match perch.filter(|_| senses.crowd >= THRONG && goblin.loftiness > LOFTY) {
        Some(perch) => perch,
        None if footing.spans(spot) => footing,
        None => over.max_by_key(|span| span.top).unwrap_or(footing),
    };
    if go(goblin, surface, hero.x, distance, senses.arena) {
        goblin.wait(hero.x);
    }
}

/// Takes a step toward being on `span` within `distance` of `x`, and says whether it already is.
pub fn go(goblin: &mut Goblin, span: Ledge, x: i32, distance: i32, arena: &Arena) -> bool {
    let navigation = arena.navigation();
    let feet = goblin.feet();
    let goal = Vector::new(span.nearest(x), span.top);
    let journey = (goal - feet).abs().element_sum();
    let here = navigation.span_at(feet.with_x(arena.within_ends(feet.x)));
    let is_level = is_level_with(navigation, here, goal);
    if is_level && goblin.is_inside(arena) && ((x - feet.x).abs() <= distance || journey <= ARRIVED)
    {
        return true;
    } else if is_level {
        // It aims a little inside, or it would slow to a stop just short.
        let inside = if goblin.is_inside(arena) { 0 } else { (goal.x - feet.x).signum() * ARRIVED };
        goblin.walk(goal.x + inside, journey);
        return false;
    }
    match navigation.goblins.next_hop((here, feet.x), (navigation.span_at(goal), goal.x)) {
        Some(hop) => take(goblin, hop, journey, arena),
        None => leap_blindly(goblin, feet + (goal - feet).clamp(-BLIND, BLIND), arena),
    }
    false
}

/// Whether the goal can be walked to: it is on this span, or on one that adjoins it.
fn is_level_with(navigation: &Navigation, here: usize, goal: Vector) -> bool {
    let there = navigation.span_at(goal);
    let is_walk = |hop: Hop| hop.kind == HopKind::Walk && hop.to == there;
    here == there
        || navigation.goblins.next_hop((here, goal.x), (there, goal.x)).is_some_and(is_walk)
}

/// But never into a chasm, which would pay the hero for standing still.
fn leap_blindly(goblin: &mut Goblin, to: Vector, arena: &Arena) {
    if Leap::between(goblin.feet(), to, Leap::CLEARANCE).landing(arena).is_some() {
        goblin.leap(to, Leap::CLEARANCE);
    } else {
        goblin.wait(to.x);
    }
}

fn take(goblin: &mut Goblin, hop: Hop, journey: i32, arena: &Arena) {
    let navigation = arena.navigation();
    let feet = goblin.feet();
    let span = navigation.spans[hop.to];
    let is_at_takeoff = (hop.takeoff.x - feet.x).abs() <= Navigation::TAKEOFF_LEEWAY;
    let inset = goblin.by_shyness(FOOTHOLD).min((span.right - span.left) / 2);
    let nearest = Vector::new(feet.x.clamp(span.left + inset, span.right - inset), span.top);
    let can_leap_early = || {
        (nearest.x - feet.x).abs() <= goblin.by_shyness(LEAP)
            && span.top <= feet.y
            && Leap::between(feet, nearest, Leap::CLEARANCE)
                .landing(arena)
                .is_some_and(|landing| navigation.span_at(landing) == hop.to)
    };
    let can_drop_early = || {
        (hop.takeoff.x - feet.x).abs() <= goblin.by_shyness(LEAP)
            && navigation.span_at(feet + Vector::Y) == hop.to
            && arena.is_safe(feet.with_y(span.top))
    };
    match hop.kind {
        HopKind::Jump if is_at_takeoff => _ = goblin.leap(hop.landing, Leap::CLEARANCE),
        HopKind::Jump if can_leap_early() => _ = goblin.leap(nearest, Leap::CLEARANCE),
        HopKind::Drop if is_at_takeoff || can_drop_early() => goblin.drop_through(),
        HopKind::Walk => goblin.walk(hop.landing.x, journey),
        HopKind::Jump | HopKind::Drop | HopKind::Lift => goblin.walk(hop.takeoff.x, journey),
    }
}
