//! Draws the cave: floor and walls, burrows, traps, pots and props.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::{FloorPlan, MapSketch};
use gobsmack_gameplay::battle::Spikes;
use gobsmack_gameplay::warren::{CELL, Cave, Cell};
use gobsmack_gameplay::{Rect, TICK};
use gobsmack_protocol::battle::Stage;
use gobsmack_protocol::decode;
use gobsmack_render::{CaveId, Painter};
use gobsmack_session::battle::Game;

use crate::battle::props::PropArt;
use crate::camera::{Camera, pixels};

/// No fixture reaches further than this from where it stands.
const REACH: f32 = 120.0;
/// Seconds for spikes to go back into their plate.
const SINKING: f32 = 0.16;

struct Trap {
    /// One for each cell.
    plates: Vec<PropArt>,
    centre: Vec2,
    state: Spikes,
    /// Seconds in that state.
    time: f32,
}

pub struct CaveArt {
    floor: CaveId,
    burrows: Vec<PropArt>,
    props: Vec<PropArt>,
    /// Each with the seconds since it broke, if it has. All start as long broken, so that those
    /// that were broken before this client came do not shatter again.
    pots: Vec<(PropArt, Option<f32>)>,
    traps: Vec<Trap>,
}

pub fn sketch(stage: &[u8]) -> Result<MapSketch> {
    let cave = decode::<Stage<Cave>>(stage)?.arena;
    Ok(MapSketch::Above {
        plan: floor_plan(&cave),
        size: pixels(cave.size * CELL),
        tileset: cave.tileset,
    })
}

pub fn prefetch(cave: &Cave, painter: &mut Painter) {
    for rig in ["burrow", "pot", "spikes"] {
        painter.prefetch_rig(rig);
    }
    PropArt::prefetch(&cave.props, painter);
    painter.prefetch_cave(&cave.tileset, floor_plan(cave), pixels(cave.size * CELL));
}

fn floor_plan(cave: &Cave) -> FloorPlan {
    let walls = cave.rock.chunks(cave.size.x as usize).map(<[_]>::to_vec).collect();
    let props = cave.props.iter().map(|prop| (prop.rig.clone(), pixels(prop.feet))).collect();
    FloorPlan { walls, props }
}

impl CaveArt {
    pub fn load(cave: &Cave, painter: &mut Painter) -> Result<CaveArt> {
        let [burrow, pot, spikes] =
            [painter.rig("burrow")?, painter.rig("pot")?, painter.rig("spikes")?];
        let trap = |area: &Rect| Trap {
            plates: cells(*area)
                .map(|cell| PropArt::new(spikes, pixels(Cave::centre_of(cell))))
                .collect(),
            centre: pixels(area.centre()),
            state: Spikes::Down,
            time: f32::MAX,
        };
        Ok(CaveArt {
            floor: painter.load_cave(&cave.tileset, floor_plan(cave))?,
            burrows: cave.burrows.iter().map(|at| PropArt::new(burrow, pixels(*at))).collect(),
            props: PropArt::load(&cave.props, painter)?,
            pots: cave
                .pots
                .iter()
                .map(|at| (PropArt::new(pot, pixels(*at)), Some(f32::MAX)))
                .collect(),
            traps: cave.traps.iter().map(trap).collect(),
        })
    }

    /// Returns where traps have sprung in this frame.
    pub fn advance(&mut self, game: &Game<Cave>, dt: f32) -> Vec<Vec2> {
        if game.status().players.is_empty() {
            return Vec::new();
        }
        for (index, (_, broken)) in self.pots.iter_mut().enumerate() {
            let since = broken.map_or(0.0, |since| since + dt);
            *broken = game.broken_pots().contains(index).then_some(since);
        }
        let mut sprung = Vec::new();
        for (index, trap) in self.traps.iter_mut().enumerate() {
            // The server judges a hero against the tick that their player was looking at.
            let (state, ticks) = Spikes::at(index, game.client_tick().view);
            sprung.extend(
                (state == Spikes::Up && trap.state == Spikes::Warning).then_some(trap.centre),
            );
            (trap.state, trap.time) = if game.status().phase.is_fighting() {
                (state, (TICK * ticks).as_secs_f32())
            } else {
                (Spikes::Down, f32::MAX)
            };
        }
        sprung
    }

    /// All that lies flat, and so is behind whoever stands on it.
    pub fn draw_floor(&self, painter: &mut Painter, camera: &Camera, time: f32) {
        painter.cave(self.floor, camera.corner());
        let seen = |art: &&PropArt| camera.sees(art.feet, REACH);
        self.burrows.iter().filter(seen).for_each(|burrow| burrow.draw(painter, camera, time));
        for trap in &self.traps {
            let (clip, time) = spikes_clip(trap.state, trap.time);
            trap.plates
                .iter()
                .filter(seen)
                .for_each(|plate| plate.play(painter, camera, clip, time));
        }
        for (pot, broken) in self.pots.iter().filter(|(pot, _)| seen(&pot)) {
            broken.inspect(|since| pot.play(painter, camera, "break", *since));
        }
    }

    /// All that stands up, to be sorted among the figures.
    pub fn standing(&self) -> impl Iterator<Item = &PropArt> {
        let whole = self.pots.iter().filter(|(_, broken)| broken.is_none());
        self.props.iter().chain(whole.map(|(pot, _)| pot))
    }
}

/// The clip of a trap that has been in a state for this long, and the moment in that clip.
pub fn spikes_clip(state: Spikes, time: f32) -> (&'static str, f32) {
    match state {
        Spikes::Warning => ("warn", time),
        Spikes::Up => ("up", time),
        Spikes::Down if time < SINKING => ("down", time),
        Spikes::Down => ("idle", 0.0),
    }
}

/// The cells that an area touches, from the back.
fn cells(area: Rect) -> impl Iterator<Item = Cell> {
    let first = area.min / CELL;
    let last = (area.max - 1) / CELL;
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Cell::new(x, y)))
}
