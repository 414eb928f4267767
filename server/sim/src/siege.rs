//! Siege: waves of goblins, seen from the side.

mod bestiary;
mod combat;
mod director;
mod goblin;
mod history;
mod horde;
mod level;
mod loot;
mod missiles;
mod news;
mod party;
mod player;
mod practice;
mod slots;
#[cfg(test)]
mod tests;

use gobsmack_motion::siege::{Acts, Build, Kit, Upgrade};
use gobsmack_motion::{Motion, Seat, Tick, millis, seconds};
use gobsmack_protocol::siege::{Happening, Phase, Stage, Status};
use gobsmack_protocol::{Audience, Entrant, Mode, Run, Scene, encode};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde::de::DeserializeOwned;

use crate::{Command, Identity, Rules, Setup};
use bestiary::BESTIARY;
use combat::Bout;
use director::Director;
use history::History;
use horde::Horde;
pub use level::{Level, MapError};
use loot::Spoils;
use news::News;
use party::Party;

/// How long a run with everyone down waits for a teammate who is away.
const WAIT_FOR_AWAY: u32 = seconds(10);
/// Keys that were being mashed as the run ended must not skip its results.
const RESULTS_HOLD: u32 = millis(700);

enum Fate {
    Fighting,
    Waiting { ticks: u32 },
    Over { since: Tick },
}

pub struct Siege {
    setup: Setup,
    level: Level,
    rng: ChaCha8Rng,
    now: Tick,
    run: Run,
    best: u32,
    fate: Fate,
    party: Party,
    horde: Horde,
    spoils: Spoils,
    history: History,
    director: Director,
    news: News,
}

impl Siege {
    pub fn new(mut setup: Setup) -> Siege {
        let mut rng = ChaCha8Rng::seed_from_u64(setup.seed);
        let by_seed =
            || Level::built_in(Level::BUILT_IN[setup.seed as usize % Level::BUILT_IN.len()]);
        Siege {
            level: setup.level.take().or_else(by_seed).expect("the arenas are embedded"),
            director: Director::new(setup.first_wave.unwrap_or(1), setup.difficulty, &mut rng),
            setup,
            rng,
            now: Tick(0),
            run: Run(0),
            best: 0,
            fate: Fate::Fighting,
            party: Party::default(),
            horde: Horde::default(),
            spoils: Spoils::default(),
            history: History::default(),
            news: News::default(),
        }
    }

    fn deal_cards(&mut self) {
        let earned = if self.setup.fixed_build.is_some() { 0 } else { self.director.wave() - 1 };
        let fighting = self.director.phase() == Phase::Fight || self.setup.practice.is_some();
        self.party.deal(earned, fighting, &self.level, &mut self.rng, &mut self.news);
    }

    fn send_goblins(&mut self) {
        let Siege { level: Level { arena, .. }, rng, horde, party, news, .. } = self;
        if let Some(size) = self.setup.practice {
            practice::top_up(size, horde, &party.quarry(arena), arena, rng);
        } else if let Some(turn) =
            self.director.step(party.heads(), party.is_picking(), horde, arena, rng)
        {
            news.tell_all(turn);
            if matches!(turn, Happening::WaveCleared | Happening::Victory) {
                party.end_wave(news);
            }
        }
    }

    /// Bombs and boxes come only while there is a fight, so that dawdling gains nothing.
    fn resupply(&mut self) {
        if self.director.only_stragglers() || self.party.is_picking() {
            return;
        }
        let heads = self.party.heads();
        for player in self.party.players_mut().filter(|player| player.is_present()) {
            player.reload();
            if !self.spoils.has_box(player.seat) && player.await_box(heads) {
                self.spoils.drop_box(player, &self.level, self.now, &mut self.rng);
                self.news.tell(player.seat, Happening::BoxArrives);
            }
        }
    }

    fn decide_fate(&mut self) {
        let standing = |absent| {
            self.party.players().any(|player| player.life > 0 && player.is_present() != absent)
        };
        self.fate = match self.fate {
            Fate::Over { .. } => return,
            _ if standing(false) => Fate::Fighting,
            Fate::Fighting if standing(true) => Fate::Waiting { ticks: WAIT_FOR_AWAY },
            Fate::Waiting { ticks: ticks @ 1.. } if standing(true) => {
                Fate::Waiting { ticks: ticks - 1 }
            }
            _ => {
                self.news.tell_all(Happening::GameOver);
                Fate::Over { since: self.now }
            }
        }
    }

