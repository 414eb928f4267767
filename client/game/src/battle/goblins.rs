//! Animates and draws the goblins, living and dying.

mod marks;
mod spread;
mod statuses;

use std::collections::HashMap;

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::Facing;
use gobsmack_gameplay::battle::{Action, BattleMode, Breed};
use gobsmack_protocol::EntityId;
use gobsmack_protocol::battle::Stage;
use gobsmack_render::{Art, DrawParams, Painter, Pose, RigId};
use gobsmack_session::battle::{Field, Goblin};

use super::Viewpoint;
use crate::camera::pixels;

/// By attack. A rig with one attack has only the first of each.
const WIND_UPS: [&str; 3] = ["wind_up", "wind_up_2", "wind_up_3"];
const STRIKES: [&str; 3] = ["strike", "strike_2", "strike_3"];
const OTHER_CLIPS: [&str; 8] =
    ["idle", "walk", "leap", "hurt", "death", "dig", "tunnel", "latched"];
/// Seconds for a burrower to go under.
const DIGGING: f32 = 0.4;
/// With more goblins than this, a hit reddens one and does not flash it.
const CROWD: usize = 25;
const FLASH: f32 = 0.045;
/// A boss, or a goblin that is winding up, only reddens. White would hide what it is doing.
const HIT_TINT: Colour = Colour::hex(0xffa898);
/// Under steady fire it flashes no more often than this, and so keeps its colours.
const FLASH_INTERVAL: f32 = 0.2;
const FLINCH: f32 = 0.15;
/// A hit rocks the picture of a goblin back by this many pixels. The goblin itself stays.
const HIT_OFFSET: f32 = 9.0;
/// A hit holds its victim's picture still for this long. It then catches up, at this rate per second.
const HIT_STOP: f32 = 0.07;
const CATCH_UP_RATE: f32 = 30.0;
/// How fast a picture moves to its place in a crowd, per second.
const SPREAD_RATE: f32 = 6.0;
const FOLLOW_THROUGH: f32 = 0.3;
const THROWN: f32 = 46.0;

/// What a goblin's animation remembers. Times are in seconds.
#[derive(Clone, Copy)]
struct Animation {
    age: f32,
    clip: &'static str,
    in_clip: f32,
    walked: f32,
    feet: Vec2,
    since_hit: f32,
    /// The way that the last hit came, as -1 or 1.
    pushed: f32,
    /// How far its picture is from it, for a hit-stop and in a crowd.
    lag: Vec2,
    spread: Vec2,
    /// It is a boss whose entrance has yet to touch the ground.
    is_arriving: bool,
}

pub struct Corpse {
    pub goblin: Goblin,
    age: f32,
    lasts: f32,
    spread: Vec2,
    /// How far it is thrown back.
    thrown: f32,
}

pub struct Goblins {
    viewpoint: Viewpoint,
    /// By breed, each with the length of its death.
    rigs: Vec<(RigId, f32)>,
    statuses: RigId,
    animations: HashMap<EntityId, Animation>,
    /// Those that went in this frame, with their places in the crowd.
    gone: Vec<(EntityId, Vec2)>,
    /// Where bosses have made their entrances, until that has been shown.
    landings: Vec<Vec2>,
    leech: RigId,
    corpses: Vec<Corpse>,
    is_crowded: bool,
}

pub fn is_attacking(goblin: &Goblin) -> bool {
    matches!(goblin.look.action, Action::WindUp | Action::Strike)
}

pub fn breed<'a, B: BattleMode>(goblin: &Goblin, stage: &'a Stage<B>) -> &'a Breed {
    &stage.breeds[usize::from(goblin.look.breed)]
}

impl Goblins {
    pub fn new(breeds: &[Breed], viewpoint: Viewpoint, painter: &mut Painter) -> Result<Goblins> {
        let rigs = breeds.iter().map(|breed| {
            let rig = painter.rig(&breed.key)?;
            painter.bake_placeholder(rig, None);
            Ok((rig, painter.clip(rig, "death").seconds))
        });
        Ok(Goblins {
            viewpoint,
            rigs: rigs.collect::<Result<_>>()?,
            statuses: painter.rig("statuses")?,
            animations: HashMap::new(),
            gone: Vec::new(),
            landings: Vec::new(),
            leech: painter.rig("leech")?,
            corpses: Vec::new(),
            is_crowded: false,
        })
    }

