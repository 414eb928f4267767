//! One bot's expedition, or a pair's, from the start or from a save.

use gobsmack_bots::Style;
use gobsmack_gameplay::TICKS_PER_SECOND;
use gobsmack_gameplay::battle::Source;
use gobsmack_gameplay::cards::{Build, Kit};
use gobsmack_protocol::battle::Dealt;
use gobsmack_protocol::expedition::{Party, STAGES};
use gobsmack_protocol::{Difficulty, Mode, PlayerInfo, SavedRun, decode};
use gobsmack_server_core::Setup;
use gobsmack_transport::LinkConditions;

use crate::expedition_trial::LONGEST_STAGE;
use crate::{BotPlayer, RoomHarness};

#[derive(Clone)]
pub struct SoloRun {
    pub kit: Kit,
    pub seed: u64,
    pub difficulty: Difficulty,
    pub style: Style,
    /// A second bot, of the same style.
    pub partner: Option<Kit>,
}

pub struct RunEnd {
    pub cleared: u16,
    pub score: u32,
    pub minutes: f64,
    pub hung: bool,
    pub build: Build,
    pub dealt: Dealt,
}

impl SoloRun {
    pub fn play(&self) -> RunEnd {
        self.play_from(None)
    }

    /// The run as it is saved before a stage, if it gets that far.
    pub fn save_before(&self, stage: u16) -> Option<SavedRun> {
        let mut harness = self.start(None);
        run(&mut harness, |wave| wave == stage);
        let rules = harness.room.rules();
        rules.save().filter(|saved| saved.next == stage && !rules.progress().over)
    }

    pub fn play_from(&self, saved: Option<SavedRun>) -> RunEnd {
        let mut harness = self.start(saved);
        let (ticks, hung) = run(&mut harness, |_| false);
        let progress = harness.room.rules().progress();
        let party = if hung { None } else { decode::<Party>(&harness.room.world().reliable).ok() };
        let hero = party.as_ref().and_then(|party| party.members.first());
        RunEnd {
            cleared: progress.wave - 1,
            score: progress.score,
            minutes: f64::from(ticks) / f64::from(60 * TICKS_PER_SECOND),
            hung,
            build: hero.map_or(Build::new(self.kit), |hero| hero.build),
            dealt: hero.map(|hero| hero.dealt).unwrap_or_default(),
        }
    }

    fn start(&self, saved: Option<SavedRun>) -> RoomHarness<BotPlayer> {
        // Each hero has routes of its own, so that eight runs are eight samples.
        let seed = self.seed * Kit::ALL.len() as u64 + u64::from(self.kit.index());
        let setup = Setup {
            mode: Mode::Expedition,
            seed,
            difficulty: self.difficulty,
            saved: saved.map(Box::new),
            ..Setup::default()
        };
        let mut harness = RoomHarness::new(setup, LinkConditions::default());
        for (place, kit) in (0..).zip([self.kit].into_iter().chain(self.partner)) {
            let player_info =
                PlayerInfo { kit: kit.index(), bot: true, ..PlayerInfo::named("Bot") };
            let bot =
                |welcome: &_| BotPlayer::with(self.style.clone(), welcome, seed + (place << 32));
            harness.seat_as(player_info, bot);
        }
        harness
    }
}

/// Plays until the run is over or reaches a stage that `is_far_enough`. Returns its ticks, and whether it hung.
fn run(harness: &mut RoomHarness<BotPlayer>, is_far_enough: impl Fn(u16) -> bool) -> (u32, bool) {
    let mut ticks = 0;
    let mut stage_began = 0;
    loop {
        let rules = harness.room.rules();
        let (progress, changes) = (rules.progress(), rules.stage_changes());
        let hung = ticks - stage_began > LONGEST_STAGE;
        if progress.over || hung || is_far_enough(progress.wave) {
            return (ticks, hung);
        }
        harness.tick();
        ticks += 1;
        if harness.room.rules().stage_changes() != changes {
            stage_began = ticks;
        }
    }
}

impl RunEnd {
    pub fn is_won(&self) -> bool {
        usize::from(self.cleared) == STAGES
    }

    pub fn stages(&self) -> f64 {
        self.cleared.into()
    }

    /// The part of the build that dealt most.
    pub fn leading_source(&self) -> Option<Source> {
        self.dealt.iter().max_by_key(|(_, damage)| *damage).map(|(source, _)| source)
    }

    pub fn describe(&self) -> String {
        let share =
            |source| 100 * u64::from(self.dealt.by(source)) / u64::from(self.dealt.total().max(1));
        let parts = Source::all_of(self.build)
            .filter(|source| matches!(source, Source::Card(_)) || share(*source) > 0);
        let parts: Vec<_> =
            parts.map(|source| format!("{} {}", source.key(), share(source))).collect();
        format!("{}: {}", self.build.kit.key(), parts.join(", "))
    }
}
