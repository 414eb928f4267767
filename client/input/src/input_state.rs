//! What a player is holding down, turned into one set of buttons for each tick.

use std::time::Duration;

use glam::Vec2;
use gobsmack_gameplay::{Angle, Buttons, Facing};
use gobsmack_protocol::Mode;

use crate::{
    ButtonLabels, Coach, Device, Event, MenuAction, Press, Source, WALKING, has_action, is_back,
    is_click,
};

/// A nudged desk must not take the aim away from the keys.
const MOUSE_WAKES_AFTER: f32 = 24.0;
/// Firing with a key takes the aim back from a mouse that has lain still for this long.
const MOUSE_SLEEPS_AFTER: Duration = Duration::from_millis(1500);
/// Taps that are closer together than this are a player fighting, not choosing.
pub const MASHING_GAP: Duration = Duration::from_millis(1200);
/// Nobody has read a menu this soon after it opened, so a tap then is mashing too.
const REACTION_TIME: Duration = Duration::from_millis(700);
/// Automatic fire then stops, or a server would never find that the player has gone.
const UNATTENDED_AFTER: Duration = Duration::from_secs(30);
const WEAPONS: Buttons = Buttons::GUN.union(Buttons::SWORD).union(Buttons::BOW);

/// How a mode's main weapon is fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FireMode {
    Hold,
    /// One press starts it, and the next stops it.
    Toggle,
    Automatic,
}

/// It takes every event that it is given, so on a couch its owner sorts them by device.
#[derive(Default)]
pub struct InputState {
    pub button_labels: ButtonLabels,
    pub coach: Coach,
    /// The button that one press turns on and the next off, for a player who would rather not hold it.
    toggled: Buttons,
    automatic: Buttons,
    /// When the player last touched anything, and whether that was long ago.
    touched: Option<Duration>,
    is_unattended: bool,
    /// Whether the mode has anything to aim.
    aims: bool,
    /// A menu is open. Held buttons are still tracked, but the hero gets none of them.
    suspended: bool,
    /// Until then, a tap counts as mashing left over from the fight.
    mashing_until: Duration,
    latched: Buttons,
    down: Vec<(Device, Source)>,
    /// Pressed since the last tick, even if already let go.
    tapped: Buttons,
    /// Let go of since the last tick, in which it was held.
    lifted: Buttons,
    last_tick: Buttons,
    facing: Facing,
    heading: Angle,
    /// Where the mouse lay when it last stopped aiming.
    resting: Option<Vec2>,
    mouse: Vec2,
    /// If the mouse is aiming, when it last moved.
    moved: Option<Duration>,
    stick: Option<Vec2>,
}

impl InputState {
    pub fn configure(&mut self, mode: Mode, button_labels: ButtonLabels, fire_mode: FireMode) {
        let fire = [Buttons::GUN, Buttons::SWORD].into_iter().find(|fire| has_action(mode, *fire));
        self.toggled = fire.filter(|_| fire_mode == FireMode::Toggle).unwrap_or_default();
        self.latched &= self.toggled;
        self.automatic = fire.filter(|_| fire_mode == FireMode::Automatic).unwrap_or_default();
        self.aims = fire.is_some();
        self.button_labels = button_labels;
    }

    pub fn event(&mut self, event: &Event, now: Duration) {
        self.touched = Some(now);
        if self.is_tap(event) && (!self.suspended || now < self.mashing_until) {
            self.mashing_until = now + MASHING_GAP;
        }
        match *event {
            // The press that closes a menu is the menu's.
            Event::Press(_) if self.suspended && (selects(event) || is_back(event)) => {}
            Event::Press(press) if !press.repeat || self.resumes(press) => {
                self.hand_over_aim(press.source, now);
                self.press(press.device, press.source);
            }
            Event::Release(device, source) => self.release(device, source),
            Event::Point { at, .. } => self.point(at, now),
            Event::Aim(_, way) => {
                self.stick = way;
                self.rest_mouse();
            }
            Event::FocusLost => self.release_all(),
            _ => {}
        }
    }

    /// Call each frame.
    pub fn set_suspended(&mut self, suspended: bool, now: Duration) {
        if suspended && !self.suspended {
            self.mashing_until = self.mashing_until.max(now + REACTION_TIME);
        }
        self.suspended = suspended;
        self.is_unattended = now > *self.touched.get_or_insert(now) + UNATTENDED_AFTER;
    }

