//! A whole Skyway client, with a brain in place of a player.

mod brain;
mod hunt;

use gobsmack_protocol::skyway::Phase;
use gobsmack_protocol::{Malformed, Welcome};
use gobsmack_session::Session;
use gobsmack_session::skyway::Game;

use crate::auto_restart::{AutoRestart, only_bots};
use crate::{Bot, Tally};
pub use brain::Brain;

pub struct SkywayBot {
    game: Game,
    brain: Brain,
    tally: Tally,
    /// The score in the run being played.
    last_seen: Option<u32>,
    auto_restart: AutoRestart,
}

impl SkywayBot {
    pub fn new(welcome: &Welcome, brain: Brain) -> Result<SkywayBot, Malformed> {
        Ok(SkywayBot {
            game: Game::new(welcome)?,
            brain,
            tally: Tally::default(),
            last_seen: None,
            auto_restart: AutoRestart::default(),
        })
    }

    fn update_tally(&mut self) {
        let Some(own) = self.game.own().first() else { return };
        let score = self.game.status().pilot(own.seat).map_or(0, |pilot| pilot.record.score);
        let before = self.last_seen.replace(score).unwrap_or(score);
        let levels = (self.game.level().number - 1).try_into().unwrap_or(u16::MAX);
        self.tally.score += u64::from(score.saturating_sub(before));
        self.tally.corrections = self.game.corrections();
        self.tally.waves_cleared = self.tally.waves_cleared.max(levels);
    }
}

impl Bot for SkywayBot {
    fn play(&mut self, session: &mut Session) -> Result<(), Malformed> {
        let may_start = only_bots(session);
        self.game.advance(session, |game, own| {
            self.brain.controls(own.prediction.hero(), &game.course(), may_start)
        })?;
        self.update_tally();
        self.auto_restart.restart_if(self.game.status().phase == Phase::Over, session);
        Ok(())
    }

    fn tally(&self) -> Tally {
        self.tally
    }
}
