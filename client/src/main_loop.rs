//! The frame loop. It gives the platform's events to the screens, and shows what they draw.

use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use anyhow::Result;
use gobsmack_host::{ServerHome, Shutdown};
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_net::Keyring;
use gobsmack_platform::{EventSource, FramePacer, InviteLinks, Platform, Polled, Window};
use gobsmack_protocol::Name;
use gobsmack_screens::{BackgroundTask, Connector, Route, Router, User};
use gobsmack_server_core::stop_signal;
use gobsmack_storage::Folders;
use gobsmack_transport::Network;
use gobsmack_ui::{Toasts, Ui};

use crate::audio::Audio;
use crate::fatal;
use crate::frame_log::FrameLog;
use crate::screenshots::Screenshots;

/// Time for the network's task to tell a server that the player has quit.
const GOODBYE: Duration = Duration::from_millis(50);

/// What the command line asks for.
pub struct Launch {
    pub first: Route,
    pub keyring: Keyring,
    pub name: Option<Name>,
    pub toasts: Toasts,
    pub log: Option<FrameLog>,
}

pub fn run(launch: Launch) -> Result<()> {
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let entered = runtime.enter();
    let shutdown = Shutdown::default();
    #[cfg(target_os = "linux")]
    shutdown.finish_at_exit();
    // Runs are saved, and the router is given its port back, even after a panic.
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| run_window(launch, shutdown.clone())));
    shutdown.finish();
    drop(entered);
    std::thread::sleep(GOODBYE);
    runtime.shutdown_background();
    outcome.unwrap_or_else(|panic| panic::resume_unwind(panic))
}

fn run_window(launch: Launch, shutdown: Shutdown) -> Result<()> {
    let Launch { first, keyring, name, toasts, mut log } = launch;
    // A signal ends the game at once, where the close button may ask a host first.
    let mut stop = BackgroundTask::start(stop_signal()?);
    let platform = Platform::start()?;
    let folders = Folders::of_user();
    let mut audio = Audio::start(folders.music());
    let mut screenshots = Screenshots::new(&folders);
    let home = ServerHome { folder: folders.data.clone(), shutdown, ..ServerHome::default() };
    let user = User::open(folders, name);
    user.settings.language.language().set_for_process();
    let mut invite_links = InviteLinks::default();
    let mut window = platform.open_window(user.settings.fullscreen)?;
    let mut events = platform.event_source()?;
    let mut ui = Ui::new(window.painter(), platform.clipboard());
    ui.toasts = toasts;
    let mut router =
        Router::new(first, user, Connector::open(Network::Udp, home, keyring), &mut ui);
    let start = Instant::now();
    let mut pacer = FramePacer::start();
    loop {
        ui.set_time(start.elapsed());
        dispatch_events(&mut events, &mut window, &mut router, &mut screenshots, &mut ui);
        if stop.take().is_some() || router.has_quit() {
            return Ok(());
        }
        let settings = &router.user().settings;
        settings.language.language().set_for_process();
        if let Err(why) = invite_links.apply(settings.invite_links) {
            ui.toasts.warn(&tr!("toast-links-unchanged", reason = why.to_string()));
        }
        if let Some(notice) = fatal::take_report_notice() {
            ui.toasts.warn(&notice);
        }
        window.apply_settings(settings);
        window.begin(&mut ui.painter)?;
        audio.update(&platform, &router.user().settings, &mut ui);
        draw(&mut router, &mut screenshots, &mut ui)?;
        events.rumble(&mut ui.devices);
        update_window(&mut window, &ui)?;
        let drawn = start.elapsed();
        if ui.painter.is_visible() {
            window.present();
        }
        if let Some(log) = &mut log {
            let times = [ui.now, drawn, start.elapsed()];
            let stand_ins = ui.painter.take_placeholders_drawn();
            log.write(times, router.counts(), stand_ins, ui.painter.frame_work())?;
        }
        pacer.wait(&router.user().settings, &window);
    }
}

fn dispatch_events(
    events: &mut EventSource,
    window: &mut Window,
    router: &mut Router,
    screenshots: &mut Screenshots,
    ui: &mut Ui,
) {
    while !router.needs_frame()
        && let Some(polled) = events.poll(&mut ui.devices, window.fit(), ui.now)
    {
        match polled {
            Polled::CloseRequested => {
                // A host is asked first, and must be able to see the question.
                if !window.is_visible() {
                    window.restore();
                }
                router.request_close();
            }
            Polled::Link(link) => router.open_link(&link, ui),
            Polled::Input(events) => {
                for event in &events {
                    screenshots.event(event);
                    router.event(event, ui);
                }
                // The very next key may be meant for a field that this one has opened.
                window.set_text_input(ui.window.text_input);
            }
        }
    }
    events.take_notices().for_each(|notice| ui.toasts.warn(&notice));
}

fn draw(router: &mut Router, screenshots: &mut Screenshots, ui: &mut Ui) -> Result<()> {
    if !ui.painter.is_visible() {
        // It is told each time, so that a solo game that starts meanwhile pauses too.
        router.event(&Event::FocusLost, ui);
    }
    router.frame(ui);
    screenshots.update(&mut ui.painter, &mut ui.toasts);
    Toasts::draw(ui);
    ui.painter.finish()
}

fn update_window(window: &mut Window, ui: &Ui) -> Result<()> {
    window.set_text_input(ui.window.text_input);
    window.set_caret(ui.painter.caret);
    window.show_cursor(ui.window.shows_cursor);
    window.set_title(&ui.window.title())
}
