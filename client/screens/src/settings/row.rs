//! What each row of the settings says and does.

use gobsmack_locale::tr;
use gobsmack_protocol::Name;
use gobsmack_storage::{Folders, Settings, short_path};
use gobsmack_ui::next;

/// 0 is the display's own rate.
const FRAME_CAPS: [u16; 6] = [0, 30, 60, 120, 144, 240];

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Name,
    Controls,
    Fire,
    Rumble,
    Music,
    Effects,
    Display,
    Vsync,
    FrameCap,
    Shake,
    Flashes,
    TextSize,
    Back,
}

impl Row {
    pub const ALL: [Row; 13] = {
        use Row::*;
        [
            Name, Controls, Fire, Rumble, Music, Effects, Display, Vsync, FrameCap, Shake, Flashes,
            TextSize, Back,
        ]
    };

    pub fn is_dial(&self) -> bool {
        !matches!(self, Row::Name | Row::Controls | Row::Back)
    }

    pub fn title(self) -> String {
        match self {
            Row::Name => tr!("settings-name"),
            Row::Controls => tr!("settings-controls"),
            Row::Fire => tr!("settings-fire"),
            Row::Rumble => tr!("settings-rumble"),
            Row::Music => tr!("settings-music"),
            Row::Effects => tr!("settings-effects"),
            Row::Display => tr!("settings-display"),
            Row::Vsync => tr!("settings-vsync"),
            Row::FrameCap => tr!("settings-frame-cap"),
            Row::Shake => tr!("settings-shake"),
            Row::Flashes => tr!("settings-flashes"),
            Row::TextSize => tr!("settings-text-size"),
            Row::Back => tr!("common-back"),
        }
    }

    pub fn note(self, folders: &Folders) -> Option<String> {
        Some(match self {
            Row::Name => tr!("settings-name.note"),
            Row::Controls => tr!("settings-controls.note"),
            Row::Fire => tr!("settings-fire.note"),
            Row::Rumble => tr!("settings-rumble.note"),
            Row::Music => match folders.music() {
                Some(folder) => {
                    tr!("settings-music.note-with-folder", folder = short_path(&folder))
                }
                None => tr!("settings-music.note"),
            },
            Row::Effects => tr!("settings-effects.note"),
            Row::Display => tr!("settings-display.note"),
            Row::Vsync => tr!("settings-vsync.note"),
            Row::FrameCap => tr!("settings-frame-cap.note"),
            Row::Shake => tr!("settings-shake.note"),
            Row::Flashes => tr!("settings-flashes.note"),
            Row::TextSize => tr!("settings-text-size.note"),
            Row::Back => return None,
        })
    }

    pub fn label(self, settings: &Settings, name: &Name) -> String {
        let switch = |on| if on { tr!("settings-on") } else { tr!("settings-off") };
        let percent = |percent| tr!("settings-percent", percent = percent);
        let value = match self {
            Row::Controls | Row::Back => return self.title(),
            Row::Name => name.to_string(),
            Row::Fire if settings.toggle_fire => tr!("settings-fire.toggle"),
            Row::Fire => tr!("settings-fire.hold"),
            Row::Rumble => switch(settings.rumble),
            Row::Music => percent(settings.music.0),
            Row::Effects => percent(settings.effects.0),
            Row::Display if settings.fullscreen => tr!("settings-display.fullscreen"),
            Row::Display => tr!("settings-display.window"),
            Row::Vsync => switch(settings.vsync),
            Row::FrameCap => tr!("settings-frame-cap.value", rate = settings.frame_cap.0),
            Row::Shake => percent(settings.shake.0),
            Row::Flashes => switch(settings.flashes),
            Row::TextSize => percent(settings.text_size.0),
        };
        tr!("settings-row", setting = self.title(), value = value)
    }

    pub fn turn(self, settings: &mut Settings, step: i32) {
        match self {
            Row::Name | Row::Controls | Row::Back => {}
            Row::Fire => settings.toggle_fire ^= true,
            Row::Rumble => settings.rumble ^= true,
            Row::Music => settings.music.turn(10 * step),
            Row::Effects => settings.effects.turn(10 * step),
            Row::Display => settings.fullscreen ^= true,
            Row::Vsync => settings.vsync ^= true,
            Row::FrameCap => settings.frame_cap.0 = next(FRAME_CAPS, &settings.frame_cap.0, step),
            Row::Shake => settings.shake.turn(25 * step),
            Row::Flashes => settings.flashes ^= true,
            Row::TextSize => settings.text_size.turn(25 * step),
        }
    }
}
