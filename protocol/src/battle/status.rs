//! How the run is going: all that the HUD, the cards and the results show.
//!
//! It travels in each snapshot, except for the players' [`Loadouts`]. Those travel as the reliable
//! state, which has room for them.

use arrayvec::ArrayVec;
use gobsmack_gameplay::battle::{Build, FixtureSet, Power, Weapon};
use gobsmack_gameplay::{SEATS, Seat, keyed_enum};
use serde::{Deserialize, Serialize};

use super::{Dealt, Objective, Offer};
use crate::{Malformed, WorldState, decode, encode_into, pack};

/// The value of [`Standing::rescue`] at which a downed hero gets up.
pub const RESCUED: u8 = 12;
/// Clearing this wave is a victory. The waves go on after it.
pub const VICTORY_WAVE: u16 = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The pause before a wave.
    #[default]
    Lull,
    Fight,
    /// There are no waves, and no hero falls.
    Practice,
    /// All who are present are down, and the run waits for those who are away.
    Waiting {
        seconds: u8,
    },
    Over,
}

impl Phase {
    /// Traps work only then.
    pub fn is_fighting(self) -> bool {
        matches!(self, Phase::Fight | Phase::Practice)
    }
}

keyed_enum! {
    /// It changes the rules of a stage, or of one endless wave, as `assets/tuning/modifiers.toml` says.
    pub enum Omen {
        Darkness = "darkness",
        ImpStorm = "imp_storm",
        Elites = "elites",
        LowGravity = "low_gravity",
        Splitting = "splitting",
        Powder = "powder",
        BloodMoon = "blood_moon",
        Famine = "famine",
        Glass = "glass",
        Swarm = "swarm",
        Bombardment = "bombardment",
        WildHunt = "wild_hunt",
    }
}

/// What sets a wave apart. Breeds are indices in the stage's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Plain,
    Newcomer(u8),
    /// In an endless mode. A stage's omen lasts through all its waves, whatever their themes.
    Omen(Omen),
    Horde,
    Boss(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BossLife {
    pub left: u32,
    pub full: u32,
}

impl BossLife {
    pub const PHASES: u8 = 3;

    /// Counts up from 0, with each third of its life.
    pub fn phase(self) -> u8 {
        let lost = u64::from(self.full.saturating_sub(self.left));
        (lost * u64::from(Self::PHASES) / (u64::from(self.full) + 1)) as u8
    }
}

/// A player has an offer open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choosing {
    /// Until it is answered for them. There is no hurry when nobody is waiting.
    pub seconds: Option<u8>,
}

/// What hurt a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HurtSource {
    /// An index in the stage's list of breeds.
    Goblin(u8),
    Missile,
    Trap,
    /// Into a chasm or lava.
    Fall,
}

/// How one player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub seat: Seat,
    pub life: u8,
    pub away: bool,
    /// Out of the fight, picking the upgrades that they missed.
    pub aside: bool,
    /// Cannot be hurt just now.
    pub safe: bool,
    pub has_leech: bool,
    pub rescue: u8,
    pub combo: u8,
    pub best_combo: u8,
    pub revives: u8,
    /// Those that were won with this player in the fight.
    pub objectives: u8,
    /// The waves that were cleared with this player in the fight.
    pub waves: u8,
    #[serde(skip)]
    pub build: Build,
    #[serde(skip)]
    pub gold: u16,
    #[serde(skip)]
    pub offer: Option<Offer>,
    /// Up to a few seconds old.
    #[serde(skip)]
    pub dealt: Dealt,
    // A fixed width keeps the bytes that follow in place as the number grows.
    #[serde(with = "postcard::fixint::le")]
    pub score: u32,
    /// By [`Weapon`].
    pub kills_by: [u16; Weapon::ALL.len()],
    pub power: Option<Power>,
    /// In the snapshot, since a hero stands still until its offer closes.
    pub choosing: Option<Choosing>,
}

