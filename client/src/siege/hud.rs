//! Life, weapons, build, teammates, wave and score.

use glam::Vec2;
use gobsmack_core::Session;
use gobsmack_core::siege::Game;
use gobsmack_motion::siege::{Build, Hero};
use gobsmack_motion::{Buttons, Seat};
use gobsmack_protocol::siege::{BossLife, Phase, Standing, Theme};

use super::lore;
use crate::bindings::label;
use crate::painter::{Art, Painter, Style};
use crate::palette::{BLOOD, CREAM, DEEP_PLASMA, GOBLIN, GOLD, INK, LILAC, PLASMA, ROSE, livery};

const MARGIN: f32 = 16.0;
const PANEL: Vec2 = Vec2::new(256.0, 86.0);
const ROW: Vec2 = Vec2::new(256.0, 26.0);
const ICON_STEP: f32 = 33.0;
/// How fast the score on show closes on the real one, per second.
const COUNT_UP_RATE: f32 = 14.0;

#[derive(Default)]
pub struct Hud {
    score: Option<f64>,
    /// The length of the reload under way, which depends on the head count when it began.
    reload: u8,
}

impl Hud {
    pub fn advance(&mut self, game: &Game, passed: f32) {
        let Some(own) = game.own().first() else { return };
        let score = f64::from(game.status().score());
        let shown = self.score.unwrap_or(score);
        self.score = Some(
            score.min(shown + (score - shown) * f64::from(1.0 - (-COUNT_UP_RATE * passed).exp())),
        );
        self.reload = match own.prediction.hero().arms.bomb_reload {
            0 | u8::MAX => 0,
            left => self.reload.max(left),
        };
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        game: &Game,
        hero: &Hero,
        own: &Standing,
        session: &Session,
    ) {
        self.draw_own(painter, hero, own);
        for (row, teammate) in
            game.status().players.iter().filter(|player| player.seat != own.seat).enumerate()
        {
            draw_teammate(
                painter,
                Vec2::new(MARGIN, MARGIN + PANEL.y + 6.0 + row as f32 * (ROW.y + 3.0)),
                teammate,
                session,
            );
        }
        draw_own_build(painter, own.build);
        draw_wave(painter, game);
        self.draw_score(painter, own.combo);
        if let Some((power, left)) = hero.power() {
            let (lore, at) = (lore::power(power), Vec2::new(painter.width() - 250.0, 696.0));
            painter.draw(Art::picture(lore.icon), at);
            painter.bar(
                at + Vec2::new(24.0, -9.0),
                Vec2::new(208.0, 18.0),
                left as f32 / 256.0,
                DEEP_PLASMA,
            );
            painter.text(lore.text, at + Vec2::X * 128.0, Style::centre(13, CREAM));
        }
    }

    fn draw_own(&self, painter: &mut Painter, hero: &Hero, own: &Standing) {
        let corner = Vec2::splat(MARGIN);
        painter.panel(corner, PANEL);
        draw_hearts(painter, corner + Vec2::new(28.0, 27.0), own, 120, 200.0);
        let (share, fill, text) = match hero.arms.bomb_reload {
            0 => (1.0, DEEP_PLASMA, format!("BOMB ({})", label(Buttons::BOMB))),
            u8::MAX => (0.0, LILAC, "BOMB".into()),
            left => {
                (1.0 - f32::from(left) / f32::from(self.reload), LILAC, format!("BOMB {left} s"))
            }
        };
        painter.bar(corner + Vec2::new(48.0, 53.0), Vec2::new(112.0, 18.0), share, fill);
        painter.draw(Art::picture("bomb_icon"), corner + Vec2::new(27.0, 62.0));
        painter.text(&text, corner + Vec2::new(104.0, 62.0), Style::centre(13, CREAM));
        painter.draw(Art::picture("arrow_icon"), corner + Vec2::new(184.0, 62.0));
        let arrows = hero.arms.arrows;
        painter.text(
            &format!("×{arrows}"),
            corner + Vec2::new(200.0, 62.0),
            Style::left(18, if arrows > 0 { CREAM } else { ROSE }),
        );
    }

    fn draw_score(&self, painter: &mut Painter, combo: u8) {
        let corner = Vec2::new(painter.width() - MARGIN - PANEL.x, MARGIN);
        let right = corner + Vec2::X * (PANEL.x - 18.0);
        painter.panel(corner, PANEL);
        painter.text(
            &grouped(self.score.unwrap_or_default().round() as u32),
            right + Vec2::Y * 30.0,
            Style::right(30, GOLD),
        );
        let (text, colour) =
            if combo > 1 { (format!("combo ×{combo}"), PLASMA) } else { ("score".into(), LILAC) };
        painter.text(&text, right + Vec2::Y * 63.0, Style::right(18, colour));
    }
}

