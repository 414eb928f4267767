//! A shield that stops missiles, the shelter behind it, and the wave before it in a charge.

use glam::Vec2;
use gobsmack_gameplay::Angle;
use gobsmack_gameplay::battle::{Kit, Posture, shelter};
use gobsmack_gameplay::cards::Stat;
use gobsmack_render::palette::WHITE;
use gobsmack_render::{Art, DrawParams, Painter, turn_toward};

use super::{CHEST, HeroSample, Heroes};
use crate::arms::muzzle;
use crate::battle::Viewpoint;
use crate::camera::{Camera, sub_pixels};

/// Seconds for which a shield that has stopped something shines.
const SHINE: f32 = 0.3;
/// A shelter is large, so it is baked at few headings: one for this many 256ths of a turn.
const SHELTER_STEP: u8 = 16;
/// From a sheltered hero's feet to its badge.
const BADGE: Vec2 = Vec2::new(-26.0, -76.0);

/// The way that a hero's shield faces, if it has one up.
fn guard(hero: &HeroSample, viewpoint: Viewpoint) -> Option<Angle> {
    (hero.is_armed() && hero.build.stat(Stat::Shield) > 0).then(|| match viewpoint {
        Viewpoint::Side => Angle::ahead(hero.aim.facing()),
        Viewpoint::Above => hero.aim,
    })
}

/// Those who stand behind this hero's shield.
pub fn sheltered<'a>(
    hero: &'a HeroSample,
    party: &'a [HeroSample],
    viewpoint: Viewpoint,
) -> impl Iterator<Item = &'a HeroSample> {
    let area = guard(hero, viewpoint).map(|way| shelter(sub_pixels(hero.feet), way));
    party.iter().filter(move |mate| {
        mate.seat != hero.seat
            && area.is_some_and(|area| area.contains(sub_pixels(mate.feet + CHEST)))
    })
}

impl Heroes {
    pub(super) fn draw_shelter(&self, painter: &mut Painter, hero: &HeroSample, camera: &Camera) {
        let formed = self.animations[hero.seat.index()].shelter;
        let Some(way) = guard(hero, self.viewpoint).filter(|_| formed > 0.0) else { return };
        let mates = || sheltered(hero, &self.samples, self.viewpoint);
        let matters = hero.own || mates().any(|mate| mate.own);
        let alpha = formed * if matters { 0.8 } else { 0.35 };
        painter.draw_with(
            Art::Picture("shelter", turn_toward(way, SHELTER_STEP), way.facing()),
            camera.on_screen(hero.feet + CHEST),
            DrawParams { tint: self.colour(hero.seat), ..DrawParams::faded(alpha) },
        );
        for mate in mates().filter(|mate| hero.own || mate.own) {
            let at = camera.on_screen(mate.feet + BADGE);
            painter.draw_with(Art::Small("tag_guard", 80), at, DrawParams::faded(formed));
        }
    }

    pub(super) fn draw_shield(&self, painter: &mut Painter, hero: &HeroSample, feet: Vec2) {
        let colour = self.colour(hero.seat);
        if hero.build.kit == Kit::Warden && hero.posture == Posture::Dashing {
            let path = self.viewpoint.over_ground(hero.velocity);
            let way = if path == Vec2::ZERO { hero.aim } else { Angle::toward(sub_pixels(path)) };
            let draw_params = DrawParams { tint: colour, ..DrawParams::faded(hero.effect_alpha()) };
            painter.draw_with(Art::pointing("ram", way), muzzle(feet + CHEST, way), draw_params);
        } else if let Some(way) = guard(hero, self.viewpoint) {
            let shine = (1.0 - self.animations[hero.seat.index()].parried / SHINE).max(0.0);
            let draw_params = DrawParams {
                tint: colour.lerp(WHITE, shine),
                alpha: hero.effect_alpha() * (0.7 + 0.3 * shine),
                size: 1.0 + 0.25 * shine,
            };
            let at = muzzle(feet + CHEST, way);
            painter.draw_with(Art::pointing("shield_arc", way), at, draw_params);
        }
    }
}
