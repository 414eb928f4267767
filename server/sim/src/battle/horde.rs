//! All the living goblins, and what they have thrown.

use std::collections::VecDeque;

use gobsmack_gameplay::{Rect, SEATS, Tick};
use gobsmack_protocol::battle::{BossLife, EntityState};
use gobsmack_protocol::{Audience, EntityId, WorldEntity};
use rand::Rng;
use slotmap::SlotMap;
use smallvec::SmallVec;

use super::goblin::{AiAction, AiContext, AiEvent, Goblin, Prey};
use super::missiles::Missiles;
use super::mode_rules::{ModeRules, SpawnSource};
use super::slots;

/// Waves hold back while this many are alive.
pub const MAX_ALIVE: usize = 300;
/// More than this winding up on one hero could not be read, let alone dodged.
pub const ATTACKERS_EACH: u32 = 4;
/// A keg does this many times its sapper's life in damage, so it keeps pace with the waves.
const KEG: u16 = 2;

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
}

impl Horde {
    pub fn with_capacity(goblins: usize) -> Horde {
        Horde {
            goblins: Goblins::with_capacity_and_key(goblins),
            missiles: Missiles::default(),
            fallen: VecDeque::with_capacity(goblins),
        }
    }

    pub fn clear(&mut self) {
        self.goblins.clear();
        self.missiles.clear();
    }

    pub fn boss(&self) -> Option<BossLife> {
        self.goblins.values().find_map(Goblin::boss_life)
    }

    /// Whether a goblin's blow at `tick` still counts: it has not been killed or jolted since.
    pub fn blow_still_counts(&self, key: GoblinKey, tick: Tick) -> bool {
        self.goblins.get(key).is_some_and(|goblin| goblin.interrupted < tick)
    }

    /// Takes life from a goblin. If that kills it, it and any that its keg takes along have fallen.
    pub fn wound(&mut self, key: GoblinKey, damage: u16) {
        let Some(goblin) = self.goblins.get_mut(key) else { return };
        goblin.life = goblin.life.saturating_sub(damage);
        if goblin.life > 0 {
            return;
        }
        let Some(dead) = self.goblins.remove(key) else { return };
        let keg = dead.is_primed().then(|| (dead.reach(), dead.full_life));
        // Kegs can take the whole field along.
        self.fallen.reserve(self.goblins.capacity().saturating_sub(self.fallen.len()));
        self.fallen.push_back((key, dead));
        if let Some((area, life)) = keg {
            self.burst(key, area, life);
        }
    }

    /// Whoever wounds a goblin calls this until there are none, and takes the credit.
    pub fn next_fallen(&mut self) -> Option<(GoblinKey, Goblin)> {
        self.fallen.pop_front()
    }

    pub fn step<M: ModeRules>(
        &mut self,
        now: Tick,
        heroes: &[Prey],
        mode: &mut M,
        rng: &mut impl Rng,
    ) {
        self.missiles.step(now, mode.arena());
        mode.travel(now, &mut self.goblins, heroes);

        let mut attackers = [0; SEATS];
        for seat in self.goblins.values().filter_map(Goblin::victim) {
            attackers[seat.index()] += 1;
        }
        let crowd = (self.goblins.len() / heroes.len().max(1)) as i32;
        let mut ai_actions = SmallVec::<[_; 160]>::new();
        self.goblins.retain(|key, goblin| {
            let Some(event) = goblin.step(now) else { return true };
            let distance = |hero: &&Prey| {
                (hero.body.position - goblin.body.position).abs().element_sum() * 100 / hero.lure
            };
            let Some(prey) = heroes.iter().min_by_key(distance) else {
                goblin.stand();
                return !matches!(event, AiEvent::Spent);
            };
            let attackers = &mut attackers[prey.seat.index()];
            let context = AiContext { prey, may_attack: *attackers < ATTACKERS_EACH, crowd };
            let behaviour = M::behaviour(&goblin.stats().breed.key);
            let senses = mode.senses(key, context);
            match event {
                AiEvent::Spent => return false,
                AiEvent::Strike => {
                    for action in (behaviour.strike)(goblin, &senses) {
                        ai_actions.push((key, action));
                    }
                }
                AiEvent::Think => {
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
                // Nobody is credited with what goblins do to each other.
                self.fallen.clear();
            }
            AiAction::Mend(range) => {
                for goblin in self.goblins.values_mut() {
                    let near = (goblin.body.position - feet).abs().max_element() <= range;
                    // Two of one kind that mended each other could never be killed.
                    if near && goblin.stats().id != breed && goblin.boss_life().is_none() {
                        goblin.life = goblin.full_life;
                        goblin.mended = now;
                    }
                }
            }
            AiAction::Summon(name, count) => {
                let toughness = actor.toughness;
                let bestiary = &M::tuning().bestiary;
                let stats = &bestiary[bestiary.named(name)];
                for _ in 0..(count as usize).min(MAX_ALIVE.saturating_sub(self.goblins.len())) {
                    if let Some(place) =
                        mode.spawn_position(stats, SpawnSource::Summoned(feet), rng)
                    {
                        self.goblins.insert(Goblin::new(stats, place, toughness, rng));
                    }
                }
            }
        }
    }

    fn burst(&mut self, sapper: GoblinKey, area: Option<Rect>, life: u16) {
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