    pub fn is_suspended(&self) -> bool {
        self.suspended
    }

    /// Whether a press that would select in a menu is only one more of a run of jumps or shots.
    pub fn is_mashing(&self, event: &Event, now: Duration) -> bool {
        self.is_tap(event) && now < self.mashing_until
    }

    fn is_tap(&self, event: &Event) -> bool {
        selects(event) && event.pressed().is_some_and(|source| !self.buttons(source).is_empty())
    }

    pub fn release_all(&mut self) {
        self.down.clear();
        self.tapped = Buttons::empty();
        self.latched = Buttons::empty();
        self.stick = None;
    }

    /// Lets go of what is held on a device that has gone to another player.
    pub fn forget(&mut self, device: Option<Device>) {
        self.down.retain(|(holder, _)| Some(*holder) != device);
    }

    /// What the next tick will have.
    pub fn peek(&self) -> Buttons {
        if self.suspended { Buttons::empty() } else { (self.held() | self.tapped) - self.lifted }
    }

    /// The buttons of one tick. Every press shows in exactly one, however short it was.
    pub fn take(&mut self) -> Buttons {
        self.last_tick = self.peek();
        // A second press within the tick waits for the next, after its release has been seen.
        self.tapped &= std::mem::take(&mut self.lifted);
        self.last_tick
    }

    /// The button to hold for the player whenever it has a target. It gives way to any weapon in `held`.
    pub fn automatic_fire(&self, held: Buttons) -> Buttons {
        if self.suspended || self.is_unattended || held.intersects(WEAPONS) {
            Buttons::empty()
        } else {
            self.automatic
        }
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
        self.moved.filter(|_| self.aims).map(|_| self.mouse)
    }

    /// Which way the right stick aims, if it does.
    pub fn stick(&self) -> Option<Vec2> {
        self.stick
    }

    fn buttons(&self, source: Source) -> Buttons {
        self.button_labels.keys.buttons(source)
    }

    fn held(&self) -> Buttons {
        let down: Buttons = self.down.iter().map(|(_, source)| self.buttons(*source)).collect();
        (down - self.toggled) | self.latched
    }

    /// Whether a repeat stands in for a missed press of a walking key, as after a change of focus.
    fn resumes(&self, Press { device, source, .. }: Press) -> bool {
        let ways = if matches!(source, Source::Lean(_)) {
            WALKING
        } else {
            Buttons::LEFT | Buttons::RIGHT
        };
        ways.contains(self.buttons(source)) && !self.down.contains(&(device, source))
    }

    fn press(&mut self, device: Device, source: Source) {
        let buttons = self.buttons(source);
        if !self.suspended {
            self.tapped |= buttons - self.held();
            self.latched ^= buttons & self.toggled;
        }
        self.down.push((device, source));
        self.turn(buttons);
    }

    fn release(&mut self, device: Device, source: Source) {
        self.down.retain(|down| *down != (device, source));
        self.lifted |= (self.buttons(source) - self.held()) & self.last_tick;
        self.turn(self.held());
    }

    fn turn(&mut self, buttons: Buttons) {
        self.heading = self.held().heading().unwrap_or(self.heading);
        if buttons.sideways() != 0 {
            self.facing = Facing::along(buttons.sideways());
        }
    }

    fn point(&mut self, at: Vec2, now: Duration) {
        self.mouse = at;
        if self.moved.is_some() || self.resting.get_or_insert(at).distance(at) > MOUSE_WAKES_AFTER {
            self.moved = Some(now);
        }
    }

    fn hand_over_aim(&mut self, source: Source, now: Duration) {
        let still = self.moved.is_some_and(|moved| now > moved + MOUSE_SLEEPS_AFTER);
        match source {
            Source::Mouse(_) => self.moved = Some(now),
            Source::Key(_) if !(still && self.buttons(source).intersects(WEAPONS)) => {}
            _ => self.rest_mouse(),
        }
    }

    fn rest_mouse(&mut self) {
        self.resting = self.moved.take().map(|_| self.mouse).or(self.resting);
    }
}

