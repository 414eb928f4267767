//! Animated figures and a backdrop for the menus, outside any game.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::LIVERIES;
use gobsmack_gameplay::{Angle, Facing};
use gobsmack_render::{Art, DrawParams, Painter, Pose};

use crate::arms::{draw_arm, draw_sword};

const SCENERY: &str = "dusk";
const GROUND: f32 = 628.0;
/// Pixels a second.
const DRIFT: f32 = 30.0;

pub fn landscape(painter: &mut Painter, time: f32) -> Result<()> {
    let scenery = painter.scenery(SCENERY)?;
    painter.backdrop(scenery, Vec2::X * time * DRIFT);
    painter.tile(Art::Ground(scenery), Vec2::Y * GROUND);
    Ok(())
}

pub fn prefetch_landscape(painter: &mut Painter) -> Result<()> {
    let scenery = painter.scenery(SCENERY)?;
    painter.prefetch_backdrop(scenery);
    Ok(())
}

/// A rig playing one clip.
#[derive(Clone, Copy)]
pub struct MenuFigure<'a> {
    pub rig: &'a str,
    pub clip: &'static str,
    pub facing: Facing,
    pub colour: Option<usize>,
    pub hat: Option<&'static str>,
    pub arm: &'static str,
    pub since_shot: f32,
    /// With this, a hero holds the sword in place of the gun.
    pub since_swing: Option<f32>,
}

impl<'a> MenuFigure<'a> {
    pub fn new(rig: &'a str, clip: &'static str) -> Self {
        MenuFigure {
            rig,
            clip,
            facing: Facing::Right,
            colour: None,
            hat: None,
            arm: "gun_arm",
            since_shot: f32::MAX,
            since_swing: None,
        }
    }

    pub fn hero(clip: &'static str, colour: usize) -> Self {
        MenuFigure { colour: Some(colour), ..MenuFigure::new("hero", clip) }
    }

    pub fn goblin(rig: &'a str, clip: &'static str) -> Self {
        MenuFigure { facing: Facing::Left, ..MenuFigure::new(rig, clip) }
    }

    pub fn draw(self, painter: &mut Painter, feet: Vec2, time: f32) -> Result<()> {
        let rig = painter.rig(self.rig)?;
        let still = painter.pose(rig, self.clip, time);
        let pose = Pose {
            facing: self.facing,
            livery: self.colour.map(|colour| LIVERIES[colour]),
            ..still
        };
        painter.draw(Art::Pose(pose), feet);
        if let Some(hat) = self.hat {
            painter.draw(Art::Hat(pose, hat), feet);
        }
        if let Some(swung) = self.since_swing {
            let sword = painter.rig("sword")?;
            draw_sword(painter, sword, pose, feet, false, swung, DrawParams::PLAIN);
        } else if self.rig == "hero" && !matches!(self.clip, "down" | "roll") {
            let aim = if self.clip == "cheer" { Angle(18) } else { Angle::RIGHT };
            draw_arm(painter, self.arm, pose, feet, aim, self.since_shot);
        }
        Ok(())
    }
}
