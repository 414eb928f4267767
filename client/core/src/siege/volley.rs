//! Every hero's attacks on this screen, and the hits that the server has yet to confirm.

use gobsmack_motion::siege::{Arena, Attacks, Bolt, Foes, Hit};
use gobsmack_motion::{Rect, SEATS, Seat, Tick, Vector};
use gobsmack_protocol::EntityId;

use super::{Cue, Field};

/// A hit on a goblin, or a parry of an arrow.
struct Claim {
    tick: Tick,
    target: EntityId,
    damage: u8,
}

#[derive(Default)]
pub struct Volley {
    attacks: [Attacks<EntityId>; SEATS],
    unconfirmed: Vec<Claim>,
}

impl Volley {
    pub fn attacks(&self, seat: Seat) -> &Attacks<EntityId> {
        &self.attacks[seat.index()]
    }

    pub fn attacks_mut(&mut self, seat: Seat) -> &mut Attacks<EntityId> {
        &mut self.attacks[seat.index()]
    }

    pub fn bolts(&self) -> impl Iterator<Item = &Bolt> {
        self.attacks.iter().flat_map(Attacks::bolts)
    }

    /// Plays one hero's attacks for a tick. `own` is that tick if the hero is this machine's, and
    /// so the server will judge the same attacks in the same view. A teammate's are only for show.
    pub fn step(
        &mut self,
        seat: Seat,
        feet: Vector,
        own: Option<Tick>,
        arena: &Arena,
        field: &mut Field,
        cues: &mut Vec<Cue>,
    ) {
        let mut screen = Screen { field, cues, own, unconfirmed: &mut self.unconfirmed };
        self.attacks[seat.index()].step(feet, arena, &mut screen);
    }

    /// The server has judged the inputs up to `applied`, so its word includes their hits.
    pub fn confirm(&mut self, applied: Tick) {
        self.unconfirmed.retain(|claim| claim.tick > applied);
    }

    /// Lets later bolts pass through a goblin that earlier ones will have killed, as on the server.
    pub fn foresee(&self, field: &mut Field) {
        self.unconfirmed.iter().for_each(|claim| field.wound(claim.target, claim.damage));
    }
}

struct Screen<'a> {
    field: &'a mut Field,
    cues: &'a mut Vec<Cue>,
    own: Option<Tick>,
    unconfirmed: &'a mut Vec<Claim>,
}

impl Screen<'_> {
    fn claim(&mut self, target: EntityId, damage: u8) {
        if let Some(tick) = self.own {
            self.field.wound(target, damage);
            self.unconfirmed.push(Claim { tick, target, damage });
        }
    }
}

impl Foes for Screen<'_> {
    type Id = EntityId;

    fn touching(&self, area: Rect) -> impl Iterator<Item = (EntityId, Rect)> {
        self.field
            .targets()
            .filter(move |goblin| goblin.hitbox.touches(area))
            .map(|goblin| (goblin.id, goblin.hitbox))
    }

    fn hit(&mut self, goblin: EntityId, hit: Hit) {
        self.cues.push(Cue::Hit { goblin, hit, own: self.own });
        self.claim(goblin, hit.damage);
    }

    fn parry(&mut self, area: Rect) {
        let touched = self
            .field
            .arrows
            .iter()
            .filter(|arrow| arrow.hitbox().is_some_and(|hitbox| hitbox.touches(area)));
        for arrow in touched.filter(|_| self.own.is_some()).copied().collect::<Vec<_>>() {
            self.cues.push(Cue::Parried { at: arrow.body.position });
            self.claim(arrow.id, 1);
        }
    }

    fn fizzle(&mut self, at: Vector) {
        self.cues.push(Cue::Fizzled { at });
    }
}
