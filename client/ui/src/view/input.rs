//! Turns keys, the mouse and a pad into a view's actions.

use glam::Vec2;
use gobsmack_input::{Event, MenuAction, is_back, is_click};
use gobsmack_sound::Effect;

use super::{State, View};
use crate::focus::neighbour;
use crate::node::Role;
use crate::{Change, Ui};

/// What an event does. Each holds the index of a target.
enum Outcome {
    Focus(usize),
    Change(usize, Change),
    /// The focus stays where it is.
    TurnTabs(usize, i32),
}

impl<A: Clone + PartialEq> View<A> {
    /// Gives the action that an event takes, if any, and what it does to that control.
    pub fn change(&mut self, event: &Event, ui: &mut Ui) -> Option<(A, Change)> {
        let before = self.focus_index().filter(|_| self.active)?;
        let (focus, changed) = match self.state.outcome(event, before, ui.devices.mouse)? {
            Outcome::Focus(index) => (index, None),
            Outcome::Change(index, change) => (index, Some(change)),
            Outcome::TurnTabs(index, step) => {
                ui.speaker.play(Effect::MenuSwitch);
                return Some((self.actions[index].clone(), Change::Step(step)));
            }
        };
        self.focus = Some(self.actions[focus].clone());
        if focus != before {
            self.state.focused_at = self.state.age;
            self.state.pressed_at = None;
        }
        let Some(change) = changed else {
            if focus != before {
                ui.speaker.play(Effect::MenuMove);
            }
            return None;
        };
        self.state.pressed_at = Some(self.state.age);
        match (self.state.targets[focus].role, change) {
            (Role::Button, _) => ui.speaker.play(Effect::MenuSelect),
            // A drag makes a change in every frame.
            (_, Change::Share(_)) => {}
            (Role::Slider, _) => ui.speaker.play(Effect::MenuTick),
            (Role::Dial | Role::Tabs, _) => ui.speaker.play(Effect::MenuSwitch),
        }
        Some((self.actions[focus].clone(), change))
    }

    /// The same, where going back takes the action `back`.
    pub fn change_or(&mut self, back: A, event: &Event, ui: &mut Ui) -> Option<(A, Change)> {
        self.change(event, ui).or(is_back(event).then_some((back, Change::Step(1))))
    }

    /// For a view that has only buttons.
    pub fn choice(&mut self, event: &Event, ui: &mut Ui) -> Option<A> {
        self.change(event, ui).map(|(action, _)| action)
    }

    pub fn choice_or(&mut self, back: A, event: &Event, ui: &mut Ui) -> Option<A> {
        self.change_or(back, event, ui).map(|(action, _)| action)
    }
}

impl State {
    fn outcome(&mut self, event: &Event, focus: usize, mouse: Vec2) -> Option<Outcome> {
        let under = |at: Vec2| self.targets.iter().rposition(|target| target.area.contains(at));
        match *event {
            Event::Point { at, dragging } => {
                self.dragging &= dragging;
                if self.dragging {
                    return Some(Outcome::Change(focus, self.targets[focus].drag(at)?));
                }
                if dragging {
                    self.scroll.drag_bar(at);
                }
                under(at).map(Outcome::Focus)
            }
            _ if is_click(event) => {
                self.scroll.drag_bar(mouse);
                let index = under(mouse)?;
                let change = self.targets[index].click(mouse);
                self.dragging = matches!(change, Some(Change::Share(_)));
                Some(change.map_or(Outcome::Focus(index), |change| Outcome::Change(index, change)))
            }
            Event::Wheel(notches) => {
                self.scroll.by(-notches);
                None
            }
            _ => self.follow(MenuAction::of(event)?, focus),
        }
    }

    fn follow(&mut self, action: MenuAction, focus: usize) -> Option<Outcome> {
        let target = &self.targets[focus];
        let towards = |way: Vec2| neighbour(&self.targets, focus, way);
        let rows = match action {
            MenuAction::Back => return None,
            MenuAction::Select => return Some(Outcome::Change(focus, Change::Step(1))),
            MenuAction::Across(step) if target.role != Role::Button => {
                return Some(Outcome::Change(focus, Change::Step(step)));
            }
            MenuAction::Across(step) => return towards(Vec2::X * step as f32).map(Outcome::Focus),
            MenuAction::Down(step) => step,
            MenuAction::Page(step) => {
                match self.targets.iter().position(|it| it.role == Role::Tabs) {
                    Some(tabs) => return Some(Outcome::TurnTabs(tabs, step)),
                    None => step * self.scroll.rows_shown() as i32,
                }
            }
        };
        if self.scroll.leave(target, rows) {
            return self.scroll.take_wanted(&self.targets).map(Outcome::Focus);
        }
        let MenuAction::Down(step) = action else { return None };
        // In a single row, up and down go along it.
        towards(Vec2::Y * step as f32)
            .or_else(|| towards(Vec2::X * step as f32))
            .map(Outcome::Focus)
    }
}
