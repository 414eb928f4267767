//! The matriarch spits a fan of fire, swoops along the ground and calls fire from the sky, with
//! more fire in each phase.

use gobsmack_motion::battle::{Missile, shoulder};
use gobsmack_motion::{Angle, Body, Vector, px, seconds};

use super::{Behaviour, Deed, Goblin, Senses, flight};
use crate::battle::goblin::mark;

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike };

const SPIT: u8 = 0;
const SWOOP: u8 = 1;
const RAIN: u8 = 2;

const ASIDE: i32 = px(280);
const ABOVE: i32 = px(130);
/// After this many thoughts she attacks from wherever she has got to.
const PATIENCE: u32 = 20;
const MOUTH: Vector = Vector::new(px(30), px(-70));
const FIRE_SPEED: i32 = px(5);
const FAN_STEP: i32 = 13;
const SWOOP_SPEED: i32 = px(10);
const RAIN_GAP: i32 = px(190);
const RAIN_SPEED: i32 = px(8);
const RAIN_FALL: u32 = 75;

fn think(matriarch: &mut Goblin, senses: &Senses) {
    let (hero, attack) = (senses.quarry.feet(), (matriarch.attacks_made % 3) as u8);
    let (above, leeway) = if attack == SWOOP { (0, px(28)) } else { (ABOVE, px(60)) };
    let near = (hero.x - matriarch.feet().x).abs() < 2 * ASIDE && matriarch.is_inside(senses.arena);
    if flight::hover(matriarch, senses, ASIDE, above, leeway)
        || near && matriarch.thoughts > PATIENCE
    {
        matriarch.wind_up(attack, senses.quarry.seat, hero);
    }
}

fn strike(matriarch: &mut Goblin, senses: &Senses) -> Vec<Deed> {
    let spread = -1 - matriarch.phase()..=1 + matriarch.phase();
    match matriarch.attack {
        SPIT => {
            let position = matriarch.feet() + MOUTH * Vector::new(matriarch.facing.sign(), 1);
            let aim = Angle::toward(shoulder(senses.quarry.feet()) - position);
            let body = |place| Body {
                position,
                velocity: aim.turned((place * FAN_STEP) as i8).times(FIRE_SPEED),
                gravity: 0,
            };
            spread.map(|place| Deed::Throw(Missile::Fireball, body(place), seconds(3))).collect()
        }
        SWOOP => {
            matriarch.body.velocity = Vector::X * matriarch.facing.sign() * SWOOP_SPEED;
            Vec::new()
        }
        RAIN.. => {
            let middle = senses.quarry.ground_in(0, senses.arena);
            let ground = |place| middle + Vector::X * place * RAIN_GAP;
            spread
                .map(ground)
                .flat_map(|point| meteor(point.with_y(senses.arena.surface_below(point).top)))
                .collect()
        }
    }
}

fn meteor(place: Vector) -> [Deed; 2] {
    let arriving =
        Body { position: place - Vector::Y * px(12), velocity: Vector::Y * RAIN_SPEED, gravity: 0 };
    [
        mark(place, RAIN_FALL),
        Deed::Throw(Missile::Meteor, arriving.after(-(RAIN_FALL as i32)), RAIN_FALL),
    ]
}
