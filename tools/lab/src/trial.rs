//! Whole runs by bots, to see how far they get.

use gobsmack_bots::Skill;
use gobsmack_bots::battle::Brain;
use gobsmack_gameplay::battle::{Build, Kit, Weapon};
use gobsmack_protocol::Difficulty;
use gobsmack_protocol::battle::{Phase, VICTORY_WAVE};
use gobsmack_server_core::Setup;
use gobsmack_transport::LinkConditions;
use rayon::prelude::*;

use crate::{Exploit, InputSource, RoomHarness, TestMode};

/// A wave that lasts this many seconds has hung.
const MAX_WAVE_SECONDS: u32 = 420;
/// So has a run that gets past this wave, since every run should end.
const MAX_WAVE: u16 = 30;

/// Who plays. The seed picks the arena, and the kit unless one is given.
#[derive(Clone, Debug)]
pub struct Trial<B> {
    pub skill: Skill,
    pub players: usize,
    pub difficulty: Difficulty,
    pub kit: Option<Kit>,
    pub exploit: Option<Exploit<B>>,
    pub fixed_build: Option<Build>,
    pub first_seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrialResult {
    /// The wave that it fell in, plus the share of that wave that it had killed.
    pub wave: f64,
    pub seconds: u32,
    pub hung: bool,
    /// The first player's, by weapon.
    pub kills_by: [u16; Weapon::ALL.len()],
}

pub struct TrialResults(pub Vec<TrialResult>);

impl<B: Clone> Copy for Trial<B> {}

impl<B: TestMode> Trial<B> {
    pub fn alone(skill: Skill) -> Self {
        Trial {
            skill,
            players: 1,
            difficulty: Difficulty::Normal,
            kit: None,
            exploit: None,
            fixed_build: None,
            first_seed: 0,
        }
    }

    /// Plays seeds from the first up, on every core.
    pub fn repeat(self, runs: u64) -> TrialResults {
        let seeds = self.first_seed..self.first_seed + runs;
        TrialResults(seeds.into_par_iter().map(|seed| self.play(seed)).collect())
    }

    pub fn play(self, seed: u64) -> TrialResult {
        let Trial { difficulty, fixed_build, .. } = self;
        let mut harness = RoomHarness::new(
            Setup { mode: B::MODE, seed, difficulty, fixed_build, ..Setup::default() },
            LinkConditions::default(),
        );
        let kits = B::default().armoury().kits();
        for place in 0..self.players {
            let brain = Box::new(Brain::new(self.skill, seed << 8 | place as u64));
            let kit = self.kit.unwrap_or(kits[(seed as usize + place) % kits.len()]);
            harness.join_as(
                kit,
                match self.exploit {
                    Some(exploit) => InputSource::Exploit(brain, exploit),
                    None => InputSource::Bot(brain),
                },
            );
        }
        let mut seconds = 0;
        let mut wave = 0;
        let mut wave_start = 0;
        loop {
            harness.run(1.0);
            harness.clients.iter_mut().for_each(|client| client.cues.clear());
            seconds += 1;
            let status = harness.status();
            if status.wave != wave {
                wave = status.wave;
                wave_start = seconds;
            }
            let hung = seconds - wave_start > MAX_WAVE_SECONDS || status.wave > MAX_WAVE;
            if status.phase == Phase::Over || hung {
                let (left, total) = status
                    .boss
                    .map_or((status.goblins_left.into(), status.wave_size.into()), |boss| {
                        (boss.left, boss.full)
                    });
                let killed = 1.0 - f64::from(left) / f64::from(total.max(1));
                return TrialResult {
                    wave: f64::from(status.wave) + killed.min(0.99),
                    seconds,
                    hung,
                    kills_by: status.players[0].kills_by,
                };
            }
        }
    }
}

impl TrialResults {
    /// The whole wave that this share of the runs had fallen by.
    pub fn wave(&self, share: f64) -> u16 {
        let mut waves: Vec<_> = self.0.iter().map(|result| result.wave as u16).collect();
        waves.sort_unstable();
        waves[((waves.len() - 1) as f64 * share).round() as usize]
    }

    pub fn mean(&self, of: impl Fn(&TrialResult) -> f64) -> f64 {
        self.0.iter().map(of).sum::<f64>() / self.0.len() as f64
    }

    pub fn mean_wave(&self) -> f64 {
        self.mean(|result| result.wave)
    }

    /// The standard error of the mean wave.
    pub fn error(&self) -> f64 {
        let mean = self.mean_wave();
        (self.mean(|result| (result.wave - mean).powi(2)) / (self.0.len() as f64 - 1.0)).sqrt()
    }

    pub fn win_rate(&self) -> f64 {
        self.mean(|result| f64::from(u8::from(result.wave as u16 > VICTORY_WAVE)))
    }

    pub fn share_of_kills(&self, weapon: Weapon) -> f64 {
        let all = self.mean(|result| result.kills_by.iter().copied().map(f64::from).sum());
        self.mean(|result| result.kills_by[weapon as usize].into()) / all
    }

    pub fn hung(&self) -> usize {
        self.0.iter().filter(|result| result.hung).count()
    }
}
