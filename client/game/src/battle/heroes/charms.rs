//! A hero's relics, as small charms that float after it. One swells when its card acts.

use glam::Vec2;
use gobsmack_gameplay::Facing;
use gobsmack_gameplay::cards::CardId;
use gobsmack_render::palette::GOLD;
use gobsmack_render::{Art, DrawParams, Painter};

use super::HeroSample;
use crate::camera::Camera;
use crate::content::Content;

/// In seconds. A relic that acts all the time swells only once in each rest.
const POP: f32 = 0.4;
const REST: f32 = 1.5;
/// Percentages of an icon's size.
const SMALL: u8 = 28;
const SWOLLEN: u8 = 58;
/// From the feet of a hero who faces right to its first charm, and from each charm to the next.
const FIRST: Vec2 = Vec2::new(-40.0, -52.0);
const STEP: Vec2 = Vec2::new(-10.0, -17.0);
/// How fast the first closes on its place, per second. Each later one is slower, so they string out.
const FOLLOW_RATE: f32 = 22.0;
/// In a larger party, a teammate's charm shows only as it acts.
const SMALL_PARTY: usize = 3;

struct Charm {
    card: CardId,
    at: Vec2,
    since_pop: f32,
}

#[derive(Default)]
pub struct Charms {
    all: Vec<Charm>,
    time: f32,
}

impl Charms {
    /// Says whether a charm swells, which it does only for a relic that has rested.
    pub fn pop(&mut self, card: CardId) -> bool {
        let charm = self.all.iter_mut().find(|charm| charm.card == card && charm.since_pop >= REST);
        charm.map(|charm| charm.since_pop = 0.0).is_some()
    }

    pub(super) fn advance(&mut self, hero: &HeroSample, facing: Facing, dt: f32) {
        self.time += dt;
        self.all.retain(|charm| hero.build.rank(charm.card) > 0);
        for card in hero.build.relics() {
            if self.all.iter().all(|charm| charm.card != card) {
                self.all.push(Charm { card, at: hero.feet, since_pop: 0.0 });
            }
        }
        for (place, charm) in (0_u8..).zip(&mut self.all) {
            // They zigzag, to keep close to the hero.
            let offset =
                FIRST + Vec2::new(STEP.x * f32::from(place), STEP.y * f32::from(place % 2));
            let bob = 2.5 * (3.0 * self.time + f32::from(place)).sin();
            let goal = hero.feet + Vec2::new(offset.x * facing.sign() as f32, offset.y + bob);
            let rate = FOLLOW_RATE / (1.0 + 0.25 * f32::from(place));
            charm.at = charm.at.lerp(goal, 1.0 - (-rate * dt).exp());
            charm.since_pop += dt;
        }
    }

    pub(super) fn draw(
        &self,
        painter: &mut Painter,
        hero: &HeroSample,
        camera: &Camera,
        party: usize,
    ) {
        let (popping, resting): (Vec<_>, Vec<_>) =
            self.all.iter().partition(|charm| charm.since_pop < POP);
        for charm in resting.into_iter().filter(|_| hero.own || party <= SMALL_PARTY) {
            let art = Art::Small(charm.card.icon(), SMALL);
            painter.draw_with(
                art,
                camera.on_screen(charm.at),
                DrawParams::faded(hero.effect_alpha()),
            );
        }
        for charm in popping {
            let (at, done) = (camera.on_screen(charm.at), charm.since_pop / POP);
            let swell = if hero.own { 1.0 - done * done } else { 0.3 * (1.0 - done) };
            let least = f32::from(SMALL) / f32::from(SWOLLEN);
            let size = least + (1.0 - least) * swell;
            let halo = DrawParams {
                tint: GOLD,
                alpha: hero.effect_alpha() * (1.0 - done),
                size: 0.65 * size,
            };
            painter.draw_with(Art::picture("burst"), at, halo);
            let draw_params = DrawParams { size, ..DrawParams::faded(hero.effect_alpha()) };
            painter.draw_with(Art::Small(charm.card.icon(), SWOLLEN), at, draw_params);
        }
    }
}
