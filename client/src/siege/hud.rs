//! Life, bomb, teammates, wave and score.

use glam::Vec2;
use gobsmack_core::Session;
use gobsmack_core::siege::{Game, Own};
use gobsmack_motion::{Buttons, Seat};
use gobsmack_protocol::siege::{FULL_LIFE, Phase, Standing, Status};

use crate::bindings::label;
use crate::painter::{Art, Coat, Painter, Style};
use crate::palette::{CREAM, DEEP_PLASMA, GOBLIN, GOLD, LILAC, PLASMA, ROSE, livery};

const MARGIN: f32 = 16.0;
const PANEL: Vec2 = Vec2::new(236.0, 86.0);
const ROW: Vec2 = Vec2::new(236.0, 26.0);
const BANNER_TIME: f32 = 1.8;
/// How fast the score on show closes on the real one, per second.
const COUNT_UP_RATE: f32 = 14.0;

#[derive(Default)]
pub struct Hud {
    score: f64,
    /// The length of the reload under way, which depends on the head count when it began.
    reload: u8,
    banner: Option<(String, f32)>,
}

impl Hud {
    pub fn announce(&mut self, text: String) {
        self.banner = Some((text, 0.0));
    }

    pub fn advance(&mut self, game: &Game, passed: f32) {
        let score = f64::from(game.status().score());
        self.score = score.min(
            self.score + (score - self.score) * f64::from(1.0 - (-COUNT_UP_RATE * passed).exp()),
        );
        self.reload = match game.own().first().map(|own| own.prediction.hero().bomb_reload) {
            None | Some(0 | u8::MAX) => 0,
            Some(left) => self.reload.max(left),
        };
        self.banner.take_if(|(_, age)| {
            *age += passed;
            *age > BANNER_TIME
        });
    }

    pub fn draw(&self, painter: &mut Painter, game: &Game, session: &Session) {
        let status = game.status();
        let Some((own, standing)) =
            game.own().first().and_then(|own| Some((own, status.player(own.seat)?)))
        else {
            return;
        };
        self.draw_own(painter, own, standing);
        for (row, teammate) in
            status.players.iter().filter(|player| player.seat != own.seat).enumerate()
        {
            let corner = Vec2::new(MARGIN, MARGIN + PANEL.y + 6.0 + row as f32 * (ROW.y + 3.0));
            draw_teammate(painter, corner, teammate, session);
        }
        draw_wave(painter, status);
        self.draw_score(painter, standing.combo);
        let middle = painter.width() / 2.0;
        if let Some((text, age)) = &self.banner {
            let (arrived, left) = ((age / 0.2).min(1.0), ((BANNER_TIME - age) / 0.4).min(1.0));
            let at = Vec2::new(middle, 200.0 - 30.0 * (1.0 - arrived).powi(2));
            painter.text(text, at, Style::centre(56, GOLD).faded(arrived.min(left)));
        }
        if let Some(hint) = hint(status, standing) {
            let width = painter.measure(&hint, 18) + 44.0;
            painter.panel(Vec2::new(middle - width / 2.0, 664.0), Vec2::new(width, 40.0));
            painter.text(&hint, Vec2::new(middle, 684.0), Style::centre(18, CREAM));
        }
    }

    fn draw_own(&self, painter: &mut Painter, own: &Own, standing: &Standing) {
        let corner = Vec2::splat(MARGIN);
        painter.panel(corner, PANEL);
        draw_hearts(painter, corner + Vec2::new(30.0, 27.0), standing.life, 1.2);
        let (share, fill, text) = match own.prediction.hero().bomb_reload {
            0 => (1.0, DEEP_PLASMA, format!("BOMB READY ({})", label(Buttons::BOMB))),
            u8::MAX => (0.0, LILAC, "BOMB".into()),
            left => {
                (1.0 - f32::from(left) / f32::from(self.reload), LILAC, format!("BOMB {left} s"))
            }
        };
        painter.bar(corner + Vec2::new(52.0, 53.0), Vec2::new(166.0, 18.0), share, fill);
        painter.draw(Art::picture("bomb_icon"), corner + Vec2::new(29.0, 62.0));
        painter.text(&text, corner + Vec2::new(135.0, 62.0), Style::centre(13, CREAM));
    }

