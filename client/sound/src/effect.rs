//! The sound effects, and the rules by which each shares the mix.

/// Something that the player should hear.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Effect {
    Shot,
    Hit,
    Kill,
    Jump,
    Land,
    /// Charges for 0.15 s, then blasts.
    Bomb,
    BombReady,
    /// A goblin's warning that it is about to strike.
    WindUp,
    /// A goblin's club.
    Swipe,
    /// The sword through the air.
    Swing,
    /// The sword landing.
    Slash,
    /// The sword batting an arrow away.
    Parry,
    /// An archer's warning that it is about to shoot.
    BowDraw,
    BowLoose,
    /// An imp's warning that it is about to dive.
    Screech,
    Dive,
    Hurt,
    Down,
    Revive,
    Heal,
    BoxArrives,
    WaveStart,
    WaveClear,
    GameOver,
    MenuMove,
    MenuSelect,
}

/// The group that an effect is mixed in.
#[derive(Clone, Copy)]
pub(crate) enum Bus {
    /// The din of a fight, held under a low ceiling.
    Crowd,
    /// What the player must not miss. The crowd cannot take these voices.
    Cue,
}

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// The file in `assets/audio`, without `.ogg`.
    pub name: &'static str,
    pub bus: Bus,
    /// How many may sound at once. One more cuts off the oldest.
    pub voices: usize,
    /// Plays closer than this many seconds merge: stacked, they would only be louder.
    pub gap: f64,
    /// The pitch varies by up to this many semitones each way.
    pub detune: f64,
}

impl Effect {
    /// Every effect, in the order declared.
    pub const ALL: [Self; 26] = [
        Self::Shot,
        Self::Hit,
        Self::Kill,
        Self::Jump,
        Self::Land,
        Self::Bomb,
        Self::BombReady,
        Self::WindUp,
        Self::Swipe,
        Self::Swing,
        Self::Slash,
        Self::Parry,
        Self::BowDraw,
        Self::BowLoose,
        Self::Screech,
        Self::Dive,
        Self::Hurt,
        Self::Down,
        Self::Revive,
        Self::Heal,
        Self::BoxArrives,
        Self::WaveStart,
        Self::WaveClear,
        Self::GameOver,
        Self::MenuMove,
        Self::MenuSelect,
    ];

    pub(crate) fn rules(self) -> Rules {
        let crowd =
            |name, voices, gap, detune| Rules { name, bus: Bus::Crowd, voices, gap, detune };
        let cue = |name, voices, gap, detune| Rules { name, bus: Bus::Cue, voices, gap, detune };
        // Jingles are in the music's key, so they keep their pitch.
        let jingle = |name| cue(name, 1, 0.1, 0.0);
        match self {
            Self::Shot => crowd("shot", 4, 0.03, 1.2),
            Self::Hit => crowd("hit", 3, 0.03, 2.5),
            Self::Kill => crowd("kill", 4, 0.05, 3.5),
            Self::Jump => crowd("jump", 2, 0.04, 1.0),
            Self::Land => crowd("land", 2, 0.04, 2.0),
            Self::Swipe => crowd("swipe", 3, 0.05, 2.0),
            Self::Swing => crowd("swing", 2, 0.04, 1.5),
            Self::Slash => crowd("slash", 2, 0.05, 2.0),
            Self::BowLoose => crowd("bow-loose", 2, 0.05, 1.5),
            Self::Dive => crowd("dive", 2, 0.08, 1.5),
            Self::Bomb => cue("bomb", 2, 0.1, 0.5),
            Self::WindUp => cue("wind-up", 3, 0.09, 1.5),
            Self::BowDraw => cue("bow-draw", 2, 0.1, 1.0),
            Self::Screech => cue("screech", 2, 0.1, 1.5),
            Self::Parry => cue("parry", 2, 0.06, 0.5),
            Self::Hurt => cue("hurt", 2, 0.05, 0.8),
            Self::Down => cue("down", 2, 0.1, 0.3),
            Self::BombReady => jingle("bomb-ready"),
            Self::Revive => jingle("revive"),
            Self::Heal => jingle("heal"),
            Self::BoxArrives => jingle("box-arrives"),
            Self::WaveStart => jingle("wave-start"),
            Self::WaveClear => jingle("wave-clear"),
            Self::GameOver => jingle("game-over"),
            Self::MenuMove => cue("menu-move", 2, 0.02, 0.0),
            Self::MenuSelect => cue("menu-select", 2, 0.02, 0.0),
        }
    }
}
