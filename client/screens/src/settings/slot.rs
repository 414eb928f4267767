//! One of an action's places for a key, or for a pad's button.

use gobsmack_input::commands::DURING_PLAY;
use gobsmack_input::{Glyphs, InputAction, Source, actions, bound_in};
use gobsmack_locale::tr;
use gobsmack_protocol::Mode;
use gobsmack_storage::Settings;

pub const KEYBOARD_SLOTS: usize = 4;
pub const COLUMNS: usize = KEYBOARD_SLOTS + 3;

#[derive(Clone, Copy, PartialEq)]
pub struct Slot {
    mode: Mode,
    row: usize,
    column: usize,
}

impl Slot {
    pub fn all(mode: Mode) -> impl Iterator<Item = Slot> {
        let places = 0..actions(mode).len() * COLUMNS;
        places.map(move |place| Slot { mode, row: place / COLUMNS, column: place % COLUMNS })
    }

    pub fn takes(self, source: Source) -> bool {
        source.is_on(Glyphs::Keyboard) == (self.column < KEYBOARD_SLOTS)
    }

    /// Binds `source` here, or clears the slot if the action already has that source.
    /// Slots fill from the left, so it returns the one that now holds the source.
    pub fn set(self, settings: &mut Settings, source: Source) -> Slot {
        let mut sources = settings.bound(self.mode, self.action());
        let old = self.source(settings);
        let place = sources.iter().position(|bound| Some(*bound) == old);
        match place {
            Some(_) if old == Some(source) || sources.contains(&source) => {
                sources.retain(|bound| Some(*bound) != old)
            }
            Some(place) => sources[place] = source,
            None if sources.contains(&source) => {}
            None => sources.push(source),
        }
        settings.bind(self.mode, self.action(), sources);
        Slot::all(self.mode)
            .find(|slot| slot.row == self.row && slot.source(settings) == Some(source))
            .unwrap_or(self)
    }

    pub fn label(self, settings: &Settings, glyphs: Glyphs) -> String {
        let mark = if self.conflict(settings, glyphs).is_some() { "⚠ " } else { "" };
        self.source(settings)
            .map_or(String::new(), |source| format!("{mark}{}", source.label(glyphs)))
    }

    pub fn prompt(self, settings: &Settings, seconds: u64) -> String {
        let action = self.action().name();
        let is_key = self.column < KEYBOARD_SLOTS;
        match (is_key, self.source(settings)) {
            (true, None) => tr!("controls-press-key", action = action, seconds = seconds),
            (true, Some(_)) => {
                tr!("controls-press-key.or-remove", action = action, seconds = seconds)
            }
            (false, None) => tr!("controls-press-pad", action = action, seconds = seconds),
            (false, Some(_)) => {
                tr!("controls-press-pad.or-remove", action = action, seconds = seconds)
            }
        }
    }

    /// Says what else its source does, or that its action has no key at all.
    pub fn conflict(self, settings: &Settings, glyphs: Glyphs) -> Option<String> {
        let action = self.action();
        let Some(source) = self.source(settings) else {
            let is_needed =
                self.column == 0 || self.column == KEYBOARD_SLOTS && action.stick.is_none();
            return is_needed.then(|| tr!("controls-unbound", action = action.name()));
        };
        let shared_in = |mode: Mode| {
            let mut others = actions(mode).iter().filter(|other| other.key != action.key);
            others.find(|other| settings.bound(mode, other).contains(&source))
        };
        // An expedition's caves take some of their keys from Siege, and the rest from Warren.
        let is_in_caves = actions(Mode::Expedition)
            .iter()
            .any(|it| it.key == action.key && bound_in(Mode::Expedition, it) == self.mode);
        let in_caves = shared_in(Mode::Expedition).filter(|_| is_in_caves);
        let other = match shared_in(self.mode).or(in_caves) {
            Some(other) => other.name(),
            None => DURING_PLAY.iter().find(|command| command.is_on(source))?.name(),
        };
        Some(tr!(
            "controls-conflict",
            button = source.label(glyphs),
            action = action.name(),
            other = other
        ))
    }

    fn action(self) -> &'static InputAction {
        &actions(self.mode)[self.row]
    }

    fn source(self, settings: &Settings) -> Option<Source> {
        let bound = settings.bound(self.mode, self.action());
        bound.into_iter().filter(|source| self.takes(*source)).nth(self.column % KEYBOARD_SLOTS)
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_input::{Key, PadButton};

    use super::*;

    fn conflicts(settings: &Settings, mode: Mode) -> Vec<String> {
        Slot::all(mode).filter_map(|slot| slot.conflict(settings, Glyphs::Xbox)).collect()
    }

    #[test]
    fn the_defaults_have_no_conflict() {
        assert!(Mode::ENDLESS.iter().all(|mode| conflicts(&Settings::default(), *mode).is_empty()));
    }

    #[test]
    fn a_key_that_would_do_two_things_in_an_expeditions_caves_is_shown() {
        let mut settings = Settings::default();
        let row = actions(Mode::Warren).iter().position(|action| action.key == "roll").unwrap();
        Slot { mode: Mode::Warren, row, column: 0 }.set(&mut settings, Source::Key(Key::Q));
        for mode in [Mode::Warren, Mode::Siege] {
            let conflicts = conflicts(&settings, mode);
            assert!(matches!(&conflicts[..], [only] if only.contains("Bomb")), "{conflicts:?}");
        }
    }

    #[test]
    fn a_shared_button_and_an_action_with_none_are_shown() {
        let mut settings = Settings::default();
        let bomb = Slot { mode: Mode::Siege, row: 7, column: KEYBOARD_SLOTS };
        bomb.set(&mut settings, Source::Pad(PadButton::A));
        assert_eq!(
            conflicts(&settings, Mode::Siege),
            ["A is both Jump and Bomb.", "A is both Bomb and Jump."]
        );
        assert_eq!(conflicts(&settings, Mode::Warren), ["A is both Hero's move and Bomb."]);
        assert_eq!(conflicts(&settings, Mode::Skyway), [""; 0]);
        bomb.set(&mut settings, Source::Pad(PadButton::A));
        assert_eq!(conflicts(&settings, Mode::Siege), ["Bomb has nothing to set it off."]);
    }
}
