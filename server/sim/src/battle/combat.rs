//! Lag compensation. Judges one input: the hero as of its tick, against the goblins as its player saw them.

use gobsmack_gameplay::battle::{
    Attacker, Enemies, Hit, Jolt, Target, Terrain, Weapon, raised_traps,
};
use gobsmack_gameplay::{Predicted, Rect, Tick, px};
use gobsmack_protocol::battle::{GameEvent, HurtSource};
use rand::rngs::ChaCha8Rng;

use super::bestiary::Role;
use super::history::{History, Recorded};
use super::horde::{GoblinKey, Horde};
use super::loot::LootDrops;
use super::missiles::Flying;
use super::mode_rules::ModeRules;
use super::player::Player;
use crate::event_queue::EventQueue;

/// A hero's hitbox is shrunk by this much, so that a graze does not hurt.
const GRAZE_MARGIN: i32 = px(3);
/// A bomb takes one part in this many of a boss's life.
const BOMB_ON_BOSS: u16 = 10;

pub struct CombatContext<'a, M: ModeRules> {
    pub player: &'a mut Player<M>,
    pub now: Tick,
    /// The tick of the world that the player saw.
    pub view: Tick,
    /// The newest snapshot that their client had.
    pub newest_snapshot: Tick,
    pub mode: &'a M,
    pub horde: &'a mut Horde,
    pub history: &'a History,
    pub loot_drops: &'a mut LootDrops,
    pub rng: &'a mut ChaCha8Rng,
    pub events: &'a mut EventQueue,
}

impl<M: ModeRules> CombatContext<'_, M> {
    /// Attacks move with their hero's inputs, so they pass through the world that its player sees.
    pub fn attack(&mut self, attacker: Attacker) {
        self.player.dealt.retain(|(tick, ..)| *tick > self.view);
        self.player.parried.retain(|(tick, _)| *tick > self.view);
        let mut attacks = std::mem::take(&mut self.player.attacks);
        attacks.step(attacker, self.mode.arena(), self);
        self.player.attacks = attacks;
    }

    pub fn bomb(&mut self, party_size: u32) {
        let mut points = 0;
        self.horde.missiles.clear();
        self.horde.goblins.retain(|_, goblin| {
            // Against the last boss a party's bombs add up to one, or they would skip his phases.
            let sharers =
                if goblin.stats().role == Role::Final { party_size.max(1) as u16 } else { 1 };
            let damage = goblin
                .boss_life()
                .map_or(goblin.life, |life| life.full.div_ceil(BOMB_ON_BOSS * sharers));
            goblin.life = goblin.life.saturating_sub(damage);
            if goblin.life == 0 {
                points += self.player.record.kill(Weapon::Bomb, goblin.points());
            }
            goblin.life > 0
        });
        self.player.start_reload(party_size);
        self.events.broadcast(GameEvent::Bomb { seat: self.player.seat, points });
    }

    /// Whether the player still believes a dead goblin alive, worked out as their client does.
    /// Attacks that pick their own targets must count it, or they would pick others than were seen.
    fn seems_alive(&self, key: GoblinKey) -> bool {
        // A snapshot is taken after its tick's inputs, and so shows the lives of the next frame.
        let told = if self.newest_snapshot < self.now {
            self.history.at(self.newest_snapshot + 1).life(key)
        } else {
            0
        };
        let since = self
            .player
            .dealt
            .iter()
            .filter(|(tick, goblin, _)| *goblin == key && *tick > self.newest_snapshot);
        since.map(|(.., damage)| u32::from(*damage)).sum::<u32>() < told.into()
    }

    /// Whether a blow, a missile or a trap has touched the hero on their screen since the last input.
    pub fn struck_by(&mut self, first_unseen: Tick, traps_armed: bool) -> Option<HurtSource> {
        let arena = self.mode.arena();
        let feet = self.player.hero.position();
        let hitbox = self.player.hero.hitbox().grown(-GRAZE_MARGIN);
        (first_unseen.0..=self.view.0).map(Tick).find_map(|tick| {
            let frame = self.history.at(tick);
            let mut blows = frame.blows.iter().filter(|(_, blow, from)| {
                blow.touches(hitbox) && !arena.has_wall_between(*from, feet)
            });
            let mut missiles = frame
                .missiles
                .iter()
                .filter(|missile| missile.armed && missile.hitbox.touches(hitbox));
            let mut traps = raised_traps(arena, tick).filter(|_| traps_armed);
            if traps.any(|trap| trap.grown(-GRAZE_MARGIN).contains(feet)) {
                return Some(HurtSource::Trap);
            }
            if let Some((key, ..)) =
                blows.find(|(key, ..)| self.horde.blow_still_counts(*key, tick))
            {
                return Some(HurtSource::Goblin(self.horde.goblins[*key].look().breed));
            }
            missiles
                .any(|missile| self.horde.missiles.touch(missile.key))
                .then_some(HurtSource::Missile)
        })
    }
}

impl<M: ModeRules> Enemies for CombatContext<'_, M> {
    type Id = GoblinKey;

    fn touching(&self, area: Rect) -> impl Iterator<Item = Target<GoblinKey>> {
        let touched = self.history.at(self.view).goblins.touching(area);
        let targets = touched.map(|(Recorded { key, guard, action }, hitbox)| {
            let ghost = !self.horde.goblins.contains_key(key);
            Target { id: key, hitbox, guard, action, ghost }
        });
        targets.filter(|target| !target.ghost || self.seems_alive(target.id))
    }

    fn hit(&mut self, key: GoblinKey, hit: Hit) {
        self.player.dealt.push((self.now, key, hit.damage));
        self.horde.wound(key, hit.damage);
        while let Some((key, dead)) = self.horde.next_fallen() {
            self.player.score_kill(key, &dead, hit.weapon, self.events);
            self.loot_drops.roll_drop(
                self.player,
                &dead,
                hit.weapon,
                self.mode,
                self.now,
                self.rng,
            );
            self.horde.missiles.cancel_after(key, self.view);
        }
        if let Some(goblin) = self.horde.goblins.get_mut(key)
            && let Some(jolt) = hit.jolt
            && goblin.jolt(jolt, self.now)
        {
            if jolt == Jolt::KnockBack {
                M::knock(goblin, hit.heading);
            }
            self.horde.missiles.cancel_after(key, self.view);
        }
    }

    /// A missile that someone else has stopped still counts if this player had not heard so.
    fn parry(&mut self, area: Rect) -> bool {
        let seen = self.history.at(self.view);
        let told = self.history.at(self.now.min(self.newest_snapshot + 1));
        let before = self.player.parried.len();
        for Flying { key, .. } in
            seen.missiles.iter().filter(|missile| missile.small && missile.hitbox.touches(area))
        {
            let unheard = told.missiles.iter().any(|other| other.key == *key)
                && self.player.parried.iter().all(|(_, own)| own != key);
            if self.horde.missiles.parry(*key) || unheard {
                self.player.parried.push((self.now, *key));
            }
        }
        self.player.parried.len() > before
    }
}
