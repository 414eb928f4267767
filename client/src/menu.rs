//! A column or row of buttons, worked by keys or by mouse.

use glam::Vec2;
use gobsmack_motion::Buttons;
use gobsmack_sound::Effect;
use sdl2::event::Event;
use sdl2::keyboard::Scancode;
use sdl2::mouse::MouseButton;

use crate::bindings::{STEERING, Source};
use crate::painter::{Art, Coat, Painter, Style};
use crate::palette::{AMBER, CREAM, GOLD, INK};
use crate::screen::Kit;

const BUTTON: Vec2 = Vec2::new(270.0, 52.0);
const GAP: f32 = 12.0;

pub struct Menu<Choice> {
    items: Vec<(String, Choice)>,
    pub selected: usize,
    button: Vec2,
    /// The axis that the buttons lie along.
    along: Vec2,
    /// The middle of the menu when it was last drawn.
    centre: Vec2,
}

impl<Choice: Clone> Menu<Choice> {
    pub fn column(items: impl IntoIterator<Item = (impl Into<String>, Choice)>) -> Self {
        let items = items.into_iter().map(|(label, choice)| (label.into(), choice)).collect();
        Menu { items, selected: 0, button: BUTTON, along: Vec2::Y, centre: Vec2::ZERO }
    }

    pub fn row(items: impl IntoIterator<Item = (impl Into<String>, Choice)>) -> Self {
        Menu { along: Vec2::X, ..Menu::column(items) }
    }

    pub fn sized(self, button: Vec2) -> Self {
        Menu { button, ..self }
    }

    pub fn relabel(&mut self, label: impl Fn(&Choice) -> String) {
        self.items.iter_mut().for_each(|(text, choice)| *text = label(choice));
    }

    /// For a menu that its owner draws.
    pub fn place(&mut self, centre: Vec2) {
        self.centre = centre;
    }

    /// The choice that is selected.
    pub fn choice(&self) -> Choice {
        self.items[self.selected].1.clone()
    }

    /// Returns the choice that an event makes, if any.
    pub fn event(&mut self, event: &Event, kit: &mut Kit) -> Option<Choice> {
        let before = self.selected;
        let chosen = match *event {
            Event::KeyDown {
                scancode: Some(Scancode::Return | Scancode::KpEnter),
                repeat: false,
                ..
            } => true,
            Event::KeyDown { scancode: Some(Scancode::Space), repeat, .. } => !repeat,
            Event::KeyDown { scancode: Some(key), .. } => {
                self.step_by(STEERING.buttons(Source::Key(key)));
                false
            }
            Event::MouseMotion { x, y, .. } => {
                self.hover(kit.painter.pointed_at(x, y));
                false
            }
            Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
                self.hover(kit.painter.pointed_at(x, y))
            }
            _ => false,
        };
        if chosen || self.selected != before {
            kit.speaker.play(if chosen { Effect::MenuSelect } else { Effect::MenuMove });
        }
        chosen.then(|| self.choice())
    }

    pub fn draw(&mut self, painter: &mut Painter, centre: Vec2) {
        self.centre = centre;
        let button = self.button;
        for (index, (label, _)) in self.items.iter().enumerate() {
            let middle = self.middle(index);
            if index == self.selected {
                painter.plate(middle - button / 2.0, button, AMBER, Some(INK));
                painter.draw_with(
                    Art::picture("pointer"),
                    middle - Vec2::X * (button.x / 2.0 - 22.0),
                    Coat::tinted(GOLD),
                );
            } else {
                painter.panel(middle - button / 2.0, button);
            }
            // A long label is smaller, to clear the pointer.
            let size = if painter.measure(label, 22) > button.x - 76.0 { 18 } else { 22 };
            painter.text(label, middle, Style::centre(size, CREAM));
        }
    }

    fn step_by(&mut self, buttons: Buttons) {
        let count = self.items.len();
        if buttons.intersects(Buttons::UP | Buttons::LEFT) {
            self.selected = (self.selected + count - 1) % count;
        } else if buttons.intersects(Buttons::DOWN | Buttons::RIGHT) {
            self.selected = (self.selected + 1) % count;
        }
    }

    /// Selects the button under the mouse, and says whether there is one.
    fn hover(&mut self, at: Vec2) -> bool {
        let under = (0..self.items.len())
            .find(|index| (at - self.middle(*index)).abs().cmple(self.button / 2.0).all());
        self.selected = under.unwrap_or(self.selected);
        under.is_some()
    }

    pub fn length(&self) -> f32 {
        self.along.dot(self.button + GAP) * self.items.len() as f32
    }

    pub fn middle(&self, index: usize) -> Vec2 {
        self.centre
            + self.along
                * (self.button + GAP)
                * (index as f32 - (self.items.len() - 1) as f32 / 2.0)
    }
}

/// The value that is `step` on from the current one, round and round.
pub fn next<T: PartialEq>(values: impl IntoIterator<Item = T>, current: &T, step: i32) -> T {
    let mut values: Vec<_> = values.into_iter().collect();
    let index = values.iter().position(|value| value == current).unwrap_or(0) as i32 + step;
    values.swap_remove(index.rem_euclid(values.len() as i32) as usize)
}
