//! What is plugged in, and which device was used last.

use glam::Vec2;

use crate::{Event, Glyphs, Press};

/// What one player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// With the mouse.
    #[default]
    Keyboard,
    Pad(u32),
}

#[derive(Default)]
pub struct Devices {
    /// The device that was last used.
    pub in_use: Device,
    /// Where the mouse is on the picture.
    pub mouse: Vec2,
    pads: Vec<(Device, Glyphs)>,
    /// Requests that the platform has yet to take.
    rumbles: Vec<(Device, f32)>,
}

impl Devices {
    pub fn plug(&mut self, pad: Device, glyphs: Glyphs) {
        self.pads.push((pad, glyphs));
    }

    /// Call with every event, before a screen has it.
    pub fn update(&mut self, event: &Event) {
        match *event {
            Event::Press(Press { device, repeat: false, .. }) | Event::Aim(device, Some(_)) => {
                self.in_use = device
            }
            Event::Unplugged(device) => {
                self.pads.retain(|(pad, _)| *pad != device);
                if device == self.in_use {
                    self.in_use = Device::Keyboard;
                }
            }
            Event::Point { at, .. } => self.mouse = at,
            _ => {}
        }
    }

    /// How to name the buttons of the device in use.
    pub fn glyphs(&self) -> Glyphs {
        self.glyphs_of(self.in_use)
    }

    pub fn glyphs_of(&self, device: Device) -> Glyphs {
        let pad = self.pads.iter().find(|(pad, _)| *pad == device);
        pad.map_or(Glyphs::Keyboard, |(_, glyphs)| *glyphs)
    }

    /// Those that are plugged in.
    pub fn pads(&self) -> Vec<Device> {
        self.pads.iter().map(|(pad, _)| *pad).collect()
    }

    /// With a strength from 0 to 1.
    pub fn rumble(&mut self, device: Device, strength: f32) {
        self.rumbles.push((device, strength));
    }

    pub fn take_rumbles(&mut self) -> impl Iterator<Item = (Device, f32)> {
        self.rumbles.drain(..)
    }
}
