//! Runs the waves: sends each group in its time, and knows when a wave is over.

mod campaign;
mod practice;
mod scaling;
mod script;

use gobsmack_gameplay::battle::Action;
use gobsmack_gameplay::{Vector, millis, seconds};
use gobsmack_protocol::Difficulty;
use gobsmack_protocol::battle::{
    EliteTrait, GameEvent, ObjectiveKind, Omen, Phase, Stall, Theme, VICTORY_WAVE,
};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::goblin::{DeathEffect, Goblin};
use super::horde::{Horde, MAX_ALIVE};
use super::mode_rules::{ModeRules, SpawnSource, Tuning};
use super::modifiers::Modifiers;
use super::player::shopping::Earned;
use crate::Setup;
use campaign::{BOSS_EVERY, Campaign, Group, Groups, SURGE};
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

const BETWEEN_REINFORCEMENTS: u32 = seconds(4);
/// When the field is full, the rest of a group follows this many at a time.
const SQUAD: u32 = 4;
/// A boss can neither attack nor be hurt for this long after it appears.
const ENTRANCE: u32 = millis(2200);
/// A horde is heard for this long before the first of it comes.
const HORDE_NEARS: u32 = seconds(3);

/// What the director needs to know of the party.
#[derive(Clone, Copy)]
pub struct PartyInfo {
    pub size: u32,
    /// Someone is choosing a card, which holds the lull.
    pub is_picking: bool,
    /// An objective is undecided, so the wave's groups come round again when they run out.
    pub holds_wave: bool,
    /// Those of the hero before whom a boss appears.
    pub feet: Vector,
}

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
    /// The wave's own groups have all come, and an objective has called for more.
    is_reinforced: bool,
}

impl Director {
    pub fn new(
        tuning: &'static Tuning,
        wave: u16,
        difficulty: Difficulty,
        rng: &mut impl Rng,
    ) -> Director {
        let script = Script { modifiers: tuning.waves.endless, ..Script::default() };
        Director::for_wave(Campaign::new(&tuning.bestiary, rng), script, tuning, wave, difficulty)
    }

    pub fn following(
        mut script: Script,
        tuning: &'static Tuning,
        difficulty: Difficulty,
    ) -> Director {
        script.modifiers = script.modifiers.and(tuning.waves.expedition);
        let campaign =
            Campaign::new(&tuning.bestiary, &mut ChaCha8Rng::seed_from_u64(script.campaign_seed));
        let first = script.first;
        Director::for_wave(campaign, script, tuning, first, difficulty)
    }

