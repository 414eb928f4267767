//! The sword: it hits all in its arc, knocks them back and bats missiles away.

use super::clash::Struck;
use super::clash::fan;
use super::{Clash, Foes, Jolt, ShotKind, Weapon};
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
    struck: Struck<Id>,
}

impl<Id: Copy + Ord> Swing<Id> {
    pub fn begin(clash: &mut Clash<impl Foes<Id = Id>>) -> Self {
        let way = clash.terrain.swing(clash.attacker.aim);
        let from = clash.shoulder();
        if let rank @ 1.. = clash.rank(Upgrade::Wave) {
            clash.launch(ShotKind::BladeWave, Weapon::Sword, from, way, 1 + 2 * rank);
        }
        if clash.has(Fusion::Tempest) && clash.roll(2) == 0 {
            for heading in [way, way.turned(i8::MIN)] {
                clash.launch(
                    ShotKind::Tornado,
                    Weapon::Sword,
                    from - ShotKind::Tornado.lift(),
                    heading,
                    TORNADO_DAMAGE,
                );
            }
        }
        Swing { way, hurtbox: Rect::default(), ticks_left: SWING, struck: Struck::new() }
    }

    pub fn is_over(&self) -> bool {
        self.ticks_left == 0
    }

    pub fn hurtbox(&self) -> Rect {
        self.hurtbox
    }

    pub fn step(&mut self, clash: &mut Clash<impl Foes<Id = Id>>) {
        self.ticks_left -= 1;
        self.hurtbox = clash.terrain.sword_arc(clash.attacker.build, clash.attacker.feet, self.way);
        let from = clash.shoulder();
        let riposte = clash.rank(Upgrade::Riposte);
        for target in clash.targets(self.hurtbox, &self.struck) {
            let damage =
                damage(clash) * if target.action == Action::WindUp { 1 + riposte } else { 1 };
            clash.hit(target, from, Weapon::Sword, damage, Some(Jolt::KnockBack));
            self.struck.push(target.id);
        }
        if clash.foes.parry(self.hurtbox) && riposte > 0 {
            for turn in fan(1 + 2 * riposte, 6) {
                let shard =
                    clash.launch(ShotKind::Shard, Weapon::Sword, from, self.way.turned(turn), 8);
                shard.lifetime *= 2;
            }
        }
    }
}

fn damage(clash: &Clash<impl Foes>) -> u16 {
    let base = match clash.attacker.build.kit {
        Kit::Gunner => 6,
        Kit::Duelist => 10,
        Kit::Ranger | Kit::Bombardier => 8,
    };
    base + 2 * clash.rank(Upgrade::Whirl).saturating_sub(1) + clash.rank(Upgrade::LongBlade)
}
