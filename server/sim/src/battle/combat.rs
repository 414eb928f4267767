//! Lag compensation. Judges one input: the hero as of its tick, against the goblins as its player saw them.

use gobsmack_gameplay::battle::{
    Action, AttackEffect, Attacker, Enemies, Hit, Source, Target, Terrain, Weapon, raised_traps,
};
use gobsmack_gameplay::cards::Stat;
use gobsmack_gameplay::{Path, Predicted, Rect, Tick, Vector, px};
use gobsmack_protocol::battle::{GameEvent, HurtSource, Loot};
use rand::RngExt;
use smallvec::SmallVec;

use super::bestiary::Role;
use super::history::{History, Recorded};
use super::horde::GoblinKey;
use super::missiles::Flying;
use super::mode_rules::ModeRules;
use super::strike::Striker;
use crate::Setup;

/// A hero's hitbox is shrunk by this much, so that a graze does not hurt.
const GRAZE_MARGIN: i32 = px(3);
/// A goblin is drawn within this of its true place, even across lost snapshots.
const MOST_DRAWING_ERROR: i32 = px(24);
/// A bomb takes one part in this many of the life of a boss or a structure.
const BOMB_ON_BOSS: u32 = 10;

pub struct CombatContext<'a, M: ModeRules> {
    pub striker: Striker<'a, M>,
    /// The newest snapshot that the player's client had.
    pub newest_snapshot: Tick,
    /// The snapshots that it drew the view between.
    pub drawn_between: [Tick; 2],
    pub history: &'a History,
}

impl<M: ModeRules> CombatContext<'_, M> {
    /// Attacks move with their hero's inputs, so they pass through the world that its player sees.
    pub fn attack(&mut self, attacker: Attacker) {
        let oldest_seen = self.striker.view.min(self.newest_snapshot);
        self.striker.player.claims.retain(|(tick, ..)| *tick > oldest_seen);
        self.striker.player.parried.retain(|(tick, _)| *tick > oldest_seen);
        let mut attacks = std::mem::take(&mut self.striker.player.attacks);
        attacks.step(attacker, self.striker.mode.arena(), self);
        self.striker.player.attacks = attacks;
    }

    pub fn bomb(&mut self, party_size: u32) {
        let mut points = 0;
        let Striker { player, horde, treasury, events, .. } = &mut self.striker;
        let seat = player.seat.index();
        horde.missiles.clear();
        horde.wounded_boss[seat] |= horde.boss().is_some();
        let keys: SmallVec<[_; Setup::MAX_PRACTICE as usize]> = horde.goblins.keys().collect();
        for key in keys {
            let goblin = &mut horde.goblins[key];
            if goblin.look().action == Action::Enter {
                continue;
            }
            // Against a boss a party's bombs add up to one, or they would end the fight at its start.
            let parts = match goblin.stats().role {
                Role::Final | Role::Boss => BOMB_ON_BOSS * party_size.max(1),
                Role::Structure => BOMB_ON_BOSS,
                Role::First | Role::Early | Role::Late | Role::Horde => 1,
            };
            let damage = if parts == 1 { goblin.life } else { goblin.full_life.div_ceil(parts) };
            player.record.dealt.add(Source::Weapon(Weapon::Bomb), damage.min(goblin.life));
            goblin.life = goblin.life.saturating_sub(damage);
            if goblin.life == 0
                && let Some(dead) = horde.goblins.remove(key)
            {
                points += player.record.kill(Weapon::Bomb, horde.points_for(seat, &dead));
                player.note_kill(Weapon::Bomb, &dead);
                treasury.note_kill(dead.bounty(), player.build.stat(Stat::Gold) as u32);
            }
        }
        player.start_reload(party_size);
        events.broadcast(GameEvent::Bomb { seat: player.seat, points });
    }

    /// A goblin as the player's client had it: its state in their newest snapshot, and its feet as
    /// they were drawn. Attacks that pick targets agree at both ends only if this is exact.
    fn as_shown(&self, recorded: Recorded) -> Option<(Recorded, Vector)> {
        if self.newest_snapshot >= self.striker.now {
            return Some((recorded, recorded.body.position));
        }
        let [earlier, later] = self.drawn_between;
        let in_snapshot = |tick| self.history.snapshot(tick).get(recorded.key);
        let from = in_snapshot(earlier)?.body;
        let newest = *in_snapshot(self.newest_snapshot)?;
        let elapsed = self.striker.view.ahead_of(earlier);
        let body = if elapsed > 0 && later <= self.newest_snapshot {
            Path::between(from, in_snapshot(later)?.body, later.ahead_of(earlier)).at(elapsed)
        } else {
            from.after(elapsed)
        };
        Some((newest, self.striker.mode.arena().impact(body.position).unwrap_or(body.position)))
    }

    /// Whether the player believes a goblin alive that has since died or been mended, worked out as their client does.
    /// Attacks that pick their own targets must count it, or they would pick others than were seen.
    fn seems_alive(&self, key: GoblinKey) -> bool {
        let told = self.history.snapshot(self.newest_snapshot).get(key).map_or(0, |told| told.life);
        let since = self
            .striker
            .player
            .claims
            .iter()
            .filter(|(tick, goblin, _)| *goblin == key && *tick > self.newest_snapshot);
        since.map(|(.., damage)| u32::from(*damage)).sum::<u32>() < told
    }

    /// A goblin that has just died on the player's screen is not saved by a mending that they had yet to see.
    fn undo_unseen_mending(&mut self, key: GoblinKey, damage: u16) {
        let goblin = self.striker.horde.goblins.get(key);
        if goblin.is_some_and(|it| it.mended > self.newest_snapshot) && !self.seems_alive(key) {
            let life = &mut self.striker.horde.goblins[key].life;
            *life = (*life).min(damage.max(1).into());
        }
    }

    /// Whether a blow, a missile or a trap has touched the hero on their screen since the last input.
    pub fn struck_by(&mut self, first_unseen: Tick, traps_armed: bool) -> Option<HurtSource> {
        let arena = self.striker.mode.arena();
        let feet = self.striker.player.hero.position();
        let hitbox = self.striker.player.hero.hitbox().grown(-GRAZE_MARGIN);
        (first_unseen.0..=self.striker.view.0).map(Tick).find_map(|tick| {
            let frame = self.history.at(tick);
            let is_sheltered = frame.shelters.iter().any(|(seat, shelter)| {
                *seat != self.striker.player.seat && shelter.touches(hitbox)
            });
            let mut missiles =
                frame.missiles_on(hitbox).filter(|missile| !(missile.small && is_sheltered));
            let mut traps = raised_traps(arena, tick).filter(|_| traps_armed);
            if traps.any(|trap| trap.grown(-GRAZE_MARGIN).contains(feet)) {
                return Some(HurtSource::Trap);
            }
            for key in frame.blows_on(hitbox, feet, arena) {
                let counts = self.striker.horde.blow_still_counts(key, tick);
                match self.striker.horde.goblins.get(key).filter(|_| counts) {
                    Some(goblin) if goblin.stats().latches => self.striker.latch(key),
                    Some(goblin) => return Some(HurtSource::Goblin(goblin.look().breed)),
                    None => {}
                }
            }
            missiles
                .any(|missile| self.striker.horde.missiles.touch(missile.key))
                .then_some(HurtSource::Missile)
        })
    }
}

