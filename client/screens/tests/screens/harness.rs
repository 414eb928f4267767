//! Games with no window and their servers, on a network in memory and a virtual clock.

use std::cell::{Cell, RefCell, RefMut};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::rc::{Rc, Weak};
use std::time::Duration;

use clap::{Args, Command};
use glam::Vec2;
use gobsmack_host::{PortStatus, ServerHome, SoloOptions};
use gobsmack_input::{Device, Event, Glyphs, Key, Modifiers, MouseButton, PadButton, Source};
use gobsmack_locale::Language;
use gobsmack_net::{ConnectParams, Keyring, Link};
use gobsmack_protocol::{Name, PlayerInfo, RoomRequest};
use gobsmack_render::{FrameWork, Painter, Picture, offscreen};
use gobsmack_screens::{Connector, Destination, Route, Router, User};
use gobsmack_server_core::{Config, Server, Setup};
use gobsmack_storage::Folders;
use gobsmack_transport::{Address, LinkConditions, MemoryNetwork, Network, ServerKey};
use gobsmack_ui::{Audit, Toasts, Ui, Written};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use tokio::time::{Instant, sleep};

const FRAME: Duration = Duration::from_micros(16_667);
/// In virtual time.
const PATIENCE: Duration = Duration::from_secs(180);

/// `gobsmack solo` with these options.
pub fn solo(options: &str) -> Route {
    let command = SoloOptions::augment_args(Command::new("solo").no_binary_name(true));
    let matches = command.get_matches_from(options.split_whitespace());
    let options = clap::FromArgMatches::from_arg_matches(&matches).unwrap();
    Route::Play(Destination::Solo(Box::new(options)))
}

pub fn join(server: &Address) -> Route {
    Route::Play(Destination::Join(server.clone(), RoomRequest::Quick(None)))
}

/// The made-up language only doubles letters, so this finds English words in it too.
fn holds(line: &str, words: &str) -> bool {
    undoubled(line).contains(&undoubled(words))
}

fn undoubled(words: &str) -> String {
    let mut letters: Vec<_> = words.chars().collect();
    letters.dedup_by(|one, other| one == other && one.is_alphabetic());
    letters.into_iter().collect()
}

/// A game that has a world to itself.
pub fn open(first: Route) -> Game {
    World::new().open(first)
}

/// All of its games play a frame whenever its clock moves on.
pub struct World {
    /// What the router says to the games that are opened next.
    pub router: Cell<Option<PortStatus>>,
    games: RefCell<Vec<Weak<RefCell<Parts>>>>,
    network: Network,
    next_port: Cell<u16>,
    runtime: Runtime,
}

struct Parts {
    router: Router,
    ui: Ui,
    opened: Instant,
    /// In place of that in its settings.
    language: Option<Language>,
}

impl World {
    pub fn new() -> Rc<World> {
        let runtime = Builder::new_current_thread().enable_time().start_paused(true).build();
        let network = Network::Memory(MemoryNetwork::new(1, LinkConditions::default()));
        Rc::new(World {
            router: Cell::default(),
            games: RefCell::default(),
            network,
            next_port: Cell::new(4000),
            runtime: runtime.unwrap(),
        })
    }

    pub fn serve(&self) -> Address {
        self.serve_with(Config::new(Setup::default()))
    }

    pub fn serve_behind(&self, password: &str) -> Address {
        self.serve_with(Config { password: password.parse().ok(), ..Config::new(Setup::default()) })
    }

    pub fn serve_with(&self, config: Config) -> Address {
        let _entered = self.runtime.enter();
        let address = SocketAddr::from((
            Ipv4Addr::LOCALHOST,
            self.next_port.replace(self.next_port.get() + 1),
        ));
        let key = ServerKey::generate();
        let server = Server::new(config, self.network.listen(address, &key).unwrap());
        tokio::spawn(server.serve(std::future::pending()));
        Address { fingerprint: Some(key.fingerprint()), ..address.into() }
    }

    /// A client with no screens.
    pub fn link(&self, server: &Address, players: Vec<PlayerInfo>) -> Link {
        let _entered = self.runtime.enter();
        let params = ConnectParams::new(self.network.clone(), server.clone());
        Link::open(ConnectParams { players, ..params })
    }

    pub fn open(self: &Rc<Self>, first: Route) -> Game {
        self.open_with(first, tempfile::tempdir().unwrap(), offscreen::painter())
    }

    pub fn open_with(self: &Rc<Self>, first: Route, home: TempDir, painter: Painter) -> Game {
        self.open_as("Edda", first, home, painter)
    }

