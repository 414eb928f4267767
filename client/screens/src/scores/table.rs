//! The rows of a leaderboard, and the team behind one of them.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_game::wording::{map_title, progress_heading};
use gobsmack_locale::{grouped, tr};
use gobsmack_protocol::{Mode, RecordedRun, Share};
use gobsmack_render::palette::{CREAM, GOLD, LILAC, PLASMA, SAND, WHITE};
use gobsmack_render::{Art, Painter, Style};

pub const ROW: Vec2 = Vec2::new(652.0, 44.0);
pub const HEADINGS: f32 = 36.0;
/// Columns, from the middle of a row.
const RANK: f32 = -268.0;
const TEAM: f32 = -236.0;
const SCORE: f32 = 134.0;
const WAVE: f32 = 176.0;
const DATE: f32 = 312.0;
const SHARE: f32 = 33.0;

pub fn draw_headings(painter: &mut Painter, top: Vec2, mode: Mode) {
    let at = |x: f32| top + Vec2::new(x, 15.0);
    painter.panel(top - Vec2::X * ROW.x / 2.0, Vec2::new(ROW.x, HEADINGS - 6.0));
    painter.text(&tr!("scores-column-rank"), at(RANK), Style::centre(14, LILAC));
    painter.text(&tr!("scores-column-team"), at(TEAM), Style::left(14, LILAC));
    painter.text(&tr!("scores-column-score"), at(SCORE), Style::right(14, LILAC));
    painter.text(&progress_heading(mode), at(WAVE), Style::centre(14, LILAC));
    painter.text(&tr!("scores-column-date"), at(DATE), Style::right(14, LILAC));
}

pub fn draw_run(painter: &mut Painter, middle: Vec2, run: &RecordedRun, own: bool) {
    let at = |x: f32| middle + Vec2::X * x;
    let outcome = &run.outcome;
    if own {
        painter.draw(Art::plate(ROW, PLASMA, 0.18, Some(PLASMA)), middle - ROW / 2.0);
    }
    let rank = run.rank.unwrap_or_default();
    let medal = [GOLD, WHITE, SAND].get(rank.wrapping_sub(1) as usize).unwrap_or(&LILAC);
    painter.text_within(&rank.to_string(), at(RANK), Style::centre(22, *medal), 52.0);
    let names: Vec<_> = outcome.players.iter().map(|share| share.name.as_str()).collect();
    let mut team = names.join(", ");
    if let [best, others @ ..] = &names[..]
        && !others.is_empty()
        && painter.measure(&team, 13) > 260.0
    {
        team = tr!("scores-team-shortened", name = *best, others = others.len());
    }
    painter.text_within(&team, at(TEAM), Style::left(17, CREAM), 260.0);
    painter.text_within(&grouped(outcome.score), at(SCORE), Style::right(20, GOLD), 104.0);
    painter.text(&outcome.wave.to_string(), at(WAVE), Style::centre(17, CREAM));
    let date = run.ended.as_str().split('T').next().unwrap_or_default();
    let (date, colour) =
        if own { (tr!("scores-this-run"), PLASMA) } else { (date.to_owned(), LILAC) };
    painter.text_within(&date, at(DATE), Style::right(15, colour), 104.0);
}

pub fn draw_team(painter: &mut Painter, corner: Vec2, run: &RecordedRun) {
    let outcome = &run.outcome;
    let at = |x: f32, y: f32| corner + Vec2::new(x, y);
    painter.panel(corner, Vec2::new(270.0, 62.0 + SHARE * outcome.players.len() as f32));
    let map = outcome.map.as_ref().map_or(String::new(), |map| format!(" · {}", map_title(map)));
    let rank = tr!("scores-rank", rank = run.rank.unwrap_or_default());
    let heading = painter.shorten(&format!("{rank}{map}"), 17, 246.0);
    painter.text(&heading, at(135.0, 19.0), Style::centre(17, GOLD));
    let time = format!("{}:{:02}", outcome.seconds / 60, outcome.seconds % 60);
    let ending = if outcome.completed {
        tr!("scores-completed", time = time)
    } else {
        tr!("scores-abandoned", time = time)
    };
    painter.text(&ending, at(135.0, 41.0), Style::centre(13, LILAC));
    for (row, Share { name, score, bot }) in outcome.players.iter().enumerate() {
        let y = 72.0 + SHARE * row as f32;
        let colour = if *bot { LILAC } else { CREAM };
        painter.text_within(name.as_str(), at(12.0, y), Style::left(15, colour), 182.0);
        painter.text_within(&grouped(*score), at(258.0, y), Style::right(14, GOLD), 60.0);
    }
}

/// What stands in place of the table when there is none.
pub fn draw_message(painter: &mut Painter, top: Vec2, words: &str, colour: Colour) {
    let style = Style::centre(18, colour);
    let width = ROW.x - 60.0;
    let text = style.line_height() * painter.wrap(words, style.size, width).len() as f32;
    let size = Vec2::new(ROW.x, (text + 40.0).max(244.0));
    painter.panel(top - Vec2::X * ROW.x / 2.0, size);
    let first = top + Vec2::Y * (size.y - text + style.line_height()) / 2.0;
    painter.paragraph(words, first, style, width);
}
