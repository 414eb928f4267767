//! Runs the waves: sends each group in its time, and knows when a wave is over.

mod campaign;
mod practice;
mod pressure;

use gobsmack_gameplay::seconds;
use gobsmack_protocol::Difficulty;
use gobsmack_protocol::battle::{GameEvent, Phase, Theme, Twist, VICTORY_WAVE};
use rand::{Rng, RngExt};

use super::goblin::Goblin;
use super::horde::{Horde, MOST_ALIVE};
use super::mode_rules::{Entrance, ModeRules, Tuning};
use campaign::{AT_ONCE, Campaign, Group};
use pressure::Pressure;
pub use pressure::Waves;

const LULL: u32 = seconds(2);
/// When this few are all that is left of a wave, they are stragglers.
const STRAGGLERS: usize = 3;
/// Their pace doubles at each of these.
const ENRAGE_AFTER: [u32; 2] = [seconds(8), seconds(30)];
/// Whatever is kept alive this long after the last group is a straggler too, a boss included.
const PATIENCE: u32 = seconds(60);

/// When the field is full, the rest of a group follows this many at a time.
const SQUAD: u32 = 4;
const ELITE_ONE_IN: u32 = 3;

pub struct Director {
    campaign: Campaign,
    pressure: Pressure,
    theme: Theme,
    lull_left: u32,
    /// The groups still to come, last first.
    groups: Vec<Group>,
    sent: u32,
    sent_of_group: u32,
    next_group: u32,
    /// Counts up with each group, which comes by the next gate.
    turn: u32,
    /// Ticks since the last group, and for which only stragglers have been left.
    all_sent: u32,
    straggling: u32,
}

impl Director {
    pub fn new(
        tuning: &'static Tuning,
        wave: u16,
        difficulty: Difficulty,
        rng: &mut impl Rng,
    ) -> Director {
        Director::before(
            Campaign::new(&tuning.bestiary, rng),
            Pressure { tuning, wave, difficulty },
            rng,
        )
    }

    fn before(campaign: Campaign, pressure: Pressure, rng: &mut impl Rng) -> Director {
        let mut groups = campaign.groups(pressure, rng);
        groups.reverse();
        let theme = campaign.theme(pressure.wave);
        let turn = pressure.wave.into();
        Director {
            campaign,
            pressure,
            theme,
            lull_left: LULL,
            groups,
            sent: 0,
            sent_of_group: 0,
            next_group: 0,
            turn,
            all_sent: 0,
            straggling: 0,
        }
    }

    /// The wave being fought, or the one that the lull leads to.
    pub fn wave(&self) -> u16 {
        self.pressure.wave
    }

    /// What one player's share of the wave costs.
    pub fn budget(&self) -> u32 {
        self.pressure.budget()
    }

