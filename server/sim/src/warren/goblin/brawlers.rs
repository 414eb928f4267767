//! Those who walk up to a hero: the grunt swings, the sapper sets off its keg, the burrower bursts up,
//! and the brute slams a ring of shockwaves that has to be rolled through or stood between.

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
pub const BURROWER: Behaviour = Behaviour { think: surface, strike: |_, _| AiActions::new() };

const UNDERFOOT: i32 = px(34);
/// After this many thoughts a burrower comes up wherever it is, so that it cannot hide for ever.
const PATIENCE: u32 = 30;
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

fn surface(burrower: &mut Goblin, senses: &Senses) {
    let mark = senses.hero_in(burrower.timing().wind_up / 3);
    let is_ready = senses.sees(burrower, mark, UNDERFOOT) || burrower.thoughts > PATIENCE;
    senses.engage(burrower, is_ready, mark);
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
