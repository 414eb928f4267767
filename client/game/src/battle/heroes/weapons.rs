//! Draws what a hero fights with.

use glam::Vec2;
use gobsmack_gameplay::battle::{Build, Power, drone_position, orb_positions, sword_reach};
use gobsmack_gameplay::cards::Stat;
use gobsmack_gameplay::{Angle, Buttons, Facing, Vector};
use gobsmack_render::{Art, DrawParams, Painter, Pose, turn_toward};

use super::{Animation, HeroSample, Heroes};
use crate::arms::{draw_arm, draw_flash, draw_sword, muzzle, shoulder};
use crate::battle::Viewpoint;
use crate::battle::projectiles::TEAMMATE_ALPHA;
use crate::camera::pixels;
use crate::hero_art::Arm;

/// A bow that is aimed straight away is raised by this, or the head would hide it.
const BOW_OVER_HEAD: f32 = 24.0;
/// A whirl shows for this long: streaks from above, and a second blade from the side.
const WHIRL: f32 = 0.18;
/// The smear is drawn high, for goblins on ledges. Tilted down by this, it lies along its aim.
const LEVEL_SMEAR: i8 = 24;
/// Swings are baked in steps of this many 256ths of a turn.
const SWING_STEP: u8 = 8;
/// After this many seconds a swing is on its way back to rest, whichever way it went.
const FOLLOW_THROUGH: f32 = 0.225;
/// The radius of the `whirl` picture, and the 256ths of a turn between its frames.
const WHIRL_RADIUS: f32 = 100.0;
const WHIRL_STEP: i8 = 16;

impl Heroes {
    pub(super) fn draw_weapon(
        &self,
        painter: &mut Painter,
        hero: &HeroSample,
        pose: Pose,
        feet: Vec2,
        alpha: f32,
    ) {
        let animation = &self.animations[hero.seat.index()];
        let size = sword_reach(hero.build) as f32 / sword_reach(Build::default()) as f32;
        if animation.holds_sword() {
            let draw_params =
                DrawParams { size, ..DrawParams::faded(alpha * if hero.own { 1.0 } else { 0.85 }) };
            self.draw_swing(painter, hero, pose, feet, draw_params);
        } else if animation.holds_bow() {
            let behind = self.viewpoint == Viewpoint::Above && animation.strikes_away(hero);
            let up = if behind { hero.aim.times(1000).as_vec2().y / 1000.0 } else { 0.0 };
            let raised = feet - Vec2::Y * BOW_OVER_HEAD * up.powi(4);
            draw_arm(painter, Arm::Bow, hero.build.kit, pose, raised, hero.aim, animation.loosed);
        } else if self.weapons.contains(Buttons::GUN) {
            self.draw_gun(painter, hero, pose, feet);
        } else {
            draw_sword(
                painter,
                self.rigs_of(hero).sword,
                pose,
                feet,
                false,
                f32::MAX,
                DrawParams { size, ..DrawParams::faded(alpha) },
            );
        }
    }

    fn draw_gun(&self, painter: &mut Painter, hero: &HeroSample, pose: Pose, feet: Vec2) {
        let Animation { shot, heat, .. } = self.animations[hero.seat.index()];
        let (kit, aim) = (hero.build.kit, hero.aim);
        let shoulder = shoulder(painter, pose, feet, aim, shot);
        painter.draw(Art::pointing(Arm::Gun.picture(kit), aim), shoulder);
        if heat > 0.0 {
            painter.draw_with(Art::pointing("gun_heat", aim), shoulder, DrawParams::faded(heat));
        }
        let size = if hero.own { 1.0 + 0.4 * heat } else { 0.75 };
        let flash = DrawParams { size, ..DrawParams::tinted(self.colour(hero.seat)) };
        draw_flash(painter, kit, muzzle(shoulder, aim), aim, shot, flash);
    }

