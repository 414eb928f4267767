//! Game over: the team's score, each player's share, and the best so far.

use glam::Vec2;
use gobsmack_core::Session;
use gobsmack_protocol::siege::{Standing, Status};

use super::hud::{grouped, name};
use crate::painter::{Painter, Style};
use crate::palette::{CREAM, GOLD, LILAC, PLASMA, ROSE, livery};

const WIDTH: f32 = 834.0;
const ROW: f32 = 34.0;
/// The height of all but the players' rows.
const FIXED_HEIGHT: f32 = 300.0;

pub fn draw(painter: &mut Painter, status: &Status, session: &Session) {
    let rows = ROW * status.players.len() as f32;
    let top = Vec2::new(painter.width() / 2.0, (630.0 - FIXED_HEIGHT - rows) / 2.0);
    let down = |y: f32| top + Vec2::Y * y;
    painter.text("GAME OVER", down(34.0), Style::centre(58, ROSE));
    painter.text(
        &format!("The goblins broke through in wave {}", status.wave),
        down(88.0),
        Style::centre(20, CREAM),
    );
    painter.text(&grouped(status.score()), down(152.0), Style::centre(54, GOLD));
    let (best, colour) = match status.score() {
        score if score > status.best => ("New best!".into(), PLASMA),
        _ => (format!("Best so far: {}", grouped(status.best)), LILAC),
    };
    painter.text(&best, down(202.0), Style::centre(20, colour));

    let left = down(236.0) - Vec2::X * WIDTH / 2.0;
    painter.panel(left, Vec2::new(WIDTH, rows + 56.0));
    for (heading, x) in [("Kills", 360.0), ("Score", 500.0), ("Share", WIDTH - 28.0)] {
        painter.text(heading, left + Vec2::new(x, 24.0), Style::right(14, LILAC));
    }
    let mut players = status.players.clone();
    players.sort_by_key(|player| std::cmp::Reverse(player.score));
    for (row, player) in players.iter().enumerate() {
        let share = player.score as f32 / status.score().max(1) as f32;
        draw_row(
            painter,
            left + Vec2::Y * (58.0 + ROW * row as f32),
            player,
            name(session, player.seat),
            share,
        );
    }
}

fn draw_row(painter: &mut Painter, left: Vec2, player: &Standing, name: &str, share: f32) {
    let (livery, across) = (livery(player.seat), |x: f32| left + Vec2::X * x);
    let name = painter.shorten(name, 18, 260.0);
    painter.text(&name, across(28.0), Style::left(18, livery.light));
    painter.text(&grouped(player.kills), across(360.0), Style::right(18, CREAM));
    painter.text(&grouped(player.score), across(500.0), Style::right(18, GOLD));
    painter.bar(across(536.0) - Vec2::Y * 6.0, Vec2::new(190.0, 12.0), share, livery.main);
    painter.text(&format!("{:.0}%", share * 100.0), across(WIDTH - 28.0), Style::right(18, CREAM));
}
