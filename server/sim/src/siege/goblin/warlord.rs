//! The warlord smashes, charges and belly-flops. In later phases he calls grunts to each smash.

use gobsmack_gameplay::{Facing, px};
use smallvec::smallvec;

use super::{AiAction, AiActions, Behaviour, Goblin, Senses, chase};
use crate::battle::goblin::mark;

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike };

const SMASH: u8 = 0;
const CHARGE: u8 = 1;
const FLOP: u8 = 2;

const RANGE: i32 = px(380);
const WAVE_LENGTH: i32 = px(800);
const CHARGE_SPEED: i32 = px(9);
const FLOP_HEIGHT: i32 = px(200);

fn think(warlord: &mut Goblin, senses: &Senses) {
    let hero = senses.prey.feet();
    let attack = warlord.next_attack();
    if chase::go(warlord, senses.prey.footing, hero.x, RANGE, senses.arena) {
        warlord.wind_up(attack, senses.prey.seat, hero);
    }
}

fn strike(warlord: &mut Goblin, senses: &Senses) -> AiActions {
    match warlord.attack {
        SMASH => {
            let waves = [Facing::Left, Facing::Right]
                .map(|way| warlord.shockwave(way, WAVE_LENGTH, senses.arena));
            waves
                .into_iter()
                .chain([AiAction::Summon("grunt", 2 * warlord.phase() as u32)])
                .collect()
        }
        CHARGE => {
            warlord.body.velocity.x = warlord.facing.sign() * CHARGE_SPEED;
            AiActions::new()
        }
        FLOP.. => {
            let target = senses.prey.ground_in(10 * warlord.phase() as u32, senses.arena);
            smallvec![mark(target, warlord.leap(target, FLOP_HEIGHT))]
        }
    }
}
