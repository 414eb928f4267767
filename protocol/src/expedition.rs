//! What an expedition tells its clients: its route, the stage being played, and the votes between stages.

use arrayvec::ArrayVec;
use gobsmack_gameplay::battle::{Breed, Build};
use gobsmack_gameplay::{SEATS, Seat, keyed_enum};
use serde::{Deserialize, Serialize};

use crate::battle::{Dealt, HurtSource, ObjectiveKind, Omen, Stall, Standing};
use crate::{Challenge, Difficulty, Malformed, MapName, Mode, Run, Welcome};

/// The last is the Goblin King's.
pub const STAGES: usize = 10;
pub const MAX_WAYS: usize = 3;

keyed_enum! {
    /// What clearing a stage gives each hero.
    pub enum Prize {
        Hearts = "hearts",
        Card = "card",
        Relic = "relic",
    }
}

/// One way of playing a stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Way {
    pub mode: Mode,
    pub map: Option<MapName>,
    /// That of a map which is seen from the side, for its picture.
    pub scenery: Option<String>,
    /// The first wave's. Later waves differ, unless it is a gate, but for a horde.
    pub objective: Option<ObjectiveKind>,
    pub omen: Option<Omen>,
    pub prize: Option<Prize>,
    /// It comes before the stage's first wave.
    pub event: Option<Stall>,
    /// The key of its breed.
    pub boss: Option<String>,
}

/// Each stage has at least one way.
pub type Route = [ArrayVec<Way, MAX_WAYS>; STAGES];

/// How far a party has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Journey {
    pub run: Run,
    pub difficulty: Difficulty,
    pub challenge: Challenge,
    pub ranked: bool,
    pub route: Route,
    /// The way taken in each stage that has been entered.
    pub taken: ArrayVec<u8, STAGES>,
    /// How many of those have been cleared.
    pub cleared: u8,
    /// It retries a lost stage, once.
    pub has_banner: bool,
}

impl Journey {
    pub fn is_won(&self) -> bool {
        usize::from(self.cleared) == STAGES
    }

    /// Of the stage that is being played or chosen, from 1. Beyond the King it stays at his.
    pub fn number(&self) -> u8 {
        (self.cleared + 1).min(STAGES as u8)
    }

    /// The ways into that stage.
    pub fn ways(&self) -> &[Way] {
        &self.route[usize::from(self.number() - 1)]
    }

    /// The way that was taken in a stage, counted from 0.
    pub fn way_taken(&self, stage: usize) -> Option<&Way> {
        self.route.get(stage)?.get(usize::from(*self.taken.get(stage)?))
    }
}

/// An expedition's [`Welcome::stage`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub journey: Journey,
    pub part: Part,
    /// On the map, the stage that each way leads to, as its mode would send it, to load ahead.
    pub previews: ArrayVec<Vec<u8>, MAX_WAYS>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    /// Another mode is played, with its own stage, status and events.
    Play { mode: Mode, stage: Vec<u8> },
    /// There are no heroes, and the reliable state is a [`Party`].
    Interlude(Interlude),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Interlude {
    /// The party votes for one of the journey's ways.
    Map,
    /// The banner has been spent on the stage that was lost.
    Retry,
    /// The party votes to [`STOP`] or to [`GO_ON`].
    Ending,
    Results(Option<Defeat>),
}

pub const STOP: u8 = 0;
pub const GO_ON: u8 = 1;

impl Interlude {
    /// How many answers it takes.
    pub fn options(&self, journey: &Journey) -> u8 {
        match self {
            Interlude::Map => journey.ways().len() as u8,
            Interlude::Retry => 1,
            Interlude::Ending => 2,
            Interlude::Results(_) => 0,
        }
    }
}

/// How a battle was lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Defeat {
    pub mode: Mode,
    pub wave: u16,
    pub goblins_left: u16,
    pub last_blow: Option<HurtSource>,
    pub breeds: Vec<Breed>,
}

impl Stage {
    pub fn decode(bytes: &[u8]) -> Result<Stage, Malformed> {
        let stage: Stage = crate::decode(bytes)?;
        let Journey { route, cleared, .. } = &stage.journey;
        let is_valid = usize::from(*cleared) <= STAGES
            && route.iter().all(|ways| !ways.is_empty())
            && !matches!(stage.part, Part::Play { mode: Mode::Expedition, .. });
        if is_valid { Ok(stage) } else { Err(Malformed) }
    }
}

/// The welcome that a room of the mode being played would have given.
pub fn welcome_to(mode: Mode, stage: Vec<u8>, expedition: &Welcome) -> Welcome {
    let mut welcome = Welcome { stage, ..expedition.clone() };
    welcome.room_settings.mode = mode;
    welcome
}

/// The reliable state of an interlude.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub members: ArrayVec<Member, SEATS>,
    pub departed_score: u32,
    /// Until the vote closes, once there is a countdown.
    pub seconds_left: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub standing: Standing,
    /// A standing travels without these.
    pub build: Build,
    pub gold: u16,
    pub dealt: Dealt,
    pub vote: Option<u8>,
}

impl Party {
    /// Each standing gets back what it travelled without.
    pub fn decode(bytes: &[u8]) -> Result<Party, Malformed> {
        let mut party: Party = crate::decode(bytes)?;
        for Member { standing, build, gold, dealt, .. } in &mut party.members {
            *standing = Standing { build: *build, gold: *gold, dealt: *dealt, ..*standing };
        }
        Ok(party)
    }

    pub fn member(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.standing.seat == seat)
    }

    pub fn score(&self) -> u32 {
        self.members
            .iter()
            .map(|member| member.standing.score)
            .fold(self.departed_score, u32::saturating_add)
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_gameplay::cards::Kit;

    use super::*;

    #[test]
    fn a_members_standing_arrives_with_their_own_hero_and_purse() {
        let build = Build::new(Kit::Engineer);
        let standing = Standing { gold: 70, ..Standing::new(Seat::all().next().unwrap(), build) };
        let member = Member { standing, build, gold: 70, dealt: Dealt::default(), vote: None };
        let party = Party { members: [member].into_iter().collect(), ..Party::default() };
        assert_eq!(Party::decode(&crate::encode(&party)), Ok(party));
    }
}
