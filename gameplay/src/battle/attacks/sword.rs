//! The sword: it hits all in its arc, knocks them back and bats missiles away.

use super::context::{HitList, MOST_HIT};
use super::{AttackContext, Blow, Enemies, Weapon, rules};
use crate::cards::{Build, Jolt, Stat, Trigger};
use crate::{Angle, Rect, millis, px};

/// The blade is dangerous for this long after the key.
const SWING: u32 = millis(120);
const DAMAGE: u16 = 8;

pub fn sword_reach(build: Build) -> i32 {
    px(build.stat(Stat::SwordReach))
}

pub struct Swing<Id> {
    way: Angle,
    hurtbox: Rect,
    ticks_left: u32,
    /// A swing hits each goblin once.
    struck: HitList<Id>,
}

impl<Id: Copy + Ord> Swing<Id> {
    pub fn begin(context: &AttackContext<impl Enemies<Id = Id>>) -> Self {
        let way = context.terrain.swing(context.attacker.aim);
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
        let mut blow = Blow::of(Weapon::Sword, DAMAGE);
        blow.payload.jolt = Some(Jolt::KnockBack);
        let room = MOST_HIT.saturating_sub(self.struck.len());
        for target in context.targets(self.hurtbox, &self.struck).into_iter().take(room) {
            context.hit(target, context.shoulder(), blow);
            if self.struck.is_empty() {
                rules::run_on_hit(Weapon::Sword, target, self.way, context);
            }
            self.struck.push(target.id);
        }
        if context.enemies.parry(self.hurtbox) {
            rules::run_on_act(Trigger::Parry, context);
        }
    }
}
