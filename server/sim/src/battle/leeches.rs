//! A leech that has caught a hero leaves the field. It slows and drains them until it is struck off.

use gobsmack_gameplay::battle::{Acts, Weapon};
use gobsmack_gameplay::cards::Stat;
use gobsmack_gameplay::{Predicted, Seat, millis, px, seconds};
use gobsmack_protocol::battle::{GameEvent, HurtSource};

use super::horde::GoblinKey;
use super::strike::Striker;
use super::{Battle, ModeRules};

const DRAIN_EVERY: u32 = seconds(3);
/// Long enough to be heard over the worst link, and answered.
const GULP: u32 = millis(900);
/// A swing under way as it lands does not count, or a held sword would never let one cling.
const FIRM_GRIP: u32 = millis(400);
/// A teammate's sword strikes it off from this near.
const HELPING_RANGE: i32 = px(120);

#[derive(Clone, Copy)]
pub struct Leech {
    key: GoblinKey,
    breed: u8,
    points: u32,
    bounty: u32,
    /// Inputs since it latched.
    age: u32,
}

impl<M: ModeRules> Striker<'_, M> {
    /// A hero has room for only one.
    pub fn latch(&mut self, key: GoblinKey) {
        if self.player.leech.is_none()
            && let Some(goblin) = self.horde.goblins.remove(key)
        {
            let breed = goblin.look().breed;
            self.player.leech = Some(Leech {
                key,
                breed,
                points: goblin.points(),
                bounty: goblin.bounty(),
                age: 0,
            });
            self.events.broadcast(GameEvent::Latched { seat: self.player.seat, goblin: key.id() });
        }
    }

    /// Call once for each input. Says whether a leech takes a heart in this one.
    pub fn drain(&mut self) -> Option<HurtSource> {
        let leech = self.player.leech.as_mut()?;
        leech.age += 1;
        if (leech.age + GULP).is_multiple_of(DRAIN_EVERY) {
            self.events.broadcast(GameEvent::Gulp { seat: self.player.seat });
        }
        leech.age.is_multiple_of(DRAIN_EVERY).then_some(HurtSource::Goblin(leech.breed))
    }
}

impl<M: ModeRules> Battle<M> {
    /// A sword, a move or a bomb kills the hero's own leech, and those of the teammates beside them.
    pub(super) fn strike_leeches(&mut self, seat: Seat, acts: Acts) {
        let Some(feet) = self.party.get(seat).map(|player| player.hero.position()) else { return };
        if !acts.intersects(Acts::SWING | Acts::MOVE | Acts::BOMB) {
            return;
        }
        let weapon = if acts.contains(Acts::BOMB) { Weapon::Bomb } else { Weapon::Sword };
        for host in Seat::all() {
            let Some(host) = self.party.get_mut(host) else { continue };
            let is_near = (host.hero.position() - feet).abs().max_element() <= HELPING_RANGE;
            let is_reached = is_near || acts.contains(Acts::BOMB);
            if let Some(leech) = host.leech.take_if(|leech| is_reached && leech.age >= FIRM_GRIP)
                && let Some(killer) = self.party.get_mut(seat)
            {
                killer.score_kill(leech.key, leech.points, weapon, &mut self.events);
                self.treasury.note_kill(leech.bounty, killer.build.stat(Stat::Gold) as u32);
            }
        }
    }
}
