//! Warnings and missiles as they are seen from above: a part on the floor, and a part in the air.

use glam::Vec2;
use gobsmack_gameplay::battle::Missile;
use gobsmack_gameplay::warren::{CELL, Cave, HERO_GIRTH};
use gobsmack_gameplay::{Angle, Facing, Rect, Vector, px};
use gobsmack_render::{Art, DrawParams, Painter};
use gobsmack_session::battle::Thrown;

use super::CaveWorld;
use super::cave::CaveArt;
use super::drawables::shadow;
use crate::battle::goblins::breed;
use crate::battle::{ModePresentation, warnings};
use crate::camera::pixels;

/// From a flying missile down to its shadow, and from a shockwave's middle down to its foot.
const FLYING_HEIGHT: f32 = 30.0;
const WAVE_HEIGHT: f32 = 14.0;
/// A boulder falls from this high.
const ROOF: f32 = 600.0;
/// In 256ths of a turn a second.
const TUMBLE: f32 = 120.0;

pub fn draw_on_floor(world: &CaveWorld, painter: &mut Painter) {
    for area in warned(world) {
        warnings::draw_cracked_floor(painter, area, &world.camera, world.time);
    }
    for missile in world.field.missiles.iter().filter(|missile| missile.spent.is_none()) {
        let at = world.camera.on_screen(pixels(missile.body.position));
        match missile.kind {
            Missile::Shockwave => {
                painter.draw(Art::pointing("tremor", missile.heading()), at + Vec2::Y * WAVE_HEIGHT)
            }
            Missile::Mark => {
                let near = 1.0 - height_over(world, missile) / ROOF;
                painter.draw_with(
                    shadow(px(96)),
                    at,
                    DrawParams { size: near.max(0.1), ..DrawParams::PLAIN },
                );
            }
            kind if kind.is_small() => painter.draw(shadow(px(16)), at + Vec2::Y * FLYING_HEIGHT),
            _ => {}
        }
    }
}

pub fn draw_in_air(world: &CaveWorld, painter: &mut Painter) {
    let goblins = &world.field.goblins;
    let boss = goblins.iter().find(|goblin| breed(goblin, world.game.stage()).boss);
    // A mark over a boss would hide his wind-up, so it stays on the floor.
    for area in warned(world).filter(|area| boss.is_none_or(|boss| !boss.hitbox.touches(*area))) {
        // Only its signs go over the figures, so that they keep their colours.
        warnings::draw_signs(painter, area, &world.camera);
    }
    for missile in &world.field.missiles {
        let at = world.camera.on_screen(pixels(missile.body.position));
        match missile.kind {
            Missile::Mark => {}
            Missile::Meteor if missile.spent.is_none() && CaveArt::has_rockfalls(&world.game) => {
                draw_boulder(painter, at, world.time)
            }
            _ => world.missile_art.draw_missile(painter, missile, at, world.time),
        }
    }
}

fn draw_boulder(painter: &mut Painter, at: Vec2, time: f32) {
    painter.draw(Art::picture("plummet"), at);
    let turn = Angle(((time * TUMBLE) as u32 / 8 * 8) as u8);
    painter.draw(Art::Picture("boulder", turn, Facing::Right), at);
}

/// What wind-ups and falling boulders are about to cover.
fn warned(world: &CaveWorld) -> impl Iterator<Item = Rect> {
    let stage = world.game.stage();
    let blows = world.field.goblins.iter().filter_map(move |goblin| {
        let breed = breed(goblin, stage);
        let area = warnings::of(goblin, breed)?;
        Some(if breed.boss { up_to_rock(area, goblin.body.position, &stage.arena) } else { area })
    });
    let marks = world.field.missiles.iter();
    let marks = marks.filter(|missile| missile.kind == Missile::Mark && missile.spent.is_none());
    blows.chain(marks.map(|mark| Missile::Blast.area(mark.body.position)))
}

/// Cuts the lane of a charge from `feet` short, a cell into the wall that will stop it.
fn up_to_rock(lane: Rect, feet: Vector, cave: &Cave) -> Rect {
    let end = |x: i32| cave.slide(feet, HERO_GIRTH, Vector::X * (x - feet.x)).x;
    let min = lane.min.with_x(lane.min.x.max(end(lane.min.x) - CELL));
    Rect { min, max: lane.max.with_x(lane.max.x.min(end(lane.max.x) + CELL)) }
}

/// How far the boulder over a mark has still to fall. All of one rockfall come down together, so
/// it is the gap between the furthest mark and the furthest boulder in its column.
fn height_over(world: &CaveWorld, mark: &Thrown) -> f32 {
    let top = |kind: Missile| {
        let missiles = world.field.missiles.iter().filter(|other| other.spent.is_none());
        let in_line = missiles.filter(|other| other.body.position.x == mark.body.position.x);
        in_line
            .filter(|other| other.kind == kind)
            .map(|other| pixels(other.body.position).y)
            .reduce(f32::min)
    };
    top(Missile::Mark).zip(top(Missile::Meteor)).map_or(ROOF, |(mark, boulder)| mark - boulder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_charge_is_marked_only_as_far_as_the_wall() {
        let cave = Cave {
            size: Vector::new(20, 1),
            rock: (0..20).map(|x| x == 15).collect(),
            ..Cave::default()
        };
        let feet = Cave::centre_of(Vector::new(12, 0));
        let lane = |facing| {
            Rect { min: Vector::new(0, px(-70)), max: Vector::X * px(560) }.placed(feet, facing)
        };
        let [open, blocked] = [Facing::Left, Facing::Right].map(lane);
        assert_eq!(up_to_rock(open, feet, &cave), open);
        let cut = up_to_rock(blocked, feet, &cave);
        assert_eq!((cut.min, cut.max.x / CELL), (blocked.min, 15));
    }
}
