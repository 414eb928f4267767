//! What the player has set, as it is kept in `settings.toml`.

use std::collections::BTreeMap;
use std::path::Path;

use gobsmack_gameplay::Buttons;
use gobsmack_input::{FireMode, InputAction, Keymap, Source, actions, bound_in};
use gobsmack_locale::{Language, quoted, tr};
use gobsmack_protocol::{Mode, Name, Speed};
use serde::{Deserialize, Serialize};

use crate::StoreError;
use crate::store::{self, Stored};

const FILE: &str = "settings.toml";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// The store checks it.
    #[serde(skip_serializing)]
    version: serde::de::IgnoredAny,
    pub name: Name,
    pub language: LanguageChoice,
    pub music: Percent<0, 100>,
    pub effects: Percent<0, 100>,
    pub fullscreen: bool,
    pub vsync: bool,
    /// Frames a second. 0 is the display's own rate.
    pub frame_cap: FrameCap,
    pub shake: Percent<0, 100>,
    pub flashes: bool,
    pub text_size: Percent<100, 150>,
    pub toggle_fire: bool,
    /// It wins over `toggle_fire`.
    pub auto_fire: bool,
    pub damage_numbers: bool,
    pub solo_speed: Percent<{ Speed::SLOWEST }, 100>,
    pub rumble: bool,
    /// On Windows, the player has agreed that `gobsmack://` links open this game.
    pub invite_links: bool,
    /// Only the actions that have been changed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    keys: BTreeMap<Mode, BTreeMap<ActionName, Vec<Source>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Percent<const LEAST: u8, const MOST: u8>(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct FrameCap(pub u16);

/// `None` is the system's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub struct LanguageChoice(pub Option<Language>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
struct ActionName(String);

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: Default::default(),
            name: Name::default(),
            language: LanguageChoice(None),
            music: Percent(100),
            effects: Percent(100),
            fullscreen: false,
            vsync: true,
            frame_cap: FrameCap(0),
            shake: Percent(100),
            flashes: true,
            text_size: Percent(100),
            toggle_fire: false,
            auto_fire: false,
            damage_numbers: true,
            solo_speed: Percent(100),
            rumble: true,
            invite_links: false,
            keys: BTreeMap::new(),
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 2;
}

impl Settings {
    pub fn read(folder: &Path) -> Result<Settings, StoreError> {
        store::read(&folder.join(FILE))
    }

    pub fn save(&self, before: &Settings, folder: &Path) -> Result<(), StoreError> {
        store::amend(&folder.join(FILE), before, self)
    }

    pub fn fire_mode(&self) -> FireMode {
        match (self.auto_fire, self.toggle_fire) {
            (true, _) => FireMode::Automatic,
            (false, true) => FireMode::Toggle,
            (false, false) => FireMode::Hold,
        }
    }

    pub fn set_fire_mode(&mut self, mode: FireMode) {
        self.auto_fire = mode == FireMode::Automatic;
        self.toggle_fire = mode == FireMode::Toggle;
    }

    pub fn keymap(&self, mode: Mode) -> Keymap {
        Keymap::new(actions(mode), |action| self.bound(mode, action))
    }

    pub fn bound(&self, mode: Mode, action: &InputAction) -> Vec<Source> {
        if let Some(changed) = self.changed(mode, action) {
            return changed.to_vec();
        }
        // The move's keys were free in 0.1.0, so a player may have given them to something else.
        let is_taken = |source: &Source| {
            let mut changed = actions(mode).iter().filter_map(|other| self.changed(mode, other));
            action.button == Buttons::MOVE && changed.any(|sources| sources.contains(source))
        };
        action.defaults.iter().copied().filter(|source| !is_taken(source)).collect()
    }

    fn changed(&self, mode: Mode, action: &InputAction) -> Option<&[Source]> {
        Some(self.keys.get(&bound_in(mode, action))?.get(&ActionName::of(action))?)
    }

    pub fn bind(&mut self, mode: Mode, action: &InputAction, sources: Vec<Source>) {
        self.keys.entry(mode).or_default().insert(ActionName::of(action), sources);
    }

    pub fn reset_keys(&mut self, mode: Mode) {
        self.keys.remove(&mode);
    }
}

impl<const LEAST: u8, const MOST: u8> Percent<LEAST, MOST> {
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// It stops at either end, so that a volume never leaps from silent to full.
    pub fn turn(&mut self, by: i32) {
        self.0 = (i32::from(self.0) + by).clamp(LEAST.into(), MOST.into()) as u8;
    }
}

impl<const LEAST: u8, const MOST: u8> TryFrom<i64> for Percent<LEAST, MOST> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let within = (LEAST.into()..=MOST.into()).contains(&number);
        within.then_some(Percent(number as u8)).ok_or_else(|| {
            tr!("file-bad-percentage", number = number.to_string(), least = LEAST, most = MOST)
        })
    }
}

impl TryFrom<i64> for FrameCap {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let within = matches!(number, 0 | 30..=500);
        within
            .then_some(FrameCap(number as u16))
            .ok_or_else(|| tr!("file-bad-frame-cap", number = number.to_string()))
    }
}

impl LanguageChoice {
    pub fn all() -> impl Iterator<Item = LanguageChoice> + Clone {
        [None].into_iter().chain(Language::all().map(Some)).map(LanguageChoice)
    }

