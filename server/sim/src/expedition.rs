//! One run through the other modes. It plays one stage's rules at a time, and carries the heroes between them.

mod interlude;
mod route;
pub mod stage;
#[cfg(test)]
mod tests;
mod tuition;
mod vote;

use arrayvec::ArrayVec;
use gobsmack_gameplay::battle::{Build, Kit};
use gobsmack_gameplay::cards::LockedCards;
use gobsmack_gameplay::{SEATS, Seat, Tick};
use gobsmack_protocol::expedition::{GO_ON, Interlude, Journey, MAX_WAYS, Part, Prize, Stage};
use gobsmack_protocol::{
    Audience, Challenge, Day, Mode, PackedEvent, PackedHero, PlayerInfo, Run, SavedRoute, SavedRun,
    WorldState, encode,
};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::battle::modifiers::Modifiers;
use crate::battle::player::Carried;
use crate::departed::Departed;
use crate::saved_heroes::AbsentHeroes;
use crate::{Identity, InputCommand, Progress, Rules, Setup};
use interlude::InterludeRules;
use stage::{Outcome, StageRules};
use tuition::Tuition;

/// The hearts that a hero gets back on the way to any stage.
const REST: u8 = 2;

struct Member {
    who: Identity,
    player_info: PlayerInfo,
    /// As of the start of this stage, or of when they joined it.
    hero: Carried,
}

pub struct Expedition {
    setup: Setup,
    rng: ChaCha8Rng,
    /// It decides the route, and the order in which each mode brings in its goblins.
    run_seed: u64,
    journey: Journey,
    members: [Option<Member>; SEATS],
    departed: Departed<Carried>,
    absent_heroes: AbsentHeroes,
    playing: Playing,
    rules: Box<dyn StageRules>,
    /// Of the ways on the map, while that is up.
    previews: ArrayVec<Vec<u8>, MAX_WAYS>,
    stage_changes: u32,
    tuition: Tuition,
}

#[derive(Clone)]
enum Playing {
    Mode(Mode),
    Interlude(Interlude),
}

impl Expedition {
    pub fn new(setup: Setup) -> Expedition {
        let setup = Setup { difficulty: setup.room_settings().difficulty, ..setup };
        let mut rng = ChaCha8Rng::seed_from_u64(setup.seed);
        let saved = setup.saved.as_deref();
        let saved_route = saved.and_then(|saved| Some((saved.route.as_ref()?, saved.next)));
        let fresh_seed = new_run_seed(setup.challenge, &mut rng);
        let run_seed = saved_route.map_or(fresh_seed, |(route, _)| route.seed.cast_unsigned());
        let journey = match saved_route {
            Some((route, next)) => route::resume(&setup, route, next),
            None => route::start(&setup, setup.first_run, run_seed),
        };
        let saved_wave = saved_route.and_then(|(route, _)| route.wave);
        let absent_heroes = AbsentHeroes::of(saved);
        let mut expedition = Expedition {
            setup,
            rng,
            run_seed,
            journey,
            members: Default::default(),
            departed: Departed::default(),
            absent_heroes,
            playing: Playing::Interlude(Interlude::Map),
            rules: Box::new(InterludeRules::new(0, 0)),
            previews: ArrayVec::new(),
            stage_changes: 0,
            tuition: Tuition::default(),
        };
        let Journey { taken, cleared, .. } = &expedition.journey;
        let is_beyond_the_king = expedition.journey.is_won() && saved_wave.is_some();
        if taken.len() > usize::from(*cleared) || is_beyond_the_king {
            expedition.open_stage_at(saved_wave);
        } else {
            expedition.open_map_or_ending();
        }
        Expedition { stage_changes: 0, ..expedition }
    }

    fn advance(&mut self, outcome: Outcome) {
        for (seat, member) in Seat::all().zip(&mut self.members) {
            member.iter_mut().for_each(|member| self.rules.save_hero(seat, &mut member.hero));
        }
        match (outcome, &self.playing) {
            (Outcome::Cleared, _) => self.clear_stage(),
            (Outcome::Lost(_), _) if self.journey.has_banner && !self.journey.is_won() => {
                self.journey.has_banner = false;
                self.heal(u8::MAX);
                self.open_interlude(Interlude::Retry);
            }
            (Outcome::Lost(defeat), _) => self.open_interlude(Interlude::Results(Some(defeat))),
            (Outcome::Chosen(way), Playing::Interlude(Interlude::Map)) => {
                route::take(&mut self.journey, way);
                if !Modifiers::of_threat(self.journey.challenge.threat()).no_rest {
                    self.heal(REST);
                }
                self.open_stage();
            }
            (Outcome::Chosen(answer), Playing::Interlude(Interlude::Ending)) if answer != GO_ON => {
                self.open_interlude(Interlude::Results(None))
            }
            (Outcome::Chosen(_), _) => self.open_stage(),
        }
    }

