//! Those who walk up to a hero: the grunt swings, the sapper sets off its keg, and the brute slams
//! a ring of shockwaves that has to be rolled through or stood between.

use gobsmack_gameplay::battle::Missile;
use gobsmack_gameplay::{Angle, Body, Vector, px};
use smallvec::smallvec;

use super::{AiAction, AiActions, Behaviour, Goblin, Senses};

pub const GRUNT: Behaviour = Behaviour { think: swing, strike: |_, _| AiActions::new() };
pub const SAPPER: Behaviour =
    Behaviour { think: light_fuse, strike: |_, _| smallvec![AiAction::Burst] };
pub const BRUTE: Behaviour = Behaviour {
    think: slam,
    strike: |brute, senses| shockwaves(brute, senses, BRUTE_WAVES, BRUTE_REACH),
};

const FUSE_RANGE: i32 = px(56);
const SLAM_RANGE: i32 = px(190);
const BRUTE_WAVES: u32 = 6;
const BRUTE_REACH: i32 = px(300);
const WAVE_SPEED: i32 = px(4);
const WAVE_HEIGHT: Vector = Vector::new(0, px(-18));

fn swing(grunt: &mut Goblin, senses: &Senses) {
    let mark = senses.hero_by_turns(grunt, grunt.timing().wind_up);
    let in_reach = (mark - grunt.feet())
        .abs()
        .cmple(Vector::new(grunt.blow_reach(), grunt.hitbox().size().y * 2 / 3))
        .all();
    senses.engage(grunt, in_reach && senses.sees(grunt, mark, i32::MAX), mark);
}

fn light_fuse(sapper: &mut Goblin, senses: &Senses) {
    let mark = senses.hero_in(sapper.timing().wind_up / 2);
    senses.engage(sapper, senses.sees(sapper, mark, FUSE_RANGE), mark);
}

fn slam(brute: &mut Goblin, senses: &Senses) {
    senses.engage(brute, senses.sees(brute, senses.hero(), SLAM_RANGE), senses.hero());
}

/// A ring that runs out to `reach`, with one wave straight at the hero.
pub fn shockwaves(goblin: &Goblin, senses: &Senses, count: u32, reach: i32) -> AiActions {
    let position = goblin.feet() + WAVE_HEIGHT;
    let aim = Angle::toward(senses.hero() - goblin.feet());
    let body = |way: Angle| Body {
        position,
        velocity: aim.turned(way.0 as i8).times(WAVE_SPEED),
        gravity: 0,
    };
    Angle::ring(count)
        .map(|way| AiAction::Throw(Missile::Shockwave, body(way), (reach / WAVE_SPEED) as u32))
        .collect()
}
