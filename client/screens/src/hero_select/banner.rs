//! One hero's banner, and the wall that the banners hang on.

use glam::Vec2;
use gobsmack_art::{Colour, Surface};
use gobsmack_game::content::{Content, feat_message};
use gobsmack_game::menu_figure::MenuFigure;
use gobsmack_game::modes::mode_info;
use gobsmack_game::unlocks::hero_figure;
use gobsmack_gameplay::cards::Kit;
use gobsmack_protocol::Mode;
use gobsmack_render::palette::{AMBER, GOLD, INK, ROYAL, TROUGH};
use gobsmack_render::{Art, DrawParams, Zoom};
use gobsmack_storage::Career;
use gobsmack_ui::widgets::{FROM_BELOW, bar, column, heading, row, text};
use gobsmack_ui::{Node, Tone};

use super::{Bar, Choice};

const STONE: Colour = Colour::hex(0x2e2352);
const COPING: Colour = Colour::hex(0x7d62a8);
const COPING_HEIGHT: f32 = 22.0;
const LIFT: f32 = 6.0;
const BLOCK_WIDTH: f32 = 96.0;
/// The width of a figure with its weapon, at its own size.
const FIGURE_WIDTH: f32 = 96.0;
/// More players than this on one hero are only counted.
const MOST_NAMES: usize = 2;

/// Of a hero's banner, and the index of the livery that they model.
pub fn colours(kit: Kit) -> (Colour, usize) {
    let (cloth, livery) = match kit {
        Kit::Gunner => (0x3558b8, 0),
        Kit::Duelist => (0xa8306e, 2),
        Kit::Ranger => (0x38703f, 1),
        Kit::Bombardier => (0xa84a2a, 1),
        Kit::Warden => (0x8c6a34, 4),
        Kit::Engineer => (0x1f7d88, 3),
        Kit::Frostcaller => (0x4f7fc0, 0),
        Kit::Turncoat => (0x63389e, 5),
    };
    (Colour::hex(cloth), livery)
}

/// A hero whom the mode lacks is shown as in an expedition.
pub fn figure_of(kit: Kit, mode: Mode, look: u8) -> MenuFigure<'static> {
    let mode = if mode_info(mode).kits.contains(&kit) { mode } else { Mode::Expedition };
    hero_figure(mode, kit, colours(kit).1, look)
}

/// `players` are those who have chosen the hero.
pub fn banner<'a>(
    kit: Kit,
    mode: Mode,
    barred: Option<Bar>,
    players: Vec<&str>,
    has_focus: bool,
    career: &Career,
) -> Node<'a, Choice> {
    let (cloth, wood, tone) = match barred {
        None => (colours(kit).0, Surface::OAK, Tone::Plain),
        Some(_) => (TROUGH, TROUGH, Tone::Quiet),
    };
    let (wood, tone) = if has_focus { (AMBER, Tone::Plain) } else { (wood, tone) };
    let name = row([heading(kit.name(), 15).tone(tone).one_line()])
        .on(Surface::Slot(wood.shaded(), wood))
        .centred()
        .pad_each([2.0, 6.0, 2.0, 7.0]);
    let banner = column([figure(kit, mode, barred), name])
        .gap(0.0)
        .pad(2.0, 2.0)
        .on(Surface::Pennant(cloth))
        .action(Choice::Hero(kit))
        .shifted(Vec2::Y * if has_focus { -LIFT } else { 0.0 });
    let label = match barred {
        Some(Bar::Locked(feat)) => {
            let task = text(feat_message(feat).attribute("task")).size(11).centred();
            let done = career.feats.progress(feat);
            let count =
                text(format!("{done}/{}", feat.goal)).size(11).tone(Tone::Accent).one_line();
            let gauge =
                row([bar(done as f32 / feat.goal as f32, GOLD, 7.0).grow(), count]).gap(5.0);
            Some(plate(Surface::IRON, [task, gauge]))
        }
        _ => (!players.is_empty()).then(|| plate(ROYAL.lit(), names(&players))),
    };
    column([banner])
        .with(label)
        .gap(8.0)
        .share(1.0)
        .enters(FROM_BELOW, 0.03 * f32::from(kit.index()))
}

fn figure<'a>(kit: Kit, mode: Mode, barred: Option<Bar>) -> Node<'a, Choice> {
    let (cloth, _) = colours(kit);
    let figure = figure_of(kit, mode, 0);
    Node::default().min_height(146.0).drawing(move |painter, place| {
        let zoom = (place.area.size().x / FIGURE_WIDTH).min(1.4);
        let zoom = Zoom::percent((zoom * 10.0) as u8 * 10);
        let feet = (place.area.at(0.45, 1.0) - Vec2::Y * 4.0) / zoom.factor;
        let glow = DrawParams { tint: cloth.lit(), alpha: 0.7, size: 2.0 };
        painter.draw_with(Art::picture("glow"), place.area.at(0.5, 0.55), glow);
        let time = if place.focused { place.time } else { 0.0 };
        painter.zoomed(zoom, |painter| figure.draw(painter, feet, time))?;
        if barred.is_some() {
            painter.surface(Surface::Tint(STONE, 175), place.area.min, place.area.size());
        }
        if matches!(barred, Some(Bar::Locked(_))) {
            painter.draw(Art::Small("icon_lock", 60), place.area.at(0.5, 0.82));
        }
        Ok(())
    })
}

fn names<'a>(players: &[&str]) -> Vec<Node<'a, Choice>> {
    let shown = if players.len() > MOST_NAMES { MOST_NAMES - 1 } else { players.len() };
    let more = (shown < players.len()).then(|| format!("+{}", players.len() - shown));
    let lines = players[..shown].iter().map(|name| (*name).to_owned()).chain(more);
    lines.map(|line| row([text(line).size(14).elided()]).centred()).collect()
}

fn plate<'a>(rim: Colour, parts: impl IntoIterator<Item = Node<'a, Choice>>) -> Node<'a, Choice> {
    column(parts).on(Surface::Slot(rim, Surface::HOLLOW)).gap(0.0).pad_each([10.0, 6.0, 10.0, 7.0])
}

/// The hero on show stands on its top.
pub fn wall<'a>(parts: impl IntoIterator<Item = Node<'a, Choice>>) -> Node<'a, Choice> {
    column(parts).gap(6.0).pad_each([14.0, COPING_HEIGHT + 12.0, 14.0, 6.0]).drawing(
        |painter, place| {
            let area = place.area;
            let top = area.min + Vec2::Y * 6.0;
            painter.block(top, area.max, STONE);
            painter.block(top, Vec2::new(area.max.x, top.y + COPING_HEIGHT), INK);
            for block in 0..=(area.size().x / BLOCK_WIDTH) as u16 {
                let corner = top + Vec2::X * BLOCK_WIDTH * f32::from(block);
                let size = Vec2::new(BLOCK_WIDTH - 3.0, COPING_HEIGHT - 3.0);
                painter.block(corner, corner + size, COPING);
                painter.block(corner, corner + size.with_y(4.0), COPING.lit());
            }
            Ok(())
        },
    )
}
