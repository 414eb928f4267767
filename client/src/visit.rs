//! One stay on a server: its link, the scene that shows it, and the server itself if it is local.

use anyhow::Result;
use gobsmack_core::{Link, Session};
use gobsmack_gameplay::SEATS;
use gobsmack_protocol::{ClientMessage, Entrant, Welcome};

use crate::couch::Sitter;
use crate::hands::Hands;
use crate::input::Device;
use crate::local_server::LocalServer;
use crate::plan::Plan;
use crate::scene::{self, AllHands, Scene};
use crate::screen::App;

/// On a couch, the small shakes of everybody's kills would keep every pad buzzing.
const SHARED_JOLT: f32 = 0.25;

pub struct Visit {
    pub link: Link,
    pub hands: AllHands,
    pub scene: Option<Box<dyn Scene>>,
    /// The scene of a new connection, until it has enough to take over.
    arriving: Option<Box<dyn Scene>>,
    server: Option<LocalServer>,
}

impl Visit {
    pub fn start(plan: &Plan, players: Vec<Entrant>, app: &mut App) -> Result<Visit> {
        let (link, server) = plan.start(players, app)?;
        Ok(Visit { link, hands: AllHands::default(), scene: None, arriving: None, server })
    }

    /// Plays a frame. Returns true if it is the first of a new connection.
    pub fn advance(&mut self, app: &mut App) -> Result<bool> {
        let renewed = self.link.receive(app.now);
        if let Some(error) = self.link.take_ending() {
            return Err(error.into());
        }
        let Some(session) = self.link.session() else { return Ok(false) };
        if renewed {
            let guide = scene::guide(session.welcome().charter.mode);
            let ledger = self.scene.as_ref().map(|old| old.ledger().clone()).unwrap_or_default();
            let scene =
                self.arriving.insert((guide.open)(session.welcome(), ledger, &mut app.painter)?);
            self.scene.iter_mut().for_each(|old| scene.camera().clone_from(old.camera()));

            self.server.iter_mut().for_each(LocalServer::begin);
        }
        for sitter in app.couch.sitters() {
            let hands = &mut self.hands[usize::from(sitter.place)];
            app.apply_settings(hands, session.welcome().charter.mode);
            hands.legend.look = app.input.look_of(device(sitter, app));
        }
        // A private room that a restarted server has opened afresh has no run to go back to.
        if session.gathering().is_some() && self.arriving.is_some() {
            self.scene = None;
        }
        if let Some(scene) = self.arriving.as_mut().or(self.scene.as_mut()) {
            scene.advance(session, &mut self.hands, app)?;
            rumble(scene.camera().take_jolts(), session.welcome(), app);
        }
        self.scene = self.arriving.take_if(|scene| scene.is_ready()).or(self.scene.take());
        self.link.send();
        Ok(renewed)
    }

    /// Brings the seats into line with the couch.
    pub fn seat_couch(&mut self, app: &mut App) {
        app.couch.follow_pads(app.input.pads());
        self.link.set_players(app.couch.entrants(&app.name, &app.career));
    }

    pub fn let_go(&mut self) {
        self.hands.iter_mut().for_each(Hands::let_go);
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
fn device(sitter: &Sitter, app: &App) -> Device {
    if app.couch.is_shared() { sitter.device.unwrap_or_default() } else { app.input.in_use }
}

fn rumble(jolts: [f32; SEATS], welcome: &Welcome, app: &mut App) {
    let least = if app.couch.is_shared() { SHARED_JOLT } else { 0.0 };
    for sitter in app.couch.sitters().to_vec() {
        let jolt = welcome.seat(sitter.place).map_or(0.0, |seat| jolts[seat.index()]);
        if jolt > least && app.settings.rumble {
            app.input.rumble(device(&sitter, app), jolt);
        }
    }
}
