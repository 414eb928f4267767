//! Siege: waves of goblins, seen from the side.

mod arrows;
mod bestiary;
mod combat;
mod director;
mod goblin;
mod health_box;
mod history;
mod horde;
mod level;
mod news;
mod party;
mod player;
mod practice;
mod slots;
#[cfg(test)]
mod tests;

use gobsmack_motion::siege::Acts;
use gobsmack_motion::{Motion, Seat, Tick, millis, seconds};
use gobsmack_protocol::siege::{Happening, Phase, Stage, Status};
use gobsmack_protocol::{Audience, Mode, Run, Scene, encode};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::{Command, Identity, Rules, Setup};
use bestiary::Bestiary;
use director::{Director, Turn};
use history::History;
use horde::Horde;
use level::Level;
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
    practice: Option<u16>,
    level: Level,
    bestiary: Bestiary,
    rng: ChaCha8Rng,
    now: Tick,
    run: Run,
    best: u32,
    fate: Fate,
    party: Party,
    horde: Horde,
    history: History,
    director: Director,
    news: News,
}

impl Siege {
    pub fn new(setup: Setup) -> Siege {
        Siege {
            practice: setup.practice,
            level: Level::built_in(),
            bestiary: Bestiary::built_in(),
            rng: ChaCha8Rng::seed_from_u64(setup.seed),
            now: Tick(0),
            run: Run(0),
            best: 0,
            fate: Fate::Fighting,
            party: Party::default(),
            horde: Horde::default(),
            history: History::default(),
            director: Director::default(),
            news: News::default(),
        }
    }

    fn fight(&mut self) {
        let heads = self.party.heads();
        let Siege { level, bestiary, rng, horde, party, news, .. } = self;
        let turn = match self.practice {
            Some(size) => {
                practice::top_up(
                    size,
                    horde,
                    &party.quarry(&level.arena),
                    &level.arena,
                    bestiary,
                    rng,
                );
                None
            }
            None => self.director.step(heads, horde, level, bestiary, rng),
        };
        match turn {
            Some(Turn::WaveStarts) => news.tell_all(Happening::WaveStarts),
            Some(Turn::WaveCleared) => {
                news.tell_all(Happening::WaveCleared);
                party.revive_all(news);
            }
            None => {}
        }
        party.step(news);
        if !self.director.only_stragglers() {
            for player in party.players_mut().filter(|player| !player.away) {
                player.reload();
                if player.health_box.step(self.now, player.hero.position(), level, rng) {
                    news.tell(player.seat, Happening::BoxArrives);
                }
            }
        }
    }

    fn decide_fate(&mut self) {
        let standing = |away| self.party.players().any(|p| p.life > 0 && p.away == away);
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
        let (wave_size, goblins_left) =
            self.practice.map_or(self.director.progress(&self.horde), |size| (size, size));
        Status {
            phase: match self.fate {
                Fate::Fighting if self.practice.is_some() => Phase::Practice,
                Fate::Fighting => self.director.phase(),
                Fate::Waiting { ticks } => {
                    Phase::Waiting { seconds: ticks.div_ceil(seconds(1)) as u8 }
                }
                Fate::Over { .. } => Phase::Over,
            },
            wave: self.director.wave(),
            wave_size,
            goblins_left,
            best: self.best,
            bequeathed: self.party.bequeathed(),
            players: self.party.players().map(|player| player.standing()).collect(),
        }
    }
}

impl Rules for Siege {
    fn mode(&self) -> Mode {
        Mode::Siege
    }

    fn stage(&self) -> Vec<u8> {
        encode(&Stage { arena: self.level.arena.clone(), breeds: self.bestiary.breeds() })
    }

    fn join(&mut self, seat: Seat, who: Identity) {
        let player = self.party.join(seat, who, &self.level);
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
        if self.party.present().next().is_some() {
            self.decide_fate();
            if let Fate::Fighting = self.fate {
                self.fight();
            }
        }
        self.horde.step(
            now,
            &self.party.quarry(&self.level.arena),
            &self.level.arena,
            &self.bestiary,
        );
        self.history.record(now, &self.horde, &self.bestiary);
    }

    fn apply(&mut self, seat: Seat, command: Command) {
        let heads = self.party.heads();
        let Some(player) = self.party.get_mut(seat) else { return };
        let first_unseen = player.look_at(command);
        let acts = player.hero.step(command.controls, &self.level.arena);
        if let Fate::Over { .. } = self.fate {
            return;
        }
        let mut bout = combat::Bout {
            player,
            now: self.now,
            view: command.view,
            horde: &mut self.horde,
            history: &self.history,
            bestiary: &self.bestiary,
            news: &mut self.news,
        };
        if acts.contains(Acts::BOMB) {
            bout.bomb(heads);
        }
        bout.attack(acts, command.tick, &self.level.arena);
        if bout.player.can_be_hurt() && bout.is_struck(first_unseen) {
            player.hurt(self.practice.is_none(), &mut self.news);
        }
        player.collect_box(command.view, &mut self.news);
    }

    fn restart(&mut self) {
        if matches!(self.fate, Fate::Over { since } if self.now.since(since) >= RESULTS_HOLD) {
            self.best = self.best.max(self.status().score());
            self.run = Run(self.run.0.wrapping_add(1));
            self.fate = Fate::Fighting;
            self.director = Director::default();
            self.horde.clear();
            self.party.start_over(&self.level);
        }
    }

    fn show(&self, scene: &mut Scene) {
        scene.run = self.run;
        scene.status = encode(&self.status());
        scene.sightings.clear();
        scene.sightings.extend(self.party.players().map(|player| player.sighting()));
        let boxes = self.party.players().filter_map(|p| p.health_box.sighting(p.seat, self.now));
        scene.sightings.extend(boxes);
        scene.sightings.extend(self.horde.sightings());
    }

    fn hero(&self, seat: Seat) -> Vec<u8> {
        self.party.get(seat).map(|player| encode(&player.hero)).unwrap_or_default()
    }

    fn take_news(&mut self) -> Vec<(Audience, Vec<u8>)> {
        self.news.take()
    }
}
