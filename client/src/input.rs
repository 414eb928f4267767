//! Turns SDL's events into the game's own, which are the same for keys, mouse and pads.

mod keypad;
mod mapping;
mod pads;
mod source;
mod sticks;

use std::time::Duration;

use glam::Vec2;
use sdl2::Sdl;
use sdl2::event::{Event as Raw, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::painter::Painter;
pub use keypad::navigation_key;
use pads::Pads;
pub use source::{Look, PadButton, Source, Way};

/// A nudged desk must not take the prompts away from a pad.
const NUDGE: i32 = 6;

/// What one player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// The keyboard and the mouse.
    #[default]
    Desk,
    Pad(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Press(Press),
    Release(Device, Source),
    /// One comes just before each click.
    Point {
        at: Vec2,
        dragging: bool,
    },
    /// Notches upward.
    Wheel(i32),
    /// Which way a pad's right stick leans, if it does.
    Aim(Device, Option<Vec2>),
    Text(Device, String),
    /// An input method's unfinished text: so many code points of the last, and then these.
    Composing {
        kept: usize,
        text: String,
    },
    FocusLost,
    Unplugged(Device),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub device: Device,
    pub source: Source,
    /// It is being held down.
    pub repeat: bool,
    /// What a key means in the player's layout, for text fields.
    pub meaning: Option<(Keycode, Mod)>,
}

impl Press {
    /// The arrow or editing key that a keypad key stands for, if Num Lock is off.
    pub fn navigation(&self) -> Option<Scancode> {
        let (Source::Key(key), (_, held)) = (self.source, self.meaning?) else { return None };
        // A Mac has no Num Lock, and its keypad always types.
        let types = cfg!(target_os = "macos") || held.contains(Mod::NUMMOD);
        navigation_key(key).filter(|_| !types)
    }

    /// What a menu takes it for.
    pub fn menu_source(&self) -> Source {
        self.navigation().map_or(self.source, Source::Key)
    }
}

impl Event {
    pub fn press(device: Device, source: Source, repeat: bool) -> Event {
        Event::Press(Press { device, source, repeat, meaning: None })
    }

    /// The key or button that it presses, not counting a held one's repeats.
    pub fn pressed(&self) -> Option<Source> {
        let Event::Press(Press { source, repeat: false, .. }) = self else { return None };
        Some(*source)
    }

    pub fn device(&self) -> Option<Device> {
        match *self {
            Event::Press(Press { device, .. })
            | Event::Release(device, _)
            | Event::Aim(device, _)
            | Event::Text(device, _)
            | Event::Unplugged(device) => Some(device),
            Event::Point { .. } | Event::Wheel(_) | Event::Composing { .. } => Some(Device::Desk),
            Event::FocusLost => None,
        }
    }
}

pub struct Input {
    pads: Pads,
    /// The device that was last used.
    pub in_use: Device,
    /// Where the mouse is on the picture.
    pub mouse: Vec2,
    /// Where it last was in the window. None after the window has appeared or moved under it.
    pointer: Option<(i32, i32)>,
}

impl Input {
    pub fn open(sdl: &Sdl) -> Input {
        Input { pads: Pads::open(sdl), in_use: Device::Desk, mouse: Vec2::ZERO, pointer: None }
    }

    pub fn translate(&mut self, raw: &Raw, painter: &Painter, now: Duration) -> Vec<Event> {
        let mut events = self.pads.translate(raw, now);
        if !self.is_pointer_at_rest(raw) {
            events.extend(pointing(raw, painter));
        }
        events.extend(from_desk(raw));
        for event in &events {
            match *event {
                Event::Press(Press { device, repeat: false, .. }) | Event::Aim(device, Some(_)) => {
                    self.in_use = device
                }
                Event::Unplugged(device) if device == self.in_use => self.in_use = Device::Desk,
                Event::Point { at, .. } => self.mouse = at,
                _ => {}
            }
        }
        if matches!(raw, Raw::MouseMotion { xrel, yrel, .. } if xrel.abs() + yrel.abs() > NUDGE) {
            self.in_use = Device::Desk;
        }
        events
    }

    /// SDL reports motion for a pointer that has only been found where it lies.
    fn is_pointer_at_rest(&mut self, raw: &Raw) -> bool {
        use WindowEvent::{Leave, Moved, SizeChanged};
        match *raw {
            Raw::Window { win_event: Leave | Moved(..) | SizeChanged(..), .. } => {
                self.pointer = None
            }
            Raw::MouseMotion { x, y, .. } => {
                return self.pointer.replace((x, y)).is_none_or(|before| before == (x, y));
            }
            _ => {}
        }
        false
    }

    /// What the player should be told about their pads.
    pub fn take_notices(&mut self) -> impl Iterator<Item = String> {
        self.pads.notices.drain(..)
    }

    /// A pad's buttons repeat when they are held, as keys do. Call each frame.
    pub fn repeats(&mut self, now: Duration) -> Vec<Event> {
        self.pads.repeats(now)
    }

    /// How to name the buttons of the device in use.
    pub fn look(&self) -> Look {
        self.look_of(self.in_use)
    }

    pub fn look_of(&self, device: Device) -> Look {
        self.pads.look(device).unwrap_or(Look::Desk)
    }

    /// Those that are plugged in.
    pub fn pads(&self) -> Vec<Device> {
        self.pads.devices().collect()
    }

    /// With a strength from 0 to 1.
    pub fn rumble(&mut self, device: Device, strength: f32) {
        self.pads.rumble(device, strength);
    }
}

fn pointing(raw: &Raw, painter: &Painter) -> Option<Event> {
    let (x, y, dragging) = match *raw {
        Raw::MouseMotion { x, y, mousestate, .. } => (x, y, mousestate.left()),
        Raw::MouseButtonDown { x, y, .. } => (x, y, false),
        _ => return None,
    };
    Some(Event::Point { at: painter.pointed_at(x, y), dragging })
}

fn from_desk(raw: &Raw) -> Option<Event> {
    let device = Device::Desk;
    Some(match *raw {
        Raw::KeyDown { scancode, keycode, keymod, repeat, .. } => {
            let meaning = keycode.map(|key| (key, keymod));
            Event::Press(Press { device, source: Source::Key(scancode?), repeat, meaning })
        }
        Raw::KeyUp { scancode, .. } => Event::Release(device, Source::Key(scancode?)),
        Raw::MouseButtonDown { mouse_btn, .. } => {
            Event::press(device, Source::Mouse(mouse_btn), false)
        }
        Raw::MouseButtonUp { mouse_btn, .. } => Event::Release(device, Source::Mouse(mouse_btn)),
        Raw::MouseWheel { y, .. } => Event::Wheel(y),
        Raw::TextInput { ref text, .. } => Event::Text(device, text.clone()),
        Raw::TextEditing { ref text, start, length, .. } => {
            // On Linux a long one comes in pieces. Elsewhere these two numbers are a selection.
            let is_piece = length > 0 && length as usize == text.chars().count();
            Event::Composing { kept: if is_piece { start as usize } else { 0 }, text: text.clone() }
        }
        Raw::Window { win_event: WindowEvent::FocusLost, .. } => Event::FocusLost,
        _ => return None,
    })
}
