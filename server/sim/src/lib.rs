//! The rules: waves, enemies, weapons, collisions and scoring.
//!
//! A world is a pure function of its seed and the inputs applied to it. This crate has no I/O and
//! no clock, and knows nothing of tokio or QUIC.

mod battle;
mod departed;
mod event_queue;
mod expedition;
mod grid;
mod level;
mod map;
mod run_state;
mod saved_heroes;
mod siege;
mod skyway;
mod warren;

use gobsmack_gameplay::battle::{Breed, Build};
use gobsmack_gameplay::cards::LockedCards;
use gobsmack_gameplay::{Controls, Seat, Tick};
use gobsmack_protocol::battle::ObjectiveKind;
use gobsmack_protocol::{
    Audience, Challenge, ClientId, Difficulty, Mode, PackedEvent, PackedHero, PlayerInfo,
    RoomSettings, Run, SavedRun, Season, Speed, WorldState,
};

use battle::ModeRules;
pub use level::ArenaMap;
pub use map::MapError;
pub use skyway::Skyway;

/// What a host chooses about a game.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub mode: Mode,
    pub seed: u64,
    pub difficulty: Difficulty,
    /// Only an expedition has any use for it.
    pub challenge: Challenge,
    /// With none of this mode's, the seed picks one of its built-in arenas.
    pub level: Option<ArenaMap>,
    /// Keeps this many goblins alive in place of waves, and lets no hero fall.
    pub practice: Option<u16>,
    /// Starts each run at this wave, with the picks of those before it.
    pub first_wave: Option<u16>,
    /// Starts each expedition at this stage, likewise.
    pub first_stage: Option<u8>,
    /// Sets this objective in every wave that it suits.
    pub objective: Option<ObjectiveKind>,
    /// Gives every hero this build and deals no cards, to measure what an upgrade is worth.
    pub fixed_build: Option<Build>,
    pub speed: Speed,
    /// A bot plays in a person's name.
    pub autoplay: bool,
    /// It is one stage of an expedition: Skyway is the flight, and heroes in a cave keep all their weapons.
    pub in_expedition: bool,
    /// It is a stage of an expedition that is not ranked.
    pub unranked: bool,
    /// The number of the first run, in a room that has had others.
    pub first_run: Run,
    /// The first run continues this one.
    pub saved: Option<Box<SavedRun>>,
}

impl Setup {
    pub const MAX_PRACTICE: u16 = 1000;

    /// Runs are played from the start by the usual rules, so their scores and feats count.
    pub fn is_ranked(&self) -> bool {
        self.practice.is_none()
            && self.first_wave.is_none()
            && self.first_stage.is_none()
            && self.objective.is_none()
            && self.speed == Speed::FULL
            && !self.autoplay
            && !self.unranked
            && self.saved.iter().all(|saved| saved.ranked && saved.season == Season::CURRENT)
    }

    /// Plays on from a save, by its settings.
    pub fn continuing(self, saved: SavedRun) -> Setup {
        let level = saved.map.as_ref().and_then(|map| ArenaMap::built_in(map.as_str()));
        Setup {
            mode: saved.mode,
            difficulty: saved.difficulty,
            challenge: saved.challenge,
            level,
            saved: Some(Box::new(saved)),
            ..self
        }
    }

    /// Whether a game offers to continue it. A run that is only a trial must not replace a real one's
    /// save, a map from a file may not last, and a flight is too short to put down.
    pub fn can_be_saved(&self) -> bool {
        let is_built_in =
            |level: &ArenaMap| ArenaMap::built_in(level.name.as_str()).as_ref() == Some(level);
        Setup { speed: Speed::FULL, saved: None, ..self.clone() }.is_ranked()
            && self.level.iter().all(is_built_in)
            && self.mode != Mode::Skyway
    }

    pub fn room_settings(&self) -> RoomSettings {
        let map = self.arena().map(|level| level.name);
        RoomSettings {
            mode: self.mode,
            difficulty: self.difficulty,
            map,
            challenge: self.challenge,
        }
        .normalised()
    }

    fn arena(&self) -> Option<ArenaMap> {
        let chosen = self.level.clone().filter(|level| level.mode() == self.mode);
        chosen.or_else(|| ArenaMap::by_seed(self.mode, self.seed))
    }

