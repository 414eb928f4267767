//! What the server has to say, shown where no player can write.

use glam::Vec2;
use gobsmack_core::Chat;
use gobsmack_protocol::Chatter;

use crate::hud::{MARGIN, PANEL};
use crate::painter::{Painter, Style};
use crate::palette::{AMBER, BLOOD, CREAM, DEEP_PLASMA, EDGE, GOLD, INK};
use crate::screen::Kit;

/// Seconds.
const SHOWN_FOR: f32 = 12.0;
const SIZE: u8 = 17;
const SMALLEST: u8 = 12;
const TAG: f32 = 88.0;

/// It keeps between the panels of the HUD, if that shows, or else lies along the top.
pub fn draw(kit: &mut Kit, chat: &Chat, playing: bool, under_hud: bool) {
    let is_about_drain =
        |line: &&Chatter| matches!(line, Chatter::Draining | Chatter::DrainCancelled);
    let drain = chat.lines().map(|(_, line)| line).rfind(is_about_drain);
    let mut fresh = chat.lines().rev().filter_map(|(heard, line)| {
        let is_fresh = kit.now.saturating_sub(*heard).as_secs_f32() < SHOWN_FOR;
        // A drain is why no new run starts, so the menus go on saying so.
        let stands = !playing && *line == Chatter::Draining;
        let outdated = is_about_drain(&line) && !drain.is_some_and(|last| std::ptr::eq(last, line));
        let official = !matches!(line, Chatter::Said { .. });
        (official && !outdated && (is_fresh || stands)).then_some(line)
    });
    let whole = kit.painter.width();
    let (top, width) = match under_hud {
        true if !playing => (106.0, 720.0),
        true => (106.0, (whole - 2.0 * (PANEL.x + MARGIN + 8.0)).min(720.0)),
        false => (2.0, (whole - 16.0).min(1260.0)),
    };
    if let Some(line) = fresh.next() {
        // Along the top it must clear a page's heading, so a long one is smaller there.
        let usual = kit.painter.reading(SIZE);
        let fits = under_hud || kit.painter.measure(&line.to_string(), SIZE) < width - TAG - 32.0;
        let size = if under_hud {
            usual
        } else if fits {
            SIZE
        } else {
            SMALLEST
        };
        draw_line(&mut kit.painter, line, size, top, width);
    }
}

fn draw_line(painter: &mut Painter, line: &Chatter, text_size: u8, top: f32, most: f32) {
    let (tag, colour) = match line {
        Chatter::Announcement(_) => ("HOST", AMBER),
        Chatter::Draining | Chatter::Idle { .. } => ("SERVER", BLOOD),
        Chatter::DrainCancelled => ("SERVER", DEEP_PLASMA),
        _ => ("ROOM", EDGE),
    };
    let step = (1.25 * f32::from(text_size)).round();
    let rows = painter.wrap(&line.to_string(), text_size, most - TAG - 32.0);
    let widest = rows.iter().map(|row| painter.measure(row, text_size)).fold(0.0, f32::max);
    let size = Vec2::new(widest.ceil() + TAG + 32.0, step * rows.len() as f32 + 8.0);
    let corner = Vec2::new((painter.width() - size.x) / 2.0, top);
    painter.plate(corner, size, INK, Some(GOLD));
    painter.plate(corner + 4.0, Vec2::new(TAG, size.y - 8.0), colour, None);
    painter.text(tag, corner + Vec2::new(4.0 + TAG / 2.0, size.y / 2.0), Style::centre(15, CREAM));
    for (place, row) in rows.iter().enumerate() {
        let at = corner + Vec2::new(TAG + 17.0, 4.0 + step * (place as f32 + 0.5));
        painter.text(row, at, Style::left(text_size, GOLD));
    }
}
