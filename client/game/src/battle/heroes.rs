//! Animates and draws the heroes.

mod animation;
mod charms;
mod moves;
mod shield;
mod weapons;

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::battle::{Build, Kit, Posture, Power};
use gobsmack_gameplay::{Angle, Buttons, SEATS, Seat, Tick};
use gobsmack_render::palette::{GOLD, ROSE, WHITE, livery};
use gobsmack_render::{Art, DrawParams, Painter, Pose};

use super::Viewpoint;
use super::projectiles::TEAMMATE_ALPHA;
use crate::camera::Camera;
use crate::hero_art::{HeroRigs, flash_picture, hero_colour, shot_picture};
pub use animation::Animation;
use charms::Charms;
use moves::Trail;
use weapons::draw_gear;

/// From a hero's feet to their middle.
pub const CHEST: Vec2 = Vec2::new(0.0, -34.0);
/// The clips that every mode needs.
const USUAL_CLIPS: [&str; 3] = ["idle", "run", "move"];
/// As long as a hurt hero is safe.
const HURT_FLASH: f32 = 1.0;
const HURT_TINT_TIME: f32 = 0.25;
const HURT_TINT: Colour = Colour::hex(0xff9a9a);
/// By seat, and near each livery. None is red, which is for what hurts heroes.
const SEAT_COLOURS: [Colour; SEATS] = [
    Colour::hex(0x5fd8ff),
    Colour::hex(0xffd23c),
    Colour::hex(0xff9ee8),
    Colour::hex(0x4dffc8),
    Colour::hex(0xffc09a),
    Colour::hex(0xbf8cff),
    Colour::hex(0xffffff),
    Colour::hex(0x9fb4ff),
];

/// A hero as it is in one frame. Lengths are pixels.
#[derive(Clone, Copy)]
pub struct HeroSample {
    pub seat: Seat,
    pub feet: Vec2,
    /// For each tick.
    pub velocity: Vec2,
    pub posture: Posture,
    pub aim: Angle,
    pub own: bool,
    pub build: Build,
    pub power: Option<Power>,
    pub hat: Option<&'static str>,
    pub away: bool,
    /// Cannot be hurt just now.
    pub safe: bool,
    /// The tick that its gear has reached.
    pub tick: Tick,
}

impl HeroSample {
    /// The opacity of its effects.
    pub fn effect_alpha(&self) -> f32 {
        if self.own { 1.0 } else { TEAMMATE_ALPHA }
    }

    fn is_armed(&self) -> bool {
        self.posture != Posture::Down && (self.own || !self.away)
    }
}

pub struct Heroes {
    viewpoint: Viewpoint,
    /// The buttons of the weapons that they carry.
    weapons: Buttons,
    /// For each kit, in order.
    rigs: Vec<HeroRigs>,
    samples: Vec<HeroSample>,
    animations: [Animation; SEATS],
    trails: [Trail; SEATS],
    charms: [Charms; SEATS],
}

impl Heroes {
    pub fn new(viewpoint: Viewpoint, weapons: Buttons, painter: &mut Painter) -> Result<Heroes> {
        let rigs = Kit::ALL.into_iter().map(|kit| HeroRigs::load(kit, painter));
        let rigs = rigs.collect::<Result<_>>()?;
        Ok(Heroes {
            viewpoint,
            weapons,
            rigs,
            samples: Vec::new(),
            animations: [Animation::AT_REST; SEATS],
            trails: Default::default(),
            charms: Default::default(),
        })
    }

