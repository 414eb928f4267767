//! Drawing for tests.

use std::time::Duration;

use crate::painter::Painter;

/// Runs a test with a painter that has no display. SDL's video belongs to one thread at a time.
pub fn with_painter(test: impl FnOnce(&mut Painter)) {
    static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
    sdl2::hint::set_with_priority("SDL_VIDEODRIVER", "dummy", &sdl2::hint::Hint::Override);
    let video = sdl2::init().unwrap().video().unwrap();
    let window = video.window("", 1280, 720).build().unwrap();
    let canvas = window.into_canvas().software().build().unwrap();
    let creator = canvas.texture_creator();
    test(&mut Painter::new(canvas, &creator).unwrap());
}

/// The RGB pixels of one frame on black, with time to bake all that it needs.
pub fn picture(painter: &mut Painter, draw: impl FnOnce(&mut Painter)) -> Vec<u8> {
    painter.begin().unwrap();
    painter.sprite_cache.allowance = Duration::MAX;
    draw(painter);
    let (_, pixels) = painter.read_back().unwrap();
    painter.finish().unwrap();
    pixels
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
