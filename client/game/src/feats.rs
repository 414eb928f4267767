//! The feats, for the menus and the results.

use glam::Vec2;
use gobsmack_locale::{grouped, tr};
use gobsmack_render::palette::{CREAM, GOLD, LILAC};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_storage::{FEATS, Feat, Feats};

use crate::content::{feat_message, reward_name};

pub const HEIGHT: f32 = 548.0;
pub const FEAT_WIDTH: f32 = 394.0;
const ROW: f32 = 43.0;

pub fn draw_feats(painter: &mut Painter, corner: Vec2, feats: &Feats) {
    painter.panel(corner, Vec2::new(FEAT_WIDTH, HEIGHT));
    for (row, feat) in FEATS.iter().enumerate() {
        draw_feat(painter, corner + Vec2::Y * (37.0 + ROW * row as f32), feat, feats);
    }
}

/// One row, from the middle of its left edge.
pub fn draw_feat(painter: &mut Painter, left: Vec2, feat: &Feat, feats: &Feats) {
    let done = feats.is_done(feat);
    let at = |x: f32, y: f32| left + Vec2::new(x, y);
    painter.draw(Art::Small(if done { "icon_feat" } else { "icon_lock" }, 52), at(30.0, 0.0));
    let message = feat_message(feat);
    painter.text(&message.name(), at(56.0, -9.0), Style::left(15, if done { GOLD } else { CREAM }));
    let task = message.attribute("task");
    let task = match feats.progress(feat) {
        progress @ 1.. if !done => {
            tr!(
                "feat-progress",
                task = task,
                progress = grouped(progress),
                goal = grouped(feat.goal)
            )
        }
        _ => task,
    };
    painter.text(&task, at(56.0, 9.0), Style::left(12, LILAC));
    painter.text(
        &reward_name(feat.reward),
        at(FEAT_WIDTH - 16.0, -9.0),
        Style::right(12, if done { GOLD } else { LILAC }),
    );
    painter.bar(
        at(FEAT_WIDTH - 102.0, 6.0),
        Vec2::new(84.0, 6.0),
        feats.progress(feat) as f32 / feat.goal as f32,
        GOLD,
    );
}