    /// Returns the goblins whose deaths begin in this frame.
    pub fn advance<B: BattleMode>(
        &mut self,
        field: &Field,
        stage: &Stage<B>,
        dt: f32,
    ) -> Vec<Goblin> {
        self.is_crowded = field.goblins.len() > CROWD;
        let gone = self.animations.extract_if(|id, _| field.goblin(*id).is_none());
        self.gone = gone.map(|(id, animation)| (id, animation.spread)).collect();
        for goblin in &field.goblins {
            let animation =
                self.animations.entry(goblin.id).or_insert_with(|| Animation::new(goblin));
            animation.advance(goblin, breed(goblin, stage), self.viewpoint, dt);
            if animation.is_arriving && goblin.body.gravity == 0 {
                animation.is_arriving = false;
                self.landings.push(animation.feet);
            }
        }
        // From above, the rules keep goblins apart.
        if self.viewpoint == Viewpoint::Side {
            self.spread_out(field, stage, dt);
        }
        let dying = self.corpses.iter().filter(|corpse| corpse.age <= 0.0 && corpse.age + dt > 0.0);
        let dying = dying.map(|corpse| corpse.goblin).collect();
        self.corpses.retain_mut(|corpse| {
            corpse.age += dt;
            corpse.age < corpse.lasts
        });
        dying
    }

    fn spread_out<B: BattleMode>(&mut self, field: &Field, stage: &Stage<B>, dt: f32) {
        let feet: Vec<_> =
            field.goblins.iter().map(|goblin| pixels(goblin.body.position)).collect();
        let closing = 1.0 - (-SPREAD_RATE * dt).exp();
        let places = spread::offsets(&feet).into_iter().zip(spread::heights(&feet));
        for (goblin, (aside, height)) in field.goblins.iter().zip(places) {
            let breed = breed(goblin, stage);
            let climbs = !is_attacking(goblin) && !breed.burrows && !breed.flies;
            let offset = Vec2::new(aside, if climbs { -height } else { 0.0 });
            // An attack must be seen close to where it comes from.
            let share = if breed.boss || breed.structure {
                0.0
            } else if is_attacking(goblin) {
                0.4
            } else {
                1.0
            };
            if let Some(animation) = self.animations.get_mut(&goblin.id) {
                animation.spread += (offset * share - animation.spread) * closing;
            }
        }
    }

    /// How far a goblin's picture is from the goblin.
    pub fn offset(&self, goblin: &Goblin) -> Vec2 {
        self.animations.get(&goblin.id).map_or(Vec2::ZERO, Animation::offset)
    }

    pub fn prefetch(&self, breed: usize, painter: &mut Painter) {
        for clips in [&OTHER_CLIPS[..], &WIND_UPS, &STRIKES] {
            painter.prefetch_clips(self.rigs[breed].0, clips, None);
        }
    }

    pub fn prefetch_statuses(&self, painter: &mut Painter) {
        painter.prefetch_clips(self.statuses, &statuses::CLIPS, None);
    }

    pub fn hit(&mut self, id: EntityId, toward: Facing) {
        if let Some(animation) =
            self.animations.get_mut(&id).filter(|animation| animation.since_hit > FLASH_INTERVAL)
        {
            animation.since_hit = 0.0;
            animation.pushed = toward.sign() as f32;
        }
    }

    /// It holds its hurt pose for `delay` seconds before the death clip plays.
    pub fn kill(&mut self, goblin: Goblin, breed: &Breed, delay: f32) {
        self.corpses.push(Corpse {
            goblin,
            age: -delay,
            spread: self
                .gone
                .iter()
                .find(|(id, _)| *id == goblin.id)
                .map_or(Vec2::ZERO, |(_, spread)| *spread),
            thrown: if breed.structure { 0.0 } else { THROWN },
            lasts: self.rigs[usize::from(goblin.look.breed)].1,
        });
    }

    pub fn remove_corpse(&mut self, id: EntityId) {
        self.corpses.retain(|corpse| corpse.goblin.id != id);
    }

    pub fn corpses(&self) -> impl Iterator<Item = &Corpse> {
        self.corpses.iter()
    }

    pub fn draw_corpse(&self, painter: &mut Painter, corpse: &Corpse, feet: Vec2) {
        let goblin = &corpse.goblin;
        let age = corpse.age.max(0.0);
        let thrown =
            -goblin.look.facing.sign() as f32 * corpse.thrown * (age / corpse.lasts).sqrt();
        let pose = self.pose(painter, goblin, if corpse.age < 0.0 { "hurt" } else { "death" }, age);
        let at = feet + corpse.spread + Vec2::X * thrown;
        painter.draw(Art::Pose(pose), at);
        // The player's own killing blow flashes, as their other hits do.
        if goblin.is_doomed() && age < FLASH && !self.is_crowded {
            painter.draw_with(Art::Silhouette(pose), at, DrawParams::faded(0.9));
        }
    }

    pub fn take_landings(&mut self) -> Vec<Vec2> {
        std::mem::take(&mut self.landings)
    }

    /// One that clings to the top of a hero's head.
    pub fn draw_leech(&self, painter: &mut Painter, head: Vec2, time: f32) {
        painter.draw(Art::Pose(painter.pose(self.leech, "latched", time)), head);
    }

