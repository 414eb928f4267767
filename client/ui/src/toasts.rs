//! Brief messages over any screen, about the player's machine and not the game.
//!
//! One shows at a time, along the bottom edge, so that they never pile up over the field.

use std::collections::VecDeque;

use gobsmack_art::Surface;
use gobsmack_render::Align;

use crate::widgets::{FROM_BELOW, column, row, text};
use crate::{Tone, Ui, View};

/// In seconds.
const SHOWN_FOR: f32 = 5.0;
const FADE: f32 = 0.3;
/// The newest shows first, and older ones wait for it.
const MOST: usize = 3;
const MARGIN: f32 = 60.0;

#[derive(Default)]
pub struct Toasts(VecDeque<Toast>);

struct Toast {
    text: String,
    tone: Tone,
    view: View,
}

impl Toasts {
    pub fn show(&mut self, text: String) {
        self.add(text, Tone::Plain);
    }

    /// It goes to standard error too.
    pub fn warn(&mut self, text: &str) {
        tracing::warn!("{text}");
        self.show_error(text);
    }

    /// For an error that has already been logged.
    pub fn show_error(&mut self, text: &str) {
        self.add(gobsmack_locale::printable(text), Tone::Bad);
    }

    fn add(&mut self, text: String, tone: Tone) {
        self.0.retain(|toast| toast.text != text);
        self.0.push_front(Toast { text, tone, view: View::default() });
        self.0.truncate(MOST);
    }

    /// They wait while nobody can see them.
    pub fn draw(ui: &mut Ui) {
        let Some(mut toast) = ui.toasts.0.pop_front_if(|_| ui.painter.is_visible()) else { return };
        let seconds_left = SHOWN_FOR - toast.view.age();
        let words = text(toast.text.clone()).size(15).tone(toast.tone).centred();
        let plate = row([words]).on(Surface::Iron(Surface::IRON)).pad(18.0, 7.0).modal();
        let plate = plate.faded(seconds_left / FADE).enters(FROM_BELOW, 0.0);
        let screen = column([plate]).justify(Align::Right).align(Align::Centre).pad(MARGIN, 5.0);
        toast.view.draw(ui, screen);
        if seconds_left > 0.0 {
            ui.toasts.0.push_front(toast);
        }
    }
}
