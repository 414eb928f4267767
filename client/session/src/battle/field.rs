//! What is on the field at one moment, in a battle's own terms.

use gobsmack_gameplay::battle::{Action, Acts, BattleMode, Missile, Posture, shoulder};
use gobsmack_gameplay::{Angle, Body, Facing, Rect, Seat, Vector, px};
use gobsmack_protocol::EntityId;
use gobsmack_protocol::battle::{EntityState, GoblinLook, HeroLook, Loot, Stage};

use crate::Timeline;

const ASSIST_RANGE: i32 = px(500);
const ASSIST_LEEWAY: i32 = px(8);
/// The length of a direction vector in the aim assist.
const UNIT: i32 = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goblin {
    pub id: EntityId,
    pub body: Body,
    pub hitbox: Rect,
    /// Where its strike hurts, while it strikes.
    pub blow: Option<Rect>,
    /// The side on which its shield is up, and what it is doing, in the newest snapshot. Attacks go
    /// by these, since the server knows which snapshot that is.
    pub guard: Option<Facing>,
    pub newest_action: Action,
    pub out_of_reach: bool,
    pub boss: bool,
    /// Its life, statuses and hardening are the newest snapshot's too.
    pub look: GoblinLook,
}

impl Goblin {
    fn new<B: BattleMode>(
        id: EntityId,
        body: Body,
        look: GoblinLook,
        newest: GoblinLook,
        stage: &Stage<B>,
    ) -> Option<Goblin> {
        let breed = stage.breeds.get(usize::from(look.breed))?;
        let blow = breed.attack(look.attack).blow.filter(|_| look.action == Action::Strike);
        let blow = blow.map(|blow| blow.placed(body.position, look.facing));
        Some(Goblin {
            id,
            body,
            hitbox: breed.hitbox(body.position),
            blow,
            guard: breed.guard(newest.action, newest.facing),
            newest_action: newest.action,
            out_of_reach: breed.is_out_of_reach(newest.action),
            boss: breed.boss,
            look: GoblinLook {
                life: newest.life,
                statuses: newest.statuses,
                hardened: newest.hardened,
                ..look
            },
        })
    }

    /// This player has dealt it a killing blow that the server has yet to confirm.
    pub fn is_doomed(&self) -> bool {
        self.look.life == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Teammate {
    pub seat: Seat,
    pub body: Body,
    pub look: HeroLook,
}

impl Teammate {
    pub(super) fn acts_since(&self, before: &Teammate) -> Acts {
        let change = (before.look.posture, self.look.posture);
        let mut acts = self.look.counters.since(before.look.counters);
        acts.set(
            Acts::JUMP,
            change == (Posture::Standing, Posture::Airborne) && self.body.velocity.y < 0,
        );
        acts.set(
            Acts::LAND,
            matches!(change, (Posture::Airborne | Posture::Dashing, Posture::Standing)),
        );
        acts
    }
}

/// A missile of the goblins'.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thrown {
    pub id: EntityId,
    pub kind: Missile,
    pub body: Body,
    /// Which way it pointed as it ended.
    pub spent: Option<Angle>,
}

impl Thrown {
    pub fn heading(&self) -> Angle {
        self.spent.unwrap_or_else(|| Angle::toward(self.body.velocity))
    }

