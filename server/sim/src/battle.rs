//! Waves of goblins against a party of heroes: the rules that Siege and Warren share.
//!
//! A mode brings a [`Ground`], which says how goblins come, move and think.

pub mod bestiary;
mod combat;
pub mod director;
mod fixtures;
pub mod goblin;
mod ground;
mod history;
pub mod horde;
mod loot;
pub mod missiles;
mod party;
pub mod player;
mod slots;
#[cfg(test)]
pub mod table;

use gobsmack_gameplay::battle::{Acts, Battlefield, Build, Kit, Upgrade};
use gobsmack_gameplay::{Motion, Seat, Tick, whole_seconds};
use gobsmack_protocol::battle::{Happening, Phase, Stage, Status};
use gobsmack_protocol::{Audience, Entrant, PackedEvent, PackedHero, Run, Scene, encode, pack};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::fate::Fate;
use crate::news::News;
use crate::{Command, Identity, Progress, Rules, Setup};
use combat::Bout;
use director::Director;
use fixtures::Fixtures;
pub use ground::{Behaviour, Book, Entrance, Ground};
use history::History;
use horde::Horde;
use loot::Spoils;

use party::Party;

pub struct Battle<G: Ground> {
    setup: Setup,
    pub ground: G,
    pub rng: ChaCha8Rng,
    pub now: Tick,
    run: Run,
    fate: Fate,
    pub party: Party<G>,
    pub horde: Horde,
    pub spoils: Spoils,
    pub history: History,
    pub director: Director,
    fixtures: Fixtures,
    news: News,
}

impl<G: Ground> Battle<G> {
    pub fn new(setup: Setup, ground: G) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(setup.seed);
        Battle {
            ground,
            director: Director::new(
                G::book(),
                setup.first_wave.unwrap_or(1),
                setup.difficulty,
                &mut rng,
            ),
            setup,
            rng,
            now: Tick(0),
            run: Run(0),
            fate: Fate::Playing,
            party: Party::new(),
            horde: Horde::default(),
            spoils: Spoils::default(),
            history: History::default(),
            fixtures: Fixtures::default(),
            news: News::default(),
        }
    }

    fn deal_cards(&mut self) {
        let earned = if self.setup.fixed_build.is_some() { 0 } else { self.director.wave() - 1 };
        let fighting = self.director.phase() == Phase::Fight || self.setup.practice.is_some();
        self.party.deal(earned, fighting, &self.ground, &mut self.rng, &mut self.news);
    }

    fn send_goblins(&mut self) {
        let Battle { ground, rng, horde, party, news, .. } = self;
        if let Some(size) = self.setup.practice {
            self.director.top_up(size, horde, &party.prey(), ground, rng);
        } else if let Some(turn) =
            self.director.step(party.heads(), party.is_picking(), horde, ground, rng)
        {
            news.tell_all(turn);
            if matches!(turn, Happening::WaveCleared | Happening::Victory) {
                party.end_wave(news);
                self.fixtures = Fixtures::default();
            }
        }
    }

    /// Bombs and boxes come only while there is a fight, so that dawdling gains nothing.
    fn resupply(&mut self) {
        if self.director.only_stragglers() || self.party.is_picking() {
            return;
        }
        let (heads, spots) = (self.party.heads(), self.ground.box_spots());
        for player in self.party.players_mut().filter(|player| player.is_present()) {
            player.reload();
            if !spots.is_empty() && !self.spoils.has_box(player.seat) && player.await_box(heads) {
                self.spoils.drop_box(player, spots, self.now, &mut self.rng);
                self.news.tell(player.seat, Happening::BoxArrives);
            }
        }
    }

    fn decide_fate(&mut self) {
        let standing = |absent| {
            self.party.players().any(|player| player.life > 0 && player.is_present() != absent)
        };
        if self.fate.decide(self.now, standing(false), standing(true)) {
            self.news.tell_all(Happening::GameOver);
        }
    }

    fn phase(&self) -> Phase {
        match self.fate {
            Fate::Playing if self.setup.practice.is_some() => Phase::Practice,
            Fate::Playing => self.director.phase(),
            Fate::Waiting { ticks } => Phase::Waiting { seconds: whole_seconds(ticks) },
            Fate::Over { .. } => Phase::Over,
        }
    }

    fn status(&self) -> Status {
        let (wave_size, goblins_left) = self
            .setup
            .practice
            .map_or(self.director.progress(&self.horde, self.party.heads()), |size| (size, size));
        Status {
            phase: self.phase(),
            wave: self.director.wave(),
            theme: self.director.theme(),
            boss: self.horde.boss(),
            broken: self.fixtures.broken,
            wave_size,
            goblins_left,
            bequeathed: self.party.bequeathed(),
            players: self.party.players().map(|player| player.standing()).collect(),
        }
    }
}

