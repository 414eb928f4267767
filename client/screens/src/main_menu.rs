//! The first screen, with bots playing beside it.

use std::cell::Cell;
use std::rc::Rc;

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::Surface;
use gobsmack_game::menu_figure;
use gobsmack_game::scene::{FrameCounts, Layer};
use gobsmack_host::SoloOptions;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::{Mode, SavedRun};
use gobsmack_render::palette::{INK, ROYAL};
use gobsmack_render::{Align, Art};
use gobsmack_server_core::GameOptions;
use gobsmack_sound::Music;
use gobsmack_storage::read_saves;
use gobsmack_ui::widgets::{
    FROM_ABOVE, FROM_BELOW, FROM_LEFT, button, column, main_button, note, row, small_button,
    spacer, text,
};
use gobsmack_ui::{Node, Ui, View};

use crate::game_session::GameSession;
use crate::saved_runs::{continue_route, save_title};
use crate::{Connector, Destination, Route, Screen, User};

const DEMO_BOTS: u8 = 3;
const DEMO_GOBLINS: u16 = 9;
/// Seconds that the demo takes to fade in, which hides its empty first frames.
const FADE: f32 = 0.6;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum MenuItem {
    /// With no run to continue, the focus starts on the next.
    #[default]
    Continue,
    Solo,
    Join,
    Host,
    Career,
    Scores,
    Tutorial,
    Settings,
    Quit,
    AskToQuit,
}

pub struct MainMenu {
    view: View<MenuItem>,
    /// The router keeps it for the next time that this opens.
    selection: Rc<Cell<MenuItem>>,
    /// The runs that can be continued.
    saves: Vec<SavedRun>,
    /// There is none while the window is minimised.
    demo: Option<GameSession>,
    shown_for: f32,
}

impl MainMenu {
    pub fn new(
        selection: Rc<Cell<MenuItem>>,
        ui: &mut Ui,
        user: &mut User,
        connector: &mut Connector,
    ) -> Result<MainMenu> {
        let mut view = View::default();
        view.set_focus(selection.get());
        user.couch.remove_guests();
        let mut saves = Vec::new();
        for save in user.folders.data.iter().flat_map(|folder| read_saves(folder, Mode::ALL)) {
            match save {
                Ok(run) => saves.push(run),
                Err(why) => {
                    ui.toasts.warn(&tr!("main-menu-continue.damaged", reason = why.to_string()))
                }
            }
        }
        Ok(MainMenu { view, selection, saves, demo: Some(start_demo(connector)?), shown_for: 0.0 })
    }

    fn play_demo(&mut self, ui: &mut Ui, user: &mut User, connector: &mut Connector) -> Result<()> {
        let demo = match &mut self.demo {
            Some(demo) => demo,
            None => self.demo.insert(start_demo(connector)?),
        };
        ui.speaker.effects_muted = true;
        let played = demo.advance(ui, user);
        ui.speaker.effects_muted = false;
        played?;
        if let Some((scene, session)) = demo.showing() {
            scene.draw(Layer::World, session, &mut ui.painter);
            if demo.fade < 1.0 {
                self.shown_for += ui.dt;
            }
        }
        // Every page that this leads to has it.
        menu_figure::prefetch_landscape(&mut ui.painter);
        if self.shown_for < FADE {
            ui.painter.wash(INK, 1.0 - self.shown_for / FADE);
        }
        Ok(())
    }
}

/// The ways to play hang on a banner at the side, and the rest lie along the ground.
fn menu<'a>(saves: &[SavedRun]) -> Node<'a, MenuItem> {
    let logo =
        Node::default().fixed(330.0, 112.0).align_self(Align::Centre).drawing(|painter, place| {
            painter.draw(
                Art::Small("logo", 56),
                place.area.centre() + Vec2::Y * (place.time * 1.6).sin() * 3.0,
            );
            Ok(())
        });
    let first = match saves {
        [] => vec![main_button(tr!("main-menu-solo"), MenuItem::Solo)],
        [latest, others @ ..] => {
            let about = match others {
                [] => save_title(latest),
                _ => tr!("main-menu-continue.several", count = saves.len()),
            };
            let resume = main_button(tr!("main-menu-continue"), MenuItem::Continue);
            vec![
                column([resume, text(about).size(14).centred()]).gap(6.0),
                button(tr!("main-menu-solo"), MenuItem::Solo),
            ]
        }
    };
    let ways = first.into_iter().chain([
        button(tr!("common-join"), MenuItem::Join),
        button(tr!("main-menu-host"), MenuItem::Host),
    ]);
    let ways = ways.zip(1_u8..).map(|(way, place)| way.enters(FROM_LEFT, 0.07 * f32::from(place)));
    let banner = column([
        logo,
        text(tr!("main-menu-tagline")).size(16).centred().width(340.0),
        column(ways).gap(16.0),
    ]);
    let banner = banner
        .gap(18.0)
        .on(Surface::Pennant(ROYAL.lerp(INK, 0.35)))
        .pad_each([36.0, 30.0, 36.0, 30.0]);
    let others = [
        small_button(tr!("main-menu-career"), MenuItem::Career),
        small_button(tr!("common-scores"), MenuItem::Scores),
        small_button(tr!("main-menu-tutorial"), MenuItem::Tutorial),
        small_button(tr!("common-settings"), MenuItem::Settings),
        small_button(tr!("common-quit"), MenuItem::Quit),
    ];
    let version =
        note(tr!("main-menu-version", version = env!("CARGO_PKG_VERSION"))).size(13).one_line();
    let top =
        row([banner.enters(FROM_ABOVE, 0.0), spacer(), version.margin([0.0, 10.0, 0.0, 0.0])]);
    let bottom = row(others).gap(14.0).stretch().enters(FROM_BELOW, 0.25);
    column([top.align(Align::Left), spacer(), bottom]).pad_each([44.0, 0.0, 20.0, 16.0])
}

fn start_demo(connector: &mut Connector) -> Result<GameSession> {
    let game = GameOptions { practice: Some(DEMO_GOBLINS), ..GameOptions::default() };
    let destination = Destination::Solo(Box::new(SoloOptions {
        game,
        bots: DEMO_BOTS,
        ..SoloOptions::default()
    }));
    GameSession::start(&destination, Vec::new(), connector)
}

impl Screen for MainMenu {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        _: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        let chosen = self.view.choice_or(MenuItem::AskToQuit, event, ui);
        self.selection.set(self.view.focus().copied().unwrap_or_default());
        Some(match chosen? {
            MenuItem::Continue if self.saves.len() > 1 => Route::SavedRuns,
            MenuItem::Continue => continue_route(self.saves.first()?.clone()),
            MenuItem::Solo => Route::SoloSetup,
            MenuItem::Join => Route::Join,
            MenuItem::Host => Route::MakeOwnRoom,
            MenuItem::Career => Route::Career,
            MenuItem::Scores => Route::Scores(None),
            MenuItem::Tutorial => Route::Tutorial,
            MenuItem::Settings => Route::Settings,
            MenuItem::Quit => Route::Quit,
            MenuItem::AskToQuit => Route::AskToQuit,
        })
    }

    fn counts(&self) -> FrameCounts {
        self.demo.as_ref().map(GameSession::counts).unwrap_or_default()
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, connector: &mut Connector) -> Result<()> {
        ui.speaker.music(Music::Menu, false);
        if ui.painter.is_visible() {
            self.play_demo(ui, user, connector)?;
        } else {
            self.demo = None;
            self.shown_for = 0.0;
        }
        self.view.draw(ui, menu(&self.saves));
        Ok(())
    }
}
