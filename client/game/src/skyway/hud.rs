//! The plane's state, coins, level, score and teammates, and the one line that the player most needs.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::skyway::{Hazard, LEVEL_TIME, Plane, Posture};
use gobsmack_gameplay::{Buttons, Predicted, seconds};
use gobsmack_input::ButtonLabels;
use gobsmack_locale::{grouped, tr};
use gobsmack_protocol::skyway::{Phase, Standing};
use gobsmack_render::palette::{CREAM, DEEP_PLASMA, GOLD, LILAC, PLASMA, ROSE};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_session::Session;
use gobsmack_session::skyway::Game;

use crate::couch::panel::{Column, is_shared};
use crate::hud::{
    MARGIN, PANEL, Score, draw_advice, draw_teammate_row, draw_teammate_word, waiting,
};

/// A new level's number is gold for this many ticks.
const NEW_LEVEL_HIGHLIGHT: u32 = seconds(1);
const LEVEL_BAR: Vec2 = Vec2::new(240.0, 10.0);

#[derive(Default)]
pub struct Hud {
    /// One for each own plane.
    pub button_labels: Vec<ButtonLabels>,
    score: Score,
    /// When the first obstacle of each kind in this run is due.
    first_due: [Option<u32>; 3],
}

impl Hud {
    pub fn advance(&mut self, game: &Game, dt: f32) {
        self.score.advance(game.score(), dt);
        let next = game.course().next_obstacle(game.course_view().time() as u32);
        self.first_due[next.hazard as usize].get_or_insert(next.due);
    }

    pub fn draw(&self, painter: &mut Painter, game: &Game, best: u32, session: &Session) {
        let others = game
            .status()
            .pilots
            .iter()
            .filter(|pilot| !session.welcome().seats.contains(&pilot.seat));
        others.enumerate().for_each(|(row, other)| draw_teammate(painter, row, other, session));
        draw_level(painter, game);
        let multiplier =
            game.own().iter().map(|own| own.prediction.hero().record.multiplier()).max();
        self.score.draw(
            painter,
            multiplier
                .filter(|times| *times > 1)
                .map(|times| tr!("skyway-multiplier", multiplier = times)),
            session,
        );
        let is_waiting = game.plane().is_some_and(|plane| plane.posture() == Posture::Ready);
        if is_waiting && game.status().clock.is_none() {
            draw_start(painter, &self.button_labels);
        }
        for (own, button_labels) in game.own().iter().zip(&self.button_labels) {
            let plane = own.prediction.hero();
            let advice = self.advice(game, plane, button_labels);
            if is_shared(session) {
                let column = Column::of(own.seat, session, painter.width());
                draw_on_couch(painter, column, plane, session);
                let start = (plane.posture() == Posture::Ready).then(|| flap(button_labels));
                if let Some(advice) = advice.or(start) {
                    column.draw_advice(painter, &advice);
                }
            } else {
                draw_own(
                    painter,
                    plane,
                    if game.stage().ranked { best.max(game.score()) } else { best },
                );
                if let Some(advice) = advice {
                    draw_advice(painter, &advice);
                }
            }
        }
    }

    fn advice(&self, game: &Game, plane: &Plane, button_labels: &ButtonLabels) -> Option<String> {
        let status = game.status();
        let time = game.course_view().time() as u32;
        if let Phase::Waiting { seconds } = status.phase {
            return Some(waiting(seconds));
        }
        let next = game.course().next_obstacle(time);
        match plane.posture() {
            Posture::Wrecked
                if status.pilots.iter().any(|pilot| !pilot.wrecked) && status.pilots.len() > 1 =>
            {
                let left = (LEVEL_TIME - time % LEVEL_TIME).div_ceil(seconds(1));
                Some(tr!("skyway-rejoin", seconds = left))
            }
            Posture::Escorted => {
                Some(tr!("skyway-take-controls", key = button_labels.label(Buttons::UP)))
            }
            Posture::Flying if self.first_due[next.hazard as usize] == Some(next.due) => {
                Some(introduction(next.hazard))
            }
            _ => None,
        }
    }
}

fn introduction(hazard: Hazard) -> String {
    match hazard {
        Hazard::Pillars => tr!("skyway-first-pillars"),
        Hazard::Gate => tr!("skyway-first-gate"),
        Hazard::Balloons => tr!("skyway-first-balloons"),
    }
}

