//! What the terrain does to goblins: traps, chasms, lava, ice, pools, gusts and springs. Also the rocks of a bombardment.

use gobsmack_gameplay::battle::{Terrain, Weapon, Wind, ZoneKind, raised_traps};
use gobsmack_gameplay::cards::{Jolt, StatusEffect};
use gobsmack_gameplay::siege::GOBLIN_GRAVITY;
use gobsmack_gameplay::{Angle, Tick, Vector, millis, px, seconds};
use smallvec::SmallVec;

use super::goblin::spells::meteor;
use super::goblin::{AiAction, Goblin};
use super::horde::{GoblinKey, MAX_ALIVE};
use super::{Battle, ModeRules};

/// Longer than a warning and any player's lag, so that no trap springs unannounced as a wave starts.
const ARMING: u32 = millis(1500);
/// In ticks.
const HARM_EVERY: u32 = 12;
const CHILL_EVERY: u32 = seconds(1);
/// Spikes or lava take one part in this many of a goblin's life, or of a boss's or a structure's.
const WOUND: u32 = 3;
const WOUND_ON_BOSS: u32 = 100;
const SPRING_SPEED: i32 = px(22);
/// Whatever its pace, so that a fast goblin is not thrown off its ledge each time it comes by.
const SPRING_DRIFT: i32 = px(2);

#[derive(Default)]
pub struct Hazards {
    /// Ticks for which the fight has gone on.
    fight_ticks: u32,
}

impl Hazards {
    pub fn are_armed(&self) -> bool {
        self.fight_ticks > ARMING
    }
}

impl<M: ModeRules> Battle<M> {
    pub(super) fn step_hazards(&mut self) {
        let fighting = self.phase().is_fighting();
        self.hazards.fight_ticks =
            if fighting { self.hazards.fight_ticks.saturating_add(1) } else { 0 };
        self.bombard();
        if !self.now.0.is_multiple_of(HARM_EVERY) {
            return;
        }
        let Battle { mode, horde, party, now, hazards, .. } = self;
        let mut wounds = SmallVec::<[_; MAX_ALIVE]>::new();
        for (key, goblin) in &mut horde.goblins {
            toss::<M>(goblin, mode.arena(), *now);
            let damage = harm(goblin, mode.arena(), *now, hazards.are_armed());
            let chills = now.0.is_multiple_of(CHILL_EVERY) && is_on_cold(goblin, mode.arena());
            if (chills || damage > 0)
                && let Some(seat) = party.nearest(goblin.feet())
            {
                if chills {
                    goblin.afflictions.add(StatusEffect::Chilled, seat, true);
                }
                wounds.push((key, seat, damage));
            }
        }
        for (key, seat, damage) in wounds.into_iter().filter(|(.., damage)| *damage > 0) {
            // The score of a run that is over has been recorded.
            if self.run_state.is_over() {
                self.horde.goblins.retain(|other, goblin| other != key || goblin.life > damage);
            } else if let Some(mut striker) = self.striker(seat) {
                striker.wound(key, damage, Weapon::Gear, true);
            }
        }
    }

    /// Heroes take turns, so that the rocks of a party that stands together do not come all at once.
    fn bombard(&mut self) {
        let Some(interval) = self.director.modifiers().bombardment.map(millis) else { return };
        let heroes = self.party.prey();
        let turn = |place: usize| interval * place as u32 / heroes.len() as u32;
        let due =
            heroes.iter().enumerate().find(|(place, _)| self.now.0 % interval == turn(*place));
        let Some((_, hero)) = due.filter(|_| self.hazards.are_armed()) else { return };
        for action in meteor(self.mode.arena().ground_below(hero.body.position)) {
            if let AiAction::Throw(kind, body, ticks) = action {
                self.horde.missiles.throw(kind, body, ticks, GoblinKey::default(), self.now);
            }
        }
    }
}

fn harm(goblin: &Goblin, terrain: &impl Terrain, now: Tick, traps_are_armed: bool) -> u32 {
    let (feet, breed) = (goblin.feet(), &goblin.stats().breed);
    let is_spiked =
        || traps_are_armed && raised_traps(terrain, now).any(|trap| trap.contains(feet));
    if breed.flies {
        0
    } else if feet.y > terrain.bounds().max.y {
        goblin.life
    } else if terrain.is_deadly(feet, now) || is_spiked() {
        goblin.full_life.div_ceil(if breed.boss || breed.structure { WOUND_ON_BOSS } else { WOUND })
    } else {
        0
    }
}

fn is_on_cold(goblin: &Goblin, terrain: &impl Terrain) -> bool {
    !goblin.stats().breed.flies
        && [ZoneKind::Ice, ZoneKind::Pool]
            .into_iter()
            .any(|cold| terrain.is_in(cold, goblin.feet()))
}

/// A gust knocks a goblin back, and a spring throws one that walks over it.
fn toss<M: ModeRules>(goblin: &mut Goblin, terrain: &impl Terrain, now: Tick) {
    let is_walking = !goblin.airborne() && goblin.body.velocity != Vector::ZERO;
    if let Wind::Blowing(way) = Wind::at(now)
        && terrain.is_in(ZoneKind::Gust, goblin.feet())
        && !goblin.airborne()
        && goblin.jolt(Jolt::KnockBack, now)
    {
        M::knock(goblin, Angle::ahead(way));
    } else if is_walking
        && !goblin.stats().breed.flies
        && terrain.is_in(ZoneKind::Spring, goblin.feet())
        && goblin.jolt(Jolt::KnockBack, now)
    {
        goblin.body.velocity = Vector::new(goblin.facing.sign() * SPRING_DRIFT, -SPRING_SPEED);
        goblin.body.gravity = GOBLIN_GRAVITY;
    }
}
