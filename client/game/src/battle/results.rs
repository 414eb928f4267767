//! Game over: how far the team got, what each player did, the best so far and the nearest feat.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::Buttons;
use gobsmack_gameplay::battle::{BattleMode, Weapon};
use gobsmack_locale::{grouped, tr};
use gobsmack_protocol::battle::Standing;
use gobsmack_render::palette::{CREAM, GOLD, LILAC, PLASMA};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_session::Session;
use gobsmack_session::battle::Game;

use super::hud::{ICON_STEP, build_icons, draw_build};
use crate::career_tracker::CareerTracker;
use crate::couch::panel::{Column, draw_tag, is_shared};
use crate::feats::{FEAT_WIDTH, draw_feat};
use crate::results::{ResultsHeader, light_own_row};
use crate::wording::difficulty_name;

const WIDTH: f32 = 920.0;
const ROW: f32 = 29.0;
/// The height of all but the players' rows.
const FIXED_HEIGHT: f32 = 372.0;
/// The columns of kills share this stretch of the table.
const KILLS: (f32, f32) = (221.0, 511.0);
const SHARE: f32 = 860.0;
/// Each with the button that a mode must have for it to be shown.
const WEAPONS: [(Weapon, Buttons, &str, u8); 5] = [
    (Weapon::Gun, Buttons::GUN, "gun_icon", 100),
    (Weapon::Sword, Buttons::SWORD, "sword_icon", 100),
    (Weapon::Bow, Buttons::BOW, "arrow_icon", 100),
    (Weapon::Bomb, Buttons::BOMB, "bomb_icon", 90),
    (Weapon::Gear, Buttons::empty(), "drone", 80),
];

/// A weapon, its icon and the centre of its column.
type KillsColumn = (Weapon, Art, f32);

pub fn draw<B: BattleMode>(
    painter: &mut Painter,
    game: &Game<B>,
    career_tracker: &CareerTracker,
    session: &Session,
    age: f32,
) -> Result<()> {
    let status = game.status();
    let ranked = game.stage().ranked;
    let rows = ROW * status.players.len() as f32;
    let top = Vec2::new(painter.width() / 2.0, (628.0 - FIXED_HEIGHT - rows) / 2.0);
    let down = |y: f32| top + Vec2::Y * y;

    let summary = if ranked {
        let difficulty = difficulty_name(game.stage().difficulty);
        tr!("results-waves-cleared", waves = status.wave.saturating_sub(1), difficulty = difficulty)
    } else {
        tr!("results-late-start", wave = status.wave)
    };
    let header = ResultsHeader {
        won: status.is_won(),
        summary,
        score: status.score(),
        departed_score: status.departed_score,
        best: career_tracker.best(),
        ranked,
        age,
    };
    draw_table(painter, down(188.0) - Vec2::X * WIDTH / 2.0, game, &header, session);
    header.draw(painter, top, session)?;
    let own = game.own().iter().filter_map(|own| status.player(own.seat));
    for Standing { seat, build, .. } in own.copied() {
        let column = Column::of(seat, session, painter.width());
        let shared = is_shared(session);
        let icons = build_icons(build).min(if shared {
            (column.width / ICON_STEP) as usize - 1
        } else {
            27
        });
        let first = down(rows + 272.0)
            .with_x(column.middle - ICON_STEP / 2.0 * (icons - usize::from(!shared)) as f32);
        if shared {
            draw_tag(painter, first, seat, session);
        }
        draw_build(painter, first + Vec2::X * ICON_STEP * f32::from(shared), build, icons);
    }
    if ranked {
        draw_feats(painter, down(rows + 342.0), career_tracker);
    }
    Ok(())
}

fn draw_table<B: BattleMode>(
    painter: &mut Painter,
    corner: Vec2,
    game: &Game<B>,
    header: &ResultsHeader,
    session: &Session,
) {
    let status = game.status();
    let heading = |x: f32| corner + Vec2::new(x, 24.0);
    painter.panel(corner, Vec2::new(WIDTH, ROW * status.players.len() as f32 + 56.0));
    painter.text(&tr!("results-kills-by"), heading(218.0), Style::right(14, LILAC));
    let columns = columns(&game.stage().arena);
    columns.iter().for_each(|&(_, icon, x)| painter.draw(icon, heading(x)));
    for (text, x) in [
        (tr!("results-best-combo"), 566.0),
        (tr!("results-revives"), 660.0),
        (tr!("results-score"), 762.0),
        (tr!("results-share"), SHARE),
    ] {
        painter.text(&text, heading(x), Style::centre(14, LILAC));
    }
    let mut players = status.players.clone();
    players.sort_by_key(|player| std::cmp::Reverse(player.score));
    for (row, player) in players.iter().enumerate() {
        let left = corner + Vec2::Y * (60.0 + ROW * row as f32);
        light_own_row(painter, left, Vec2::new(WIDTH, ROW), player.seat, session);
        header.draw_name(painter, left, player.seat, row == 0 && players.len() > 1, session);
        draw_row(painter, left, player, &columns);
        header.draw_share(painter, left + Vec2::X * SHARE, player.seat, player.score);
    }
}

fn columns<B: BattleMode>(arena: &B) -> Vec<KillsColumn> {
    let carried = WEAPONS.into_iter().filter(|(_, button, ..)| B::WEAPONS.contains(*button));
    let width = (KILLS.1 - KILLS.0) / carried.clone().count() as f32;
    let column = |(place, (weapon, _, icon, percent))| {
        // What traps kill counts as gear's.
        let trapped = weapon == Weapon::Gear && !arena.traps().is_empty();
        let icon = if trapped { Art::picture("spikes_icon") } else { Art::Small(icon, percent) };
        (weapon, icon, KILLS.0 + width * (place as f32 + 0.5))
    };
    carried.enumerate().map(column).collect()
}

fn draw_row(painter: &mut Painter, left: Vec2, player: &Standing, columns: &[KillsColumn]) {
    let across = |x: f32| left + Vec2::X * x;

    let kills =
        columns.iter().map(|&(weapon, _, x)| (player.kills_by[usize::from(weapon.index())], x));
    for (count, x) in
        kills.chain([(player.best_combo.into(), 566.0), (player.revives.into(), 660.0)])
    {
        painter.text(
            &count.to_string(),
            across(x),
            Style::centre(17, if count > 0 { CREAM } else { LILAC }),
        );
    }
    painter.text(&grouped(player.score), across(762.0), Style::centre(17, GOLD));
}

/// The last feat done in this run, and the nearest that is left.
fn draw_feats(painter: &mut Painter, centre: Vec2, career_tracker: &CareerTracker) {
    let done = career_tracker.last_feat.map(|feat| (tr!("results-feat-done"), feat));
    let shown: Vec<_> = done
        .into_iter()
        .chain(career_tracker.feats.nearest().map(|feat| (tr!("results-nearest-feat"), feat)))
        .collect();
    for (place, (heading, feat)) in shown.iter().enumerate() {
        let left = centre
            + Vec2::X * ((FEAT_WIDTH + 12.0) * (place as f32 - shown.len() as f32 / 2.0) + 6.0);
        painter.panel(left - Vec2::Y * 26.0, Vec2::new(FEAT_WIDTH, 54.0));
        painter.text(heading, left + Vec2::new(FEAT_WIDTH / 2.0, -28.0), Style::centre(13, PLASMA));
        draw_feat(painter, left + Vec2::Y * 2.0, feat, &career_tracker.feats);
    }
}
