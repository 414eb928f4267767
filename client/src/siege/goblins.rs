//! Animates and draws the goblins, living and dying.

use std::collections::HashMap;

use anyhow::Result;
use glam::Vec2;
use gobsmack_core::siege::{Field, Goblin};
use gobsmack_motion::Facing;
use gobsmack_motion::siege::{Action, Arena, Breed};
use gobsmack_protocol::EntityId;

use super::arena::draw_shadow;
use super::camera::Camera;
use super::pixels;
use crate::painter::{Art, Coat, Painter, Pose, RigId};

const CLIPS: [&str; 7] = ["idle", "walk", "leap", "wind_up", "strike", "hurt", "death"];
const FLASH: f32 = 0.09;
const FLINCH: f32 = 0.15;
/// A hit rocks the picture of a goblin back by this many pixels. The goblin itself stays.
const KNOCK: f32 = 9.0;
const FOLLOW_THROUGH: f32 = 0.3;
const DYING: f32 = 0.45;
const THROWN: f32 = 46.0;
/// In a crowd each goblin is drawn up to this many pixels nearer, so that it is not one blob.
const DEPTHS: u16 = 11;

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
    pushed: f32,
    age: f32,
}

pub struct Goblins {
    /// By breed.
    rigs: Vec<RigId>,
    memories: HashMap<EntityId, Memory>,
    corpses: Vec<Corpse>,
}

impl Goblins {
    pub fn new(breeds: &[Breed], painter: &mut Painter) -> Result<Goblins> {
        let rigs: Vec<_> =
            breeds.iter().map(|breed| painter.rig(&breed.name)).collect::<Result<_>>()?;
        for (rig, clip) in rigs.iter().flat_map(|rig| CLIPS.map(|clip| (*rig, clip))) {
            for frame in 0..painter.clip(rig, clip).frames {
                let pose = |facing| Art::Pose(Pose { facing, ..Pose::new(rig, clip, frame) });
                [Facing::Left, Facing::Right]
                    .into_iter()
                    .for_each(|facing| painter.prepare(pose(facing)));
            }
        }
        Ok(Goblins { rigs, memories: HashMap::new(), corpses: Vec::new() })
    }

    /// Returns the goblins whose deaths begin in this frame.
    pub fn advance(&mut self, field: &Field, passed: f32) -> Vec<Goblin> {
        self.memories.retain(|id, _| field.goblin(*id).is_some());
        for goblin in &field.goblins {
            self.memories
                .entry(goblin.id)
                .or_insert_with(|| Memory::new(goblin))
                .advance(goblin, passed);
        }
        let dying =
            self.corpses.iter().filter(|corpse| corpse.age <= 0.0 && corpse.age + passed > 0.0);
        let dying = dying.map(|corpse| corpse.goblin).collect();
        self.corpses.retain_mut(|corpse| {
            corpse.age += passed;
            corpse.age < DYING
        });
        dying
    }

    pub fn hit(&mut self, id: EntityId, toward: Facing) {
        if let Some(memory) = self.memories.get_mut(&id) {
            (memory.since_hit, memory.pushed) = (0.0, toward.sign() as f32);
        }
    }

    /// It stands stricken for `delay` seconds, and then falls.
    pub fn kill(&mut self, goblin: Goblin, delay: f32) {
        self.corpses.push(Corpse {
            goblin,
            pushed: -goblin.look.facing.sign() as f32,
            age: -delay,
        });
    }

    pub fn draw(&self, painter: &mut Painter, field: &Field, arena: &Arena, camera: &Camera) {
        let visible = |goblin: &Goblin| camera.shows(pixels(goblin.body.position).x, 100.0);
        for Corpse { goblin, pushed, age } in
            self.corpses.iter().filter(|corpse| visible(&corpse.goblin))
        {
            let thrown = Vec2::X * pushed * THROWN * (age.max(0.0) / DYING).sqrt();
            let clip = if *age < 0.0 { "hurt" } else { "death" };
            painter.draw(
                Art::Pose(self.pose(painter, goblin, clip, age.max(0.0))),
                camera.on_screen(feet(goblin) + thrown),
            );
        }
        let mut living: Vec<_> = field.goblins.iter().filter(|goblin| visible(goblin)).collect();
        living
            .iter()
            .for_each(|goblin| draw_shadow(painter, arena, camera, pixels(goblin.body.position)));
        // Attackers are in front, so that no wind-up is hidden.
        living.sort_by_key(|goblin| {
            (matches!(goblin.look.action, Action::WindUp | Action::Strike), depth(goblin))
        });
        for goblin in living {
            if let Some(memory) = self.memories.get(&goblin.id) {
                self.draw_living(painter, goblin, memory, camera);
            }
        }
    }

    fn draw_living(
        &self,
        painter: &mut Painter,
        goblin: &Goblin,
        memory: &Memory,
        camera: &Camera,
    ) {
        let clip = painter.clip(self.rig(goblin), memory.clip);
        let time =
            clip.stride.map_or(memory.in_clip, |stride| memory.walked / stride * clip.seconds);
        let pose = self.pose(painter, goblin, memory.clip, time);
        let knocked = (1.0 - memory.since_hit / FLINCH).max(0.0) * KNOCK * memory.pushed;
        let at = camera.on_screen(feet(goblin) + Vec2::X * knocked);
        painter.draw(Art::Pose(pose), at);
        if memory.since_hit < FLASH || goblin.is_doomed() {
            painter.draw_with(
                Art::Silhouette(pose),
                at,
                Coat::faded((0.9 - memory.since_hit / FLASH * 0.5).max(0.4)),
            );
        }
    }

    fn pose(&self, painter: &Painter, goblin: &Goblin, clip: &'static str, time: f32) -> Pose {
        let rig = self.rig(goblin);
        Pose {
            facing: goblin.look.facing,
            ..Pose::new(rig, clip, painter.clip(rig, clip).frame_at(time))
        }
    }

    fn rig(&self, goblin: &Goblin) -> RigId {
        self.rigs[usize::from(goblin.look.breed)]
    }
}

fn depth(goblin: &Goblin) -> u16 {
    goblin.id.slot * 3 % DEPTHS
}

fn feet(goblin: &Goblin) -> Vec2 {
    pixels(goblin.body.position) + Vec2::Y * f32::from(depth(goblin))
}

impl Memory {
    fn new(goblin: &Goblin) -> Memory {
        let (x, walked) = (feet(goblin).x, f32::from(goblin.id.slot) * 17.0);
        Memory { clip: "idle", in_clip: 0.0, walked, x, since_hit: f32::MAX, pushed: 0.0 }
    }

    fn advance(&mut self, goblin: &Goblin, passed: f32) {
        let clip = match goblin.look.action {
            _ if goblin.is_doomed() => "hurt",
            Action::Reel => "hurt",
            Action::WindUp => "wind_up",
            Action::Strike => "strike",
            Action::Recover if self.clip == "strike" && self.in_clip < FOLLOW_THROUGH => "strike",
            _ if self.since_hit < FLINCH => "hurt",
            _ if goblin.body.gravity != 0 => "leap",
            _ if goblin.body.velocity.x != 0 => "walk",
            _ => "idle",
        };
        self.in_clip = if clip == self.clip { self.in_clip + passed } else { 0.0 };
        self.clip = clip;
        self.walked += (feet(goblin).x - std::mem::replace(&mut self.x, feet(goblin).x)).abs();
        self.since_hit += passed;
    }
}
