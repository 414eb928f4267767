//! The sword: it hits all in its arc, knocks them back and bats missiles away.

use super::clash::fan;
use super::{Clash, Foes, Jolt, ShotKind, Weapon};
use crate::siege::{Action, Build, Fusion, Kit, Upgrade};
use crate::{Angle, Facing, Rect, Vector, millis, px};

/// The blade is dangerous for this long after the key.
const SWING: u32 = millis(120);
const TORNADO_DAMAGE: u16 = 3;

/// From the feet of a hero who faces right. It reaches overhead, for imps.
pub fn sword_arc(build: Build) -> Rect {
    let longer = i32::from(build.rank(Upgrade::LongBlade));
    let reach = px(92 + 26 * longer);
    let behind = if build.rank(Upgrade::Whirl) > 0 { reach } else { px(16) };
    Rect { min: Vector::new(-behind, px(-104 - 14 * longer)), max: Vector::new(reach, 0) }
}

pub struct Swing<Id> {
    facing: Facing,
    hurtbox: Rect,
    ticks_left: u32,
    /// A swing hits each goblin once.
    struck: Vec<Id>,
}

impl<Id: Copy + Ord> Swing<Id> {
    pub fn begin(clash: &mut Clash<impl Foes<Id = Id>>) -> Self {
        let (facing, from) = (clash.stance.aim.facing(), clash.shoulder());
        let ahead = Angle::ahead(facing);
        if let rank @ 1.. = clash.rank(Upgrade::Wave) {
            clash.launch(ShotKind::BladeWave, Weapon::Sword, from, ahead, 1 + 2 * rank);
        }
        if clash.has(Fusion::Tempest) && clash.roll(2) == 0 {
            for heading in [Angle::LEFT, Angle::RIGHT] {
                clash.launch(
                    ShotKind::Tornado,
                    Weapon::Sword,
                    from - Vector::Y * px(40),
                    heading,
                    TORNADO_DAMAGE,
                );
            }
        }
        Swing { facing, hurtbox: Rect::default(), ticks_left: SWING, struck: Vec::new() }
    }

    pub fn is_over(&self) -> bool {
        self.ticks_left == 0
    }

    pub fn hurtbox(&self) -> Rect {
        self.hurtbox
    }

    pub fn step(&mut self, clash: &mut Clash<impl Foes<Id = Id>>) {
        self.ticks_left -= 1;
        self.hurtbox = sword_arc(clash.stance.build).placed(clash.stance.feet, self.facing);
        let (from, riposte) = (clash.shoulder(), clash.rank(Upgrade::Riposte));
        for target in clash.targets(self.hurtbox, &self.struck) {
            let damage =
                damage(clash) * if target.action == Action::WindUp { 1 + riposte } else { 1 };
            clash.hit(target, from, Weapon::Sword, damage, Some(Jolt::KnockBack));
            self.struck.push(target.id);
        }
        if clash.foes.parry(self.hurtbox) && riposte > 0 {
            for turn in fan(1 + 2 * riposte, 6) {
                let shard = clash.launch(
                    ShotKind::Shard,
                    Weapon::Sword,
                    from,
                    Angle::ahead(self.facing).turned(turn),
                    8,
                );
                shard.lifetime *= 2;
            }
        }
    }
}

fn damage(clash: &Clash<impl Foes>) -> u16 {
    let base = match clash.stance.build.kit {
        Kit::Gunner => 6,
        Kit::Duelist => 10,
        Kit::Ranger | Kit::Bombardier => 8,
    };
    base + 2 * clash.rank(Upgrade::Whirl).saturating_sub(1) + clash.rank(Upgrade::LongBlade)
}
