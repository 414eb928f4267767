//! The gamepads that are plugged in.

mod mapping;
mod sticks;

use std::time::Duration;

use gobsmack_input::{Device, Devices, Event, Glyphs, PadButton, Source};
use gobsmack_locale::tr;
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event as Raw;
use sdl2::{GameControllerSubsystem, JoystickSubsystem, Sdl};

use mapping::usual_mapping;
use sticks::Sticks;

const FIRST_REPEAT: Duration = Duration::from_millis(380);
const NEXT_REPEAT: Duration = Duration::from_millis(90);
const SONY: u16 = 0x054c;
/// In ms, for the strongest.
const RUMBLE: f32 = 300.0;

pub struct Pads {
    system: Option<GameControllerSubsystem>,
    joysticks: Option<JoystickSubsystem>,
    pads: Vec<Pad>,
    pub notices: Vec<String>,
}

struct Pad {
    device: Device,
    controller: GameController,
    sticks: Sticks,
    /// Each with the time of its next repeat.
    down: Vec<(Source, Duration)>,
}

impl Pads {
    /// SDL announces those that are already there as it does any other.
    pub fn open(sdl: &Sdl) -> Pads {
        // Over Bluetooth, these rumble only in a mode that SDL does not turn on unasked.
        sdl2::hint::set("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1");
        sdl2::hint::set("SDL_JOYSTICK_HIDAPI_PS5_RUMBLE", "1");
        let system = sdl.game_controller().inspect_err(|error| {
            tracing::warn!("{}", tr!("terminal-no-pads", cause = error.to_string()))
        });
        Pads {
            system: system.ok(),
            joysticks: sdl.joystick().ok(),
            pads: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub fn translate(&mut self, raw: &Raw, devices: &mut Devices, now: Duration) -> Vec<Event> {
        match *raw {
            Raw::JoyDeviceAdded { which, .. } => {
                if let Some(name) = self.map_unknown(which) {
                    self.notices.push(tr!("toast-unknown-pad", name = name));
                    self.plug(which, devices);
                }
            }
            Raw::ControllerDeviceAdded { which, .. } => self.plug(which, devices),
            Raw::ControllerDeviceRemoved { which, .. } => return self.unplug(Device::Pad(which)),
            Raw::ControllerAxisMotion { which, axis, value, .. } => {
                if let Some(pad) = self.pad(Device::Pad(which)) {
                    return pad.tilt(axis, value, now);
                }
            }
            Raw::ControllerButtonDown { which, button, .. } => {
                if let Some((pad, source)) = self.pad(Device::Pad(which)).zip(source(button)) {
                    return vec![pad.press(source, now)];
                }
            }
            Raw::ControllerButtonUp { which, button, .. } => {
                if let Some((pad, source)) = self.pad(Device::Pad(which)).zip(source(button)) {
                    return vec![pad.release(source)];
                }
            }
            _ => {}
        }
        Vec::new()
    }

    pub fn repeats(&mut self, now: Duration) -> Vec<Event> {
        let mut events = Vec::new();
        for Pad { device, down, .. } in &mut self.pads {
            for (source, due) in down.iter_mut().filter(|(_, due)| now >= *due) {
                *due = now + NEXT_REPEAT;
                events.push(Event::press(*device, *source, true));
            }
        }
        events
    }

    pub fn rumble(&mut self, device: Device, strength: f32) {
        let Some(pad) = self.pad(device) else { return };
        let motor = |share: f32| (share * f32::from(u16::MAX)) as u16;
        // Many pads have no motors.
        pad.controller
            .set_rumble(
                motor(strength * strength),
                motor(strength),
                (RUMBLE * strength.sqrt()) as u32,
            )
            .ok();
    }

    /// Gives the usual layout to a pad that SDL has no mapping for, and returns its name.
    fn map_unknown(&self, index: u32) -> Option<String> {
        let system = self.system.as_ref().filter(|system| !system.is_game_controller(index))?;
        let joystick = self.joysticks.as_ref()?.open(index).ok()?;
        let mapping =
            usual_mapping(joystick.num_axes(), joystick.num_buttons(), joystick.num_hats())?;
        // SDL 2.26 leaves out the checksum of the name, digits 4 to 7, when it looks a pad up.
        let mut guid = joystick.guid().string();
        guid.replace_range(4..8, "0000");
        system.add_mapping(&format!("{guid},Gamepad,{mapping},")).ok()?;
        Some(joystick.name())
    }

    fn plug(&mut self, index: u32, devices: &mut Devices) {
        let Some(system) = &self.system else { return };
        let controller = match system.open(index) {
            Ok(controller) => controller,
            Err(error) => {
                return tracing::warn!("{}", tr!("terminal-bad-pad", cause = error.to_string()));
            }
        };
        let device = Device::Pad(controller.instance_id());
        if self.pad(device).is_none() {
            let is_sony = controller.vendor_id() == Some(SONY);
            devices.plug(device, if is_sony { Glyphs::PlayStation } else { Glyphs::Xbox });
            self.pads.push(Pad { device, controller, sticks: Sticks::default(), down: Vec::new() });
        }
    }

    fn unplug(&mut self, device: Device) -> Vec<Event> {
        let Some(pad) = self.pads.extract_if(.., |pad| pad.device == device).next() else {
            return Vec::new();
        };
        let releases = pad.down.iter().map(|(source, _)| Event::Release(device, *source));
        releases.chain([Event::Aim(device, None), Event::Unplugged(device)]).collect()
    }

    fn pad(&mut self, device: Device) -> Option<&mut Pad> {
        self.pads.iter_mut().find(|pad| pad.device == device)
    }
}

impl Pad {
    fn press(&mut self, source: Source, now: Duration) -> Event {
        self.down.push((source, now + FIRST_REPEAT));
        Event::press(self.device, source, false)
    }

    fn release(&mut self, source: Source) -> Event {
        self.down.retain(|(down, _)| *down != source);
        Event::Release(self.device, source)
    }

    fn tilt(&mut self, axis: Axis, value: i16, now: Duration) -> Vec<Event> {
        let before = self.sticks.held.clone();
        let aim = self.sticks.aim;
        self.sticks.set(axis, value);
        let after = self.sticks.held.clone();
        let mut events: Vec<_> = before
            .iter()
            .filter(|source| !after.contains(source))
            .map(|source| self.release(*source))
            .collect();
        events.extend(
            after
                .iter()
                .filter(|source| !before.contains(source))
                .map(|source| self.press(*source, now)),
        );
        if self.sticks.aim != aim {
            events.push(Event::Aim(self.device, self.sticks.aim));
        }
        events
    }
}

fn source(button: Button) -> Option<Source> {
    Some(Source::Pad(match button {
        Button::A => PadButton::A,
        Button::B => PadButton::B,
        Button::X => PadButton::X,
        Button::Y => PadButton::Y,
        Button::Back => PadButton::View,
        Button::Start => PadButton::Start,
        Button::LeftShoulder => PadButton::LeftBumper,
        Button::RightShoulder => PadButton::RightBumper,
        Button::LeftStick => PadButton::LeftStick,
        Button::RightStick => PadButton::RightStick,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use crate::with_dummy_video;

    use super::*;

    #[test]
    fn playstation_pads_are_asked_to_rumble_over_bluetooth() {
        with_dummy_video(|platform| {
            let _pads = Pads::open(&platform.sdl);
            for pad in ["PS4", "PS5"] {
                let hint = sdl2::hint::get(&format!("SDL_JOYSTICK_HIDAPI_{pad}_RUMBLE"));
                assert_eq!(hint.as_deref(), Some("1"));
            }
        });
    }
}
