//! A whole client of a battle, with a brain in place of a player.

mod brain;
mod delayed_view;
mod dodge;
mod shopper;
mod tactics;
mod tasks;

use gobsmack_gameplay::Seat;
use gobsmack_protocol::battle::Phase;
use gobsmack_protocol::{Malformed, Welcome};
use gobsmack_session::Session;
use gobsmack_session::battle::Game;

use crate::auto_restart::AutoRestart;
use crate::{Bot, Tally};
pub use brain::{Brain, Habit};
pub use shopper::Shopper;
pub use tactics::{Situation, Steering, Tactics};

pub struct BattleBot<B: Tactics> {
    game: Game<B>,
    brain: Brain,
    tally: Tally,
    /// Kills and score in the run being played.
    last_seen: Option<(u32, u32)>,
    auto_restart: AutoRestart,
}

impl<B: Tactics> BattleBot<B> {
    pub fn new(welcome: &Welcome, brain: Brain) -> Result<Self, Malformed> {
        Ok(BattleBot {
            game: Game::new(welcome)?,
            brain,
            tally: Tally::default(),
            last_seen: None,
            auto_restart: AutoRestart::default(),
        })
    }

    fn update_tally(&mut self) {
        let status = self.game.status();
        let tally = &mut self.tally;
        let Some(own) = self.game.own().first() else { return };
        let now = status.player(own.seat).map_or((0, 0), |player| (player.kills(), player.score));
        let before = self.last_seen.replace(now).unwrap_or(now);
        tally.kills += u64::from(now.0.saturating_sub(before.0));
        tally.score += u64::from(now.1.saturating_sub(before.1));
        tally.corrections = own.prediction.corrections();
        tally.most_enemies = tally.most_enemies.max(self.game.field().goblins.len());
        tally.waves_cleared = tally.waves_cleared.max(status.wave.saturating_sub(1));
    }
}

impl<B: Tactics> Bot for BattleBot<B> {
    fn play(&mut self, session: &mut Session) -> Result<(), Malformed> {
        let status = self.game.status();
        let is_present = |seat: &Seat| status.player(*seat).is_some_and(|it| !it.away && !it.aside);
        let people = session.roster().iter().filter(|player| !player.player_info.bot);
        self.brain.leader = people.map(|person| person.seat).find(is_present);
        self.game.advance(session, |game, own| self.brain.controls(game, own))?;
        self.brain.pick_cards(&self.game, session);
        session.set_viewport(self.game.standard_screen());
        self.update_tally();
        self.auto_restart.restart_if(self.game.status().phase == Phase::Over, session);
        Ok(())
    }

    fn tally(&self) -> Tally {
        self.tally
    }
}
