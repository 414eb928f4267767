//! A game in any mode: joining it, its lobby, playing, the pause menu and game over.

mod chat_box;
mod choice;
mod drawing;
mod events;
mod input_routing;
mod lobby;
mod moving;
mod net_graph;
mod next_run;
mod notices;
mod pause_button;
mod pause_menu;
mod players;
mod quick_chat;
mod results;
mod roster_feed;
mod scoreboard;
mod seat_hint;
mod server_banner;

use std::time::Duration;

use anyhow::Result;
use gobsmack_game::couch::Couch;
use gobsmack_game::scene::FrameCounts;
use gobsmack_input::commands::NET_GRAPH;
use gobsmack_input::{Device, Event, is_back};
use gobsmack_locale::tr;
use gobsmack_net::BotTeam;
use gobsmack_protocol::{Board, ClientMessage, ReadyCheckState, RoomRequest, SaveResult};
use gobsmack_transport::Address;
use gobsmack_ui::{Ui, View};

use crate::dialog::Dialog;
use crate::game_session::GameSession;
use crate::hero_select::HeroSelect;
use crate::host_page::HostPage;
use crate::play::net_graph::NetGraph;
use crate::play::roster_feed::RosterFeed;
use crate::scores::{ScoreSource, Scores};
use crate::settings::SettingsPage;
use crate::{Connector, Destination, Route, Screen, User};
use chat_box::ChatBox;
use choice::Choice;
use lobby::LobbyScreen;
use next_run::NextRunPage;
use pause_button::PauseButton;
use pause_menu::{PauseContext, PauseMenu};
use players::Players;
use results::Results;
use scoreboard::Scoreboard;
use seat_hint::SeatHint;

/// Seconds for each of "3, 2, 1".
const COUNT: f32 = 0.5;
const COPIED_SHOWS: Duration = Duration::from_secs(2);
/// So that a crash or a power cut costs little of the career.
const SAVE_EVERY: Duration = Duration::from_secs(10);

enum Overlay {
    None,
    Lobby(LobbyScreen),
    Pause(PauseMenu),
    /// The game is still paused, for this many seconds more.
    CountIn(f32),
    Results(Results),
}

/// Opened from an overlay, which it hides until it is closed.
enum Subpage {
    Players,
    Scoreboard,
    NextRun(Box<NextRunPage>),
    Heroes(Box<HeroSelect>),
    Hosting(Box<HostPage>),
    /// Any route that it returns only closes it.
    Screen(Box<dyn Screen>),
}

pub struct Play {
    destination: Destination,
    game_session: GameSession,
    overlay: Overlay,
    subpage: Option<Subpage>,
    paused_by: Option<Device>,
    /// The player has left the results, or will once the room has opened its lobby.
    is_done_with_results: bool,
    bots: BotTeam,
    chat_box: ChatBox,
    players: Players,
    /// Whether the invite reached the clipboard, and until when its button says so.
    copied: Option<(bool, Duration)>,
    scoreboard: Scoreboard,
    seat_hint: SeatHint,
    pause_button: PauseButton,
    net_graph: NetGraph,
    roster_feed: RosterFeed,
    hud: View,
    /// Over a menu.
    notices: View,
    cancel: Dialog<Route>,
    next_save: Duration,
    /// When a press on the cards was last ignored as button mashing.
    mashed_at: Option<Duration>,
}

