//! The window and its frame loop.

use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, ensure};
use gobsmack_core::Keyring;
use gobsmack_protocol::Name;
use sdl2::VideoSubsystem;
use sdl2::event::Event;
use sdl2::render::WindowCanvas;

use crate::dialler::Dialler;
use crate::keeper::Keeper;
use crate::painter::Painter;
use crate::plan::Saves;
use crate::screen::{Go, Kit, Screens};
use crate::speaker::Speaker;

const SIZE: (u32, u32) = (1280, 720);
const SMALLEST: (u32, u32) = (640, 360);
/// Effects take a longer frame as this long, so that a hitch does not skip them.
const LONGEST_FRAME: f32 = 0.1;
/// Time for the network's task to tell a server that the player has quit.
const GOODBYE: Duration = Duration::from_millis(50);
/// The longest that a stuck disk can keep the program from ending.
const SAVING: Duration = Duration::from_secs(10);

pub fn run(first: Go, keyring: Keyring, name: Name) -> Result<()> {
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let entered = runtime.enter();
    let saves = Saves::default();
    let outcome = show(first, keyring, name, saves.clone());
    if runtime.block_on(tokio::time::timeout(SAVING, saves.finished())).is_err() {
        eprintln!("gobsmack: the disk did not answer, so the last run may not have been saved");
    }
    drop(entered);
    std::thread::sleep(GOODBYE);
    runtime.shutdown_background();
    outcome
}

fn show(first: Go, keyring: Keyring, name: Name, saves: Saves) -> Result<()> {
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video =
        sdl.video().map_err(Error::msg).context("there is no display to open a window on")?;
    let canvas = open(&video)?;
    let textures = canvas.texture_creator();
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    let painter = Painter::new(canvas, &textures)?;
    let speaker = Speaker::open(&sdl);
    let mut kit = Kit {
        painter,
        speaker,
        video,
        mouse: sdl.mouse(),
        keeper: Keeper::open(),
        dialler: Dialler::open(keyring),
        saves,
        name,
        last_address: first.clone().server().map_or(String::new(), |server| server.as_typed()),
        last_mode: None,
        menu_place: 0,
        now: Duration::ZERO,
        passed: 0.0,
    };
    let Some(mut screens) = Screens::open(first, &mut kit) else { return Ok(()) };
    let start = Instant::now();
    let mut next_frame = start;
    loop {
        let now = start.elapsed();
        kit.passed = (now - std::mem::replace(&mut kit.now, now)).as_secs_f32().min(LONGEST_FRAME);
        for event in events.poll_iter() {
            if matches!(event, Event::Quit { .. }) || !screens.event(&event, &mut kit) {
                return Ok(());
            }
        }
        kit.painter.begin()?;
        screens.frame(&mut kit);
        kit.painter.present()?;
        next_frame = Instant::now().max(next_frame + shortest_frame(&kit));
        std::thread::sleep(next_frame.saturating_duration_since(Instant::now()));
    }
}

fn open(video: &VideoSubsystem) -> Result<WindowCanvas> {
    let invisible = matches!(video.current_video_driver(), "offscreen" | "dummy");
    let asked_for = std::env::var_os("SDL_VIDEODRIVER").is_some();
    ensure!(!invisible || asked_for, "there is no display to open a window on");
    sdl2::hint::set("SDL_RENDER_SCALE_QUALITY", "linear");
    // SDL starts with text input on, which lets an input method swallow the game's keys.
    video.text_input().stop();
    let mut window = video
        .window("Gobsmack", SIZE.0, SIZE.1)
        .position_centered()
        .resizable()
        .allow_highdpi()
        .build()?;
    window.set_minimum_size(SMALLEST.0, SMALLEST.1)?;
    Ok(window.into_canvas().present_vsync().build()?)
}

/// Caps the frame rate where vsync does not. It is a little short, so as never to fight vsync.
fn shortest_frame(kit: &Kit) -> Duration {
    let mode = kit
        .painter
        .window()
        .display_index()
        .and_then(|display| kit.video.current_display_mode(display));
    let rate = mode.ok().map(|mode| mode.refresh_rate).filter(|rate| *rate > 0).unwrap_or(60);
    Duration::from_secs_f32(0.99 / rate as f32)
}
