//! Screenshots, and what they show of windows of every size.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use glam::IVec2;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use crate::game_window::{GameWindow, eventually, preload};

/// The button that is selected.
const AMBER: [u8; 3] = [0xff, 0xab, 0x2e];
/// Outlines.
const INK: [u8; 3] = [0x1b, 0x12, 0x30];
/// The words of a warning.
const ROSE: [u8; 3] = [0xff, 0x7a, 0x92];

struct Picture {
    size: IVec2,
    rgb: Vec<u8>,
}

impl Picture {
    /// Gives nothing while the file is being written.
    fn read(file: &Path) -> Option<Picture> {
        let mut png = png::Decoder::new(BufReader::new(File::open(file).ok()?)).read_info().ok()?;
        let mut rgb = vec![0; png.output_buffer_size()?];
        let frame = png.next_frame(&mut rgb).ok()?;
        Some(Picture { size: IVec2::new(frame.width as i32, frame.height as i32), rgb })
    }

    fn take(window: &GameWindow) -> Picture {
        let folder = window.data_folder().join("screenshots");
        let number = fs::read_dir(&folder).map_or(0, Iterator::count) + 1;
        let (file, mut picture) = (folder.join(format!("gobsmack-{number:04}.png")), None);
        window.xdotool(&["key", "F12"]);
        eventually(|| {
            picture = Picture::read(&file);
            picture.is_some()
        });
        picture.unwrap()
    }

    /// Straight from X, since F12 shows a note of its own.
    fn of_screen(window: &GameWindow) -> Picture {
        let (x, screen) = x11rb::connect(Some(&window.display)).unwrap();
        let root = x.setup().roots[screen].root;
        let image = x.get_image(ImageFormat::Z_PIXMAP, root, 0, 0, 1280, 720, !0).unwrap();
        let pixels = image.reply().unwrap().data;
        let rgb = pixels.as_chunks().0.iter().flat_map(|&[b, g, r, _]| [r, g, b]).collect();
        Picture { size: IVec2::new(1280, 720), rgb }
    }

    fn at(&self, point: IVec2) -> [u8; 3] {
        self.rgb.as_chunks().0[(point.y * self.size.x + point.x) as usize]
    }

    /// The first and last corners of all that has a colour, below the middle.
    fn bounds(&self, colour: [u8; 3]) -> [IVec2; 2] {
        let points = (self.size.y / 2..self.size.y)
            .flat_map(|y| (0..self.size.x).map(move |x| IVec2::new(x, y)));
        let matching = points.filter(|point| self.at(*point) == colour);
        matching.fold([IVec2::MAX, IVec2::MIN], |[least, most], it| [least.min(it), most.max(it)])
    }
}

#[test]
fn at_any_size_the_picture_is_sharp_and_unstretched_and_a_click_lands_where_it_points() {
    let window = GameWindow::on_screen("3840x2160", &[], |_, _| {});
    let mut shapes = Vec::new();
    for (size, shown) in [
        ([3840, 2160], [3840, 2160]),
        ([2560, 1080], [2560, 1080]),
        ([3800, 900], [3000, 900]),
        ([800, 600], [800, 600]),
        ([720, 900], [720, 540]),
    ] {
        window.xdotool(&["key", "Escape", "Right"]);
        window.wait_for("quit?");
        let [width, height] = size.map(|side| side.to_string());
        let shown = IVec2::from(shown);
        window.on_window(&["windowmove", "0", "0", "windowsize", "--sync", &width, &height]);
        eventually(|| Picture::take(&window).size == shown);
        // By then it has slid into place.
        window.xdotool(&["sleep", "3"]);
        let picture = Picture::take(&window);
        let [first, last] = picture.bounds(AMBER);
        shapes.push((last - first + 1).as_vec2() * 720.0 / shown.y as f32);
        // Between the outline and the colours on either side of it, there is one pixel of blend at most.
        let middle = IVec2::new(first.x.midpoint(last.x), first.y);
        let above: Vec<_> =
            (0..shown.y / 120).map(|by| picture.at(middle - IVec2::Y * by)).collect();
        let outline = above.iter().position(|pixel| *pixel == INK);
        assert!(
            shown.y < 1080 || outline.is_some_and(|at| at <= 2 || above[at - 2] == above[at - 3]),
            "blurred at {size:?}: {above:?}"
        );

        window.xdotool(&["key", "Left"]);
        let aim = (IVec2::from(size) - shown) / 2 + IVec2::new(last.x - 8, last.y - 3);
        window.xdotool(&["mousemove", &aim.x.to_string(), &aim.y.to_string(), "click", "1"]);
        eventually(|| window.title() == "Gobsmack");
    }
    assert!(shapes.iter().all(|shape| shape.abs_diff_eq(shapes[0], 3.0)), "{shapes:?}");
}

#[test]
fn a_screenshot_overwrites_nothing_and_never_shows_the_note_of_the_last() {
    let window = GameWindow::open(&["solo"]);
    let old = window.data_folder().join("screenshots/gobsmack-0001.png");
    fs::create_dir_all(old.parent().unwrap()).unwrap();
    fs::write(&old, "precious").unwrap();
    window.wait_for("wave 1");
    window.xdotool(&["key", "Escape"]);
    window.wait_for("paused");
    for _ in 0..3 {
        // The note's plate has a long outline, where the pause menu has nothing.
        let picture = Picture::take(&window);
        assert!((705..720).all(|y| (500..780).any(|x| picture.at(IVec2::new(x, y)) != INK)));
    }
    assert_eq!(fs::read_to_string(old).unwrap(), "precious");
}

#[test]
fn a_screenshot_that_cannot_be_saved_says_why() {
    let mut window = GameWindow::open(&[]);
    fs::create_dir_all(window.data_folder()).unwrap();
    fs::write(window.data_folder().join("screenshots"), "in the way").unwrap();
    window.xdotool(&["key", "F12"]);
    // The picture is taken in a frame that comes before Quit is chosen.
    window.open_settings();
    window.xdotool(&["key", "Escape"]);
    assert!(
        window.quit().contains("not saved: cannot write in ~/.local/share/gobsmack/screenshots")
    );
}

#[test]
fn music_that_cannot_be_played_takes_one_line_under_the_field() {
    let window =
        GameWindow::prepared(&["solo", "--practice", "0", "--arena", "pass"], |game, _| {
            game.env("SDL_AUDIODRIVER", "dummy");
            let music = game.get_current_dir().unwrap().join(".local/share/gobsmack/music");
            fs::create_dir_all(&music).unwrap();
            for number in 0..9 {
                fs::write(music.join(format!("{number} {}.wma", "long name ".repeat(20))), "?")
                    .unwrap();
            }
        });
    window.wait_for("score 0");
    let mut rows = Vec::new();
    eventually(|| {
        window.xdotool(&["sleep", "0.5"]);
        let picture = Picture::of_screen(&window);
        let is_warning = |y: &i32| (400..880).any(|x| picture.at(IVec2::new(x, *y)) == ROSE);
        rows = (400..720).filter(is_warning).collect();
        !rows.is_empty()
    });
    assert!(rows[0] > 680, "{rows:?}");
}

#[test]
fn a_gpu_with_small_textures_draws_the_whole_picture() {
    let window =
        GameWindow::prepared(&["solo", "--practice", "0", "--arena", "ramparts"], |game, _| {
            preload(game, "small_gpu");
        });
    window.wait_for("score 0");
    eventually(|| !Picture::take(&window).rgb.as_chunks().0.contains(&[0, 0, 0]));
}
