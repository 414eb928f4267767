//! The order in which goblins are drawn from the side, where all stand on one line.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::{Rect, Vector, px};
use gobsmack_protocol::battle::Stage;
use gobsmack_render::{Art, DrawParams, Painter};
use gobsmack_session::battle::Goblin;

use super::arena::ArenaArt;
use crate::battle::goblins::{breed, is_attacking};
use crate::battle::lighting::draw_shadow;
use crate::battle::{World, warnings};
use crate::camera::{Camera, pixels};

/// In a crowd each goblin is drawn up to this many pixels nearer, so that it is not one blob.
const DEPTHS: u16 = 17;
/// In a crowd of more than this, the further half are in shade.
const LARGE_CROWD: usize = 12;
const REAR_RANK: Colour = Colour::hex(0xb4a8cc);
/// A blow this much longer than it is high is drawn as a beam.
const BEAM_SHAPE: i32 = 10;
const BEAM_SEGMENT: f32 = 64.0;

/// The dead, and all of the living who are not attacking.
pub fn draw_crowd(world: &World<ArenaArt>, painter: &mut Painter) {
    let stage = world.game.stage();
    let camera = &world.camera;
    let visible = |goblin: &Goblin| camera.shows(pixels(goblin.body.position).x, 160.0);
    let draw_dead = |painter: &mut Painter, bosses: bool| {
        for corpse in world.goblins.corpses().filter(|corpse| visible(&corpse.goblin)) {
            if breed(&corpse.goblin, stage).boss == bosses {
                let at = camera.on_screen(feet(&corpse.goblin, stage));
                world.goblins.draw_corpse(painter, corpse, at);
            }
        }
    };
    draw_dead(painter, false);
    let mut living: Vec<_> = world.field.goblins.iter().filter(|goblin| visible(goblin)).collect();
    for goblin in &living {
        draw_shadow(
            painter,
            &stage.arena,
            camera,
            pixels(goblin.body.position) + world.goblins.offset(goblin).with_y(0.0),
        );
    }
    // The large are behind, where they hide nobody, but nothing may hide a boss.
    living.sort_by_key(|goblin| {
        (breed(goblin, stage).boss, -goblin.hitbox.size().y / px(80), depth(goblin))
    });
    for goblin in living.into_iter().filter(|goblin| !is_attacking(goblin)) {
        let behind = world.field.goblins.len() > LARGE_CROWD
            && !breed(goblin, stage).boss
            && depth(goblin) < DEPTHS / 2;
        draw_goblin(
            world,
            painter,
            goblin,
            if behind { DrawParams::tinted(REAR_RANK) } else { DrawParams::PLAIN },
        );
    }
    draw_dead(painter, true);
}

/// These come after the crowd, the effects and the dark, so that nothing hides a wind-up.
pub fn draw_attackers(world: &World<ArenaArt>, painter: &mut Painter) {
    let mut attackers: Vec<_> =
        world.field.goblins.iter().filter(|goblin| is_attacking(goblin)).collect();
    attackers.sort_by_key(|goblin| -goblin.hitbox.size().y);
    for goblin in attackers {
        if let Some(area) = warnings::of(goblin, breed(goblin, world.game.stage())) {
            draw_warning(world, painter, goblin, area);
        }
        draw_beam(painter, goblin, &world.game.stage().arena, &world.camera);
        draw_goblin(world, painter, goblin, DrawParams::PLAIN);
    }
}

/// It reaches only as far as the walls let the attack, and a crack only as far as its ground goes.
fn draw_warning(world: &World<ArenaArt>, painter: &mut Painter, goblin: &Goblin, area: Rect) {
    let arena = &world.game.stage().arena;
    let feet = goblin.body.position;
    let is_on_ground = area.max.y >= feet.y && !breed(goblin, world.game.stage()).flies;
    let area = up_to_walls(area, feet, arena);
    if is_on_ground {
        let ground = arena.level_ground(feet);
        let [min, max] = [area.min, area.max].map(|it| Vector::new(ground.nearest(it.x), feet.y));
        warnings::draw_crack(painter, Rect { min, max }, &world.camera, world.time);
    } else {
        warnings::draw_beam(painter, area, &world.camera, world.time);
    }
}

fn up_to_walls(area: Rect, feet: Vector, arena: &Arena) -> Rect {
    let reach = |x: i32| arena.slide(feet, Vector::X * (x - feet.x)).x;
    Rect { min: area.min.with_x(reach(area.min.x)), max: area.max.with_x(reach(area.max.x)) }
}

fn draw_goblin(
    world: &World<ArenaArt>,
    painter: &mut Painter,
    goblin: &Goblin,
    draw_params: DrawParams,
) {
    let stage = world.game.stage();
    let at = world.camera.on_screen(feet(goblin, stage));
    world.goblins.draw_living(painter, goblin, breed(goblin, stage), at, draw_params);
}

fn draw_beam(painter: &mut Painter, goblin: &Goblin, arena: &Arena, camera: &Camera) {
    if let Some(beam) = goblin.blow.filter(|blow| blow.size().x > BEAM_SHAPE * blow.size().y) {
        let beam = up_to_walls(beam, goblin.body.position, arena);
        let start = camera.on_screen(pixels(beam.min.with_y(beam.centre().y)));
        for segment in 0..(pixels(beam.size()).x / BEAM_SEGMENT).round() as u8 {
            // Each overlaps the last a little, so that no seam shows.
            painter.draw(
                Art::picture("beam"),
                start + Vec2::X * (BEAM_SEGMENT - 1.0) * f32::from(segment),
            );
        }
    }
}

fn depth(goblin: &Goblin) -> u16 {
    goblin.id.slot * 7 % DEPTHS
}

/// Only the floor is deep enough to stand well forward on.
fn feet(goblin: &Goblin, stage: &Stage<Arena>) -> Vec2 {
    let Goblin { body, .. } = goblin;
    let height = pixels(body.position - Vector::Y * stage.arena.floor.top).y.abs().min(60.0);
    let nearness = 1.0 - height / 90.0;
    pixels(body.position)
        + Vec2::Y
            * f32::from(depth(goblin))
            * if breed(goblin, stage).boss { 0.0 } else { nearness }
}
