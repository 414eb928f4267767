//! Which keys and buttons do what in a mode, and what to call them.

use gobsmack_gameplay::Buttons;
use gobsmack_locale::tr;
use gobsmack_protocol::Mode;

use crate::{Glyphs, InputAction, Source, actions};

/// The sources of each button, in one mode.
#[derive(Clone, Default)]
pub struct Keymap(Vec<(Buttons, Source)>);

impl Keymap {
    pub fn defaults(mode: Mode) -> Keymap {
        Keymap::new(actions(mode), |action| action.defaults.to_vec())
    }

    pub fn new(actions: &[InputAction], bound: impl Fn(&InputAction) -> Vec<Source>) -> Keymap {
        let sources = |action: &InputAction| {
            let button = action.button;
            action.stick.into_iter().chain(bound(action)).map(move |source| (button, source))
        };
        Keymap(actions.iter().flat_map(sources).collect())
    }

    /// A keypad arrow that has no action of its own does what the arrow key does.
    pub fn buttons(&self, source: Source) -> Buttons {
        let bound_to = |source: Source| -> Buttons {
            self.0.iter().filter(|(_, bound)| *bound == source).map(|(button, _)| *button).collect()
        };
        match source {
            Source::Key(key) if bound_to(source).is_empty() => {
                key.keypad_navigation().map(Source::Key).map(bound_to).unwrap_or_default()
            }
            _ => bound_to(source),
        }
    }

    fn sources(&self, button: Buttons) -> impl Iterator<Item = Source> {
        self.0.iter().filter(move |(bound, _)| *bound == button).map(|(_, source)| *source)
    }
}

/// Names a mode's buttons as they are on one player's device.
#[derive(Clone, Default)]
pub struct ButtonLabels {
    pub keys: Keymap,
    pub glyphs: Glyphs,
}

impl ButtonLabels {
    /// The labels of all their keys, with no repeats. The d-pad is left out where the stick does the same.
    pub fn labels(&self, buttons: impl IntoIterator<Item = Buttons>) -> Vec<String> {
        let mut labels = Vec::new();
        let named_sources = |button| {
            let has_stick = self
                .sources(button)
                .any(|source| matches!(source, Source::Lean(_) | Source::Push(_)));
            self.sources(button).filter(move |source| !(has_stick && source.is_on_dpad()))
        };
        // Each button's first key comes before any second one, so WASD and the arrows stay together.
        let mut sources: Vec<_> =
            buttons.into_iter().flat_map(|button| named_sources(button).enumerate()).collect();
        sources.sort_by_key(|(rank, _)| *rank);
        for (_, source) in sources {
            let label = source.label(self.glyphs);
            if !labels.contains(&label) {
                labels.push(label);
            }
        }
        labels
    }

    /// The label of a button's first key.
    pub fn label(&self, button: Buttons) -> String {
        self.sources(button)
            .next()
            .map_or_else(|| tr!("keys-none"), |source| source.label(self.glyphs))
    }

    /// For a prompt: "A and D", "J or click", or "Left stick".
    pub fn phrase(&self, buttons: Buttons) -> String {
        if buttons.iter().count() == 1 {
            let click =
                self.sources(buttons).skip(1).find(|source| matches!(source, Source::Mouse(_)));
            let key = self.label(buttons);
            let Some(click) = click else { return key };
            return tr!("keys-or-click", key = key, click = click.label(self.glyphs));
        }
        let ways = [Buttons::UP, Buttons::LEFT, Buttons::DOWN, Buttons::RIGHT].into_iter();
        let mut labels: Vec<_> =
            ways.filter(|way| buttons.contains(*way)).map(|way| self.label(way)).collect();
        labels.dedup();
        match &labels[..] {
            [first, second] => tr!("keys-pair", first = first, second = second),
            _ => labels.join(" "),
        }
    }

    fn sources(&self, button: Buttons) -> impl Iterator<Item = Source> {
        self.keys.sources(button).filter(|source| source.is_on(self.glyphs))
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_protocol::Mode;

    use super::*;
    use crate::commands::{BACK, PAUSE, RESTART};
    use crate::{Key, MouseButton, WALKING};

    #[test]
    fn a_pads_prompts_name_its_own_buttons() {
        let button_labels = |glyphs| ButtonLabels { keys: Keymap::defaults(Mode::Siege), glyphs };
        let phrases = |glyphs| {
            [Buttons::LEFT | Buttons::RIGHT, Buttons::UP, Buttons::GUN]
                .map(|buttons| button_labels(glyphs).phrase(buttons))
        };
        assert_eq!(phrases(Glyphs::Xbox), ["Left stick", "A", "RT"]);
        assert_eq!(
            button_labels(Glyphs::Xbox).labels(WALKING),
            ["Left stick", "A", "Stick down", "LB"]
        );
        assert_eq!(phrases(Glyphs::PlayStation), ["Left stick", "✕", "R2"]);
    }

    #[test]
    fn the_classic_keys_are_defaults() {
        let on = |mode, source| Keymap::defaults(mode).buttons(source);
        for mode in [Mode::Siege, Mode::Warren] {
            assert_eq!(
                [Key::W, Key::A, Key::S, Key::D, Key::UP, Key::H, Key::B]
                    .map(|key| on(mode, Source::Key(key))),
                [
                    Buttons::UP,
                    Buttons::LEFT,
                    Buttons::DOWN,
                    Buttons::RIGHT,
                    Buttons::UP,
                    Buttons::SWORD,
                    Buttons::BOW
                ]
            );
        }
        let flaps = [Source::Key(Key::SPACE), Source::Mouse(MouseButton::Left)];
        assert_eq!(flaps.map(|source| on(Mode::Skyway, source)), [Buttons::UP; 2]);
        for (command, key) in [(RESTART, Key::R), (PAUSE, Key::ESCAPE), (BACK, Key::ESCAPE)] {
            assert!(command.is_on(Source::Key(key)), "{}", command.name());
        }
    }
}
