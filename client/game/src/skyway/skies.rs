//! The scenery, which changes every few levels.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::seconds;
use gobsmack_gameplay::skyway::{LEVEL_TIME, Level};
use gobsmack_locale::ContentText;
use gobsmack_render::{Art, DrawParams, Painter, SceneryId};
use gobsmack_session::skyway::Game;

use crate::camera::Camera;

const LEVELS_PER_SKY: u32 = 3;
/// In ticks.
const CROSS_FADE: f64 = seconds(1) as f64;
/// The layer that the pillars stand behind.
const GROUND: usize = 2;

pub struct Sky {
    /// The name of its scenery. Its message is `sky-{key}`.
    pub key: &'static str,
    pub pillar: Pillar,
}

/// The pictures of a pillar's shaft, and of the caps for one that hangs and one that rises.
pub type Pillar = [&'static str; 3];

pub const SKIES: [Sky; 4] = [
    Sky { key: "meadow", pillar: ["pillar_meadow", "pillar_meadow_down", "pillar_meadow_up"] },
    Sky { key: "canyon", pillar: ["pillar_canyon", "pillar_canyon_down", "pillar_canyon_up"] },
    Sky { key: "storm", pillar: ["pillar_storm", "pillar_storm_down", "pillar_storm_up"] },
    Sky {
        key: "starlight",
        pillar: ["pillar_starlight", "pillar_starlight_down", "pillar_starlight_up"],
    },
];

impl Sky {
    pub fn name(&self) -> String {
        ContentText::new("sky", self.key).name()
    }
}

pub fn sky(level: Level) -> &'static Sky {
    &SKIES[index(level.number)]
}

pub fn is_new(level: Level) -> bool {
    level.number % LEVELS_PER_SKY == 1
}

fn index(level: u32) -> usize {
    ((level - 1) / LEVELS_PER_SKY) as usize % SKIES.len()
}

pub struct Skies(Vec<SceneryId>);

impl Skies {
    pub fn new(painter: &mut Painter) -> Result<Skies> {
        SKIES.iter().map(|sky| painter.scenery(sky.key)).collect::<Result<_>>().map(Skies)
    }

    /// Has the next sky baked in good time, since a dropped frame can cost a plane.
    pub fn prefetch(&self, level: Level, painter: &mut Painter) {
        painter.prefetch_backdrop(self.0[index(level.number + LEVELS_PER_SKY)]);
    }

    pub fn draw_distance(&self, painter: &mut Painter, game: &Game, camera: &Camera) {
        for (scenery, draw_params) in self.showing(game) {
            painter.draw_with(Art::Sky(scenery), Vec2::ZERO, draw_params);
            for layer in 0..GROUND {
                painter.layer(
                    scenery,
                    layer,
                    game.course_view().scroll(),
                    camera.corner(),
                    draw_params,
                );
            }
        }
    }

    pub fn draw_ground(&self, painter: &mut Painter, game: &Game, camera: &Camera) {
        for (scenery, draw_params) in self.showing(game) {
            painter.layer(
                scenery,
                GROUND,
                game.course_view().scroll(),
                camera.corner(),
                draw_params,
            );
        }
    }

    /// This level's sky, after the one that it is taking over from.
    fn showing(&self, game: &Game) -> impl Iterator<Item = (SceneryId, DrawParams)> {
        let level = game.level();
        let time = game.course_view().time();
        let changed = is_new(level) && time >= LEVEL_TIME.into();
        let arrived = if changed { time % f64::from(LEVEL_TIME) / CROSS_FADE } else { 1.0 };
        let last = (arrived < 1.0).then(|| (self.0[index(level.number - 1)], DrawParams::PLAIN));
        let draw_params = DrawParams::faded(arrived.min(1.0) as f32);
        last.into_iter().chain([(self.0[index(level.number)], draw_params)])
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_render::offscreen::{self, picture};

    use super::*;

    #[test]
    fn the_layers_are_drawn_moving_by_15_35_and_100_percent_of_the_course() {
        let painter = &mut offscreen::painter();
        for scenery in Skies::new(painter).unwrap().0 {
            for (layer, moved) in [30, 70, 200].into_iter().enumerate() {
                let [before, after] = [0.0, 200.0].map(|along| {
                    picture(painter, |painter| {
                        painter.layer(scenery, layer, along, Vec2::ZERO, DrawParams::PLAIN);
                    })
                });
                let row = 3 * 1280;
                let shift = 3 * moved;
                let mut rows = before.chunks(row).zip(after.chunks(row));
                let shifted = rows.all(|(old, new)| old[shift..] == new[..row - shift]);
                assert!(shifted && before != after, "layer {layer} of {scenery:?}");
            }
        }
    }
}
