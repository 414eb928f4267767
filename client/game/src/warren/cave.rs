//! Draws the cave: floor and walls, burrows, pools, traps, doors and props.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::{FloorPlan, MapSketch};
use gobsmack_gameplay::battle::Spikes;
use gobsmack_gameplay::warren::{CELL, Cave, Cell, Door};
use gobsmack_gameplay::{Rect, TICK, Vector};
use gobsmack_protocol::battle::Stage;
use gobsmack_protocol::decode;
use gobsmack_render::{CaveId, Painter};
use gobsmack_session::battle::Game;
use gobsmack_sound::Effect;

use crate::battle::props::PropArt;
use crate::camera::{Camera, pixels};

/// No fixture reaches further than this from where it stands.
const REACH: f32 = 120.0;
/// Seconds for spikes to go back into their plate.
const SINKING: f32 = 0.16;
const RIGS: [&str; 4] = ["burrow", "pool", "cave_door", "spikes"];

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
    /// Burrows and pools.
    flat: Vec<PropArt>,
    props: Vec<PropArt>,
    /// Each with the seconds since it opened, if it has. All start as long open, so that those that
    /// opened before this client came do not do so again.
    doors: Vec<(PropArt, Option<f32>)>,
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
    for rig in RIGS {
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
        let [burrow, pool, door, spikes] = RIGS.map(|name| painter.rig(name));
        let (burrow, pool, door, spikes) = (burrow?, pool?, door?, spikes?);
        let burrows = cave.burrows.iter().map(|at| PropArt::new(burrow, pixels(*at)));
        let pools = cave.zones.iter().map(|zone| PropArt::new(pool, pixels(zone.area.centre())));
        let door =
            |it: &Door| PropArt::new(door, pixels(Cave::centre_of(it.cell) + Vector::Y * CELL / 2));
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
            flat: pools.chain(burrows).collect(),
            props: PropArt::load(&cave.props, painter)?,
            doors: cave.doors.iter().map(|it| (door(it), Some(f32::MAX))).collect(),
            traps: cave.traps.iter().map(trap).collect(),
        })
    }

    /// Returns the sounds of doors that open and traps that spring in this frame, and where.
    pub fn advance(&mut self, game: &Game<Cave>, dt: f32) -> Vec<(Effect, Vec2)> {
        let mut sounds = Vec::new();
        if game.status().players.is_empty() {
            return sounds;
        }
        for (door, (art, open)) in game.stage().arena.doors.iter().zip(&mut self.doors) {
            let since = open.map_or(0.0, |since| since + dt);
            let is_open = door.opens_after <= game.status().waves_cleared;
            sounds.extend((is_open && open.is_none()).then_some((Effect::Door, art.feet)));
            *open = is_open.then_some(since);
        }
        for (index, trap) in self.traps.iter_mut().enumerate() {
            // The server judges a hero against the tick that their player was looking at.
            let (state, ticks) = Spikes::at(index, game.client_tick().view);
            let springs = state == Spikes::Up && trap.state == Spikes::Warning;
            sounds.extend(springs.then_some((Effect::Spikes, trap.centre)));
            (trap.state, trap.time) = if game.status().phase.is_fighting() {
                (state, (TICK * ticks).as_secs_f32())
            } else {
                (Spikes::Down, f32::MAX)
            };
        }
        sounds
    }

    /// All that lies flat, and so is behind whoever stands on it.
    pub fn draw_floor(&self, painter: &mut Painter, camera: &Camera, time: f32) {
        painter.cave(self.floor, camera.corner());
        let seen = |art: &&PropArt| camera.sees(art.feet, REACH);
        self.flat.iter().filter(seen).for_each(|art| art.draw(painter, camera, time));
        for trap in &self.traps {
            let clip = Some(spikes_clip(trap.state, trap.time));
            for plate in trap.plates.iter().filter(seen) {
                plate.playing(clip).draw(painter, camera, time);
            }
        }
        for (door, open) in self.doors.iter().filter(|(door, _)| seen(&door)) {
            open.inspect(|since| door.playing(Some(("break", *since))).draw(painter, camera, time));
        }
    }

    /// All that stands up, to be sorted among the figures.
    pub fn standing(&self) -> impl Iterator<Item = PropArt> {
        let shut = self.doors.iter().filter(|(_, open)| open.is_none());
        self.props.iter().copied().chain(shut.map(|(door, _)| *door))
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
