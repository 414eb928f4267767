//! Calls that are sent with one key, and the speech bubbles that show all chat.

use std::time::Duration;

use glam::Vec2;
use gobsmack_game::labels::Labels;
use gobsmack_game::scene::Scene;
use gobsmack_gameplay::{Angle, Buttons, Seat};
use gobsmack_input::commands::{BOMB_NOW, Command, FOLLOW_ME, HELP};
use gobsmack_input::has_action;
use gobsmack_protocol::{ChatMessage, ChatText, Mode};
use gobsmack_render::palette::{CREAM, INK, livery};
use gobsmack_render::{Art, DrawParams, HEIGHT, Painter, Style};
use gobsmack_session::Chat;
use gobsmack_sound::{Effect, Speaker};

/// Seconds.
const SHOWN_FOR: f32 = 3.5;
const FADE: f32 = 0.4;
const WIDEST: f32 = 260.0;
const VOLUME: f32 = 0.5;

/// The calls that make sense in a mode.
pub fn of(mode: Mode) -> impl Iterator<Item = Command> {
    // A roll has the bomb's button, but only where there is no gun.
    let bombs = has_action(mode, Buttons::BOMB) && has_action(mode, Buttons::GUN);
    [HELP, BOMB_NOW, FOLLOW_ME].into_iter().filter(move |call| bombs || *call != BOMB_NOW)
}

/// Plays a sound if a line arrived in this frame. Muted players' lines never reach `chat`.
pub fn sound(chat: &Chat, now: Duration, speaker: &mut Speaker) {
    if said(chat).next().is_some_and(|(heard, ..)| heard == now) {
        speaker.play_at(Effect::Pickup, 0.0, VOLUME);
    }
}

/// Each speaker's latest words, over their hero or at the edge that is nearest to them.
pub fn draw_bubbles(painter: &mut Painter, chat: &Chat, scene: &dyn Scene, now: Duration) {
    let mut spoken = Vec::new();
    let mut labels = Labels::default();
    for (heard, seat, chat_text) in said(chat) {
        let left = SHOWN_FOR - now.saturating_sub(heard).as_secs_f32();
        if let Some(over) = scene.overhead(seat).filter(|_| left > 0.0 && !spoken.contains(&seat)) {
            spoken.push(seat);
            painter.faded((left / FADE).min(1.0), |painter| {
                draw_bubble(painter, &mut labels, over, seat, chat_text)
            });
        }
    }
}

/// Newest first.
fn said(chat: &Chat) -> impl Iterator<Item = (Duration, Seat, &ChatText)> {
    chat.lines().rev().filter_map(|(heard, line)| match line {
        ChatMessage::Said { seat, chat_text, .. } => Some((*heard, *seat, chat_text)),
        _ => None,
    })
}

fn draw_bubble(
    painter: &mut Painter,
    labels: &mut Labels,
    over: Vec2,
    seat: Seat,
    chat_text: &ChatText,
) {
    let style = Style::centre(painter.reading(16), CREAM);
    let colour = livery(seat).light;
    let words = painter.shorten(chat_text.as_str(), style.size, WIDEST);
    let size =
        Vec2::new(painter.measure(&words, style.size) + 22.0, style.line_height() + 8.0).ceil();
    let wanted = over - Vec2::Y * (24.0 + size.y / 2.0);
    let clear = size / 2.0 + Vec2::new(6.0, 80.0);
    let shown = wanted.clamp(clear, Vec2::new(painter.width(), HEIGHT) - clear);
    let Some(at) = labels.claim(shown, size, -size.y - 2.0) else { return };
    if shown == wanted {
        let tail = Art::pointing("pointer", Angle::DOWN);
        painter.draw_with(tail, at + Vec2::Y * (size.y / 2.0 + 3.0), DrawParams::tinted(colour));
    }
    painter.plate(at - size / 2.0, size, INK, Some(colour));
    painter.text(&words, at, style);
}
