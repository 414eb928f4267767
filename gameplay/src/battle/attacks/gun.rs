//! The plasma gun: steady damage at middle range, which shields stop.

use super::clash::fan;
use super::{Clash, Flourish, Foes, Shot, ShotKind, Target, Weapon};
use crate::battle::{Fusion, Kit, Upgrade};
use crate::{Angle, px};

const DAMAGE: u16 = 4;
const SIDE_DAMAGE: u16 = 3;
const SPLIT_STEP: i8 = 4;
const SEEK_RANGE: i32 = px(150);
const RICOCHET_RANGE: i32 = px(220);
const CHAIN_DAMAGE: u16 = 2;
const BLAST_DAMAGE: u16 = 2;
/// One shot in this many is a comet, and one hit in this many calls down thunder.
const COMET_EVERY: u32 = 12;
const COMET_DAMAGE: u16 = 10;
const THUNDER_EVERY: u32 = 8;
const THUNDER_DAMAGE: u16 = 8;

pub fn fire(clash: &mut Clash<impl Foes>) {
    let from = clash.shoulder();
    let aim = clash.attacker.aim.turned(clash.roll(3) as i8 - 1);
    if clash.has(Fusion::Comet) && clash.roll(COMET_EVERY) == 0 {
        clash.launch(ShotKind::Comet, Weapon::Gun, from, clash.attacker.aim, COMET_DAMAGE);
    }
    let seeker = clash.rank(Upgrade::Seeker);
    let short = clash.attacker.build.kit == Kit::Duelist;
    for turn in fan(1 + clash.rank(Upgrade::Split), SPLIT_STEP) {
        let damage = if turn == 0 { DAMAGE + seeker.div_ceil(2) } else { SIDE_DAMAGE };
        let bolt = clash.launch(ShotKind::Bolt, Weapon::Gun, from, aim.turned(turn), damage);
        bolt.primary = turn == 0;
        bolt.lifetime = bolt.lifetime * if short { 2 } else { 3 } / 3 + 2 * u32::from(seeker);
    }
}

pub fn seek<F: Foes>(bolt: &mut Shot<F::Id>, clash: &Clash<F>) {
    let most = 2 * clash.rank(Upgrade::Seeker) as i8;
    let ahead = bolt.position + 6 * bolt.velocity();
    if let Some(target) =
        (most > 0).then(|| clash.nearest(ahead, SEEK_RANGE, &bolt.struck)).flatten()
    {
        let off = Angle::toward(target.hitbox.centre() - bolt.position)
            .0
            .wrapping_sub(bolt.heading.0) as i8;
        bolt.heading = bolt.heading.turned(off.clamp(-most, most));
    }
}

/// A bolt reaches a goblin. Says whether it flies on.
pub fn land<F: Foes>(bolt: &mut Shot<F::Id>, target: Target<F::Id>, clash: &mut Clash<F>) -> bool {
    let flies_on = strike(bolt, target, clash);
    // The bolt ends as its player saw it end, and a copy goes on so that lag wastes no shot.
    if target.ghost && !flies_on {
        let struck = bolt.struck.iter().copied().chain([target.id]).collect();
        clash.launched.push(Shot { primary: false, struck, ..bolt.clone() });
    }
    flies_on
}

fn strike<F: Foes>(bolt: &mut Shot<F::Id>, target: Target<F::Id>, clash: &mut Clash<F>) -> bool {
    if target.guard.is_some_and(|side| side != bolt.heading.facing()) {
        clash.foes.show(Flourish::Blocked(bolt.position));
        return false;
    }
    clash.hit(target, bolt.behind(), bolt.weapon, bolt.damage, None);
    bolt.struck.push(target.id);
    if !bolt.primary {
        return false;
    }
    if bolt.struck.len() == 1 {
        discharge(bolt, target, clash);
    }
    let may_bounce = bolt.struck.len() <= clash.rank(Upgrade::Ricochet).into();
    let Some(next) =
        clash.nearest(bolt.position, RICOCHET_RANGE, &bolt.struck).filter(|_| may_bounce)
    else {
        return false;
    };
    bolt.heading = Angle::toward(next.hitbox.centre() - bolt.position);
    bolt.lifetime = bolt.age + 16;
    bolt.damage = SIDE_DAMAGE;
    true
}

fn discharge<F: Foes>(bolt: &Shot<F::Id>, target: Target<F::Id>, clash: &mut Clash<F>) {
    let centre = target.hitbox.centre();
    clash.lightning(centre, clash.rank(Upgrade::Chain), Weapon::Gun, CHAIN_DAMAGE, &bolt.struck);
    if let rank @ 1.. = clash.rank(Upgrade::Blast) {
        clash.burst(bolt.position, px(16 + 18 * i32::from(rank)), Weapon::Gun, BLAST_DAMAGE, None);
    }
    if clash.has(Fusion::Thunderstorm) && clash.roll(THUNDER_EVERY) == 0 {
        clash.foes.show(Flourish::Thunder(centre));
        clash.burst(centre, px(60), Weapon::Gun, THUNDER_DAMAGE, None);
    }
}
