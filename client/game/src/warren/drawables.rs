//! Everything that stands on the floor, drawn from the back to the front.

use std::f32::consts::PI;

use glam::Vec2;
use gobsmack_gameplay::battle::{Action, Posture, shoulder};
use gobsmack_gameplay::{Vector, px};
use gobsmack_render::palette::{PLASMA, livery};
use gobsmack_render::{Art, DrawParams, Painter};
use gobsmack_session::battle::Goblin;

use super::CaveWorld;
use crate::battle::goblins::{Corpse, breed};
use crate::battle::heroes::HeroSample;
use crate::battle::placed::Tracked;
use crate::battle::props::PropArt;
use crate::camera::pixels;

/// No figure reaches further than this from its feet.
const REACH: f32 = 400.0;
/// A hero who stands this near in front of a boss is drawn over it.
const BEFORE_BOSS: f32 = 200.0;
/// A flyer's shadow lies this far below it.
const HOVER: f32 = 20.0;
/// Seconds for a goblin to come up out of the ground.
const EMERGING: f32 = 0.2;
/// The height of a pounce, and its length in seconds.
const POUNCE: (f32, f32) = (26.0, 0.44);
/// How strongly heroes and wind-ups show through whatever stands in front of them.
const THROUGH: f32 = 0.75;
const BOSS_THROUGH: f32 = 0.55;
/// The aim is marked this far from the shoulder, which clears the head.
const AIM_MARK: i32 = px(54);

