//! The rigs of what heroes set off and set down.

use anyhow::Result;
use gobsmack_gameplay::battle::Kit;
use gobsmack_gameplay::cards::{Attack, Effect, Thing};
use gobsmack_render::palette::livery;
use gobsmack_render::{Art, Painter, RigId};

use super::heroes::Heroes;

/// Those of bursts and reactions, which any build may come to use.
const PICTURES: [&str; 8] =
    ["burst", "shock_ring", "oil_splash", "cut", "arc", "ice_chip", "gust", "shell"];

#[derive(Clone, Copy)]
pub struct AttackRigs {
    pub frost_burst: RigId,
    pub recoil_blast: RigId,
    pub smoke_cloud: RigId,
    pub snare: RigId,
    pub turret: RigId,
    pub turret_barrel: RigId,
    pub patch_fire: RigId,
    pub patch_frost: RigId,
    pub patch_oil: RigId,
    coin: RigId,
}

impl AttackRigs {
    pub fn load(painter: &mut Painter) -> Result<AttackRigs> {
        Ok(AttackRigs {
            frost_burst: painter.rig("frost_burst")?,
            recoil_blast: painter.rig("recoil_blast")?,
            smoke_cloud: painter.rig("smoke_cloud")?,
            snare: painter.rig("snare")?,
            turret: painter.rig("turret")?,
            turret_barrel: painter.rig("turret_barrel")?,
            patch_fire: painter.rig("patch_fire")?,
            patch_frost: painter.rig("patch_frost")?,
            patch_oil: painter.rig("patch_oil")?,
            coin: painter.rig("coin")?,
        })
    }

    /// What these heroes can use, the player's own first.
    pub fn prefetch(&self, heroes: &Heroes, painter: &mut Painter) {
        painter.prefetch_clips(self.frost_burst, &["idle"], None);
        for hero in heroes.iter().rev() {
            match hero.build.kit {
                Kit::Gunner => painter.prefetch_clips(self.recoil_blast, &["idle"], None),
                Kit::Turncoat => painter.prefetch_clips(self.smoke_cloud, &["idle"], None),
                _ => {}
            }
            let livery = Some(livery(hero.seat));
            for (_, rule) in hero.build.rules() {
                let Effect::Attack(Attack::Place { thing, .. }, _) = rule.effect else { continue };
                let (rigs, livery): (&[_], _) = match thing {
                    Thing::Snare => (&[self.snare], livery),
                    Thing::Turret => (&[self.turret, self.turret_barrel], livery),
                    Thing::Patch => (&[self.patch_fire, self.patch_frost, self.patch_oil], None),
                };
                for rig in rigs {
                    painter.prefetch_clips(*rig, &["idle", "deploy", "fire", "snap"], livery);
                }
            }
        }
        painter.prefetch_clips(self.coin, &["idle"], None);
        PICTURES.into_iter().for_each(|name| painter.prefetch(Art::picture(name)));
    }
}