    pub fn language(self) -> Language {
        self.0.unwrap_or_else(Language::of_system)
    }
}

impl From<LanguageChoice> for &str {
    fn from(choice: LanguageChoice) -> &'static str {
        choice.0.map_or("system", Language::tag)
    }
}

impl TryFrom<String> for LanguageChoice {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let wanted = text.trim();
        if wanted.eq_ignore_ascii_case(LanguageChoice(None).into()) {
            return Ok(LanguageChoice(None));
        }
        let language = Language::nearest(&[wanted]).ok_or_else(|| {
            let known: Vec<&str> = LanguageChoice::all().map(Into::into).collect();
            tr!("file-bad-language", language = quoted(&text), known = known.join(", "))
        })?;
        Ok(LanguageChoice(Some(language)))
    }
}

impl ActionName {
    fn of(action: &InputAction) -> ActionName {
        ActionName(action.key.into())
    }
}

impl TryFrom<String> for ActionName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let mut known = Mode::ENDLESS.iter().flat_map(|mode| actions(*mode)).map(ActionName::of);
        known
            .find(|known| known.0 == name)
            .ok_or_else(|| tr!("file-bad-action", name = quoted(&name)))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use gobsmack_input::{Key, MouseButton, PadButton};

    use super::*;

    const TEXT: &str = "version = 1\r\nname = \"Zoë\"\r\nmusic = 40\r\n[keys.skyway]\r\nflap = [\"Left Shift\", \"Key 100\", \"Mouse Right\", \"Pad RightTrigger\"]\r\n";

    fn folder_with(bytes: &[u8]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FILE), bytes).unwrap();
        folder
    }

    #[test]
    fn a_file_saved_by_notepad_is_read_and_survives_a_save() {
        let marked = format!("\u{feff}{TEXT}");
        for bytes in
            [marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), marked.into_bytes()]
        {
            let folder = folder_with(&bytes);
            Settings::read(folder.path())
                .unwrap()
                .save(&Settings::default(), folder.path())
                .unwrap();
            let settings = Settings::read(folder.path()).unwrap();
            assert_eq!(
                (settings.name.as_str(), settings.music.0, settings.vsync),
                ("Zoë", 40, true)
            );
            let sources = [
                Source::Key(Key(225)),
                Source::Key(Key(100)),
                Source::Mouse(MouseButton::Right),
                Source::Pad(PadButton::RightTrigger),
            ];
            let keys = settings.keymap(Mode::Skyway);
            assert_eq!(sources.map(|source| keys.buttons(source)), [Buttons::UP; 4]);
            assert!(keys.buttons(Source::Key(Key::SPACE)).is_empty());
        }
    }

    #[test]
    fn a_key_that_an_older_file_gives_to_something_else_does_not_also_do_the_move() {
        let text = "version = 1\n[keys.siege]\nbomb = [\"L\", \"Pad LeftTrigger\"]\n";
        let settings = Settings::read(folder_with(text.as_bytes()).path()).unwrap();
        let sources = [
            Source::Key(Key::L),
            Source::Pad(PadButton::LeftTrigger),
            Source::Key(Key::LEFT_SHIFT),
        ];
        let buttons = |mode| sources.map(|source| settings.keymap(mode).buttons(source));
        for mode in [Mode::Siege, Mode::Expedition] {
            assert_eq!(buttons(mode), [Buttons::BOMB, Buttons::BOMB, Buttons::MOVE], "{mode:?}");
        }
        assert_eq!(buttons(Mode::Warren), [Buttons::MOVE; 3]);
    }

    #[test]
    fn two_games_at_once_keep_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let opened = Settings::default();
        let mut one = opened.clone();
        let mut other = Settings { fullscreen: true, ..opened.clone() };
        one.bind(Mode::Siege, &InputAction::LEFT, Vec::new());
        one.music.turn(-60);
        other.bind(Mode::Warren, &InputAction::LEFT, Vec::new());
        [&one, &other].into_iter().for_each(|game| game.save(&opened, folder.path()).unwrap());
        one.bind(Mode::Warren, &InputAction::LEFT, Vec::new());
        assert_eq!(Settings::read(folder.path()).unwrap(), Settings { fullscreen: true, ..one });
    }

    #[test]
    fn a_damaged_file_is_named_with_its_line_and_kept_as_it_is() {
        for (right, wrong, complaint) in [
            ("music = 40", "music = 400", "line 3: 400 is not a percentage"),
            ("music", "musik", "line 3: unknown field `musik`"),
            ("ë\"", "", "line 2: "),
            ("flap", "flop", "line 5: there is no action called \"flop\""),
            ("Key 100", "Key 9999", "line 5: \"Key 9999\" is not"),
            ("version = 1", "version = 3", "its version is 3"),
        ] {
            let text = TEXT.replace(right, wrong);
            let folder = folder_with(text.as_bytes());
            let error = Settings::default()
                .save(&Settings::default(), folder.path())
                .unwrap_err()
                .to_string();
            assert!(error.contains(FILE) && error.contains(complaint), "{error}");
            assert_eq!(fs::read_to_string(folder.path().join(FILE)).unwrap(), text);
        }
    }
}
