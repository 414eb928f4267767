//! Draws the heroes' shots.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::battle::{Build, Shot, ShotKind, Weapon};
use gobsmack_gameplay::cards::StatusEffect;
use gobsmack_gameplay::{Angle, Facing, Vector};
use gobsmack_protocol::EntityId;
use gobsmack_render::{Art, DrawParams, Painter};

use super::blows::{element, expected_element};
use super::{ModePresentation, Viewpoint, World};
use crate::arms::draw_white_hot;
use crate::camera::{pixels, sub_pixels};
use crate::hero_art::shot_picture;

/// A shot starts at the shoulder, and is hidden until it has come this many pixels.
const BARREL: f32 = 42.0;
/// With more shots in the air than this, teammates' show only if they left a weapon or are large.
const CROWD: usize = 40;
/// A shell rises by this many pixels for each tick of its flight.
const LOB: f32 = 2.6;
const FLAME: Colour = Colour::hex(0xffa53d);

/// A shot as it is in one frame.
struct Flight<'a> {
    shot: &'a Shot<EntityId>,
    build: Build,
    at: Vec2,
    /// From 0 to 1, through its lifetime.
    done: f32,
    /// Its owner's colour and opacity.
    owner: DrawParams,
}

pub fn draw<S: ModePresentation>(world: &World<S>, painter: &mut Painter, fraction: f32) {
    let is_crowded = world.game.shots().count() > CROWD;
    // The player's own come last.
    for hero in world.heroes.iter() {
        let tint = world.heroes.colour(hero.seat);
        let owner = DrawParams { tint, ..DrawParams::faded(hero.effect_alpha()) };
        for (_, shot) in world.game.shots().filter(|(seat, _)| *seat == hero.seat) {
            let (step, age) = (pixels(shot.velocity()), shot.age as f32 + fraction);
            let in_barrel =
                age * step.length() <= BARREL && (shot.primary || shot.kind == ShotKind::Bolt);
            let is_small = matches!(shot.kind, ShotKind::Bolt | ShotKind::Shard | ShotKind::Shaft);
            let at = pixels(shot.position) + step * fraction;
            let is_thinned = is_crowded && !hero.own && !shot.primary && is_small;
            if !in_barrel && !is_thinned && world.camera.sees(at, 200.0) {
                let done = (age / (shot.lifetime + 1) as f32).min(1.0);
                let at = world.camera.on_screen(at);
                Flight { shot, build: hero.build, at, done, owner }.draw(painter, S::VIEWPOINT);
            }
        }
    }
}

impl Flight<'_> {
    fn draw(&self, painter: &mut Painter, viewpoint: Viewpoint) {
        let Flight { shot, at, owner, .. } = *self;
        let (picture, size) = match shot.kind {
            ShotKind::Bolt => return self.draw_bolt(painter),
            ShotKind::Shell => return self.draw_shell(painter, viewpoint),
            ShotKind::Gust => return self.draw_gust(painter),
            ShotKind::Lance => return self.draw_lance(painter),
            // The hero's own trail shows it.
            ShotKind::Charge => return,
            ShotKind::Comet if element(shot.blow.payload) == Some(StatusEffect::Burning) => {
                ("comet_fire", 1.0)
            }
            ShotKind::Comet => ("comet", 1.0),
            ShotKind::GreatBolt => ("ballista_bolt", 1.0),
            ShotKind::Shard => ("shard", 1.0),
            ShotKind::BladeWave => ("blade_wave", 1.0),
            ShotKind::Shaft => {
                let picture = match expected_element(shot.blow, &self.build) {
                    Some(StatusEffect::Burning) => "shaft_fire",
                    Some(StatusEffect::Chilled) => "shaft_frost",
                    _ => "shaft",
                };
                (picture, 1.0 + 0.05 * self.padding())
            }
            ShotKind::Tornado => {
                let spin =
                    if (shot.age / 4).is_multiple_of(2) { Facing::Left } else { Facing::Right };
                let art = Art::Picture("tornado", Angle::RIGHT, spin);
                return painter.draw_with(art, at, DrawParams::faded(0.7 * owner.alpha));
            }
        };
        let draw_params = DrawParams { size, ..DrawParams::faded(owner.alpha) };
        painter.draw_with(Art::pointing(picture, shot.heading), at, draw_params);
    }

    fn padding(&self) -> f32 {
        pixels(Vector::X * self.shot.padding).x
    }

    fn draw_bolt(&self, painter: &mut Painter) {
        let art = Art::pointing(shot_picture(self.build.kit), self.shot.heading);
        let is_minor = self.shot.blow.weapon == Weapon::Gear || !self.shot.primary;
        let size = if is_minor { 0.7 } else { 1.0 };
        draw_white_hot(painter, art, self.at, DrawParams { size, ..self.owner });
    }

    fn draw_shell(&self, painter: &mut Painter, viewpoint: Viewpoint) {
        let flight = (self.shot.lifetime + 1) as f32;
        let step = pixels(self.shot.velocity());
        // Where it is drawn, so many ticks from now.
        let place = |ticks: f32| {
            let done = self.done + ticks / flight;
            self.at + step * ticks - Vec2::Y * 4.0 * LOB * flight * done * (1.0 - done)
        };
        if viewpoint == Viewpoint::Above {
            painter.draw(Art::Small("floor_shadow", 45), self.at + Vec2::Y * 30.0);
        }
        for puff in (1..=4_u8).map(f32::from) {
            let back = 1.0 + 1.3 * puff;
            if (self.done * flight - back) * step.length() > BARREL {
                let alpha = self.owner.alpha * (0.85 - 0.17 * puff);
                let draw_params = DrawParams { alpha, size: 0.4 + 0.08 * puff, ..self.owner };
                painter.draw_with(Art::picture("smoke"), place(-back), draw_params);
            }
        }
        let heading = Angle::toward(sub_pixels(place(1.0) - place(0.0)));
        let draw_params = DrawParams::faded(self.owner.alpha.sqrt());
        painter.draw_with(Art::pointing("shell", heading), place(0.0), draw_params);
    }

    fn draw_gust(&self, painter: &mut Painter) {
        let burns = element(self.shot.blow.payload) == Some(StatusEffect::Burning);
        let draw_params = DrawParams {
            tint: if burns { FLAME } else { self.owner.tint },
            alpha: self.owner.alpha * (3.0 - 3.0 * self.done).min(1.0),
            size: 0.4 + self.padding() / 46.0,
        };
        draw_white_hot(painter, Art::pointing("gust", self.shot.heading), self.at, draw_params);
    }

    /// It leaves a beam behind it.
    fn draw_lance(&self, painter: &mut Painter) {
        let step = pixels(self.shot.velocity());
        for ticks in (0..self.shot.age.min(9)).step_by(2).rev().map(|ticks| ticks as f32) {
            let alpha = self.owner.alpha * (1.0 - ticks / 10.0);
            let draw_params = DrawParams { size: 1.5 - 0.08 * ticks, ..DrawParams::faded(alpha) };
            let art = Art::pointing("lance", self.shot.heading);
            painter.draw_with(art, self.at - step * ticks, draw_params);
        }
    }
}
