//! The sword: it hits all in its arc, knocks them back and bats missiles away.

use super::context::HitList;
use super::context::fan;
use super::{AttackContext, Enemies, Jolt, ShotKind, Weapon};
use crate::battle::{Action, Build, Fusion, Kit, Upgrade};
use crate::{Angle, Rect, millis, px};

/// The blade is dangerous for this long after the key.
const SWING: u32 = millis(120);
const TORNADO_DAMAGE: u16 = 3;

pub fn sword_reach(build: Build) -> i32 {
    px(92 + 26 * i32::from(build.rank(Upgrade::LongBlade)))
}

pub struct Swing<Id> {
    way: Angle,
    hurtbox: Rect,
    ticks_left: u32,
    /// A swing hits each goblin once.
    struck: HitList<Id>,
}

impl<Id: Copy + Ord> Swing<Id> {
    pub fn begin(context: &mut AttackContext<impl Enemies<Id = Id>>) -> Self {
        let way = context.terrain.swing(context.attacker.aim);
        let from = context.shoulder();
        if let rank @ 1.. = context.rank(Upgrade::Wave) {
            context.launch(ShotKind::BladeWave, Weapon::Sword, from, way, 1 + 2 * rank);
        }
        if context.has(Fusion::Tempest) && context.random_below(2) == 0 {
            for heading in [way, way.turned(i8::MIN)] {
                context.launch(
                    ShotKind::Tornado,
                    Weapon::Sword,
                    from - ShotKind::Tornado.lift(),
                    heading,
                    TORNADO_DAMAGE,
                );
            }
        }
        Swing { way, hurtbox: Rect::default(), ticks_left: SWING, struck: HitList::new() }
    }

    pub fn is_over(&self) -> bool {
        self.ticks_left == 0
    }

    pub fn hurtbox(&self) -> Rect {
        self.hurtbox
    }

    pub fn step(&mut self, context: &mut AttackContext<impl Enemies<Id = Id>>) {
        self.ticks_left -= 1;
        self.hurtbox =
            context.terrain.sword_arc(context.attacker.build, context.attacker.feet, self.way);
        let from = context.shoulder();
        let riposte = context.rank(Upgrade::Riposte);
        for target in context.targets(self.hurtbox, &self.struck) {
            let damage =
                damage(context) * if target.action == Action::WindUp { 1 + riposte } else { 1 };
            context.hit(target, from, Weapon::Sword, damage, Some(Jolt::KnockBack));
            self.struck.push(target.id);
        }
        if context.enemies.parry(self.hurtbox) && riposte > 0 {
            for turn in fan(1 + 2 * riposte, 6) {
                let shard =
                    context.launch(ShotKind::Shard, Weapon::Sword, from, self.way.turned(turn), 8);
                shard.lifetime *= 2;
            }
        }
    }
}

fn damage(context: &AttackContext<impl Enemies>) -> u16 {
    let base = match context.attacker.build.kit {
        Kit::Gunner => 6,
        Kit::Duelist => 10,
        Kit::Ranger | Kit::Bombardier => 8,
    };
    base + 2 * context.rank(Upgrade::Whirl).saturating_sub(1) + context.rank(Upgrade::LongBlade)
}
