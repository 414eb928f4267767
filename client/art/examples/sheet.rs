//! Writes a contact sheet of a rig as a PNG file: a row for each clip, a cell for each frame.
//!
//! `cargo run -p gobsmack-art --example sheet -- hero_ranger ranger.png 2`

use std::error::Error;
use std::process::ExitCode;

use glam::IVec2;
use gobsmack_art::{Colour, Lettering, Rig, Sprite, Typeface, plate};
use resvg::tiny_skia::{Color, ColorU8, Pixmap, PixmapPaint, Transform};

const USAGE: &str = "usage: sheet RIG OUTPUT.png [SCALE]";
const LABEL_WIDTH: f32 = 80.0;
const GAP: i32 = 6;
const CHALK: Colour = Colour::hex(0xfff6dd);

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn run() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (name, path, scale) = match arguments.as_slice() {
        [name, path] => (name, path, 1.0),
        [name, path, scale] => (name, path, scale.parse().map_err(|_| USAGE)?),
        _ => return Err(USAGE.into()),
    };
    let sheet = paint(&lay_out(&Rig::load(name)?, scale)).ok_or("the sheet has no usable size")?;
    Ok(sheet.save_png(path)?)
}

/// Every sprite of the sheet, with the place of its pivot.
fn lay_out(rig: &Rig, scale: f32) -> Vec<(Sprite, IVec2)> {
    let mut typeface = Typeface::new();
    let mut placed = Vec::new();
    let mut top = GAP;
    for name in rig.clips() {
        let count = rig.clip(name).map_or(0, |clip| clip.frames);
        let frames: Vec<_> = (0..count).map(|frame| rig.bake(name, frame, scale, None)).collect();
        let before = frames.iter().fold(IVec2::ZERO, |max, frame| max.max(frame.pivot));
        let after = frames.iter().fold(IVec2::ZERO, |max, frame| max.max(beyond_pivot(frame)));
        let cell = before + after + GAP;
        let mut at = IVec2::new((LABEL_WIDTH * scale) as i32, top) + before;
        placed.push((
            typeface.line(name, Lettering::text(13, CHALK), scale),
            IVec2::new(GAP, top + cell.y / 2),
        ));
        for frame in frames {
            let floor = plate((cell.x - GAP) as f32, 1.0, 0.0, CHALK, 0.4, None, 1.0);
            placed.extend([(floor, at - IVec2::X * before.x), (frame, at)]);
            at.x += cell.x;
        }
        top += cell.y;
    }
    placed
}

fn beyond_pivot(sprite: &Sprite) -> IVec2 {
    IVec2::new(sprite.width as i32, sprite.height as i32) - sprite.pivot
}

fn paint(placed: &[(Sprite, IVec2)]) -> Option<Pixmap> {
    let size =
        placed.iter().map(|(sprite, at)| at + beyond_pivot(sprite)).reduce(IVec2::max)? + GAP;
    let mut sheet = Pixmap::new(size.x as u32, size.y as u32)?;
    sheet.fill(Color::from_rgba8(0x54, 0x3a, 0x7c, 0xff));
    for (sprite, at) in placed {
        let IVec2 { x, y } = at - sprite.pivot;
        let paint = PixmapPaint::default();
        sheet.draw_pixmap(
            x,
            y,
            premultiplied(sprite)?.as_ref(),
            &paint,
            Transform::identity(),
            None,
        );
    }
    Some(sheet)
}

fn premultiplied(sprite: &Sprite) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(sprite.width, sprite.height)?;
    for (pixel, &[r, g, b, a]) in pixmap.pixels_mut().iter_mut().zip(sprite.pixels.as_chunks().0) {
        *pixel = ColorU8::from_rgba(r, g, b, a).premultiply();
    }
    Some(pixmap)
}
