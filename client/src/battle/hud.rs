//! Life, weapons, build, teammates, wave and score.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_core::Session;
use gobsmack_core::battle::Game;
use gobsmack_motion::Buttons;
use gobsmack_motion::battle::{Battlefield, Build, Hero};
use gobsmack_protocol::battle::{BossLife, Phase, Standing, Theme};

use super::lore;
use super::panels::Panels;
use crate::bindings::Legend;
use crate::hud::{MARGIN, PANEL, Score, draw_teammate_row, draw_teammate_word};
use crate::painter::{Art, Painter, Style};
use crate::palette::{BLOOD, CREAM, DEEP_PLASMA, GOBLIN, GOLD, INK, LILAC, ROSE};

pub const ICON_STEP: f32 = 33.0;

/// The player's own hero, as the HUD needs it in one frame.
pub struct Sight<'a, B: Battlefield> {
    pub hero: &'a Hero<B>,
    pub roll: Option<f32>,
    pub standing: &'a Standing,
    pub panels: Panels,
    /// On the screen.
    pub chest: Vec2,
}

#[derive(Default)]
pub struct Hud {
    pub legend: Legend,
    score: Score,
    /// The length of the reload under way, which depends on the head count when it began.
    reload: u8,
}

impl Hud {
    pub fn advance<B: Battlefield>(&mut self, game: &Game<B>, passed: f32) {
        let Some(own) = game.own().first() else { return };
        self.score.advance(game.status().score(), passed);
        self.reload = match own.prediction.hero().arms.bomb_reload {
            0 | u8::MAX => 0,
            left => self.reload.max(left),
        };
    }

    pub fn draw<B: Battlefield>(
        &self,
        painter: &mut Painter,
        game: &Game<B>,
        sight: &Sight<B>,
        session: &Session,
    ) {
        let Sight { hero, roll, standing: own, ref panels, chest } = *sight;
        painter.faded(panels.team.opacity(chest), |painter| {
            self.draw_own(painter, hero, roll, own);
            let teammates = game.status().players.iter().filter(|player| player.seat != own.seat);
            for (row, teammate) in teammates.enumerate() {
                draw_teammate(painter, row, teammate, session);
            }
        });
        painter.faded(panels.wave.opacity(chest), |painter| draw_wave(painter, game));
        painter.faded(panels.score.opacity(chest), |painter| {
            self.score.draw(painter, (own.combo > 1).then(|| format!("combo ×{}", own.combo)))
        });
        draw_own_build(painter, own.build);
        if own.life > 0 {
            draw_power(painter, hero);
        }
    }

    fn draw_own<B: Battlefield>(
        &self,
        painter: &mut Painter,
        hero: &Hero<B>,
        roll: Option<f32>,
        own: &Standing,
    ) {
        let corner = Vec2::splat(MARGIN);
        painter.panel(corner, PANEL);
        draw_hearts(painter, corner + Vec2::new(28.0, 27.0), own, 120, 200.0);
        let (icon, (share, fill, text)) = match roll {
            Some(share) => ("roll_icon", self.roll_gauge(share)),
            None => ("bomb_icon", self.bomb_gauge(hero.arms.bomb_reload)),
        };
        painter.bar(corner + Vec2::new(48.0, 53.0), Vec2::new(112.0, 18.0), share, fill);
        painter.draw(Art::picture(icon), corner + Vec2::new(27.0, 62.0));
        painter.text(&text, corner + Vec2::new(104.0, 62.0), Style::centre(13, CREAM));
        painter.draw(Art::picture("arrow_icon"), corner + Vec2::new(184.0, 62.0));
        let arrows = hero.arms.arrows;
        painter.text(
            &format!("×{arrows}"),
            corner + Vec2::new(200.0, 62.0),
            Style::left(18, if arrows > 0 { CREAM } else { ROSE }),
        );
    }

    fn bomb_gauge(&self, reload: u8) -> (f32, Colour, String) {
        match reload {
            0 => (1.0, DEEP_PLASMA, format!("BOMB ({})", self.legend.label(Buttons::BOMB))),
            u8::MAX => (0.0, LILAC, "BOMB".into()),
            left => {
                (1.0 - f32::from(left) / f32::from(self.reload), LILAC, format!("BOMB {left} s"))
            }
        }
    }

    fn roll_gauge(&self, share: f32) -> (f32, Colour, String) {
        let fill = if share < 1.0 { LILAC } else { DEEP_PLASMA };
        (share, fill, format!("ROLL ({})", self.legend.label(Buttons::ROLL)))
    }
}

fn draw_power<B: Battlefield>(painter: &mut Painter, hero: &Hero<B>) {
    let Some((power, left)) = hero.power() else { return };
    let (lore, at) = (lore::power(power), Vec2::new(painter.width() - 250.0, 696.0));
    painter.draw(Art::picture(lore.icon), at);
    let share = left as f32 / 256.0;
    painter.bar(at + Vec2::new(24.0, -9.0), Vec2::new(208.0, 18.0), share, DEEP_PLASMA);
    painter.text(lore.text, at + Vec2::X * 128.0, Style::centre(13, CREAM));
}

pub fn draw_own_build(painter: &mut Painter, build: Build) {
    draw_build(painter, Vec2::new(MARGIN + 15.0, 696.0), build, usize::MAX);
}

pub fn build_icons(build: Build) -> usize {
    1 + build.fusions().count() + build.upgrades().count()
}

/// The kit, the fusions and the upgrades with their ranks, as a row of at most `most` icons.
pub fn draw_build(painter: &mut Painter, first: Vec2, build: Build, most: usize) {
    let fusions = build.fusions().map(|fusion| (lore::fusion(fusion).icon, 0));
    let upgrades =
        build.upgrades().map(|upgrade| (lore::upgrade(upgrade).icon, build.rank(upgrade)));
    let icons = [(lore::kit(build.kit, false).0, 0)].into_iter().chain(fusions).chain(upgrades);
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

fn draw_teammate(painter: &mut Painter, row: usize, teammate: &Standing, session: &Session) {
    let Some(left) = draw_teammate_row(painter, row, teammate.seat, teammate.away, session) else {
        return;
    };
    match teammate {
        Standing { offer: Some(_), .. } => draw_teammate_word(painter, left, "choosing", LILAC),
        Standing { life: 0, .. } => draw_teammate_word(painter, left, "DOWN", ROSE),
        _ => draw_hearts(painter, left + Vec2::X * 150.0, teammate, 55, 90.0),
    }
}

fn draw_wave<B: Battlefield>(painter: &mut Painter, game: &Game<B>) {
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
        (Phase::Practice, 1) => "1 goblin".into(),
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
