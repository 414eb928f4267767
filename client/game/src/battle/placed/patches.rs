//! Fire, oil and frost on the ground. They are laid in pieces on one grid, so patches that overlap
//! cost no more than one.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use gobsmack_gameplay::battle::Terrain;
use gobsmack_gameplay::cards::StatusEffect;
use gobsmack_gameplay::{Facing, Vector, px};
use gobsmack_render::{Art, DrawParams, Painter, Pose};

use super::Tracked;
use crate::battle::blows::element;
use crate::battle::{ModePresentation, Viewpoint, World};
use crate::camera::{pixels, sub_pixels};

/// In pixels, from one piece to the next.
const CELL: Vec2 = Vec2::new(66.0, 30.0);
/// A patch spreads from its middle at this many pixels a second, and fades over this many seconds.
const SPREAD: f32 = 700.0;
const FADE: f32 = 0.5;
/// A patch hurts no hero, and must not hide the warnings of what does.
const OWN_ALPHA: f32 = 0.6;
const TEAMMATE_ALPHA: f32 = 0.4;
/// From the side, a piece lies this many pixels below the edge of the ground.
const DEPTH: f32 = 3.0;

pub fn draw<S: ModePresentation>(world: &World<S>, painter: &mut Painter) {
    let terrain = &world.game.stage().arena;
    // Each piece's opacity, from the back to the front. Fire lies over the rest.
    let mut pieces = BTreeMap::new();
    for patch in world.placed.patches() {
        let own = world.heroes.own().any(|hero| hero.seat == patch.seat);
        let alpha = (patch.seconds_left() / FADE).min(if own { OWN_ALPHA } else { TEAMMATE_ALPHA });
        let status = element(patch.placed.blow.payload);
        let (burns, is_oil) =
            (status == Some(StatusEffect::Burning), status == Some(StatusEffect::Oiled));
        for at in places(patch, S::VIEWPOINT, terrain).filter(|at| world.camera.sees(*at, CELL.x)) {
            let strongest = pieces.entry((burns, is_oil, at.y as i32, at.x as i32)).or_insert(0.0);
            *strongest = alpha.max(*strongest);
        }
    }
    let rigs = world.attack_rigs;
    for ((burns, is_oil, y, x), alpha) in pieces {
        let rig = match (burns, is_oil) {
            (true, _) => rigs.patch_fire,
            (_, true) => rigs.patch_oil,
            _ => rigs.patch_frost,
        };
        let variety = (x / 11 + y / 7).rem_euclid(7);
        let facing = if variety % 2 == 0 { Facing::Left } else { Facing::Right };
        let pose = Pose { facing, ..painter.pose(rig, "idle", world.time + 0.17 * variety as f32) };
        let depth = if S::VIEWPOINT == Viewpoint::Side { DEPTH } else { 0.0 };
        let at = world.camera.on_screen(IVec2::new(x, y).as_vec2() + Vec2::Y * depth);
        painter.draw_with(Art::Pose(pose), at, DrawParams::faded(alpha));
    }
}

/// The middles of a patch's pieces. None hangs off a ledge, or lies behind a wall.
fn places(
    patch: &Tracked,
    viewpoint: Viewpoint,
    terrain: &dyn Terrain,
) -> impl Iterator<Item = Vec2> {
    let (middle, feet) = (patch.feet(), patch.placed.position);
    let half = (pixels(patch.placed.area().size()) / 2.0)
        .min(Vec2::splat(CELL.x / 2.0 + SPREAD * patch.age()));
    let [first, last] =
        [middle - half, middle + half].map(|corner| (corner / CELL).round().as_ivec2());
    let rows = if viewpoint == Viewpoint::Side { 0..=0 } else { first.y..=last.y };
    let cells = rows.flat_map(move |row| {
        (first.x - 1..=last.x).map(move |column| match viewpoint {
            Viewpoint::Side => Vec2::new(column as f32 * CELL.x, middle.y),
            Viewpoint::Above => {
                Vec2::new(column as f32 + 0.5 * (row & 1) as f32, row as f32) * CELL
            }
        })
    });
    cells.filter(move |at| {
        let point = sub_pixels(*at);
        let is_on_same_ground = viewpoint == Viewpoint::Above
            || terrain.ground_below(point - Vector::Y * px(1)).y == feet.y;
        // Its corners are rounded.
        ((*at - middle) / half).abs().powf(3.0).element_sum() <= 1.0
            && is_on_same_ground
            && !terrain.has_wall_between(feet, point)
    })
}
