//! A message or a question, with a row of buttons and a goblin who looks on.

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::menu_figure::MenuFigure;
use gobsmack_game::portrait::stage;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_ui::widgets::{FROM_BELOW, board, button, column, row, text, title};
use gobsmack_ui::{Node, Ui, View};

use crate::page::backdrop;

pub struct Dialog<T> {
    /// The first has the focus.
    buttons: Vec<(String, T)>,
    /// What going back answers.
    back: T,
    view: View<Option<usize>>,
}

impl<T: Clone> Dialog<T> {
    pub fn new(buttons: impl IntoIterator<Item = (String, T)>, back: T) -> Dialog<T> {
        Dialog { buttons: buttons.into_iter().collect(), back, view: View::default() }
    }

    /// For a wait.
    pub fn cancel(back: T) -> Dialog<T> {
        Dialog::new([(tr!("common-cancel"), back.clone())], back)
    }

    pub fn back(&self) -> T {
        self.back.clone()
    }

    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<T> {
        let index = self.view.choice_or(None, event, ui)?;
        Some(index.map_or(self.back(), |index| self.buttons[index].1.clone()))
    }

    pub fn draw(&mut self, ui: &mut Ui, heading: &str, message: &str) -> Result<()> {
        self.draw_with(ui, heading, text(message).size(19))
    }

    pub fn draw_with(&mut self, ui: &mut Ui, heading: &str, body: Node) -> Result<()> {
        backdrop(ui)?;
        let goblin = stage(Vec2::new(110.0, 112.0), 160, |painter, ground, time| {
            MenuFigure::new("grunt", "idle").draw(painter, ground, time)
        });
        let message = board([row([goblin, body.inert().share(1.0)]).gap(20.0).pad(8.0, 6.0)]);
        let buttons =
            self.buttons.iter().enumerate().map(|(index, (label, _))| button(label, Some(index)));
        let body = column([message, row(buttons).gap(18.0).centred()]).gap(26.0).width(820.0);
        let page = column([title(heading), body.enters(FROM_BELOW, 0.0)]).centred().gap(18.0);
        self.view.draw(ui, page.pad_each([20.0, 20.0, 20.0, 60.0]));
        Ok(())
    }
}
