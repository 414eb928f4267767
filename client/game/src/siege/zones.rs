//! Draws ice, lifts, lava and gusts, and says when the last two give their warning.

use glam::Vec2;
use gobsmack_gameplay::battle::{Wind, Zone, ZoneKind};
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::{Angle, Tick, Vector, px, seconds};
use gobsmack_render::{Art, DrawParams, Painter};
use gobsmack_session::Session;
use gobsmack_sound::Effect;

use super::ArenaArt;
use crate::battle::World;
use crate::camera::pixels;

const CHAIN_LINK: f32 = 48.0;
/// A gust has a streak for each so many square pixels.
const STREAK_ROOM: f32 = 14_000.0;
const MOST_STREAKS: f32 = 24.0;
/// In pixels a second.
const WIND_SPEED: f32 = 620.0;

/// The strip that a zone is drawn as, if it is one.
pub fn strip(zone: Zone) -> Option<Art> {
    let name = match zone.kind {
        ZoneKind::Bridge | ZoneKind::Ice | ZoneKind::Lava | ZoneKind::Lift => zone.kind.key(),
        _ => return None,
    };
    Some(Art::Strip(name, pixels(zone.area.size()).x as u16))
}

fn draw_strip(world: &World<ArenaArt>, painter: &mut Painter, zone: Zone, level: i32) {
    let left = pixels(Vector::new(zone.area.min.x, level));
    if let Some(art) =
        strip(zone).filter(|_| world.camera.viewport().touches(zone.area.grown(px(80))))
    {
        painter.draw(art, world.camera.on_screen(painter.snap(left)));
    }
}

/// What figures stand on.
pub fn draw_behind(world: &World<ArenaArt>, session: &Session, painter: &mut Painter) {
    for &zone in &world.game.stage().arena.zones {
        match zone.kind {
            ZoneKind::Bridge | ZoneKind::Ice => draw_strip(world, painter, zone, zone.area.max.y),
            ZoneKind::Lift => {
                let level = world.level(zone, session);
                draw_chains(world, painter, zone, level);
                draw_strip(world, painter, zone, level);
            }
            _ => {}
        }
    }
}

/// What figures sink into or are blown by. It shows in the dark.
pub fn draw_in_front(world: &World<ArenaArt>, session: &Session, painter: &mut Painter) {
    for &zone in &world.game.stage().arena.zones {
        match zone.kind {
            ZoneKind::Lava => draw_strip(world, painter, zone, world.level(zone, session)),
            ZoneKind::Gust => draw_wind(world, painter, zone),
            _ => {}
        }
    }
}

/// They hang from out of sight.
fn draw_chains(world: &World<ArenaArt>, painter: &mut Painter, lift: Zone, level: i32) {
    for (x, inset) in [(lift.area.min.x, 8.0), (lift.area.max.x, -8.0)] {
        let foot = world.camera.on_screen(pixels(Vector::new(x, level)) + Vec2::X * inset);
        for link in 1..=(foot.y.min(2000.0) / CHAIN_LINK).ceil() as u8 {
            painter.draw(Art::picture("lift_chain"), foot - Vec2::Y * CHAIN_LINK * f32::from(link));
        }
    }
}

fn draw_wind(world: &World<ArenaArt>, painter: &mut Painter, gust: Zone) {
    let (way, alpha) = match Wind::at(world.game.client_tick().tick) {
        Wind::Calm => return,
        Wind::Rising(way) => (way, 0.35),
        Wind::Blowing(way) => (way, 0.9),
    };
    let size = pixels(gust.area.size());
    for streak in 0..(size.x * size.y / STREAK_ROOM).min(MOST_STREAKS).ceil() as u8 {
        // These two ratios scatter them evenly.
        let scatter = (f32::from(streak) * Vec2::new(0.755, 0.570)).fract();
        let along =
            (scatter.x + way.sign() as f32 * world.time * WIND_SPEED / size.x).rem_euclid(1.0);
        let at = pixels(gust.area.min) + size * Vec2::new(along, 0.9 * scatter.y);
        let fading = DrawParams::faded(alpha * (6.0 * along.min(1.0 - along)).min(1.0));
        let art = Art::Picture("wind_streak", Angle::RIGHT, way);
        painter.draw_with(art, world.camera.on_screen(at), fading);
    }
}

/// The sounds that begin after one tick and by another, and where.
pub fn warnings(arena: &Arena, before: Tick, now: Tick) -> Vec<(Effect, Vec2)> {
    let is_rising = |tick| matches!(Wind::at(tick), Wind::Rising(_));
    let is_about_to_rise = |lava: Zone, tick: Tick| {
        lava.level(tick) == lava.area.max.y && lava.level(tick + seconds(1)) < lava.area.max.y
    };
    let warning = |zone: &Zone| {
        let effect = match zone.kind {
            ZoneKind::Gust if is_rising(now) && !is_rising(before) => Effect::Gust,
            ZoneKind::Lava if is_about_to_rise(*zone, now) && !is_about_to_rise(*zone, before) => {
                Effect::LavaRises
            }
            _ => return None,
        };
        Some((effect, pixels(zone.area.centre())))
    };
    arena.zones.iter().filter_map(warning).collect()
}