impl Play {
    pub fn start(
        mut destination: Destination,
        now: Duration,
        user: &mut User,
        connector: &mut Connector,
    ) -> Result<Play> {
        if let Destination::Solo(options) = &mut destination {
            options.speed = user.settings.solo_speed.0.try_into()?;
        }
        user.couch.renumber();
        let player_infos = destination.players(user);
        let back = match &destination {
            Destination::Solo(_) | Destination::Host(_) => Route::Menu,
            // An invite led here without passing the rooms.
            Destination::Join(Address { room: Some(_), .. }, RoomRequest::Quick(_)) => Route::Join,
            Destination::Join(server, _) => Route::rooms(server),
        };
        Ok(Play {
            game_session: GameSession::start(&destination, player_infos, connector)?,
            overlay: Overlay::None,
            subpage: None,
            paused_by: None,
            is_done_with_results: false,
            bots: BotTeam::default(),
            chat_box: ChatBox::default(),
            players: Players::default(),
            copied: None,
            scoreboard: Scoreboard::default(),
            seat_hint: SeatHint::default(),
            pause_button: PauseButton::default(),
            net_graph: NetGraph::default(),
            roster_feed: RosterFeed::default(),
            hud: View::default(),
            notices: View::default(),
            cancel: Dialog::cancel(back),
            next_save: now + SAVE_EVERY,
            mashed_at: None,
            destination,
        })
    }

    fn is_online(&self) -> bool {
        !matches!(self.destination, Destination::Solo(_))
    }

    /// How many people play at other machines.
    pub fn others(&self) -> usize {
        let Some(session) = self.game_session.link.latest() else { return 0 };
        let people = session.roster().iter().filter(|player| !player.player_info.bot);
        people.count().saturating_sub(session.welcome().seats.len())
    }

    fn is_joining(&self) -> bool {
        self.game_session.scene.is_none() && !matches!(self.overlay, Overlay::Lobby(_))
    }

    fn choose(
        &mut self,
        choice: Choice,
        ui: &mut Ui,
        user: &mut User,
        connector: &mut Connector,
    ) -> Option<Route> {
        match choice {
            Choice::Resume => self.resume(),
            Choice::Restart => self.leave_results(ClientMessage::Restart),
            Choice::Lobby => self.leave_results(ClientMessage::OpenLobby),
            Choice::Setup if !self.is_online() => return Some(Route::SoloSetup),
            Choice::Setup => {
                let saves = self.destination.hosting().map_or(Vec::new(), |_| user.saved_runs());
                let page = NextRunPage::new(
                    self.game_session.link.latest()?,
                    self.bots.count(),
                    saves,
                    &user.career,
                );
                self.subpage = Some(Subpage::NextRun(Box::new(page)));
            }
            Choice::Heroes => {
                let mode = self.game_session.link.latest()?.welcome().room_settings.mode;
                self.subpage = Some(Subpage::Heroes(Box::new(HeroSelect::new(mode, &user.career))));
            }
            Choice::Invite => {
                let copied = ui.clipboard.set_text(&self.invite()?.to_string());
                self.copied = Some((copied.is_ok(), ui.now + COPIED_SHOWS));
            }
            Choice::Hosting => {
                let page = HostPage::new(self.destination.hosting()?.clone());
                self.subpage = Some(Subpage::Hosting(Box::new(page)));
            }
            Choice::Chat if !self.game_session.is_seated() => {
                ui.toasts.show(tr!("chat-box-watcher"))
            }
            Choice::Chat => self.chat_box.open(ui),
            Choice::Players => self.subpage = Some(Subpage::Players),
            Choice::Scoreboard => self.subpage = Some(Subpage::Scoreboard),
            Choice::DropOut => {
                user.couch.drop_out(self.leaver(&user.couch)?.local_index);
                self.resume();
            }
            Choice::Scores => {
                self.subpage = Some(Subpage::Screen(Box::new(self.scores(connector)?)))
            }
            Choice::Settings => {
                self.subpage = Some(Subpage::Screen(Box::new(SettingsPage::new(
                    self.game_session.link.latest()?.welcome().room_settings.mode,
                ))))
            }
            Choice::Leave => return Some(self.cancel.back()),
            Choice::Quit => return Some(Route::Quit),
            Choice::Ready | Choice::Outfit(_) | Choice::Read(_) => {}
        }
        None
    }

    fn leave_results(&mut self, request: ClientMessage) {
        self.is_done_with_results = true;
        self.game_session.send(request);
    }

