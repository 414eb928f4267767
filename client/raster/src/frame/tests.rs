//! Compares the frame with a reference renderer: back to front, a pixel at a time, in floats.

use glam::{Vec2, Vec3, Vec4};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

/// Wide enough to need several bands.
const SIZE: IVec2 = IVec2::new(2001, 70);

struct Sprite {
    size: IVec2,
    rgba: Vec<[u8; 4]>,
}

impl Sprite {
    /// Noise, with ragged ends, empty rows and opaque runs.
    fn random(rng: &mut StdRng) -> Sprite {
        let size = IVec2::new(rng.random_range(1..70), rng.random_range(1..50));
        let mut rgba = Vec::new();
        for _ in 0..size.y {
            let seen = rng.random_range(-20..size.x)..rng.random_range(0..size.x + 20);
            let min = [0, 255][rng.random_range(0..2)];
            for x in 0..size.x {
                let alpha = if seen.contains(&x) { rng.random_range(min..=255) } else { 0 };
                rgba.push([rng.random(), rng.random(), rng.random(), alpha]);
            }
        }
        Sprite { size, rgba }
    }

    fn pixel(&self, at: IVec2, tint: Tint) -> Vec4 {
        if at.min_element() < 0 || at.cmpge(self.size).any() {
            return Vec4::ZERO;
        }
        let pixel =
            Vec4::from(self.rgba[(at.y * self.size.x + at.x) as usize].map(f32::from)) / 255.0;
        let colour = if tint.silhouette { Vec3::ONE } else { pixel.truncate() };
        let filter = Vec3::from(tint.colour.map(f32::from)) / 255.0;
        (colour * filter).extend(1.0) * pixel.w * f32::from(tint.alpha) / 255.0
    }

    fn sample(&self, point: Vec2, tint: Tint) -> Vec4 {
        let at = (point - 0.5).floor().as_ivec2();
        let fraction = (point - 0.5).fract_gl();
        let row =
            |at: IVec2| self.pixel(at, tint).lerp(self.pixel(at + IVec2::X, tint), fraction.x);
        row(at).lerp(row(at + IVec2::Y), fraction.y)
    }
}

/// Draws a random command near an edge of the frame. Returns what it puts on each pixel.
fn draw_random(frame: &mut DrawList, rng: &mut StdRng) -> impl Fn(IVec2) -> Vec4 + use<> {
    let mut sprite = Sprite::random(rng);
    let edge = [0, SIZE.x][rng.random_range(0..2)];
    let image = Rc::new(Image::new(sprite.size.x as u32, sprite.rgba.as_flattened()));
    let corner = IVec2::new(edge + rng.random_range(-80..30), rng.random_range(-40..SIZE.y));
    let tinted = Tint { colour: rng.random(), alpha: rng.random(), silhouette: rng.random() };
    let tint = if rng.random() { tinted } else { Tint::NONE };
    let mut right = i32::MAX;
    let mut place = Affine2::from_translation(corner.as_vec2());
    let flip = Affine2::from_scale(Vec2::new(-1.0, 1.0));
    match rng.random_range(0..5) {
        0 => {
            right = corner.x + rng.random_range(0..90);
            frame.blit(&image, corner, right - corner.x, tint);
        }
        1 => {
            place *= Affine2::from_translation(Vec2::X * sprite.size.x as f32) * flip;
            frame.blit_mirrored(&image, corner, tint);
        }
        2 => {
            sprite.rgba.fill([255; 4]);
            frame.fill(corner, corner + sprite.size, tint);
        }
        kind => {
            let turn = if kind == 3 { 0.0 } else { rng.random_range(-4.0..4.0) };
            place *=
                Affine2::from_angle(turn) * if rng.random() { flip } else { Affine2::IDENTITY };
            place *= Affine2::from_scale(Vec2::splat(rng.random_range(0.15..3.0)));
            frame.warp(&image, place, tint);
        }
    }
    let back = place.inverse();
    move |at| {
        let seen = sprite.sample(back.transform_point2(at.as_vec2() + 0.5), tint);
        if at.x < right { seen } else { Vec4::ZERO }
    }
}

fn rendered(frame: &mut DrawList) -> Vec<[u8; 3]> {
    let mut all = Vec::new();
    let done = frame.render(|rows, bytes, pitch| {
        for row in bytes.chunks(pitch).take(rows.len()) {
            let pixels = row.as_chunks().0[..SIZE.x as usize].iter();
            let rgb = |[_, r, g, b]: [u8; 4]| [r, g, b];
            all.extend(pixels.map(|pixel| rgb(u32::from_ne_bytes(*pixel).to_be_bytes())));
        }
        Ok::<_, ()>(())
    });
    done.map(|()| all).unwrap()
}

#[test]
fn every_draw_command_matches_the_reference_on_any_processor() {
    for seed in 0..60 {
        let mut frame = DrawList::new(SIZE);
        let mut rng = StdRng::seed_from_u64(seed);
        let commands: Vec<_> = (0..8).map(|_| draw_random(&mut frame, &mut rng)).collect();
        let pictures = [Level::new(), Level::baseline()].map(|level| {
            frame.level = level;
            rendered(&mut frame)
        });
        for index in 0..SIZE.element_product() {
            let at = IVec2::new(index % SIZE.x, index / SIZE.x);
            let layers = commands.iter().map(|command| command(at));
            let wanted = layers.fold(Vec4::ZERO, |below, above| above + below * (1.0 - above.w));
            for picture in &pictures {
                let found = Vec3::from(picture[index as usize].map(f32::from));
                let wanted = wanted.truncate() * 255.0;
                assert!(
                    found.abs_diff_eq(wanted, 8.0),
                    "{found} for {wanted} at {at}, seed {seed}"
                );
            }
        }
    }
}

#[test]
fn opaque_art_keeps_its_exact_colour_and_a_cleared_frame_is_black() {
    let mut frame = DrawList::new(SIZE);
    let amber = [0xe0, 0x8a, 0x1e];
    frame.fill(IVec2::ZERO, SIZE, Tint::NONE);
    frame.blit(&Image::new(1, &[0xe0, 0x8a, 0x1e, 255]).into(), IVec2::X, 1, Tint::NONE);
    frame.line(IVec2::X * 2, IVec2::X * 3, Tint { colour: amber, ..Tint::NONE });
    assert_eq!(rendered(&mut frame)[..5], [[255; 3], amber, amber, amber, [255; 3]]);
    frame.clear();
    assert!(rendered(&mut frame).iter().all(|pixel| *pixel == [0; 3]));
}
