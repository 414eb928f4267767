//! What each row of the settings says and does.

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

    pub fn title(self) -> &'static str {
        self.words().0
    }

    pub fn note(self, folders: &Folders) -> Option<String> {
        let folder = folders.music().filter(|_| self == Row::Music);
        let place = folder.map_or(String::new(), |folder| format!(": {}", short_path(&folder)));
        Some(format!("{}{place}", self.words().1)).filter(|note| !note.is_empty())
    }

    pub fn label(self, settings: &Settings, name: &Name) -> String {
        let either = |is, yes: &str, no: &str| if is { yes.to_owned() } else { no.to_owned() };
        let percent = |number| either(number == 0, "off", &format!("{number}%"));
        let value = match self {
            Row::Controls | Row::Back => return self.title().into(),
            Row::Name => name.to_string(),
            Row::Fire => either(settings.toggle_fire, "toggle", "hold"),
            Row::Rumble => either(settings.rumble, "on", "off"),
            Row::Music => percent(settings.music.0),
            Row::Effects => percent(settings.effects.0),
            Row::Display => either(settings.fullscreen, "fullscreen", "window"),
            Row::Vsync => either(settings.vsync, "on", "off"),
            Row::FrameCap => either(
                settings.frame_cap.0 == 0,
                "the display's",
                &settings.frame_cap.0.to_string(),
            ),
            Row::Shake => percent(settings.shake.0),
            Row::Flashes => either(settings.flashes, "on", "off"),
            Row::TextSize => percent(settings.text_size.0),
        };
        format!("{}: {value}", self.title())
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

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Row::Name => (
                "Name",
                "What other players call you. In the middle of a game, it changes with the next one that you join.",
            ),
            Row::Controls => {
                ("Controls", "Put each mode's actions on other keys, mouse buttons or pad buttons.")
            }
            Row::Fire => (
                "Fire",
                "With toggle, one press starts the gun and the next stops it. In Warren it is the sword.",
            ),
            Row::Rumble => ("Rumble", "A pad shakes with blows and blasts."),
            Row::Music => (
                "Music",
                "The soundtrack, or any mp3, wav and ogg files that you put in the music folder",
            ),
            Row::Effects => ("Effects", "Weapons, goblins and menus."),
            Row::Display => ("Display", "F11 also switches, at any time."),
            Row::Vsync => (
                "Vsync",
                "On, the picture never tears. Off, it can answer your hands a little sooner.",
            ),
            Row::FrameCap => (
                "Frame cap",
                "The most frames a second. A low cap saves power, and the game runs at the same speed.",
            ),
            Row::Shake => ("Shake", "How far the picture shakes with blows and blasts."),
            Row::Flashes => (
                "Flashes",
                "The whole screen flashes for a bomb or a wound, at most twice a second.",
            ),
            Row::TextSize => (
                "Text size",
                "Chat, hints, notices and the names over heroes grow as these words do.",
            ),
            Row::Back => ("Back", ""),
        }
    }
}