fn selects(event: &Event) -> bool {
    is_click(event) || MenuAction::of(event) == Some(MenuAction::Select)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{InputAction, Key, Keymap};

    const JUMP: Source = Source::Key(Key::UP);
    const NONE: Buttons = Buttons::empty();

    fn input() -> InputState {
        let keys = Keymap::defaults(Mode::Siege);
        InputState {
            button_labels: ButtonLabels { keys, ..ButtonLabels::default() },
            aims: true,
            ..InputState::default()
        }
    }

    #[test]
    fn a_tap_shorter_than_a_tick_counts_exactly_once() {
        let mut input = input();
        input.press(Device::Keyboard, JUMP);
        input.release(Device::Keyboard, JUMP);
        assert_eq!([input.take(), input.take()], [Buttons::UP, NONE]);
    }

    #[test]
    fn a_release_shorter_than_a_tick_still_makes_a_new_press() {
        let mut input = input();
        input.press(Device::Keyboard, JUMP);
        input.take();
        input.release(Device::Keyboard, JUMP);
        input.press(Device::Keyboard, JUMP);
        assert_eq!([input.take(), input.take()], [NONE, Buttons::UP]);
    }

    #[test]
    fn a_button_is_held_while_any_of_its_keys_is() {
        let mut input = input();
        input.press(Device::Keyboard, JUMP);
        input.press(Device::Keyboard, Source::Key(Key::SPACE));
        input.take();
        input.release(Device::Keyboard, JUMP);
        assert_eq!(input.take(), Buttons::UP);
        input.release_all();
        assert_eq!(input.take(), NONE);
    }

    #[test]
    fn losing_the_focus_lets_go_of_everything() {
        let mut input = input();
        input.press(Device::Keyboard, JUMP);
        input.event(&Event::FocusLost, Duration::ZERO);
        assert_eq!(input.take(), NONE);
    }

    #[test]
    fn toggled_fire_stays_on_from_one_tap_to_the_next() {
        let mut input = InputState { toggled: Buttons::GUN, ..input() };
        let fire = Source::Key(Key::J);
        for after in [Buttons::GUN, NONE] {
            input.press(Device::Keyboard, fire);
            assert_eq!(input.take(), after);
            input.release(Device::Keyboard, fire);
            assert_eq!([input.take(), input.take()], [after; 2]);
        }
    }

    fn key(key: Key) -> Event {
        Event::press(Device::Keyboard, Source::Key(key), false)
    }

    #[test]
    fn after_a_menu_the_hero_has_what_is_still_held_but_not_the_press_that_closed_it() {
        let mut input = input();
        let now = Duration::ZERO;
        [Key::J, Key::A].into_iter().for_each(|held| input.event(&key(held), now));
        input.set_suspended(true, now);
        assert_eq!(input.take(), NONE);
        input.event(&Event::Release(Device::Keyboard, Source::Key(Key::A)), now);
        [Key::D, Key::SPACE].into_iter().for_each(|held| input.event(&key(held), now));
        assert_eq!(input.take(), NONE);
        input.set_suspended(false, now);
        assert_eq!(input.take(), Buttons::GUN | Buttons::RIGHT);
    }

    #[test]
    fn taps_are_mashing_from_the_fight_until_they_pause() {
        let mut input = input();
        let space = key(Key::SPACE);
        let at = Duration::from_millis;
        input.event(&space, at(0));
        input.set_suspended(true, at(100));
        for time in (1..=10).map(|second| at(1000 * second)) {
            assert!(input.is_mashing(&space, time) && !input.is_mashing(&key(Key::RETURN), time));
            input.event(&space, time);
        }
        // Several picks in a row can then be as quick as the player likes.
        for time in [at(11_300), at(11_500)] {
            assert!(!input.is_mashing(&space, time));
            input.event(&space, time);
        }
    }

    #[test]
    fn the_keypad_moves_unless_its_key_has_an_action_of_its_own() {
        let mut input = input();
        let rebound =
            Keymap::new(&[InputAction::LEFT, InputAction::UP], |action| match action.button {
                Buttons::LEFT => vec![Source::Key(Key::KP_8)],
                _ => action.defaults.to_vec(),
            });
        input.event(&key(Key::KP_8), Duration::ZERO);
        assert_eq!(input.take(), Buttons::UP);
        input.button_labels.keys = rebound;
        assert_eq!(input.take(), Buttons::LEFT);
    }

    #[test]
    fn a_key_whose_press_was_missed_walks_on_but_does_not_jump() {
        let mut input = input();
        for source in [JUMP, Source::Key(Key::D)] {
            input.event(&Event::press(Device::Keyboard, source, true), Duration::ZERO);
        }
        assert_eq!(input.take(), Buttons::RIGHT);
    }
}
