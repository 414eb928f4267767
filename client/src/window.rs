//! The window and its frame loop.

use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result};
use gobsmack_gameplay::SEATS;
use gobsmack_net::Keyring;
use gobsmack_protocol::Name;
use gobsmack_server_core::stop_signal;
use sdl2::EventPump;
use sdl2::event::Event;

use crate::background_task::BackgroundTask;
use crate::career_file;
use crate::connector::Connector;
use crate::display::{self, Display};
use crate::folders::{config_folder, data_folder};
use crate::frame_log::{FrameCounts, FrameLog};
use crate::input::{self, Input};
use crate::notes::Notes;
use crate::painter::Painter;
use crate::persisted::Persisted;
use crate::screen::{App, Route, Screens};
use crate::screenshots::Screenshots;
use crate::settings::Settings;
use crate::shutdown::Saves;
use crate::speaker::Speaker;

/// Effects take a longer frame as this long, so that a hitch does not skip them.
const LONGEST_FRAME: f32 = 0.1;
/// Time for the network's task to tell a server that the player has quit.
const GOODBYE: Duration = Duration::from_millis(50);

/// What the command line asks for.
pub struct Launch {
    pub first: Route,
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
    #[cfg(target_os = "linux")]
    saves.finish_at_exit();
    let outcome = show(launch, saves.clone());
    saves.finish();
    drop(entered);
    std::thread::sleep(GOODBYE);
    runtime.shutdown_background();
    outcome
}

fn show(Launch { first, keyring, name, notes, mut log }: Launch, saves: Saves) -> Result<()> {
    let mut stop = BackgroundTask::start(stop_signal()?);
    display::introduce();
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video =
        sdl.video().map_err(Error::msg).context("there is no display to open a window on")?;
    crate::sdl_guards::ignore_unknown_buttons(&video);
    let speaker = Speaker::open(&sdl);
    let mut settings =
        Persisted::open(config_folder(), Settings::read, Settings::save).never_saved_if_unread();
    let canvas = display::open(&video, settings.fullscreen)?;
    let textures = canvas.texture_creator();
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    let painter = Painter::new(canvas, &textures)?;
    let name = name.unwrap_or_else(|| own_name(&mut settings));
    let mut app = App {
        painter,
        speaker,
        notes,
        screenshots: Screenshots::default(),
        video,
        mouse: sdl.mouse(),
        typist: None,
        input: Input::open(&sdl),
        career: Persisted::open(data_folder(), career_file::read, |career, _, folder| {
            career.clone().save(folder)
        }),
        settings,
        connector: Connector::open(keyring),
        saves,
        told_unsaved: false,
        name,
        last_address: first.clone().server().map_or(String::new(), |server| server.as_typed()),
        last_mode: None,
        couch: Default::default(),
        menu_place: 0,
        now: Duration::ZERO,
        passed: 0.0,
        counts: FrameCounts::default(),
    };
    let Some(mut screens) = Screens::open(first, &mut app) else { return Ok(()) };
    let start = Instant::now();
    let mut display = Display::new(app.settings.fullscreen);
    loop {
        let now = start.elapsed();
        app.passed = (now - std::mem::replace(&mut app.now, now)).as_secs_f32().min(LONGEST_FRAME);
        if stop.take().is_some() || !hear(&mut events, &mut screens, &mut app) {
            return Ok(());
        }
        display.follow(&app.settings, &mut app.painter);
        draw(&mut screens, &mut app)?;
        let drawn = start.elapsed();
        app.painter.present();
        if let Some(log) = &mut log {
            log.write(
                [now, drawn, start.elapsed()],
                std::mem::take(&mut app.counts),
                app.painter.take_stand_ins(),
            )?;
        }
        display.wait(&app.settings, &app.painter);
    }
}

fn draw(screens: &mut Screens, app: &mut App) -> Result<()> {
    app.painter.begin()?;
    app.speaker.follow(&app.settings, !app.painter.is_seen(), app.now, &mut app.notes);
    app.input.take_notices().for_each(|notice| app.notes.warn(&notice));
    if !app.painter.is_seen() {
        // It is told each time, so that a solo game that starts meanwhile pauses too.
        screens.event(&input::Event::FocusLost, app);
    }
    screens.frame(app);
    app.screenshots.follow(&mut app.painter, &mut app.notes);
    app.notes.draw(&mut app.painter, app.passed);
    app.painter.finish()
}

/// Returns false if the player has quit.
fn hear(pump: &mut EventPump, screens: &mut Screens, app: &mut App) -> bool {
    pump.poll_iter().all(|raw| match raw {
        // The close button, or Cmd+Q on a Mac. A signal does not come this way, and is never questioned.
        Event::Quit { .. } => {
            // A host is asked first, and must be able to see the question.
            if !app.painter.is_seen() {
                app.painter.canvas().window_mut().restore();
            }
            !screens.may_close(app)
        }
        _ => {
            let events = app.input.translate(&raw, &app.painter, app.now);
            events.iter().all(|event| screens.event(event, app))
        }
    }) && app.input.repeats(app.now).iter().all(|event| screens.event(event, app))
}

/// A player who has chosen none is given a knight's, and keeps it. Bots take the first names.
fn own_name(settings: &mut Settings) -> Name {
    if settings.name.is_empty() {
        settings.name = gobsmack_bots::knight_name(rand::random_range(SEATS..2 * SEATS));
    }
    settings.name.clone()
}
