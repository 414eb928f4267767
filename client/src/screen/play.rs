//! A game in any mode: joining it, its lobby, playing, the pause menu and game over.

mod calls;
mod choice;
mod drawing;
mod events;
mod herald;
mod lobby;
mod pause_button;
mod players;
mod scoreboard;
mod steering;
mod talk;
mod ushering;

use std::time::Duration;

use anyhow::Result;
use gobsmack_protocol::{Board, ClientMessage, Verdict, Wish};
use gobsmack_transport::Address;

use super::host_page::HostPage;
use super::scores::Scores;
use super::settings::SettingsPage;
use super::{App, Go, Screen};
use crate::bulletin::Bulletin;
use crate::commands::GAUGES;
use crate::gauges::Gauges;
use crate::input::{Device, Event};
use crate::menu::{Menu, is_back};
use crate::plan::Plan;
use crate::visit::Visit;

use choice::{Choice, Company};
use lobby::Lobby;
use pause_button::PauseButton;
use players::Players;
use scoreboard::Scoreboard;
use talk::Talk;
use ushering::Usher;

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
    Lobby(Lobby),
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
    visit: Visit,
    overlay: Overlay,
    page: Option<Page>,
    paused_by: Option<Device>,
    talk: Talk,
    players: Players,
    /// Whether the invite reached the clipboard, and until when its button says so.
    copied: Option<(bool, Duration)>,
    scoreboard: Scoreboard,
    usher: Usher,
    pause_button: PauseButton,
    gauges: Gauges,
    bulletin: Bulletin,
    cancel: Menu<Go>,
    next_save: Duration,
    /// When a tap was last kept from taking a card.
    mashed_at: Option<Duration>,
}