    pub fn hitbox(&self) -> Option<Rect> {
        (self.spent.is_none() && self.kind.hurts()).then(|| self.kind.area(self.body.position))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    pub id: EntityId,
    pub loot: Loot,
    pub body: Body,
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    /// In order of id.
    pub goblins: Vec<Goblin>,
    pub teammates: Vec<Teammate>,
    pub missiles: Vec<Thrown>,
    pub pickups: Vec<Pickup>,
}

impl Field {
    pub(super) fn at<B: BattleMode>(timeline: &Timeline, time: f64, stage: &Stage<B>) -> Field {
        let mut field = Field::default();
        for (entity, newest) in timeline.at(time) {
            let id = entity.id;
            let mut body = entity.body;
            // With no newer snapshot, a fall is extrapolated, and must not go on through the floor.
            body.position = stage.arena.impact(body.position).unwrap_or(body.position);
            match EntityState::of(&entity) {
                Some(EntityState::Goblin(look)) => {
                    let Some(EntityState::Goblin(newest)) = EntityState::of(newest) else {
                        continue;
                    };
                    field.goblins.extend(Goblin::new(id, body, look, newest, stage));
                }
                Some(EntityState::Hero(look)) => {
                    field.teammates.extend(id.seat().map(|seat| Teammate { seat, body, look }))
                }
                Some(EntityState::Missile { kind, spent }) => {
                    field.missiles.push(Thrown { id, kind, body, spent })
                }
                Some(EntityState::Loot(loot)) => field.pickups.push(Pickup { id, loot, body }),
                None => {}
            }
        }
        field
    }

    pub fn goblin(&self, id: EntityId) -> Option<&Goblin> {
        Some(&self.goblins[self.index_of(id)?])
    }

    pub fn teammate(&self, seat: Seat) -> Option<&Teammate> {
        self.teammates.iter().find(|mate| mate.seat == seat)
    }

    pub fn living(&self) -> impl Iterator<Item = &Goblin> + Clone {
        self.goblins.iter().filter(|goblin| !goblin.is_doomed())
    }

    /// The goblins that can be hit.
    pub fn targets(&self) -> impl Iterator<Item = &Goblin> + Clone {
        self.living().filter(|goblin| !goblin.out_of_reach)
    }

    /// Everywhere that a hero would be hurt.
    pub fn dangers(&self) -> impl Iterator<Item = Rect> {
        self.living()
            .filter_map(|goblin| goblin.blow)
            .chain(self.missiles.iter().filter_map(Thrown::hitbox))
    }

    /// Where a hero aims on keys alone: ahead, or at the nearest goblin that is roughly ahead.
    pub fn assisted_aim<B: BattleMode>(&self, feet: Vector, ahead: Angle, arena: &B) -> Angle {
        let shoulder = shoulder(feet);
        let way = ahead.times(UNIT);
        let offset = |goblin: &Goblin| goblin.hitbox.centre() - shoulder;
        let forward = |goblin: &Goblin| offset(goblin).dot(way) / UNIT;
        let near =
            self.targets().filter(|goblin| offset(goblin).abs().max_element() < 2 * ASSIST_RANGE);
        let in_front = near.filter(|goblin| {
            let aside = (offset(goblin).perp_dot(way) / UNIT).abs();
            (0..ASSIST_RANGE).contains(&forward(goblin))
                && aside <= forward(goblin) * B::AIM_ASSIST / 100 + goblin.hitbox.size().y
                && !arena.has_wall_between(feet, goblin.body.position)
        });
        // Aiming straight at what is straight ahead also hits whatever stands behind it.
        let is_in_line = |goblin: &&Goblin| {
            goblin.hitbox.grown(-ASSIST_LEEWAY).contains(shoulder + ahead.times(forward(goblin)))
        };
        let nearest = in_front
            .min_by_key(|goblin| offset(goblin).abs().element_sum())
            .filter(|goblin| !is_in_line(goblin));
        nearest.map_or(ahead, |goblin| Angle::toward(offset(goblin)))
    }

    /// Applies a predicted hit: wounds a goblin, or removes a missile.
    pub(super) fn wound(&mut self, id: EntityId, damage: u16) {
        match self.index_of(id) {
            Some(index) => {
                self.goblins[index].look.life =
                    self.goblins[index].look.life.saturating_sub(damage.into())
            }
            None => self.missiles.retain(|missile| missile.id != id),
        }
    }

    fn index_of(&self, id: EntityId) -> Option<usize> {
        self.goblins.binary_search_by_key(&id, |goblin| goblin.id).ok()
    }
}
