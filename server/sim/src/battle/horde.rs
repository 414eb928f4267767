//! All the living goblins, and what they have thrown.

use std::collections::VecDeque;

use arrayvec::ArrayVec;
use gobsmack_gameplay::{Rect, SEATS, Seat, Tick, Vector, px};
use gobsmack_protocol::battle::{BossLife, EntityState, MAX_SITES};
use gobsmack_protocol::{Audience, EntityId, WorldEntity};
use rand::Rng;
use slotmap::SlotMap;
use smallvec::SmallVec;

use super::bestiary::Role;
use super::goblin::{AiAction, AiContext, AiEvent, DeathEffect, Goblin, Prey};
use super::missiles::Missiles;
use super::mode_rules::{ModeRules, SpawnSource};
use super::slots;

/// Waves hold back while this many are alive.
pub const MAX_ALIVE: usize = 300;
/// More than this winding up on one hero could not be read, let alone dodged.
pub const ATTACKERS_EACH: u32 = 4;
/// A keg does this many times its sapper's life in damage, so it keeps pace with the waves.
const KEG: u32 = 2;
/// A blow that is struck within this of a site lands on it.
const RAIDING_RANGE: i32 = px(190);

slotmap::new_key_type! {
    pub struct GoblinKey;
}

impl GoblinKey {
    pub fn id(self) -> EntityId {
        slots::id(slots::GOBLINS, self)
    }
}

pub type Goblins = SlotMap<GoblinKey, Goblin>;

#[derive(Default)]
pub struct Horde {
    pub goblins: Goblins,
    pub missiles: Missiles,
    /// Killed, and not yet credited to anyone.
    fallen: VecDeque<(GoblinKey, Goblin)>,
    /// What the dead have yet to leave, each with its toughness.
    pub(super) death_effects: ArrayVec<(DeathEffect, Vector, u32), 16>,
    /// By site: the percentage that blows have taken since the objective last looked.
    pub raided: [u32; MAX_SITES],
    /// Where a boss has just struck its first attack, which shakes the fixtures near it loose.
    pub quake: Option<Vector>,
    /// By seat: who has wounded the boss. They share its points.
    pub wounded_boss: [bool; SEATS],
    /// The share of each, once it has fallen.
    pub boss_share: Option<u32>,
}

impl Horde {
    pub fn with_capacity(goblins: usize) -> Horde {
        Horde {
            goblins: Goblins::with_capacity_and_key(goblins),
            fallen: VecDeque::with_capacity(goblins),
            ..Horde::default()
        }
    }

    pub fn clear(&mut self) {
        self.goblins.clear();
        self.missiles.clear();
        self.death_effects.clear();
    }

    pub fn boss(&self) -> Option<BossLife> {
        self.goblins.values().find_map(Goblin::boss_life)
    }

    /// Whether a goblin's blow at `tick` still counts: it has not been killed or jolted since.
    pub fn blow_still_counts(&self, key: GoblinKey, tick: Tick) -> bool {
        self.goblins.get(key).is_some_and(|goblin| goblin.interrupted < tick)
    }

    /// Takes life from a goblin. If that kills it, it and any that its keg takes along have fallen.
    pub fn wound(&mut self, key: GoblinKey, damage: u32) {
        let Some(goblin) = self.goblins.get_mut(key) else { return };
        goblin.life = goblin.life.saturating_sub(damage);
        if goblin.life > 0 {
            return;
        }
        let Some(dead) = self.goblins.remove(key) else { return };
        let keg = dead.is_primed().then(|| (dead.reach(), dead.full_life));
        // Kegs can take the whole field along.
        self.fallen.reserve(self.goblins.capacity().saturating_sub(self.fallen.len()));
        if let Some(death_effect) = dead.death_effect {
            self.death_effects.try_push((death_effect, dead.feet(), dead.toughness)).ok();
        }
        self.fallen.push_back((key, dead));
        if let Some((area, life)) = keg {
            self.burst(key, area, life);
        }
    }

    /// What a kill scores for the seat that made it. The rest of a boss's points wait in `boss_share`.
    pub fn points_for(&mut self, seat: usize, dead: &Goblin) -> u32 {
        if dead.boss_life().is_none() {
            return dead.points();
        }
        self.wounded_boss[seat] = false;
        let others = self.wounded_boss.iter().filter(|wounded| **wounded).count() as u32;
        *self.boss_share.insert(dead.points() / (others + 1))
    }

    /// Whoever wounds a goblin calls this until there are none, and takes the credit.
    pub fn next_fallen(&mut self) -> Option<(GoblinKey, Goblin)> {
        self.fallen.pop_front()
    }