fn flap(button_labels: &ButtonLabels) -> String {
    tr!("skyway-flap", keys = button_labels.phrase(Buttons::UP))
}

fn draw_start(painter: &mut Painter, button_labels: &[ButtonLabels]) {
    let at = Vec2::new(painter.width() / 2.0 + 110.0, 300.0);
    painter.text(&tr!("skyway-start-heading"), at, Style::centre(52, GOLD));
    let line = if let [alone] = button_labels { flap(alone) } else { tr!("skyway-start-together") };
    painter.text(&line, at + Vec2::Y * 54.0, Style::centre(22, CREAM));
}

fn state(plane: &Plane) -> (String, Colour) {
    match plane.posture() {
        Posture::Wrecked => (tr!("hud-down"), ROSE),
        Posture::Absent | Posture::Ready => (tr!("skyway-ready"), CREAM),
        Posture::Flying if plane.safe_for() == 0 => (tr!("skyway-flying"), CREAM),
        Posture::Escorted | Posture::Flying => (tr!("skyway-shielded"), PLASMA),
    }
}

fn draw_on_couch(painter: &mut Painter, column: Column, plane: &Plane, session: &Session) {
    let at = |x: f32, y: f32| column.corner() + Vec2::new(x, y);
    let (state, colour) = state(plane);
    column.draw_panel(painter, session);
    painter.text(&state, at(216.0, 17.0), Style::right(15, colour));
    painter.draw(Art::Small("coin_icon", 80), at(23.0, 44.0));
    painter.text(&grouped(plane.record.coins), at(44.0, 44.0), Style::left(16, GOLD));
    painter.text(&grouped(plane.record.score), at(216.0, 44.0), Style::right(16, CREAM));
}

fn draw_own(painter: &mut Painter, plane: &Plane, best: u32) {
    let at = |x: f32, y: f32| Vec2::new(MARGIN + x, MARGIN + y);
    painter.panel(at(0.0, 0.0), PANEL);
    let (state, colour) = state(plane);
    painter.draw(Art::picture(icon(plane.is_down())), at(32.0, 28.0));
    painter.text(&state, at(60.0, 28.0), Style::left(20, colour));
    painter.draw(Art::picture("coin_icon"), at(32.0, 62.0));
    painter.text(&grouped(plane.record.coins), at(60.0, 62.0), Style::left(18, GOLD));
    let best = tr!("skyway-best", score = grouped(best));
    painter.text(&best, at(PANEL.x - 16.0, 63.0), Style::right(14, LILAC));
}

fn draw_teammate(painter: &mut Painter, row: usize, teammate: &Standing, session: &Session) {
    let Some(left) = draw_teammate_row(painter, row, teammate.seat, teammate.away, session) else {
        return;
    };
    painter.draw(Art::Small(icon(teammate.wrecked), 65), left + Vec2::X * 156.0);
    if teammate.wrecked {
        draw_teammate_word(painter, left, &tr!("hud-down"), ROSE);
    } else {
        draw_teammate_word(painter, left, &grouped(teammate.record.score), GOLD);
    }
}

fn icon(wrecked: bool) -> &'static str {
    if wrecked { "wreck_icon" } else { "plane_icon" }
}

fn draw_level(painter: &mut Painter, game: &Game) {
    let middle = painter.width() / 2.0;
    let time = game.course_view().time();
    let into = time % f64::from(LEVEL_TIME);
    let is_new = time >= LEVEL_TIME.into() && into < NEW_LEVEL_HIGHLIGHT.into();
    let style = if is_new { Style::centre(38, GOLD) } else { Style::centre(30, CREAM) };
    painter.text(&tr!("skyway-level", level = game.level().number), Vec2::new(middle, 36.0), style);
    let corner = Vec2::new(middle - LEVEL_BAR.x / 2.0, 62.0);
    let share = into as f32 / LEVEL_TIME as f32;
    painter.bar(corner, LEVEL_BAR, share, DEEP_PLASMA);
    painter.draw(Art::Small("plane_icon", 80), corner + LEVEL_BAR * Vec2::new(share, 0.5));
    if game.course().forgiving {
        painter.text(&tr!("hud-practice"), Vec2::new(middle, 92.0), Style::centre(15, CREAM));
    }
}
