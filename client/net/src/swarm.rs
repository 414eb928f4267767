//! Plays many bots on one server, each over its own connection.

use std::time::Duration;

use gobsmack_bots::expedition::mode_in_play;
use gobsmack_bots::{Bot, Skill, Style, Tally, bot_with};
use gobsmack_gameplay::TICK;
use gobsmack_gameplay::cards::Kit;
use gobsmack_protocol::{CloseReason, Malformed, Mode, PlayerInfo, knight_name};
use gobsmack_storage::Profile;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, MissedTickBehavior, interval};

use crate::{ConnectParams, Link, LinkState};

#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub joined: usize,
    /// Joined, and then lost for good.
    pub dropped: usize,
    pub snapshots: u64,
    #[serde(flatten)]
    pub tally: Tally,
    /// The modes that were played, in order, by whichever bot played most.
    pub modes: Vec<Mode>,
    /// Why bots could not join, or were dropped.
    pub problems: Vec<String>,
}

impl Report {
    fn add(&mut self, other: Report) {
        self.joined += other.joined;
        self.dropped += other.dropped;
        self.snapshots += other.snapshots;
        self.tally = self.tally + other.tally;
        if other.modes.len() > self.modes.len() {
            self.modes = other.modes;
        }
        self.problems.extend(other.problems);
        self.problems.sort();
        self.problems.dedup();
    }
}

pub struct Swarm {
    /// Each bot takes a copy, with a name and a secret of its own.
    pub params: ConnectParams,
    pub count: usize,
    /// The number of the first bot, which gives it its name and kit.
    pub first: usize,
    /// How long each bot plays, from when it joins.
    pub duration: Duration,
    pub seed: u64,
    pub skill: Skill,
}

impl Swarm {
    /// Plays until the time is up or `stop` completes, and then leaves.
    pub async fn play(self, stop: impl Future<Output = ()>) -> Report {
        let (stopper, stopped) = watch::channel(false);
        let relay = async {
            stop.await;
            stopper.send_replace(true);
            std::future::pending().await
        };
        tokio::select! {
            biased;
            report = self.play_until(stopped) => report,
            never = relay => never,
        }
    }

    async fn play_until(self, stopped: watch::Receiver<bool>) -> Report {
        let mut bots = JoinSet::new();
        let mut seeds = ChaCha8Rng::seed_from_u64(self.seed);
        for number in 0..self.count {
            let params = ConnectParams {
                players: vec![PlayerInfo {
                    // Bots take the heroes in turn, so that a party has some of each.
                    kit: ((self.first + number + 1) % Kit::ALL.len()) as u8,
                    bot: true,
                    name: knight_name(self.first + number),
                    ..PlayerInfo::default()
                }],
                profile: Profile::ephemeral(),
                ..self.params.clone()
            };
            let member = Member {
                link: Link::open(params),
                seed: seeds.random(),
                style: Style { skill: self.skill, ..Style::default() },
                bot: None,
                report: Report::default(),
            };
            let stopped = stopped.clone();
            let is_wanted = move || stopped.has_changed().is_ok() && !*stopped.borrow();
            bots.spawn(member.play(self.duration, is_wanted));
        }
        let reports = bots.join_all().await;
        let mut all = Report::default();
        reports.into_iter().for_each(|report| all.add(report));
        all
    }
}

struct Member {
    link: Link,
    seed: u64,
    style: Style,
    /// The bot of the latest connection and stage, and the snapshots that it has had.
    bot: Option<(Box<dyn Bot>, u64)>,
    report: Report,
}

impl Member {
    async fn play(mut self, duration: Duration, is_wanted: impl Fn() -> bool) -> Report {
        let start = Instant::now();
        let mut frames = interval(TICK);
        frames.set_missed_tick_behavior(MissedTickBehavior::Skip);
        let mut joined_at: Option<Instant> = None;
        while is_wanted() && joined_at.is_none_or(|at| at.elapsed() < duration) {
            frames.tick().await;
            let fault = self.frame(start.elapsed()).err().map(|error| error.to_string());
            joined_at = joined_at.or(self.bot.as_ref().map(|_| Instant::now()));
            self.report.problems.extend(match self.link.state() {
                LinkState::Ended(error) => Some(error.to_string()),
                _ => fault,
            });
            if !self.report.problems.is_empty() {
                break;
            }
        }
        self.retire_bot();
        if matches!(self.link.state(), LinkState::AwaitingRestart) {
            self.report.problems.push(CloseReason::ShuttingDown.to_string());
        }
        let lost = !self.report.problems.is_empty()
            || matches!(self.link.state(), LinkState::Reconnecting);
        self.link.leave().await;
        Report {
            joined: joined_at.is_some().into(),
            dropped: (joined_at.is_some() && lost).into(),
            ..self.report
        }
    }

    fn frame(&mut self, now: Duration) -> Result<(), Malformed> {
        if self.link.receive(now) {
            self.retire_bot();
        }
        let Some(session) = self.link.session() else { return Ok(()) };
        let (bot, snapshots) = match &mut self.bot {
            Some(playing) => playing,
            none => {
                self.report.modes.extend(mode_in_play(session.welcome()));
                self.report.modes.dedup();
                none.insert((bot_with(&self.style, session.welcome(), self.seed)?, 0))
            }
        };
        bot.play(session)?;
        *snapshots = session.snapshots();
        self.link.send();
        Ok(())
    }

    fn retire_bot(&mut self) {
        if let Some((bot, snapshots)) = self.bot.take() {
            self.report.add(Report { snapshots, tally: bot.tally(), ..Report::default() });
        }
    }
}
