//! One bot's expedition, or a pair's, from the start or from a save.

use std::fmt;

use gobsmack_bots::Style;
use gobsmack_gameplay::TICKS_PER_SECOND;
use gobsmack_gameplay::battle::Source;
use gobsmack_gameplay::cards::{Build, Kit, LockedCards};
use gobsmack_protocol::battle::{Dealt, Omen};
use gobsmack_protocol::expedition::{Party, STAGES, Stage};
use gobsmack_protocol::{Challenge, Mode, PlayerInfo, SavedRun, Threat, decode};
use gobsmack_server_core::{Room, Setup};
use gobsmack_transport::LinkConditions;

use crate::expedition_trial::LONGEST_STAGE;
use crate::{BotPlayer, RoomHarness};

/// It is on Normal.
#[derive(Clone, Default)]
pub struct SoloRun {
    pub kit: Kit,
    pub seed: u64,
    pub threat: Threat,
    pub style: Style,
    pub locked: LockedCards,
    /// A second bot of the same style, whose hero the seed picks.
    pub has_partner: bool,
}

pub(super) fn threat(step: u8) -> Threat {
    step.try_into().expect("it is one of the steps")
}

pub struct RunEnd {
    pub cleared: u16,
    pub score: u32,
    pub minutes: f64,
    pub hung: bool,
    pub build: Build,
    pub dealt: Dealt,
    /// Of each stage that was entered.
    pub omens: Vec<Option<Omen>>,
    /// The ticks spent on each stage, with its map and any retry.
    pub stage_ticks: [u32; STAGES],
}

impl SoloRun {
    pub fn play(&self) -> RunEnd {
        self.play_from(None)
    }

    /// The run as it is saved before a stage, if it gets that far.
    pub fn save_before(&self, stage: u16) -> Option<SavedRun> {
        let mut harness = self.start(None);
        run(&mut harness, |room| room.rules().progress().wave == stage);
        let rules = harness.room.rules();
        rules.save().filter(|saved| saved.next == stage && !rules.progress().over)
    }

    pub fn play_from(&self, saved: Option<SavedRun>) -> RunEnd {
        self.play_watched(saved, |_| {})
    }

    /// Shows the room to `watch` after every tick.
    pub fn play_watched(&self, saved: Option<SavedRun>, mut watch: impl FnMut(&Room)) -> RunEnd {
        let mut harness = self.start(saved);
        let mut stage_ticks = [0; STAGES];
        let (ticks, hung) = run(&mut harness, |room| {
            stage_ticks[usize::from(room.rules().progress().wave - 1).min(STAGES - 1)] += 1;
            watch(room);
            false
        });
        let Stage { journey, .. } =
            Stage::decode(&harness.room.rules().stage()).expect("the server is honest");
        let progress = harness.room.rules().progress();
        let party = if hung { None } else { decode::<Party>(&harness.room.world().reliable).ok() };
        let hero = party.as_ref().and_then(|party| party.members.first());
        RunEnd {
            cleared: progress.wave - 1,
            score: progress.score,
            minutes: f64::from(ticks) / f64::from(60 * TICKS_PER_SECOND),
            hung,
            stage_ticks,
            build: hero.map_or(Build::new(self.kit), |hero| hero.build),
            dealt: hero.map(|hero| hero.dealt).unwrap_or_default(),
            omens: (0..STAGES)
                .map_while(|stage| journey.way_taken(stage))
                .map(|way| way.omen)
                .collect(),
        }
    }

    fn start(&self, saved: Option<SavedRun>) -> RoomHarness<BotPlayer> {
        // Each hero has routes of its own, so that eight runs are eight samples.
        let seed = self.seed * Kit::ALL.len() as u64 + u64::from(self.kit.index());
        let setup = Setup {
            mode: Mode::Expedition,
            seed,
            challenge: Challenge::Threat(self.threat),
            saved: saved.map(Box::new),
            ..Setup::default()
        };
        let mut harness = RoomHarness::new(setup, LinkConditions::default());
        let partner = self.has_partner.then(|| Kit::ALL[self.seed as usize % Kit::ALL.len()]);
        for (place, kit) in (0..).zip([self.kit].into_iter().chain(partner)) {
            let player_info = PlayerInfo {
                kit: kit.index(),
                bot: true,
                locked: self.locked,
                ..PlayerInfo::named("Bot")
            };
            let bot =
                |welcome: &_| BotPlayer::with(self.style.clone(), welcome, seed + (place << 32));
            harness.seat_as(player_info, bot);
        }
        harness
    }
}

impl fmt::Display for SoloRun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let SoloRun { kit, seed, threat, style, has_partner, .. } = self;
        let (skill, kit, threat) = (style.skill.key(), kit.key(), threat.step());
        let partner = if *has_partner { " with a partner" } else { "" };
        write!(
            f,
            "{skill} {kit}{partner}, on seed {seed} at Threat {threat} (habit: {:?})",
            style.habit
        )
    }
}

/// Plays until the run is over or `is_far_enough`. Returns its ticks, and whether it hung.
fn run(
    harness: &mut RoomHarness<BotPlayer>,
    mut is_far_enough: impl FnMut(&Room) -> bool,
) -> (u32, bool) {
    let mut ticks = 0;
    let mut stage_began = 0;
    loop {
        let rules = harness.room.rules();
        let (progress, changes) = (rules.progress(), rules.stage_changes());
        let hung = ticks - stage_began > LONGEST_STAGE;
        if is_far_enough(&harness.room) || progress.over || hung {
            return (ticks, hung);
        }
        harness.tick();
        ticks += 1;
        if harness.room.rules().stage_changes() != changes {
            stage_began = ticks;
        }
    }
}

pub(super) fn falls_by_stage<'a>(
    runs: impl Iterator<Item = &'a RunEnd> + Clone,
) -> [usize; STAGES] {
    std::array::from_fn(|stage| {
        runs.clone().filter(|run| usize::from(run.cleared) == stage).count()
    })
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