    /// The hearts that a blow takes.
    pub fn bite(&self) -> u8 {
        self.pressure.bite()
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn phase(&self) -> Phase {
        if self.lull_left > 0 { Phase::Lull } else { Phase::Fight }
    }

    /// The size of the wave, and how many of it are alive or still to come.
    pub fn progress(&self, horde: &Horde, heads: u32) -> (u16, u16) {
        let to_come: u32 = self.groups.iter().map(|group| self.size_of(group, heads)).sum();
        let to_come = to_come.saturating_sub(self.sent_of_group);
        let left = to_come + horde.goblins.len() as u32;
        ((self.sent + to_come).max(left) as u16, left as u16)
    }

    /// While this is so, bombs and boxes wait, so that sparing the last goblin gains nothing.
    pub fn only_stragglers(&self) -> bool {
        self.straggling > 0
    }

    /// The lull lasts for as long as anyone is `picking`.
    pub fn step(
        &mut self,
        heads: u32,
        picking: bool,
        horde: &mut Horde,
        ground: &mut impl ModeRules,
        rng: &mut impl Rng,
    ) -> Option<GameEvent> {
        if self.lull_left > 0 {
            self.lull_left = if picking { LULL } else { self.lull_left - 1 };
            return (self.lull_left == 0).then_some(GameEvent::WaveStarts);
        }
        // A boss's guards stop coming once it has fallen.
        if matches!(self.theme, Theme::Boss(_)) && self.sent > 0 && horde.boss().is_none() {
            self.groups.clear();
        }
        if !self.groups.is_empty() {
            return self.send_when_due(heads, horde, ground, rng);
        }
        if horde.goblins.is_empty() {
            let won = self.wave() == VICTORY_WAVE;
            let next = Pressure { wave: self.wave().saturating_add(1), ..self.pressure };
            *self = Director::before(self.campaign.clone(), next, rng);
            horde.clear();
            return Some(if won { GameEvent::Victory } else { GameEvent::WaveCleared });
        }
        self.all_sent += 1;
        let few =
            self.all_sent > PATIENCE || horde.boss().is_none() && horde.goblins.len() <= STRAGGLERS;
        self.straggling += u32::from(few || self.only_stragglers());
        let rage = ENRAGE_AFTER.iter().filter(|after| self.straggling >= **after).count();
        horde.goblins.values_mut().for_each(|goblin| goblin.enrage(rage));
        None
    }

    fn send_when_due(
        &mut self,
        heads: u32,
        horde: &mut Horde,
        ground: &mut impl ModeRules,
        rng: &mut impl Rng,
    ) -> Option<GameEvent> {
        // An empty field hurries the next group.
        self.next_group =
            self.next_group.saturating_sub(if horde.goblins.is_empty() { 6 } else { 1 });
        let group = *self.groups.last().filter(|_| self.next_group == 0)?;
        let waiting = self.size_of(&group, heads).saturating_sub(self.sent_of_group);
        let most = if self.theme == Theme::Horde { MOST_ALIVE } else { self.pressure.crowd(heads) };
        let count = waiting.min(most.saturating_sub(horde.goblins.len()) as u32);
        if count < waiting.min(SQUAD) {
            return None;
        }
        // Those for whom the ground has no room come later.
        let recruits =
            (0..count as i32).map_while(|place| self.recruit(&group, place, heads, ground, rng));
        let count = recruits.map(|goblin| horde.goblins.insert(goblin)).count() as u32;
        self.sent += count;
        self.sent_of_group += count;
        self.turn += 1;
        if count < waiting {
            return None;
        }
        self.groups.pop();
        self.sent_of_group = 0;
        self.next_group = group.then;
        (self.theme == Theme::Horde && group.then > AT_ONCE).then_some(GameEvent::Surge)
    }

    fn recruit(
        &self,
        group: &Group,
        place: i32,
        heads: u32,
        ground: &mut impl ModeRules,
        rng: &mut impl Rng,
    ) -> Option<Goblin> {
        let traits = &self.pressure.tuning.bestiary[group.breed];
        let toughness = self.pressure.toughness(heads);
        let feet = ground.admit(traits, Entrance::Gate { turn: self.turn, place }, rng)?;
        if traits.breed.boss {
            return Some(
                Goblin::new(traits, feet, self.pressure.boss_toughness(heads), rng)
                    .summoning(toughness),
            );
        }
        let goblin = Goblin::new(traits, feet, toughness, rng).hastened(self.pressure.haste(heads));
        let elite = self.theme == Theme::Twist(Twist::Elites) && rng.random_ratio(1, ELITE_ONE_IN);
        Some(if elite { goblin.promoted() } else { goblin })
    }

    fn size_of(&self, group: &Group, heads: u32) -> u32 {
        let alone = self.pressure.horde_size().max(1);
        match self.theme {
            _ if self.pressure.tuning.bestiary[group.breed].breed.boss => 1,
            // However many are playing, a whole horde is at most a full field.
            Theme::Horde => self
                .pressure
                .for_party(group.count, heads)
                .min(group.count * MOST_ALIVE as u32 / alone.min(MOST_ALIVE as u32)),
            _ => self.pressure.for_party(group.count, heads),
        }
    }
}
