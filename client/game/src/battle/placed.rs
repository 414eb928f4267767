//! Follows and draws what heroes have left on the ground: patches, snares and turrets.

mod patches;

use glam::Vec2;
use gobsmack_gameplay::battle::Placed;
use gobsmack_gameplay::cards::Thing;
use gobsmack_gameplay::{Seat, TICK, Vector};
use gobsmack_render::palette::livery;
use gobsmack_render::{Art, DrawParams, Painter, Pose, turn_toward};

use super::{ModePresentation, World};
use crate::arms::draw_flash;
use crate::camera::pixels;
pub use patches::draw as draw_patches;

/// In pixels, from a turret's hinge.
const BARREL: f32 = 27.0;
/// A snare or turret blinks for the last seconds of its life.
const LAST_SECONDS: f32 = 1.2;

#[derive(Clone, Copy)]
pub struct Tracked {
    pub seat: Seat,
    pub placed: Placed,
    /// In seconds.
    since_shot: f32,
}

#[derive(Clone, Copy)]
pub enum PlacedEvent {
    Appeared(Tracked),
    Gone(Tracked),
}

/// The rules give these no ids, so each is known by its owner, kind and place.
#[derive(Default)]
pub struct PlacedThings(Vec<Tracked>);

impl PlacedThings {
    pub fn advance<'a>(
        &mut self,
        now: impl Iterator<Item = (Seat, &'a Placed)>,
        dt: f32,
    ) -> Vec<PlacedEvent> {
        let mut before = std::mem::take(&mut self.0);
        let mut news = Vec::new();
        for (seat, placed) in now {
            let is_same = |old: &Tracked| {
                (old.seat, old.placed.thing, old.placed.position)
                    == (seat, placed.thing, placed.position)
                    && old.placed.age <= placed.age
            };
            let old = before.iter().position(is_same).map(|index| before.remove(index));
            let since_shot = old.map_or(f32::MAX, |old| old.since_shot + dt);
            let tracked = Tracked { seat, placed: *placed, since_shot };
            if old.is_none() {
                news.push(PlacedEvent::Appeared(tracked));
            }
            self.0.push(tracked);
        }
        news.extend(before.into_iter().map(PlacedEvent::Gone));
        news
    }

    pub fn note_shot(&mut self, muzzle: Vector) {
        for tracked in self.0.iter_mut().filter(|tracked| tracked.placed.muzzle() == muzzle) {
            tracked.since_shot = 0.0;
        }
    }

    /// Snares and turrets.
    pub fn standing(&self) -> impl Iterator<Item = &Tracked> {
        self.0.iter().filter(|tracked| tracked.placed.thing != Thing::Patch)
    }

    fn patches(&self) -> impl Iterator<Item = &Tracked> {
        self.0.iter().filter(|tracked| tracked.placed.thing == Thing::Patch)
    }
}

impl Tracked {
    pub fn feet(&self) -> Vec2 {
        pixels(self.placed.position)
    }

    fn age(&self) -> f32 {
        self.placed.age as f32 * TICK.as_secs_f32()
    }

    pub fn seconds_left(&self) -> f32 {
        self.placed.lifetime as f32 * TICK.as_secs_f32() - self.age()
    }

    /// Draws a snare or a turret.
    pub fn draw<S: ModePresentation>(&self, world: &World<S>, painter: &mut Painter) {
        let feet = world.camera.on_screen(self.feet());
        let left = self.seconds_left();
        let is_dim = left < LAST_SECONDS && (left * 5.0).fract() < 0.4;
        painter.faded(if is_dim { 0.45 } else { 1.0 }, |painter| {
            if self.placed.thing == Thing::Turret {
                self.draw_turret(world, painter, feet);
            } else {
                let pose = painter.pose(world.attack_rigs.snare, "idle", self.age());
                painter.draw(Art::Pose(Pose { livery: Some(livery(self.seat)), ..pose }), feet);
            }
        });
    }

    fn draw_turret<S: ModePresentation>(
        &self,
        world: &World<S>,
        painter: &mut Painter,
        feet: Vec2,
    ) {
        let (rigs, aim) = (world.attack_rigs, self.placed.aim);
        let own = |pose| Pose { facing: aim.facing(), livery: Some(livery(self.seat)), ..pose };
        let deployed = self.age() / painter.clip(rigs.turret, "deploy").seconds;
        let clip = if deployed < 1.0 { "deploy" } else { "idle" };
        let body = own(painter.pose(rigs.turret, clip, self.age()));
        let hinge = feet + painter.anchor(body, "hinge");
        let barrel = own(painter.pose(rigs.turret_barrel, "fire", self.since_shot.min(1.0)));
        painter.draw_with(
            Art::Swung(Pose { turn: turn_toward(aim, 1), ..barrel }),
            hinge,
            DrawParams { size: deployed.clamp(0.2, 1.0), ..DrawParams::PLAIN },
        );
        painter.draw(Art::Pose(body), feet);
        if let Some(hero) = world.heroes.get(self.seat) {
            let muzzle = hinge + aim.times(1000).as_vec2() * BARREL / 1000.0;
            let flash =
                DrawParams { size: 0.7, ..DrawParams::tinted(world.heroes.colour(self.seat)) };
            draw_flash(painter, hero.build.kit, muzzle, aim, self.since_shot, flash);
        }
    }
}
