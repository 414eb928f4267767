//! How the Join screen looks.

use anyhow::Result;
use glam::Vec2;
use gobsmack_locale::tr;
use gobsmack_net::ProbeResult;
use gobsmack_render::palette::{CREAM, EDGE, GOLD, INK, LILAC, ROSE};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_storage::{AddressBook, Persisted};
use gobsmack_ui::Ui;

use super::row::{self, ROW};
use super::servers::Server;
use super::{BUTTON, EXAMPLE, Focus, Join};
use crate::page::page;

/// The middle of the field and its buttons, and the top of the list.
const BAR: f32 = 150.0;
const TOP: f32 = 196.0;

impl Join {
    pub(super) fn draw(&mut self, ui: &mut Ui, book: &Persisted<AddressBook>) -> Result<()> {
        let middle = page(ui, &tr!("join-heading"), 52.0)?;
        ui.window.set_subtitle(self.subtitle());
        let (line, colour) = match &self.error {
            Some(error) => (error.clone(), ROSE),
            None => (tr!("join-hint"), LILAC),
        };
        ui.painter.text_within(&line, Vec2::new(middle, 100.0), Style::centre(18, colour), 920.0);
        self.draw_bar(ui, middle);
        self.draw_list(ui, book, middle);
        Ok(())
    }

    fn draw_bar(&mut self, ui: &mut Ui, middle: f32) {
        let buttons = self.bar.shown().len() as f32 * (BUTTON.x + 6.0);
        let left = Vec2::new(middle - ROW.x / 2.0, BAR);
        let size = Vec2::new(ROW.x - buttons, BUTTON.y);
        let painter = &mut ui.painter;
        if self.focus == Focus::Keyboard || self.focus == Focus::Bar && !self.has_pad {
            self.field.draw(painter, left, size, ui.now.as_secs_f32());
        } else {
            draw_unfocused_field(painter, &self.field.text(), left, size);
        }
        self.bar.focused = self.focus == Focus::Bar;
        self.bar.draw(painter, Vec2::new(middle + (ROW.x - buttons) / 2.0 + 3.0, BAR));
    }

    fn draw_list(&mut self, ui: &mut Ui, book: &Persisted<AddressBook>, middle: f32) {
        let painter = &mut ui.painter;
        let top = Vec2::new(middle, TOP);
        let action = if let Focus::List(action) = self.focus { Some(action) } else { None };
        self.list.focused = action.is_some();
        self.list.hang(painter, top);
        for index in self.list.shown() {
            let server = &self.servers.all[index];
            let lit = action.filter(|_| index == self.list.selected);
            row::draw(painter, self.list.middle(index), server, book, lit);
        }
        if self.servers.all.is_empty() {
            draw_empty_list(painter, top);
        }
        let (line, colour) = match (book.error(), action.zip(self.selected())) {
            (Some(why), _) => (tr!("join-unsaved", reason = why.to_string()), ROSE),
            (None, Some((action, server))) => (action.hint(server), GOLD),
            (None, None) => match &self.servers.discovery {
                Ok(_) => (tr!("join-looking"), LILAC),
                Err(why) => (tr!("join-not-looking", reason = why), LILAC),
            },
        };
        painter.text_within(&line, Vec2::new(middle, 694.0), Style::centre(17, colour), 920.0);
    }

    fn subtitle(&self) -> String {
        let count =
            |is: fn(&Server) -> bool| self.servers.all.iter().filter(|server| is(server)).count();
        tr!(
            "join-heading.title",
            count = self.servers.all.len(),
            answering = count(|server| matches!(server.probe_result, ProbeResult::Answer { .. })),
            starred = count(|server| server.favourite),
        )
    }
}

/// It has no caret, since a caret opens the on-screen keyboard.
fn draw_unfocused_field(painter: &mut Painter, text: &str, left: Vec2, size: Vec2) {
    painter.plate(left - Vec2::Y * size.y / 2.0, size, INK, Some(EDGE));
    let (text, colour) = if text.is_empty() { (EXAMPLE, EDGE) } else { (text, CREAM) };
    let line = painter.shorten(text, 18, size.x - 36.0);
    painter.text(&line, left + Vec2::X * 18.0, Style::left(18, colour));
}

fn draw_empty_list(painter: &mut Painter, top: Vec2) {
    let down = |y: f32| top + Vec2::Y * y;
    painter.panel(top - Vec2::X * ROW.x / 2.0, Vec2::new(ROW.x, 290.0));
    painter.draw(Art::picture("icon_siege"), down(84.0));
    painter.text(&tr!("join-empty"), down(166.0), Style::centre(26, GOLD));
    let advice = tr!("join-empty.note");
    painter.text_within(&advice, down(208.0), Style::centre(17, CREAM), ROW.x - 40.0);
}
