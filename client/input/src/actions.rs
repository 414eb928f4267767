//! What a hero can do in each mode, and the default keys for it.

use gobsmack_gameplay::Buttons;
use gobsmack_locale::ContentText;
use gobsmack_protocol::Mode;

use crate::{Direction, Key, MouseButton, PadButton, Source};

pub const WALKING: Buttons =
    Buttons::LEFT.union(Buttons::RIGHT).union(Buttons::UP).union(Buttons::DOWN);

/// Something that a hero does, which the player can put on other keys.
pub struct InputAction {
    /// Its key in the settings file and in the catalogue. It never changes.
    pub key: &'static str,
    pub button: Buttons,
    pub defaults: &'static [Source],
    /// This one is fixed.
    pub stick: Option<Source>,
}

impl InputAction {
    pub const LEFT: InputAction = InputAction::walk(
        "left",
        Buttons::LEFT,
        Direction::Left,
        &[Source::Key(Key::A), Source::Key(Key::LEFT), Source::Pad(PadButton::Left)],
    );
    pub const RIGHT: InputAction = InputAction::walk(
        "right",
        Buttons::RIGHT,
        Direction::Right,
        &[Source::Key(Key::D), Source::Key(Key::RIGHT), Source::Pad(PadButton::Right)],
    );
    pub const UP: InputAction = InputAction::walk(
        "up",
        Buttons::UP,
        Direction::Up,
        &[Source::Key(Key::W), Source::Key(Key::UP), Source::Pad(PadButton::Up)],
    );
    pub const DOWN: InputAction = InputAction::walk(
        "down",
        Buttons::DOWN,
        Direction::Down,
        &[Source::Key(Key::S), Source::Key(Key::DOWN), Source::Pad(PadButton::Down)],
    );

    pub fn name(&self) -> String {
        ContentText::new("action", self.key).name()
    }

    pub const fn new(
        key: &'static str,
        button: Buttons,
        defaults: &'static [Source],
    ) -> InputAction {
        InputAction { key, button, defaults, stick: None }
    }

    const fn walk(
        key: &'static str,

        button: Buttons,
        way: Direction,
        defaults: &'static [Source],
    ) -> InputAction {
        InputAction { key, button, defaults, stick: Some(Source::Lean(way)) }
    }
}

/// An expedition's are those of its warren. Its other stages have Siege's and Skyway's.
pub fn actions(mode: Mode) -> &'static [InputAction] {
    match mode {
        Mode::Expedition => ARMED_WARREN,
        Mode::Siege => SIEGE,
        Mode::Skyway => SKYWAY,
        Mode::Warren => WARREN,
    }
}

/// The mode whose settings bind an action. In an expedition's warren, weapons stay where Siege has them.
pub fn bound_in(mode: Mode, action: &InputAction) -> Mode {
    match mode {
        Mode::Expedition if action.button.intersects(WALKING | Buttons::MOVE) => Mode::Warren,
        Mode::Expedition => Mode::Siege,
        mode => mode,
    }
}

pub fn has_action(mode: Mode, button: Buttons) -> bool {
    actions(mode).iter().any(|action| action.button == button)
}

const SIEGE: &[InputAction] = &[
    InputAction::LEFT,
    InputAction::RIGHT,
    InputAction::new(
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
    InputAction { key: "drop", stick: Some(Source::Push(Direction::Down)), ..InputAction::DOWN },
    GUN,
    SWORD,
    BOW,
    BOMB,
    InputAction::new(
        "move",
        Buttons::MOVE,
        &[Source::Key(Key::LEFT_SHIFT), Source::Key(Key::L), Source::Pad(PadButton::LeftTrigger)],
    ),
];

const SKYWAY: &[InputAction] = &[InputAction::new(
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

const WARREN: &[InputAction] = &[
    InputAction::UP,
    InputAction::LEFT,
    InputAction::DOWN,
    InputAction::RIGHT,
    MOVE_FROM_ABOVE,
    InputAction::new(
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
    InputAction::new(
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

const GUN: InputAction = InputAction::new(
    "gun",
    Buttons::GUN,
    &[
        Source::Key(Key::J),
        Source::Key(Key::X),
        Source::Mouse(MouseButton::Left),
        Source::Pad(PadButton::RightTrigger),
    ],
);

const SWORD: InputAction = InputAction::new(
    "sword",
    Buttons::SWORD,
    &[
        Source::Key(Key::H),
        Source::Key(Key::C),
        Source::Mouse(MouseButton::Right),
        Source::Pad(PadButton::X),
    ],
);

const BOW: InputAction = InputAction::new(
    "bow",
    Buttons::BOW,
    &[
        Source::Key(Key::B),
        Source::Key(Key::E),
        Source::Mouse(MouseButton::Middle),
        Source::Pad(PadButton::RightBumper),
    ],
);

const BOMB: InputAction = InputAction::new(
    "bomb",
    Buttons::BOMB,
    &[Source::Key(Key::K), Source::Key(Key::Q), Source::Pad(PadButton::Y)],
);

/// Settings files know it as the roll.
const MOVE_FROM_ABOVE: InputAction = InputAction::new(
    "roll",
    Buttons::MOVE,
    &[
        Source::Key(Key::LEFT_SHIFT),
        Source::Key(Key::SPACE),
        Source::Key(Key::L),
        Source::Pad(PadButton::A),
        Source::Pad(PadButton::LeftBumper),
        Source::Pad(PadButton::LeftTrigger),
    ],
);

const ARMED_WARREN: &[InputAction] = &[
    InputAction::UP,
    InputAction::LEFT,
    InputAction::DOWN,
    InputAction::RIGHT,
    MOVE_FROM_ABOVE,
    GUN,
    SWORD,
    BOW,
    BOMB,
];
