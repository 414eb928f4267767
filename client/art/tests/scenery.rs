//! Scenery must cover the screen, with no gap or seam, at any size of window.

use gobsmack_art::{Scenery, Sprite, picture};
use gobsmack_assets::{ART, SCENERIES};

const SCALES: [f32; 3] = [0.6, 1.0, 1.37];
const SKIES: [&str; 4] = ["canyon", "meadow", "starlight", "storm"];

fn every_scale_in(folder: &str, check: impl Fn(&Scenery, f32)) {
    for folder in ART.get_dir(folder).unwrap().dirs() {
        let name = folder.path().file_name().unwrap().to_str().unwrap();
        let scenery = Scenery::load(name).unwrap_or_else(|error| panic!("{error}"));
        SCALES.into_iter().for_each(|scale| check(&scenery, scale));
    }
}

fn every_scenery_and_scale(check: impl Fn(&Scenery, f32)) {
    every_scale_in("scenery", &check);
    every_scale_in("skies", &check);
}

fn pixel(sprite: &Sprite, x: u32, y: u32) -> [u8; 4] {
    sprite.pixels.as_chunks().0[(y * sprite.width + x) as usize]
}

fn row_is_solid(sprite: &Sprite, y: i32) -> bool {
    let inside = (0..sprite.height as i32).contains(&y);
    inside && (0..sprite.width).all(|x| pixel(sprite, x, y as u32)[3] == 255)
}

/// How unlike a column is to the next, which for the last column is the first.
fn step_after(tile: &Sprite, x: u32) -> u32 {
    let seen = |x, y| {
        let [r, g, b, alpha] = pixel(tile, x % tile.width, y).map(u32::from);
        (r + g + b) * alpha / 255 + alpha
    };
    (0..tile.height).map(|y| seen(x, y).abs_diff(seen(x + 1, y))).sum()
}

fn assert_seamless(tile: &Sprite) {
    let mut steps: Vec<_> = (0..tile.width).map(|x| step_after(tile, x)).collect();
    let seam = steps.pop().unwrap();
    steps.sort_unstable();
    let usual = steps[steps.len() * 9 / 10];
    assert!(seam <= usual, "{tile:?} steps by {seam} at its seam, and by {usual} elsewhere");
    assert_eq!(tile.pivot.x, 0);
}

fn layers(scenery: &Scenery, scale: f32) -> Vec<Sprite> {
    (0..scenery.parallaxes().count()).map(|index| scenery.layer(index, scale)).collect()
}

#[test]
fn layers_tile_without_a_seam() {
    every_scenery_and_scale(|scenery, scale| {
        layers(scenery, scale).iter().for_each(assert_seamless);
    });
}

#[test]
fn ground_tiles_without_a_seam() {
    every_scale_in("scenery", |scenery, scale| assert_seamless(&scenery.ground(scale)));
}

#[test]
fn each_layer_ends_behind_the_next_and_scrolls_slower() {
    every_scenery_and_scale(|scenery, scale| {
        for [far, near] in layers(scenery, scale).array_windows() {
            let bottom = far.height as i32 - far.pivot.y;
            let hidden = |y| row_is_solid(near, y + near.pivot.y);
            assert!(hidden(bottom), "{far:?} ends in plain sight");
        }
        assert!(scenery.parallaxes().is_sorted_by(|far, near| far < near));
    });
}

#[test]
fn ground_is_solid_from_the_floor_to_below_the_screen() {
    every_scale_in("scenery", |scenery, scale| {
        let ground = scenery.ground(scale);
        let depth = (110.0 * scale) as i32;
        assert!((1..=depth).all(|y| row_is_solid(&ground, ground.pivot.y + y)));
        assert!(!row_is_solid(&ground, ground.pivot.y - 2));
    });
}

#[test]
fn sky_fills_any_screen() {
    every_scenery_and_scale(|scenery, scale| {
        for width in [960.0, 1707.3, 2600.0] {
            let sky = scenery.sky(width, scale);
            assert!(sky.is_opaque() && sky.pivot.to_array() == [0, 0]);
            assert!(sky.width as f32 >= width * scale && sky.height as f32 >= 720.0 * scale);
        }
    });
}

#[test]
fn ledge_is_as_wide_as_asked_and_unbroken() {
    every_scale_in("scenery", |scenery, scale| {
        for width in [120.0, 173.0, 600.0] {
            let ledge = scenery.ledge(width, scale);
            assert_eq!((ledge.pivot.x, ledge.width), (0, (width * scale).round() as u32));
            assert!(row_is_solid(&ledge, ledge.pivot.y + 1), "{width} at {scale}");
        }
    });
}

#[test]
fn skies_scroll_at_15_35_and_100_percent_and_no_map_may_name_one() {
    for name in SKIES {
        assert_eq!(Vec::from_iter(Scenery::load(name).unwrap().parallaxes()), [0.15, 0.35, 1.0]);
        assert!(SCENERIES.split(", ").all(|arena| arena != name), "{name}");
    }
}

#[test]
fn last_layer_of_a_sky_is_solid_from_660_to_below_the_screen() {
    every_scale_in("skies", |sky, scale| {
        let ground = sky.layer(2, scale);
        let row = |y: f32| ground.pivot.y + (y * scale).ceil() as i32;
        assert!((row(661.0)..row(738.0)).all(|y| row_is_solid(&ground, y)), "{ground:?}");
        assert!(!row_is_solid(&ground, row(657.0)), "{ground:?}");
        assert!(row(645.0) <= 0, "{ground:?} stands up like an obstacle");
    });
}

fn pillars() -> impl Iterator<Item = String> {
    SKIES.into_iter().map(|sky| format!("pillar_{sky}")).chain(["sluice".into()])
}

/// The pixels of the row `y` below the pivot, between two distances right of it.
fn span(sprite: &Sprite, [left, right]: [i32; 2], y: i32) -> impl Iterator<Item = [u8; 4]> {
    let at = sprite.pivot;
    (left..right).map(move |x| pixel(sprite, (at.x + x) as u32, (at.y + y) as u32))
}

#[test]
fn shafts_stack_without_a_seam() {
    for name in pillars() {
        for scale in SCALES {
            let shaft = picture(&name, scale, 0.0).unwrap();
            let core = [10.0, 86.0].map(|x| (x * scale) as i32);
            let mut pixels = (0..(96.0 * scale).ceil() as i32).flat_map(|y| span(&shaft, core, y));
            assert!(pixels.all(|pixel| pixel[3] == 255), "{name} has a gap at {scale}");
        }
        let shaft = picture(&name, 1.0, 0.0).unwrap();
        for y in [-1, 0] {
            let pairs = span(&shaft, [0, 96], y).zip(span(&shaft, [0, 96], y + 96));
            let step = pairs.flat_map(|(a, b)| a.into_iter().zip(b)).map(|(a, b)| a.abs_diff(b));
            assert!(step.max().unwrap() < 32, "{name} does not repeat at row {y}");
        }
    }
}

#[test]
fn caps_fill_the_hitbox_and_keep_out_of_the_gap() {
    for name in pillars() {
        let [up, down] =
            ["up", "down"].map(|end| picture(&format!("{name}_{end}"), 1.0, 0.0).unwrap());
        assert_eq!([up.pivot.y, down.height as i32 - down.pivot.y], [0, 0], "{name}");
        for (cap, rows) in [(up, 1..50), (down, -50..-1)] {
            let mut pixels = rows.flat_map(|y| span(&cap, [3, 93], y));
            assert!(pixels.all(|pixel| pixel[3] > 200), "{name}: {cap:?}");
        }
    }
}
