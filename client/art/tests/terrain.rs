//! Walls and strips must fit the rectangles that the rules give them, with no gap or seam.

use std::collections::HashMap;

use glam::{IVec2, Vec2};
use gobsmack_art::{MapSketch, Scenery, Sprite, strip, wall_chunks};
use gobsmack_assets::{ART, SCENERIES};

const SCALES: [f32; 3] = [0.6, 1.0, 1.37];

/// Every pixel, with its place from the pivot.
fn pixels(sprite: &Sprite) -> impl Iterator<Item = (IVec2, [u8; 4])> {
    let width = sprite.width as i32;
    let place = move |index| IVec2::new(index % width, index / width) - sprite.pivot;
    (0..).map(place).zip(sprite.pixels.as_chunks().0.iter().copied())
}

fn covers(sprite: &Sprite, min: IVec2, max: IVec2) -> bool {
    let solid = pixels(sprite)
        .filter(|(at, pixel)| at.cmpge(min).all() && at.cmplt(max).all() && pixel[3] == 255);
    solid.count() as i32 == (max - min).element_product()
}

/// Calls `check` with every chunk of a wall, and with its size in device pixels.
fn every_wall(check: impl Fn(&[Sprite], IVec2, f32)) {
    for name in SCENERIES.split(", ") {
        let scenery = Scenery::load(name).unwrap_or_else(|error| panic!("{error}"));
        for size in [[32, 32], [384, 70], [45, 385], [431, 410]] {
            for scale in SCALES {
                let chunks = wall_chunks(size).map(|chunk| scenery.wall(size, chunk, scale));
                let far = (Vec2::from(size.map(f32::from)) * scale).round().as_ivec2();
                check(&Vec::from_iter(chunks), far, scale);
            }
        }
    }
}

#[test]
fn wall_fills_its_rectangle_and_little_else() {
    every_wall(|chunks, far, scale| {
        let mut solid = vec![false; far.element_product() as usize];
        for (at, [.., alpha]) in chunks.iter().flat_map(pixels).filter(|(_, pixel)| pixel[3] > 0) {
            let outside = (-at).max(at + 1 - far).max_element();
            assert!(outside as f32 <= 14.0 * scale, "{at} is far outside {far}");
            if outside <= 0 && alpha == 255 {
                solid[(at.y * far.x + at.x) as usize] = true;
            }
        }
        assert!(!solid.contains(&false), "{far} has a gap at {scale}");
    });
}

#[test]
fn chunks_of_a_wall_agree_where_they_overlap() {
    every_wall(|chunks, far, _| {
        let [first, rest @ ..] = chunks else { panic!("{far} has no chunks") };
        let first: HashMap<_, _> = pixels(first).filter(|(_, pixel)| pixel[3] == 255).collect();
        for chunk in rest {
            let steps: Vec<u32> = pixels(chunk)
                .filter_map(|(at, pixel)| Some(first.get(&at)?[1].abs_diff(pixel[1]).into()))
                .collect();
            let mean = steps.iter().sum::<u32>().checked_div(steps.len() as u32);
            assert!(mean.is_some_and(|mean| mean < 4), "{chunk:?} of {far} steps by {mean:?}");
        }
    });
}

#[test]
fn every_strip_is_as_wide_as_asked() {
    for file in ART.get_dir("strips").unwrap().files() {
        let name = file.path().file_stem().unwrap().to_str().unwrap();
        for width in [60, 173, 600] {
            let sprite = strip(name, width as f32, 1.0).unwrap_or_else(|error| panic!("{error}"));
            let overhangs = [sprite.pivot.x, sprite.width as i32 - sprite.pivot.x - width];
            assert!(overhangs.iter().all(|it| (-2..=6).contains(it)), "{name}: {sprite:?}");
        }
    }
}

#[test]
fn strips_are_unbroken_to_their_depth() {
    let chasms = SCENERIES.split(", ").map(|scenery| (format!("chasm_{scenery}"), 120.0));
    let others = [("bridge", 10.0), ("ice", 10.0), ("lift", 10.0), ("lava", 200.0)];
    for (name, depth) in chasms.chain(others.map(|(name, depth)| (name.into(), depth))) {
        for scale in SCALES {
            let sprite = strip(&name, 290.0, scale).unwrap();
            let [min, max] = [Vec2::new(8.0, 2.0), Vec2::new(282.0, depth)].map(|at| at * scale);
            assert!(covers(&sprite, min.as_ivec2(), max.as_ivec2()), "{name} at {scale}");
        }
    }
}

#[test]
fn thumbnail_shows_walls_and_chasms() {
    let bake = |walls, chasms| {
        let sketch =
            MapSketch::Side { scenery: "dusk".into(), floor: 628.0, ledges: vec![], walls, chasms };
        sketch.bake(Vec2::new(200.0, 100.0)).unwrap()
    };
    let plain = bake(vec![], vec![]);
    let tower = (Vec2::new(-80.0, -520.0), Vec2::new(160.0, 1148.0));
    for sprite in [bake(vec![tower], vec![]), bake(vec![], vec![(-100.0, 200.0)])] {
        assert!(sprite != plain && sprite.pixels.len() == plain.pixels.len());
    }
}
