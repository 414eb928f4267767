//! Which keys and buttons do what in a mode, and what to call them.

use gobsmack_gameplay::Buttons;
use sdl2::keyboard::Scancode;

use crate::input::{Look, PadButton, Source, Way, navigation_key};

pub const WALKING: Buttons =
    Buttons::LEFT.union(Buttons::RIGHT).union(Buttons::UP).union(Buttons::DOWN);

/// Something that a hero does, which the player can put on other keys.
pub struct Action {
    /// In lower case, it is also its key in the settings file.
    pub title: &'static str,
    pub button: Buttons,
    pub defaults: &'static [Source],
    /// This one is fixed.
    pub stick: Option<Source>,
}

impl Action {
    pub const LEFT: Action = Action::walk(
        "Left",
        Buttons::LEFT,
        Way::Left,
        &[Source::Key(Scancode::A), Source::Key(Scancode::Left), Source::Pad(PadButton::Left)],
    );
    pub const RIGHT: Action = Action::walk(
        "Right",
        Buttons::RIGHT,
        Way::Right,
        &[Source::Key(Scancode::D), Source::Key(Scancode::Right), Source::Pad(PadButton::Right)],
    );
    pub const UP: Action = Action::walk(
        "Up",
        Buttons::UP,
        Way::Up,
        &[Source::Key(Scancode::W), Source::Key(Scancode::Up), Source::Pad(PadButton::Up)],
    );
    pub const DOWN: Action = Action::walk(
        "Down",
        Buttons::DOWN,
        Way::Down,
        &[Source::Key(Scancode::S), Source::Key(Scancode::Down), Source::Pad(PadButton::Down)],
    );

    pub const fn new(title: &'static str, button: Buttons, defaults: &'static [Source]) -> Action {
        Action { title, button, defaults, stick: None }
    }

    const fn walk(
        title: &'static str,
        button: Buttons,
        way: Way,
        defaults: &'static [Source],
    ) -> Action {
        Action { title, button, defaults, stick: Some(Source::Lean(way)) }
    }
}

/// The sources of each button, in one mode.
#[derive(Clone, Default)]
pub struct Keymap(Vec<(Buttons, Source)>);

impl Keymap {
    pub fn new(actions: &[Action], bound: impl Fn(&Action) -> Vec<Source>) -> Keymap {
        let sources = |action: &Action| {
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
                navigation_key(key).map(Source::Key).map(bound_to).unwrap_or_default()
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
pub struct Legend {
    pub keys: Keymap,
    pub look: Look,
}

impl Legend {
    /// Each of them, once. The d-pad goes without saying where the stick does the same.
    pub fn labels(&self, buttons: impl IntoIterator<Item = Buttons>) -> Vec<String> {
        let mut labels = Vec::new();
        let worth_naming = |button| {
            let has_stick = self
                .sources(button)
                .any(|source| matches!(source, Source::Lean(_) | Source::Push(_)));
            self.sources(button).filter(move |source| !(has_stick && source.is_on_dpad()))
        };
        // Each button's first key comes before any second one, so WASD and the arrows stay together.
        let mut sources: Vec<_> =
            buttons.into_iter().flat_map(|button| worth_naming(button).enumerate()).collect();
        sources.sort_by_key(|(rank, _)| *rank);
        for (_, source) in sources {
            let label = source.label(self.look);
            if !labels.contains(&label) {
                labels.push(label);
            }
        }
        labels
    }

    /// The first of them.
    pub fn label(&self, button: Buttons) -> String {
        self.sources(button).next().map_or("No key".into(), |source| source.label(self.look))
    }

    /// For a prompt: "A and D", "J or click", or "Left stick".
    pub fn phrase(&self, buttons: Buttons) -> String {
        if buttons.iter().count() == 1 {
            let click =
                self.sources(buttons).skip(1).find(|source| matches!(source, Source::Mouse(_)));
            let click = click.map(|click| format!(" or {}", click.label(self.look).to_lowercase()));
            return self.label(buttons) + &click.unwrap_or_default();
        }
        let ways = [Buttons::UP, Buttons::LEFT, Buttons::DOWN, Buttons::RIGHT].into_iter();
        let mut labels: Vec<_> =
            ways.filter(|way| buttons.contains(*way)).map(|way| self.label(way)).collect();
        labels.dedup();
        labels.join(if labels.len() == 2 { " and " } else { " " })
    }

    fn sources(&self, button: Buttons) -> impl Iterator<Item = Source> {
        self.keys.sources(button).filter(|source| source.is_on(self.look))
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_protocol::Mode;

    use super::*;
    use crate::commands::{BACK, PAUSE, RESTART};
    use crate::settings::Settings;

    #[test]
    fn a_pads_prompts_name_its_own_buttons() {
        let legend = |look| Legend { keys: Settings::default().keymap(Mode::Siege), look };
        let phrases = |look| {
            [Buttons::LEFT | Buttons::RIGHT, Buttons::UP, Buttons::GUN]
                .map(|buttons| legend(look).phrase(buttons))
        };
        assert_eq!(phrases(Look::Xbox), ["Left stick", "A", "RT"]);
        assert_eq!(legend(Look::Xbox).labels(WALKING), ["Left stick", "A", "Stick down", "LB"]);
        assert_eq!(phrases(Look::PlayStation), ["Left stick", "✕", "R2"]);
    }

    #[test]
    fn the_classic_keys_are_defaults() {
        use Scancode::{A, B, D, Escape, H, R, S, Space, Up, W};
        let on = |mode, source| Settings::default().keymap(mode).buttons(source);
        for mode in [Mode::Siege, Mode::Warren] {
            assert_eq!(
                [W, A, S, D, Up, H, B].map(|key| on(mode, Source::Key(key))),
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
        let flaps = [Source::Key(Space), Source::Mouse(sdl2::mouse::MouseButton::Left)];
        assert_eq!(flaps.map(|source| on(Mode::Skyway, source)), [Buttons::UP; 2]);
        for (command, key) in [(RESTART, R), (PAUSE, Escape), (BACK, Escape)] {
            assert!(command.is_on(Source::Key(key)), "{}", command.title);
        }
    }
}