impl<G: Ground> Rules for Battle<G> {
    fn stage(&self) -> Vec<u8> {
        encode(&Stage {
            arena: self.ground.arena().clone(),
            breeds: G::book().bestiary.breeds(),
            difficulty: self.setup.difficulty,
            earnest: self.setup.is_earnest(),
        })
    }

    fn join(&mut self, seat: Seat, who: Identity, entrant: &Entrant) {
        let kit = Kit::ALL.get(usize::from(entrant.kit)).filter(|kit| G::Arena::KITS.contains(kit));
        let kit = *kit.unwrap_or(&G::Arena::KITS[0]);
        let build = self.setup.fixed_build.unwrap_or(Build::new(kit));
        let player = self.party.join(seat, who, entrant.bot, build, &self.ground);
        if self.fate.is_over() {
            player.fall();
        }
    }

    fn leave(&mut self, seat: Seat) {
        self.party.leave(seat);
    }

    fn set_away(&mut self, seat: Seat, away: bool) {
        if let Some(player) = self.party.get_mut(seat) {
            player.set_away(away);
        }
    }

    fn step(&mut self, now: Tick) {
        self.now = now;
        if !self.fate.is_over() {
            self.deal_cards();
        }
        if self.party.present().next().is_some() {
            self.decide_fate();
            if self.fate == Fate::Playing {
                self.send_goblins();
                self.party.step(&mut self.news);
                self.resupply();
            }
            self.work_traps();
        }

        self.spoils.step(now, self.director.budget(), |seat| self.party.get(seat).is_some());
        self.horde.step(now, &self.party.prey(), &mut self.ground, &mut self.rng);
        self.history.record(now, &self.horde);
    }

    fn apply(&mut self, seat: Seat, command: Command) {
        let heads = self.party.heads();
        let Battle { ground, horde, history, spoils, rng, news, .. } = self;
        let Some(player) = self.party.get_mut(seat) else { return };
        let acts = player.hero.step(command.controls, ground.arena());
        let first_unseen = player.note(command, acts);
        if player.aside || self.fate.is_over() {
            return;
        }
        let stance = player.hero.stance(seat, command.tick, command.controls.aim, acts);
        let mut bout = Bout {
            player,
            now: self.now,
            view: command.view,
            heard: command.heard,
            ground: &*ground,
            horde,
            history,
            spoils,
            rng,
            news,
        };
        if acts.contains(Acts::BOMB) {
            bout.bomb(heads);
        }
        bout.attack(stance);
        if bout.player.can_be_hurt() && bout.is_struck(first_unseen, self.fixtures.are_armed()) {
            player.hurt(self.director.bite(), self.setup.practice.is_none(), news);
        }
        if let Some(loot) =
            player.is_standing().then(|| spoils.take(player, command.view)).flatten()
        {
            player.take(loot, news);
        }
        let pots = player.attacks.smash(stance, ground.arena());
        self.smash(pots);
    }

    fn choose(&mut self, seat: Seat, choice: u8) {
        if let (Some(player), Some(upgrade)) =
            (self.party.get_mut(seat), Upgrade::ALL.get(usize::from(choice)))
        {
            player.pick(*upgrade, &mut self.news);
        }
    }

    fn restart(&mut self) {
        if self.fate.allows_restart(self.now) {
            self.run = Run(self.run.0.wrapping_add(1));
            self.fate = Fate::Playing;
            self.director = Director::new(
                G::book(),
                self.setup.first_wave.unwrap_or(1),
                self.setup.difficulty,
                &mut self.rng,
            );
            self.horde.clear();
            self.spoils.clear();
            self.fixtures = Fixtures::default();
            self.party.start_over(self.setup.fixed_build, &self.ground);
        }
    }

    fn progress(&self) -> Progress {
        let scores = self.party.players().map(|player| player.record.score);
        let score = scores.fold(self.party.bequeathed(), u32::saturating_add);
        Progress {
            run: self.run,
            wave: self.director.wave(),
            score,
            begun: true,
            over: self.fate.is_over(),
        }
    }

    fn score(&self, seat: Seat) -> u32 {
        self.party.get(seat).map_or(0, |player| player.record.score)
    }

    fn show(&self, scene: &mut Scene) {
        scene.run = self.run;
        scene.status = pack(&self.status());
        scene.sightings.clear();
        scene.sightings.extend(
            self.party.players().filter(|player| !player.aside).map(|player| player.sighting()),
        );
        scene.sightings.extend(self.spoils.sightings(self.now));
        scene.sightings.extend(self.horde.sightings());
    }

    fn hero(&self, seat: Seat) -> PackedHero {
        self.party.get(seat).map(|player| pack(&player.hero)).unwrap_or_default()
    }

    fn take_news(&mut self, hear: &mut dyn FnMut(Audience, PackedEvent)) {
        self.news.hand_over(hear);
    }
}
