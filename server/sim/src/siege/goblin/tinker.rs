//! The tinker fires a beam, lobs kegs and comes on with saws: more kegs and faster in each phase.

use gobsmack_gameplay::battle::Missile;
use gobsmack_gameplay::{Vector, px};

use super::{AiAction, AiActions, Behaviour, Goblin, Senses, chase};
use crate::battle::goblin::{lob, mark};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike };

const BEAM: u8 = 0;
const KEGS: u8 = 1;
const SAWS: u8 = 2;

/// How near it comes for each attack.
const RANGES: [i32; 3] = [px(480), px(480), px(240)];
/// After this many thoughts it stops chasing a hero who keeps out of range.
const PATIENCE: u32 = 15;
const MORTAR: Vector = Vector::new(0, px(-150));
const KEG_GRAVITY: i8 = 8;
const KEG_FLIGHT: i32 = 66;
const KEG_GAP: i32 = px(210);

fn think(tinker: &mut Goblin, senses: &Senses) {
    let hero = senses.prey.feet();
    let attack = tinker.next_attack();
    if tinker.thoughts > PATIENCE
        && (hero.x - tinker.feet().x).abs() < RANGES[0]
        && tinker.is_inside(senses.arena)
    {
        tinker.wind_up(KEGS, senses.prey.seat, hero);
    } else if chase::go(
        tinker,
        senses.prey.footing,
        hero.x,
        RANGES[usize::from(attack)],
        senses.arena,
    ) {
        tinker.wind_up(attack, senses.prey.seat, hero);
    }
}

fn strike(tinker: &mut Goblin, senses: &Senses) -> AiActions {
    match tinker.attack {
        BEAM => AiActions::new(),
        KEGS => {
            let middle = senses.prey.ground_in(0, senses.arena);
            let kegs =
                [0, 1, -1, 2].into_iter().take(2 + tinker.phase() as usize).flat_map(|place| {
                    let point = middle + Vector::X * place * KEG_GAP * tinker.facing.sign();
                    let place = point
                        .with_y(senses.arena.surface_below(point).top.min(senses.arena.floor.top));
                    let keg = lob(
                        tinker.feet() + MORTAR,
                        place - Vector::Y * px(20),
                        KEG_FLIGHT,
                        KEG_GRAVITY,
                    );
                    [
                        mark(place, KEG_FLIGHT as u32),
                        AiAction::Throw(Missile::Keg, keg, KEG_FLIGHT as u32),
                    ]
                });
            kegs.collect()
        }
        SAWS.. => {
            tinker.body.velocity.x = tinker.facing.sign() * (px(2) + px(1) * tinker.phase() / 2);
            AiActions::new()
        }
    }
}