    fn rigs_of(&self, hero: &HeroSample) -> HeroRigs {
        self.rigs[usize::from(hero.build.kit.index())]
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &HeroSample> {
        self.samples.iter()
    }

    pub fn get(&self, seat: Seat) -> Option<HeroSample> {
        self.iter().find(|hero| hero.seat == seat).copied()
    }

    pub fn own(&self) -> impl Iterator<Item = &HeroSample> {
        self.iter().filter(|hero| hero.own)
    }

    /// That of a seat's attacks: its hero's, or the seat's own if another plays the same hero.
    pub fn colour(&self, seat: Seat) -> Colour {
        let kit = self.get(seat).map(|hero| hero.build.kit);
        let is_shared = |kit| self.iter().any(|hero| hero.seat != seat && hero.build.kit == kit);
        kit.filter(|kit| !is_shared(*kit)).map_or(SEAT_COLOURS[seat.index()], hero_colour)
    }

    pub fn charms(&mut self, seat: Seat) -> &mut Charms {
        &mut self.charms[seat.index()]
    }

    /// Whether it has just been hurt.
    pub fn was_just_hurt(&self, hero: &HeroSample) -> bool {
        self.animations[hero.seat.index()].hurt < HURT_FLASH
    }

    pub fn animation(&mut self, seat: Seat) -> &mut Animation {
        &mut self.animations[seat.index()]
    }

    pub fn advance(&mut self, samples: Vec<HeroSample>, dt: f32) {
        for hero in &samples {
            let seat = hero.seat.index();
            let animation = &mut self.animations[seat];
            animation.advance(hero, self.viewpoint, dt);
            animation
                .advance_shelter(shield::sheltered(hero, &samples, self.viewpoint).count() > 0, dt);
            self.trails[seat].advance(hero, animation, self.viewpoint, dt);
            self.charms[seat].advance(hero, animation.facing(hero), dt);
        }
        self.samples = samples;
    }

    pub fn prefetch(&self, painter: &mut Painter) {
        let mode_clips: &[_] = match self.viewpoint {
            Viewpoint::Side => &["jump", "fall", "land"],
            Viewpoint::Above => &[],
        };
        for hero in self.iter().rev() {
            let rigs = self.rigs_of(hero);
            let livery = Some(livery(hero.seat));
            painter.prefetch_clips(rigs.body(hero.hat), &USUAL_CLIPS, livery);
            painter.prefetch_clips(rigs.body(hero.hat), mode_clips, livery);
            painter.prefetch(Art::picture(shot_picture(hero.build.kit)));
            painter.prefetch(Art::picture(flash_picture(hero.build.kit)));
            moves::prefetch(hero.build.kit, painter);
            painter.prefetch_clips(rigs.sword, &["swing", "backswing"], livery);
        }
    }

    pub fn draw(&self, painter: &mut Painter, camera: &Camera) {
        for hero in self.iter().filter(|hero| camera.shows(hero.feet.x, 120.0)) {
            self.draw_hero(painter, hero, camera);
        }
    }

    pub fn draw_hero(&self, painter: &mut Painter, hero: &HeroSample, camera: &Camera) {
        let feet = camera.on_screen(hero.feet);
        if let Some(power @ (Power::Frenzy | Power::Might)) = hero.power {
            let tint = if power == Power::Might { ROSE } else { GOLD };
            painter.draw_with(
                Art::picture("glow"),
                feet - Vec2::Y * 40.0,
                DrawParams { tint, alpha: 0.9, size: 2.6 },
            );
        }
        self.draw_shelter(painter, hero, camera);
        self.draw_trail(painter, hero, camera);
        self.charms[hero.seat.index()].draw(painter, hero, camera, self.samples.len());
        self.draw_figure(painter, hero, feet, 1.0);
        self.draw_shield(painter, hero, feet);
        let bubble = self.animations[hero.seat.index()].bubble;
        if bubble > 0.0 {
            let draw_params =
                DrawParams { size: 1.5 - 0.4 * bubble, ..DrawParams::faded(0.7 * bubble) };
            painter.draw_with(Art::picture("bubble"), feet - Vec2::Y * 42.0, draw_params);
        }
        if hero.is_armed() {
            draw_gear(painter, hero, feet);
        }
    }

    /// A hero and the weapon in their hand.
    pub fn draw_figure(&self, painter: &mut Painter, hero: &HeroSample, feet: Vec2, alpha: f32) {
        let animation = &self.animations[hero.seat.index()];
        let feet = feet - Vec2::Y * moves::height(hero, animation, self.viewpoint);
        match moves::opacity(hero, animation) {
            1.0 => self.draw_body(painter, hero, feet, alpha),
            // An outline would show through.
            opacity => painter
                .faded(opacity, |painter| self.draw_body(painter, hero, feet, alpha.min(0.99))),
        }
    }

    fn draw_body(&self, painter: &mut Painter, hero: &HeroSample, feet: Vec2, alpha: f32) {
        let animation = &self.animations[hero.seat.index()];
        let pose = painter.as_drawn(self.pose(painter, hero, animation));
        let draw_params =
            DrawParams::faded(alpha * if hero.away && !hero.own { 0.35 } else { 1.0 });
        let holds_weapon = hero.is_armed() && hero.posture != Posture::Dashing;
        let behind = self.viewpoint == Viewpoint::Above && animation.strikes_away(hero);
        // It would show through a faint hero's face.
        if holds_weapon && behind && alpha >= 1.0 {
            self.draw_weapon(painter, hero, pose, feet, alpha);
        }
        if alpha >= 1.0 && (hero.own || self.was_just_hurt(hero)) {
            draw_outline(painter, pose, feet, animation.hurt);
        }
        // A tint keeps the hero's lines, where a silhouette would make a blob of them.
        let tint = HURT_TINT.lerp(WHITE, (animation.hurt / HURT_TINT_TIME).min(1.0));
        painter.draw_with(Art::Pose(pose), feet, DrawParams { tint, ..draw_params });
        if let Some(hat) = hero.hat {
            painter.draw_with(Art::Hat(pose, hat), feet, draw_params);
        }
        if holds_weapon && !behind {
            self.draw_weapon(painter, hero, pose, feet, alpha);
        }
    }

    fn pose(&self, painter: &Painter, hero: &HeroSample, animation: &Animation) -> Pose {
        let rig = self.rigs_of(hero).body(hero.hat);
        let clip = painter.clip(rig, animation.clip);
        let time = match clip.stride {
            Some(stride) => animation.walked / stride * clip.seconds,
            None if hero.posture == Posture::Dashing => animation.through_move(hero) * clip.seconds,
            None => animation.in_clip,
        };
        let pose = painter.pose(rig, animation.clip, time);
        Pose { facing: animation.facing(hero), livery: Some(livery(hero.seat)), ..pose }
    }
}

/// It picks a hero out of a crowd. After a hurt it is thicker, and throbs.
fn draw_outline(painter: &mut Painter, pose: Pose, feet: Vec2, since_hurt: f32) {
    let (tint, width) = match since_hurt < HURT_FLASH {
        true => (WHITE.lerp(ROSE, 0.5 + 0.5 * (since_hurt * 18.0).cos()), 3.5),
        false => (WHITE, 2.0),
    };
    for way in Vec2::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
        painter.draw_with(Art::Silhouette(pose), feet + way * width, DrawParams::tinted(tint));
    }
}
