//! Animates and draws the goblins, living and dying.

use std::collections::HashMap;

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_core::battle::{Field, Goblin};
use gobsmack_motion::battle::{Action, Battlefield, Breed};
use gobsmack_motion::{Facing, Vector, px};
use gobsmack_protocol::EntityId;
use gobsmack_protocol::battle::Stage;

use super::shade::draw_shadow;
use crate::camera::Camera;
use crate::camera::pixels;

use crate::painter::{Art, Coat, Painter, Pose, RigId};
use crate::palette::{BLOOD, GOLD};

/// By attack. A rig with one attack has only the first of each.
const WIND_UPS: [&str; 3] = ["wind_up", "wind_up_2", "wind_up_3"];
const STRIKES: [&str; 3] = ["strike", "strike_2", "strike_3"];
const FLASH: f32 = 0.09;
/// Under steady fire it flashes no more often than this, and so keeps its colours.
const BETWEEN_FLASHES: f32 = 0.2;
const FLINCH: f32 = 0.15;
/// A hit rocks the picture of a goblin back by this many pixels. The goblin itself stays.
const KNOCK: f32 = 9.0;
const FOLLOW_THROUGH: f32 = 0.3;
const THROWN: f32 = 46.0;
/// In a crowd each goblin is drawn up to this many pixels nearer, so that it is not one blob.
const DEPTHS: u16 = 17;
/// In a crowd of more than this, the further half are in shade.
const THRONG: usize = 12;
const REAR_RANK: Colour = Colour::hex(0xb4a8cc);
/// A blow this much longer than it is high is drawn as a beam.
const BEAM_SHAPE: i32 = 10;
const SIGN_SPACING: f32 = 180.0;
const BEAM_SEGMENT: f32 = 64.0;

/// What a goblin's animation remembers. Times are in seconds.
#[derive(Clone, Copy)]
struct Memory {
    clip: &'static str,
    in_clip: f32,
    walked: f32,
    x: f32,
    since_hit: f32,
    /// The way that the last hit came, as -1 or 1.
    pushed: f32,
}

struct Corpse {
    goblin: Goblin,
    age: f32,
    lasts: f32,
}

pub struct Goblins {
    /// By breed, each with the length of its death.
    rigs: Vec<(RigId, f32)>,
    memories: HashMap<EntityId, Memory>,
    corpses: Vec<Corpse>,
}

fn is_attacking(goblin: &Goblin) -> bool {
    matches!(goblin.look.action, Action::WindUp | Action::Strike)
}

pub fn breed<'a, B: Battlefield>(goblin: &Goblin, stage: &'a Stage<B>) -> &'a Breed {
    &stage.breeds[usize::from(goblin.look.breed)]
}

impl Goblins {
    pub fn new(breeds: &[Breed], painter: &mut Painter) -> Result<Goblins> {
        let rigs = breeds.iter().map(|breed| {
            painter.rig(&breed.name).map(|rig| (rig, painter.clip(rig, "death").seconds))
        });
        Ok(Goblins {
            rigs: rigs.collect::<Result<_>>()?,
            memories: HashMap::new(),
            corpses: Vec::new(),
        })
    }

    /// Returns the goblins whose deaths begin in this frame.
    pub fn advance<B: Battlefield>(
        &mut self,
        field: &Field,
        stage: &Stage<B>,
        passed: f32,
    ) -> Vec<Goblin> {
        self.memories.retain(|id, _| field.goblin(*id).is_some());
        for goblin in &field.goblins {
            self.memories.entry(goblin.id).or_insert_with(|| Memory::new(goblin)).advance(
                goblin,
                breed(goblin, stage),
                passed,
            );
        }
        let dying =
            self.corpses.iter().filter(|corpse| corpse.age <= 0.0 && corpse.age + passed > 0.0);
        let dying = dying.map(|corpse| corpse.goblin).collect();
        self.corpses.retain_mut(|corpse| {
            corpse.age += passed;
            corpse.age < corpse.lasts
        });
        dying
    }

    pub fn hit(&mut self, id: EntityId, toward: Facing) {
        if let Some(memory) =
            self.memories.get_mut(&id).filter(|memory| memory.since_hit > BETWEEN_FLASHES)
        {
            (memory.since_hit, memory.pushed) = (0.0, toward.sign() as f32);
        }
    }

