//! The window and its frame loop.

use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result};
use gobsmack_core::{Career, Keyring};
use gobsmack_motion::SEATS;
use gobsmack_protocol::Name;
use sdl2::EventPump;
use sdl2::event::{Event, WindowEvent};

use crate::dialler::Dialler;
use crate::display::{self, Display};
use crate::frame_log::{Census, FrameLog};
use crate::input::{self, Input};
use crate::keeper::{Keeper, config_folder, data_folder};
use crate::notes::Notes;
use crate::painter::Painter;
use crate::plan::Saves;
use crate::screen::{Go, Kit, Screens};
use crate::screenshots::Screenshots;
use crate::settings::Settings;
use crate::speaker::Speaker;

/// Effects take a longer frame as this long, so that a hitch does not skip them.
const LONGEST_FRAME: f32 = 0.1;
/// Time for the network's task to tell a server that the player has quit.
const GOODBYE: Duration = Duration::from_millis(50);
/// The longest that a stuck disk can keep the program from ending.
const SAVING: Duration = Duration::from_secs(10);

/// What the command line asks for.
pub struct Launch {
    pub first: Go,
    pub keyring: Keyring,
    pub name: Option<Name>,
    pub notes: Notes,
    pub log: Option<FrameLog>,
}

pub fn run(launch: Launch) -> Result<()> {
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let entered = runtime.enter();
    let saves = Saves::default();
    let outcome = show(launch, saves.clone());
    if runtime.block_on(tokio::time::timeout(SAVING, saves.finished())).is_err() {
        eprintln!("gobsmack: the disk did not answer, so the last run may not have been saved");
    }
    drop(entered);
    std::thread::sleep(GOODBYE);
    runtime.shutdown_background();
    outcome
}

fn show(Launch { first, keyring, name, notes, mut log }: Launch, saves: Saves) -> Result<()> {
    display::introduce();
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video =
        sdl.video().map_err(Error::msg).context("there is no display to open a window on")?;
    let speaker = Speaker::open(&sdl);
    let mut settings =
        Keeper::open(config_folder(), Settings::read, Settings::save).never_saved_if_unread();
    let canvas = display::open(&video, settings.fullscreen)?;
    let textures = canvas.texture_creator();
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    let painter = Painter::new(canvas, &textures)?;
    let name = name.unwrap_or_else(|| own_name(&mut settings));
    let mut kit = Kit {
        painter,
        speaker,
        notes,
        screenshots: Screenshots::default(),
        video,
        mouse: sdl.mouse(),
        typist: None,
        input: Input::open(&sdl),
        career: Keeper::open(data_folder(), Career::read, |career, _, folder| {
            career.clone().save(folder)
        }),
        settings,
        dialler: Dialler::open(keyring),
        saves,
        name,
        last_address: first.clone().server().map_or(String::new(), |server| server.as_typed()),
        last_mode: None,
        couch: Default::default(),
        menu_place: 0,
        now: Duration::ZERO,
        passed: 0.0,
        census: Census::default(),
    };
    let Some(mut screens) = Screens::open(first, &mut kit) else { return Ok(()) };
    let (start, mut display) = (Instant::now(), Display::new(kit.settings.fullscreen));
    loop {
        let now = start.elapsed();
        kit.passed = (now - std::mem::replace(&mut kit.now, now)).as_secs_f32().min(LONGEST_FRAME);
        if !hear(&mut events, &mut screens, &mut kit) {
            return Ok(());
        }
        display.follow(&kit.settings, &mut kit.painter);
        draw(&mut screens, &mut kit)?;
        let drawn = start.elapsed();
        kit.painter.present();
        if let Some(log) = &mut log {
            log.write(
                [now, drawn, start.elapsed()],
                std::mem::take(&mut kit.census),
                kit.painter.take_stand_ins(),
            )?;
        }
        display.wait(&kit.settings, &kit.painter);
    }
}

fn draw(screens: &mut Screens, kit: &mut Kit) -> Result<()> {
    kit.painter.begin()?;
    kit.speaker.follow(&kit.settings, !kit.painter.is_seen(), &mut kit.notes);
    if !kit.painter.is_seen() {
        // It is told each time, so that a solo game that starts meanwhile pauses too.
        screens.event(&input::Event::FocusLost, kit);
    }
    screens.frame(kit);
    kit.screenshots.follow(&mut kit.painter, &mut kit.notes);
    kit.notes.draw(&mut kit.painter, kit.passed);
    kit.painter.finish()
}

/// Returns false if the player has quit.
fn hear(pump: &mut EventPump, screens: &mut Screens, kit: &mut Kit) -> bool {
    let mut closing = false;
    pump.poll_iter().all(|raw| match raw {
        Event::Window { win_event: WindowEvent::Close, .. } => {
            // A host is asked first, and must be able to see the question.
            if !kit.painter.is_seen() {
                kit.painter.canvas().window_mut().restore();
            }
            closing = true;
            true
        }
        // SDL follows a request to close with this. A signal comes as this alone, and is obeyed.
        Event::Quit { .. } => std::mem::take(&mut closing) && !screens.may_close(kit),
        _ => {
            let events = kit.input.translate(&raw, &kit.painter, kit.now);
            events.iter().all(|event| screens.event(event, kit))
        }
    }) && kit.input.repeats(kit.now).iter().all(|event| screens.event(event, kit))
}

/// A player who has chosen none is given a knight's, and keeps it. Bots take the first names.
fn own_name(settings: &mut Settings) -> Name {
    if settings.name.is_empty() {
        settings.name = gobsmack_core::knight_name(rand::random_range(SEATS..2 * SEATS));
    }
    settings.name.clone()
}
