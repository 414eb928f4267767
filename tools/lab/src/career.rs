//! A new player's career, played by a bot run after run, through the game's own tracker.

use std::time::UNIX_EPOCH;

use gobsmack_bots::{Skill, Style};
use gobsmack_gameplay::Seat;
use gobsmack_gameplay::cards::Kit;
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::warren::Cave;
use gobsmack_protocol::battle::{self, EntityState, Status};
use gobsmack_protocol::expedition::{Part, Party, Stage};
use gobsmack_protocol::{Board, Challenge, Day, Difficulty, Mode, Threat, WorldState};
use gobsmack_server_core::Room;
use gobsmack_storage::{Career, CareerTracker, Feat, Reward, RunProgress};

use crate::depth::{RunEnd, SoloRun};

const HONEST: &str = "the server is honest";

pub struct CareerRun {
    pub threat: Threat,
    pub end: RunEnd,
    pub feats: Vec<&'static Feat>,
}

/// Each run is an expedition at the highest open Threat, with the unlocked hero that has been played least.
pub fn play(skill: Skill, first_seed: u64) -> impl Iterator<Item = CareerRun> {
    let mut career = Career::default();
    (first_seed..).map(move |seed| {
        let times_played = |kit: &Kit| {
            career
                .history
                .runs()
                .iter()
                .filter(|run| run.hero.as_deref() == Some(kit.key()))
                .count()
        };
        let unlocked =
            Kit::ALL.into_iter().filter(|kit| career.feats.lock(Reward::Kit(*kit)).is_none());
        let run = SoloRun {
            kit: unlocked.min_by_key(times_played).unwrap_or_default(),
            seed,
            threat: career.open_threat,
            style: Style { skill, ..Style::default() },
            locked: career.feats.locked_cards(),
            has_partner: false,
        };
        play_one(&run, &mut career)
    })
}

fn play_one(run: &SoloRun, career: &mut Career) -> CareerRun {
    let board = Board {
        challenge: Challenge::Threat(run.threat),
        ..Board::current(Mode::Expedition, Difficulty::Normal, 1)
    };
    let mut tracker = CareerTracker::default();
    let mut watcher: Option<Watcher> = None;
    let end = run.play_watched(None, |room| {
        watcher.take_if(|it| it.stage_changes != room.rules().stage_changes());
        let mut world = WorldState::default();
        room.rules().write_world(&mut world);
        if let Some(progress) = watcher.get_or_insert_with(|| Watcher::of(room)).progress(&world) {
            tracker.update(&progress, Some(board), Day::at(UNIX_EPOCH), career);
        }
    });
    CareerRun { threat: run.threat, end, feats: tracker.new_feats }
}

/// What a scene knows of the stage being played.
struct Watcher {
    stage_changes: u32,
    stage: Stage,
    battle: Option<Battle>,
}

enum Battle {
    Siege(battle::Stage<Arena>),
    Warren(battle::Stage<Cave>),
}

impl Watcher {
    fn of(room: &Room) -> Watcher {
        let stage = Stage::decode(&room.rules().stage()).expect(HONEST);
        let battle = match &stage.part {
            Part::Play { mode: Mode::Siege, stage } => {
                Some(Battle::Siege(battle::Stage::decode(stage).expect(HONEST)))
            }
            Part::Play { mode: Mode::Warren, stage } => {
                Some(Battle::Warren(battle::Stage::decode(stage).expect(HONEST)))
            }
            _ => None,
        };
        Watcher { stage_changes: room.rules().stage_changes(), stage, battle }
    }

    /// The flight counts for nothing.
    fn progress(&self, world: &WorldState) -> Option<RunProgress<'_>> {
        let journey = &self.stage.journey;
        if let Part::Interlude(interlude) = &self.stage.part {
            let party = Party::decode(&world.reliable).expect(HONEST);
            return Some(RunProgress::of_interlude(journey, interlude, &party, Seat::all()));
        }
        let battle = self.battle.as_ref()?;
        let status = Status::decode(&world.status, &world.reliable).expect(HONEST);
        let on_field =
            world.entities.iter().fold(0, |breeds, it| match EntityState::of(&it.entity) {
                Some(EntityState::Goblin(look)) => breeds | (1 << look.breed),
                _ => breeds,
            });
        let run = (Mode::Expedition, world.run);
        let progress = match battle {
            Battle::Siege(stage) => {
                RunProgress::of_battle(run, stage, &status, Seat::all(), on_field)
            }
            Battle::Warren(stage) => {
                RunProgress::of_battle(run, stage, &status, Seat::all(), on_field)
            }
        };
        Some(progress.within(journey))
    }
}