    fn clear_stage(&mut self) {
        let prize = self.journey.way_taken(self.journey.cleared.into()).and_then(|way| way.prize);
        self.journey.cleared += 1;
        if prize == Some(Prize::Hearts) || self.journey.is_won() {
            self.heal(u8::MAX);
        }
        self.open_map_or_ending();
    }

    fn open_map_or_ending(&mut self) {
        self.open_interlude(if self.journey.is_won() { Interlude::Ending } else { Interlude::Map });
    }

    /// Those who have left are healed too, or one who left while down would come back with no hearts.
    fn heal(&mut self, hearts: u8) {
        self.members.iter_mut().flatten().for_each(|member| member.hero.heal(hearts));
        self.departed.players_mut().for_each(|hero| hero.heal(hearts));
        self.absent_heroes.heal(hearts);
    }

    fn update_departed_score(&mut self) {
        self.rules.set_departed_score(self.absent_heroes.score(self.departed.score()));
    }

    /// A stage with no stalls does not itself note that a player is back at the controls.
    fn note_activity(&mut self, seat: Seat) {
        if let Some(member) = &mut self.members[seat.index()] {
            member.hero.is_idle = false;
        }
    }

    fn open_stage(&mut self) {
        self.open_stage_at(None);
    }

    /// With no `wave`, at its first.
    fn open_stage_at(&mut self, wave: Option<u16>) {
        let (mode, mut rules) = stage::open(&self.setup, &self.journey, self.run_seed);
        wave.into_iter().for_each(|wave| rules.skip_to(wave));
        self.switch_to(Playing::Mode(mode), rules);
    }

    fn open_interlude(&mut self, interlude: Interlude) {
        let rules = InterludeRules::new(interlude.options(&self.journey), self.rng.random());
        self.switch_to(Playing::Interlude(interlude), Box::new(rules));
    }

    fn switch_to(&mut self, playing: Playing, rules: Box<dyn StageRules>) {
        self.previews = match playing {
            Playing::Interlude(Interlude::Map) => {
                stage::previews(&self.setup, &self.journey, self.run_seed)
            }
            _ => ArrayVec::new(),
        };
        self.playing = playing;
        self.rules = rules;
        self.stage_changes += 1;
        Seat::all().for_each(|seat| self.spawn(seat));
        self.update_departed_score();
    }

    fn spawn(&mut self, seat: Seat) {
        if let Some(Member { who, player_info, hero }) = &self.members[seat.index()] {
            self.rules.join(seat, *who, player_info);
            self.rules.load_hero(seat, hero);
            self.rules.set_locked(seat, locked_in(self.setup.challenge, player_info.locked));
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.playing, Playing::Interlude(Interlude::Results(_)))
    }
}

fn new_run_seed(challenge: Challenge, rng: &mut ChaCha8Rng) -> u64 {
    challenge.day().map_or(rng.random(), Day::seed)
}

fn new_hero(challenge: Challenge, player_info: &PlayerInfo) -> Carried {
    let kit = challenge.hero().or(Kit::from_index(player_info.kit));
    Carried::new(Build::new(kit.unwrap_or_default()))
}

/// The daily deals every card.
fn locked_in(challenge: Challenge, locked: LockedCards) -> LockedCards {
    if challenge.day().is_some() { LockedCards::default() } else { locked }
}

impl Rules for Expedition {
    fn stage(&self) -> Vec<u8> {
        let part = match self.playing.clone() {
            Playing::Mode(mode) => Part::Play { mode, stage: self.rules.stage() },
            Playing::Interlude(interlude) => Part::Interlude(interlude),
        };
        encode(&Stage { journey: self.journey.clone(), part, previews: self.previews.clone() })
    }

    fn stage_changes(&self) -> u32 {
        self.stage_changes
    }

    fn checkpoint(&self) -> (u32, u32) {
        (self.stage_changes, self.rules.checkpoint().1)
    }

