//! Life, weapons, build, teammates, wave and score.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::battle::{BattleMode, Build, Hero};
use gobsmack_gameplay::{Buttons, SEATS};
use gobsmack_input::ButtonLabels;
use gobsmack_locale::tr;
use gobsmack_protocol::Mode;
use gobsmack_protocol::battle::{BossLife, Phase, Standing, Theme};
use gobsmack_render::palette::{BLOOD, CREAM, DEEP_PLASMA, GOBLIN, GOLD, INK, LILAC, ROSE};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_session::Session;
use gobsmack_session::battle::Game;

use super::panels::Panels;
use crate::content::{Content, goblin_name};
use crate::couch::panel::Column;
use crate::hud::{MARGIN, PANEL, Score, draw_teammate_row, draw_teammate_word};

pub const ICON_STEP: f32 = 33.0;

/// A hero who is played here, as the HUD needs it in one frame.
pub struct Own<'a, B: BattleMode> {
    pub hero: &'a Hero<B>,
    pub roll: Option<f32>,
    pub standing: &'a Standing,
    pub button_labels: &'a ButtonLabels,
}

#[derive(Default)]
pub struct Hud {
    score: Score,
    /// The length of each seat's reload, which depends on the head count when it began.
    reloads: [u8; SEATS],
}

impl Hud {
    pub fn advance<B: BattleMode>(&mut self, game: &Game<B>, dt: f32) {
        // Until the first snapshot there is no score to count up from.
        if !game.status().players.is_empty() {
            self.score.advance(game.status().score(), dt);
        }
        for own in game.own() {
            let reload = &mut self.reloads[own.seat.index()];
            *reload = match own.prediction.hero().arms.bomb_reload {
                0 | u8::MAX => 0,
                left => left.max(*reload),
            };
        }
    }

    /// A panel fades when one of `chests`, the heroes' centres on the screen, is behind it.
    pub fn draw<B: BattleMode>(
        &self,
        painter: &mut Painter,
        game: &Game<B>,
        own: &[Own<B>],
        (panels, chests): (&Panels, &[Vec2]),
        session: &Session,
    ) {
        painter.faded(panels.team.opacity(chests), |painter| {
            if let [alone] = own {
                self.draw_own(painter, alone);
            }
            let others = game
                .status()
                .players
                .iter()
                .filter(|player| !session.welcome().seats.contains(&player.seat));
            others.enumerate().for_each(|(row, other)| draw_teammate(painter, row, other, session));
        });
        painter.faded(panels.wave.opacity(chests), |painter| {
            draw_wave(painter, game, session.welcome().room_settings.mode)
        });
        let combo = own.iter().map(|own| own.standing.combo).max().filter(|combo| *combo > 1);
        painter.faded(panels.score.opacity(chests), |painter| {
            self.score.draw(painter, combo.map(|combo| tr!("battle-combo", combo = combo)), session)
        });
        match own {
            [Own { hero, standing, .. }] => {
                draw_own_build(painter, standing.build);
                if standing.life > 0 {
                    draw_power(painter, hero);
                }
            }
            couch => couch.iter().for_each(|own| self.draw_on_couch(painter, own, session)),
        }
    }

    fn draw_on_couch<B: BattleMode>(&self, painter: &mut Painter, own: &Own<B>, session: &Session) {
        let column = Column::of(own.standing.seat, session, painter.width());
        let at = |x: f32, y: f32| column.corner() + Vec2::new(x, y);
        column.draw_panel(painter, session);
        draw_hearts(painter, at(132.0, 17.0), own.standing, 62, 80.0);
        self.draw_arms(painter, at(19.0, 44.0), own, 70);
        if let Some((power, left)) = own.hero.power().filter(|_| own.standing.life > 0) {
            painter.draw(Art::Small(power.icon(), 60), at(210.0, 40.0));
            painter.bar(at(199.0, 53.0), Vec2::new(22.0, 3.0), left as f32 / 256.0, DEEP_PLASMA);
        }
    }

    fn draw_own<B: BattleMode>(&self, painter: &mut Painter, own: &Own<B>) {
        let corner = Vec2::splat(MARGIN);
        painter.panel(corner, PANEL);
        draw_hearts(painter, corner + Vec2::new(28.0, 27.0), own.standing, 120, 200.0);
        self.draw_arms(painter, corner + Vec2::new(27.0, 62.0), own, 100);
    }

