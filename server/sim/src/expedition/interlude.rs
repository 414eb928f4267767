//! The rules between stages, where there are no heroes and the party votes.

use gobsmack_gameplay::{SEATS, Seat, Tick, whole_seconds};
use gobsmack_protocol::expedition::{Member, Party};
use gobsmack_protocol::{Audience, PackedEvent, PackedHero, PlayerInfo, WorldState, encode_into};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::stage::{Outcome, StageRules};
use super::vote;
use crate::battle::player::{Carried, EXPECTED_FOR};
use crate::{Identity, InputCommand, Progress, Rules};

struct Voter {
    hero: Carried,
    bot: bool,
    away: bool,
    vote: Option<u8>,
}

impl Voter {
    /// One who is briefly away, or still loading, is waited for.
    fn counts(&self) -> bool {
        self.vote.is_some() || self.hero.away_for < EXPECTED_FOR
    }
}

pub struct InterludeRules {
    /// With none, it never ends.
    options: u8,
    seats: [Option<Voter>; SEATS],
    departed_score: u32,
    ticks_left: Option<u32>,
    chosen: Option<u8>,
    rng: ChaCha8Rng,
}

impl InterludeRules {
    pub fn new(options: u8, seed: u64) -> InterludeRules {
        InterludeRules {
            options,
            seats: Default::default(),
            departed_score: 0,
            ticks_left: None,
            chosen: None,
            rng: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    fn party(&self) -> Party {
        let member = |(seat, voter): (Seat, &Option<Voter>)| {
            let Voter { hero, away, vote, .. } = voter.as_ref()?;
            let Carried { build, gold, record, .. } = *hero;
            Some(Member {
                standing: hero.standing(seat, *away),
                build,
                gold,
                dealt: record.dealt,
                vote: *vote,
            })
        };
        Party {
            members: Seat::all().zip(&self.seats).filter_map(member).collect(),
            departed_score: self.departed_score,
            seconds_left: self.ticks_left.map(whole_seconds),
        }
    }
}

impl Rules for InterludeRules {
    fn stage(&self) -> Vec<u8> {
        Vec::new()
    }

    fn join(&mut self, seat: Seat, _: Identity, player_info: &PlayerInfo) {
        self.seats[seat.index()] =
            Some(Voter { hero: Carried::default(), bot: player_info.bot, away: true, vote: None });
    }

    fn leave(&mut self, seat: Seat) {
        self.seats[seat.index()] = None;
    }

    fn set_away(&mut self, seat: Seat, away: bool) {
        self.seats[seat.index()].iter_mut().for_each(|voter| voter.away = away);
    }

    fn step(&mut self, _: Tick) {
        if self.options == 0 || self.seats.iter().flatten().all(|voter| voter.away) {
            return;
        }
        for Voter { hero, away, .. } in self.seats.iter_mut().flatten() {
            hero.away_for = if *away { hero.away_for.saturating_add(1) } else { 0 };
        }
        let seated = self.seats.iter().flatten();
        // Bots have a say only where there are no people.
        let has_people = seated.clone().any(|voter| !voter.bot);
        let voters = seated.filter(|voter| !(voter.bot && has_people) && voter.counts());
        let votes = voters.map(|voter| voter.vote);
        let limit = vote::time_limit(votes.clone(), self.options);
        self.ticks_left = limit
            .map(|limit| self.ticks_left.map_or(limit, |left| limit.min(left.saturating_sub(1))));
        if self.ticks_left == Some(0) {
            self.chosen = Some(vote::winner(votes.flatten(), &mut self.rng));
        }
    }

    fn apply(&mut self, _: Seat, _: InputCommand) {}

    fn choose(&mut self, seat: Seat, choice: u16) {
        if let Some(voter) =
            self.seats[seat.index()].as_mut().filter(|_| choice < self.options.into())
        {
            voter.vote = Some(choice as u8);
        }
    }

    fn restart(&mut self) {}

    fn progress(&self) -> Progress {
        Progress { score: self.party().score(), ..Progress::default() }
    }

    fn score(&self, seat: Seat) -> u32 {
        self.seats[seat.index()].as_ref().map_or(0, |voter| voter.hero.record.score)
    }

    fn write_world(&self, world: &mut WorldState) {
        world.status.clear();
        world.entities.clear();
        encode_into(&self.party(), &mut world.reliable);
    }

    fn hero(&self, _: Seat) -> PackedHero {
        PackedHero::default()
    }

    fn take_events(&mut self, _: &mut dyn FnMut(Audience, PackedEvent)) {}
}

impl StageRules for InterludeRules {
    fn load_hero(&mut self, seat: Seat, hero: &Carried) {
        self.seats[seat.index()].iter_mut().for_each(|voter| voter.hero = *hero);
    }

    fn save_hero(&self, seat: Seat, hero: &mut Carried) {
        if let Some(voter) = &self.seats[seat.index()] {
            hero.away_for = voter.hero.away_for;
        }
    }

    fn set_departed_score(&mut self, score: u32) {
        self.departed_score = score;
    }

    fn outcome(&self) -> Option<Outcome> {
        self.chosen.map(Outcome::Chosen)
    }
}
