//! The bots that a player brings to a room. They play on that player's machine, and leave with them.

use std::collections::BTreeMap;
use std::time::Duration;

use tokio::sync::oneshot;

use crate::{ConnectParams, Skill, Swarm};

#[derive(Default)]
pub struct BotTeam {
    /// By the number that gives a bot its name and hero. Dropping a sender makes its bot leave.
    bots: BTreeMap<usize, oneshot::Sender<()>>,
}

impl BotTeam {
    /// Those that are playing or joining. One that has lost its seat to a person is not counted.
    pub fn count(&self) -> usize {
        self.bots.values().filter(|stop| !stop.is_closed()).count()
    }

    /// `params` must name the room.
    pub fn resize(&mut self, count: usize, params: &ConnectParams) {
        self.bots.retain(|_, stop| !stop.is_closed());
        while self.bots.len() > count {
            self.bots.pop_last();
        }
        for number in 0..count {
            if self.bots.len() < count && !self.bots.contains_key(&number) {
                let (stop, stopped) = oneshot::channel();
                let bot = Swarm {
                    params: params.clone(),
                    count: 1,
                    first: number,
                    duration: Duration::MAX,
                    seed: rand::random(),
                    skill: Skill::Regular,
                };
                tokio::spawn(bot.play(async { stopped.await.unwrap_or_default() }));
                self.bots.insert(number, stop);
            }
        }
    }
}
