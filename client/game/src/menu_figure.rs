//! Animated figures and a backdrop for the menus, outside any game.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::LIVERIES;
use gobsmack_gameplay::battle::Kit;
use gobsmack_gameplay::{Angle, Facing};
use gobsmack_render::{Art, DrawParams, Painter, Pose};

use crate::arms::{draw_arm, draw_sword};
use crate::hero_art::{Arm, HeroRigs};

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

pub fn prefetch_landscape(painter: &mut Painter) {
    if let Some(scenery) = painter.prefetch_scenery(SCENERY) {
        painter.prefetch_backdrop(scenery);
        painter.prefetch(Art::Ground(scenery));
    }
}

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Rig(&'a str),
    Hero(Kit),
}

/// A rig playing one clip.
#[derive(Clone, Copy)]
pub struct MenuFigure<'a> {
    pub subject: Subject<'a>,
    pub clip: &'static str,
    pub facing: Facing,
    pub colour: Option<usize>,
    pub hat: Option<&'static str>,
    pub arm: Arm,
    pub since_shot: f32,
    /// With this, a hero holds the sword in place of the gun.
    pub since_swing: Option<f32>,
}

impl<'a> MenuFigure<'a> {
    pub fn new(rig: &'a str, clip: &'static str) -> Self {
        MenuFigure::of(Subject::Rig(rig), clip)
    }

    fn of(subject: Subject<'a>, clip: &'static str) -> Self {
        MenuFigure {
            subject,
            clip,
            facing: Facing::Right,
            colour: None,
            hat: None,
            arm: Arm::Gun,
            since_shot: f32::MAX,
            since_swing: None,
        }
    }

    pub fn hero(kit: Kit, clip: &'static str, colour: usize) -> Self {
        MenuFigure { colour: Some(colour), ..MenuFigure::of(Subject::Hero(kit), clip) }
    }

    pub fn plane(clip: &'static str, colour: usize) -> Self {
        MenuFigure { colour: Some(colour), ..MenuFigure::new("plane", clip) }
    }

    pub fn goblin(rig: &'a str, clip: &'static str) -> Self {
        MenuFigure { facing: Facing::Left, ..MenuFigure::new(rig, clip) }
    }

    pub fn draw(self, painter: &mut Painter, feet: Vec2, time: f32) -> Result<()> {
        let rig = match self.subject {
            Subject::Rig(name) => painter.rig(name)?,
            Subject::Hero(kit) => HeroRigs::load(kit, painter)?.body(self.hat),
        };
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
        let Subject::Hero(kit) = self.subject else { return Ok(()) };
        if let Some(swung) = self.since_swing {
            let sword = HeroRigs::load(kit, painter)?.sword;
            draw_sword(painter, sword, pose, feet, false, swung, DrawParams::PLAIN);
        } else if !matches!(self.clip, "down" | "move") {
            let raised = if self.clip == "cheer" { 18 } else { 0 };
            let aim = match self.facing {
                Facing::Right => Angle(raised),
                Facing::Left => Angle(Angle::LEFT.0 - raised),
            };
            draw_arm(painter, self.arm, kit, pose, feet, aim, self.since_shot);
        }
        Ok(())
    }
}
