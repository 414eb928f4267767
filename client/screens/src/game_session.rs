//! One game on a server: its link, the scene that shows it, and the server itself if it is local.

use anyhow::Result;
use gobsmack_game::couch::{Couch, LocalPlayer};
use gobsmack_game::modes::mode_info;
use gobsmack_game::scene::{CareerNews, FrameCounts, InputStates, Scene};
use gobsmack_gameplay::{SEATS, Seat};
use gobsmack_host::LocalServer;
use gobsmack_input::{Device, Devices, Event, InputState};
use gobsmack_net::Link;
use gobsmack_protocol::{ClientMessage, PlayerInfo, Welcome};
use gobsmack_render::Painter;
use gobsmack_session::Session;
use gobsmack_storage::{CareerTracker, today};
use gobsmack_ui::Ui;

use crate::{Connector, Destination, User};

/// On a couch, the small shakes of everybody's kills would keep every pad buzzing.
const SHARED_JOLT: f32 = 0.25;

/// In seconds.
const FADE_TIME: f32 = 0.25;
/// A new stage stays dark while its art is baked, but for less than the lull before its first wave.
const LONGEST_FADE_HOLD: f32 = 1.2;

pub struct GameSession {
    pub link: Link,
    pub inputs: InputStates,
    pub scene: Option<Box<dyn Scene>>,
    pub career_tracker: CareerTracker,
    /// The scene of a new connection or stage, until it is ready to replace `scene`.
    next_scene: Option<Box<dyn Scene>>,
    /// That of the newest scene.
    stage: Vec<u8>,
    /// The connection or its stage is new, and its scene has yet to be opened.
    needs_scene: bool,
    is_changing_stage: bool,
    /// How far the picture has faded for a change of stage, from 0 to 1.
    pub fade: f32,
    /// Seconds for which the fade may yet wait for art.
    fade_hold: f32,
    server: Option<LocalServer>,
    /// The seed of the bot that plays the first hero, if one does.
    autoplay: Option<u64>,
}

impl GameSession {
    pub fn start(
        destination: &Destination,
        players: Vec<PlayerInfo>,
        connector: &mut Connector,
    ) -> Result<GameSession> {
        let (link, server) = destination.start(players, connector)?;
        let autoplay = match destination {
            Destination::Solo(options) if options.autoplay => {
                Some(options.game.seed.unwrap_or_else(rand::random))
            }
            _ => None,
        };
        Ok(GameSession {
            link,
            inputs: InputStates::default(),
            scene: None,
            career_tracker: CareerTracker::default(),
            next_scene: None,
            stage: Vec::new(),
            needs_scene: false,
            is_changing_stage: false,
            fade: 0.0,
            fade_hold: 0.0,
            server,
            autoplay,
        })
    }

