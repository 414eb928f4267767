//! Runs the waves: sends each group in its time, and knows when a wave is over.

mod campaign;
mod practice;
mod scaling;
mod script;

use gobsmack_gameplay::seconds;
use gobsmack_protocol::Difficulty;
use gobsmack_protocol::battle::{GameEvent, Phase, Stall, Theme, Twist, VICTORY_WAVE};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, RngExt, SeedableRng};

use super::goblin::Goblin;
use super::horde::{Horde, MAX_ALIVE};
use super::mode_rules::{ModeRules, SpawnSource, Tuning};
use super::player::shopping::Earned;
use campaign::{AT_ONCE, BOSS_EVERY, Campaign, Group, Groups};
use scaling::Scaling;
pub use scaling::Waves;
pub use script::Script;

const LULL: u32 = seconds(2);
/// After the last wave of an expedition.
const CELEBRATION: u32 = seconds(6);
/// When this few are all that is left of a wave, they are stragglers.
const STRAGGLERS: usize = 3;
/// Their pace doubles at each of these.
const ENRAGE_AFTER: [u32; 2] = [seconds(8), seconds(30)];
/// Whatever is kept alive this long after the last group is a straggler too, a boss included.
const STRAGGLER_AFTER: u32 = seconds(60);
/// If none falls for this long, as when archers face a shield that never moves, all on the field give up.
const STALEMATE: u32 = seconds(120);

/// When the field is full, the rest of a group follows this many at a time.
const SQUAD: u32 = 4;
const ELITE_ONE_IN: u32 = 3;

pub struct Director {
    campaign: Campaign,
    script: Script,
    scaling: Scaling,
    theme: Theme,
    lull_left: u32,
    planned: Groups,
    /// Those of them that are still to come, last first.
    groups: Groups,
    sent: u32,
    sent_of_group: u32,
    next_group: u32,
    /// Counts up with each group, which comes by the next gate.
    gate: u32,
    /// Ticks since the last group, and for which only stragglers have been left.
    all_sent: u32,
    straggling: u32,
    /// The fewest that have been left of the wave, and the ticks since.
    fewest_left: u16,
    stalemate: u32,
}

impl Director {
    pub fn new(
        tuning: &'static Tuning,
        wave: u16,
        difficulty: Difficulty,
        rng: &mut impl Rng,
    ) -> Director {
        Director::for_wave(
            Campaign::new(&tuning.bestiary, rng),
            Script::default(),
            Scaling { tuning, wave, difficulty, in_expedition: false },
        )
    }

    pub fn following(script: Script, tuning: &'static Tuning, difficulty: Difficulty) -> Director {
        let campaign =
            Campaign::new(&tuning.bestiary, &mut ChaCha8Rng::seed_from_u64(script.campaign_seed));
        let scaling = Scaling { tuning, wave: script.first, difficulty, in_expedition: true };
        Director::for_wave(campaign, script, scaling)
    }

    fn for_wave(campaign: Campaign, script: Script, scaling: Scaling) -> Director {
        let theme =
            script.theme(scaling.wave, campaign.theme(scaling.wave), &scaling.tuning.bestiary);
        let mut groups = if script.is_past(scaling.wave) {
            Groups::new()
        } else {
            campaign.groups(theme, scaling)
        };
        groups.reverse();
        let gate = scaling.wave.into();
        let lull = if script.is_past(scaling.wave) && scaling.wave > VICTORY_WAVE {
            CELEBRATION
        } else {
            LULL
        };
        Director {
            campaign,
            script,
            scaling,
            theme,
            lull_left: lull,
            planned: groups.clone(),
            groups,
            sent: 0,
            sent_of_group: 0,
            next_group: 0,
            gate,
            all_sent: 0,
            straggling: 0,
            fewest_left: u16::MAX,
            stalemate: 0,
        }
    }

    /// The wave being fought, or the one that the lull leads to.
    pub fn wave(&self) -> u16 {
        self.scaling.wave
    }

    /// The first and last, if there is a last.
    pub fn waves(&self) -> Option<(u16, u16)> {
        Some((self.script.first, self.script.last?))
    }

    /// What each player has earned so far.
    pub fn earned(&self) -> Earned {
        let Script { cards_won, cards_to_win, relics_won, relics_to_win, event, first, .. } =
            self.script;
        let is_past = self.script.is_past(self.wave());
        // After the King there is nothing left to use a card on, unless the party goes on.
        let cleared =
            if is_past && self.wave() > VICTORY_WAVE { VICTORY_WAVE - 1 } else { self.wave() - 1 };
        let visit = match self.theme {
            _ if self.phase() != Phase::Lull => None,
            Theme::Boss(_) => Some(Stall::Camp),
            _ => event.filter(|_| self.wave() == first),
        };
        Earned {
            upgrades: cleared + cards_won + if is_past { cards_to_win } else { 0 },
            relics: cleared / BOSS_EVERY + relics_won + if is_past { relics_to_win } else { 0 },
            visit: visit.map(|stall| (stall, self.wave())),
        }
    }

    /// What all of the wave's goblins cost, for a party of this size.
    pub fn cost(&self, party_size: u32) -> u32 {
        let bestiary = &self.scaling.tuning.bestiary;
        self.planned
            .iter()
            .map(|group| self.size_of(group, party_size) * bestiary[group.breed].cost)
            .sum()
    }

    pub fn delay_first_wave(&mut self) {
        if self.wave() == 1 && self.phase() == Phase::Lull {
            self.lull_left = LULL;
        }
    }

    /// The last wave has been cleared, and its cards picked.
    pub fn is_finished(&self) -> bool {
        self.script.is_past(self.wave()) && self.lull_left == 0
    }

