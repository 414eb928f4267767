//! Scenery must cover the screen, with no gap or seam, at any size of window.

use gobsmack_art::{Scenery, Sprite};
use gobsmack_assets::ART;

const SCALES: [f32; 3] = [0.6, 1.0, 1.37];

fn every_scenery() -> impl Iterator<Item = Scenery> {
    ART.get_dir("scenery").unwrap().dirs().map(|folder| {
        let name = folder.path().file_name().unwrap().to_str().unwrap();
        Scenery::load(name).unwrap_or_else(|error| panic!("{error}"))
    })
}

fn every_scenery_and_scale(check: impl Fn(&Scenery, f32)) {
    for scenery in every_scenery() {
        SCALES.into_iter().for_each(|scale| check(&scenery, scale));
    }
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
    every_scenery_and_scale(|scenery, scale| assert_seamless(&scenery.ground(scale)));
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
    every_scenery_and_scale(|scenery, scale| {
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
    every_scenery_and_scale(|scenery, scale| {
        for width in [120.0, 173.0, 600.0] {
            let ledge = scenery.ledge(width, scale);
            assert_eq!((ledge.pivot.x, ledge.width), (0, (width * scale).round() as u32));
            assert!(row_is_solid(&ledge, ledge.pivot.y + 1), "{width} at {scale}");
        }
    });
}
