//! What each row of the settings says and does.

use gobsmack_input::FireMode;
use gobsmack_locale::{Message, tr};
use gobsmack_protocol::Name;
use gobsmack_storage::{Folders, LanguageChoice, Percent, Settings, short_path};
use gobsmack_ui::widgets::{
    heading, list_row, segments, setting_row, slider_row, spacer, stepper, switch, text,
};
use gobsmack_ui::{Change, Node, Tone};

/// 0 is the display's own rate.
const FRAME_CAPS: [u16; 6] = [0, 30, 60, 120, 144, 240];
const FIRE_MODES: [FireMode; 3] = [FireMode::Hold, FireMode::Toggle, FireMode::Automatic];

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Name,
    Controls,
    Fire,
    Rumble,
    Language,
    InviteLinks,
    Music,
    Effects,
    Display,
    Vsync,
    FrameCap,
    DamageNumbers,
    TextSize,
    SoloSpeed,
    Shake,
    Flashes,
}

pub struct Group {
    pub name: Message,
    pub rows: &'static [Row],
}

pub const GROUPS: [Group; 5] = {
    use Row::*;
    [
        Group { name: Message("settings-group-player"), rows: &[Name, Controls, Fire, Rumble] },
        Group { name: Message("settings-group-sound"), rows: &[Music, Effects] },
        Group {
            name: Message("settings-group-picture"),
            rows: &[Display, Vsync, FrameCap, DamageNumbers],
        },
        Group {
            name: Message("settings-group-comfort"),
            rows: &[TextSize, SoloSpeed, Shake, Flashes],
        },
        Group {
            name: Message("settings-group-system"),
            // Elsewhere, links are set up by installing the game.
            rows: if cfg!(windows) { &[Language, InviteLinks] } else { &[Language] },
        },
    ]
};

impl Row {
    fn title(self) -> String {
        match self {
            Row::Name => tr!("settings-name"),
            Row::Controls => tr!("settings-controls"),
            Row::Fire => tr!("settings-fire"),
            Row::Rumble => tr!("settings-rumble"),
            Row::Language => tr!("settings-language"),
            Row::InviteLinks => tr!("settings-invite-links"),
            Row::Music => tr!("settings-music"),
            Row::Effects => tr!("settings-effects"),
            Row::Display => tr!("settings-display"),
            Row::Vsync => tr!("settings-vsync"),
            Row::FrameCap => tr!("settings-frame-cap"),
            Row::Shake => tr!("settings-shake"),
            Row::Flashes => tr!("settings-flashes"),
            Row::TextSize => tr!("settings-text-size"),
            Row::DamageNumbers => tr!("settings-damage-numbers"),
            Row::SoloSpeed => tr!("settings-solo-speed"),
        }
    }

    pub fn note(self, folders: &Folders) -> String {
        match self {
            Row::Name => tr!("settings-name.note"),
            Row::Controls => tr!("settings-controls.note"),
            Row::Fire => tr!("settings-fire.note"),
            Row::Rumble => tr!("settings-rumble.note"),
            Row::Language => tr!("settings-language.note"),
            Row::InviteLinks => tr!("settings-invite-links.note"),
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
            Row::DamageNumbers => tr!("settings-damage-numbers.note"),
            Row::SoloSpeed => tr!("settings-solo-speed.note"),
        }
    }

    pub fn node<'a, A>(self, settings: &Settings, name: &Name, action: A) -> Node<'a, A> {
        let title = self.title();
        let link = |words: Node<'a, A>| {
            list_row([text(&title).size(18), spacer(), words.tone(Tone::Info)])
        };
        let control = match self {
            Row::Name => return link(text(name.as_str()).size(20).elided()).action(action),
            Row::Controls => {
                return link(heading(tr!("settings-controls.open"), 19)).action(action);
            }
            Row::Music => return slider(title, settings.music, action),
            Row::Effects => return slider(title, settings.effects, action),
            Row::Shake => return slider(title, settings.shake, action),
            Row::SoloSpeed => return slider(title, settings.solo_speed, action),
            // A slider would move from under the mouse as the text grew.
            Row::TextSize => stepper(tr!("settings-percent", percent = settings.text_size.0)),
            Row::Fire => {
                let labels = [
                    tr!("settings-fire.hold"),
                    tr!("settings-fire.toggle"),
                    tr!("settings-fire.automatic"),
                ];
                let chosen = FIRE_MODES.iter().position(|mode| *mode == settings.fire_mode());
                segments(labels.map(|label| (label, false)), chosen.unwrap_or(0))
            }
            Row::Display => {
                let labels = [tr!("settings-display.window"), tr!("settings-display.fullscreen")];
                segments(labels.map(|label| (label, false)), settings.fullscreen.into())
            }
            Row::FrameCap => stepper(tr!("settings-frame-cap.value", rate = settings.frame_cap.0)),
            Row::Rumble => switch(settings.rumble),
            Row::Language => stepper(match settings.language.0 {
                Some(language) => language.name(),
                None => tr!("settings-language.system"),
            }),
            Row::InviteLinks => switch(settings.invite_links),
            Row::Vsync => switch(settings.vsync),
            Row::DamageNumbers => switch(settings.damage_numbers),
            Row::Flashes => switch(settings.flashes),
        };
        setting_row(title, control, action)
    }

    pub fn turn(self, settings: &mut Settings, change: Change) {
        match self {
            Row::Name | Row::Controls => {}
            Row::Fire => settings.set_fire_mode(change.pick(FIRE_MODES, &settings.fire_mode())),
            Row::Rumble => settings.rumble ^= true,
            Row::Language => {
                settings.language = change.pick(LanguageChoice::all(), &settings.language)
            }
            Row::InviteLinks => settings.invite_links ^= true,
            Row::Music => slide(&mut settings.music, 10, change),
            Row::Effects => slide(&mut settings.effects, 10, change),
            Row::Display => settings.fullscreen = change.pick([false, true], &settings.fullscreen),
            Row::Vsync => settings.vsync ^= true,
            Row::FrameCap => settings.frame_cap.0 = change.pick(FRAME_CAPS, &settings.frame_cap.0),
            Row::DamageNumbers => settings.damage_numbers ^= true,
            Row::TextSize => slide(&mut settings.text_size, 25, change),
            Row::SoloSpeed => slide(&mut settings.solo_speed, 10, change),
            Row::Shake => slide(&mut settings.shake, 25, change),
            Row::Flashes => settings.flashes ^= true,
        }
    }
}

fn slider<'a, A, const LEAST: u8, const MOST: u8>(
    title: String,
    value: Percent<LEAST, MOST>,
    action: A,
) -> Node<'a, A> {
    let share = f32::from(value.0 - LEAST) / f32::from(MOST - LEAST);
    slider_row(title, share, tr!("settings-percent", percent = value.0), action)
}

fn slide<const LEAST: u8, const MOST: u8>(
    value: &mut Percent<LEAST, MOST>,
    notch: u8,
    change: Change,
) {
    match change {
        Change::Step(step) => value.turn(i32::from(notch) * step),
        _ => value.0 = change.pick((LEAST..=MOST).step_by(notch.into()), &value.0),
    }
}
