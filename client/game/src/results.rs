//! The parts of the results that every mode has.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::Seat;
use gobsmack_locale::{grouped, tr};
use gobsmack_protocol::Mode;
use gobsmack_render::palette::{CREAM, GOLD, LILAC, PLASMA, ROSE, TROUGH, livery};
use gobsmack_render::{Art, DrawParams, Painter, Style};
use gobsmack_session::Session;

use crate::content::hat_of;
use crate::hud::name;
use crate::menu_figure::MenuFigure;

/// Seconds for the score to count up, and the shares to grow.
const COUNT_UP_TIME: f32 = 0.7;
/// From the middle of the header to each of the figures beside it.
const FIGURE_OFFSET: Vec2 = Vec2::new(340.0, 188.0);
/// Skyway's figures are drawn this much higher.
const FLYING_LIFT: f32 = 84.0;
const SHARE: Vec2 = Vec2::new(88.0, 16.0);

pub struct ResultsHeader {
    pub won: bool,
    /// How far the run got.
    pub summary: String,
    pub score: u32,
    /// The part of it that was scored by players who have left.
    pub departed_score: u32,
    /// The player's best on this board before this run. A spectator has none.
    pub best: Option<u32>,
    /// The run was played from the start by the usual rules.
    pub ranked: bool,
    /// Seconds on show.
    pub age: f32,
}

impl ResultsHeader {
    /// Fills the 188 pixels below `top`.
    pub fn draw(&self, painter: &mut Painter, top: Vec2, session: &Session) -> Result<()> {
        let down = |y: f32| top + Vec2::Y * y;
        let (heading, colour) = if self.is_victory() {
            (tr!("results-victory"), GOLD)
        } else {
            (tr!("results-game-over"), ROSE)
        };
        painter.text(&heading, down(28.0), Style::centre(52, colour));
        painter.text(&self.summary, down(78.0), Style::centre(20, CREAM));
        // In steps, since each number that is shown has to be baked.
        let counted = u64::from(self.score) * (self.count_up_progress() * 16.0) as u64 / 16;
        painter.text(&grouped(counted as u32), down(124.0), Style::centre(46, GOLD));
        let (line, colour) = self.against_best();
        painter.text(&line, down(166.0), Style::centre(18, colour));
        self.draw_figures(painter, top, session)
    }

    /// Starts a player's row of the table. The top scorer of a team has a star.
    pub fn draw_name(
        &self,
        painter: &mut Painter,
        left: Vec2,
        seat: Seat,
        starred: bool,
        session: &Session,
    ) {
        let mark = left + Vec2::X * 24.0;
        if starred && self.score > 0 {
            painter.draw_with(Art::Small("star", 130), mark, DrawParams::tinted(GOLD));
        } else {
            painter.plate(mark - 6.0, Vec2::splat(12.0), livery(seat).main, None);
        }
        let style = Style::left(17, livery(seat).light);
        painter.text_within(name(session, seat), left + Vec2::X * 42.0, style, 176.0);
    }

    pub fn draw_share(&self, painter: &mut Painter, centre: Vec2, seat: Seat, score: u32) {
        let share = score as f32 / self.score.max(1) as f32;
        painter.bar(
            centre - SHARE / 2.0,
            SHARE,
            share * self.count_up_progress(),
            livery(seat).main,
        );
        if self.score > 0 {
            painter.text(
                &tr!("results-percent", percent = format!("{:.0}", share * 100.0)),
                centre,
                Style::centre(13, CREAM),
            );
        }
    }

    fn count_up_progress(&self) -> f32 {
        1.0 - (1.0 - self.age / COUNT_UP_TIME).max(0.0).powi(2)
    }

    fn is_victory(&self) -> bool {
        self.won && self.ranked
    }

    fn is_record(&self) -> bool {
        self.best.is_some_and(|best| self.score > best) && self.ranked
    }

    fn against_best(&self) -> (String, Colour) {
        let (line, colour) = match self.best {
            _ if self.is_record() => (tr!("results-new-best"), PLASMA),
            _ if !self.ranked => (tr!("results-unranked"), LILAC),
            None => (tr!("results-did-not-play"), LILAC),
            Some(0) => (tr!("results-no-best"), LILAC),
            Some(best) => (tr!("results-best", score = grouped(best)), LILAC),
        };
        match self.departed_score {
            0 => (line, colour),
            points => {
                let departed = tr!("results-from-departed", score = grouped(points));
                (format!("{line}   ·   {departed}"), colour)
            }
        }
    }

    /// The player and a goblin, over the table's top edge.
    fn draw_figures(&self, painter: &mut Painter, top: Vec2, session: &Session) -> Result<()> {
        let celebrates = self.is_victory() || self.is_record();
        let mode = session.welcome().room_settings.mode;
        let (rig, lift) = if mode == Mode::Skyway {
            ("balloon", Vec2::Y * FLYING_LIFT)
        } else {
            ("brute", Vec2::ZERO)
        };
        if let Some(&seat) = session.welcome().seats.first() {
            let hero = MenuFigure::hero(if celebrates { "cheer" } else { "down" }, seat.index());
            let hat = hat_of(seat, session);
            let player = match mode {
                Mode::Skyway => MenuFigure { rig: "plane", clip: "idle", ..hero },
                Mode::Warren if celebrates => {
                    MenuFigure { hat, since_swing: Some(f32::MAX), ..hero }
                }
                Mode::Siege | Mode::Warren => MenuFigure { hat, ..hero },
            };
            player.draw(painter, top + FIGURE_OFFSET.with_x(-FIGURE_OFFSET.x) - lift, self.age)?;
        }
        let goblin = MenuFigure::goblin(rig, if self.is_victory() { "hurt" } else { "idle" });
        goblin.draw(painter, top + FIGURE_OFFSET - lift, self.age)
    }
}

/// Picks out a row of a table, from the middle of its left edge, if it is of a player at this screen.
pub fn light_own_row(painter: &mut Painter, left: Vec2, row: Vec2, seat: Seat, session: &Session) {
    if session.welcome().seats.contains(&seat) {
        let inset = Vec2::new(8.0, 2.0);
        painter.plate(left - Vec2::Y * row.y / 2.0 + inset, row - 2.0 * inset, TROUGH, None);
    }
}