impl<M: ModeRules> Enemies for CombatContext<'_, M> {
    type Id = GoblinKey;

    fn touching(&self, area: Rect) -> impl Iterator<Item = Target<GoblinKey>> {
        let near =
            self.history.at(self.striker.view).goblins.touching(area.grown(MOST_DRAWING_ERROR));
        near.filter_map(move |(recorded, hitbox)| {
            let (Recorded { key, guard, action, statuses, boss, hardened, .. }, feet) =
                self.as_shown(recorded).filter(|(shown, _)| !shown.out_of_reach)?;
            let shift = feet - recorded.body.position;
            let hitbox = Rect { min: hitbox.min + shift, max: hitbox.max + shift };
            let living = self.striker.horde.goblins.get(key);
            let is_in_doubt = living.is_none_or(|goblin| goblin.mended > self.newest_snapshot);
            let target = Target {
                id: key,
                hitbox,
                guard,
                action,
                statuses,
                boss,
                hardened,
                ghost: living.is_none(),
            };
            (hitbox.touches(area) && (!is_in_doubt || self.seems_alive(key))).then_some(target)
        })
    }

    fn hit(&mut self, key: GoblinKey, hit: Hit) {
        if !hit.unseen {
            self.striker.player.claims.push((self.striker.now, key, hit.blow.payload.damage));
            self.undo_unseen_mending(key, hit.blow.payload.damage);
        }
        self.striker.strike(key, hit.blow, hit.heading);
    }

    fn show(&mut self, attack_effect: AttackEffect) {
        let Striker { player, loot_drops, drop_rng, mode, now, .. } = &mut self.striker;
        if let AttackEffect::ArrowFell(at) = attack_effect
            && drop_rng.random_range(0..100) < player.build.stat(Stat::ArrowReturn)
        {
            loot_drops.toss(Loot::SpentArrow, player.seat, at, *mode, *now);
        }
    }

    /// A missile that someone else has stopped still counts if this player had not heard so.
    fn parry(&mut self, area: Rect) -> bool {
        let seen = self.history.at(self.striker.view);
        let told = self.history.at(self.striker.now.min(self.newest_snapshot + 1));
        let before = self.striker.player.parried.len();
        for Flying { key, .. } in
            seen.missiles.iter().filter(|missile| missile.small && missile.hitbox.touches(area))
        {
            let unheard = told.missiles.iter().any(|other| other.key == *key)
                && self.striker.player.parried.iter().all(|(_, own)| own != key);
            if self.striker.horde.missiles.parry(*key) || unheard {
                self.striker.player.parried.push((self.striker.now, *key));
            }
        }
        self.striker.player.parried.len() > before
    }
}