    /// The bomb or the roll, and the arrows, with their icons at `percent` of their size.
    fn draw_arms<B: BattleMode>(
        &self,
        painter: &mut Painter,
        first: Vec2,
        own: &Own<B>,
        percent: u8,
    ) {
        let arms = &own.hero.arms;
        let size = f32::from(percent) / 100.0;
        let (icon, (share, fill, text)) = match own.roll {
            Some(share) => ("roll_icon", roll_gauge(share, own.button_labels)),
            None => (
                "bomb_icon",
                bomb_gauge(
                    arms.bomb_reload,
                    self.reloads[own.standing.seat.index()],
                    own.button_labels,
                ),
            ),
        };
        let bar = first + Vec2::X * 21.0 * size;
        let gauge = Vec2::new(72.0 + 40.0 * size, 18.0).round();
        painter.bar(bar - Vec2::Y * 9.0, gauge, share, fill);
        painter.draw(Art::Small(icon, percent), first);
        painter.text_within(
            &text,
            bar + Vec2::X * gauge.x / 2.0,
            Style::centre(13, CREAM),
            gauge.x,
        );
        let quiver = bar + Vec2::X * (gauge.x + 24.0 * size);
        painter.draw(Art::Small("arrow_icon", percent), quiver);
        let style =
            Style::left((8.0 + 10.0 * size) as u8, if arms.arrows > 0 { CREAM } else { ROSE });
        painter.text(&format!("×{}", arms.arrows), quiver + Vec2::X * 16.0 * size, style);
    }
}

fn bomb_gauge(left: u8, whole: u8, button_labels: &ButtonLabels) -> (f32, Colour, String) {
    match left {
        0 => (1.0, DEEP_PLASMA, tr!("battle-bomb-ready", key = button_labels.label(Buttons::BOMB))),
        u8::MAX => (0.0, LILAC, tr!("battle-bomb-unavailable")),
        _ => (
            1.0 - f32::from(left) / f32::from(whole),
            LILAC,
            tr!("battle-bomb-reloading", seconds = left),
        ),
    }
}

fn roll_gauge(share: f32, button_labels: &ButtonLabels) -> (f32, Colour, String) {
    let fill = if share < 1.0 { LILAC } else { DEEP_PLASMA };
    (share, fill, tr!("battle-roll", key = button_labels.label(Buttons::ROLL)))
}

fn draw_power<B: BattleMode>(painter: &mut Painter, hero: &Hero<B>) {
    let Some((power, left)) = hero.power() else { return };

    let at = Vec2::new(painter.width() - 250.0, 696.0);
    painter.draw(Art::picture(power.icon()), at);
    let share = left as f32 / 256.0;
    painter.bar(at + Vec2::new(24.0, -9.0), Vec2::new(208.0, 18.0), share, DEEP_PLASMA);
    painter.text(&power.description(), at + Vec2::X * 128.0, Style::centre(13, CREAM));
}

pub fn draw_own_build(painter: &mut Painter, build: Build) {
    draw_build(painter, Vec2::new(MARGIN + 15.0, 696.0), build, usize::MAX);
}

pub fn build_icons(build: Build) -> usize {
    1 + build.fusions().count() + build.upgrades().count()
}

/// The kit, the fusions and the upgrades with their ranks, as a row of at most `most` icons.
pub fn draw_build(painter: &mut Painter, first: Vec2, build: Build, most: usize) {
    let fusions = build.fusions().map(|fusion| (fusion.icon(), 0));
    let upgrades = build.upgrades().map(|upgrade| (upgrade.icon(), build.rank(upgrade)));
    let icons = [(build.kit.icon(), 0)].into_iter().chain(fusions).chain(upgrades);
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
        Standing { offer: Some(_), .. } => {
            draw_teammate_word(painter, left, &tr!("battle-teammate-choosing"), LILAC)
        }
        Standing { life: 0, .. } => draw_teammate_word(painter, left, &tr!("hud-down"), ROSE),
        _ => draw_hearts(painter, left + Vec2::X * 150.0, teammate, 55, 90.0),
    }
}

fn draw_wave<B: BattleMode>(painter: &mut Painter, game: &Game<B>, mode: Mode) {
    let status = game.status();
    let middle = painter.width() / 2.0;
    let title = if status.phase == Phase::Practice {
        tr!("hud-practice")
    } else {
        tr!("battle-wave", wave = status.wave)
    };
    painter.text(&title, Vec2::new(middle, 36.0), Style::centre(30, CREAM));
    if let (Some(life), Theme::Boss(breed)) = (status.boss, status.theme) {
        let breed = game.stage().breeds.get(usize::from(breed));
        let name = breed.map(|breed| goblin_name(mode, &breed.key)).unwrap_or_default();
        return draw_boss(painter, &name, life);
    }
    let share = f32::from(status.goblins_left) / f32::from(status.wave_size.max(1));
    painter.bar(Vec2::new(middle - 120.0, 62.0), Vec2::new(240.0, 10.0), share, GOBLIN);
    painter.draw(Art::picture("goblin_icon"), Vec2::new(middle - 126.0, 67.0));
    let text = match (status.phase, status.goblins_left) {
        (Phase::Lull, _) => tr!("battle-get-ready"),

        (Phase::Practice, count) => tr!("battle-goblins", count = count),

        (_, left) => tr!("battle-goblins-left", count = left),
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
