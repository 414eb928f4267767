//! Who is playing at this machine: their name, settings, career and guests.

use std::fmt::Display;

use gobsmack_game::couch::Couch;
use gobsmack_gameplay::SEATS;
use gobsmack_input::{ButtonLabels, Glyphs};
use gobsmack_locale::tr;
use gobsmack_protocol::{Mode, Name, PlayerInfo, SavedRun, knight_name};
use gobsmack_storage::{Career, Folders, Persisted, Settings, read_saves};
use gobsmack_ui::Toasts;

pub struct User {
    pub name: Name,
    pub settings: Persisted<Settings>,
    pub career: Persisted<Career>,
    pub couch: Couch,
    pub folders: Folders,
    /// They have been told that their files cannot be written.
    told_unsaved: bool,
}

impl User {
    /// A `name` wins over the one in the settings, and is not saved.
    pub fn open(folders: Folders, name: Option<Name>) -> User {
        let mut settings = Persisted::open(folders.config.clone(), Settings::read, Settings::save)
            .never_saved_if_unread();
        let career = Persisted::open(folders.data.clone(), Career::read, Career::save);
        let name = name.unwrap_or_else(|| own_name(&mut settings));
        User { name, settings, career, couch: Couch::default(), folders, told_unsaved: false }
    }

    /// One for each player on the couch.
    pub fn player_infos(&self) -> Vec<PlayerInfo> {
        self.couch.player_infos(&self.name, &self.career)
    }

    /// Those that can be read, the latest first.
    pub fn saved_runs(&self) -> Vec<SavedRun> {
        self.folders
            .data
            .iter()
            .flat_map(|folder| read_saves(folder, Mode::ALL))
            .flatten()
            .collect()
    }

    pub fn button_labels(&self, mode: Mode, glyphs: Glyphs) -> ButtonLabels {
        ButtonLabels { keys: self.settings.keymap(mode), glyphs }
    }

    /// Warns only once, however many files cannot be written.
    pub fn warn_unsaved(&mut self, why: impl Display, toasts: &mut Toasts) {
        if !self.told_unsaved {
            self.told_unsaved = true;
            toasts.warn(&tr!("toast-nothing-saved", reason = why.to_string()));
        }
    }
}

/// A player who has chosen none is given a knight's, and keeps it. Bots take the first names.
fn own_name(settings: &mut Settings) -> Name {
    if settings.name.is_empty() {
        settings.name = knight_name(rand::random_range(SEATS..2 * SEATS));
    }
    settings.name.clone()
}