    fn draw_swing(
        &self,
        painter: &mut Painter,
        hero: &HeroSample,
        pose: Pose,
        feet: Vec2,
        draw_params: DrawParams,
    ) {
        let animation = &self.animations[hero.seat.index()];
        let above = self.viewpoint == Viewpoint::Above;
        let along = |way: Angle| {
            let turn = if above && animation.swung < FOLLOW_THROUGH {
                swing_turn(way)
            } else {
                Angle::RIGHT
            };
            Pose { facing: way.facing(), turn, ..pose }
        };
        draw_sword(
            painter,
            self.rigs_of(hero).sword,
            along(animation.swing),
            feet,
            animation.backswing,
            animation.swung,
            draw_params,
        );
        if hero.build.stat(Stat::Whirl) == 0 || animation.swung >= WHIRL {
            return;
        }
        if above {
            let done = animation.swung / WHIRL;
            let spin = (done * 7.0) as i8 * WHIRL_STEP;
            let streaks = Art::Picture(
                "whirl",
                Angle::RIGHT.turned(spin),
                if animation.backswing { Facing::Left } else { Facing::Right },
            );
            let size = pixels(Vector::X * sword_reach(hero.build)).x / WHIRL_RADIUS;
            let alpha =
                if hero.own { draw_params.alpha } else { draw_params.alpha * TEAMMATE_ALPHA };
            let draw_params = DrawParams { size, ..DrawParams::faded(alpha * (1.0 - done * done)) };
            painter.draw_with(streaks, feet + painter.anchor(pose, "shoulder"), draw_params);
        } else {
            let behind = along(animation.swing.turned(i8::MIN));
            draw_sword(
                painter,
                self.rigs_of(hero).sword,
                behind,
                feet,
                !animation.backswing,
                animation.swung,
                draw_params,
            );
        }
    }
}

/// How far to turn the sword, before it is mirrored, for its smear to lie along `way`.
fn swing_turn(way: Angle) -> Angle {
    turn_toward(way, SWING_STEP).turned(LEVEL_SMEAR)
}

pub fn draw_gear(painter: &mut Painter, hero: &HeroSample, feet: Vec2) {
    let draw_params = DrawParams::faded(if hero.own { 1.0 } else { TEAMMATE_ALPHA });
    for orb in orb_positions(hero.build, Vector::ZERO, hero.tick) {
        painter.draw_with(Art::picture("orb"), feet + pixels(orb), draw_params);
    }
    if hero.build.stat(Stat::Drone) > 0 {
        let bob = Vec2::Y * (hero.tick.0 as f32 * 0.08).sin() * 4.0;
        painter.draw(
            Art::Picture("drone", Angle::RIGHT, hero.aim.facing()),
            feet + pixels(drone_position(Vector::ZERO)) + bob,
        );
    }
    if hero.power == Some(Power::Aegis) {
        painter.draw(Art::picture("bubble"), feet - Vec2::Y * 40.0);
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_art::Rig;
    use gobsmack_gameplay::battle::{Terrain, shoulder};
    use gobsmack_gameplay::warren::Cave;

    use super::*;

    #[test]
    fn seen_from_above_the_smear_covers_the_hurtbox_whichever_way_it_goes() {
        let sword = Rig::load("sword_gunner").unwrap();
        for (way, clip) in Angle::ring(37).zip(["swing", "backswing"].into_iter().cycle()) {
            let frame = sword.clip(clip).unwrap().frame_at(0.09);
            let degrees = f32::from(swing_turn(way).0) * 360.0 / 256.0;
            let sprite = sword.bake_rotated(clip, frame, 1.0, None, degrees);
            let sprite = if way.facing() == Facing::Left { sprite.mirrored() } else { sprite };
            let least = -sprite.pivot.as_vec2();
            let most = least + Vec2::new(sprite.width as f32, sprite.height as f32);
            let hurtbox = Cave::default().sword_arc(Build::default(), -shoulder(Vector::ZERO), way);
            let miss = (least - pixels(hurtbox.min)).abs().max((most - pixels(hurtbox.max)).abs());
            assert!(miss.max_element() <= 24.0, "{clip} {way:?}: {miss}");
        }
    }
}
