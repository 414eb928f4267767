//! Turns what a hero does into clips and timers.

use std::ops::Range;

use glam::Vec2;
use gobsmack_gameplay::battle::{Acts, Posture};
use gobsmack_gameplay::cards::{MoveWay, Stat};
use gobsmack_gameplay::{Angle, Facing, TICK};

use super::{HURT_FLASH, HeroSample};
use crate::battle::Viewpoint;

/// The sword stays out for this long, which bridges the gap between swings.
const SWORD_OUT: f32 = 0.42;
const BOW_OUT: f32 = 0.47;
/// From above, a weapon that is aimed at these angles is drawn behind the hero.
const AWAY: Range<u8> = 144..241;
const LANDING: f32 = 0.12;
/// Seconds for the bubble round a safe hero, or a shelter, to come or go.
const FADE: f32 = 0.25;
/// A gun that spins up glows fully after being held for this many seconds, and cools in the second.
const HEATING: (f32, f32) = (1.8, 0.5);
/// Shots that are closer than this many seconds come from a held gun.
const HELD: f32 = 0.3;

/// What a hero's animation remembers. Times are seconds since the thing happened.
#[derive(Clone, Copy)]
pub struct Animation {
    pub(super) shot: f32,
    pub(super) loosed: f32,
    pub hurt: f32,
    pub(super) swung: f32,
    /// Swings go down and up by turns.
    pub(super) backswing: bool,
    pub(super) swing: Angle,
    pub(super) clip: &'static str,
    pub(super) in_clip: f32,
    on_ground: f32,
    /// Counted backward when backing away, so that the feet never slide.
    pub(super) walked: f32,
    feet: Vec2,
    /// How far it has formed, from 0 to 1.
    pub(super) bubble: f32,
    /// The same for the shelter behind its shield.
    pub(super) shelter: f32,
    pub(super) moved: f32,
    pub parried: f32,
    /// Of its gun, from 0 to 1. Snapshots do not carry a teammate's spin, so shots are counted.
    pub heat: f32,
}

impl Animation {
    pub(super) const AT_REST: Animation = Animation {
        shot: f32::MAX,
        loosed: f32::MAX,
        hurt: f32::MAX,
        swung: f32::MAX,
        backswing: true,
        swing: Angle::RIGHT,
        clip: "idle",
        in_clip: 0.0,
        on_ground: f32::MAX,
        walked: 0.0,
        feet: Vec2::ZERO,
        bubble: 0.0,
        shelter: 0.0,
        moved: f32::MAX,
        parried: f32::MAX,
        heat: 0.0,
    };

    pub fn note(&mut self, acts: Acts, swing: Angle) {
        if acts.contains(Acts::SWING) {
            self.swung = 0.0;
            self.backswing = !self.backswing;
            self.swing = swing;
        }
        // One move can follow another with no frame between them.
        if acts.contains(Acts::MOVE) {
            self.moved = 0.0;
        }
        if acts.contains(Acts::SHOOT) {
            self.shot = 0.0;
        }
        if acts.contains(Acts::LOOSE) {
            self.loosed = 0.0;
        }
    }

    /// How far through its move it is. That passes 1 as the move ends.
    pub(super) fn through_move(&self, hero: &HeroSample) -> f32 {
        self.moved / (f32::from(hero.build.kit.hero_move().time) * TICK.as_secs_f32())
    }

    pub(super) fn holds_sword(&self) -> bool {
        self.swung < SWORD_OUT.min(self.shot).min(self.loosed)
    }

    pub(super) fn holds_bow(&self) -> bool {
        self.loosed < BOW_OUT.min(self.shot)
    }

    pub(super) fn strikes_away(&self, hero: &HeroSample) -> bool {
        if self.holds_sword() {
            AWAY.contains(&self.swing.0)
        } else {
            self.holds_bow() && AWAY.contains(&hero.aim.0)
        }
    }

    /// A swing goes on the way that it began, as its hurtbox does.
    pub(super) fn facing(&self, hero: &HeroSample) -> Facing {
        let recoils = hero.build.kit.hero_move().way == MoveWay::Recoil;
        if hero.posture == Posture::Dashing && hero.velocity.x != 0.0 && !recoils {
            return Facing::along(hero.velocity.x.signum() as i32);
        }
        if self.holds_sword() { self.swing.facing() } else { hero.aim.facing() }
    }

    pub(super) fn advance_shelter(&mut self, shelters: bool, dt: f32) {
        self.shelter = (self.shelter + if shelters { dt } else { -dt } / FADE).clamp(0.0, 1.0);
    }

    pub(super) fn advance(&mut self, hero: &HeroSample, viewpoint: Viewpoint, dt: f32) {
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
        if clip == "move" && self.clip != "move" {
            self.moved = 0.0;
        }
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
        let forming = if shielded { dt } else { -dt } / FADE;
        self.bubble = (self.bubble + forming).clamp(0.0, 1.0);
        let heats = hero.build.stat(Stat::GunSpinUp) > 0 && self.shot < HELD;
        let warming = if heats { dt / HEATING.0 } else { -dt / HEATING.1 };
        self.heat = (self.heat + warming).clamp(0.0, 1.0);
        self.moved += dt;
        self.parried += dt;
        self.shot += dt;
        self.loosed += dt;
        self.hurt += dt;
        self.swung += dt;
    }
}
