//! One game on a server: its link, the scene that shows it, and the server itself if it is local.

use anyhow::Result;
use gobsmack_gameplay::SEATS;
use gobsmack_net::Link;
use gobsmack_protocol::{ClientMessage, PlayerInfo, Welcome};
use gobsmack_session::Session;

use crate::couch::LocalPlayer;
use crate::input::Device;
use crate::input_state::InputState;
use crate::local_server::LocalServer;
use crate::plan::Plan;
use crate::scene::{self, InputStates, Scene};
use crate::screen::App;

/// On a couch, the small shakes of everybody's kills would keep every pad buzzing.
const SHARED_JOLT: f32 = 0.25;

pub struct GameSession {
    pub link: Link,
    pub input_state: InputStates,
    pub scene: Option<Box<dyn Scene>>,
    /// The scene of a new connection, until it has enough to take over.
    arriving: Option<Box<dyn Scene>>,
    server: Option<LocalServer>,
}

impl GameSession {
    pub fn start(plan: &Plan, players: Vec<PlayerInfo>, app: &mut App) -> Result<GameSession> {
        let (link, server) = plan.start(players, app)?;
        Ok(GameSession {
            link,
            input_state: InputStates::default(),
            scene: None,
            arriving: None,
            server,
        })
    }

    /// Plays a frame. Returns true if it is the first of a new connection.
    pub fn advance(&mut self, app: &mut App) -> Result<bool> {
        let renewed = self.link.receive(app.now);
        if let Some(error) = self.link.take_ending() {
            return Err(error.into());
        }
        let Some(session) = self.link.session() else { return Ok(false) };
        if renewed {
            let guide = scene::guide(session.welcome().room_settings.mode);
            let career_tracker =
                self.scene.as_ref().map(|old| old.career_tracker().clone()).unwrap_or_default();
            let scene = self.arriving.insert((guide.open)(
                session.welcome(),
                career_tracker,
                &mut app.painter,
            )?);
            self.scene.iter_mut().for_each(|old| scene.camera().clone_from(old.camera()));

            self.server.iter_mut().for_each(LocalServer::begin);
        }
        for local_player in app.couch.local_players() {
            let input_state = &mut self.input_state[usize::from(local_player.place)];
            app.apply_settings(input_state, session.welcome().room_settings.mode);
            input_state.legend.look = app.input.look_of(device(local_player, app));
        }
        // A private room that a restarted server has opened afresh has no run to go back to.
        if session.gathering().is_some() && self.arriving.is_some() {
            self.scene = None;
        }
        if let Some(scene) = self.arriving.as_mut().or(self.scene.as_mut()) {
            scene.advance(session, &mut self.input_state, app)?;
            rumble(scene.camera().take_jolts(), session.welcome(), app);
        }
        self.scene = self.arriving.take_if(|scene| scene.is_ready()).or(self.scene.take());
        self.link.send();
        Ok(renewed)
    }

    /// Brings the seats into line with the couch.
    pub fn seat_couch(&mut self, app: &mut App) {
        app.couch.follow_pads(app.input.pads());
        self.link.set_players(app.couch.player_infos(&app.name, &app.career));
    }

    pub fn let_go(&mut self) {
        self.input_state.iter_mut().for_each(InputState::let_go);
    }

    pub fn tell(&mut self, message: ClientMessage) {
        if let Some(session) = self.link.session() {
            session.send(message);
        }
    }

    /// What there is to draw, once there is something.
    pub fn showing(&self) -> Option<(&dyn Scene, &Session)> {
        Some((self.scene.as_deref()?, self.link.latest()?))
    }
}

/// For one who is alone, it is whichever is in use.
fn device(local_player: &LocalPlayer, app: &App) -> Device {
    if app.couch.is_shared() { local_player.device.unwrap_or_default() } else { app.input.in_use }
}

fn rumble(jolts: [f32; SEATS], welcome: &Welcome, app: &mut App) {
    let least = if app.couch.is_shared() { SHARED_JOLT } else { 0.0 };
    for local_player in app.couch.local_players().to_vec() {
        let jolt = welcome.seat(local_player.place).map_or(0.0, |seat| jolts[seat.index()]);
        if jolt > least && app.settings.rumble {
            app.input.rumble(device(&local_player, app), jolt);
        }
    }
}