    pub fn open_as(
        self: &Rc<Self>,
        name: &str,
        first: Route,
        home: TempDir,
        painter: Painter,
    ) -> Game {
        let _entered = self.runtime.enter();
        let folder = Some(home.path().to_owned());
        let folders = Folders { data: folder.clone(), config: folder.clone() };
        let user = User::open(folders, Some(Name::new(name)));
        let server_home =
            ServerHome { folder, simulated_router: self.router.get(), ..ServerHome::default() };
        let connector = Connector::open(self.network.clone(), server_home, Keyring::default());
        user.settings.language.0.unwrap_or(Language::ENGLISH).set_for_thread();
        let mut ui = Ui::new(painter, Box::new(String::new()));
        let router = Router::new(first, user, connector, &mut ui);
        let parts =
            Rc::new(RefCell::new(Parts { router, ui, opened: Instant::now(), language: None }));
        parts.borrow_mut().frame(false);
        self.games.borrow_mut().push(Rc::downgrade(&parts));
        Game { parts, home, world: Rc::clone(self) }
    }

    /// These frames run all of a screen's code, but bake and rasterise nothing.
    fn step(&self) {
        self.runtime.block_on(async {
            sleep(FRAME).await;
            for parts in self.games.borrow().iter().filter_map(Weak::upgrade) {
                parts.borrow_mut().frame(false);
            }
        });
    }
}

impl Parts {
    fn frame(&mut self, visible: bool) {
        self.begin_frame(visible);
        self.ui.painter.finish().unwrap();
    }

    /// As the frame loop does, but whatever the system's language is.
    fn use_language(&self) {
        let chosen = self.language.or(self.router.user().settings.language.0);
        chosen.unwrap_or(Language::ENGLISH).set_for_thread();
    }

    fn begin_frame(&mut self, visible: bool) {
        self.use_language();
        self.ui.set_time(self.opened.elapsed());
        if visible {
            offscreen::begin(&mut self.ui.painter);
        } else {
            offscreen::begin_hidden(&mut self.ui.painter);
        }
        self.ui.audit = Some(Audit::default());
        self.router.frame(&mut self.ui);
        Toasts::draw(&mut self.ui);
    }
}

pub struct Game {
    parts: Rc<RefCell<Parts>>,
    home: TempDir,
    world: Rc<World>,
}

/// What it shows.
impl Game {
    pub fn ui(&self) -> RefMut<'_, Ui> {
        RefMut::map(self.parts.borrow_mut(), |parts| &mut parts.ui)
    }

    pub fn title(&self) -> String {
        self.ui().window.title()
    }

    pub fn title_has(&self, words: &str) -> bool {
        holds(&self.title(), words)
    }

    pub fn has_quit(&self) -> bool {
        self.parts.borrow().router.has_quit()
    }

    /// Draws a frame, and reads something from it.
    fn draw<T>(&self, read: impl FnOnce(&mut Painter) -> T) -> T {
        let _entered = self.world.runtime.enter();
        let mut parts = self.parts.borrow_mut();
        parts.begin_frame(true);
        let value = read(&mut parts.ui.painter);
        parts.ui.painter.finish().unwrap();
        value
    }

    /// The words and the faults of the last frame.
    pub fn audit(&self) -> RefMut<'_, Audit> {
        RefMut::map(self.ui(), |ui| ui.audit.as_mut().unwrap())
    }

    /// Whether these words are on the screen.
    pub fn shows(&self, words: &str) -> bool {
        let is_drawn = self.draw(|painter| painter.lines_drawn().any(|line| holds(line, words)));
        is_drawn || self.has_laid_out(words)
    }

    /// The same, of all but the words in the field of play. It is quicker, since nothing is drawn.
    pub fn has_laid_out(&self, words: &str) -> bool {
        self.audit().written.iter().any(|written| holds(&written.words, words))
    }

    /// Lays out this moment again in a language, for `look`. Tests find their way by the English.
    pub fn in_language(&self, language: Language, visible: bool, look: impl FnOnce()) {
        let lay_out = |language| {
            let _entered = self.world.runtime.enter();
            let mut parts = self.parts.borrow_mut();
            parts.language = language;
            // Text that must shrink to fit takes its size from the frame before.
            (0..2).for_each(|_| parts.frame(visible));
        };
        lay_out(Some(language));
        look();
        lay_out(None);
    }

    pub fn picture(&self) -> Picture {
        self.draw(|painter| painter.read_back().unwrap())
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Ends the game, once its files are saved, and gives their folder.
    pub fn close(self) -> TempDir {
        drop(self.parts);
        self.home
    }

    /// Ends the game, and gives one of its files.
    pub fn saved(self, file: &str) -> String {
        std::fs::read_to_string(self.close().path().join(file)).unwrap()
    }
}

