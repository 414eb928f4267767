//! Turns SDL's events into the game's own.

use std::time::Duration;

use anyhow::{Error, Result};
use glam::Vec2;
use gobsmack_input::{Device, Devices, Event, MouseButton, Press, Source};
use gobsmack_render::ScreenFit;
use sdl2::event::{Event as Raw, WindowEvent};
use sdl2::keyboard::KeyboardUtil;
use sdl2::{EventPump, Sdl};

use crate::keyboard;
use crate::pads::Pads;

/// A nudged desk must not take the prompts away from a pad.
const NUDGE: i32 = 6;

pub enum Polled {
    /// The close button, or Cmd+Q on a Mac.
    CloseRequested,
    /// A `gobsmack:` link. macOS hands one over in this way, and not as an argument.
    Link(String),
    Input(Vec<Event>),
}

pub struct EventSource {
    pump: EventPump,
    keyboard: KeyboardUtil,
    pads: Pads,
    /// Where the mouse last was in the window. None after the window has appeared or moved under it.
    pointer: Option<(i32, i32)>,
}

impl EventSource {
    pub(crate) fn new(sdl: &Sdl) -> Result<EventSource> {
        let pump = sdl.event_pump().map_err(Error::msg)?;
        Ok(EventSource { pump, keyboard: sdl.keyboard(), pads: Pads::open(sdl), pointer: None })
    }

    /// Call until it gives `None`. A pad's buttons repeat when they are held, as keys do.
    pub fn poll(&mut self, devices: &mut Devices, fit: ScreenFit, now: Duration) -> Option<Polled> {
        let Some(raw) = self.pump.poll_event() else {
            let repeats = self.pads.repeats(now);
            return (!repeats.is_empty()).then_some(Polled::Input(repeats));
        };
        match raw {
            Raw::Quit { .. } => return Some(Polled::CloseRequested),
            Raw::DropFile { filename, .. } if filename.starts_with("gobsmack:") => {
                return Some(Polled::Link(filename));
            }
            Raw::MouseMotion { xrel, yrel, .. } if xrel.abs() + yrel.abs() > NUDGE => {
                devices.in_use = Device::Keyboard
            }
            _ => {}
        }
        let mut events = self.pads.translate(&raw, devices, now);
        if !self.is_pointer_at_rest(&raw) {
            events.extend(pointer_event(&raw, fit));
        }
        events.extend(self.keyboard_event(raw));
        Some(Polled::Input(events))
    }

    /// What the player should be told about their pads.
    pub fn take_notices(&mut self) -> impl Iterator<Item = String> {
        self.pads.notices.drain(..)
    }

    pub fn rumble(&mut self, devices: &mut Devices) {
        for (device, strength) in devices.take_rumbles() {
            self.pads.rumble(device, strength);
        }
    }

    /// SDL reports motion for a pointer that has only been found where it lies.
    fn is_pointer_at_rest(&mut self, raw: &Raw) -> bool {
        use WindowEvent::{Leave, Moved, SizeChanged};
        match *raw {
            Raw::Window { win_event: Leave | Moved(..) | SizeChanged(..), .. } => {
                self.pointer = None;
                false
            }
            Raw::MouseMotion { x, y, .. } => {
                self.pointer.replace((x, y)).is_none_or(|before| before == (x, y))
            }
            _ => false,
        }
    }

    /// The mouse's buttons count as the keyboard's.
    fn keyboard_event(&self, raw: Raw) -> Option<Event> {
        let device = Device::Keyboard;
        Some(match raw {
            Raw::KeyDown { scancode, keycode, keymod, repeat, .. } => {
                let key = keyboard::key(scancode?);
                Event::Press(Press {
                    device,
                    source: Source::Key(key),
                    repeat,
                    logical_key: keycode.and_then(|keycode| keyboard::logical_key(keycode, key)),
                    modifiers: keyboard::modifiers(keymod),
                })
            }
            Raw::KeyUp { scancode, .. } => {
                Event::Release(device, Source::Key(keyboard::key(scancode?)))
            }
            Raw::MouseButtonDown { mouse_btn, .. } => Event::Press(Press {
                device,
                source: mouse_source(mouse_btn)?,
                repeat: false,
                logical_key: None,
                modifiers: keyboard::modifiers(self.keyboard.mod_state()),
            }),
            Raw::MouseButtonUp { mouse_btn, .. } => {
                Event::Release(device, mouse_source(mouse_btn)?)
            }
            Raw::MouseWheel { y, .. } => Event::Wheel(y),
            Raw::TextInput { text, .. } => Event::Text(device, text),
            Raw::TextEditing { text, start, length, .. } => {
                // On Linux a long one comes in pieces. Elsewhere these two numbers are a selection.
                let is_piece = length > 0 && length as usize == text.chars().count();
                Event::Composing { kept: if is_piece { start as usize } else { 0 }, text }
            }
            Raw::Window { win_event: WindowEvent::FocusLost, .. } => Event::FocusLost,
            _ => return None,
        })
    }
}

fn pointer_event(raw: &Raw, fit: ScreenFit) -> Option<Event> {
    let (x, y, dragging) = match *raw {
        Raw::MouseMotion { x, y, mousestate, .. } => (x, y, mousestate.left()),
        Raw::MouseButtonDown { x, y, .. } => (x, y, false),
        _ => return None,
    };
    Some(Event::Point { at: fit.to_picture(Vec2::new(x as f32, y as f32)), dragging })
}

fn mouse_source(button: sdl2::mouse::MouseButton) -> Option<Source> {
    use sdl2::mouse::MouseButton as Raw;
    Some(Source::Mouse(match button {
        Raw::Left => MouseButton::Left,
        Raw::Middle => MouseButton::Middle,
        Raw::Right => MouseButton::Right,
        Raw::X1 => MouseButton::X1,
        Raw::X2 => MouseButton::X2,
        Raw::Unknown => return None,
    }))
}
