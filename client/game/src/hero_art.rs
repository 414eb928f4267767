//! Finds each kit's rigs and weapons by its key.

use std::sync::LazyLock;

use anyhow::Result;
use gobsmack_art::Colour;
use gobsmack_gameplay::battle::Kit;
use gobsmack_render::{Painter, RigId};

/// The name of one picture for each kit.
type Names = LazyLock<[String; Kit::ALL.len()]>;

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
        static GUNS: Names = LazyLock::new(|| names("gun"));
        static BOWS: Names = LazyLock::new(|| names("bow"));
        let names = match self {
            Arm::Gun => &GUNS,
            Arm::Bow => &BOWS,
        };
        &names[usize::from(kit.index())]
    }
}

pub fn shot_picture(kit: Kit) -> &'static str {
    static SHOTS: Names = LazyLock::new(|| names("shot"));
    &SHOTS[usize::from(kit.index())]
}

pub fn flash_picture(kit: Kit) -> &'static str {
    static FLASHES: Names = LazyLock::new(|| names("flash"));
    &FLASHES[usize::from(kit.index())]
}

/// The colour of its shots and its move. None is red, which is for what hurts heroes.
pub fn hero_colour(kit: Kit) -> Colour {
    Colour::hex(match kit {
        Kit::Gunner => 0x3fd0ff,
        Kit::Duelist => 0xff7ae0,
        Kit::Ranger => 0xb4f542,
        Kit::Bombardier => 0xffa53d,
        Kit::Warden => 0xffe066,
        Kit::Engineer => 0x3dffc0,
        Kit::Frostcaller => 0xb8dcff,
        Kit::Turncoat => 0xb47aff,
    })
}

fn names(stem: &str) -> [String; Kit::ALL.len()] {
    Kit::ALL.map(|kit| format!("{stem}_{}", kit.key()))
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
            let arms = [Arm::Gun, Arm::Bow].map(|arm| arm.picture(kit));
            for name in arms.into_iter().chain([shot_picture(kit), flash_picture(kit)]) {
                gobsmack_art::picture(name, 1.0, 0.0).unwrap();
            }
        }
    }
}
