//! How the Join screen looks.

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::wording::counted;
use gobsmack_net::ProbeResult;
use gobsmack_render::palette::{CREAM, EDGE, GOLD, INK, LILAC, ROSE};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_storage::{AddressBook, Persisted};
use gobsmack_ui::Ui;

use super::row::{self, ROW};
use super::servers::Server;
use super::{BUTTON, EXAMPLE, Focus, Join};
use crate::page::page;

const HINT: &str = "Type a server's address, or paste the invite that its host sent you.";
/// The middle of the field and its buttons, and the top of the list.
const BAR: f32 = 150.0;
const TOP: f32 = 196.0;

impl Join {
    pub(super) fn draw(&mut self, ui: &mut Ui, book: &Persisted<AddressBook>) -> Result<()> {
        let middle = page(ui, "Join a game", 52.0)?;
        ui.window.set_subtitle(self.subtitle());
        let (line, colour) = self.error.as_deref().map_or((HINT, LILAC), |error| (error, ROSE));
        ui.painter.text_within(line, Vec2::new(middle, 100.0), Style::centre(18, colour), 920.0);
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
            draw_resting(painter, &self.field.text(), left, size);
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
            draw_nowhere(painter, top);
        }
        let (line, colour) = match (book.error(), action.zip(self.selected())) {
            (Some(why), _) => (format!("Servers are not being saved. {why}"), ROSE),
            (None, Some((action, server))) => (action.hint(server).into(), GOLD),
            (None, None) => match &self.servers.looking {
                Ok(_) => ("Looking for games on this network…".into(), LILAC),
                Err(why) => (format!("Not looking for games on this network: {why}."), LILAC),
            },
        };
        painter.text_within(&line, Vec2::new(middle, 694.0), Style::centre(17, colour), 920.0);
    }

    fn subtitle(&self) -> String {
        let count =
            |is: fn(&Server) -> bool| self.servers.all.iter().filter(|server| is(server)).count();
        let servers = counted(self.servers.all.len(), "server");
        let up = count(|server| matches!(server.probe_result, ProbeResult::Answer { .. }));
        format!(
            "join a game, {servers}, {up} answering, {} starred",
            count(|server| server.favourite)
        )
    }
}

/// The field with no caret, which would call up the screen's keyboard.
fn draw_resting(painter: &mut Painter, text: &str, left: Vec2, size: Vec2) {
    painter.plate(left - Vec2::Y * size.y / 2.0, size, INK, Some(EDGE));
    let (text, colour) = if text.is_empty() { (EXAMPLE, EDGE) } else { (text, CREAM) };
    let line = painter.shorten(text, 18, size.x - 36.0);
    painter.text(&line, left + Vec2::X * 18.0, Style::left(18, colour));
}

fn draw_nowhere(painter: &mut Painter, top: Vec2) {
    let down = |y: f32| top + Vec2::Y * y;
    painter.panel(top - Vec2::X * ROW.x / 2.0, Vec2::new(ROW.x, 290.0));
    painter.draw(Art::picture("icon_siege"), down(84.0));
    painter.text("No servers yet", down(166.0), Style::centre(26, GOLD));
    let advice =
        "Open games on this network appear here, and so do servers that you have played on.";
    painter.text_within(advice, down(208.0), Style::centre(17, CREAM), ROW.x - 40.0);
}
