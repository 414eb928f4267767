//! A game in any mode: joining it, its lobby, playing, the pause menu and game over.

mod calls;
mod choice;
mod drawing;
mod events;
mod lobby;
mod pause_button;
mod players;
mod scoreboard;
mod seat_hint;
mod server_banner;
mod steering;
mod talk;

use std::time::Duration;

use anyhow::Result;
use gobsmack_protocol::{Board, ClientMessage, RoomRequest, SaveResult};
use gobsmack_transport::Address;

use super::host_page::HostPage;
use super::scores::Scores;
use super::settings::SettingsPage;
use super::{App, Route, Screen};
use crate::commands::NET_GRAPH;
use crate::game_session::GameSession;
use crate::input::{Device, Event};
use crate::menu::{Menu, is_back};
use crate::net_graph::NetGraph;
use crate::plan::Plan;
use crate::roster_feed::RosterFeed;

use choice::{Choice, Company};
use lobby::LobbyScreen;
use pause_button::PauseButton;
use players::Players;
use scoreboard::Scoreboard;
use seat_hint::SeatHint;
use talk::ChatBox;

/// The last blow is seen to land before the results cover it.
const RESULTS_APPEAR: f32 = 1.0;
/// Keys that were being mashed must not skip the results.
const RESULTS_LISTEN: f32 = RESULTS_APPEAR + 0.7;
/// Seconds for each of "3, 2, 1".
const COUNT: f32 = 0.5;
const COPIED_SHOWS: Duration = Duration::from_secs(2);
/// So that a crash or a power cut costs little of the career.
const SAVE_EVERY: Duration = Duration::from_secs(10);

enum Overlay {
    None,
    Lobby(LobbyScreen),
    Pause(Menu<Choice>),
    /// The game is still paused, for this many seconds more.
    CountIn(f32),
    Results {
        menu: Menu<Choice>,
        age: f32,
    },
}

/// Opened from an overlay, which it hides until it is closed.
enum Page {
    Players,
    Scoreboard(Menu<()>),
    /// It closes when it would go anywhere.
    Screen(Box<dyn Screen>),
}

pub struct Play {
    plan: Plan,
    game_session: GameSession,
    overlay: Overlay,
    page: Option<Page>,
    paused_by: Option<Device>,
    talk: ChatBox,
    players: Players,
    /// Whether the invite reached the clipboard, and until when its button says so.
    copied: Option<(bool, Duration)>,
    scoreboard: Scoreboard,
    seat_hint: SeatHint,
    pause_button: PauseButton,
    net_graph: NetGraph,
    roster_feed: RosterFeed,
    cancel: Menu<Route>,
    next_save: Duration,
    /// When a tap was last kept from taking a card.
    mashed_at: Option<Duration>,
}

impl Play {
    pub fn start(plan: Plan, app: &mut App) -> Result<Play> {
        app.couch.close_up();
        let player_infos = app.couch.player_infos(&app.name, &app.career);
        let back = match &plan {
            Plan::Solo(_) | Plan::Host(_) => Route::Menu,
            // An invite led here without passing the rooms.
            Plan::Join(Address { room: Some(_), .. }, RoomRequest::Quick(_)) => Route::Join,
            Plan::Join(server, _) => Route::rooms(server),
        };
        Ok(Play {
            game_session: GameSession::start(&plan, player_infos, app)?,
            overlay: Overlay::None,
            page: None,
            paused_by: None,
            talk: ChatBox::default(),
            players: Players::new(),
            copied: None,
            scoreboard: Scoreboard::default(),
            seat_hint: SeatHint::default(),
            pause_button: PauseButton::default(),
            net_graph: NetGraph::default(),
            roster_feed: RosterFeed::default(),
            cancel: Menu::row([("Cancel", back)]),
            next_save: app.now + SAVE_EVERY,
            mashed_at: None,
            plan,
        })
    }

    fn is_online(&self) -> bool {
        !matches!(self.plan, Plan::Solo(_))
    }

    /// How many players are at other machines.
    pub fn others(&self) -> usize {
        let Some(session) = self.game_session.link.latest() else { return 0 };
        session.roster().len().saturating_sub(session.welcome().seats.len())
    }

    fn is_joining(&self) -> bool {
        self.game_session.scene.is_none() && !matches!(self.overlay, Overlay::Lobby(_))
    }

    fn choose(&mut self, choice: Choice, app: &mut App) -> Option<Route> {
        match choice {
            Choice::Resume => self.resume(),
            Choice::Restart => self.game_session.tell(ClientMessage::Restart),
            Choice::Invite => {
                let copied = app.video.clipboard().set_clipboard_text(&self.invite()?.to_string());
                self.copied = Some((copied.is_ok(), app.now + COPIED_SHOWS));
            }
            Choice::Hosting => {
                let page = HostPage::new(self.plan.hosting()?.clone());
                self.page = Some(Page::Screen(Box::new(page)));
            }
            Choice::Chat if !self.is_seated() => app.notes.tell("Watchers cannot chat.".into()),
            Choice::Chat => self.talk.open(app),
            Choice::Players => self.page = Some(Page::Players),
            Choice::Scoreboard => self.page = Some(Page::Scoreboard(Menu::row([("Back", ())]))),
            Choice::DropOut => {
                app.couch.drop_out(self.leaver(app)?.place);
                self.resume();
            }
            Choice::Scores => self.page = Some(Page::Screen(Box::new(self.scores(app)?))),
            Choice::Settings => {
                self.page = Some(Page::Screen(Box::new(SettingsPage::new(
                    self.game_session.link.latest()?.welcome().room_settings.mode,
                ))))
            }
            Choice::Leave => return Some(self.cancel.choice()),
            Choice::Quit => return Some(Route::Quit),
            Choice::Ready | Choice::Kit | Choice::Look => {}
        }
        None
    }

