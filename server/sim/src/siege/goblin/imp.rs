//! The imp hovers out of a sword's reach, and then dives at where the hero was heading.

use gobsmack_motion::{Angle, Body, Vector, px};

use super::{Behaviour, Goblin, Senses};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike };

/// Where the boldest and the shyest hover: how far to the side of the hero, and how far above.
const ASIDE: (i32, i32) = (px(130), px(300));
const ABOVE: (i32, i32) = (px(230), px(140));
const CEILING: i32 = px(110);
/// Near enough to its place to hover, and to dive from.
const SETTLED: i32 = px(70);
/// A dive goes on past its mark by this share of the way there, in eighths.
const OVERSHOOT: i32 = 10;

fn think(imp: &mut Goblin, senses: &Senses) {
    let (here, hero) = (imp.body.position, senses.quarry.body.position);
    let side = if here.x < hero.x { -1 } else { 1 };
    let x = senses.arena.within_walls(hero.x + side * imp.by_shyness(ASIDE));
    let offset = Vector::new(x, (hero.y - imp.by_shyness(ABOVE)).max(CEILING)) - here;
    if offset.abs().max_element() > SETTLED {
        fly(imp, offset);
    } else if senses.may_attack {
        imp.wind_up(senses, senses.quarry.feet_in(senses.traits.wind_up / 2));
    } else {
        imp.stand_facing(hero.x);
        imp.bide();
    }
}

/// Holds its course while that brings it nearer, and otherwise takes the best of eight.
fn fly(imp: &mut Goblin, offset: Vector) {
    let wanted = Angle::toward(offset);
    let cruising = imp.body.velocity.length_squared() > 0
        && imp.body.velocity.abs().max_element() <= imp.speed;
    let off_course = Angle::toward(imp.body.velocity).0.wrapping_sub(wanted.0) as i8;
    if !cruising || off_course.unsigned_abs() > 40 {
        imp.body.velocity = Angle(wanted.0.wrapping_add(16) / 32 * 32).times(imp.speed);
        imp.face(imp.body.position.x + offset.x);
    }
}

fn strike(imp: &mut Goblin, senses: &Senses) -> Option<Body> {
    let way = (imp.mark - Vector::new(0, px(10)) - imp.body.position) * OVERSHOOT / 8;
    imp.body.velocity = way / senses.traits.strike as i32;
    None
}