    /// Plays a frame. Returns true if it is the first of a new connection or stage.
    pub fn advance(&mut self, ui: &mut Ui, user: &mut User) -> Result<bool> {
        self.needs_scene |= self.link.receive(ui.now);
        let is_new_connection = self.needs_scene;
        if let Some(error) = self.link.take_ending() {
            return Err(error.into());
        }
        let Some(session) = self.link.session() else { return Ok(false) };
        let mode = session.welcome().room_settings.mode;
        if self.fade > 0.0 {
            ui.painter.defer_baking();
        }
        if is_new_connection {
            let open = |painter: &mut Painter| (mode_info(mode).open)(session.welcome(), painter);
            let Some(mut scene) = ui.painter.load_gradually(open)? else { return Ok(false) };
            self.needs_scene = false;
            let is_same_stage =
                std::mem::replace(&mut self.stage, session.welcome().stage.clone()) == self.stage;
            self.is_changing_stage = self.scene.is_some() && !is_same_stage;
            if let Some(old) = self.scene.as_mut().filter(|_| is_same_stage) {
                scene.camera().clone_from(old.camera());
            }
            if let Some(seed) = self.autoplay {
                scene.start_autoplay(seed);
            }
            self.next_scene = Some(scene);
            if let Some(server) = &mut self.server {
                server.start_bots_and_loss();
            }
        }
        // A change of settings or of device applies at once.
        let newest = self.next_scene.as_ref().or(self.scene.as_ref());
        let mode = newest.and_then(|scene| scene.controls()).unwrap_or(mode);
        for player in user.couch.local_players() {
            let glyphs = ui.devices.glyphs_of(device(player, &user.couch, &ui.devices));
            let labels = user.button_labels(mode, glyphs);
            self.inputs[usize::from(player.local_index)].configure(
                mode,
                labels,
                user.settings.fire_mode(),
            );
        }
        if let Some(scene) = self.next_scene.as_mut().or(self.scene.as_mut()) {
            scene.predict(session, &mut self.inputs, ui)?;
            let status = scene.status();
            let mut new_feats = Vec::new();
            if status.ready {
                let progress = scene.progress(session);
                let board = session.board(progress.run);
                new_feats = self.career_tracker.update(&progress, board, today(), &mut user.career);
            }
            if !new_feats.is_empty() {
                session.send(ClientMessage::SetLocked(user.career.feats.locked_cards()));
            }
            if status.over || !new_feats.is_empty() {
                user.career.save();
            }
            let career = CareerNews { best: self.career_tracker.best(), new_feats };
            scene.animate(session, &self.inputs, &user.settings, &career, ui);
            rumble(scene.camera().take_jolts(), session.welcome(), user, &mut ui.devices);
        }
        if let Some(ready) = self.next_scene.take_if(|scene| scene.status().ready) {
            let is_first = self.scene.replace(ready).is_none();
            if std::mem::take(&mut self.is_changing_stage) || is_first {
                ui.painter.defer_baking();
                self.fade = 1.0;
                self.fade_hold = LONGEST_FADE_HOLD;
            }
        }
        self.fade_hold -= ui.dt;
        let lacks_art = self.fade_hold > 0.0 && !ui.painter.frame_work().deferred.is_empty();
        let way = if self.is_changing_stage || lacks_art { 1.0 } else { -1.0 };
        self.fade = (self.fade + way * ui.dt / FADE_TIME).clamp(0.0, 1.0);
        self.link.send();
        Ok(is_new_connection)
    }

    pub fn release_all(&mut self) {
        self.inputs.iter_mut().for_each(InputState::release_all);
    }

    pub fn send(&mut self, message: ClientMessage) {
        if let Some(session) = self.link.session() {
            session.send(message);
        }
    }

    /// What there is to draw, once there is something.
    pub fn showing(&self) -> Option<(&dyn Scene, &Session)> {
        Some((self.scene.as_deref()?, self.link.latest()?))
    }

    pub fn counts(&self) -> FrameCounts {
        self.scene.as_ref().map(|scene| scene.counts()).unwrap_or_default()
    }

    pub fn is_seated(&self) -> bool {
        self.link.latest().is_some_and(|session| !session.welcome().seats.is_empty())
    }

    pub fn seat_of(&self, device: Device, couch: &Couch) -> Option<Seat> {
        self.link.latest()?.welcome().seat(couch.owner(device)?.local_index)
    }

    /// Whether a local player has a prompt open, such as a choice of cards.
    pub fn is_prompting_player(&self, local_index: u8) -> bool {
        self.showing().is_some_and(|(scene, session)| {
            session.welcome().seat(local_index).is_some_and(|seat| scene.is_asking(seat))
        })
    }

    /// The same, of the player who holds a device.
    pub fn is_asking(&self, device: Device, couch: &Couch) -> bool {
        couch.owner(device).is_some_and(|player| self.is_prompting_player(player.local_index))
    }

    /// Whether an event is a hero's action, which wins over a command that is on the same key.
    pub fn is_bound(&self, event: &Event, couch: &Couch) -> bool {
        let keys =
            &self.inputs[usize::from(couch.local_players()[0].local_index)].button_labels.keys;
        event.pressed().is_some_and(|source| !keys.buttons(source).is_empty())
    }
}

/// A lone player has whichever device is in use.
fn device(player: &LocalPlayer, couch: &Couch, devices: &Devices) -> Device {
    if couch.is_shared() { player.device.unwrap_or_default() } else { devices.in_use }
}

fn rumble(jolts: [f32; SEATS], welcome: &Welcome, user: &User, devices: &mut Devices) {
    let least = if user.couch.is_shared() { SHARED_JOLT } else { 0.0 };
    for player in user.couch.local_players() {
        let jolt = welcome.seat(player.local_index).map_or(0.0, |seat| jolts[seat.index()]);
        if jolt > least && user.settings.rumble {
            devices.rumble(device(player, &user.couch, devices), jolt);
        }
    }
}