    fn status(&self) -> Status {
        let (wave_size, goblins_left) = self
            .setup
            .practice
            .map_or(self.director.progress(&self.horde, self.party.heads()), |size| (size, size));
        Status {
            phase: match self.fate {
                Fate::Fighting if self.setup.practice.is_some() => Phase::Practice,
                Fate::Fighting => self.director.phase(),
                Fate::Waiting { ticks } => {
                    Phase::Waiting { seconds: ticks.div_ceil(seconds(1)) as u8 }
                }
                Fate::Over { .. } => Phase::Over,
            },
            wave: self.director.wave(),
            theme: self.director.theme(),
            boss: self.horde.boss(),
            wave_size,
            goblins_left,
            best: self.best,
            bequeathed: self.party.bequeathed(),
            players: self.party.players().map(|player| player.standing()).collect(),
        }
    }
}

/// Reads one of the embedded files of tuning.
fn tuning<T: DeserializeOwned>(name: &str) -> T {
    let file = gobsmack_assets::TUNING.get_file(name).expect("the tuning is embedded");
    toml::from_slice(file.contents())
        .unwrap_or_else(|error| panic!("assets/tuning/{name}: {error}"))
}

impl Rules for Siege {
    fn mode(&self) -> Mode {
        Mode::Siege
    }

    fn stage(&self) -> Vec<u8> {
        let Setup { difficulty, practice, first_wave, .. } = self.setup;
        let earnest = practice.is_none() && first_wave.is_none();
        encode(&Stage {
            arena: self.level.arena.clone(),
            breeds: BESTIARY.breeds(),
            difficulty,
            earnest,
        })
    }

    fn join(&mut self, seat: Seat, who: Identity, entrant: &Entrant) {
        let kit = Kit::ALL.get(usize::from(entrant.kit)).copied().unwrap_or_default();
        let build = self.setup.fixed_build.unwrap_or(Build::new(kit));
        let player = self.party.join(seat, who, entrant.bot, build, &self.level);
        if let Fate::Over { .. } = self.fate {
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
        if !matches!(self.fate, Fate::Over { .. }) {
            self.deal_cards();
        }
        if self.party.present().next().is_some() {
            self.decide_fate();
            if let Fate::Fighting = self.fate {
                self.send_goblins();
                self.party.step(&mut self.news);
                self.resupply();
            }
        }
        let arena = &self.level.arena;
        self.spoils.step(now, self.director.budget(), |seat| self.party.get(seat).is_some());
        self.horde.step(now, &self.party.quarry(arena), arena, &mut self.rng);
        self.history.record(now, &self.horde);
    }

    fn apply(&mut self, seat: Seat, command: Command) {
        let heads = self.party.heads();
        let Siege { level: Level { arena, .. }, horde, history, spoils, rng, news, .. } = self;
        let Some(player) = self.party.get_mut(seat) else { return };
        let acts = player.hero.step(command.controls, arena);
        let first_unseen = player.note(command, acts);
        if player.aside || matches!(self.fate, Fate::Over { .. }) {
            return;
        }
        let stance = player.hero.stance(seat, command.tick, command.controls.aim, acts);
        let mut bout = Bout {
            player,
            now: self.now,
            view: command.view,
            heard: command.heard,
            arena,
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
        if bout.player.can_be_hurt() && bout.is_struck(first_unseen) {
            player.hurt(self.director.bite(), self.setup.practice.is_none(), news);
        }
        if let Some(loot) =
            player.is_standing().then(|| spoils.take(player, command.view)).flatten()
        {
            player.take(loot, news);
        }
    }

    fn choose(&mut self, seat: Seat, choice: u8) {
        if let (Some(player), Some(upgrade)) =
            (self.party.get_mut(seat), Upgrade::ALL.get(usize::from(choice)))
        {
            player.pick(*upgrade, &mut self.news);
        }
    }

    fn restart(&mut self) {
        if matches!(self.fate, Fate::Over { since } if self.now.since(since) >= RESULTS_HOLD) {
            self.best = self.best.max(self.status().score());
            self.run = Run(self.run.0.wrapping_add(1));
            self.fate = Fate::Fighting;
            self.director = Director::new(
                self.setup.first_wave.unwrap_or(1),
                self.setup.difficulty,
                &mut self.rng,
            );
            self.horde.clear();
            self.spoils.clear();
            self.party.start_over(self.setup.fixed_build, &self.level);
        }
    }

    fn show(&self, scene: &mut Scene) {
        scene.run = self.run;
        scene.status = encode(&self.status());
        scene.sightings.clear();
        scene.sightings.extend(
            self.party.players().filter(|player| !player.aside).map(|player| player.sighting()),
        );
        scene.sightings.extend(self.spoils.sightings(self.now));
        scene.sightings.extend(self.horde.sightings());
    }

    fn hero(&self, seat: Seat) -> Vec<u8> {
        self.party.get(seat).map(|player| encode(&player.hero)).unwrap_or_default()
    }

    fn take_news(&mut self) -> Vec<(Audience, Vec<u8>)> {
        self.news.take()
    }
}
