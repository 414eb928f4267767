//! A column of buttons with a list to its right.

use gobsmack_input::{Event, MenuAction};

use super::Menu;
use crate::Ui;

pub struct Split<Choice> {
    pub side: Menu<Choice>,
    pub list: Menu<Choice>,
}

impl<Choice: Clone> Split<Choice> {
    pub fn new(side: Menu<Choice>, list: Menu<Choice>) -> Self {
        Split { side, list: Menu { focused: false, ..list } }
    }

    /// As [`Menu::turn`].
    pub fn turn(&mut self, event: &Event, ui: &mut Ui) -> Option<(Choice, i32)> {
        let on_list = match (MenuAction::of(event), event) {
            (Some(MenuAction::Across(step)), _) if self.list.focused || !self.side.is_on_dial() => {
                step > 0
            }
            (Some(MenuAction::Page(_)), _) | (_, Event::Wheel(_)) => true,
            (_, &Event::Point { at, .. }) => {
                self.list.covers(at) || self.list.focused && !self.side.covers(at)
            }
            _ => self.list.focused,
        };
        let left_list = self.list.focused && !on_list;
        self.focus(on_list);
        match (self.list.focused, MenuAction::of(event)) {
            (false, Some(MenuAction::Across(_))) if left_list => None,
            (false, _) => self.side.turn(event, ui),
            (true, _) => self.list.turn(event, ui),
        }
    }

    pub fn refill(&mut self, rows: impl IntoIterator<Item = Choice>)
    where
        Choice: PartialEq,
    {
        self.list.refill(rows);
        self.focus(self.list.focused);
    }

    fn focus(&mut self, on_list: bool) {
        self.list.focused = on_list && !self.list.items.is_empty();
        self.side.focused = !self.list.focused;
    }
}
