//! Draws what flies and what lies about: the goblins' missiles, and loot.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::battle::Missile;
use gobsmack_protocol::battle::Loot;
use gobsmack_render::palette::{GOLD, PLASMA, ROSE};
use gobsmack_render::{Art, DrawParams, Painter, Pose, RigId};
use gobsmack_session::battle::{Field, Thrown};

use crate::camera::{Camera, pixels};
use crate::content::Content;

/// Teammates' attacks are faint, so that a player can pick out their own and the goblins'.
pub const TEAMMATE_ALPHA: f32 = 0.5;

pub struct MissileArt {
    fireball: RigId,
    hex: RigId,
    keg: RigId,
    shockwave: RigId,
}

impl MissileArt {
    pub fn new(painter: &mut Painter) -> Result<MissileArt> {
        Ok(MissileArt {
            fireball: painter.rig("fireball")?,
            hex: painter.rig("hex")?,
            keg: painter.rig("keg")?,
            shockwave: painter.rig("shockwave")?,
        })
    }

    pub fn draw_missiles(&self, painter: &mut Painter, field: &Field, camera: &Camera, time: f32) {
        for missile in &field.missiles {
            self.draw_missile(
                painter,
                missile,
                camera.on_screen(pixels(missile.body.position)),
                time,
            );
        }
    }

    pub fn draw_missile(&self, painter: &mut Painter, missile: &Thrown, at: Vec2, time: f32) {
        let (rig, turns) = match missile.kind {
            Missile::Arrow => return painter.draw(Art::pointing("arrow", missile.heading()), at),
            Missile::Blast => return,
            _ if missile.spent.is_some() => return,
            Missile::Mark => return draw_mark(painter, at, time),
            Missile::Fireball | Missile::Meteor => (self.fireball, true),
            Missile::Hex => (self.hex, true),
            Missile::Keg => {
                painter.draw_with(
                    Art::picture("glow"),
                    at,
                    DrawParams { size: 1.4, ..DrawParams::tinted(GOLD) },
                );
                (self.keg, false)
            }
            Missile::Shockwave => (self.shockwave, false),
        };
        let pose = Pose { facing: missile.heading().facing(), ..painter.pose(rig, "idle", time) };
        painter
            .draw(if turns { Art::turned(pose, missile.heading()) } else { Art::Pose(pose) }, at);
    }
}

/// The ground that something is about to come down on.
fn draw_mark(painter: &mut Painter, at: Vec2, time: f32) {
    painter.draw(Art::Small("danger_shadow", 110), at);
    painter.draw(Art::picture("warning"), at + Vec2::Y * (3.0 * (time * 12.0).sin() - 14.0));
}

pub fn loot_picture(loot: Loot) -> &'static str {
    match loot {
        Loot::HealthBox => "health_box",
        Loot::Heart => "heart",
        Loot::Arrows => "drop_arrows",
        Loot::SpentArrow => "spent_arrow",
        Loot::Power(power) => power.icon(),
    }
}

pub fn draw_loot(painter: &mut Painter, loot: Loot, at: Vec2, falling: bool, time: f32) {
    if loot == Loot::SpentArrow {
        return draw_spent_arrow(painter, at, time);
    }
    let tint = if matches!(loot, Loot::HealthBox | Loot::Heart) { ROSE } else { PLASMA };
    let glow = DrawParams {
        tint,
        alpha: 0.55 + 0.2 * (time * 4.0).sin(),
        size: if loot == Loot::HealthBox { 2.0 } else { 1.2 },
    };
    let at = match loot {
        Loot::HealthBox if falling => at + Vec2::X * (time * 2.5).sin() * 4.0,
        Loot::HealthBox => at,
        _ => at - Vec2::Y * (22.0 + 4.0 * (time * 4.0).sin()),
    };
    painter.draw_with(
        Art::picture("glow"),
        at - Vec2::Y * if loot == Loot::HealthBox { 18.0 } else { 0.0 },
        glow,
    );
    if falling && loot == Loot::HealthBox {
        painter.draw(Art::picture("parachute"), at - Vec2::Y * 32.0);
    }
    painter.draw(Art::picture(loot_picture(loot)), at);
}

/// It stands in the ground, and glints.
fn draw_spent_arrow(painter: &mut Painter, ground: Vec2, time: f32) {
    let glint = 0.5 + 0.5 * (time * 5.0).sin();
    let glow = DrawParams { tint: PLASMA, alpha: 0.3 + 0.2 * glint, size: 0.8 };
    painter.draw_with(Art::picture("glow"), ground - Vec2::Y * 14.0, glow);
    painter.draw(Art::picture("spent_arrow"), ground);
    painter.draw_with(
        Art::picture("star"),
        ground + Vec2::new(-12.0, -33.0),
        DrawParams::faded(glint),
    );
}
