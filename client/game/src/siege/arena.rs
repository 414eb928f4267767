//! Draws what never moves in an arena: backdrop, gates, props, ground, walls and ledges.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::{Colour, MapSketch};
use gobsmack_gameplay::battle::ZoneKind;
use gobsmack_gameplay::siege::{Arena, Ledge};
use gobsmack_gameplay::{Angle, Facing, Rect, Tick, Vector};
use gobsmack_protocol::battle::Stage;
use gobsmack_protocol::decode;
use gobsmack_render::{Art, DrawParams, Painter, SceneryId, WALL_CHUNK, Zoom, wall_chunks};

use super::distant_horde::DistantHorde;
use super::zones;
use crate::battle::props::PropArt;
use crate::camera::{Camera, pixels};

/// The gates stand this far beyond the arena's ends, so that a shake shows no edge.
const GATE_OVERLAP: f32 = 14.0;
/// A wall in the background is in shade, so that nobody takes it for a solid one.
const FACADE: Colour = Colour::hex(0x554c74);

pub struct ArenaArt {
    scenery: SceneryId,
    props: Vec<PropArt>,
    pub(super) distant_horde: DistantHorde,
    /// The last tick whose warnings have been sounded.
    pub(super) heard: Tick,
}

impl ArenaArt {
    pub fn load(arena: &Arena, painter: &mut Painter) -> Result<ArenaArt> {
        Ok(ArenaArt {
            props: PropArt::load(&arena.props, painter)?,
            scenery: painter.scenery(&arena.scenery)?,
            distant_horde: DistantHorde::load(painter)?,
            heard: Tick(0),
        })
    }

    pub fn draw(&self, painter: &mut Painter, arena: &Arena, camera: &Camera, time: f32) {
        painter
            .zoomed(Zoom::NONE, |painter| painter.backdrop(self.scenery, camera.backdrop_scroll()));
        let place = |painter: &Painter, point| camera.on_screen(painter.snap(point));
        let floor = arena.floor;
        let corner = pixels(Vector::new(floor.left, floor.top));
        self.distant_horde.draw(painter, camera, corner.y, time);
        for (x, facing) in [(floor.left, Facing::Right), (floor.right, Facing::Left)] {
            let foot =
                pixels(Vector::new(x, floor.top)) - Vec2::X * GATE_OVERLAP * facing.sign() as f32;
            painter.draw(Art::Picture("gate", Angle::RIGHT, facing), place(painter, foot));
        }
        for facade in arena.zones_of(ZoneKind::Facade) {
            self.draw_wall(painter, facade.area, camera, DrawParams::tinted(FACADE));
        }
        for prop in self.props.iter().filter(|prop| camera.shows(prop.feet.x, 120.0)) {
            prop.draw(painter, camera, time);
        }
        for wall in &arena.walls {
            self.draw_wall(painter, *wall, camera, DrawParams::PLAIN);
        }
        painter.tile(Art::Ground(self.scenery), place(painter, corner));
        for (art, left) in strips(arena, self.scenery) {
            painter.draw(art, place(painter, left));
        }
    }

    fn draw_wall(
        &self,
        painter: &mut Painter,
        wall: Rect,
        camera: &Camera,
        draw_params: DrawParams,
    ) {
        let corner = camera.on_screen(painter.snap(pixels(wall.min)));
        let side = f32::from(WALL_CHUNK);
        for (art, centre) in chunks(wall, self.scenery) {
            if camera.sees(centre, side / 2.0 + 20.0) {
                painter.draw_with(art, corner, draw_params);
            }
        }
    }
}

/// Each with its middle.
fn chunks(wall: Rect, scenery: SceneryId) -> impl Iterator<Item = (Art, Vec2)> {
    let size = pixels(wall.size()).to_array().map(|side| side as u16);
    wall_chunks(size).map(move |chunk| {
        let middle = (Vec2::from(chunk.map(f32::from)) + 0.5) * f32::from(WALL_CHUNK);
        (Art::Wall { scenery, size, chunk }, pixels(wall.min) + middle)
    })
}

fn chasms(arena: &Arena) -> impl Iterator<Item = Ledge> {
    let gap = |pair: &[Rect]| Ledge { left: pair[0].max.x, right: pair[1].min.x, ..arena.floor };
    arena.ground.windows(2).map(gap)
}

fn width(ledge: Ledge) -> f32 {
    pixels(Vector::splat(ledge.right - ledge.left)).x
}

/// The chasms and the ledges that are not bridges, each with its left end.
fn strips(arena: &Arena, scenery: SceneryId) -> impl Iterator<Item = (Art, Vec2)> {
    let chasm = match arena.scenery.as_str() {
        "frost" => "chasm_frost",
        "ember" => "chasm_ember",
        _ => "chasm_dusk",
    };
    let is_bridge = |ledge: &Ledge| {
        arena.zones_of(ZoneKind::Bridge).any(|it| Ledge::along_top_of(it.area) == *ledge)
    };
    let ledges = arena.ledges.iter().copied().filter(move |ledge| !is_bridge(ledge));
    let chasms = chasms(arena).map(move |gap| (Art::Strip(chasm, width(gap) as u16), gap));
    chasms
        .chain(ledges.map(move |ledge| (Art::Ledge(scenery, width(ledge) as u16), ledge)))
        .map(|(art, ledge)| (art, pixels(Vector::new(ledge.left, ledge.top))))
}

pub fn prefetch(arena: &Arena, painter: &mut Painter) {
    if let Some(scenery) = painter.prefetch_scenery(&arena.scenery) {
        painter.prefetch_backdrop(scenery);
        painter.prefetch(Art::Ground(scenery));
        let facades = arena.zones_of(ZoneKind::Facade).map(|facade| facade.area);
        let walls =
            facades.chain(arena.walls.iter().copied()).flat_map(|wall| chunks(wall, scenery));
        walls.chain(strips(arena, scenery)).for_each(|(art, _)| painter.prefetch(art));
    }
    arena.zones.iter().copied().filter_map(zones::strip).for_each(|art| painter.prefetch(art));
    painter.prefetch(Art::picture("gate"));
    PropArt::prefetch(&arena.props, painter);
}

pub fn sketch(stage: &[u8]) -> Result<MapSketch> {
    let arena = decode::<Stage<Arena>>(stage)?.arena;
    let middle = Vector::X * arena.floor.left.midpoint(arena.floor.right);
    let left_end = |ledge: Ledge| pixels(Vector::new(ledge.left, ledge.top) - middle);
    Ok(MapSketch::Side {
        floor: left_end(arena.floor).y,
        ledges: arena.ledges.iter().map(|ledge| (left_end(*ledge), width(*ledge))).collect(),
        walls: arena
            .walls
            .iter()
            .map(|wall| (pixels(wall.min - middle), pixels(wall.size())))
            .collect(),
        chasms: chasms(&arena).map(|gap| (left_end(gap).x, width(gap))).collect(),
        scenery: arena.scenery,
    })
}