    pub fn rules(self) -> Box<dyn Rules> {
        match self.mode {
            Mode::Expedition => Box::new(expedition::Expedition::new(self)),
            Mode::Siege => Box::new(siege::open(self)),
            Mode::Skyway => Box::new(skyway::Skyway::new(self)),
            Mode::Warren => Box::new(warren::open(self)),
        }
    }
}

/// Every kind of goblin that a mode has.
pub fn breeds(mode: Mode) -> Vec<Breed> {
    match mode {
        Mode::Siege => siege::Level::tuning().bestiary.breeds(),
        Mode::Warren => warren::Tunnels::tuning().bestiary.breeds(),
        Mode::Expedition | Mode::Skyway => Vec::new(),
    }
}

/// Identifies a player who comes back: their client, and their local index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identity(pub ClientId, pub usize);

/// One input, with the ticks that lag compensation needs.
#[derive(Clone, Copy, Debug)]
pub struct InputCommand {
    pub controls: Controls,
    /// The hero's own tick.
    pub tick: Tick,
    /// The tick of the world that the player was looking at.
    pub view: Tick,
    /// The newest snapshot that their client had.
    pub newest_snapshot: Tick,
    pub missed: gobsmack_protocol::MissedSnapshots,
}

impl InputCommand {
    /// From a player who sees the world as it is.
    pub fn without_lag(controls: Controls, tick: Tick) -> InputCommand {
        InputCommand {
            controls,
            tick,
            view: tick,
            newest_snapshot: tick,
            missed: Default::default(),
        }
    }
}

/// How far a run has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub run: Run,
    /// The wave, Skyway's level or an expedition's stage.
    pub wave: u16,
    /// The team's score.
    pub score: u32,
    /// A mode may wait for its players to make the first move.
    pub begun: bool,
    pub over: bool,
}

/// A mode, as a room sees it.
pub trait Rules: Send {
    /// What a client needs once, encoded.
    fn stage(&self) -> Vec<u8>;

    /// Counts the times that the stage has been replaced. Every hero is then away until told otherwise.
    fn stage_changes(&self) -> u32 {
        0
    }

    /// Changes whenever the run reaches a point from which it can be continued: a stage, and a wave in it.
    fn checkpoint(&self) -> (u32, u32) {
        (0, 0)
    }

    /// The rules' part of a save. With none, the last save stands. Call just after a checkpoint.
    fn save(&self) -> Option<SavedRun> {
        None
    }

    /// Adds a hero, who is away until told otherwise.
    fn join(&mut self, seat: Seat, who: Identity, player_info: &PlayerInfo);

    fn leave(&mut self, seat: Seat);

    /// Replaces the [`PlayerInfo::locked`] that a hero joined with.
    fn set_locked(&mut self, _seat: Seat, _locked: LockedCards) {}

    /// An away hero is frozen, untouchable and ignored.
    fn set_away(&mut self, seat: Seat, away: bool);

    /// Moves everything but the heroes on to `now`, the tick after the last.
    fn step(&mut self, now: Tick);

    /// Moves one hero by one input, whose ticks are not after the last step's.
    fn apply(&mut self, seat: Seat, command: InputCommand);

    /// Takes a player's answer to a question that the status puts to them.
    fn choose(&mut self, seat: Seat, choice: u16);

    /// Starts a new run, if the last is over.
    fn restart(&mut self);

    fn progress(&self) -> Progress;

    /// What a seat has added to the run's score.
    fn score(&self, seat: Seat) -> u32;

    /// A goblin's exact life, which snapshots round, or 0 if there is none. For measuring the netcode.
    fn life_of(&self, _goblin: gobsmack_protocol::EntityId) -> u32 {
        0
    }

    /// Replaces the run, status, reliable state and entities of `world`.
    fn write_world(&self, world: &mut WorldState);

    /// The state that a seat's client predicts, encoded.
    fn hero(&self, seat: Seat) -> PackedHero;

    /// Passes each event since the last call to `emit`, encoded.
    fn take_events(&mut self, emit: &mut dyn FnMut(Audience, PackedEvent));
}
