//! Bots are clients: they see only snapshots and send only inputs.

use std::ops::Add;

use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::warren::Cave;
use gobsmack_protocol::{Malformed, Mode, Welcome};
use gobsmack_session::Session;
use serde::Serialize;

use crate::battle::{BattleBot, Brain, Habit, Shopper};
use crate::skyway::{self, SkywayBot};
use crate::{Skill, expedition};

pub trait Bot: Send {
    /// Plays whatever ticks are due.
    fn play(&mut self, session: &mut Session) -> Result<(), Malformed>;

    fn tally(&self) -> Tally;
}

/// How a bot plays. It departs from its usual shopper and habit only to measure what that costs.
#[derive(Clone, Default)]
pub struct Style {
    pub skill: Skill,
    pub shopper: Shopper,
    pub habit: Option<Habit>,
}

/// A bot for the mode that the room plays.
pub fn bot(welcome: &Welcome, seed: u64) -> Result<Box<dyn Bot>, Malformed> {
    bot_with(&Style::default(), welcome, seed)
}

/// The same, in another style.
pub fn bot_with(style: &Style, welcome: &Welcome, seed: u64) -> Result<Box<dyn Bot>, Malformed> {
    let mut brain = Brain::new(style.skill, seed);
    brain.shopper = style.shopper.clone();
    brain.habit = style.habit;
    Ok(match welcome.room_settings.mode {
        Mode::Expedition => expedition::bot(style, welcome, seed)?,
        Mode::Siege => Box::new(BattleBot::<Arena>::new(welcome, brain)?),
        Mode::Skyway => Box::new(SkywayBot::new(welcome, skyway::Brain::new(style.skill, seed))?),
        Mode::Warren => Box::new(BattleBot::<Cave>::new(welcome, brain)?),
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub kills: u64,
    pub score: u64,
    /// Times that a predicted position was wrong, going down aside.
    pub corrections: u64,
    /// Seen at once.
    pub most_enemies: usize,
    /// In one run.
    pub waves_cleared: u16,
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally {
            kills: self.kills + other.kills,
            score: self.score + other.score,
            corrections: self.corrections + other.corrections,
            most_enemies: self.most_enemies.max(other.most_enemies),
            waves_cleared: self.waves_cleared.max(other.waves_cleared),
        }
    }
}
