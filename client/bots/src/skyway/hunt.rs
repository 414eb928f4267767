//! Where a bot flies to bring its gun to bear, in the flight.

use gobsmack_gameplay::skyway::airship::{self, Fireball};
use gobsmack_gameplay::skyway::flight::CHASE_BEGINS;
use gobsmack_gameplay::skyway::{Course, Hazard, Plane};
use gobsmack_gameplay::{millis, px};

/// It leaves off shooting, and makes for the gap, when an obstacle is this near.
const BREAK_OFF: u32 = millis(750);
/// About how long a shot takes to reach the airship.
const LEAD: u32 = millis(300);
/// It sees a fireball's warning this late.
const REACTION: u32 = millis(250);
/// How far from a fireball's path it keeps the middle of its bobbing.
const BERTH: i32 = px(95);

/// The height to fly at, unless that is the next gap's.
pub fn aim(plane: &Plane, course: &Course) -> Option<i32> {
    let time = plane.time();
    if !course.is_flight {
        return None;
    }
    if time >= CHASE_BEGINS {
        return Some(chase(plane, course));
    }
    let next = course.next_obstacle(time);
    let middle = course.place(&next, time);
    let blocks = next.blocks(middle).into_iter().enumerate();
    let mut prey = blocks.filter(|(index, _)| !plane.gun.has_downed(&next, *index));
    match (next.hazard, prey.next()) {
        (Hazard::Balloons | Hazard::Imps, Some((_, block))) if next.due > time + BREAK_OFF => {
            Some(middle.y.clamp(block.min.y, block.max.y))
        }
        (Hazard::Imps | Hazard::Coins, _) => Some(middle.y),
        _ => None,
    }
}

/// Level with the airship, or as near to that as the next fireball allows.
fn chase(plane: &Plane, course: &Course) -> i32 {
    let time = plane.time();
    let ship = (airship::place(time + LEAD) + airship::CANNON / 3).y;
    let mut seen = Fireball::all_at(time - REACTION, *course);
    let coming =
        seen.find(|ball| ball.hitbox(time).is_none_or(|it| it.max.x > plane.hitbox().min.x));
    match coming.map(|ball| ball.target.y) {
        Some(path) if plane.hitbox().centre().y < path => ship.min(path - BERTH),
        Some(path) => ship.max(path + BERTH),
        None => ship,
    }
}