    /// What one player's share of the wave costs.
    pub fn budget(&self) -> u32 {
        self.scaling.budget()
    }

    /// The hearts that a blow takes.
    pub fn blow_damage(&self) -> u8 {
        self.scaling.blow_damage()
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn phase(&self) -> Phase {
        if self.lull_left > 0 || self.is_finished() { Phase::Lull } else { Phase::Fight }
    }

    /// The size of the wave, and how many of it are alive or still to come.
    pub fn progress(&self, horde: &Horde, party_size: u32) -> (u16, u16) {
        let to_come: u32 = self.groups.iter().map(|group| self.size_of(group, party_size)).sum();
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
        party_size: u32,
        picking: bool,
        horde: &mut Horde,
        mode: &mut impl ModeRules,
        rng: &mut impl Rng,
    ) -> Option<GameEvent> {
        if self.phase() == Phase::Lull {
            self.lull_left = if picking { LULL } else { self.lull_left.saturating_sub(1) };
            return (self.phase() == Phase::Fight).then_some(GameEvent::WaveStarts);
        }
        self.end_stalemate(party_size, horde);
        // A boss's guards stop coming once it has fallen.
        if matches!(self.theme, Theme::Boss(_)) && self.sent > 0 && horde.boss().is_none() {
            self.groups.clear();
        }
        if !self.groups.is_empty() {
            return self.send_when_due(party_size, horde, mode, rng);
        }
        if horde.goblins.is_empty() {
            let won = self.wave() == VICTORY_WAVE;
            let next = Scaling { wave: self.wave().saturating_add(1), ..self.scaling };
            let script = std::mem::take(&mut self.script);
            *self = Director::for_wave(self.campaign.clone(), script, next);
            horde.clear();
            return Some(if won { GameEvent::Victory } else { GameEvent::WaveCleared });
        }
        self.all_sent += 1;
        let few = self.all_sent > STRAGGLER_AFTER
            || horde.boss().is_none() && horde.goblins.len() <= STRAGGLERS;
        self.straggling += u32::from(few || self.only_stragglers());
        let rage = ENRAGE_AFTER.iter().filter(|after| self.straggling >= **after).count();
        for goblin in horde.goblins.values_mut() {
            goblin.enrage(rage);
        }
        None
    }

    fn end_stalemate(&mut self, party_size: u32, horde: &mut Horde) {
        let (_, left) = self.progress(horde, party_size);
        let is_moving_on = left < self.fewest_left || horde.boss().is_some();
        self.fewest_left = self.fewest_left.min(left);
        self.stalemate = if is_moving_on { 0 } else { self.stalemate + 1 };
        if self.stalemate > STALEMATE {
            horde.clear();
        }
    }

    fn send_when_due(
        &mut self,
        party_size: u32,
        horde: &mut Horde,
        mode: &mut impl ModeRules,
        rng: &mut impl Rng,
    ) -> Option<GameEvent> {
        // An empty field hurries the next group.
        self.next_group =
            self.next_group.saturating_sub(if horde.goblins.is_empty() { 6 } else { 1 });
        if self.next_group > 0 {
            return None;
        }
        let group = *self.groups.last()?;
        let waiting = self.size_of(&group, party_size).saturating_sub(self.sent_of_group);
        let most =
            if self.theme == Theme::Horde { MAX_ALIVE } else { self.scaling.crowd(party_size) };
        let count = waiting.min(most.saturating_sub(horde.goblins.len()) as u32);
        if count < waiting.min(SQUAD) {
            return None;
        }
        // Those for whom the arena has no room come later.
        let mut spawned = 0;
        while spawned < count
            && let Some(goblin) = self.spawn(&group, spawned as i32, party_size, mode, rng)
        {
            horde.goblins.insert(goblin);
            spawned += 1;
        }
        self.sent += spawned;
        self.sent_of_group += spawned;
        self.gate += 1;
        if spawned < waiting {
            return None;
        }
        self.groups.pop();
        self.sent_of_group = 0;
        self.next_group = group.delay_after;
        (self.theme == Theme::Horde && group.delay_after > AT_ONCE).then_some(GameEvent::Surge)
    }

    fn spawn(
        &self,
        group: &Group,
        place: i32,
        party_size: u32,
        mode: &mut impl ModeRules,
        rng: &mut impl Rng,
    ) -> Option<Goblin> {
        let stats = &self.scaling.tuning.bestiary[group.breed];
        let toughness = self.scaling.toughness(party_size);
        let feet = mode.spawn_position(stats, SpawnSource::Gate { turn: self.gate, place }, rng)?;
        if stats.breed.boss {
            return Some(
                Goblin::new(stats, feet, self.scaling.boss_toughness(party_size), rng)
                    .with_summon_toughness(toughness),
            );
        }
        let goblin =
            Goblin::new(stats, feet, toughness, rng).hastened(self.scaling.haste(party_size));
        let elite = self.theme == Theme::Twist(Twist::Elites) && rng.random_ratio(1, ELITE_ONE_IN);
        Some(if elite { goblin.promoted() } else { goblin })
    }

    fn size_of(&self, group: &Group, party_size: u32) -> u32 {
        let alone = self.scaling.horde_size().max(1);
        match self.theme {
            _ if self.scaling.tuning.bestiary[group.breed].breed.boss => 1,
            // However many are playing, a whole horde is at most a full field.
            Theme::Horde => self
                .scaling
                .for_party(group.count, party_size)
                .min(group.count * MAX_ALIVE as u32 / alone.min(MAX_ALIVE as u32)),
            _ => self.scaling.for_party(group.count, party_size),
        }
    }
}