    pub fn step<M: ModeRules>(
        &mut self,
        now: Tick,
        heroes: &[Prey],
        sites: &[Prey],
        mode: &mut M,
        rng: &mut impl Rng,
    ) {
        self.missiles.step(now, mode.arena());
        mode.travel(now, &mut self.goblins, heroes);
        self.step_traits(now, mode, rng);

        // By seat, and then one count for all the sites.
        let mut attackers = [0; SEATS + 1];
        let slot = |seat: Seat, is_raiding| if is_raiding { SEATS } else { seat.index() };
        for goblin in self.goblins.values() {
            goblin.victim().inspect(|seat| attackers[slot(*seat, goblin.is_raiding)] += 1);
        }
        let crowd = (self.goblins.len() / heroes.len().max(1)) as i32;
        let mut ai_actions = SmallVec::<[_; 160]>::new();
        self.goblins.retain(|key, goblin| {
            let Some(event) = goblin.step(now) else { return true };
            let Some(prey) = choose_prey(goblin, heroes, sites) else {
                goblin.stand();
                return !matches!(event, AiEvent::Spent);
            };
            let attackers = &mut attackers[slot(prey.seat, prey.site.is_some())];
            let context = AiContext { prey, may_attack: *attackers < ATTACKERS_EACH, crowd };
            let behaviour = M::behaviour(&goblin.stats().breed.key);
            let senses = mode.senses(key, context);
            match event {
                AiEvent::Spent => return false,
                AiEvent::Strike => {
                    let offset = (prey.body.position - goblin.feet()).abs().max_element();
                    if let Some(site) = prey.site.filter(|_| offset <= RAIDING_RANGE) {
                        self.raided[site] += goblin.stats().raids;
                    }
                    if goblin.boss_life().is_some() && goblin.attack == 0 {
                        self.quake = Some(goblin.feet());
                    }
                    for action in (behaviour.strike)(goblin, &senses) {
                        ai_actions.push((key, action));
                    }
                }
                AiEvent::Think => {
                    goblin.is_raiding = prey.site.is_some();
                    (behaviour.think)(goblin, &senses);
                    *attackers += u32::from(goblin.victim().is_some());
                }
            }
            true
        });
        for (key, action) in ai_actions {
            self.carry_out(key, action, now, mode, rng);
        }
    }

    pub fn entities(&self) -> impl Iterator<Item = WorldEntity> {
        self.missiles.entities().chain(self.goblins.iter().map(|(key, goblin)| WorldEntity {
            entity: EntityState::Goblin(goblin.look()).entity(key.id(), goblin.body),
            audience: Audience::All,
            dangerous: goblin.victim().is_some(),
        }))
    }

    fn carry_out<M: ModeRules>(
        &mut self,
        key: GoblinKey,
        ai_action: AiAction,
        now: Tick,
        mode: &mut M,
        rng: &mut impl Rng,
    ) {
        let Some(actor) = self.goblins.get(key) else { return };
        let feet = actor.body.position;
        let breed = actor.stats().id;
        match ai_action {
            AiAction::Throw(kind, body, ticks) => self.missiles.throw(kind, body, ticks, key, now),
            AiAction::Burst => {
                self.burst(key, actor.reach(), actor.full_life);
                // Nobody is credited with what goblins do to each other, but a boss still pays its wounders.
                for (_, dead) in self.fallen.drain(..).filter(|(_, it)| it.boss_life().is_some()) {
                    let wounders = self.wounded_boss.iter().filter(|wounded| **wounded).count();
                    self.boss_share = Some(dead.points() / wounders.max(1) as u32);
                }
            }
            AiAction::Mend(range) => {
                for goblin in self.goblins.values_mut() {
                    let near = (goblin.body.position - feet).abs().max_element() <= range;
                    // Two of one kind that mended each other could never be killed.
                    let is_common = goblin.boss_life().is_none() && !goblin.stats().breed.structure;
                    if near && goblin.stats().id != breed && is_common {
                        goblin.life = goblin.full_life;
                        goblin.mended = now;
                    }
                }
            }
            AiAction::Summon(name, count) => {
                let is_extra = actor.is_extra || actor.stats().breed.structure;
                self.summon(name, count, (feet, actor.toughness, is_extra), mode, rng)
            }
        }
    }

    pub(super) fn summon<M: ModeRules>(
        &mut self,
        name: &str,
        count: u32,
        (feet, toughness, is_extra): (Vector, u32, bool),
        mode: &mut M,
        rng: &mut impl Rng,
    ) {
        let bestiary = &M::tuning().bestiary;
        let stats = &bestiary[bestiary.named(name)];
        for _ in 0..(count as usize).min(MAX_ALIVE.saturating_sub(self.goblins.len())) {
            if let Some(place) = mode.spawn_position(stats, SpawnSource::Summoned(feet), rng) {
                let mut goblin = Goblin::new(stats, place, toughness, rng);
                goblin.is_extra = is_extra;
                self.goblins.insert(goblin);
            }
        }
    }

    fn burst(&mut self, sapper: GoblinKey, area: Option<Rect>, life: u32) {
        let caught = |goblin: &Goblin| area.is_some_and(|area| area.touches(goblin.hitbox()));
        let keys: SmallVec<[_; 128]> = self
            .goblins
            .iter()
            .filter(|(key, goblin)| *key != sapper && caught(goblin))
            .map(|(key, _)| key)
            .collect();
        for key in keys {
            self.wound(key, life.saturating_mul(KEG));
        }
    }
}

/// The nearest that it would attack. A ram has eyes only for the gate, while that stands.
fn choose_prey<'a>(goblin: &Goblin, heroes: &'a [Prey], sites: &'a [Prey]) -> Option<&'a Prey> {
    let sites = if goblin.stats().raids > 0 { sites } else { &[] };
    let is_ram = goblin.stats().role == Role::Structure && !sites.is_empty();
    let heroes = if is_ram { &[] } else { heroes };
    // It favours the kind that it is already after, or it would turn at every jump of a hero's.
    let distance = |prey: &&Prey| {
        let distance = (prey.body.position - goblin.feet()).abs().element_sum() * 100 / prey.lure;
        if prey.site.is_some() == goblin.is_raiding { distance / 2 } else { distance }
    };
    heroes.iter().chain(sites).min_by_key(distance)
}
