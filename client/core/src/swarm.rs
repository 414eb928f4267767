//! Plays many bots on one server, each over its own connection.

use std::time::Duration;

use gobsmack_link::{Address, Network};
use gobsmack_motion::TICK;
use gobsmack_protocol::{Malformed, Name};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use tokio::task::JoinSet;
use tokio::time::{Instant, MissedTickBehavior, interval};

use crate::{Bot, Link, LinkState, Profile, Tally, Ticket, bot};

const NAMES: [&str; 16] = [
    "Tam", "Odile", "Bram", "Isolde", "Pip", "Greta", "Cedric", "Wren", "Hob", "Maud", "Percy",
    "Edda", "Rollo", "Nell", "Osric", "Yvain",
];

/// One of a few names, for a bot or for a player who has not given one.
pub fn knight_name(number: usize) -> Name {
    Name::new(NAMES[number % NAMES.len()])
}

#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub joined: usize,
    /// Joined, and then lost for good.
    pub dropped: usize,
    pub snapshots: u64,
    #[serde(flatten)]
    pub tally: Tally,
    /// Why bots could not join, or were dropped.
    pub problems: Vec<String>,
}

/// Each bot plays for `duration` from when it joins, and then leaves.
pub async fn swarm(
    network: &Network,
    address: &Address,
    count: usize,
    duration: Duration,
    seed: u64,
) -> Report {
    let mut bots = JoinSet::new();
    let mut seeds = ChaCha8Rng::seed_from_u64(seed);
    for number in 0..count {
        let ticket = Ticket {
            network: network.clone(),
            address: address.clone(),
            players: vec![Name::new(&format!("{} (bot)", knight_name(number)))],
            profile: Profile::passing(),
        };
        bots.spawn(play(Link::open(ticket), duration, seeds.random()));
    }
    let mut all = Report::default();
    for one in bots.join_all().await {
        all.joined += one.joined;
        all.dropped += one.dropped;
        all.snapshots += one.snapshots;
        all.tally = all.tally + one.tally;
        all.problems.extend(one.problems);
    }
    all.problems.sort();
    all.problems.dedup();
    all
}

async fn play(mut link: Link, duration: Duration, seed: u64) -> Report {
    let (start, mut frames) = (Instant::now(), interval(TICK));
    frames.set_missed_tick_behavior(MissedTickBehavior::Skip);
    let mut player = Player { bot: None, seed };
    let mut joined_at: Option<Instant> = None;
    let mut problem = None;
    while problem.is_none() && joined_at.is_none_or(|at| at.elapsed() < duration) {
        frames.tick().await;
        link.receive(start.elapsed());
        problem = player.play(&mut link).err().map(|error| error.to_string());
        link.send();
        match link.state() {
            LinkState::Connected => joined_at = joined_at.or(Some(Instant::now())),
            LinkState::Ended(error) => problem = Some(error.to_string()),
            LinkState::Joining | LinkState::Reconnecting => {}
        }
    }
    let report = Report {
        joined: joined_at.is_some().into(),
        dropped: (joined_at.is_some() && !matches!(link.state(), LinkState::Connected)).into(),
        snapshots: link.session().map_or(0, |session| session.snapshots()),
        tally: player.bot.map(|bot| bot.tally()).unwrap_or_default(),
        problems: problem.into_iter().collect(),
    };
    link.leave().await;
    report
}

struct Player {
    bot: Option<Box<dyn Bot>>,
    seed: u64,
}

impl Player {
    fn play(&mut self, link: &mut Link) -> Result<(), Malformed> {
        let Some(session) = link.session() else { return Ok(()) };
        match &mut self.bot {
            Some(bot) => bot.play(session),
            None => self.bot.insert(bot(session.welcome(), self.seed)?).play(session),
        }
    }
}