    fn save(&self) -> Option<SavedRun> {
        let Journey { taken, cleared, has_banner, .. } = &self.journey;
        let playing = Seat::all().zip(&self.members).filter_map(|(seat, member)| {
            let Member { who, player_info, hero } = member.as_ref()?;
            let mut hero = *hero;
            self.rules.save_hero(seat, &mut hero);
            Some((*who, player_info, hero))
        });
        Some(SavedRun {
            next: u16::from(*cleared) + 1,
            route: Some(SavedRoute {
                seed: self.run_seed.cast_signed(),
                taken: taken.to_vec(),
                banner: *has_banner,
                wave: self.rules.next_wave(),
            }),
            ..self.absent_heroes.save_party(playing, self.departed.score())
        })
    }

    fn join(&mut self, seat: Seat, who: Identity, player_info: &PlayerInfo) {
        self.absent_heroes.note_joining(who);
        let saved =
            self.absent_heroes.claim(who, player_info, self.members.iter().all(Option::is_none));
        let hero = saved
            .or_else(|| self.departed.take_back(who))
            .unwrap_or_else(|| new_hero(self.setup.challenge, player_info));
        self.members[seat.index()] = Some(Member { who, player_info: player_info.clone(), hero });
        self.spawn(seat);
        self.update_departed_score();
    }

    fn leave(&mut self, seat: Seat) {
        let Some(Member { who, player_info, mut hero }) = self.members[seat.index()].take() else {
            return;
        };
        self.rules.save_hero(seat, &mut hero);
        self.rules.leave(seat);
        self.absent_heroes.note_leaving(who, &player_info, &hero);
        self.departed.remember(who, hero.record.score, hero);
        self.update_departed_score();
    }

    fn set_locked(&mut self, seat: Seat, locked: LockedCards) {
        if let Some(member) = &mut self.members[seat.index()] {
            member.player_info.locked = locked;
            self.rules.set_locked(seat, locked_in(self.setup.challenge, locked));
        }
    }

    fn set_away(&mut self, seat: Seat, away: bool) {
        self.rules.set_away(seat, away);
    }

    fn step(&mut self, now: Tick) {
        let seated = Seat::all()
            .zip(&self.members)
            .filter_map(|(seat, member)| Some((seat, &member.as_ref()?.player_info)));
        if self.stage_changes == 0 && !self.setup.autoplay && self.tuition.step(seated) {
            self.rules.delay_first_wave();
        }
        self.rules.step(now);
        if let Some(outcome) = self.rules.outcome() {
            self.advance(outcome);
        }
    }

    fn apply(&mut self, seat: Seat, command: InputCommand) {
        self.tuition.note(seat, command.controls.buttons);
        if !command.controls.buttons.is_empty() {
            self.note_activity(seat);
        }
        self.rules.apply(seat, command);
    }

    fn choose(&mut self, seat: Seat, choice: u16) {
        self.note_activity(seat);
        self.rules.choose(seat, choice);
    }

    fn restart(&mut self) {
        if !self.is_over() {
            return;
        }
        self.run_seed = new_run_seed(self.setup.challenge, &mut self.rng);
        self.journey =
            route::start(&self.setup, Run(self.journey.run.0.wrapping_add(1)), self.run_seed);
        self.absent_heroes = AbsentHeroes::default();
        self.departed = Departed::default();
        for member in self.members.iter_mut().flatten() {
            member.hero = new_hero(self.setup.challenge, &member.player_info);
        }
        self.open_stage();
    }

    /// A party that has won is one stage further than one that fell to the King.
    fn progress(&self) -> Progress {
        let stage = u16::from(self.journey.cleared) + 1;
        Progress {
            run: self.journey.run,
            wave: stage,
            score: self.rules.progress().score,
            begun: true,
            over: self.is_over(),
        }
    }

    fn score(&self, seat: Seat) -> u32 {
        self.rules.score(seat)
    }

    fn life_of(&self, goblin: gobsmack_protocol::EntityId) -> u32 {
        self.rules.life_of(goblin)
    }

    fn write_world(&self, world: &mut WorldState) {
        self.rules.write_world(world);
    }

    fn hero(&self, seat: Seat) -> PackedHero {
        self.rules.hero(seat)
    }

    fn take_events(&mut self, emit: &mut dyn FnMut(Audience, PackedEvent)) {
        self.rules.take_events(emit);
    }
}
