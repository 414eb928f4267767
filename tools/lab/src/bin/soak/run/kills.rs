//! Kills the server at random moments, and then compares its records with what its players saw.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use gobsmack_bots::{Bot, Skill, Style, bot_with};
use gobsmack_gameplay::TICK;
use gobsmack_lab::live::{Cores, Role, ServerAddress, ServerProcess};
use gobsmack_net::{ConnectParams, Link, LinkState};
use gobsmack_protocol::{
    Difficulty, Mode, Name, PlayerInfo, RoomName, RoomRequest, RoomSettings, SaveResult,
};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use tokio::time::{Instant, MissedTickBehavior, interval};

use super::plan::PARTY;

const PARTIES: u32 = 16;
/// A kill comes at any time up to this long after the last, so some find the server starting and some a wave ending.
const LONGEST_LIFE: Duration = Duration::from_secs(30);
/// Before the first kill for all to be in their rooms, and after the last for every run to score again.
const SETTLING: Duration = Duration::from_secs(20);

struct Party {
    number: u32,
    mode: Mode,
    members: Vec<Member>,
    /// The number of each run in which a member has seen points scored.
    scored: BTreeSet<u16>,
    /// The score of each run that they have been told is recorded, by its id.
    told: BTreeMap<i64, u32>,
}

struct Member {
    link: Link,
    bot: Option<Box<dyn Bot>>,
    /// Of its last tally.
    score: u64,
}

pub async fn run(kills: u32, seed: u64) -> Result<()> {
    let cores = Cores::partition()?;
    let mut server = ServerProcess::start(&[], &cores).await?;
    let mut parties: Vec<_> =
        (0..PARTIES).map(|number| Party::new(number, server.target)).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let start = Instant::now();
    play(&mut parties, server.target, start, SETTLING).await?;
    for kill in 1..=kills {
        server.kill_and_restart(&cores)?;
        let life = if kill < kills { LONGEST_LIFE.mul_f64(rng.random()) } else { SETTLING };
        play(&mut parties, server.target, start, life).await?;
        if kill % 10 == 0 {
            eprintln!(
                "{kill} kills, {} runs",
                parties.iter().map(|it| it.scored.len()).sum::<usize>()
            );
        }
    }
    let is_back = |member: &Member| matches!(member.link.state(), LinkState::Connected);
    ensure!(parties.iter().flat_map(|it| &it.members).all(is_back), "some bots did not come back");
    let (exit, _) = server.stop().await?;
    ensure!(exit.success(), "the server ended with {exit}");
    // The last snapshots and records are still to be read.
    play(&mut parties, server.target, start, Duration::from_secs(1)).await?;
    let records = server.saved_runs()?;
    println!("{kills} kills in {} minutes, with seed {seed}.\n", start.elapsed().as_secs() / 60);
    report(&parties, &records)
}

async fn play(
    parties: &mut [Party],
    target: ServerAddress,
    start: Instant,
    length: Duration,
) -> Result<()> {
    let end = Instant::now() + length;
    let mut frames = interval(TICK);
    frames.set_missed_tick_behavior(MissedTickBehavior::Skip);
    while frames.tick().await < end {
        for party in &mut *parties {
            party
                .frame(start.elapsed(), target)
                .with_context(|| format!("party {}", party.number))?;
        }
    }
    Ok(())
}

fn report(parties: &[Party], records: &[Value]) -> Result<()> {
    println!(
        "| Mode | Runs played | Recorded | Lost | Twice | Changed after players were told | Furthest wave or stage |"
    );
    println!("|---|---|---|---|---|---|---|");
    let mut faults = 0;
    for &mode in Mode::ALL {
        let [mut played, mut recorded, mut lost, mut twice, mut changed, mut furthest] = [0; 6];
        for party in parties.iter().filter(|party| party.mode == mode) {
            let own: Vec<_> = records.iter().filter(|run| party.is_in(run)).collect();
            let stands = |(id, score): &(&i64, &u32)| {
                own.iter().any(|run| run["id"] == **id && run["score"] == **score)
            };
            played += party.scored.len();
            recorded += own.len();
            lost += party.scored.len().saturating_sub(own.len());
            twice += own.len().saturating_sub(party.scored.len());
            changed += party.told.len() - party.told.iter().filter(stands).count();
            furthest = own
                .iter()
                .filter_map(|run| run["wave"].as_u64())
                .fold(furthest, |most, wave| most.max(wave as usize));
        }
        println!(
            "| {} | {played} | {recorded} | {lost} | {twice} | {changed} | {furthest} |",
            mode.key()
        );
        faults += lost + twice + changed;
    }
    ensure!(faults == 0, "the records are wrong");
    Ok(())
}

impl Party {
    /// Its first member makes the room. Parties go through the modes in private rooms, and then in public ones.
    fn new(number: u32, target: ServerAddress) -> Party {
        let mode = Mode::ALL[number as usize % Mode::ALL.len()];
        // Runs end often on Hard, which is when one could be lost.
        let settings =
            RoomSettings { mode, difficulty: Difficulty::Hard, ..RoomSettings::default() };
        let request = match number < PARTIES / 2 {
            true => {
                RoomRequest::Room(RoomName::Private(u128::from(number).to_le_bytes(), settings))
            }
            false => RoomRequest::New(settings),
        };
        let mut party = Party {
            number,
            mode,
            members: Vec::new(),
            scored: BTreeSet::new(),
            told: BTreeMap::new(),
        };
        party.add_member(request, target);
        party
    }

    fn name(&self) -> String {
        format!("Party {},", self.number)
    }

    fn is_in(&self, run: &Value) -> bool {
        run["players"][0]["name"].as_str().is_some_and(|name| name.starts_with(&self.name()))
    }

    fn add_member(&mut self, room_request: RoomRequest, target: ServerAddress) {
        let place = self.members.len();
        let name = Name::new(&format!("{} {place}", self.name()));
        let kit = (self.number as usize / Mode::ALL.len() + 2 * place) as u8 % 8;
        let players = vec![PlayerInfo { name, kit, bot: true, ..PlayerInfo::default() }];
        let from = Role::Staying.address(self.number);
        let link =
            Link::open(ConnectParams { room_request, players, ..target.connect_params(from) });
        self.members.push(Member { link, bot: None, score: 0 });
    }

    fn frame(&mut self, now: Duration, target: ServerAddress) -> Result<()> {
        let room = self.members[0].link.latest().map(|session| session.welcome().room.clone());
        if let Some(room) = room.filter(|_| self.members.len() < PARTY) {
            self.add_member(RoomRequest::Room(room), target);
        }
        for Member { link, bot, score } in &mut self.members {
            let is_new = link.receive(now);
            if let Some(error) = link.take_ending() {
                bail!("a bot was sent away: {error}");
            }
            let Some(session) = link.session() else { continue };
            let bot = match bot {
                Some(bot) if !is_new => bot,
                _ => {
                    *score = 0;
                    let style = Style { skill: Skill::Novice, ..Style::default() };
                    bot.insert(bot_with(&style, session.welcome(), now.as_micros() as u64)?)
                }
            };
            bot.play(session)?;
            if let Some(run) = session.timeline().newest().map(|view| view.run.0) {
                if std::mem::replace(score, bot.tally().score) < *score {
                    self.scored.insert(run);
                }
                if let Some(SaveResult::Recorded { run: record, .. }) = session.save_result() {
                    self.told.insert(record.id, record.outcome.score);
                }
            }
            link.send();
        }
        Ok(())
    }
}