    /// The server as this player dialled it, which is the only name for it that is known to work.
    fn invite(&self) -> Option<Address> {
        if let Some(hosting) = self.plan.hosting() {
            return Some(hosting.invite());
        }
        let room = Some(self.game_session.link.latest()?.welcome().room.clone());
        let fingerprint = self.game_session.link.fingerprint();
        Some(Address { room, fingerprint, ..self.plan.server()?.clone() })
    }

    fn scores(&self, app: &mut App) -> Option<Scores> {
        let server = self
            .plan
            .server()
            .map(|server| app.connector.connect_params(server))
            .transpose()
            .ok()?;
        let session = self.game_session.link.latest()?;
        if let Some(SaveResult::Recorded { run, leaderboard }) = session.save_result().cloned() {
            return Some(Scores::new(server, run.outcome.board, Some((run, leaderboard))));
        }
        let room_settings = &session.welcome().room_settings;
        let party = session.roster().len().max(1) as u8;
        let board = Board { mode: room_settings.mode, difficulty: room_settings.difficulty, party };
        Some(Scores::new(server, board, None))
    }

    fn pause(&mut self, app: &App) {
        let menu = choice::pause_menu(Company {
            online: self.is_online(),
            hosting: self.plan.hosting().is_some(),
            seated: self.is_seated(),
            shared: app.couch.is_shared(),
        });
        self.cover(Overlay::Pause(menu));
    }

    fn resume(&mut self) {
        let showing = self.game_session.showing();
        let warn =
            showing.is_some_and(|(scene, session)| session.is_paused() && scene.needs_count_in());
        self.cover(if warn { Overlay::CountIn(3.0 * COUNT) } else { Overlay::None });
    }

    fn cover(&mut self, overlay: Overlay) {
        self.overlay = overlay;
        self.page = None;
        self.tell_pause();
    }

    fn tell_pause(&mut self) {
        self.game_session.tell(ClientMessage::Pause(matches!(
            self.overlay,
            Overlay::Pause(_) | Overlay::CountIn(_)
        )));
    }

    pub fn advance(&mut self, app: &mut App) -> Result<()> {
        self.settle_typing(app);
        self.game_session.seat_couch(app);
        self.suspend_input_state(app);
        if app.now >= self.next_save {
            self.next_save = app.now + SAVE_EVERY;
            app.career.save();
        }
        if self.game_session.advance(app)? {
            self.tell_pause();
            self.net_graph.reset();
            if let Some(server) = self.plan.server() {
                app.connector.remember(server);
            }
            if let (Overlay::Lobby(lobby), Some(session)) =
                (&self.overlay, self.game_session.link.session())
            {
                lobby.restate(session, app);
            }
        }
        calls::sound(&self.game_session.link.chat, app.now, &mut app.speaker);
        let on_show = self.shows_scoreboard();
        if let Some(session) = self.game_session.link.session().filter(|_| on_show) {
            self.scoreboard.ask_pings(session, app.now);
        }
        let gathering =
            self.game_session.link.latest().filter(|session| session.gathering().is_some());
        if let Some(session) = gathering.filter(|_| !matches!(self.overlay, Overlay::Lobby(_))) {
            let lobby = LobbyScreen::new(
                session.welcome().room_settings.mode,
                self.plan.hosting().is_some(),
            );
            self.cover(Overlay::Lobby(lobby));
            // A host's first need is the invite.
            self.choose(Choice::Hosting, app);
        }
        let stats = self.game_session.link.stats();
        let online = self.is_online();
        let seated = self.is_seated();
        let (Some((scene, session)), Some(stats)) = (self.game_session.showing(), stats) else {
            return Ok(());
        };
        self.roster_feed.advance(session, app.passed);
        self.net_graph.read(app, &stats, scene.corrections());
        match (&mut self.overlay, scene.is_over()) {
            (Overlay::Results { age, .. }, true) => *age += app.passed,
            (_, true) => self
                .cover(Overlay::Results { menu: choice::results_menu(online, seated), age: 0.0 }),
            (Overlay::CountIn(left), false) if *left > app.passed => *left -= app.passed,
            (Overlay::Results { .. } | Overlay::CountIn(_) | Overlay::Lobby(_), false) => {
                self.cover(Overlay::None)
            }
            (Overlay::None | Overlay::Pause(_), false) => {}
        }
        Ok(())
    }

    fn shows_scoreboard(&self) -> bool {
        let held = self.scoreboard.is_held() && matches!(self.overlay, Overlay::None);
        held || matches!(self.page, Some(Page::Scoreboard(_)))
    }
}

impl Screen for Play {
    fn event(&mut self, event: &Event, app: &mut App) -> Option<Route> {
        self.net_graph.shown ^= NET_GRAPH.is_given(event);
        self.scoreboard.release(event);
        self.suspend_input_state(app);
        if self.follow_suspended_input_state(event, app) {
            return None;
        }
        if self.is_joining() {
            self.steer(event, app);
            let chosen = self.is_online().then(|| self.cancel.event(event, app)).flatten();
            return chosen.or(is_back(event).then(|| self.cancel.choice()));
        }
        let choice = if app.is_bystander(event) {
            if matches!(self.overlay, Overlay::None) {
                self.steer(event, app);
            }
            None
        } else if self.talk.is_open() {
            self.talk_event(event, app)
        } else if self.page.is_some() {
            self.page_event(event, app)
        } else {
            self.overlay_event(event, app)
        };
        let choice = choice?;
        app.typist = event.device();
        let route = self.choose(choice, app);
        self.settle_typing(app);
        route
    }

    fn frame(&mut self, app: &mut App) -> Result<()> {
        self.advance(app)?;
        self.draw(app)
    }
}
