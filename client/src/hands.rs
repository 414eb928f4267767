//! What the player is holding down, turned into one set of buttons for each tick.

use glam::Vec2;
use gobsmack_motion::{Angle, Buttons, Facing};
use sdl2::event::{Event, WindowEvent};

use crate::bindings::{Keymap, Source};
use crate::painter::Painter;

/// A nudged desk must not take the aim away from the keys.
const MOUSE_WAKES_AFTER: f32 = 24.0;
/// Firing with a key takes the aim back from a mouse that has lain still for this many ms.
const MOUSE_SLEEPS_AFTER: u32 = 1500;

#[derive(Default)]
pub struct Hands {
    pub keys: Keymap,
    down: Vec<Source>,
    /// Pressed since the last tick, even if already let go.
    tapped: Buttons,
    /// Let go of since the last tick, in which it was held.
    lifted: Buttons,
    last_tick: Buttons,
    facing: Facing,
    heading: Angle,
    /// Where the mouse lay when it last stopped aiming.
    resting: Option<Vec2>,
    /// Where the mouse aims, and when it last moved.
    pointer: Option<(Vec2, u32)>,
}

impl Hands {
    pub fn event(&mut self, event: &Event, painter: &Painter) {
        match *event {
            Event::MouseMotion { x, y, timestamp, .. } => {
                self.point(painter.pointed_at(x, y), timestamp)
            }
            Event::MouseButtonDown { x, y, timestamp, .. } => {
                self.pointer = Some((painter.pointed_at(x, y), timestamp))
            }
            Event::KeyDown { scancode: Some(key), repeat: false, timestamp, .. }
                if self
                    .keys
                    .buttons(Source::Key(key))
                    .intersects(Buttons::GUN | Buttons::SWORD | Buttons::BOW) =>
            {
                let still = |(_, moved): &mut (Vec2, u32)| {
                    timestamp.wrapping_sub(*moved) > MOUSE_SLEEPS_AFTER
                };
                self.resting = self.pointer.take_if(still).map(|(at, _)| at).or(self.resting);
            }
            Event::KeyUp { scancode: Some(key), .. } => self.release(Source::Key(key)),
            Event::MouseButtonUp { mouse_btn, .. } => self.release(Source::Mouse(mouse_btn)),
            Event::Window { win_event: WindowEvent::FocusLost, .. } => self.let_go(),
            _ => {}
        }
        if let Some(source) = Source::pressed_by(event) {
            self.press(source);
        }
    }

    pub fn let_go(&mut self) {
        self.down.clear();
        self.tapped = Buttons::empty();
    }

    /// What the next tick will have.
    pub fn peek(&self) -> Buttons {
        (self.held() | self.tapped) - self.lifted
    }

    /// The buttons of one tick. Every press shows in exactly one, however short it was.
    pub fn take(&mut self) -> Buttons {
        self.last_tick = self.peek();
        // A second press within the tick waits for the next, after its release has been seen.
        self.tapped &= std::mem::take(&mut self.lifted);
        self.last_tick
    }

    /// The way that the keys last moved.
    pub fn facing(&self) -> Facing {
        self.facing
    }

    /// The same, of eight ways.
    pub fn heading(&self) -> Angle {
        self.heading
    }

    /// Where the mouse aims on the screen, if it is aiming.
    pub fn pointer(&self) -> Option<Vec2> {
        let has_weapons = !self.keys.sources(Buttons::SWORD).is_empty();
        self.pointer.filter(|_| has_weapons).map(|(at, _)| at)
    }

    fn held(&self) -> Buttons {
        self.down.iter().map(|source| self.keys.buttons(*source)).collect()
    }

    fn press(&mut self, source: Source) {
        self.tapped |= self.keys.buttons(source) - self.held();
        self.down.push(source);
        self.turn(self.keys.buttons(source));
    }

    fn release(&mut self, source: Source) {
        self.down.retain(|down| *down != source);
        self.lifted |= (self.keys.buttons(source) - self.held()) & self.last_tick;
        self.turn(self.held());
    }

    fn turn(&mut self, buttons: Buttons) {
        self.heading = self.held().heading().unwrap_or(self.heading);
        if buttons.sideways() != 0 {
            self.facing = Facing::along(buttons.sideways());
        }
    }

    fn point(&mut self, at: Vec2, timestamp: u32) {
        if self.pointer.is_some() || self.resting.get_or_insert(at).distance(at) > MOUSE_WAKES_AFTER
        {
            self.pointer = Some((at, timestamp));
        }
    }
}

#[cfg(test)]
mod tests {
    use sdl2::keyboard::Scancode;

    use super::*;

    const JUMP: Source = Source::Key(Scancode::Up);
    const NONE: Buttons = Buttons::empty();

    fn hands() -> Hands {
        Hands { keys: crate::siege::GUIDE.keys, ..Hands::default() }
    }

    #[test]
    fn a_tap_shorter_than_a_tick_counts_exactly_once() {
        let mut hands = hands();
        hands.press(JUMP);
        hands.release(JUMP);
        assert_eq!([hands.take(), hands.take()], [Buttons::UP, NONE]);
    }

    #[test]
    fn a_release_shorter_than_a_tick_still_makes_a_new_press() {
        let mut hands = hands();
        hands.press(JUMP);
        hands.take();
        hands.release(JUMP);
        hands.press(JUMP);
        assert_eq!([hands.take(), hands.take()], [NONE, Buttons::UP]);
    }

    #[test]
    fn a_button_is_held_while_any_of_its_keys_is() {
        let mut hands = hands();
        hands.press(JUMP);
        hands.press(Source::Key(Scancode::Space));
        hands.take();
        hands.release(JUMP);
        assert_eq!(hands.take(), Buttons::UP);
        hands.let_go();
        assert_eq!(hands.take(), NONE);
    }
}
