//! The chat: what has been said, and the line that is being typed.

use std::time::Duration;

use gobsmack_art::Surface;
use gobsmack_input::commands::CHAT;
use gobsmack_input::{Device, Event, MenuAction, Source};
use gobsmack_locale::tr;
use gobsmack_protocol::{ChatMessage, ChatText, Speech};
use gobsmack_render::Align;
use gobsmack_render::palette::{AMBER, INK, livery};
use gobsmack_session::Chat;
use gobsmack_ui::widgets::{column, iron, note, row, text};
use gobsmack_ui::{Node, TextField, Tone, Ui};

const SIZE: u8 = 15;
/// About as many characters as fill a row, where the chat is narrowest.
const ROW_LENGTH: usize = 36;
/// Seconds that a line stays over the game.
const SHOWN_FOR: f32 = 10.0;

#[derive(Default)]
pub struct ChatBox {
    field: Option<TextField>,
}

impl ChatBox {
    pub fn is_open(&self) -> bool {
        self.field.is_some()
    }

    pub fn open(&mut self, ui: &mut Ui) {
        ui.window.text_input = true;
        let hint = if ui.devices.in_use == Device::Keyboard {
            tr!("chat-box-placeholder-keyboard")
        } else {
            tr!("chat-box-placeholder-pad")
        };
        self.field = Some(TextField::new("", &hint).limited(ChatText::MAX_CHARS));
    }

    /// Gives the line once it is finished.
    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<ChatText> {
        let field = self.field.as_mut()?;
        if field.claims(event) {
            field.event(event, &mut *ui.clipboard);
            return None;
        }
        let send = match (MenuAction::of(event), event.pressed()) {
            (Some(MenuAction::Select), _) => true,
            (Some(MenuAction::Back), _) | (_, Some(Source::Mouse(_))) => false,
            _ => return None,
        };
        ui.window.text_input = false;
        let text = ChatText::new(&field.text());
        self.field = None;
        (send && !text.is_empty()).then_some(text)
    }

    /// Over the game, where old lines fade unless the player is typing.
    pub fn over_game(&self, chat: &Chat, rows: usize, now: Duration) -> Option<Node<'_>> {
        if let Some(field) = &self.field {
            // Whoever is typing is reading too.
            let rows = 3 * rows / 2;
            return Some(
                iron(latest(chat.lines().map(|(_, line)| (1.0, line)), rows))
                    .with(log_note(chat))
                    .child(field.node(true))
                    .gap(2.0)
                    .pad(12.0, 10.0),
            );
        }
        let said = chat.lines().filter(|(_, line)| line.speech().is_some());
        let fading =
            said.map(|(heard, line)| (SHOWN_FOR - now.saturating_sub(*heard).as_secs_f32(), line));
        let lines = latest(fading.filter(|(left, _)| *left > 0.0), rows);
        (!lines.is_empty())
            .then(|| column(lines).gap(0.0).on(Surface::Tint(INK, 150)).pad(10.0, 5.0))
    }

    /// For the lobby, where it always shows.
    pub fn panel(&self, chat: &Chat, rows: usize, ui: &Ui) -> Node<'_> {
        let prompt = match &self.field {
            Some(field) => Some(field.node(true)),
            None => {
                CHAT.label(ui.devices.glyphs()).map(|key| note(tr!("chat-box-hint", button = key)))
            }
        };
        iron(latest(chat.lines().map(|(_, line)| (1.0, line)), rows))
            .with(log_note(chat).filter(|_| self.is_open()))
            .with(prompt)
            .gap(1.0)
            .justify(Align::Right)
    }
}

/// Warns that the room's chat is logged. It is above the input field, so that nobody types without seeing it.
fn log_note<'a>(chat: &Chat) -> Option<Node<'a>> {
    chat.is_logged().then(|| note(tr!("room-chat-logged")))
}

/// As many of the last lines as fill about so many rows, and always one. Each comes with its opacity.
fn latest<'a, 'b>(
    lines: impl DoubleEndedIterator<Item = (f32, &'b ChatMessage)>,
    rows: usize,
) -> Vec<Node<'a>> {
    let mut nodes = Vec::new();
    let mut filled = 0;
    for (opacity, line) in lines.rev() {
        let (node, length) = message(line);
        filled += length.div_ceil(ROW_LENGTH);
        if filled > rows && !nodes.is_empty() {
            break;
        }
        nodes.insert(0, node.faded(opacity));
    }
    nodes
}

/// With its length in characters.
fn message<'a>(line: &ChatMessage) -> (Node<'a>, usize) {
    let Some(Speech { seat, name, text: words, .. }) = line.speech() else {
        // The server's lines stand on amber, which nothing that a player types can have.
        let words = line.to_string();
        let plate = row([text(&words).size(SIZE)]).on(Surface::Tint(AMBER, 200)).pad(6.0, 0.0);
        return (row([plate]), words.chars().count());
    };
    let length = name.as_str().chars().count() + words.chars().count();
    let speaker = text(tr!("chat-box-speaker", name = name.as_str()))
        .size(SIZE)
        .tone(Tone::Colour(livery(seat).light));
    // Words that do not fit beside the name go under it, set in so that they cannot pass for another's.
    let words = text(words).size(SIZE).margin([8.0, 0.0, 0.0, 0.0]);
    (row([speaker, words]).gap(0.0).wrapping(), length)
}