    fn draw_score(&self, painter: &mut Painter, combo: u8) {
        let corner = Vec2::new(painter.width() - MARGIN - PANEL.x, MARGIN);
        let right = corner + Vec2::X * (PANEL.x - 18.0);
        painter.panel(corner, PANEL);
        painter.text(
            &grouped(self.score.round() as u32),
            right + Vec2::Y * 30.0,
            Style::right(30, GOLD),
        );
        let (text, colour) =
            if combo > 1 { (format!("combo ×{combo}"), PLASMA) } else { ("score".into(), LILAC) };
        painter.text(&text, right + Vec2::Y * 63.0, Style::right(18, colour));
    }
}

fn draw_hearts(painter: &mut Painter, first: Vec2, life: u8, size: f32) {
    for heart in 0..FULL_LIFE {
        let art = Art::picture(if heart < life { "heart" } else { "heart_empty" });
        painter.draw_with(
            art,
            first + Vec2::X * f32::from(heart) * 29.0 * size,
            Coat { size, ..Coat::PLAIN },
        );
    }
}

fn draw_teammate(painter: &mut Painter, corner: Vec2, teammate: &Standing, session: &Session) {
    painter.panel(corner, ROW);
    let middle = corner + Vec2::Y * ROW.y / 2.0;
    let name = painter.shorten(name(session, teammate.seat), 13, 112.0);
    painter.text(&name, middle + Vec2::X * 12.0, Style::left(13, livery(teammate.seat).light));
    let right = middle + Vec2::X * (ROW.x - 12.0);
    match teammate {
        Standing { away: true, .. } => painter.text("away", right, Style::right(13, LILAC)),
        _ if session
            .roster()
            .iter()
            .any(|player| player.seat == teammate.seat && player.paused) =>
        {
            painter.text("paused", right, Style::right(13, GOLD))
        }
        Standing { life: 0, .. } => painter.text("DOWN", right, Style::right(13, ROSE)),
        Standing { life, .. } => draw_hearts(painter, middle + Vec2::X * 138.0, *life, 0.55),
    }
}

fn draw_wave(painter: &mut Painter, status: &Status) {
    let middle = painter.width() / 2.0;
    let title = if status.phase == Phase::Practice {
        "PRACTICE".into()
    } else {
        format!("WAVE {}", status.wave)
    };
    painter.text(&title, Vec2::new(middle, 36.0), Style::centre(30, CREAM));
    let share = f32::from(status.goblins_left) / f32::from(status.wave_size.max(1));
    painter.bar(Vec2::new(middle - 120.0, 62.0), Vec2::new(240.0, 10.0), share, GOBLIN);
    painter.draw(Art::picture("goblin_icon"), Vec2::new(middle - 126.0, 67.0));
    let text = match (status.phase, status.goblins_left) {
        (Phase::Lull, _) => "Get ready!".into(),
        (Phase::Practice, count) => format!("{count} goblins"),
        (_, 1) => "1 goblin left".into(),
        (_, left) => format!("{left} goblins left"),
    };
    painter.text(&text, Vec2::new(middle, 92.0), Style::centre(15, CREAM));
}

/// What the player most needs to know just now, if anything.
fn hint(status: &Status, own: &Standing) -> Option<String> {
    let fallen = status.players.iter().any(|player| player.life == 0 && !player.away);
    match status.phase {
        Phase::Waiting { seconds } => {
            Some(format!("Waiting {seconds} s for a teammate to come back"))
        }
        _ if own.rescue > 0 => Some("Hold on: you are being revived".into()),
        _ if own.life == 0 => Some("You are down. Crawl to a teammate!".into()),
        _ if status.players.iter().any(|player| player.rescue > 0) => Some("Reviving…".into()),
        _ if fallen => Some("To revive a teammate, stand by them without being hurt".into()),
        _ if status.wave == 1 && own.kills < 2 => {
            let [left, right, jump, gun, sword] =
                [Buttons::LEFT, Buttons::RIGHT, Buttons::UP, Buttons::GUN, Buttons::SWORD]
                    .map(label);
            Some(format!(
                "{left} {right} to run   ·   {jump} to jump   ·   {gun} or click to shoot   ·   {sword} for the sword"
            ))
        }
        _ => None,
    }
}

pub fn name(session: &Session, seat: Seat) -> &str {
    session.name(seat).map_or("", |name| name.as_str())
}

/// A number with commas between its thousands.
pub fn grouped(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
