//! What is on the field at one moment, in Siege's own terms.

use gobsmack_motion::siege::{Action, Acts, Hero, Posture, arrow_hitbox};
use gobsmack_motion::{Angle, Body, Facing, Rect, Seat, Vector, px};
use gobsmack_protocol::EntityId;
use gobsmack_protocol::siege::{Figure, GoblinLook, HeroLook, Stage};

use crate::Timeline;

const ASSIST_RANGE: i32 = px(500);
/// Steep enough to reach a goblin on the ledge overhead.
const ASSIST_SLOPE: i32 = 3;
const ASSIST_LEEWAY: i32 = px(12);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goblin {
    pub id: EntityId,
    pub body: Body,
    pub hitbox: Rect,
    /// Where its strike hurts, while it strikes.
    pub blow: Option<Rect>,
    pub look: GoblinLook,
}

impl Goblin {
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
        let mut acts = Acts::empty();
        acts.set(Acts::SHOOT, self.look.shots == before.look.shots.wrapping_add(1));
        acts.set(
            Acts::JUMP,
            change == (Posture::Standing, Posture::Airborne) && self.body.velocity.y < 0,
        );
        acts.set(Acts::SWING, self.look.swings == before.look.swings.wrapping_add(1));
        acts.set(Acts::LAND, change == (Posture::Airborne, Posture::Standing));
        acts
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub id: EntityId,
    pub body: Body,
    stuck: Option<Angle>,
}

impl Arrow {
    pub fn heading(&self) -> Angle {
        self.stuck.unwrap_or_else(|| Angle::toward(self.body.velocity))
    }

    /// One that is in the ground has none.
    pub fn hitbox(&self) -> Option<Rect> {
        self.stuck.is_none().then(|| arrow_hitbox(self.body.position))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    /// In order of id.
    pub goblins: Vec<Goblin>,
    pub teammates: Vec<Teammate>,
    pub arrows: Vec<Arrow>,
    pub boxes: Vec<Body>,
}

impl Field {
    pub(super) fn at(timeline: &Timeline, time: f64, stage: &Stage) -> Field {
        let mut field = Field::default();
        for (entity, newest) in timeline.at(time) {
            let (id, mut body) = (entity.id, entity.body);
            // With no newer snapshot, a fall is extrapolated, and must not go on through the floor.
            body.position.y = body.position.y.min(stage.arena.floor.top);
            match (Figure::of(&entity), Figure::of(newest)) {
                (Some(Figure::Goblin(look)), Some(Figure::Goblin(GoblinLook { life, .. }))) => {
                    let Some(breed) = stage.breeds.get(usize::from(look.breed)) else { continue };
                    let hitbox = breed.hitbox(body.position);
                    let blow = breed
                        .blow
                        .filter(|_| look.action == Action::Strike)
                        .map(|blow| blow.placed(body.position, look.facing));
                    field.goblins.push(Goblin {
                        id,
                        body,
                        hitbox,
                        blow,
                        look: GoblinLook { life, ..look },
                    });
                }
                (Some(Figure::Hero(look)), _) => {
                    field.teammates.extend(id.seat().map(|seat| Teammate { seat, body, look }));
                }
                (Some(Figure::Arrow { stuck }), _) => field.arrows.push(Arrow { id, body, stuck }),
                (Some(Figure::HealthBox), _) => field.boxes.push(body),
                _ => {}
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

    /// The goblins that can still be hit.
    pub fn targets(&self) -> impl Iterator<Item = &Goblin> + Clone {
        self.goblins.iter().filter(|goblin| !goblin.is_doomed())
    }

    /// Everywhere that a hero would be hurt.
    pub fn dangers(&self) -> impl Iterator<Item = Rect> {
        self.targets()
            .filter_map(|goblin| goblin.blow)
            .chain(self.arrows.iter().filter_map(Arrow::hitbox))
    }

    /// Where a hero aims on keys alone: ahead, or at the nearest goblin that is roughly ahead.
    pub fn assisted_aim(&self, feet: Vector, facing: Facing) -> Angle {
        let offsets = self.targets().map(|goblin| goblin.hitbox.centre() - Hero::shoulder(feet));
        let ahead = offsets.filter(|offset| {
            let forward = offset.x * facing.sign();
            (0..ASSIST_RANGE).contains(&forward)
                && offset.y.abs() <= forward * ASSIST_SLOPE + ASSIST_LEEWAY
        });
        let nearest = ahead.min_by_key(|offset| offset.abs().element_sum());
        // Aiming level at what is level also hits whatever steps in front of it.
        nearest
            .filter(|offset| offset.y.abs() > ASSIST_LEEWAY)
            .map_or(Angle::ahead(facing), Angle::toward)
    }

    /// Wounds a goblin, or breaks an arrow.
    pub(super) fn wound(&mut self, id: EntityId, damage: u8) {
        self.arrows.retain(|arrow| arrow.id != id);
        if let Some(index) = self.index_of(id) {
            let life = &mut self.goblins[index].look.life;
            *life = life.saturating_sub(damage);
        }
    }

    fn index_of(&self, id: EntityId) -> Option<usize> {
        self.goblins.binary_search_by_key(&id, |goblin| goblin.id).ok()
    }
}
