//! A bot on an expedition, whose screen is recorded for the referee.

use gobsmack_bots::{Bot, bot, skyway};
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::skyway::Acts;
use gobsmack_gameplay::warren::Cave;
use gobsmack_gameplay::{Predicted, Seat, Tick};
use gobsmack_protocol::expedition::{Part, Stage, welcome_to};
use gobsmack_protocol::{Malformed, Mode, Welcome};
use gobsmack_session::Session;
use gobsmack_session::skyway::Game;

use crate::referee::{Referee, ViewRecorder};
use crate::{BattlePlayer, InputSource, Player, TestMode};

pub struct RecordedBot {
    role: Role,
    seed: u64,
    /// In the stages that are past.
    corrections: u64,
}

enum Role {
    Siege(Box<BattlePlayer<Arena>>),
    Warren(Box<BattlePlayer<Cave>>),
    Pilot(Box<Pilot>),
    Voter(Box<dyn Bot>),
}

struct Pilot {
    game: Game,
    brain: skyway::Brain,
    /// What each input was seen to do, until the referee has it.
    shown: Vec<(Tick, Acts)>,
}

impl RecordedBot {
    pub fn new(welcome: &Welcome, seed: u64) -> RecordedBot {
        let role = Role::new(welcome, seed).expect("the server is honest");
        RecordedBot { role, seed, corrections: 0 }
    }

    pub fn corrections(&self) -> u64 {
        let in_this_stage = match &self.role {
            Role::Siege(player) => player.corrections(),
            Role::Warren(player) => player.corrections(),
            Role::Pilot(pilot) => pilot.game.corrections(),
            Role::Voter(_) => 0,
        };
        self.corrections + in_this_stage
    }

    /// Hands over what its screen has shown since the last call.
    pub fn report(&mut self, seat: Seat, referee: &Referee) {
        match &mut self.role {
            Role::Siege(player) => referee.note_battle(seat, player),
            Role::Warren(player) => referee.note_battle(seat, player),
            Role::Pilot(pilot) => {
                pilot.shown.drain(..).for_each(|(tick, acts)| referee.note_flight(seat, tick, acts))
            }
            Role::Voter(_) => {}
        }
    }
}

impl Player for RecordedBot {
    fn frame(&mut self, session: &mut Session) {
        if session.take_stage_change() {
            let corrections = self.corrections();
            *self = RecordedBot { corrections, ..RecordedBot::new(session.welcome(), self.seed) };
        }
        match &mut self.role {
            Role::Siege(player) => player.frame(session),
            Role::Warren(player) => player.frame(session),
            Role::Pilot(pilot) => pilot.frame(session),
            Role::Voter(voter) => voter.play(session).expect("the server is honest"),
        }
    }
}

impl Role {
    fn new(expedition: &Welcome, seed: u64) -> Result<Role, Malformed> {
        let Part::Play { mode, stage } = Stage::decode(&expedition.stage)?.part else {
            return bot(expedition, seed).map(Role::Voter);
        };
        let welcome = welcome_to(mode, stage, expedition);
        Ok(match mode {
            Mode::Siege => Role::Siege(fighter(&welcome, seed)),
            Mode::Warren => Role::Warren(fighter(&welcome, seed)),
            Mode::Skyway => Role::Pilot(Box::new(Pilot {
                game: Game::new(&welcome)?,
                brain: skyway::Brain::new(gobsmack_bots::Skill::Regular, seed),
                shown: Vec::new(),
            })),
            Mode::Expedition => return Err(Malformed),
        })
    }
}

fn fighter<B: TestMode>(welcome: &Welcome, seed: u64) -> Box<BattlePlayer<B>> {
    let recorder = Some(ViewRecorder::default());
    Box::new(BattlePlayer { recorder, ..BattlePlayer::new(welcome, InputSource::bot(seed)) })
}

impl Player for Pilot {
    fn frame(&mut self, session: &mut Session) {
        let flown = self.game.advance(session, |game, own| {
            let (mut plane, course) = (*own.prediction.hero(), game.course());
            let controls = self.brain.controls(&plane, &course, true);
            self.shown.push((
                game.client_tick().tick,
                plane.step(game.client_tick().tick, controls, &course),
            ));
            controls
        });
        flown.expect("the server is honest");
    }
}