impl Standing {
    /// One who has done nothing yet.
    pub fn new(seat: Seat, build: Build) -> Standing {
        Standing {
            seat,
            life: build.hearts(),
            away: false,
            aside: false,
            safe: false,
            has_leech: false,
            rescue: 0,
            combo: 0,
            best_combo: 0,
            revives: 0,
            objectives: 0,
            waves: 0,
            build,
            gold: 0,
            offer: None,
            dealt: Dealt::default(),
            score: 0,
            kills_by: Default::default(),
            power: None,
            choosing: None,
        }
    }

    pub fn kills(&self) -> u32 {
        self.kills_by.iter().copied().map(u32::from).sum()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub phase: Phase,
    pub wave: u16,
    pub theme: Theme,
    pub omen: Option<Omen>,
    pub wave_size: u16,
    #[serde(with = "postcard::fixint::le")]
    pub goblins_left: u16,
    /// What kills have paid every purse in this stage. It wraps round.
    #[serde(with = "postcard::fixint::le")]
    pub gold_found: u16,
    pub boss: Option<BossLife>,
    pub broken: FixtureSet,
    /// In this stage, as far as doors care.
    pub waves_cleared: u8,
    /// The wave has gone on so long that bombs and boxes wait.
    pub is_dragging_on: bool,
    /// The score that players who have left added to this run.
    pub departed_score: u32,
    pub players: ArrayVec<Standing, SEATS>,
    /// What ended the run, once it is over.
    pub last_blow: Option<HurtSource>,
    pub objective: Option<Objective>,
}

/// A battle's reliable state: the parts of each [`Standing`] that seldom change.
///
/// Only the stretch that has changed is sent. So each part has its own list, and a card that is
/// picked does not send what everyone has dealt again.
#[derive(Serialize, Deserialize)]
struct Loadouts {
    dealt: ArrayVec<(Seat, Dealt), SEATS>,
    /// With their gold less [`Status::gold_found`], so that a kill changes one number and not eight.
    builds: ArrayVec<(Build, u16), SEATS>,
    offers: ArrayVec<Option<Offer>, SEATS>,
}

impl Status {
    /// Replaces the status and the reliable state of `world`.
    pub fn encode(&self, world: &mut WorldState) {
        let players = self.players.iter();
        let loadouts = Loadouts {
            dealt: players.clone().map(|it| (it.seat, it.dealt)).collect(),
            builds: players
                .clone()
                .map(|it| (it.build, it.gold.wrapping_sub(self.gold_found)))
                .collect(),
            offers: players.map(|it| it.offer).collect(),
        };
        world.status = pack(self);
        encode_into(&loadouts, &mut world.reliable);
    }

    /// Either part may be the newer. A player whom `reliable` lacks so far has the default build.
    pub fn decode(packed: &[u8], reliable: &[u8]) -> Result<Status, Malformed> {
        let mut status: Status = decode(packed)?;
        if !status.objective.iter().all(Objective::is_valid) {
            return Err(Malformed);
        } else if reliable.is_empty() {
            return Ok(status);
        }
        let Loadouts { dealt, builds, offers } = decode(reliable)?;
        for (((seat, dealt), (build, gold_offset)), offer) in
            dealt.into_iter().zip(builds).zip(offers)
        {
            if let Some(player) = status.players.iter_mut().find(|it| it.seat == seat) {
                player.build = build;
                player.gold = gold_offset.wrapping_add(status.gold_found);
                player.offer = offer.filter(|_| player.choosing.is_some());
                player.dealt = dealt;
            }
        }
        Ok(status)
    }

    /// The team's score.
    pub fn score(&self) -> u32 {
        self.players
            .iter()
            .fold(self.departed_score, |sum, player| sum.saturating_add(player.score))
    }

    pub fn is_won(&self) -> bool {
        self.wave > VICTORY_WAVE
    }

    pub fn player(&self, seat: Seat) -> Option<&Standing> {
        self.players.iter().find(|player| player.seat == seat)
    }
}
