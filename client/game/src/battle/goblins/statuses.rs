//! How a goblin wears its statuses. Each is one small sprite, so a horde can wear them too.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::battle::Action;
use gobsmack_gameplay::cards::StatusEffect;
use gobsmack_render::{Art, DrawParams, Painter, Pose, RigId};
use gobsmack_session::battle::Goblin;

use crate::camera::pixels;

/// In the order of [`StatusEffect::ALL`].
pub const CLIPS: [&str; 4] = ["idle", "oiled", "chilled", "shocked"];
const BADGES: [&str; 4] = ["status_burning", "status_oiled", "status_chilled", "status_shocked"];
const BADGE_STEP: f32 = 19.0;
/// From the top of a goblin's hitbox up to its badges, which clears its flames and an elite's mark.
const BADGE_HEIGHT: f32 = 44.0;
const COLD: Colour = Colour::hex(0x86c0ff);
const OILY: Colour = Colour::hex(0x9c8cb8);
const SINGED: Colour = Colour::hex(0xffc08a);

/// A wind-up keeps its own colours.
pub fn tint(goblin: &Goblin) -> Option<Colour> {
    let has = |status| goblin.look.statuses.has(status);
    match goblin.look.action {
        Action::WindUp => None,
        Action::Frozen => Some(COLD),
        _ if has(StatusEffect::Chilled) => Some(COLD),
        _ if has(StatusEffect::Oiled) => Some(OILY),
        _ if has(StatusEffect::Burning) => Some(SINGED),
        _ => None,
    }
}

pub fn draw(painter: &mut Painter, rig: RigId, goblin: &Goblin, feet: Vec2, age: f32, alpha: f32) {
    let height = pixels(goblin.hitbox.size()).y;
    // Most are drawn at the size that they were baked, which is the cheapest.
    let size = match height {
        ..38.0 => 0.7,
        ..90.0 => 1.0,
        _ => 1.6,
    };
    let time = age + 0.13 * f32::from(goblin.id.slot);
    // Flames come last, to lie over oil.
    for status in StatusEffect::ALL.into_iter().rev().filter(|it| goblin.look.statuses.has(*it)) {
        let up = match status {
            StatusEffect::Burning | StatusEffect::Oiled => 1.0,
            StatusEffect::Shocked => 0.6,
            StatusEffect::Chilled if goblin.look.action == Action::Frozen => continue,
            StatusEffect::Chilled => 0.0,
        };
        let pose = painter.pose(rig, CLIPS[usize::from(status.index())], time);
        painter.draw_with(
            Art::Pose(Pose { facing: goblin.look.facing, ..pose }),
            feet - Vec2::Y * height * up,
            DrawParams { size, ..DrawParams::faded(alpha) },
        );
    }
}

/// The marks that cards use, in a row over its head.
pub fn draw_badges(painter: &mut Painter, goblin: &Goblin, feet: Vec2) {
    let statuses = goblin.look.statuses;
    let width = BADGE_STEP * (statuses.iter().count() as f32 - 1.0);
    let first = feet - Vec2::new(width / 2.0, pixels(goblin.hitbox.size()).y + BADGE_HEIGHT);
    for (place, status) in (0_u8..).zip(statuses.iter()) {
        let badge = Art::Small(BADGES[usize::from(status.index())], 80);
        painter.draw(badge, first + Vec2::X * BADGE_STEP * f32::from(place));
    }
}