    /// It stands stricken for `delay` seconds, and then falls.
    pub fn kill(&mut self, goblin: Goblin, delay: f32) {
        self.corpses.push(Corpse {
            goblin,
            age: -delay,
            lasts: self.rigs[usize::from(goblin.look.breed)].1,
        });
    }

    /// The dead, and all of the living who are not attacking.
    pub fn draw_crowd<B: Battlefield>(
        &self,
        painter: &mut Painter,
        field: &Field,
        stage: &Stage<B>,
        camera: &Camera,
    ) {
        let visible = |goblin: &Goblin| camera.shows(pixels(goblin.body.position).x, 160.0);
        for Corpse { goblin, age, lasts } in
            self.corpses.iter().filter(|corpse| visible(&corpse.goblin))
        {
            let thrown = Vec2::X
                * -goblin.look.facing.sign() as f32
                * THROWN
                * (age.max(0.0) / lasts).sqrt();
            let pose =
                self.pose(painter, goblin, if *age < 0.0 { "hurt" } else { "death" }, age.max(0.0));
            painter.draw(Art::Pose(pose), camera.on_screen(feet(goblin, stage) + thrown));
        }
        let mut living: Vec<_> = field.goblins.iter().filter(|goblin| visible(goblin)).collect();
        living.iter().for_each(|goblin| {
            draw_shadow(painter, &stage.arena, camera, pixels(goblin.body.position))
        });
        // The large are behind, where they hide nobody.
        living.sort_by_key(|goblin| (-goblin.hitbox.size().y / px(80), depth(goblin)));
        living
            .into_iter()
            .filter(|goblin| !is_attacking(goblin))
            .for_each(|goblin| self.draw_living(painter, goblin, stage, camera));
    }

    /// These come after the crowd, the effects and the dark, so that nothing hides a wind-up.
    pub fn draw_attackers<B: Battlefield>(
        &self,
        painter: &mut Painter,
        field: &Field,
        stage: &Stage<B>,
        camera: &Camera,
        time: f32,
    ) {
        let mut attackers: Vec<_> =
            field.goblins.iter().filter(|goblin| is_attacking(goblin)).collect();
        attackers.sort_by_key(|goblin| -goblin.hitbox.size().y);
        for goblin in attackers {
            draw_reach(painter, goblin, breed(goblin, stage), camera, time);
            self.draw_living(painter, goblin, stage, camera);
        }
    }

    fn draw_living<B: Battlefield>(
        &self,
        painter: &mut Painter,
        goblin: &Goblin,
        stage: &Stage<B>,
        camera: &Camera,
    ) {
        let Some(memory) = self.memories.get(&goblin.id) else { return };
        let clip = painter.clip(self.rigs[usize::from(goblin.look.breed)].0, memory.clip);
        let time =
            clip.stride.map_or(memory.in_clip, |stride| memory.walked / stride * clip.seconds);
        let pose = self.pose(painter, goblin, memory.clip, time);
        let (boss, flinch) =
            (breed(goblin, stage).boss, (1.0 - memory.since_hit / FLINCH).max(0.0));
        let at = camera.on_screen(
            feet(goblin, stage)
                + Vec2::X * flinch * memory.pushed * if boss { KNOCK / 3.0 } else { KNOCK },
        );
        let behind = self.memories.len() > THRONG
            && !boss
            && !is_attacking(goblin)
            && depth(goblin) < DEPTHS / 2;
        painter.draw_with(
            Art::Pose(pose),
            at,
            if behind { Coat::tinted(REAR_RANK) } else { Coat::PLAIN },
        );
        if memory.since_hit < FLASH || goblin.is_doomed() {
            painter.draw_with(
                Art::Silhouette(pose),
                at,
                Coat::faded(if boss || goblin.look.action == Action::WindUp {
                    0.12
                } else {
                    0.2 + 0.35 * flinch
                }),
            );
        }
        let size = pixels(goblin.hitbox.size());
        if goblin.look.action == Action::Frozen {
            painter.draw(Art::Small("ice", (size.y * 2.0) as u8), at);
        }
        if goblin.look.elite {
            painter.draw(Art::picture("elite"), at - Vec2::Y * (size.y + 24.0));
        }
    }

