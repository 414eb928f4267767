//! Every hero's attacks on this screen, and the hits that the server has yet to confirm.

use gobsmack_gameplay::battle::{
    AttackEffect, Attacker, Attacks, Enemies, FixtureSet, Hit, Shot, Target, Terrain,
};
use gobsmack_gameplay::{Rect, SEATS, Seat, Tick};
use gobsmack_protocol::EntityId;

use super::{Cue, Field, Goblin, Thrown};

/// A hit on a goblin, or a parry of a missile.
struct Claim {
    tick: Tick,
    target: EntityId,
    damage: u16,
}

#[derive(Default)]
pub struct PredictedAttacks {
    attacks: [Attacks<EntityId>; SEATS],
    unconfirmed: Vec<Claim>,
    /// The fixtures that each unconfirmed input touched.
    smashed: Vec<(Tick, FixtureSet)>,
}

impl PredictedAttacks {
    pub fn attacks(&self, seat: Seat) -> &Attacks<EntityId> {
        &self.attacks[seat.index()]
    }

    pub fn shots(&self) -> impl Iterator<Item = (Seat, &Shot<EntityId>)> {
        Seat::all().flat_map(|seat| self.attacks(seat).shots().iter().map(move |shot| (seat, shot)))
    }

    /// Plays one hero's attacks for a tick. If the hero is this machine's `own`, the server will
    /// judge the same attacks in the same view. A teammate's are cosmetic.
    pub fn step(
        &mut self,
        attacker: Attacker,
        own: bool,
        terrain: &impl Terrain,
        field: &mut Field,
        cues: &mut Vec<Cue>,
    ) {
        let mut screen = ScreenEnemies {
            field,
            cues,
            seat: attacker.seat,
            own: own.then_some(attacker.tick),
            unconfirmed: &mut self.unconfirmed,
        };
        self.attacks[attacker.seat.index()].step(attacker, terrain, &mut screen);
        if own {
            self.smashed
                .push((attacker.tick, self.attacks(attacker.seat).smash(attacker, terrain)));
        }
    }

    /// Drops the shots of a hero who has gone.
    pub fn forget(&mut self, seat: Seat) {
        self.attacks[seat.index()] = Attacks::default();
    }

    /// The server has judged the inputs up to `applied`, so its snapshots include their hits.
    pub fn confirm(&mut self, applied: Tick) {
        self.unconfirmed.retain(|claim| claim.tick > applied);
        self.smashed.retain(|(tick, _)| *tick > applied);
    }

    /// The fixtures that the server has broken, with those that it is about to.
    pub fn with_unconfirmed_fixtures(&self, broken: FixtureSet) -> FixtureSet {
        self.smashed.iter().fold(broken, |all, (_, fixtures)| all.with(*fixtures))
    }

    /// Lets later bolts pass through a goblin that earlier ones will have killed, as on the server.
    pub fn apply_unconfirmed(&self, field: &mut Field) {
        for claim in &self.unconfirmed {
            field.wound(claim.target, claim.damage);
        }
    }
}

struct ScreenEnemies<'a> {
    field: &'a mut Field,
    cues: &'a mut Vec<Cue>,
    seat: Seat,
    own: Option<Tick>,
    unconfirmed: &'a mut Vec<Claim>,
}

impl ScreenEnemies<'_> {
    fn claim(&mut self, target: EntityId, damage: u16) {
        if let Some(tick) = self.own {
            self.field.wound(target, damage);
            self.unconfirmed.push(Claim { tick, target, damage });
        }
    }
}

impl Enemies for ScreenEnemies<'_> {
    type Id = EntityId;

    fn touching(&self, area: Rect) -> impl Iterator<Item = Target<EntityId>> {
        let touched = self.field.targets().filter(move |goblin| goblin.hitbox.touches(area));
        touched.map(|&Goblin { id, hitbox, guard, newest_action, boss, look, .. }| Target {
            id,
            hitbox,
            guard,
            action: newest_action,
            statuses: look.statuses,
            boss,
            hardened: look.hardened,
            ghost: false,
        })
    }

    fn hit(&mut self, goblin: EntityId, hit: Hit) {
        self.cues.push(Cue::Hit { seat: self.seat, goblin, hit, own: self.own });
        self.claim(goblin, hit.blow.payload.damage);
    }

    fn parry(&mut self, area: Rect) -> bool {
        if self.own.is_none() {
            return false;
        }
        let is_touched = |missile: &Thrown| {
            missile.kind.is_small() && missile.hitbox().is_some_and(|hitbox| hitbox.touches(area))
        };
        let touched: Vec<_> = self.field.missiles.iter().copied().filter(is_touched).collect();
        for missile in &touched {
            self.cues.push(Cue::Parried { seat: self.seat, at: missile.body.position });
            self.claim(missile.id, 1);
        }
        !touched.is_empty()
    }

    fn show(&mut self, attack_effect: AttackEffect) {
        let (seat, own) = (self.seat, self.own.is_some());
        self.cues.push(Cue::AttackEffect { seat, attack_effect, own });
    }
}