impl Play {
    pub fn start(plan: Plan, app: &mut App) -> Result<Play> {
        app.couch.close_up();
        let entrants = app.couch.entrants(&app.name, &app.career);
        let back = match &plan {
            Plan::Solo(_) | Plan::Host(_) => Go::Menu,
            // An invite led here without passing the rooms.
            Plan::Join(Address { room: Some(_), .. }, Wish::Quick(_)) => Go::Join,
            Plan::Join(server, _) => Go::rooms(server),
        };
        Ok(Play {
            visit: Visit::start(&plan, entrants, app)?,
            overlay: Overlay::None,
            page: None,
            paused_by: None,
            talk: Talk::default(),
            players: Players::new(),
            copied: None,
            scoreboard: Scoreboard::default(),
            usher: Usher::default(),
            pause_button: PauseButton::default(),
            gauges: Gauges::default(),
            bulletin: Bulletin::default(),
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
        let Some(session) = self.visit.link.latest() else { return 0 };
        session.roster().len().saturating_sub(session.welcome().seats.len())
    }

    fn is_joining(&self) -> bool {
        self.visit.scene.is_none() && !matches!(self.overlay, Overlay::Lobby(_))
    }

    fn choose(&mut self, choice: Choice, app: &mut App) -> Option<Go> {
        match choice {
            Choice::Resume => self.resume(),
            Choice::Restart => self.visit.tell(ClientMessage::Restart),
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
                    self.visit.link.latest()?.welcome().charter.mode,
                ))))
            }
            Choice::Leave => return Some(self.cancel.choice()),
            Choice::Quit => return Some(Go::Quit),
            Choice::Ready | Choice::Kit | Choice::Look => {}
        }
        None
    }

    /// The server as this player dialled it, which is the only name for it that is known to work.
    fn invite(&self) -> Option<Address> {
        if let Some(hosting) = self.plan.hosting() {
            return Some(hosting.invite());
        }
        let room = Some(self.visit.link.latest()?.welcome().room.clone());
        let fingerprint = self.visit.link.fingerprint();
        Some(Address { room, fingerprint, ..self.plan.server()?.clone() })
    }

    fn scores(&self, app: &mut App) -> Option<Scores> {
        let server =
            self.plan.server().map(|server| app.dialler.ticket(server)).transpose().ok()?;
        let session = self.visit.link.latest()?;
        if let Some(Verdict::Recorded { run, leaderboard }) = session.verdict().cloned() {
            return Some(Scores::new(server, run.outcome.board, Some((run, leaderboard))));
        }
        let (charter, party) = (&session.welcome().charter, session.roster().len().max(1) as u8);
        let board = Board { mode: charter.mode, difficulty: charter.difficulty, party };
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
        let showing = self.visit.showing();
        let warn =
            showing.is_some_and(|(scene, session)| session.is_paused() && scene.needs_count_in());
        self.cover(if warn { Overlay::CountIn(3.0 * COUNT) } else { Overlay::None });
    }

    fn cover(&mut self, overlay: Overlay) {
        (self.overlay, self.page) = (overlay, None);
        self.tell_pause();
    }

    fn tell_pause(&mut self) {
        self.visit.tell(ClientMessage::Pause(matches!(
            self.overlay,
            Overlay::Pause(_) | Overlay::CountIn(_)
        )));
    }

    pub fn advance(&mut self, app: &mut App) -> Result<()> {
        self.settle_typing(app);
        self.visit.seat_couch(app);
        self.suspend_hands(app);
        if app.now >= self.next_save {
            self.next_save = app.now + SAVE_EVERY;
            app.career.save();
        }
        if self.visit.advance(app)? {
            self.tell_pause();
            self.gauges.reset();
            if let Some(server) = self.plan.server() {
                app.dialler.remember(server);
            }
            if let (Overlay::Lobby(lobby), Some(session)) =
                (&self.overlay, self.visit.link.session())
            {
                lobby.restate(session, app);
            }
        }
        calls::sound(&self.visit.link.chat, app.now, &mut app.speaker);
        let on_show = self.shows_scoreboard();
        if let Some(session) = self.visit.link.session().filter(|_| on_show) {
            self.scoreboard.ask_pings(session, app.now);
        }
        let gathering = self.visit.link.latest().filter(|session| session.gathering().is_some());
        if let Some(session) = gathering.filter(|_| !matches!(self.overlay, Overlay::Lobby(_))) {
            let lobby = Lobby::new(session.welcome().charter.mode, self.plan.hosting().is_some());
            self.cover(Overlay::Lobby(lobby));
            // A host's first need is the invite.
            self.choose(Choice::Hosting, app);
        }
        let (stats, online) = (self.visit.link.stats(), self.is_online());
        let seated = self.is_seated();
        let (Some((scene, session)), Some(stats)) = (self.visit.showing(), stats) else {
            return Ok(());
        };
        self.bulletin.advance(session, app.passed);
        self.gauges.read(app, &stats, scene.corrections());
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
    fn event(&mut self, event: &Event, app: &mut App) -> Option<Go> {
        self.gauges.shown ^= GAUGES.is_given(event);
        self.scoreboard.release(event);
        self.suspend_hands(app);
        if self.follow_suspended_hands(event, app) {
            return None;
        }
        if self.is_joining() {
            self.steer(event, app);
            let chosen = self.is_online().then(|| self.cancel.event(event, app)).flatten();
            return chosen.or(is_back(event).then(|| self.cancel.choice()));
        }
        let choice = if app.is_bystander(event) {
            matches!(self.overlay, Overlay::None).then(|| self.steer(event, app)).and(None)
        } else if self.talk.is_open() {
            self.talk_event(event, app)
        } else if self.page.is_some() {
            self.page_event(event, app)
        } else {
            self.overlay_event(event, app)
        };
        let choice = choice?;
        app.typist = event.device();
        let go = self.choose(choice, app);
        self.settle_typing(app);
        go
    }

    fn frame(&mut self, app: &mut App) -> Result<()> {
        self.advance(app)?;
        self.draw(app)
    }
}