    /// Sets how many bots this player brings to the room.
    pub fn bring_bots(&mut self, count: usize, connector: &mut Connector) -> Option<()> {
        let params = match self.destination.hosting() {
            Some(hosting) => hosting.params.clone(),
            None => connector.connect_params(&self.invite()?).ok()?,
        };
        self.bots.resize(count, &params);
        Some(())
    }

    /// The server as this player dialled it, which is the only name for it that is known to work.
    fn invite(&self) -> Option<Address> {
        if let Some(hosting) = self.destination.hosting() {
            return Some(hosting.invite());
        }
        let room = Some(self.game_session.link.latest()?.welcome().room.clone());
        let fingerprint = self.game_session.link.fingerprint();
        Some(Address { room, fingerprint, ..self.destination.server()?.clone() })
    }

    fn scores(&self, connector: &mut Connector) -> Option<Scores> {
        let source = ScoreSource::new(self.destination.server(), connector).ok()?;
        let session = self.game_session.link.latest()?;
        if let Some(SaveResult::Recorded { run, leaderboard }) = session.save_result().cloned() {
            return Some(Scores::new(source, run.outcome.board, Some((run, leaderboard))));
        }
        let party = session.roster().len().max(1) as u8;
        let run = self.game_session.scene.as_ref().map(|scene| scene.progress(session).run);
        let board = run.and_then(|run| session.board(run));
        let board = board.unwrap_or_else(|| Board::of(&session.welcome().room_settings, party));
        Some(Scores::new(source, board, None))
    }

    fn pause(&mut self, couch: &Couch) {
        let menu = PauseMenu::new(PauseContext {
            online: self.is_online(),
            hosting: self.destination.hosting().is_some(),
            seated: self.game_session.is_seated(),
            shared: couch.is_shared(),
        });
        self.set_overlay(Overlay::Pause(menu));
    }

    fn resume(&mut self) {
        let showing = self.game_session.showing();
        let counts_in = showing
            .is_some_and(|(scene, session)| session.is_paused() && scene.status().needs_count_in);
        self.set_overlay(if counts_in { Overlay::CountIn(3.0 * COUNT) } else { Overlay::None });
    }

    fn set_overlay(&mut self, overlay: Overlay) {
        self.overlay = overlay;
        self.is_done_with_results = false;
        self.subpage = None;
        self.send_pause();
    }

    fn send_pause(&mut self) {
        self.game_session.send(ClientMessage::Pause(matches!(
            self.overlay,
            Overlay::Pause(_) | Overlay::CountIn(_)
        )));
    }

    /// Call when another screen covers this one, which will then miss the release of held keys.
    pub fn release_all(&mut self) {
        self.scoreboard.release(&Event::FocusLost);
        self.game_session.release_all();
    }

    pub fn advance(
        &mut self,
        ui: &mut Ui,
        user: &mut User,
        connector: &mut Connector,
    ) -> Result<()> {
        self.update_input_owner(ui, user);
        user.couch.set_pads(ui.devices.pads());
        self.game_session.link.set_players(self.destination.players(user));
        self.suspend_inputs(ui, user);
        if ui.now >= self.next_save {
            self.next_save = ui.now + SAVE_EVERY;
            user.career.save();
        }
        if self.game_session.advance(ui, user)? {
            self.send_pause();
            self.net_graph.reset();
            if let Some(server) = self.destination.server() {
                connector.remember(server);
            }
            if let (Overlay::Lobby(lobby), Some(session)) =
                (&self.overlay, self.game_session.link.session())
            {
                lobby.resend_state(session, user);
            }
        }
        quick_chat::sound(&self.game_session.link.chat, ui.now, &mut ui.speaker);
        if self.shows_scoreboard()
            && let Some(session) = self.game_session.link.session()
        {
            self.scoreboard.ask_pings(session, ui.now);
        }
        if self.game_session.link.latest().is_some_and(|session| session.ready_check().is_some()) {
            self.wait_in_lobby(ui, user, connector);
            return Ok(());
        }
        let stats = self.game_session.link.stats();
        let online = self.is_online();
        let seated = self.game_session.is_seated();
        let (Some((scene, session)), Some(stats)) = (self.game_session.showing(), stats) else {
            return Ok(());
        };
        self.roster_feed.advance(session, ui.dt);
        self.net_graph.read(ui.now, &stats, scene.status().corrections);
        match (&mut self.overlay, scene.status().over) {
            (Overlay::Results(results), true) => results.advance(ui.dt),
            (_, true) => self.set_overlay(Overlay::Results(Results::new(online, seated))),
            (Overlay::CountIn(left), false) if *left > ui.dt => *left -= ui.dt,
            (Overlay::Results(_) | Overlay::CountIn(_) | Overlay::Lobby(_), false) => {
                self.set_overlay(Overlay::None)
            }
            (Overlay::None | Overlay::Pause(_), false) => {}
        }
        Ok(())
    }