enum Drawable<'a> {
    Prop(PropArt),
    Placed(&'a Tracked),
    Corpse(&'a Corpse),
    Goblin(&'a Goblin),
    HeroSample(&'a HeroSample),
}

pub fn draw(world: &CaveWorld, painter: &mut Painter) {
    let camera = &world.camera;
    let drawables = in_order(world);
    for (ground, drawable) in &drawables {
        draw_shadow(painter, drawable, camera.on_screen(*ground));
    }
    for pickup in &world.field.pickups {
        painter.draw(shadow(px(20)), camera.on_screen(pixels(pickup.body.position)));
    }
    for (ground, drawable) in drawables {
        match drawable {
            Drawable::Prop(prop) => prop.draw(painter, camera, world.time),
            Drawable::Placed(thing) => thing.draw(world, painter),
            Drawable::Corpse(dead) => {
                world.goblins.draw_corpse(painter, dead, camera.on_screen(ground))
            }
            Drawable::Goblin(goblin) => draw_goblin(world, painter, goblin, 1.0),
            Drawable::HeroSample(hero) => world.heroes.draw_hero(painter, hero, camera),
        }
    }
}

/// Draws bosses, wind-ups and heroes again, faintly, over all else. That lets them show
/// through a crowd, smoke or the dark.
pub fn draw_through(world: &CaveWorld, painter: &mut Painter) {
    let lit = THROUGH.max(world.darkness);
    let is_boss = |goblin: &Goblin| breed(goblin, world.game.stage()).boss;
    for goblin in world.field.goblins.iter().filter(|goblin| is_boss(goblin)) {
        draw_goblin(world, painter, goblin, BOSS_THROUGH.max(world.darkness));
    }
    for goblin in &world.field.goblins {
        if goblin.look.action == Action::WindUp && !is_boss(goblin) {
            draw_goblin(world, painter, goblin, lit);
        }
    }
    // Those who killed a boss stand all round it, and would hide its death.
    for dead in world.goblins.corpses().filter(|dead| is_boss(&dead.goblin)) {
        let feet = world.camera.on_screen(pixels(dead.goblin.body.position));
        world.goblins.draw_corpse(painter, dead, feet);
    }
    for hero in world.heroes.iter() {
        let before_boss = |goblin: &Goblin| {
            let ahead = hero.feet - pixels(goblin.body.position);
            is_boss(goblin) && ahead.y > 0.0 && ahead.length() < BEFORE_BOSS
        };
        let alpha = if hero.own && world.heroes.was_just_hurt(hero) {
            1.0
        } else if hero.own
            || hero.posture == Posture::Down
            || world.field.goblins.iter().any(before_boss)
        {
            lit
        } else {
            world.darkness
        };
        if alpha > 0.0 {
            world.heroes.draw_figure(painter, hero, world.camera.on_screen(hero.feet), alpha);
        }
    }
}

/// What is on the screen, each with the spot of floor that it is on or over.
fn in_order(world: &CaveWorld) -> Vec<(Vec2, Drawable<'_>)> {
    let things = world.furniture.standing().chain(world.objective.standing(None, world.time));
    let props =
        world.presentation.standing().chain(things).map(|prop| (prop.feet, Drawable::Prop(prop)));
    let dead = world
        .goblins
        .corpses()
        .map(|dead| (pixels(dead.goblin.body.position), Drawable::Corpse(dead)));
    let goblins = world.field.goblins.iter().map(|goblin| {
        let hover = if breed(goblin, world.game.stage()).flies { HOVER } else { 0.0 };
        (pixels(goblin.body.position) + Vec2::Y * hover, Drawable::Goblin(goblin))
    });
    let heroes = world.heroes.iter().map(|hero| (hero.feet, Drawable::HeroSample(hero)));
    let placed = world.placed.standing().map(|thing| (thing.feet(), Drawable::Placed(thing)));
    let all = props.chain(placed).chain(dead).chain(goblins).chain(heroes);
    let mut drawables: Vec<_> =
        all.filter(|(ground, _)| world.camera.sees(*ground, REACH)).collect();
    drawables.sort_by(|(one, _), (other, _)| one.y.total_cmp(&other.y));
    drawables
}

fn draw_goblin(world: &CaveWorld, painter: &mut Painter, goblin: &Goblin, alpha: f32) {
    let breed = breed(goblin, world.game.stage());
    let (age, in_clip) = world.goblins.ages(goblin);
    let pouncing = goblin.look.action == Action::Strike
        && goblin.body.velocity != Vector::ZERO
        && !breed.flies
        && !breed.boss;
    let height = if pouncing { POUNCE.0 * (PI * (in_clip / POUNCE.1).min(1.0)).sin() } else { 0.0 };
    let feet = world.camera.on_screen(pixels(goblin.body.position) - Vec2::Y * height);
    let size = (0.3 + 0.7 * age / EMERGING).min(1.0);
    world.goblins.draw_living(
        painter,
        goblin,
        breed,
        feet,
        DrawParams { size, ..DrawParams::faded(alpha) },
    );
}

fn draw_shadow(painter: &mut Painter, drawable: &Drawable, at: Vec2) {
    match drawable {
        Drawable::Prop(_) | Drawable::Corpse(_) => {}
        Drawable::Placed(_) => painter.draw(shadow(px(36)), at),
        Drawable::Goblin(goblin) => painter.draw(shadow(goblin.hitbox.size().x), at),
        Drawable::HeroSample(hero) => {
            painter.draw(shadow(px(32)), at);
            if hero.own {
                let ring = DrawParams::tinted(livery(hero.seat).light);
                painter.draw_with(Art::picture("stand"), at, ring);
            }
        }
    }
}

/// The shadow of something this many sub-pixels wide.
pub fn shadow(width: i32) -> Art {
    Art::Small("floor_shadow", (width * 100 / px(48)).min(255) as u8)
}

/// Marks the way that each player here aims, over all else.
pub fn draw_aim(world: &CaveWorld, painter: &mut Painter) {
    let shared = world.heroes.own().count() > 1;
    for hero in world.heroes.own().filter(|hero| hero.posture != Posture::Down) {
        let mark = hero.feet + pixels(shoulder(Vector::ZERO) + hero.aim.times(AIM_MARK));
        let draw_params = DrawParams::tinted(if shared { livery(hero.seat).light } else { PLASMA });
        painter.draw_with(
            Art::pointing("aim_marker", hero.aim),
            world.camera.on_screen(mark),
            draw_params,
        );
    }
}
