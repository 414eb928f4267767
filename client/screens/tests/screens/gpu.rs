//! The GPU's back end, on Mesa's software OpenGL, against the software one.

use std::cell::RefCell;
use std::process::Command;
use std::rc::Rc;

use anyhow::Result;
use glam::IVec2;
use gobsmack_art::{Colour, Sprite};
use gobsmack_input::Key;
use gobsmack_platform::{Platform, Window};
use gobsmack_render::{Painter, Picture, Quad, Rect, Renderer, SoftwareRenderer, TextureData};
use gobsmack_screens::Route;

use crate::harness::{Game, World, solo};

/// The pictures are compared in squares of this side, so that one wrong sprite is not averaged away.
const SQUARE: usize = 16;
/// Out of 255, for the mean of a channel over a square. The two round and filter a little differently.
const TOLERANCE: f32 = 8.0;

/// Gives every call to both back ends. Reading it back gives the GPU's picture.
struct Both {
    renderers: [Box<dyn Renderer>; 2],
    software_picture: Rc<RefCell<Option<Picture>>>,
}

impl Renderer for Both {
    fn begin(&mut self, size: IVec2) {
        self.renderers.iter_mut().for_each(|renderer| renderer.begin(size));
    }

    fn upload(&mut self, sprite: &Sprite) -> Result<TextureData> {
        let textures = [self.renderers[0].upload(sprite)?, self.renderers[1].upload(sprite)?];
        Ok(TextureData { bytes: textures[0].bytes, pixels: Box::new(textures) })
    }

    fn draw(&mut self, texture: &mut TextureData, quad: &Quad) -> Result<()> {
        let textures: &mut [TextureData; 2] = texture.pixels.downcast_mut().unwrap();
        let mut pairs = self.renderers.iter_mut().zip(textures);
        pairs.try_for_each(|(renderer, texture)| renderer.draw(texture, quad))
    }

    fn fill(&mut self, rect: Rect, colour: Colour, alpha: u8) -> Result<()> {
        self.renderers.iter_mut().try_for_each(|renderer| renderer.fill(rect, colour, alpha))
    }

    fn line(&mut self, points: &[IVec2], colour: Colour) -> Result<()> {
        self.renderers.iter_mut().try_for_each(|renderer| renderer.line(points, colour))
    }

    fn flush(&mut self) -> Result<()> {
        self.renderers.iter_mut().try_for_each(|renderer| renderer.flush())
    }

    fn read_back(&mut self) -> Result<Picture> {
        self.software_picture.replace(Some(self.renderers[1].read_back()?));
        self.renderers[0].read_back()
    }
}

/// The greatest difference between the mean colours of any square, and where that is.
fn worst_square(one: &Picture, other: &Picture) -> (f32, [usize; 2]) {
    assert_eq!(one.size, other.size);
    let width = one.size.x as usize;
    let columns = width.div_ceil(SQUARE);
    let mut sums = vec![[0_i32; 3]; columns * (one.size.y as usize).div_ceil(SQUARE)];
    for (index, (a, b)) in one.rgb.iter().zip(&other.rgb).enumerate() {
        let pixel = index / 3;
        let square = pixel / width / SQUARE * columns + pixel % width / SQUARE;
        sums[square][index % 3] += i32::from(*a) - i32::from(*b);
    }
    let differences = sums.iter().map(|sum| sum.map(i32::abs).into_iter().max().unwrap());
    let (square, worst) = differences.enumerate().max_by_key(|(_, sum)| *sum).unwrap();
    (worst as f32 / SQUARE.pow(2) as f32, [square % columns * SQUARE, square / columns * SQUARE])
}

/// Opens a screen on both back ends, and compares a frame after each time that `play` is called.
fn compare(window: &Window, name: &str, route: Route, frames: usize, play: impl Fn(&Game)) {
    let software_picture = Rc::default();
    let both = Both {
        renderers: [window.renderer(), Box::new(SoftwareRenderer::new(|_, _| Ok(())))],
        software_picture: Rc::clone(&software_picture),
    };
    let painter = Painter::new(Box::new(both), window.fit(), || {});
    let game = World::new().open_with(route, tempfile::tempdir().unwrap(), painter);
    for frame in 0..frames {
        play(&game);
        let gpu = game.picture();
        assert!(!gobsmack_render::offscreen::is_blank(&gpu.rgb));
        let (difference, at) = worst_square(&gpu, &software_picture.take().unwrap());
        println!("{name}, frame {frame}: {difference:.1} at {at:?}");
        assert!(difference < TOLERANCE, "{name}, frame {frame}: {difference} at {at:?}");
    }
}

const IN_CHILD: &str = "GOBSMACK_TEST_CHILD";

#[test]
fn the_gpu_draws_what_the_software_renderer_does() {
    // SDL and Mesa are steered by variables, which only a new process can safely be given.
    if std::env::var_os(IN_CHILD).is_none() {
        let mut again = Command::new(std::env::current_exe().unwrap());
        again.args(["--exact", std::thread::current().name().unwrap(), "--nocapture"]);
        again.env(IN_CHILD, "1");
        again.env("LIBGL_ALWAYS_SOFTWARE", "1").env("SDL_RENDER_DRIVER", "opengl");
        let output = again.env("SDL_VIDEODRIVER", "offscreen").output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        println!("{said}");
        return assert!(output.status.success() && said.contains("1 passed"));
    }
    let platform = Platform::start().unwrap();
    let window = platform.open_window(false).unwrap();
    assert!(window.has_gpu());
    compare(&window, "Solo", Route::SoloSetup, 1, |_| {});
    compare(&window, "How to Play", Route::Tutorial, 3, |game| game.press(&[Key::RIGHT]));
    for mode in ["siege", "warren"] {
        let route = solo(&format!("--mode {mode} --practice 60 --bots 3 --seed 1"));
        compare(&window, mode, route, 8, |game| {
            game.wait(0.7);
            game.press(&[Key::F3, Key::K, Key::H]);
        });
    }
    compare(&window, "Skyway", solo("--mode skyway --bots 2 --seed 1"), 8, |game| {
        game.press(&[Key::SPACE]);
        game.wait(0.6);
    });
}
