//! Calls that are sent with one key, and the speech bubbles that show all chat.

use std::time::Duration;

use glam::Vec2;
use gobsmack_game::labels::Labels;
use gobsmack_game::scene::Scene;
use gobsmack_gameplay::{Angle, Buttons, Seat};
use gobsmack_input::has_action;
use gobsmack_protocol::{Mode, QuickCall, Speech};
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
pub fn calls(mode: Mode) -> impl Iterator<Item = QuickCall> {
    let bombs = has_action(mode, Buttons::BOMB);
    QuickCall::ALL.into_iter().filter(move |call| bombs || *call != QuickCall::BombNow)
}

/// Plays a sound if a line arrived in this frame. Muted players' lines never reach `chat`.
pub fn sound(chat: &Chat, now: Duration, speaker: &mut Speaker) {
    if said(chat).next().is_some_and(|(heard, _)| heard == now) {
        speaker.play_at(Effect::Pickup, 0.0, VOLUME);
    }
}

/// Each speaker's latest words, over their hero or at the edge that is nearest to them.
pub fn draw_bubbles(painter: &mut Painter, chat: &Chat, scene: &dyn Scene, now: Duration) {
    let mut spoken = Vec::new();
    let mut labels = Labels::default();
    for (heard, Speech { seat, text, .. }) in said(chat) {
        let left = SHOWN_FOR - now.saturating_sub(heard).as_secs_f32();
        if left > 0.0
            && !spoken.contains(&seat)
            && let Some(over) = scene.overhead(seat)
        {
            spoken.push(seat);
            painter.faded((left / FADE).min(1.0), |painter| {
                draw_bubble(painter, &mut labels, over, seat, &text)
            });
        }
    }
}

/// Newest first.
fn said(chat: &Chat) -> impl Iterator<Item = (Duration, Speech<'_>)> {
    chat.lines().rev().filter_map(|(heard, line)| Some((*heard, line.speech()?)))
}

fn draw_bubble(painter: &mut Painter, labels: &mut Labels, over: Vec2, seat: Seat, text: &str) {
    let style = Style::centre(painter.reading(16), CREAM);
    let colour = livery(seat).light;
    let words = painter.shorten(text, style.lettering, WIDEST);
    let size = Vec2::new(
        painter.measure(&words, style.lettering) + 22.0,
        style.lettering.line_height() + 8.0,
    )
    .ceil();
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
