//! What the server has to say, shown where no player can write.

use std::time::Duration;

use glam::Vec2;
use gobsmack_game::hud::{UNDER_WAVE, between_panels};
use gobsmack_locale::tr;
use gobsmack_protocol::ChatMessage;
use gobsmack_render::palette::{AMBER, BLOOD, CREAM, DEEP_PLASMA, EDGE, GOLD, INK};
use gobsmack_render::{Painter, Style};
use gobsmack_session::Chat;
use gobsmack_ui::Ui;

/// Seconds.
const SHOWN_FOR: f32 = 12.0;
const SIZE: u8 = 17;
const SMALLEST: u8 = 12;
const TAG: f32 = 88.0;

pub fn latest(chat: &Chat, playing: bool, now: Duration) -> Option<&ChatMessage> {
    let is_about_drain =
        |line: &&ChatMessage| matches!(line, ChatMessage::Draining | ChatMessage::DrainCancelled);
    let drain = chat.lines().map(|(_, line)| line).rfind(is_about_drain);
    chat.lines().rev().find_map(|(heard, line)| {
        let is_fresh = now.saturating_sub(*heard).as_secs_f32() < SHOWN_FOR;
        // A drain is why no new run starts, so the menus go on saying so.
        let stands = !playing && *line == ChatMessage::Draining;
        let outdated = is_about_drain(&line) && !drain.is_some_and(|last| std::ptr::eq(last, line));
        let official = line.speech().is_none();
        (official && !outdated && (is_fresh || stands)).then_some(line)
    })
}

/// During play it keeps between the panels of the HUD. Otherwise it lies along the top, where a long
/// one is smaller so as to clear the page's heading.
pub fn draw(ui: &mut Ui, chat: &Chat, playing: bool) {
    let (Some(line), painter) = (latest(chat, playing, ui.now), &mut ui.painter) else { return };
    if playing {
        return draw_line(
            painter,
            line,
            painter.reading(SIZE),
            UNDER_WAVE,
            between_panels(painter),
        );
    }
    let width = (painter.width() - 16.0).min(1260.0);
    let fits = painter.measure(&line.to_string(), SIZE) < width - TAG - 32.0;
    draw_line(painter, line, if fits { SIZE } else { SMALLEST }, 2.0, width);
}

fn draw_line(painter: &mut Painter, line: &ChatMessage, text_size: u8, top: f32, most: f32) {
    let (tag, colour) = match line {
        ChatMessage::Announcement(_) => (tr!("server-banner-host"), AMBER),
        ChatMessage::Draining | ChatMessage::Idle { .. } => (tr!("server-banner-server"), BLOOD),
        ChatMessage::DrainCancelled => (tr!("server-banner-server"), DEEP_PLASMA),
        _ => (tr!("server-banner-room"), EDGE),
    };
    let step = (1.25 * f32::from(text_size)).round();
    let rows = painter.wrap(&line.to_string(), text_size, most - TAG - 32.0);
    let widest = rows.iter().map(|row| painter.measure(row, text_size)).fold(0.0, f32::max);
    let size = Vec2::new(widest.ceil() + TAG + 32.0, step * rows.len() as f32 + 8.0);
    let corner = Vec2::new((painter.width() - size.x) / 2.0, top);
    painter.plate(corner, size, INK, Some(GOLD));
    painter.plate(corner + 4.0, Vec2::new(TAG, size.y - 8.0), colour, None);
    painter.text(&tag, corner + Vec2::new(4.0 + TAG / 2.0, size.y / 2.0), Style::centre(15, CREAM));
    for (place, row) in rows.iter().enumerate() {
        let at = corner + Vec2::new(TAG + 17.0, 4.0 + step * (place as f32 + 0.5));
        painter.text(row, at, Style::left(text_size, GOLD));
    }
}
