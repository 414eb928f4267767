//! A column, row or grid of buttons, or a list that scrolls, worked by keys, mouse or pad.

mod drawing;
mod split;

use std::ops::Range;

use glam::Vec2;
use gobsmack_input::{Event, MenuAction, is_back, is_click};
use gobsmack_sound::Effect;

use crate::Ui;
pub use split::Split;

const BUTTON: Vec2 = Vec2::new(270.0, 52.0);
const GAP: f32 = 12.0;
const LIST_GAP: f32 = 6.0;
const SCROLL_BAR: f32 = 14.0;
/// A click this near a dial's left end turns it back.
const ARROW: f32 = 64.0;

pub struct Menu<Choice> {
    items: Vec<(String, Choice)>,
    pub selected: usize,
    /// Whether the selection shows, where two menus share a screen.
    pub focused: bool,
    button: Vec2,
    gap: f32,
    columns: usize,
    /// More space under the first row.
    heading: f32,
    /// The first item on show, and how many there is room for.
    first: usize,
    room: usize,
    /// Which items hold a value that turns.
    is_dial: fn(&Choice) -> bool,
    /// The middle of the menu when it was last drawn. Until then it is under no pointer.
    centre: Vec2,
}

impl<Choice: Clone> Menu<Choice> {
    pub fn column(items: impl IntoIterator<Item = (impl Into<String>, Choice)>) -> Self {
        Menu {
            items: items.into_iter().map(|(label, choice)| (label.into(), choice)).collect(),
            selected: 0,
            focused: true,
            button: BUTTON,
            gap: GAP,
            columns: 1,
            heading: 0.0,
            first: 0,
            room: usize::MAX,
            is_dial: |_| false,
            centre: Vec2::INFINITY,
        }
    }

    pub fn row(items: impl IntoIterator<Item = (impl Into<String>, Choice)>) -> Self {
        let menu = Menu::column(items);
        Menu { columns: menu.items.len(), ..menu }
    }

    /// A column that is labelled later, by [`Menu::relabel`].
    pub fn of(choices: impl IntoIterator<Item = Choice>) -> Self {
        Menu::column(choices.into_iter().map(|choice| ("", choice)))
    }

    /// An empty list with room for so many rows. Its owner draws their contents.
    pub fn list(room: usize, row: Vec2) -> Self {
        Menu { room, gap: LIST_GAP, ..Menu::of([]).sized(row) }
    }

    pub fn sized(self, button: Vec2) -> Self {
        Menu { button, ..self }
    }

    pub fn close_set(self) -> Self {
        Menu { gap: LIST_GAP, ..self }
    }

    pub fn in_columns(self, columns: usize) -> Self {
        Menu { columns, ..self }
    }

    pub fn with_heading_row(self, heading: f32) -> Self {
        Menu { heading, ..self }
    }

    pub fn with_dials(self, is_dial: fn(&Choice) -> bool) -> Self {
        Menu { is_dial, ..self }
    }

    pub fn relabel(&mut self, label: impl Fn(&Choice) -> String) {
        self.items.iter_mut().for_each(|(text, choice)| *text = label(choice));
    }

    /// Takes new choices, and keeps the selection on its choice if that is among them.
    pub fn refill(&mut self, choices: impl IntoIterator<Item = Choice>)
    where
        Choice: PartialEq,
    {
        let old = std::mem::replace(&mut self.items, Menu::of(choices).items);
        let find = |(_, old): &(_, Choice)| self.items.iter().position(|(_, new)| new == old);
        self.select(old.get(self.selected).and_then(find).unwrap_or(self.selected));
    }

    /// For a menu that its owner draws.
    pub fn place(&mut self, centre: Vec2) {
        self.centre = centre;
    }

    /// The choice that is selected, in a menu that has any.
    pub fn choice(&self) -> Choice {
        self.items[self.selected].1.clone()
    }

    pub fn label(&self) -> &str {
        &self.items[self.selected].0
    }

    /// Returns the choice that an event makes, if any.
    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<Choice> {
        self.turn(event, ui).map(|(choice, _)| choice)
    }

    /// The same, for a menu in which going back is one of the choices.
    pub fn event_or(&mut self, back: Choice, event: &Event, ui: &mut Ui) -> Option<Choice> {
        self.event(event, ui).or(is_back(event).then_some(back))
    }

    /// [`Menu::turn`], for a menu in which going back is one of the choices.
    pub fn turn_or(&mut self, back: Choice, event: &Event, ui: &mut Ui) -> Option<(Choice, i32)> {
        self.turn(event, ui).or(is_back(event).then_some((back, 0)))
    }

    /// Returns the choice that an event makes, with the way to turn it if it is a dial.
    pub fn turn(&mut self, event: &Event, ui: &mut Ui) -> Option<(Choice, i32)> {
        if self.items.is_empty() {
            return None;
        }
        let before = self.selected;
        let step = match *event {
            Event::Point { at, dragging } => {
                self.point(at, dragging);
                None
            }
            _ if is_click(event) => self.point(ui.devices.mouse, true),
            Event::Wheel(y) if self.scrolls() => {
                self.scroll_to(self.first.saturating_add_signed(-y as isize));
                None
            }
            _ => self.follow(MenuAction::of(event)?),
        };
        if step.is_some() || self.selected != before {
            let chosen = step.is_some() && !self.is_on_dial();
            ui.speaker.play(if chosen { Effect::MenuSelect } else { Effect::MenuMove });
        }
        Some((self.choice(), step?))
    }

