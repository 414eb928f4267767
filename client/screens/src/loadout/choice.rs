//! The panel that shows the mode and the knight as chosen.

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::feats::HEIGHT;
use gobsmack_game::modes::mode_info;
use gobsmack_game::unlocks::{self, KitSummary};
use gobsmack_game::wording::{difficulty_name, mode_name, mode_pitch};
use gobsmack_locale::{grouped, tr};
use gobsmack_protocol::Board;
use gobsmack_render::palette::{CREAM, GOBLIN, GOLD, LILAC, ROSE, TROUGH};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_storage::Career;

const WIDTH: f32 = 248.0;

pub fn draw(
    painter: &mut Painter,
    corner: Vec2,
    career: &Career,
    party: u8,
    time: f32,
) -> Result<()> {
    let info = mode_info(career.mode);
    let down = |y: f32| corner + Vec2::new(WIDTH / 2.0, y);
    painter.panel(corner, Vec2::new(WIDTH, HEIGHT));
    painter.draw(Art::picture(info.icon), down(48.0));
    painter.text(&mode_name(career.mode), down(104.0), Style::centre(26, GOLD));
    painter.text(&mode_pitch(career.mode), down(134.0), Style::centre(15, CREAM));
    painter.plate(corner + Vec2::new(10.0, 166.0), Vec2::new(WIDTH - 20.0, 150.0), TROUGH, None);
    if !info.kits.is_empty() {
        let KitSummary { name, icon, strength, handicap } =
            unlocks::kit_summary(career.mode, career.kit);
        unlocks::hero_figure(career.mode, 0, career.look).draw(
            painter,
            down(300.0) + Vec2::X * 36.0,
            time,
        )?;
        painter.draw(Art::picture(icon), down(254.0) - Vec2::X * 62.0);
        painter.text(&name, down(346.0), Style::centre(22, GOLD));
        painter.text(&format!("+ {strength}"), down(378.0), Style::centre(17, GOBLIN));
        painter.text(&format!("− {handicap}"), down(404.0), Style::centre(17, ROSE));
    } else if let Some(lesson) = info.lessons.last() {
        (lesson.picture)(painter, down(296.0), time)?;
        painter.text(&lesson.name(), down(346.0), Style::centre(22, GOLD));
        for (row, line) in painter.wrap(&lesson.description(), 14, WIDTH - 24.0).iter().enumerate()
        {
            painter.text(line, down(374.0 + 19.0 * row as f32), Style::centre(14, LILAC));
        }
    }
    let best = career.best_on(Board { mode: career.mode, difficulty: career.difficulty, party });
    let board = tr!("loadout-best", difficulty = difficulty_name(career.difficulty), count = party);
    painter.text(&board, down(456.0), Style::centre(15, LILAC));
    painter.text(&grouped(best), down(486.0), Style::centre(26, CREAM));
    let overall = career.best_in(career.mode);
    if overall > best {
        let line = tr!("loadout-best-of-all", score = grouped(overall));
        painter.text(&line, down(520.0), Style::centre(14, LILAC));
    }
    Ok(())
}
