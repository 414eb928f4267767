//! Finds each kit's rigs and weapons by its key.

use std::sync::LazyLock;

use anyhow::Result;
use gobsmack_gameplay::battle::Kit;
use gobsmack_render::{Painter, RigId};

/// The rigs of one kit's hero.
#[derive(Clone, Copy)]
pub struct HeroRigs {
    body: RigId,
    /// The body without its own headgear, which would poke through a hat.
    bareheaded: RigId,
    pub sword: RigId,
}

impl HeroRigs {
    pub fn load(kit: Kit, painter: &mut Painter) -> Result<HeroRigs> {
        Ok(HeroRigs {
            body: painter.rig(&body_name(kit))?,
            bareheaded: painter.rig_without(&body_name(kit), "headgear")?,
            sword: painter.rig(&format!("sword_{}", kit.key()))?,
        })
    }

    /// The body to draw under this hat, or with none.
    pub fn body(self, hat: Option<&str>) -> RigId {
        if hat.is_some() { self.bareheaded } else { self.body }
    }
}

pub fn body_name(kit: Kit) -> String {
    format!("hero_{}", kit.key())
}

/// An arm that the game turns to the aim, with the weapon in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arm {
    Gun,
    Bow,
}

impl Arm {
    pub fn picture(self, kit: Kit) -> &'static str {
        type Names = LazyLock<[String; Kit::ALL.len()]>;
        static GUNS: Names = LazyLock::new(|| Kit::ALL.map(|kit| format!("gun_{}", kit.key())));
        static BOWS: Names = LazyLock::new(|| Kit::ALL.map(|kit| format!("bow_{}", kit.key())));
        let names = match self {
            Arm::Gun => &GUNS,
            Arm::Bow => &BOWS,
        };
        &names[usize::from(kit.index())]
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_render::offscreen;

    use super::*;

    #[test]
    fn every_kit_has_its_hero_and_weapons() {
        let painter = &mut offscreen::painter();
        for kit in Kit::ALL {
            let rigs = HeroRigs::load(kit, painter).unwrap();
            assert_ne!(rigs.body(None), rigs.body(Some("hat_top")));
            for arm in [Arm::Gun, Arm::Bow] {
                gobsmack_art::picture(arm.picture(kit), 1.0, 0.0).unwrap();
            }
        }
    }
}
