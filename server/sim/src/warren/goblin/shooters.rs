//! Those who stop as soon as they see a hero: the archer shoots at where they are going, and the
//! shaman casts.

use gobsmack_gameplay::battle::{Missile, shoulder};
use gobsmack_gameplay::warren::octile_distance;
use gobsmack_gameplay::{Angle, Vector, px};
use smallvec::smallvec;

use super::{AiActions, Behaviour, Goblin, Senses};
use crate::battle::goblin::spells;

pub const NEST: Behaviour = Behaviour {
    think: |nest, senses| nest.wind_up(0, senses.prey.seat, senses.hero()),
    strike: |_, _| spells::hatch(),
};
pub const ARCHER: Behaviour = Behaviour { think, strike: shoot };
pub const SHAMAN: Behaviour = Behaviour {
    think,
    strike: |shaman, senses| spells::hex(shaman, shoulder(shaman.feet()), senses.hero()),
};

/// The boldest stops at the first of these, and the shyest at the second. Both are on the screen.
const RANGE: (i32, i32) = (px(200), px(330));
const ARROW_SPEED: i32 = px(7);

fn think(shooter: &mut Goblin, senses: &Senses) {
    senses.engage(
        shooter,
        senses.sees(shooter, senses.hero(), shooter.by_shyness(RANGE)),
        senses.hero(),
    );
}

fn shoot(archer: &mut Goblin, senses: &Senses) -> AiActions {
    // The flight depends on where the hero will be, which depends on the flight.
    let flight = |to: Vector| (octile_distance(to - archer.feet()) / ARROW_SPEED) as u32;
    let mark = (0..4).fold(senses.hero(), |mark, _| senses.hero_by_turns(archer, flight(mark)));
    archer.face(mark.x);
    smallvec![spells::send(
        Missile::Arrow,
        shoulder(archer.feet()),
        Angle::toward(mark - archer.feet()).times(ARROW_SPEED),
    )]
}
