//! The matriarch spits a fan of fire, swoops along the ground and calls fire from the sky, with
//! more fire in each phase.

use gobsmack_gameplay::{Vector, px};

use super::{AiActions, Behaviour, Goblin, Senses, flight};
use crate::battle::goblin::spells::{self, meteor};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike };

const SPIT: u8 = 0;
const SWOOP: u8 = 1;
const RAIN: u8 = 2;

const ASIDE: i32 = px(280);
const ABOVE: i32 = px(130);
/// After this many thoughts she attacks from wherever she has got to.
const PATIENCE: u32 = 20;

const MOUTH: Vector = Vector::new(px(30), px(-70));
const SWOOP_SPEED: i32 = px(10);
const RAIN_GAP: i32 = px(190);

fn think(matriarch: &mut Goblin, senses: &Senses) {
    let hero = senses.prey.feet();
    let attack = matriarch.next_attack();
    let (above, leeway) = if attack == SWOOP { (0, px(28)) } else { (ABOVE, px(60)) };
    let near = (hero.x - matriarch.feet().x).abs() < 2 * ASIDE && matriarch.is_inside(senses.arena);
    if flight::hover(matriarch, senses, ASIDE, above, leeway)
        || near && matriarch.thoughts > PATIENCE
    {
        matriarch.wind_up(attack, senses.prey.seat, hero);
    }
}

fn strike(matriarch: &mut Goblin, senses: &Senses) -> AiActions {
    let spread = -1 - matriarch.phase()..=1 + matriarch.phase();
    match matriarch.attack {
        SPIT => {
            let mouth = matriarch.feet() + MOUTH * Vector::new(matriarch.facing.sign(), 1);
            spells::spit(matriarch, mouth, senses.prey.feet())
        }
        SWOOP => {
            matriarch.body.velocity = Vector::X * matriarch.facing.sign() * SWOOP_SPEED;
            AiActions::new()
        }
        RAIN.. => {
            let middle = senses.prey.ground_in(0, senses.arena);
            let spot = |place| middle + Vector::X * place * RAIN_GAP;
            spread
                .map(spot)
                .flat_map(|point| {
                    meteor(
                        point.with_y(
                            senses.arena.surface_below(point).top.min(senses.arena.floor.top),
                        ),
                    )
                })
                .collect()
        }
    }
}
