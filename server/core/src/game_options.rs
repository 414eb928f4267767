//! The options that choose a game, which the dedicated server and solo share.

use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use gobsmack_locale::{quoted, tr};
use gobsmack_protocol::battle::ObjectiveKind;
use gobsmack_protocol::expedition::STAGES;
use gobsmack_protocol::{Challenge, Day, Difficulty, MapName, Mode, RoomSettings, Threat};
use gobsmack_sim::{ArenaMap, Setup};

use crate::map_catalog::{MapCatalog, MapFileError, read_map};

#[derive(Args, Clone, Debug, Default)]
pub struct GameOptions {
    #[arg(long, env = "GOBSMACK_MODE", help = tr!("option-mode"))]
    pub mode: Option<Mode>,
    #[arg(long, env = "GOBSMACK_DIFFICULTY", default_value = "normal", help = tr!("option-difficulty"))]
    pub difficulty: Difficulty,
    #[arg(long, env = "GOBSMACK_THREAT", value_name = "N", help = tr!("option-threat"))]
    pub threat: Option<Threat>,
    /// Plays that day's daily, whatever the Threat.
    #[arg(skip)]
    pub day: Option<Day>,
    #[arg(long, env = "GOBSMACK_ARENA", value_name = "NAME|FILE", help = tr!("option-arena"))]
    pub arena: Option<String>,
    #[arg(long, env = "GOBSMACK_SEED", value_name = "N", help = tr!("option-seed"))]
    pub seed: Option<u64>,
    #[arg(long, env = "GOBSMACK_PRACTICE", value_name = "N", value_parser = value_parser!(u16).range(..=i64::from(Setup::MAX_PRACTICE)), help = tr!("option-practice"))]
    pub practice: Option<u16>,
    #[arg(long, env = "GOBSMACK_WAVE", value_name = "N", value_parser = value_parser!(u16).range(1..=50), help = tr!("option-wave"))]
    pub wave: Option<u16>,
    #[arg(long, env = "GOBSMACK_STAGE", value_name = "N", value_parser = value_parser!(u8).range(1..=STAGES as i64), help = tr!("option-stage"))]
    pub stage: Option<u8>,
    #[arg(long, env = "GOBSMACK_OBJECTIVE", value_name = "KEY", value_parser = objective_parser(), help = tr!("option-objective"))]
    pub objective: Option<ObjectiveKind>,
}

#[derive(Debug, thiserror::Error)]
pub enum GameOptionsError {
    #[error("{}", tr!("terminal-other-mode", arena = mode_title(*arena), wanted = mode_title(*wanted)))]
    OtherMode { wanted: Mode, arena: Mode },
    #[error("{}", tr!("terminal-no-such-arena", name = quoted(.0), known = .1.as_str()))]
    NoSuchArena(String, String),
    #[error("{}", tr!("terminal-not-endless"))]
    NotEndless,
    #[error("{}", tr!("terminal-no-stages", mode = mode_title(*.0)))]
    NoStages(Mode),
    #[error("{}", tr!("terminal-unsuitable-objective", objective = .0.key(), mode = mode_title(*.1)))]
    UnsuitableObjective(ObjectiveKind, Mode),
    #[error("{}", tr!("terminal-objective-in-practice"))]
    ObjectiveInPractice,
    #[error("the map {0} cannot be played: {1}")]
    Map(String, MapFileError),
}

impl GameOptions {
    /// What a menu has chosen.
    pub fn of(settings: RoomSettings) -> GameOptions {
        let RoomSettings { mode, difficulty, map, challenge } = settings.normalised();
        GameOptions {
            mode: Some(mode),
            difficulty,
            threat: (mode == Mode::Expedition).then_some(challenge.threat()),
            day: challenge.day(),
            arena: map.map(|map| map.to_string()),
            ..GameOptions::default()
        }
    }

    pub fn setup(self, catalog: &MapCatalog) -> Result<Setup, GameOptionsError> {
        let GameOptions {
            mode,
            difficulty,
            threat,
            day,
            arena,
            seed,
            practice,
            wave,
            stage,
            objective,
        } = self;
        let arena = arena.map(|name| find(name, catalog)).transpose()?;
        let seed = seed.unwrap_or_else(rand::random);
        let challenge = day.map(Challenge::Daily).or(threat.map(Challenge::Threat));
        let implied = (stage.is_some() || challenge.is_some()).then_some(Mode::Expedition);
        let mode = match (mode, arena.as_ref().map(ArenaMap::mode)) {
            (Some(wanted), Some(arena)) if wanted != arena => {
                return Err(GameOptionsError::OtherMode { wanted, arena });
            }
            (wanted, arena) => wanted.or(arena).or(implied).unwrap_or_default(),
        };
        match mode {
            Mode::Expedition if practice.or(wave).is_some() => {
                return Err(GameOptionsError::NotEndless);
            }
            Mode::Expedition => {}
            _ if stage.is_some() => return Err(GameOptionsError::NoStages(mode)),
            _ => {}
        }
        match objective {
            Some(kind) if !kind.suits(mode) => {
                return Err(GameOptionsError::UnsuitableObjective(kind, mode));
            }
            Some(_) if practice.is_some() => return Err(GameOptionsError::ObjectiveInPractice),
            _ => {}
        }
        Ok(Setup {
            mode,
            seed,
            difficulty,
            challenge: challenge.unwrap_or_default(),
            level: arena,
            practice,
            first_wave: wave,
            first_stage: stage,
            objective,
            ..Setup::default()
        })
    }
}

fn objective_parser() -> impl TypedValueParser<Value = ObjectiveKind> {
    PossibleValuesParser::new(ObjectiveKind::ALL.map(ObjectiveKind::key))
        .map(|key| ObjectiveKind::from_key(&key).expect("it is one of the keys"))
}

/// A mode's name in text that a host reads: its key, capitalised.
pub fn mode_title(mode: Mode) -> String {
    let (initial, rest) = mode.key().split_at(1);
    initial.to_uppercase() + rest
}

fn find(name: String, catalog: &MapCatalog) -> Result<ArenaMap, GameOptionsError> {
    let path = Path::new(&name);
    match catalog.find(&MapName::new(&name)).filter(|_| !name.contains(std::path::is_separator)) {
        Some(level) => Ok(level),
        None if path.exists() => read_map(path).map_err(|error| GameOptionsError::Map(name, error)),
        None => {
            let names: Vec<_> = catalog.names().map(|(_, name)| name.to_string()).collect();
            Err(GameOptionsError::NoSuchArena(name, names.join(", ")))
        }
    }
}
