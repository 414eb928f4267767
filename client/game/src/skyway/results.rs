//! Game over: how far the team flew, what each pilot did, and the best so far.

use std::cmp::Reverse;

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::seconds;
use gobsmack_locale::{Message, grouped, tr};
use gobsmack_protocol::skyway::Standing;
use gobsmack_render::palette::{CREAM, GOLD, LILAC};
use gobsmack_render::{Painter, Style};
use gobsmack_session::Session;
use gobsmack_session::skyway::Game;

use crate::results::{ResultsHeader, light_own_row};
use crate::wording::difficulty_name;

const WIDTH: f32 = 800.0;
const ROW: f32 = 29.0;
/// The height of all but the pilots' rows.
const FIXED_HEIGHT: f32 = 244.0;
const SHARE: f32 = 740.0;
/// By their centres.
const COLUMNS: [(Message, f32); 5] = [
    (Message("skyway-gaps"), 290.0),
    (Message("skyway-coins"), 390.0),
    (Message("skyway-best-streak"), 505.0),
    (Message("results-score"), 630.0),
    (Message("results-share"), SHARE),
];

pub fn draw(
    painter: &mut Painter,
    game: &Game,
    best: Option<u32>,
    session: &Session,
    age: f32,
) -> Result<()> {
    let status = game.status();
    let stage = game.stage();
    let rows = ROW * status.pilots.len() as f32;
    let top = Vec2::new(painter.width() / 2.0, (660.0 - FIXED_HEIGHT - rows) / 2.0);
    let level = game.level().number;
    let flown = game.course_view().time() as u32 / seconds(1);
    let time = format!("{}:{:02}", flown / 60, flown % 60);
    let summary = if stage.ranked {
        let difficulty = difficulty_name(stage.difficulty);
        tr!("skyway-result", level = level, time = time, difficulty = difficulty)
    } else {
        tr!("skyway-result-late-start", level = level, time = time)
    };
    let header = ResultsHeader {
        won: false,
        summary,
        score: status.score(),
        departed_score: status.departed_score,
        best,
        ranked: stage.ranked,
        age,
    };

    let corner = top + Vec2::new(-WIDTH / 2.0, 188.0);
    painter.panel(corner, Vec2::new(WIDTH, rows + 56.0));
    for (heading, x) in COLUMNS {
        painter.text(&heading.text(), corner + Vec2::new(x, 24.0), Style::centre(14, LILAC));
    }
    let mut pilots = status.pilots.clone();
    pilots.sort_by_key(|pilot| Reverse(pilot.record.score));
    for (row, pilot) in pilots.iter().enumerate() {
        let left = corner + Vec2::Y * (60.0 + ROW * row as f32);
        light_own_row(painter, left, Vec2::new(WIDTH, ROW), pilot.seat, session);
        header.draw_name(painter, left, pilot.seat, row == 0 && pilots.len() > 1, session);
        draw_row(painter, left, pilot);
        header.draw_share(painter, left + Vec2::X * SHARE, pilot.seat, pilot.record.score);
    }
    header.draw(painter, top, session)
}

fn draw_row(painter: &mut Painter, left: Vec2, pilot: &Standing) {
    let record = pilot.record;

    let cells = [
        (grouped(record.passed.into()), CREAM),
        (grouped(record.coins), CREAM),
        (record.best_streak.to_string(), CREAM),
        (grouped(record.score), GOLD),
    ];
    for ((text, colour), (_, x)) in cells.into_iter().zip(COLUMNS) {
        painter.text(&text, left + Vec2::X * x, Style::centre(17, colour));
    }
}
