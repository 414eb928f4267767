//! What a hero can do in each mode, and the default keys for it.

use gobsmack_gameplay::Buttons;
use gobsmack_locale::ContentText;
use gobsmack_protocol::Mode;

use crate::{Direction, Key, MouseButton, PadButton, Source};

pub const WALKING: Buttons =
    Buttons::LEFT.union(Buttons::RIGHT).union(Buttons::UP).union(Buttons::DOWN);

/// Something that a hero does, which the player can put on other keys.
pub struct Action {
    /// Its key in the settings file and in the catalogue. It never changes.
    pub key: &'static str,
    pub button: Buttons,
    pub defaults: &'static [Source],
    /// This one is fixed.
    pub stick: Option<Source>,
}

impl Action {
    pub const LEFT: Action = Action::walk(
        "left",
        Buttons::LEFT,
        Direction::Left,
        &[Source::Key(Key::A), Source::Key(Key::LEFT), Source::Pad(PadButton::Left)],
    );
    pub const RIGHT: Action = Action::walk(
        "right",
        Buttons::RIGHT,
        Direction::Right,
        &[Source::Key(Key::D), Source::Key(Key::RIGHT), Source::Pad(PadButton::Right)],
    );
    pub const UP: Action = Action::walk(
        "up",
        Buttons::UP,
        Direction::Up,
        &[Source::Key(Key::W), Source::Key(Key::UP), Source::Pad(PadButton::Up)],
    );
    pub const DOWN: Action = Action::walk(
        "down",
        Buttons::DOWN,
        Direction::Down,
        &[Source::Key(Key::S), Source::Key(Key::DOWN), Source::Pad(PadButton::Down)],
    );

    pub fn name(&self) -> String {
        ContentText::new("action", self.key).name()
    }

    pub const fn new(key: &'static str, button: Buttons, defaults: &'static [Source]) -> Action {
        Action { key, button, defaults, stick: None }
    }

    const fn walk(
        key: &'static str,

        button: Buttons,
        way: Direction,
        defaults: &'static [Source],
    ) -> Action {
        Action { key, button, defaults, stick: Some(Source::Lean(way)) }
    }
}

pub fn actions(mode: Mode) -> &'static [Action] {
    match mode {
        Mode::Siege => SIEGE,
        Mode::Skyway => SKYWAY,
        Mode::Warren => WARREN,
    }
}

pub fn has_action(mode: Mode, button: Buttons) -> bool {
    actions(mode).iter().any(|action| action.button == button)
}

const SIEGE: &[Action] = &[
    Action::LEFT,
    Action::RIGHT,
    Action::new(
        "jump",
        Buttons::UP,
        &[
            Source::Key(Key::W),
            Source::Key(Key::UP),
            Source::Key(Key::SPACE),
            Source::Pad(PadButton::A),
            Source::Pad(PadButton::LeftBumper),
        ],
    ),
    Action { key: "drop", stick: Some(Source::Push(Direction::Down)), ..Action::DOWN },
    Action::new(
        "gun",
        Buttons::GUN,
        &[
            Source::Key(Key::J),
            Source::Key(Key::X),
            Source::Mouse(MouseButton::Left),
            Source::Pad(PadButton::RightTrigger),
        ],
    ),
    Action::new(
        "sword",
        Buttons::SWORD,
        &[
            Source::Key(Key::H),
            Source::Key(Key::C),
            Source::Mouse(MouseButton::Right),
            Source::Pad(PadButton::X),
        ],
    ),
    Action::new(
        "bow",
        Buttons::BOW,
        &[
            Source::Key(Key::B),
            Source::Key(Key::E),
            Source::Mouse(MouseButton::Middle),
            Source::Pad(PadButton::RightBumper),
        ],
    ),
    Action::new(
        "bomb",
        Buttons::BOMB,
        &[Source::Key(Key::K), Source::Key(Key::Q), Source::Pad(PadButton::Y)],
    ),
];

const SKYWAY: &[Action] = &[Action::new(
    "flap",
    Buttons::UP,
    &[
        Source::Key(Key::SPACE),
        Source::Key(Key::UP),
        Source::Key(Key::W),
        Source::Mouse(MouseButton::Left),
        Source::Pad(PadButton::A),
    ],
)];

const WARREN: &[Action] = &[
    Action::UP,
    Action::LEFT,
    Action::DOWN,
    Action::RIGHT,
    Action::new(
        "roll",
        Buttons::ROLL,
        &[Source::Key(Key::SPACE), Source::Pad(PadButton::A), Source::Pad(PadButton::LeftBumper)],
    ),
    Action::new(
        "sword",
        Buttons::SWORD,
        &[
            Source::Key(Key::H),
            Source::Key(Key::C),
            Source::Mouse(MouseButton::Left),
            Source::Pad(PadButton::RightTrigger),
            Source::Pad(PadButton::X),
        ],
    ),
    Action::new(
        "bow",
        Buttons::BOW,
        &[
            Source::Key(Key::B),
            Source::Key(Key::E),
            Source::Mouse(MouseButton::Right),
            Source::Pad(PadButton::RightBumper),
        ],
    ),
];
