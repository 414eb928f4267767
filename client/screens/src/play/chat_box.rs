//! The chat: what has been said, and the line that is being typed.

use std::time::Duration;

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_input::commands::CHAT;
use gobsmack_input::{Device, Event, MenuAction, Source};
use gobsmack_locale::tr;
use gobsmack_protocol::{ChatMessage, ChatText, Speech};
use gobsmack_render::palette::{AMBER, CREAM, INK, LILAC, livery};
use gobsmack_render::{Painter, Style};
use gobsmack_session::Chat;
use gobsmack_ui::{TextField, Ui};

const SIZE: u8 = 15;
const LINE: f32 = 21.0;
const MAX_ROWS: usize = 8;
const FIELD: f32 = 38.0;
const INDENT: f32 = 18.0;
/// Seconds that a line stays over the game.
const SHOWN_FOR: f32 = 10.0;

#[derive(Default)]
pub struct ChatBox {
    field: Option<TextField>,
}

/// One line on the screen.
struct Row {
    speaker: Option<(String, Colour)>,
    indent: f32,
    words: String,
    /// From the server. These stand on an amber plate, which nothing that a player types can have.
    official: bool,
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
    pub fn draw_over_game(&self, ui: &mut Ui, chat: &Chat, has_backdrop: bool) {
        let width = (ui.painter.width() / 2.0 - 170.0).min(460.0);
        if self.is_open() {
            let rows = lay_out(
                &mut ui.painter,
                chat.lines().map(|(_, line)| (1.0, line)),
                width,
                MAX_ROWS,
            );
            let size = Vec2::new(
                width + 24.0,
                line_height(&ui.painter) * rows.len() as f32 + FIELD + 14.0,
            );
            return self.draw_panel(ui, chat, Vec2::new(6.0, 588.0 - size.y), size);
        }
        let age = |heard: &Duration| ui.now.saturating_sub(*heard).as_secs_f32();
        let lines = chat.lines().filter(|(_, line)| line.speech().is_some());
        let lines = lines.map(|(heard, line)| ((SHOWN_FOR - age(heard)).min(1.0), line));
        let rows =
            lay_out(&mut ui.painter, lines.filter(|(alpha, _)| *alpha > 0.0), width, MAX_ROWS);
        let bottom = Vec2::new(18.0, 530.0);
        if has_backdrop && !rows.is_empty() {
            let size = Vec2::new(width + 24.0, line_height(&ui.painter) * rows.len() as f32 + 12.0);
            ui.painter.plate(bottom + Vec2::new(-12.0, 16.0 - size.y), size, INK, None);
        }
        draw_rows(&mut ui.painter, &rows, bottom);
    }

    pub fn draw_panel(&self, ui: &mut Ui, chat: &Chat, corner: Vec2, size: Vec2) {
        let painter = &mut ui.painter;
        let left = corner + Vec2::new(6.0, size.y - 6.0 - FIELD / 2.0);
        painter.panel(corner, size);
        let room = ((size.y - FIELD - 14.0) / line_height(painter)) as usize;
        let rows = lay_out(painter, chat.lines().map(|(_, line)| (1.0, line)), size.x - 24.0, room);
        draw_rows(painter, &rows, left + Vec2::new(6.0, -FIELD / 2.0 - 14.0));
        if let Some(field) = &self.field {
            field.draw(painter, left, Vec2::new(size.x - 12.0, FIELD), ui.now.as_secs_f32());
        } else if let Some(key) = CHAT.label(ui.devices.glyphs()) {
            let hint = tr!("chat-box-hint", button = key);
            painter.text(&hint, left + Vec2::X * 6.0, Style::left(SIZE, LILAC).faded(0.7));
        }
    }
}

/// The last rows of some lines, newest first, each with its opacity.
fn lay_out<'a>(
    painter: &mut Painter,
    lines: impl DoubleEndedIterator<Item = (f32, &'a ChatMessage)>,
    width: f32,
    most: usize,
) -> Vec<(f32, Row)> {
    let faded =
        |(alpha, line)| rows(painter, line, width).into_iter().rev().map(move |row| (alpha, row));
    lines.rev().flat_map(faded).take(most).collect()
}

fn rows(painter: &mut Painter, line: &ChatMessage, width: f32) -> Vec<Row> {
    let size = painter.reading(SIZE);
    let Some(Speech { seat, name, text, .. }) = line.speech() else {
        let row = |words| Row { speaker: None, indent: 6.0, words, official: true };
        return painter.wrap(&line.to_string(), size, width - 12.0).into_iter().map(row).collect();
    };
    let name = tr!("chat-box-speaker", name = name.as_str());
    let beside = Some(painter.measure(&name, size) + 8.0).filter(|indent| *indent < width * 0.4);
    let indent = beside.unwrap_or(INDENT);
    let row = |speaker, words| Row { speaker, indent, words, official: false };
    let mut words = painter.wrap(&text, size, width - indent).into_iter();
    let mut rows = Vec::new();
    // A long name stands above its words.
    for part in painter.wrap(&name, size, width) {
        let first = beside.and_then(|_| words.next()).unwrap_or_default();
        rows.push(row(Some((part, livery(seat).light)), first));
    }
    rows.extend(words.map(|words| row(None, words)));
    rows
}

fn draw_rows(painter: &mut Painter, rows: &[(f32, Row)], bottom: Vec2) {
    let size = painter.reading(SIZE);
    for (place, (alpha, row)) in rows.iter().enumerate() {
        let left = bottom - Vec2::Y * line_height(painter) * place as f32;
        if row.official {
            let plate = Vec2::new(
                painter.measure(&row.words, size).ceil() + 12.0,
                line_height(painter) - 1.0,
            );
            painter.plate(left - Vec2::Y * plate.y / 2.0, plate, AMBER, None);
        }
        if let Some((name, colour)) = &row.speaker {
            painter.text(name, left, Style::left(size, *colour).faded(*alpha));
        }
        painter.text(
            &row.words,
            left + Vec2::X * row.indent,
            Style::left(size, CREAM).faded(*alpha),
        );
    }
}

fn line_height(painter: &Painter) -> f32 {
    (LINE * painter.text_size).round()
}
