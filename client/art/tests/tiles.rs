//! A cave's picture must agree with its plan, with no gap or seam, at any size of window.

use glam::{IVec2, Vec2};
use gobsmack_art::{FloorPlan, Sprite, Tileset};
use gobsmack_assets::ART;

const CELL: i32 = 48;
/// Has inner and outer corners, a diagonal, a lone block and a wall one cell thick.
const CAVE: [&str; 10] = [
    "##########",
    "##########",
    "#....##..#",
    "#.#......#",
    "#..#..##.#",
    "#.....##.#",
    "#.###....#",
    "#........#",
    "#........#",
    "##########",
];

fn plan() -> FloorPlan {
    let row = |row: &str| row.chars().map(|cell| cell == '#').collect();
    FloorPlan { walls: CAVE.map(row).to_vec(), props: Vec::new() }
}

fn every_tileset(scale: f32) -> impl Iterator<Item = (&'static str, Tileset)> {
    ART.get_dir("tiles").unwrap().files().map(move |file| {
        let name = file.path().file_stem().unwrap().to_str().unwrap();
        (name, Tileset::bake(name, scale).unwrap_or_else(|error| panic!("{error}")))
    })
}

/// Four chunks that meet, read as one picture.
struct Picture([Sprite; 4]);

impl Picture {
    fn new(tileset: &Tileset, plan: &FloorPlan) -> Self {
        Self([0, 1, 2, 3].map(|at| tileset.chunk(plan, IVec2::new(at % 2, at / 2))))
    }

    fn brightness(&self, at: IVec2) -> i32 {
        let chunk = &self.0[(at.x / Tileset::CHUNK + at.y / Tileset::CHUNK * 2) as usize];
        let at = at + chunk.pivot;
        let [r, g, b, _] = chunk.pixels.as_chunks().0[(at.y * Tileset::CHUNK + at.x) as usize];
        i32::from(r) + i32::from(g) + i32::from(b)
    }

    /// The brightness of each pixel of a cell.
    fn cell(&self, cell: IVec2) -> Vec<i32> {
        let inside = || 0..CELL;
        let pixels = inside().flat_map(|y| inside().map(move |x| IVec2::new(x, y)));
        pixels.map(|pixel| self.brightness(cell * CELL + pixel)).collect()
    }

    /// The mean step in brightness between neighbouring pixels of a cell.
    fn contrast(&self, cell: IVec2) -> f32 {
        let pixels = self.cell(cell);
        let steps = pixels.iter().zip(&pixels[CELL as usize + 1..]).map(|(a, b)| (a - b).abs());
        steps.sum::<i32>() as f32 / pixels.len() as f32
    }
}

#[test]
fn chunks_are_whole_and_opaque_inside_the_cave_and_out() {
    for (chunk, scale) in [([0, 0], 0.6), ([1, 1], 1.37), ([-2, 40], 1.0)] {
        for (name, tileset) in every_tileset(scale) {
            let sprite = tileset.chunk(&plan(), chunk.into());
            assert!(sprite.is_opaque(), "{name}");
            assert_eq!([sprite.width, sprite.height], [Tileset::CHUNK as u32; 2]);
            assert_eq!(sprite.pivot, IVec2::from(chunk) * -Tileset::CHUNK);
        }
    }
}

#[test]
fn chunks_meet_without_a_seam() {
    for scale in [0.77, 1.0, 1.37] {
        for (name, tileset) in every_tileset(scale) {
            let picture = Picture::new(&tileset, &plan());
            for across in [IVec2::X, IVec2::Y] {
                let step_before = |line: i32| {
                    let pixels =
                        (0..2 * Tileset::CHUNK).map(|at| across * line + (1 - across) * at);
                    let step =
                        |at| (picture.brightness(at) - picture.brightness(at - across)).abs();
                    pixels.map(step).sum::<i32>()
                };
                let nearby = [-2, -1, 1, 2].map(|off| step_before(Tileset::CHUNK + off));
                let seam = step_before(Tileset::CHUNK);
                assert!(2 * seam <= 3 * nearby.iter().max().unwrap(), "{name}: {seam} {nearby:?}");
            }
        }
    }
}

#[test]
fn every_edge_of_a_wall_stands_out_from_the_floor() {
    for (name, tileset) in every_tileset(1.0) {
        let picture = Picture::new(&tileset, &plan());
        let contrasts = |kind: u8| {
            let cells = (1..9).flat_map(|y| (1..9).map(move |x| IVec2::new(x, y)));
            let of_kind =
                cells.filter(move |at| CAVE[at.y as usize].as_bytes()[at.x as usize] == kind);
            of_kind.map(|cell| picture.contrast(cell)).collect::<Vec<_>>()
        };
        let floors = contrasts(b'.');
        let walls = contrasts(b'#');
        let floor = floors.iter().sum::<f32>() / floors.len() as f32;
        assert!(walls.iter().all(|wall| *wall > 1.5 * floor), "{name}: {walls:?} on {floor}");
    }
}

#[test]
fn prop_lights_the_floor_about_it_and_no_further() {
    for (name, tileset) in every_tileset(1.0) {
        let dark = Picture::new(&tileset, &plan());
        let files = ART.get_dir("rigs").unwrap().files();
        let rigs = files.filter_map(|file| file.path().file_name()?.to_str()?.strip_suffix(".svg"));
        let props: Vec<_> = rigs.filter(|rig| rig.starts_with(&format!("{name}_"))).collect();
        assert!(!props.is_empty(), "{name} has no props");
        for rig in props {
            let props = vec![(rig.to_owned(), Vec2::new(72.0, 360.0))];
            let lit = Picture::new(&tileset, &FloorPlan { props, ..plan() });
            let [near, far] = [IVec2::new(1, 7), IVec2::new(8, 7)];
            let light = |picture: &Picture| picture.cell(near).iter().sum::<i32>();
            assert!(light(&lit) * 10 > light(&dark) * 11, "{rig}");
            assert!(lit.cell(far) == dark.cell(far), "{rig}");
        }
    }
}

#[test]
fn unknown_tileset_is_refused() {
    let error = Tileset::bake("cheese", 1.0).err().unwrap();
    assert_eq!(error.to_string(), "assets/art/tiles/cheese.svg: no such file");
}
