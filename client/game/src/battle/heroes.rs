//! Animates and draws the heroes.

mod weapons;

use std::ops::Range;

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::battle::{Acts, Build, Kit, Posture, Power};
use gobsmack_gameplay::{Angle, Buttons, Facing, SEATS, Seat, Tick};
use gobsmack_render::palette::{GOLD, ROSE, WHITE, livery};
use gobsmack_render::{Art, DrawParams, Painter, Pose};

use super::Viewpoint;
use crate::camera::Camera;
use crate::hero_art::HeroRigs;
use weapons::draw_gear;

/// From a hero's feet to their middle.
pub const CHEST: Vec2 = Vec2::new(0.0, -34.0);
/// The sword stays out for this long, which bridges the gap between swings.
const SWORD_OUT: f32 = 0.42;
const BOW_OUT: f32 = 0.47;
/// From above, a weapon that is aimed at these angles is drawn behind the hero.
const AWAY: Range<u8> = 144..241;
/// The clips that every mode needs.
const USUAL_CLIPS: [&str; 2] = ["idle", "run"];
const LANDING: f32 = 0.12;
/// As long as a hurt hero is safe.
const HURT_FLASH: f32 = 1.0;
const HURT_TINT_TIME: f32 = 0.25;
const HURT_TINT: Colour = Colour::hex(0xff9a9a);
/// Seconds for the bubble round a safe hero to come or go.
const BUBBLE_FADE: f32 = 0.25;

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
    fn is_armed(&self) -> bool {
        self.posture != Posture::Down && (self.own || !self.away)
    }
}

/// What a hero's animation remembers. Times are seconds since the thing happened.
#[derive(Clone, Copy)]
pub struct Animation {
    shot: f32,
    loosed: f32,
    pub hurt: f32,
    swung: f32,
    /// Swings go down and up by turns.
    backswing: bool,
    swing: Angle,
    clip: &'static str,
    in_clip: f32,
    on_ground: f32,
    /// Counted backward when backing away, so that the feet never slide.
    walked: f32,
    feet: Vec2,
    /// How far it has formed, from 0 to 1.
    bubble: f32,
}

pub struct Heroes {
    viewpoint: Viewpoint,
    /// The buttons of the weapons that they carry.
    weapons: Buttons,
    /// For each kit, in order.
    rigs: Vec<HeroRigs>,
    samples: Vec<HeroSample>,
    animations: [Animation; SEATS],
}

impl Heroes {
    pub fn new(viewpoint: Viewpoint, weapons: Buttons, painter: &mut Painter) -> Result<Heroes> {
        let long = f32::MAX;
        let animation = Animation {
            shot: long,
            loosed: long,
            hurt: long,
            swung: long,
            backswing: true,
            swing: Angle::RIGHT,
            clip: "idle",
            in_clip: 0.0,
            on_ground: long,
            walked: 0.0,
            feet: Vec2::ZERO,
            bubble: 0.0,
        };
        let rigs = Kit::ALL.into_iter().map(|kit| HeroRigs::load(kit, painter));
        let rigs = rigs.collect::<Result<_>>()?;
        Ok(Heroes { viewpoint, weapons, rigs, samples: Vec::new(), animations: [animation; SEATS] })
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

    /// Whether it has just been hurt.
    pub fn was_just_hurt(&self, hero: &HeroSample) -> bool {
        self.animations[hero.seat.index()].hurt < HURT_FLASH
    }

    pub fn animation(&mut self, seat: Seat) -> &mut Animation {
        &mut self.animations[seat.index()]
    }

    pub fn advance(&mut self, samples: Vec<HeroSample>, dt: f32) {
        for hero in &samples {
            self.animations[hero.seat.index()].advance(hero, self.viewpoint, dt);
        }
        self.samples = samples;
    }

    pub fn prefetch(&self, painter: &mut Painter) {
        let mode_clips: &[_] = match self.viewpoint {
            Viewpoint::Side => &["jump", "fall", "land"],
            Viewpoint::Above => &["move"],
        };
        for hero in self.iter().rev() {
            let rigs = self.rigs_of(hero);
            let livery = Some(livery(hero.seat));
            painter.prefetch_clips(rigs.body(hero.hat), &USUAL_CLIPS, livery);
            painter.prefetch_clips(rigs.body(hero.hat), mode_clips, livery);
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
        self.draw_figure(painter, hero, feet, 1.0);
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
        let time = clip
            .stride
            .map_or(animation.in_clip, |stride| animation.walked / stride * clip.seconds);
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

impl Animation {
    pub fn note(&mut self, acts: Acts, swing: Angle) {
        if acts.contains(Acts::SWING) {
            self.swung = 0.0;
            self.backswing = !self.backswing;
            self.swing = swing;
        }
        if acts.contains(Acts::SHOOT) {
            self.shot = 0.0;
        }
        if acts.contains(Acts::LOOSE) {
            self.loosed = 0.0;
        }
    }

    fn holds_sword(&self) -> bool {
        self.swung < SWORD_OUT.min(self.shot).min(self.loosed)
    }

    fn holds_bow(&self) -> bool {
        self.loosed < BOW_OUT.min(self.shot)
    }

    fn strikes_away(&self, hero: &HeroSample) -> bool {
        if self.holds_sword() {
            AWAY.contains(&self.swing.0)
        } else {
            self.holds_bow() && AWAY.contains(&hero.aim.0)
        }
    }

    /// A swing goes on the way that it began, as its hurtbox does.
    fn facing(&self, hero: &HeroSample) -> Facing {
        if hero.posture == Posture::Dashing && hero.velocity.x != 0.0 {
            return Facing::along(hero.velocity.x.signum() as i32);
        }
        if self.holds_sword() { self.swing.facing() } else { hero.aim.facing() }
    }

    fn advance(&mut self, hero: &HeroSample, viewpoint: Viewpoint, dt: f32) {
        self.on_ground = if hero.posture == Posture::Airborne { 0.0 } else { self.on_ground + dt };
        let moving = hero.velocity != Vec2::ZERO;
        let clip = match hero.posture {
            Posture::Down if moving => "crawl",
            Posture::Down => "down",
            Posture::Dashing => "move",
            Posture::Airborne if hero.velocity.y < 0.0 => "jump",
            Posture::Airborne => "fall",
            // A runner squashes only for a moment, or the feet would skid.
            Posture::Standing if self.on_ground < if moving { LANDING / 2.0 } else { LANDING } => {
                "land"
            }
            Posture::Standing if moving => "run",
            Posture::Standing => "idle",
        };
        let step = viewpoint.over_ground(hero.feet - self.feet);
        self.feet = hero.feet;
        let backing = step.x * (self.facing(hero).sign() as f32) < -step.y.abs() / 2.0;
        let stride = if backing { -step.length() } else { step.length() };
        if clip == self.clip {
            self.in_clip += dt;
            self.walked += stride;
        } else {
            self.in_clip = 0.0;
            self.walked = 0.0;
        }
        self.clip = clip;
        // The bubble shows invulnerability after a spawn or a revive. After a hit, the outline does.
        let shielded = hero.safe && hero.is_armed() && self.hurt > 2.0 * HURT_FLASH;
        let forming = if shielded { dt } else { -dt } / BUBBLE_FADE;
        self.bubble = (self.bubble + forming).clamp(0.0, 1.0);
        self.shot += dt;
        self.loosed += dt;
        self.hurt += dt;
        self.swung += dt;
    }
}
