//! Drawing with no display, for tests and the gallery.

use std::time::Duration;

use crate::{Painter, ScreenFit, SoftwareRenderer};

/// A painter of 1280 by 720, whose frames are rendered only when they are read back.
pub fn painter() -> Painter {
    painter_of((1280, 720))
}

/// The same, for a window of so many pixels.
pub fn painter_of(size: (u32, u32)) -> Painter {
    let renderer = SoftwareRenderer::new(|_, _| Ok(()));
    Painter::new(Box::new(renderer), ScreenFit::new(size, size.0), || {})
}

/// Starts a frame that has time to bake all that it needs, and so draws no placeholder.
pub fn begin(painter: &mut Painter) {
    painter.begin(painter.fit, true);
    painter.sprite_cache.allowance = Duration::MAX;
    painter.sprite_cache.is_deferring = false;
}

/// Starts a frame in which nothing is baked or drawn, as in a minimised window.
pub fn begin_hidden(painter: &mut Painter) {
    painter.begin(painter.fit, false);
}

/// Starts a frame as a window does, once the other threads have done all that was asked of them.
pub fn begin_caught_up(painter: &mut Painter) {
    while !painter.sprite_cache.is_idle() {
        std::thread::sleep(Duration::from_micros(200));
        painter.sprite_cache.receive(&mut *painter.renderer).expect("its art exists");
    }
    painter.begin(painter.fit, true);
}

/// The RGB pixels of one frame, with no placeholder.
pub fn picture(painter: &mut Painter, draw: impl FnOnce(&mut Painter)) -> Vec<u8> {
    begin(painter);
    draw(painter);
    let picture = painter.read_back().expect("the frame can be read");
    painter.finish().expect("its art exists");
    picture.rgb
}

pub fn is_blank(picture: &[u8]) -> bool {
    picture.iter().all(|channel| *channel == 0)
}

/// Whether they differ by less than a tenth of the light in the first, which has some.
pub fn are_alike(one: &[u8], other: &[u8]) -> bool {
    let light: u32 = one.iter().map(|channel| u32::from(*channel)).sum();
    let error: u32 = one.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
    error < light / 10
}