pub fn draw_own_build(painter: &mut Painter, build: Build) {
    draw_build(painter, Vec2::new(MARGIN + 15.0, 696.0), build, usize::MAX);
}

/// The kit, the fusions and the upgrades with their ranks, as a row of at most `most` icons.
pub fn draw_build(painter: &mut Painter, first: Vec2, build: Build, most: usize) {
    let fusions = build.fusions().map(|fusion| (lore::fusion(fusion).icon, 0));
    let upgrades =
        build.upgrades().map(|upgrade| (lore::upgrade(upgrade).icon, build.rank(upgrade)));
    let icons = [(lore::kit(build.kit).0, 0)].into_iter().chain(fusions).chain(upgrades);
    for (place, (icon, rank)) in icons.take(most).enumerate() {
        let at = first + Vec2::X * ICON_STEP * place as f32;
        painter.draw(Art::Small(icon, 48), at);
        if rank > 1 {
            painter.text(&rank.to_string(), at + 10.0, Style::centre(13, GOLD));
        }
    }
}

/// Hearts at `percent` of their size, which crowd together so that their centres span at most `width`.
fn draw_hearts(painter: &mut Painter, first: Vec2, standing: &Standing, percent: u8, width: f32) {
    let hearts = standing.build.hearts();
    let step = (width / f32::from(hearts - 1)).min(0.3 * f32::from(percent));
    for heart in 0..hearts {
        let picture = if heart < standing.life { "heart" } else { "heart_empty" };
        painter.draw(Art::Small(picture, percent), first + Vec2::X * f32::from(heart) * step);
    }
}

fn draw_teammate(painter: &mut Painter, corner: Vec2, teammate: &Standing, session: &Session) {
    painter.panel(corner, ROW);
    let middle = corner + Vec2::Y * ROW.y / 2.0;
    let name = painter.shorten(name(session, teammate.seat), 13, 124.0);
    painter.text(&name, middle + Vec2::X * 12.0, Style::left(13, livery(teammate.seat).light));
    let (word, colour) = match teammate {
        Standing { away: true, .. } => ("away", LILAC),
        _ if session
            .roster()
            .iter()
            .any(|player| player.seat == teammate.seat && player.paused) =>
        {
            ("paused", GOLD)
        }
        Standing { offer: Some(_), .. } => ("choosing", LILAC),
        Standing { life: 0, .. } => ("DOWN", ROSE),
        _ => return draw_hearts(painter, middle + Vec2::X * 150.0, teammate, 55, 90.0),
    };
    painter.text(word, middle + Vec2::X * (ROW.x - 12.0), Style::right(13, colour));
}

fn draw_wave(painter: &mut Painter, game: &Game) {
    let (status, middle) = (game.status(), painter.width() / 2.0);
    let title = if status.phase == Phase::Practice {
        "PRACTICE".into()
    } else {
        format!("WAVE {}", status.wave)
    };
    painter.text(&title, Vec2::new(middle, 36.0), Style::centre(30, CREAM));
    if let (Some(life), Theme::Boss(breed)) = (status.boss, status.theme) {
        let title = game.stage().breeds.get(usize::from(breed)).map_or("", |breed| &breed.title);
        return draw_boss(painter, title, life);
    }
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

fn draw_boss(painter: &mut Painter, title: &str, life: BossLife) {
    let size = Vec2::new(370.0, 16.0);
    let corner = Vec2::new((painter.width() - size.x) / 2.0, 60.0);
    painter.bar(corner, size, f32::from(life.left) / f32::from(life.full.max(1)), BLOOD);
    for phase in 1..BossLife::PHASES {
        painter.plate(
            corner + Vec2::X * size.x * f32::from(phase) / f32::from(BossLife::PHASES),
            Vec2::new(3.0, size.y),
            INK,
            None,
        );
    }
    painter.draw(Art::picture("skull_icon"), corner + Vec2::new(-4.0, 8.0));
    painter.text(title, Vec2::new(painter.width() / 2.0, 94.0), Style::centre(15, CREAM));
}

pub fn draw_advice(painter: &mut Painter, advice: &str) {
    let (middle, width) = (painter.width() / 2.0, painter.measure(advice, 18) + 44.0);
    painter.panel(Vec2::new(middle - width / 2.0, 642.0), Vec2::new(width, 36.0));
    painter.text(advice, Vec2::new(middle, 660.0), Style::centre(18, CREAM));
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
