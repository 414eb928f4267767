//! Each boss takes three attacks in turn: one that spreads, a level charge, and a fall from the
//! roof. The delver's first is a ring of shockwaves, and the matriarch's a fan of fire.

use gobsmack_gameplay::battle::shoulder;
use gobsmack_gameplay::warren::{Cave, octile_distance};
use gobsmack_gameplay::{Angle, Vector, px};

use super::brawlers::shockwaves;
use super::{AiAction, AiActions, Behaviour, Goblin, Senses};
use crate::battle::goblin::spells;

pub const DELVER: Behaviour =
    Behaviour { think, strike: |delver, senses| strike(delver, senses, drill) };
pub const MATRIARCH: Behaviour = Behaviour {
    think,
    strike: |matriarch, senses| {
        strike(matriarch, senses, |boss, senses| {
            spells::spit(boss, shoulder(boss.feet()), senses.hero())
        })
    },
};

const SPREAD: u8 = 0;
const CHARGE: u8 = 1;
const FALL: u8 = 2;
const RANGE: i32 = px(300);
/// It charges when it is this near to level with a hero.
const LEVEL: i32 = px(30);
/// After this many thoughts it brings the roof down, if it has got this near.
const PATIENCE: u32 = 10;
const FALL_RANGE: i32 = px(600);
const CHARGE_SPEED: i32 = px(9);
const WAVE_REACH: i32 = px(620);
const FALL_RING: i32 = px(210);

fn think(boss: &mut Goblin, senses: &Senses) {
    let hero = senses.hero();
    let attack = boss.next_attack();
    let lined_up = attack != CHARGE || (hero.y - boss.feet().y).abs() <= LEVEL;
    if senses.sees(boss, hero, RANGE) && lined_up {
        boss.wind_up(attack, senses.prey.seat, hero);
    } else if boss.thoughts > PATIENCE && octile_distance(hero - boss.feet()) < FALL_RANGE {
        boss.wind_up(FALL, senses.prey.seat, hero);
    } else {
        let to_level = senses.sees(boss, hero, RANGE);
        senses.approach(boss, if to_level { boss.feet().with_y(hero.y) } else { hero });
    }
}

fn strike(
    boss: &mut Goblin,
    senses: &Senses,
    spread: fn(&Goblin, &Senses) -> AiActions,
) -> AiActions {
    match boss.attack {
        SPREAD => spread(boss, senses),
        CHARGE => {
            boss.body.velocity = Vector::X * boss.facing.sign() * CHARGE_SPEED;
            AiActions::new()
        }
        FALL.. => {
            let ring = Angle::ring(3 + boss.phase() as u32)
                .map(|way| senses.hero() + way.times(FALL_RING));
            // One more falls where a runner is going, so that running on is no answer.
            let ahead = Some(senses.hero_in(spells::RAIN_FALL))
                .filter(|ahead| octile_distance(*ahead - senses.hero()) > FALL_RING);
            let places = ring
                .chain([senses.hero()])
                .chain(ahead)
                .filter(|place| !senses.cave.is_rock(Cave::cell_at(*place)));
            places.flat_map(spells::meteor).collect()
        }
    }
}

/// In later phases it has more waves, and brings up grunts.
fn drill(delver: &Goblin, senses: &Senses) -> AiActions {
    let phase = delver.phase() as u32;
    let mut ai_actions = shockwaves(delver, senses, 8 + 3 * phase, WAVE_REACH);
    ai_actions.push(AiAction::Summon("grunt", 2 * phase));
    ai_actions
}
