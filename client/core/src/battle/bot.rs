//! A whole client of a battle, with a brain in place of a player.

mod brain;
mod dodge;
mod eyes;

mod tactics;

use gobsmack_protocol::battle::Phase;
use gobsmack_protocol::{ClientMessage, Malformed, Welcome};

use super::Game;
use crate::{Bot, Session, Tally};
pub use brain::{Brain, Skill};
pub use tactics::{Situation, Tactics};

/// Bots restart by themselves, after this many frames, when no person is there to.
const RESTART_AFTER: u32 = 120;

pub struct BattleBot<B: Tactics> {
    game: Game<B>,
    brain: Brain,
    tally: Tally,
    /// Kills and score in the run being played.
    so_far: Option<(u32, u32)>,
    frames_over: u32,
}

impl<B: Tactics> BattleBot<B> {
    pub fn new(welcome: &Welcome, brain: Brain) -> Result<Self, Malformed> {
        Ok(BattleBot {
            game: Game::new(welcome)?,
            brain,
            tally: Tally::default(),
            so_far: None,
            frames_over: 0,
        })
    }

    fn keep_count(&mut self) {
        let (status, tally) = (self.game.status(), &mut self.tally);
        let Some(own) = self.game.own().first() else { return };
        let now = status.player(own.seat).map_or((0, 0), |player| (player.kills(), player.score));
        let before = self.so_far.replace(now).unwrap_or(now);
        tally.kills += u64::from(now.0.saturating_sub(before.0));
        tally.score += u64::from(now.1.saturating_sub(before.1));
        tally.corrections = own.prediction.corrections();
        tally.most_enemies = tally.most_enemies.max(self.game.field().goblins.len());
        tally.waves_cleared = tally.waves_cleared.max(status.wave.saturating_sub(1));
    }

    fn restart_when_over(&mut self, session: &mut Session) {
        let alone = session.roster().iter().all(|player| player.entrant.bot);
        self.frames_over =
            if alone && self.game.status().phase == Phase::Over { self.frames_over + 1 } else { 0 };
        if self.frames_over > RESTART_AFTER {
            session.send(ClientMessage::Restart);
            self.frames_over = 0;
        }
    }
}

impl<B: Tactics> Bot for BattleBot<B> {
    fn play(&mut self, session: &mut Session) -> Result<(), Malformed> {
        self.game.advance(session, |game, own| self.brain.controls(game, own))?;
        self.brain.pick_cards(&self.game, session);
        session.look_at(self.game.standard_screen());
        self.keep_count();
        self.restart_when_over(session);
        Ok(())
    }

    fn tally(&self) -> Tally {
        self.tally
    }
}
