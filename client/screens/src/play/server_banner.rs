//! What the server has to say, shown where no player can write.

use std::time::Duration;

use gobsmack_art::Surface;
use gobsmack_locale::tr;
use gobsmack_protocol::ChatMessage;
use gobsmack_render::palette::{AMBER, BLOOD, DEEP_PLASMA, EDGE};
use gobsmack_session::Chat;
use gobsmack_ui::widgets::{heading, row, text};
use gobsmack_ui::{Node, Tone};

/// Seconds.
const SHOWN_FOR: f32 = 12.0;

fn latest(chat: &Chat, playing: bool, now: Duration) -> Option<&ChatMessage> {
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

pub fn node<'a>(chat: &Chat, playing: bool, now: Duration) -> Option<Node<'a>> {
    let line = latest(chat, playing, now)?;
    let (tag, colour) = match line {
        ChatMessage::Announcement(_) => (tr!("server-banner-host"), AMBER),
        ChatMessage::Draining | ChatMessage::Idle { .. } => (tr!("server-banner-server"), BLOOD),
        ChatMessage::DrainCancelled | ChatMessage::ChatLogged(_) | ChatMessage::Muted(_) => {
            (tr!("server-banner-server"), DEEP_PLASMA)
        }
        _ => (tr!("server-banner-room"), EDGE),
    };
    let tag = row([heading(tag, 14).one_line()])
        .on(Surface::Slot(Surface::BRASS, colour))
        .pad_each([10.0, 5.0, 10.0, 7.0]);
    let words = text(line.to_string()).size(16).tone(Tone::Accent);
    Some(row([tag, words]).on(Surface::Iron(Surface::BRASS)).pad_each([10.0, 8.0, 16.0, 8.0]))
}