/// Its clock.
impl Game {
    pub fn wait(&self, seconds: f32) {
        (0..(seconds / FRAME.as_secs_f32()).ceil() as u32).for_each(|_| self.world.step());
    }

    /// The same, as in a window that can be seen, at ten frames a second.
    pub fn watch(&self, seconds: f32) {
        for _ in 0..(seconds * 10.0) as u32 {
            self.world.runtime.block_on(async { sleep(6 * FRAME).await });
            self.draw(|_| ());
        }
    }

    /// Plays one frame as a window does, on a machine whose other threads keep up.
    pub fn frame_in_window(&self) -> FrameWork {
        self.world.runtime.block_on(async { sleep(FRAME).await });
        let _entered = self.world.runtime.enter();
        let Parts { router, ui, opened, .. } = &mut *self.parts.borrow_mut();
        ui.set_time(opened.elapsed());
        offscreen::begin_caught_up(&mut ui.painter);
        router.frame(ui);
        ui.painter.finish().unwrap();
        ui.painter.frame_work().clone()
    }

    #[track_caller]
    pub fn wait_until(&self, mut happened: impl FnMut() -> bool) {
        let deadline = self.ui().now + PATIENCE;
        while !happened() {
            assert!(self.ui().now < deadline, "it never happened, at {:?}", self.title());
            self.wait(0.1);
        }
    }

    #[track_caller]
    pub fn wait_for(&self, in_title: &str) {
        self.wait_until(|| self.title_has(in_title));
    }
}

/// Its input.
impl Game {
    /// A frame follows.
    pub fn send(&self, event: Event) {
        {
            let _entered = self.world.runtime.enter();
            self.parts.borrow().use_language();
            let Parts { router, ui, .. } = &mut *self.parts.borrow_mut();
            router.event(&event, ui);
        }
        self.world.step();
    }

    pub fn hold(&self, key: Key) {
        self.send(Event::key(Device::Keyboard, key, Modifiers::empty()));
    }

    pub fn press_with(&self, modifiers: Modifiers, key: Key) {
        self.send(Event::key(Device::Keyboard, key, modifiers));
        self.send(Event::Release(Device::Keyboard, Source::Key(key)));
    }

    pub fn press(&self, keys: &[Key]) {
        keys.iter().for_each(|key| self.press_with(Modifiers::empty(), *key));
    }

    #[track_caller]
    pub fn type_text(&self, text: &str) {
        assert!(self.ui().window.text_input, "the window would give no text");
        self.send(Event::Text(Device::Keyboard, text.into()));
    }

    #[track_caller]
    pub fn enter(&self, text: &str) {
        self.type_text(text);
        self.press(&[Key::RETURN]);
    }

    pub fn click(&self, x: f32, y: f32) {
        let button = Source::Mouse(MouseButton::Left);
        self.send(Event::Point { at: Vec2::new(x, y), dragging: false });
        self.send(Event::press(Device::Keyboard, button, false));
        self.send(Event::Release(Device::Keyboard, button));
    }

    /// On the last of the words that are exactly these.
    #[track_caller]
    pub fn click_on(&self, words: &str) {
        let is_it = |written: &&Written| undoubled(&written.words) == undoubled(words);
        let at = self.audit().written.iter().rfind(is_it).map(|written| written.area.centre());
        let at = at.unwrap_or_else(|| panic!("no {words:?} at {:?}", self.title()));
        self.click(at.x, at.y);
    }

    /// Takes the first card of any pick that has a place, and leaves any camp or event.
    pub fn hurry_through_stalls(&self) {
        let is_visit = self.has_laid_out("Relics ") && !self.has_laid_out("Skip");
        let is_full = self.has_laid_out("Choose a relic") && self.has_laid_out("Relics 6/6");
        self.press(&[if is_visit || is_full { Key::N } else { Key::NUM_1 }]);
    }

    pub fn plug(&self, pad: u32) {
        self.ui().devices.plug(Device::Pad(pad), Glyphs::Xbox);
        self.world.step();
    }

    pub fn tap(&self, pad: u32, buttons: &[PadButton]) {
        for button in buttons {
            self.send(Event::press(Device::Pad(pad), Source::Pad(*button), false));
            self.send(Event::Release(Device::Pad(pad), Source::Pad(*button)));
        }
    }

    pub fn open_link(&self, link: &str) {
        {
            let Parts { router, ui, .. } = &mut *self.parts.borrow_mut();
            router.open_link(link, ui);
        }
        self.world.step();
    }

    pub fn request_close(&self) {
        self.parts.borrow_mut().router.request_close();
        self.world.step();
    }

    /// From the main menu's first button.
    pub fn dial(&self, address: &str) {
        self.press(&[Key::DOWN, Key::RETURN]);
        self.wait_for("join a game");
        self.enter(address);
    }
}
