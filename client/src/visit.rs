//! One stay on a server: its link, the scene that shows it, and the server itself if it is local.

use anyhow::Result;
use gobsmack_core::{Link, Session};
use gobsmack_protocol::{ClientMessage, Entrant};

use crate::hands::Hands;
use crate::plan::{LocalServer, Plan};
use crate::scene::{self, Scene};
use crate::screen::Kit;

pub struct Visit {
    pub link: Link,
    pub hands: Hands,
    pub scene: Option<Box<dyn Scene>>,
    /// The scene of a new connection, until it has enough to take over.
    arriving: Option<Box<dyn Scene>>,
    server: Option<LocalServer>,
}

impl Visit {
    pub fn start(plan: &Plan, players: Vec<Entrant>, kit: &mut Kit) -> Result<Visit> {
        let (link, server) = plan.start(players, kit)?;
        Ok(Visit { link, hands: Hands::default(), scene: None, arriving: None, server })
    }

    /// Plays a frame. Returns true if it is the first of a new connection.
    pub fn advance(&mut self, kit: &mut Kit) -> Result<bool> {
        let renewed = self.link.receive(kit.now);
        if let Some(error) = self.link.take_ending() {
            return Err(error.into());
        }
        let Some(session) = self.link.session() else { return Ok(false) };
        if renewed {
            let guide = scene::guide(session.welcome().charter.mode);
            let ledger = self.scene.as_ref().map(|old| old.ledger().clone()).unwrap_or_default();
            self.arriving = Some((guide.open)(session.welcome(), ledger, &mut kit.painter)?);

            self.server.iter_mut().for_each(LocalServer::begin);
        }
        kit.fit(&mut self.hands, session.welcome().charter.mode);
        // A private room that a restarted server has opened afresh has no run to go back to.
        if session.gathering().is_some() && self.arriving.is_some() {
            self.scene = None;
        }
        if let Some(scene) = self.arriving.as_mut().or(self.scene.as_mut()) {
            scene.advance(session, &mut self.hands, kit)?;
            let jolt = scene.take_jolt();
            if jolt > 0.0 && kit.settings.rumble && !session.welcome().seats.is_empty() {
                kit.input.rumble(kit.input.in_use, jolt);
            }
        }
        self.scene = self.arriving.take_if(|scene| scene.is_ready()).or(self.scene.take());
        self.link.send();
        Ok(renewed)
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
