//! Staged pictures of Siege, for the menus.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::LIVERIES;
use gobsmack_motion::{Angle, Facing};

use super::heroes::{draw_gun, draw_sword};
use crate::painter::{Art, Painter, Pose};

const GROUND: f32 = 628.0;
/// Pixels a second.
const DRIFT: f32 = 30.0;

pub fn landscape(painter: &mut Painter, time: f32) -> Result<()> {
    let scenery = painter.scenery("dusk")?;
    painter.backdrop(scenery, Vec2::X * time * DRIFT);
    painter.tile(Art::Ground(scenery), Vec2::Y * GROUND);
    Ok(())
}

/// Knights on one side of the menu, and goblins on the other.
pub fn standoff(painter: &mut Painter, time: f32) -> Result<()> {
    let middle = painter.width() / 2.0;
    let at = |x: f32| Vec2::new(middle + x, GROUND);
    Actor::new("banner", "idle").draw(painter, at(-570.0), time)?;
    for x in [-190.0, 190.0] {
        Actor::new("torch", "idle").draw(painter, at(x), time + x)?;
    }
    for (colour, clip, x) in [(2, "cheer", -450.0), (1, "idle", -365.0), (0, "idle", -275.0)] {
        Actor::knight(clip, colour).draw(painter, at(x), time + x)?;
    }
    for (rig, x) in
        [("archer", 560.0), ("archer", 490.0), ("grunt", 410.0), ("grunt", 345.0), ("grunt", 280.0)]
    {
        Actor::goblin(rig, "idle").draw(painter, at(x), time + x * 0.037)?;
    }
    for (x, height) in [(350.0, 190.0), (470.0, 240.0)] {
        Actor::goblin("imp", "idle").draw(painter, at(x) - Vec2::Y * height, time + x * 0.037)?;
    }
    Ok(())
}

/// A rig playing one clip.
#[derive(Clone, Copy)]
pub struct Actor {
    rig: &'static str,
    clip: &'static str,
    facing: Facing,
    colour: Option<usize>,
    pub since_shot: f32,
    /// With this, a knight holds the sword in place of the gun.
    pub since_swing: Option<f32>,
}

impl Actor {
    pub fn new(rig: &'static str, clip: &'static str) -> Actor {
        Actor {
            rig,
            clip,
            facing: Facing::Right,
            colour: None,
            since_shot: f32::MAX,
            since_swing: None,
        }
    }

    pub fn knight(clip: &'static str, colour: usize) -> Actor {
        Actor { colour: Some(colour), ..Actor::new("hero", clip) }
    }

    pub fn goblin(rig: &'static str, clip: &'static str) -> Actor {
        Actor { facing: Facing::Left, ..Actor::new(rig, clip) }
    }

    pub fn draw(self, painter: &mut Painter, feet: Vec2, time: f32) -> Result<()> {
        let rig = painter.rig(self.rig)?;
        let still = Pose::new(rig, self.clip, painter.clip(rig, self.clip).frame_at(time));
        let pose = Pose {
            facing: self.facing,
            livery: self.colour.map(|colour| LIVERIES[colour]),
            ..still
        };
        painter.draw(Art::Pose(pose), feet);
        if let Some(swung) = self.since_swing {
            let sword = painter.rig("sword")?;
            draw_sword(painter, sword, pose, feet, false, swung);
        } else if self.colour.is_some() && self.clip != "down" {
            let aim = if self.clip == "cheer" { Angle(18) } else { Angle::RIGHT };
            draw_gun(painter, pose, feet, aim, self.since_shot, 1.0);
        }
        Ok(())
    }
}