    /// The indices of the visible items.
    pub fn shown(&self) -> Range<usize> {
        self.first..self.items.len().min(self.first.saturating_add(self.room))
    }

    pub fn middle(&self, index: usize) -> Vec2 {
        let place = index - self.first;
        let cell = Vec2::new((place % self.columns) as f32, (place / self.columns) as f32);
        self.centre
            + (self.button - self.size()) / 2.0
            + cell * (self.button + self.gap)
            + Vec2::Y * self.heading * cell.y.min(1.0)
    }

    fn size(&self) -> Vec2 {
        let rows = self.shown().len().div_ceil(self.columns);
        Vec2::new(self.columns as f32, rows as f32) * (self.button + self.gap) - self.gap
            + Vec2::Y * self.heading
    }

    pub fn covers(&self, at: Vec2) -> bool {
        (at - self.centre).abs().cmple(self.size() / 2.0 + Vec2::X * SCROLL_BAR).all()
    }

    fn scrolls(&self) -> bool {
        self.items.len() > self.room
    }

    fn is_on_dial(&self) -> bool {
        (self.is_dial)(&self.choice())
    }

    fn follow(&mut self, action: MenuAction) -> Option<i32> {
        let count = self.items.len();
        let round = |step: i32| (self.selected as i32 + step).rem_euclid(count as i32) as usize;
        self.select(match action {
            MenuAction::Select => return Some(1),
            MenuAction::Across(step) if self.is_on_dial() => return Some(step),
            MenuAction::Across(step) if self.columns > 1 => round(step),
            MenuAction::Down(step) if self.columns == count => round(step),
            MenuAction::Down(step) => round(step * self.columns as i32),
            MenuAction::Page(step) => {
                self.selected.saturating_add_signed(step as isize * self.shown().len() as isize)
            }
            MenuAction::Across(_) | MenuAction::Back => return None,
        });
        None
    }

    /// Selects the button under the mouse, and gives the way that a click there would turn it.
    fn point(&mut self, at: Vec2, pressed: bool) -> Option<i32> {
        let from_corner = at - self.centre + self.size() / 2.0;
        if pressed && self.scrolls() && self.covers(at) && from_corner.x > self.size().x {
            let hidden = (self.items.len() - self.room) as f32;
            self.scroll_to((hidden * from_corner.y / self.size().y).round() as usize);
        }
        let is_under = |index: &usize| (at - self.middle(*index)).abs().cmple(self.button / 2.0);
        self.selected = self.shown().find(|index| is_under(index).all())?;
        Some(if from_corner.x < ARROW { -1 } else { 1 })
    }

    /// Scrolls as far as it takes to show the item.
    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.items.len().saturating_sub(1));
        self.scroll_to(
            self.first.clamp(self.selected.saturating_sub(self.room - 1), self.selected),
        );
    }

    fn scroll_to(&mut self, first: usize) {
        self.first = first.min(self.items.len().saturating_sub(self.room));
        self.selected = self.selected.clamp(self.first, self.first.saturating_add(self.room - 1));
    }
}

/// The value that is `step` on from the current one, wrapping at the ends.
pub fn next<T: PartialEq>(values: impl IntoIterator<Item = T>, current: &T, step: i32) -> T {
    let mut values: Vec<_> = values.into_iter().collect();
    let index = values.iter().position(|value| value == current).unwrap_or(0) as i32 + step;
    values.swap_remove(index.rem_euclid(values.len() as i32) as usize)
}

/// The same, where having no value comes first.
pub fn next_or_none<T: PartialEq>(
    values: impl IntoIterator<Item = T>,
    current: &Option<T>,
    step: i32,
) -> Option<T> {
    next([None].into_iter().chain(values.into_iter().map(Some)), current, step)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rooms() -> Menu<u32> {
        let mut list = Menu::list(9, BUTTON);
        list.refill(0..1024);
        list
    }

    #[test]
    fn a_long_list_scrolls_to_keep_its_selection_on_show() {
        let mut list = rooms();
        list.follow(MenuAction::Page(1));
        assert_eq!((list.choice(), list.shown()), (9, 1..10));
        list.follow(MenuAction::Page(-1));
        list.follow(MenuAction::Down(-1));
        assert_eq!((list.choice(), list.shown()), (1023, 1015..1024));
        list.refill(0..3);
        assert_eq!((list.choice(), list.shown()), (2, 0..3));
    }

    #[test]
    fn a_refreshed_list_keeps_the_same_choice_selected() {
        let mut list = rooms();
        list.select(500);
        list.refill(100..900);
        assert!(list.choice() == 500 && list.shown().contains(&list.selected));
    }

    #[test]
    fn a_dial_turns_either_way_by_its_arrows_and_by_keys() {
        let mut menu = Menu::of([true, false]).with_dials(|turns| *turns);
        assert_eq!(menu.point(Vec2::ZERO, true), None);
        menu.place(Vec2::ZERO);
        let click = |x: f32| menu.point(menu.middle(0) + Vec2::X * x, true);
        assert_eq!([-115.0, 115.0, 150.0].map(click), [Some(-1), Some(1), None]);
        let actions = [MenuAction::Across(-1), MenuAction::Down(1), MenuAction::Across(-1)];
        assert_eq!(actions.map(|action| menu.follow(action)), [Some(-1), None, None]);
    }
}