    fn pose(&self, painter: &Painter, goblin: &Goblin, clip: &'static str, time: f32) -> Pose {
        let (rig, _) = self.rigs[usize::from(goblin.look.breed)];
        Pose {
            facing: goblin.look.facing,
            ..Pose::new(rig, clip, painter.clip(rig, clip).frame_at(time))
        }
    }
}

/// The ground that a large attack is about to cover, or the beam that covers it.
fn draw_reach(painter: &mut Painter, goblin: &Goblin, breed: &Breed, camera: &Camera, time: f32) {
    let warning =
        breed.attack(goblin.look.attack).warning.filter(|_| goblin.look.action == Action::WindUp);
    if let Some(area) = warning.map(|area| area.placed(goblin.body.position, goblin.look.facing)) {
        let (corner, size) = (camera.on_screen(pixels(area.min)), pixels(area.size()));
        painter.draw_with(
            Art::plate(size, BLOOD, 0.45, Some(GOLD)),
            corner,
            Coat::faded(0.75 + 0.25 * (time * 14.0).sin()),
        );
        let signs = (size.x / SIGN_SPACING).ceil();
        for sign in 0..signs as u8 {
            painter.draw(
                Art::picture("warning"),
                corner + size * Vec2::new((f32::from(sign) + 0.5) / signs, 0.5),
            );
        }
    }
    if let Some(beam) = goblin.blow.filter(|blow| blow.size().x > BEAM_SHAPE * blow.size().y) {
        let start = camera.on_screen(pixels(beam.min.with_y(beam.centre().y)));
        for segment in 0..(pixels(beam.size()).x / BEAM_SEGMENT).round() as u8 {
            // Each overlaps the last a little, so that no seam shows.
            painter.draw(
                Art::picture("beam"),
                start + Vec2::X * (BEAM_SEGMENT - 1.0) * f32::from(segment),
            );
        }
    }
}

fn depth(goblin: &Goblin) -> u16 {
    goblin.id.slot * 7 % DEPTHS
}

/// Only the floor is deep enough to stand well forward on.
fn feet<B: Battlefield>(goblin: &Goblin, stage: &Stage<B>) -> Vec2 {
    let Goblin { body, .. } = goblin;
    let floor = stage.arena.impact(body.position + Vector::Y * px(60));
    let height = floor.map_or(60.0, |floor| pixels(floor - body.position).y.abs());
    let nearness = 1.0 - height / 90.0;
    pixels(body.position)
        + Vec2::Y
            * f32::from(depth(goblin))
            * if breed(goblin, stage).boss { 0.0 } else { nearness }
}

impl Memory {
    fn new(goblin: &Goblin) -> Memory {
        // Out of step with each other, so that a crowd does not move as one.
        let (x, phase) = (pixels(goblin.body.position).x, f32::from(goblin.id.slot));
        Memory {
            clip: "idle",
            in_clip: phase * 0.37,
            walked: phase * 17.0,
            x,
            since_hit: f32::MAX,
            pushed: 0.0,
        }
    }

    fn advance(&mut self, goblin: &Goblin, breed: &Breed, passed: f32) {
        let attack = usize::from(goblin.look.attack) % STRIKES.len();
        let clip = match goblin.look.action {
            _ if goblin.is_doomed() => "hurt",
            Action::Reel | Action::Frozen => "hurt",
            Action::WindUp => WIND_UPS[attack],
            Action::Strike => STRIKES[attack],
            Action::Recover if breed.bursts => "hurt",
            Action::Recover if self.clip == STRIKES[attack] && self.in_clip < FOLLOW_THROUGH => {
                self.clip
            }
            _ if self.since_hit < FLINCH && !breed.boss => "hurt",
            _ if goblin.body.gravity != 0 => "leap",
            _ if goblin.body.velocity.x != 0 => "walk",
            _ => "idle",
        };
        self.in_clip = if clip == self.clip { self.in_clip + passed } else { 0.0 };
        self.clip = clip;
        let x = pixels(goblin.body.position).x;
        self.walked += (x - std::mem::replace(&mut self.x, x)).abs();
        self.since_hit += passed;
    }
}
