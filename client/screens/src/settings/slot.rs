//! One of an action's places for a key, or for a pad's button.

use gobsmack_input::actions;
use gobsmack_input::commands::DURING_PLAY;
use gobsmack_input::{Action, Glyphs, Source};
use gobsmack_protocol::Mode;
use gobsmack_storage::Settings;

pub const KEYBOARD_SLOTS: usize = 4;
pub const COLUMNS: usize = KEYBOARD_SLOTS + 2;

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

    /// In the grid, which has a row of tabs above the slots.
    pub fn place(self) -> usize {
        COLUMNS * (self.row + 1) + self.column
    }

    pub fn takes(self, source: Source) -> bool {
        source.is_on(Glyphs::Keyboard) == (self.column < KEYBOARD_SLOTS)
    }

    /// Giving it the source that it has empties it, which any device can do.
    /// Slots fill from the left, so it gives the one where the source has landed.
    pub fn set(self, settings: &mut Settings, source: Source) -> Slot {
        let mut sources = settings.bound(self.mode, self.action());
        let old = self.source(settings);
        let place = sources.iter().position(|bound| Some(*bound) == old);
        match place {
            Some(_) if old == Some(source) || sources.contains(&source) => {
                sources.retain(|bound| Some(*bound) != old)
            }
            Some(place) => sources[place] = source,
            None => sources.extend((!sources.contains(&source)).then_some(source)),
        }
        settings.bind(self.mode, self.action(), sources);
        Slot::all(self.mode)
            .find(|slot| slot.row == self.row && slot.source(settings) == Some(source))
            .unwrap_or(self)
    }

    pub fn label(self, settings: &Settings, glyphs: Glyphs) -> String {
        let mark = if self.clash(settings, glyphs).is_some() { "⚠ " } else { "" };
        self.source(settings)
            .map_or("·".into(), |source| format!("{mark}{}", source.label(glyphs)))
    }

    pub fn question(self, settings: &Settings, seconds: u64) -> String {
        let what =
            if self.column < KEYBOARD_SLOTS { "a key or a mouse button" } else { "a pad's button" };
        let again =
            if self.source(settings).is_some() { ", or the same one to remove it" } else { "" };
        format!("Press {what} for {}{again}. Cancelling in {seconds} s", self.action().title)
    }

    /// Says what else its source does, or that its action has no key at all.
    pub fn clash(self, settings: &Settings, glyphs: Glyphs) -> Option<String> {
        let title = self.action().title;
        let Some(source) = self.source(settings) else {
            let is_needed =
                self.column == 0 || self.column == KEYBOARD_SLOTS && self.action().stick.is_none();
            return is_needed.then(|| format!("{title} has nothing to set it off."));
        };
        let shares = |other: &&Action| {
            other.title != title && settings.bound(self.mode, other).contains(&source)
        };
        let action = actions(self.mode).iter().find(shares).map(|other| other.title);
        let command =
            DURING_PLAY.iter().find(|command| command.is_on(source)).map(|command| command.title);
        Some(format!("{} is both {title} and {}.", source.label(glyphs), action.or(command)?))
    }

    fn action(self) -> &'static Action {
        &actions(self.mode)[self.row]
    }

    fn source(self, settings: &Settings) -> Option<Source> {
        let bound = settings.bound(self.mode, self.action());
        bound.into_iter().filter(|source| self.takes(*source)).nth(self.column % KEYBOARD_SLOTS)
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_input::PadButton;

    use super::*;

    fn clashes(settings: &Settings, mode: Mode) -> Vec<String> {
        Slot::all(mode).filter_map(|slot| slot.clash(settings, Glyphs::Xbox)).collect()
    }

    #[test]
    fn the_defaults_have_no_conflict() {
        assert!(Mode::ALL.iter().all(|mode| clashes(&Settings::default(), *mode).is_empty()));
    }

    #[test]
    fn a_shared_button_and_an_action_with_none_are_shown() {
        let mut settings = Settings::default();
        let bomb = Slot { mode: Mode::Siege, row: 7, column: KEYBOARD_SLOTS };
        bomb.set(&mut settings, Source::Pad(PadButton::A));
        assert_eq!(
            clashes(&settings, Mode::Siege),
            ["A is both Jump and Bomb.", "A is both Bomb and Jump."]
        );
        assert_eq!(clashes(&settings, Mode::Warren), [""; 0]);
        bomb.set(&mut settings, Source::Pad(PadButton::A));
        assert_eq!(clashes(&settings, Mode::Siege), ["Bomb has nothing to set it off."]);
    }
}
