//! A seeded expedition by bots, from its first stage to its results.

use std::ops::Range;

use gobsmack_bots::expedition::mode_in_play;
use gobsmack_bots::{Bot, Style, Tally, bot_with};
use gobsmack_gameplay::battle::Kit;
use gobsmack_gameplay::{TICKS_PER_SECOND, seconds};
use gobsmack_protocol::expedition::{Journey, Stage};
use gobsmack_protocol::{Difficulty, Mode, PlayerInfo, Welcome};
use gobsmack_server_core::Setup;
use gobsmack_session::Session;
use gobsmack_transport::LinkConditions;
use rayon::prelude::*;

use crate::{Player, RoomHarness};

/// A stage that lasts this long has hung.
pub(crate) const LONGEST_STAGE: u32 = seconds(10 * 60);

/// The game's own bot, opened afresh for each stage.
pub struct BotPlayer {
    bot: Box<dyn Bot>,
    style: Style,
    seed: u64,
    /// Of the stages that are past.
    tally: Tally,
    /// The mode of each stage that it has been in. An interlude has none.
    pub stages: Vec<Option<Mode>>,
}

impl BotPlayer {
    pub fn new(welcome: &Welcome, seed: u64) -> BotPlayer {
        BotPlayer::with(Style::default(), welcome, seed)
    }

    pub fn with(style: Style, welcome: &Welcome, seed: u64) -> BotPlayer {
        let bot = bot_with(&style, welcome, seed).expect("the server is honest");
        BotPlayer { bot, style, seed, tally: Tally::default(), stages: vec![mode_in_play(welcome)] }
    }

    pub fn tally(&self) -> Tally {
        self.tally + self.bot.tally()
    }
}

impl Player for BotPlayer {
    fn frame(&mut self, session: &mut Session) {
        if session.take_stage_change() {
            self.tally = self.tally();
            self.bot =
                bot_with(&self.style, session.welcome(), self.seed).expect("the server is honest");
            self.stages.push(mode_in_play(session.welcome()));
        }
        self.bot.play(session).expect("the server is honest");
    }
}

#[derive(Clone, Copy)]
pub struct ExpeditionTrial {
    pub players: u8,
    pub difficulty: Difficulty,
    pub conditions: LinkConditions,
}

pub struct ExpeditionResult {
    pub journey: Journey,
    pub hung: bool,
    pub minutes: f64,
    /// The part of that which was spent between stages.
    pub minutes_in_menus: f64,
    /// Of all the bots.
    pub tally: Tally,
}

impl ExpeditionTrial {
    /// What the netcode is measured on. On Easy the bots see every stage.
    pub fn on_the_bad_link(players: u8) -> ExpeditionTrial {
        ExpeditionTrial { players, difficulty: Difficulty::Easy, conditions: LinkConditions::bad() }
    }

    pub fn setup(self, seed: u64) -> Setup {
        Setup { mode: Mode::Expedition, seed, difficulty: self.difficulty, ..Setup::default() }
    }

    /// Each bot, with its own seed.
    pub fn party(self, seed: u64) -> impl Iterator<Item = (PlayerInfo, u64)> {
        (0..u64::from(self.players)).map(move |place| {
            let kit = ((seed + place) % Kit::ALL.len() as u64) as u8;
            (PlayerInfo { kit, bot: true, ..PlayerInfo::named("Bot") }, seed << 8 | place)
        })
    }

    pub fn start(self, seed: u64) -> RoomHarness<BotPlayer> {
        self.start_with(self.setup(seed))
    }

    pub fn start_with(self, setup: Setup) -> RoomHarness<BotPlayer> {
        let party = self.party(setup.seed);
        let mut harness = RoomHarness::new(setup, self.conditions);
        for (player_info, seed) in party {
            harness.seat_as(player_info, |welcome| BotPlayer::new(welcome, seed));
        }
        harness
    }

    pub fn repeat(self, seeds: Range<u64>) -> Vec<ExpeditionResult> {
        seeds.into_par_iter().map(|seed| self.play(seed)).collect()
    }

    pub fn play(self, seed: u64) -> ExpeditionResult {
        let mut harness = self.start(seed);
        let (mut ticks, mut in_menus, mut in_stage) = (0, 0, 0);
        while !harness.room.rules().progress().over && in_stage < LONGEST_STAGE {
            let changes = harness.room.rules().stage_changes();
            harness.tick();
            ticks += 1;
            in_menus += u32::from(harness.clients[0].stages.last() == Some(&None));
            in_stage =
                if changes == harness.room.rules().stage_changes() { in_stage + 1 } else { 0 };
        }
        let minutes = |ticks: u32| f64::from(ticks) / f64::from(60 * TICKS_PER_SECOND);
        ExpeditionResult {
            journey: Stage::decode(&harness.room.rules().stage())
                .expect("the server is honest")
                .journey,
            hung: in_stage == LONGEST_STAGE,
            minutes: minutes(ticks),
            minutes_in_menus: minutes(in_menus),
            tally: harness
                .clients
                .iter()
                .fold(Tally::default(), |all, client| all + client.tally()),
        }
    }
}
