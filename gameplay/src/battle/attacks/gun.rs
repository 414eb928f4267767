//! The plasma gun: steady damage at middle range, which shields stop.

use super::context::fan;
use super::{AttackContext, AttackEffect, Enemies, Shot, ShotKind, Target, Weapon};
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

pub fn fire(context: &mut AttackContext<impl Enemies>) {
    let from = context.shoulder();
    let aim = context.attacker.aim.turned(context.random_below(3) as i8 - 1);
    if context.has(Fusion::Comet) && context.random_below(COMET_EVERY) == 0 {
        context.launch(ShotKind::Comet, Weapon::Gun, from, context.attacker.aim, COMET_DAMAGE);
    }
    let seeker = context.rank(Upgrade::Seeker);
    let short = context.attacker.build.kit == Kit::Duelist;
    for turn in fan(1 + context.rank(Upgrade::Split), SPLIT_STEP) {
        let damage = if turn == 0 { DAMAGE + seeker.div_ceil(2) } else { SIDE_DAMAGE };
        let bolt = context.launch(ShotKind::Bolt, Weapon::Gun, from, aim.turned(turn), damage);
        bolt.primary = turn == 0;
        if short {
            bolt.lifetime = bolt.lifetime * 2 / 3;
        }
        bolt.lifetime += 2 * u32::from(seeker);
    }
}

pub fn seek<F: Enemies>(bolt: &mut Shot<F::Id>, context: &AttackContext<F>) {
    let max_turn = 2 * context.rank(Upgrade::Seeker) as i8;
    let ahead = bolt.position + 6 * bolt.velocity();
    if max_turn > 0
        && let Some(target) = context.nearest(ahead, SEEK_RANGE, &bolt.struck)
    {
        let wanted = Angle::toward(target.hitbox.centre() - bolt.position);
        let turn = wanted.0.wrapping_sub(bolt.heading.0) as i8;
        bolt.heading = bolt.heading.turned(turn.clamp(-max_turn, max_turn));
    }
}

/// A bolt reaches a goblin. Says whether it flies on.
pub fn land<F: Enemies>(
    bolt: &mut Shot<F::Id>,
    target: Target<F::Id>,
    context: &mut AttackContext<F>,
) -> bool {
    let flies_on = strike(bolt, target, context);
    // The bolt ends as its player saw it end, and a copy goes on so that lag wastes no shot.
    if target.ghost && !flies_on {
        let struck = bolt.struck.iter().copied().chain([target.id]).collect();
        context.launched.push(Shot { primary: false, struck, ..bolt.clone() });
    }
    flies_on
}

fn strike<F: Enemies>(
    bolt: &mut Shot<F::Id>,
    target: Target<F::Id>,
    context: &mut AttackContext<F>,
) -> bool {
    if target.guard.is_some_and(|side| side != bolt.heading.facing()) {
        context.enemies.show(AttackEffect::Blocked(bolt.position));
        return false;
    }
    context.hit(target, bolt.behind(), bolt.weapon, bolt.damage, None);
    bolt.struck.push(target.id);
    if !bolt.primary {
        return false;
    }
    if bolt.struck.len() == 1 {
        trigger_upgrades(bolt, target, context);
    }
    if bolt.struck.len() > context.rank(Upgrade::Ricochet).into() {
        return false;
    }
    let Some(next) = context.nearest(bolt.position, RICOCHET_RANGE, &bolt.struck) else {
        return false;
    };
    bolt.heading = Angle::toward(next.hitbox.centre() - bolt.position);
    bolt.lifetime = bolt.age + 16;
    bolt.damage = SIDE_DAMAGE;
    true
}

fn trigger_upgrades<F: Enemies>(
    bolt: &Shot<F::Id>,
    target: Target<F::Id>,
    context: &mut AttackContext<F>,
) {
    let centre = target.hitbox.centre();
    context.lightning(
        centre,
        context.rank(Upgrade::Chain),
        Weapon::Gun,
        CHAIN_DAMAGE,
        &bolt.struck,
    );
    if let rank @ 1.. = context.rank(Upgrade::Blast) {
        context.burst(
            bolt.position,
            px(16 + 18 * i32::from(rank)),
            Weapon::Gun,
            BLAST_DAMAGE,
            None,
        );
    }
    if context.has(Fusion::Thunderstorm) && context.random_below(THUNDER_EVERY) == 0 {
        context.enemies.show(AttackEffect::Thunder(centre));
        context.burst(centre, px(60), Weapon::Gun, THUNDER_DAMAGE, None);
    }
}