    /// A player may go on reading their results while the others are in the lobby.
    fn wait_in_lobby(&mut self, ui: &mut Ui, user: &mut User, connector: &mut Connector) {
        let is_reading = self.game_session.is_seated() && !self.is_done_with_results;
        match &mut self.overlay {
            Overlay::Lobby(_) => {}
            Overlay::Results(results) if is_reading => results.advance(ui.dt),
            _ => {
                let is_first = self.game_session.scene.take().is_none();
                // Whoever is left of a couch becomes its first player, unless heroes wait for theirs.
                let ready_check = self.game_session.link.latest().and_then(|it| it.ready_check());
                if !matches!(ready_check, Some(ReadyCheckState::Resuming { .. })) {
                    user.couch.renumber();
                }
                let lobby = LobbyScreen::new(self.destination.hosting().is_some());
                self.set_overlay(Overlay::Lobby(lobby));
                // A host sees the invite first. For other players this does nothing.
                if is_first {
                    self.choose(Choice::Hosting, ui, user, connector);
                }
            }
        }
    }

    fn shows_scoreboard(&self) -> bool {
        let held = self.scoreboard.is_held() && matches!(self.overlay, Overlay::None);
        held || matches!(self.subpage, Some(Subpage::Scoreboard))
    }
}

impl Screen for Play {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        user: &mut User,
        connector: &mut Connector,
    ) -> Option<Route> {
        if NET_GRAPH.is_given(event) {
            self.net_graph.shown = !self.net_graph.shown;
        }
        self.scoreboard.release(event);
        self.suspend_inputs(ui, user);
        if self.track_suspended_input(event, ui, user) {
            return None;
        }
        if self.is_joining() {
            self.gameplay_event(event, ui, user);
            // Only a game online draws its Cancel button.
            if self.is_online() {
                return self.cancel.event(event, ui);
            }
            return is_back(event).then(|| self.cancel.back());
        }
        let choice = if ui.is_bystander(event) {
            if matches!(self.overlay, Overlay::None) {
                self.gameplay_event(event, ui, user);
            }
            None
        } else if self.chat_box.is_open() {
            self.chat_event(event, ui, user);
            None
        } else if self.subpage.is_some() {
            self.page_event(event, ui, user, connector)
        } else {
            self.overlay_event(event, ui, user)
        };
        let choice = choice?;
        ui.input_owner = event.device();
        let route = self.choose(choice, ui, user, connector);
        self.update_input_owner(ui, user);
        route
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, connector: &mut Connector) -> Result<()> {
        self.advance(ui, user, connector)?;
        self.draw(ui, user, connector)
    }

    fn redirect(&mut self, ui: &mut Ui) -> Option<Route> {
        self.follow_party(ui)
    }

    fn is_in_play(&self) -> bool {
        matches!(self.overlay, Overlay::None) && !self.is_joining()
    }

    fn counts(&self) -> FrameCounts {
        self.game_session.counts()
    }
}
