//! What a hero's damage does on the server: wounds, statuses, reactions, kills and what they pay.

use gobsmack_gameplay::battle::{Blow, Source, Weapon};
use gobsmack_gameplay::cards::{CardId, Jolt, Payload, Stat, StatusEffect, Trigger};
use gobsmack_gameplay::{Angle, Tick, px};
use gobsmack_protocol::battle::BlastCause;
use rand::rngs::ChaCha8Rng;

use super::blasts::{Blasts, PendingBlast};
use super::goblin::Goblin;
use super::goblin::afflictions::{Burn, FREEZE_TIME};
use super::horde::{GoblinKey, Horde};
use super::loot::LootDrops;
use super::mode_rules::ModeRules;
use super::player::Player;
use super::treasury::Treasury;
use crate::event_queue::EventQueue;

/// Damage against the first wave, where a grunt has 12 life. It grows as the root of goblins' life.
const FLAME_DAMAGE: u16 = 2;
const EXPLOSION_DAMAGE: u16 = 3;
const SHATTER_DAMAGE: u16 = 5;
const LEAP_DAMAGE: u16 = 3;

/// One player, and all that their damage can change.
pub struct Striker<'a, M: ModeRules> {
    pub player: &'a mut Player<M>,
    pub now: Tick,
    /// The tick of the world that the player saw.
    pub view: Tick,
    pub mode: &'a M,
    pub horde: &'a mut Horde,
    pub blasts: &'a mut Blasts,
    pub loot_drops: &'a mut LootDrops,
    pub treasury: &'a mut Treasury,
    pub drop_rng: &'a mut ChaCha8Rng,
    pub events: &'a mut EventQueue,
}

impl<M: ModeRules> Striker<'_, M> {
    /// A kill by a relic, or by a card that kills set off, triggers no card, so that none can feed on its own kills.
    pub fn strike(&mut self, key: GoblinKey, blow: Blow, heading: Angle) {
        let could_chain = |card: CardId| {
            let rules = &card.card().level(1).rules;
            card.kind().is_relic() || rules.iter().any(|rule| rule.trigger == Trigger::Kill)
        };
        let triggers_cards = !matches!(blow.source, Source::Card(card) if could_chain(card));
        let Some(goblin) = self.horde.goblins.get_mut(key) else { return };
        let Payload { damage, statuses, jolt, heavy } = blow.payload;
        self.player.record.dealt.add(blow.source, goblin.life.min(damage.into()));
        statuses
            .iter()
            .for_each(|status| goblin.afflictions.add(status, self.player.seat, triggers_cards));
        let jolt = if goblin.afflictions.take_freeze() {
            Some(Jolt::Freeze { ticks: FREEZE_TIME })
        } else {
            jolt
        };
        self.react(key, heavy);
        self.wound(key, damage.into(), blow.weapon, triggers_cards);
        if let Some(goblin) = self.horde.goblins.get_mut(key)
            && let Some(jolt) = jolt
            && goblin.jolt(jolt, self.now)
        {
            if jolt == Jolt::KnockBack {
                M::knock(goblin, heading);
            }
            self.horde.missiles.cancel_after(key, self.view);
        }
    }

    pub fn burn_out(&mut self, key: GoblinKey, burn: Burn) {
        let Some(goblin) = self.horde.goblins.get_mut(key) else { return };
        let damage = u32::from(status_damage(FLAME_DAMAGE * burn.flames, goblin, self.player));
        self.player.record.dealt.add(Source::Burning, damage.min(goblin.life));
        if damage >= goblin.life {
            // For cards that ask whether it died burning.
            goblin.afflictions.add(StatusEffect::Burning, burn.seat, false);
        }
        self.wound(key, damage, Weapon::Gear, burn.triggers_cards);
    }

    /// Takes life from a goblin, and credits the player with all who fall.
    pub fn wound(&mut self, key: GoblinKey, damage: u32, weapon: Weapon, triggers_cards: bool) {
        if self.horde.goblins.get(key).is_some_and(|goblin| goblin.boss_life().is_some()) {
            self.horde.wounded_boss[self.player.seat.index()] = true;
        }
        self.horde.wound(key, damage);
        while let Some((key, dead)) = self.horde.next_fallen() {
            let points = self.horde.points_for(self.player.seat.index(), &dead);
            self.player.score_kill(key, points, weapon, self.events);
            self.treasury.note_kill(dead.bounty(), self.player.build.stat(Stat::Gold) as u32);
            self.loot_drops.roll_drop(self.player, &dead, self.mode, self.now, self.drop_rng);
            self.horde.missiles.cancel_after(key, self.view);
            if triggers_cards {
                self.player.note_kill(weapon, &dead);
            }
        }
    }

    /// Starts a reaction, if the goblin now has a pair. Each uses up a status, so every chain ends.
    fn react(&mut self, key: GoblinKey, heavy: bool) {
        let goblin = &mut self.horde.goblins[key];
        let has = |status| goblin.afflictions.has(status);
        let (cause, used, damage, radius) = if self.blasts.is_full() {
            return;
        } else if has(StatusEffect::Burning) && has(StatusEffect::Oiled) {
            (BlastCause::Explosion, StatusEffect::Oiled, EXPLOSION_DAMAGE, px(85))
        } else if heavy && goblin.is_frozen() {
            goblin.thaw(self.now);
            (BlastCause::Shatter, StatusEffect::Chilled, SHATTER_DAMAGE, px(80))
        } else if has(StatusEffect::Shocked) && has(StatusEffect::Chilled) {
            (BlastCause::Leap, StatusEffect::Shocked, LEAP_DAMAGE, px(200))
        } else {
            return;
        };
        goblin.afflictions.remove(used);
        let spreads = (cause == BlastCause::Explosion).then_some(StatusEffect::Burning);
        let damage = status_damage(damage, goblin, self.player);
        let payload =
            Payload { damage, statuses: spreads.into_iter().collect(), ..Payload::default() };
        let blow = Blow { weapon: Weapon::Gear, source: Source::Reactions, payload };
        self.blasts.push(PendingBlast {
            cause,
            seat: self.player.seat,
            at: goblin.hitbox().centre(),
            radius,
            blow,
        });
    }
}

fn status_damage(base: u16, goblin: &Goblin, player: &Player<impl ModeRules>) -> u16 {
    let hundredths = u64::from(base) * (100 * u64::from(goblin.toughness)).isqrt();
    player.boosted(hundredths * player.build.stat(Stat::StatusDamage) as u64 / 10_000)
}
