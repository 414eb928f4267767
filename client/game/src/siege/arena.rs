//! Draws the arena: backdrop, gates, props, ground and ledges.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::MapSketch;
use gobsmack_gameplay::siege::{Arena, Ledge};
use gobsmack_gameplay::{Angle, Facing, Vector};
use gobsmack_protocol::battle::Stage;
use gobsmack_protocol::decode;
use gobsmack_render::{Art, Painter, SceneryId, Zoom};

use crate::battle::props::PropArt;
use crate::camera::{Camera, pixels};

/// The gates stand this far beyond the arena's ends, so that a shake shows no edge.
const GATE_OVERLAP: f32 = 14.0;

pub struct ArenaArt {
    scenery: SceneryId,
    props: Vec<PropArt>,
}

impl ArenaArt {
    pub fn load(arena: &Arena, painter: &mut Painter) -> Result<ArenaArt> {
        Ok(ArenaArt {
            props: PropArt::load(&arena.props, painter)?,
            scenery: painter.scenery(&arena.scenery)?,
        })
    }

    pub fn draw(&self, painter: &mut Painter, arena: &Arena, camera: &Camera, time: f32) {
        painter
            .zoomed(Zoom::NONE, |painter| painter.backdrop(self.scenery, camera.backdrop_scroll()));
        let place = |painter: &Painter, point| camera.on_screen(painter.snap(point));
        let floor = arena.floor;
        for (x, facing) in [(floor.left, Facing::Right), (floor.right, Facing::Left)] {
            let foot =
                pixels(Vector::new(x, floor.top)) - Vec2::X * GATE_OVERLAP * facing.sign() as f32;
            painter.draw(Art::Picture("gate", Angle::RIGHT, facing), place(painter, foot));
        }
        for prop in self.props.iter().filter(|prop| camera.shows(prop.feet.x, 120.0)) {
            prop.draw(painter, camera, time);
        }
        painter.tile(
            Art::Ground(self.scenery),
            place(painter, pixels(Vector::new(floor.left, floor.top))),
        );
        for ledge in &arena.ledges {
            let corner = place(painter, pixels(Vector::new(ledge.left, ledge.top)));
            painter.draw(ledge_art(self.scenery, ledge), corner);
        }
    }
}

pub fn prefetch(arena: &Arena, painter: &mut Painter) {
    if let Some(scenery) = painter.prefetch_scenery(&arena.scenery) {
        painter.prefetch_backdrop(scenery);
        painter.prefetch(Art::Ground(scenery));
        arena.ledges.iter().for_each(|ledge| painter.prefetch(ledge_art(scenery, ledge)));
    }
    painter.prefetch(Art::picture("gate"));
    PropArt::prefetch(&arena.props, painter);
}

fn ledge_art(scenery: SceneryId, ledge: &Ledge) -> Art {
    Art::Ledge(scenery, pixels(Vector::splat(ledge.right - ledge.left)).x as u16)
}

pub fn sketch(stage: &[u8]) -> Result<MapSketch> {
    let Arena { scenery, floor, ledges, .. } = decode::<Stage<Arena>>(stage)?.arena;
    let middle = floor.left.midpoint(floor.right);
    let ledges = ledges.iter().map(|ledge| {
        (
            pixels(Vector::new(ledge.left - middle, ledge.top)),
            pixels(Vector::splat(ledge.right - ledge.left)).x,
        )
    });
    Ok(MapSketch::Side {
        scenery,
        floor: pixels(Vector::splat(floor.top)).y,
        ledges: ledges.collect(),
        walls: Vec::new(),
        chasms: Vec::new(),
    })
}