    fn for_wave(
        campaign: Campaign,
        script: Script,
        tuning: &'static Tuning,
        wave: u16,
        difficulty: Difficulty,
    ) -> Director {
        let theme = script.theme(wave, campaign.theme(wave), &tuning.bestiary);
        let modifiers = script.modifiers.under(script.omen(theme));
        let scaling = Scaling { tuning, wave, difficulty, modifiers };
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
            next_group: if theme == Theme::Horde { HORDE_NEARS } else { 0 },
            gate,
            all_sent: 0,
            straggling: 0,
            fewest_left: u16::MAX,
            stalemate: 0,
            is_reinforced: false,
        }
    }

    /// Starts the lull before another wave of the script, or the one after its last.
    pub fn skip_to(&mut self, wave: u16) {
        let Scaling { tuning, difficulty, .. } = self.scaling;
        let script = std::mem::take(&mut self.script);
        let end = script.last.map_or(u16::MAX, |last| last.saturating_add(1));
        let wave = wave.clamp(script.first, end);
        *self = Director::for_wave(self.campaign.clone(), script, tuning, wave, difficulty);
    }

    /// The wave being fought, or the one that the lull leads to.
    pub fn wave(&self) -> u16 {
        self.scaling.wave
    }

    /// The first and last, if there is a last.
    pub fn waves(&self) -> Option<(u16, u16)> {
        Some((self.script.first, self.script.last?))
    }

    pub fn waves_behind(&self) -> u8 {
        self.wave().saturating_sub(self.script.first.max(1)).min(u16::from(u8::MAX - 1)) as u8
    }

    /// That of the wave. One that the host has asked for comes in every wave.
    pub fn objective(&self, setup: &Setup, has_gate: bool) -> Option<ObjectiveKind> {
        let is_ordinary = !matches!(self.theme, Theme::Boss(_) | Theme::Horde);
        let usual = match self.script.last {
            Some(_) => self.script.objective(self.wave()),
            None => self.campaign.objective(self.wave(), has_gate),
        };
        setup.objective.filter(|asked| asked.suits(setup.mode)).or(usual.filter(|_| is_ordinary))
    }

    /// The percentage of their usual life that the wave's goblins have.
    pub fn toughness(&self, party_size: u32) -> u32 {
        self.scaling.toughness(party_size)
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

    pub fn omen(&self) -> Option<Omen> {
        self.script.omen(self.theme)
    }

    /// Those of the omen and the Threat together.
    pub fn modifiers(&self) -> &Modifiers {
        &self.scaling.modifiers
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

    /// While this is so, bombs and boxes wait, so that sparing the last goblin or putting off an
    /// objective gains nothing.
    pub fn is_dragging_on(&self) -> bool {
        self.straggling > 0 || self.is_reinforced
    }

    pub fn step(
        &mut self,
        party: PartyInfo,
        horde: &mut Horde,
        mode: &mut impl ModeRules,
        rng: &mut impl Rng,
    ) -> Option<GameEvent> {
        if self.phase() == Phase::Lull {
            self.lull_left = if party.is_picking { LULL } else { self.lull_left.saturating_sub(1) };
            return (self.phase() == Phase::Fight).then_some(GameEvent::WaveStarts);
        }
        self.end_stalemate(party.size, horde);
        // A boss's guards stop coming once it has fallen.
        if matches!(self.theme, Theme::Boss(_)) && self.sent > 0 && horde.boss().is_none() {
            self.groups.clear();
        }
        if self.groups.is_empty() && party.holds_wave {
            self.reinforce();
        }
        if !self.groups.is_empty() {
            return self.send_when_due(party, horde, mode, rng);
        }
        if party.holds_wave {
            return None;
        } else if horde.goblins.is_empty() && horde.death_effects.is_empty() {
            let won = self.wave() == VICTORY_WAVE;
            self.skip_to(self.wave().saturating_add(1));
            horde.clear();
            return Some(if won { GameEvent::Victory } else { GameEvent::WaveCleared });
        }
        self.all_sent += 1;
        let few = self.all_sent > STRAGGLER_AFTER
            || horde.boss().is_none() && horde.goblins.len() <= STRAGGLERS;
        self.straggling += u32::from(few || self.straggling > 0);
        let rage = ENRAGE_AFTER.iter().filter(|after| self.straggling >= **after).count();
        for goblin in horde.goblins.values_mut() {
            goblin.enrage(rage);
        }
        None
    }

    /// Plans one more of the wave's groups. A boss comes only once, and nothing follows its fall.
    fn reinforce(&mut self) {
        if !matches!(self.theme, Theme::Boss(_)) {
            let group = self.planned[self.gate as usize % self.planned.len()];
            self.groups.push(Group { delay_after: BETWEEN_REINFORCEMENTS, ..group });
            self.fewest_left = u16::MAX;
            self.is_reinforced = true;
        }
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
        party: PartyInfo,
        horde: &mut Horde,
        mode: &mut impl ModeRules,
        rng: &mut impl Rng,
    ) -> Option<GameEvent> {
        let party_size = party.size;
        // An empty field hurries the next group, but a horde keeps its own time, bomb or no bomb.
        let is_hurried =
            horde.goblins.is_empty() && self.theme != Theme::Horde && !self.is_reinforced;
        self.next_group = self.next_group.saturating_sub(if is_hurried { 6 } else { 1 });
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
            && let Some(mut goblin) = self.spawn(&group, spawned as i32, party, mode, rng)
        {
            goblin.is_extra = self.is_reinforced;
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
        (self.theme == Theme::Horde && self.groups.len() % SURGE == SURGE - 1)
            .then_some(GameEvent::Surge)
    }

    fn spawn(
        &self,
        group: &Group,
        place: i32,
        PartyInfo { size: party_size, feet: hero, .. }: PartyInfo,
        mode: &mut impl ModeRules,
        rng: &mut impl Rng,
    ) -> Option<Goblin> {
        let stats = &self.scaling.tuning.bestiary[group.breed];
        let toughness = match self.theme {
            Theme::Horde => self.scaling.horde_toughness(party_size),
            _ => self.scaling.toughness(party_size),
        };
        if stats.breed.boss {
            let feet = mode.spawn_position(stats, SpawnSource::Before(hero), rng)?;
            let mut boss = Goblin::new(stats, feet, self.scaling.boss_toughness(party_size), rng);
            boss.face(hero.x);
            boss.begin(Action::Enter, ENTRANCE);
            return Some(boss.with_summon_toughness(toughness));
        }
        let feet = mode.spawn_position(stats, SpawnSource::Gate { turn: self.gate, place }, rng)?;
        let goblin =
            Goblin::new(stats, feet, toughness, rng).hastened(self.scaling.haste(party_size));
        Some(if self.theme == Theme::Horde { goblin } else { self.vary(goblin, party_size, rng) })
    }

    /// Makes some goblins elites, and has some of the rest leave something when they die.
    fn vary(&self, goblin: Goblin, party_size: u32, rng: &mut impl Rng) -> Goblin {
        let Modifiers { splitting, powder, .. } = self.scaling.modifiers;
        let elites = self.scaling.elites(party_size);
        let roll = rng.random_range(0..100);
        match EliteTrait::ALL.choose(rng) {
            Some(elite) if roll < elites => goblin.promoted(*elite),
            _ if roll < elites + splitting => goblin.leaving(DeathEffect::Split),
            _ if roll < elites + splitting + powder => goblin.leaving(DeathEffect::Keg),
            _ => goblin,
        }
    }

    fn size_of(&self, group: &Group, party_size: u32) -> u32 {
        let is_boss = self.scaling.tuning.bestiary[group.breed].breed.boss;
        if is_boss { 1 } else { self.scaling.for_party(group.count, party_size) }
    }
}