    /// Seconds since a goblin was first seen, and since its clip began.
    pub fn ages(&self, goblin: &Goblin) -> (f32, f32) {
        self.animations
            .get(&goblin.id)
            .map_or((0.0, 0.0), |animation| (animation.age, animation.in_clip))
    }

    pub fn draw_living(
        &self,
        painter: &mut Painter,
        goblin: &Goblin,
        breed: &Breed,
        feet: Vec2,
        draw_params: DrawParams,
    ) {
        let Some(animation) = self.animations.get(&goblin.id) else { return };
        let clip = painter.clip(self.rigs[usize::from(goblin.look.breed)].0, animation.clip);
        let time = clip
            .stride
            .map_or(animation.in_clip, |stride| animation.walked / stride * clip.seconds);
        let pose = self.pose(painter, goblin, animation.clip, time);
        let flinch = (1.0 - animation.since_hit / FLINCH).max(0.0);
        let at = feet
            + animation.offset()
            + Vec2::X
                * flinch
                * animation.pushed
                * if breed.boss { HIT_OFFSET / 3.0 } else { HIT_OFFSET };
        // Many white shapes at once would run together.
        let reddens = breed.boss || goblin.look.action == Action::WindUp || self.is_crowded;
        let tint = if reddens && animation.since_hit < 2.0 * FLASH {
            HIT_TINT
        } else {
            statuses::tint(goblin).unwrap_or(draw_params.tint)
        };
        marks::draw_aura(painter, breed, at, draw_params.alpha);
        painter.draw_with(Art::Pose(pose), at, DrawParams { tint, ..draw_params });
        if !reddens && animation.since_hit < FLASH {
            painter.draw_with(
                Art::Silhouette(pose),
                at,
                DrawParams { size: draw_params.size, ..DrawParams::faded(0.9) },
            );
        }
        let size = pixels(goblin.hitbox.size());
        if goblin.look.action == Action::Frozen {
            painter.draw(Art::Small("ice", (size.y * 2.0) as u8), at);
        }
        statuses::draw(painter, self.statuses, goblin, at, animation.age, draw_params.alpha);
        if !self.is_crowded || breed.boss {
            statuses::draw_badges(painter, goblin, at);
        }
        marks::draw(painter, goblin, at, self.is_crowded);
    }

    fn pose(&self, painter: &Painter, goblin: &Goblin, clip: &'static str, time: f32) -> Pose {
        let (rig, _) = self.rigs[usize::from(goblin.look.breed)];
        Pose { facing: goblin.look.facing, ..painter.pose(rig, clip, time) }
    }
}

impl Animation {
    fn new(goblin: &Goblin) -> Animation {
        // Out of step with each other, so that a crowd does not move as one.
        let feet = pixels(goblin.body.position);
        let phase = f32::from(goblin.id.slot);
        Animation {
            age: 0.0,
            clip: "idle",
            in_clip: phase * 0.37,
            walked: phase * 17.0,
            feet,
            since_hit: f32::MAX,
            pushed: 0.0,
            lag: Vec2::ZERO,
            spread: Vec2::ZERO,
            is_arriving: goblin.look.action == Action::Enter,
        }
    }

    fn offset(&self) -> Vec2 {
        self.lag + self.spread
    }

    fn advance(&mut self, goblin: &Goblin, breed: &Breed, viewpoint: Viewpoint, dt: f32) {
        let attack = usize::from(goblin.look.attack) % STRIKES.len();
        let clip = match goblin.look.action {
            Action::Reel | Action::Frozen => "hurt",
            Action::WindUp => WIND_UPS[attack],
            Action::Strike => STRIKES[attack],
            Action::Roam if breed.burrows && goblin.body.gravity == 0 => match self.clip {
                "dig" if self.in_clip >= DIGGING => "tunnel",
                "tunnel" => "tunnel",
                _ => "dig",
            },
            Action::Recover if breed.bursts => "hurt",
            Action::Recover if self.clip == STRIKES[attack] && self.in_clip < FOLLOW_THROUGH => {
                self.clip
            }
            _ if self.since_hit < FLINCH && !breed.boss && !breed.structure => "hurt",
            _ if goblin.body.gravity != 0 => "leap",
            _ if viewpoint.over_ground(pixels(goblin.body.velocity)) != Vec2::ZERO => "walk",
            _ => "idle",
        };
        // An attack's timing must stay true.
        let is_stopped = self.since_hit < HIT_STOP && !breed.boss && !is_attacking(goblin);
        let feet = pixels(goblin.body.position);
        let step = feet - std::mem::replace(&mut self.feet, feet);
        if is_stopped {
            self.lag -= step;
        } else {
            self.lag *= (-CATCH_UP_RATE * dt).exp();
            self.in_clip += dt;
            self.walked += viewpoint.over_ground(step).length();
        }
        if std::mem::replace(&mut self.clip, clip) != clip {
            self.in_clip = 0.0;
        }
        self.age += dt;
        self.since_hit += dt;
    }
}
