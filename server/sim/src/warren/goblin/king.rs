//! The Goblin King. Each third of his life brings an attack with an answer of its own: a ring with
//! no gaps to roll through, a torrent of fire to take cover from, and a cave-in that spares only the
//! ground about him.

use gobsmack_gameplay::battle::{Missile, shoulder};
use gobsmack_gameplay::warren::{Cave, octile_distance};
use gobsmack_gameplay::{Angle, SEATS, Vector, millis, px};

use super::brawlers::shockwaves;
use super::{AiAction, AiActions, Behaviour, Goblin, Senses};
use crate::battle::goblin::spells;

pub const KING: Behaviour = Behaviour { think, strike };

const SLAM: u8 = 0;
const FIRE: u8 = 1;
const CAVE_IN: u8 = 2;
/// The attacks that he takes in turn, by phase. The newest comes most often.
const ROUNDS: [&[u8]; 3] = [&[SLAM], &[FIRE, FIRE, SLAM], &[CAVE_IN, FIRE, CAVE_IN, SLAM]];
/// By attack, how near he walks before it.
const RANGES: [i32; 3] = [px(240), px(380), px(380)];
/// After this many thoughts he attacks from wherever he has got to, if that is on the screen.
const PATIENCE: u32 = 4;
const FURTHEST: i32 = px(520);

/// The milliseconds for which he gloats between attacks, by the size of the party. A party can
/// revive its fallen, so it gets less rest.
const GLOATING: [u32; SEATS] = [3400, 1900, 1100, 700, 400, 200, 0, 0];

/// Who comes with each attack.
const GUARDS: [&str; 3] = ["grunt", "imp", "leaper"];

const WAVES: u32 = 40;
const WAVE_REACH: i32 = px(640);

/// The head of the levelled sceptre is this far ahead of him.
const SCEPTRE: i32 = px(90);
/// The rows of a torrent arrive over more time than a roll or a swing lasts.
const ROW_SPEEDS: [i32; 3] = [px(7), px(5), px(4)];
/// In 256ths of a turn.
const FIRE_STEP: i32 = 7;
const FLAMES_IN_A_ROW: i32 = 9;
const FLAMES_PER_TEAMMATE: i32 = 3;

/// Boulders fall on a grid about him, from the first of these squares out to the second.
const FALL_SQUARES: (i32, i32) = (2, 3);

fn think(king: &mut Goblin, senses: &Senses) {
    if king.thoughts == 1 {
        king.stand_facing(senses.hero().x);
        king.busy = millis(GLOATING[senses.party_size - 1]);
        return;
    }
    let round = ROUNDS[king.phase() as usize];
    let attack = round[king.attacks_made as usize % round.len()];
    let hero = senses.hero();
    let impatient = king.thoughts > PATIENCE && octile_distance(hero - king.feet()) < FURTHEST;
    if impatient || senses.sees(king, hero, RANGES[usize::from(attack)]) {
        king.wind_up(attack, senses.prey.seat, hero);
    } else {
        senses.approach(king, hero);
    }
}

fn strike(king: &mut Goblin, senses: &Senses) -> AiActions {
    let mut ai_actions = match king.attack {
        SLAM => shockwaves(king, senses, WAVES, WAVE_REACH),
        FIRE => torrent(king, senses),
        CAVE_IN.. => cave_in(king, senses),
    };
    // He calls up guards against a party, so that it has more to do than one hero would.
    ai_actions.push(AiAction::Summon(GUARDS[usize::from(king.attack)], teammates(senses) as u32));
    ai_actions
}

/// A fan, which is wider for a larger party. Each row covers the gaps in the one before.
fn torrent(king: &Goblin, senses: &Senses) -> AiActions {
    let from = shoulder(king.feet()) + Vector::X * king.facing.sign() * SCEPTRE;
    // It follows a hero who runs, but not round behind his back.
    let is_ahead = (senses.hero().x - king.feet().x) * king.facing.sign() >= 0;
    let aim = Angle::toward(shoulder(if is_ahead { senses.hero() } else { king.mark }) - from);
    let flames = FLAMES_IN_A_ROW + FLAMES_PER_TEAMMATE * teammates(senses);
    let row = |(row, speed): (i32, i32)| {
        (0..flames).map(move |place| {
            let turn = (place - flames / 2) * FIRE_STEP + row % 2 * FIRE_STEP / 2;
            spells::send(Missile::Fireball, from, aim.turned(turn as i8).times(speed))
        })
    };
    (0..).zip(ROW_SPEEDS).flat_map(row).collect()
}

/// Whoever is beyond the grid gets a boulder of their own, so that keeping far off is no answer.
fn cave_in(king: &Goblin, senses: &Senses) -> AiActions {
    let (first, last) = FALL_SQUARES;
    let middle = shoulder(king.feet());
    let pitch = Missile::Blast.area(middle).size().x;
    let squares = (-last..=last).flat_map(|y| (-last..=last).map(move |x| Vector::new(x, y)));
    let grid = squares
        .filter(|square| square.abs().max_element() >= first)
        .map(|square| middle + square * pitch);
    let is_beyond = |hero: &Vector| (*hero - middle).abs().max_element() > last * pitch + pitch / 2;
    let places = grid.chain(senses.heroes.iter().copied().filter(is_beyond));
    places
        .filter(|place| !senses.cave.is_rock(Cave::cell_at(*place)))
        .flat_map(spells::meteor)
        .collect()
}

fn teammates(senses: &Senses) -> i32 {
    senses.party_size as i32 - 1
}
