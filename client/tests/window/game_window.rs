//! An X server with the game on it.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use gobsmack_lab::NetNamespace;
use gobsmack_server_core::{Config, Server, Setup};
use gobsmack_transport::{Address, Network, ServerKey};
use sdl2::controller::Button;
use tempfile::TempDir;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_gobsmack");

/// Starts a server on a free loopback port, for as long as the tests run.
pub fn serve() -> Address {
    serve_with(Config::new(Setup::default()))
}

pub fn serve_with(config: Config) -> Address {
    let (runtime, key) = (
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap(),
        ServerKey::generate(),
    );
    let port = runtime
        .block_on(async { Network::Udp.listen("127.0.0.1:0".parse().unwrap(), &key) })
        .unwrap();
    let address = Address::from(port.endpoint.local_addr().unwrap());
    let server = async { Server::new(config, port).serve(std::future::pending()).await };
    std::thread::spawn(move || runtime.block_on(server));
    Address { fingerprint: Some(key.fingerprint()), ..address }
}

#[track_caller]
pub fn eventually(mut happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(100));
    }
}

/// A process that ends with the test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub fn command(mut command: Command, home: &Path, display: &str) -> Command {
    command.current_dir(home).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    command.env("HOME", home).env("DISPLAY", display).env("SDL_AUDIODRIVER", "none");
    command.env("SDL_RENDER_DRIVER", "software").env("SDL_FRAMEBUFFER_ACCELERATION", "0");
    command.env("GOBSMACK_NO_LAN", "1");
    command
}

/// Makes it the game of a player whose last choice in the Solo menu was Siege.
pub fn choose_siege(game: &mut Command, _display: &str) {
    let folder = game.get_current_dir().unwrap().join(".local/share/gobsmack");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("career.toml"), "version = 2\nmode = \"siege\"\n").unwrap();
}

/// Loads one of the libraries in `preload/` into the game.
pub fn preload<'a>(game: &'a mut Command, name: &str) -> &'a mut Command {
    let library = Path::new(PROGRAM).with_file_name(format!("examples/lib{name}.so"));
    assert!(library.exists(), "build it with `cargo build --examples`");
    game.env("LD_PRELOAD", library)
}

pub struct GameWindow {
    game: Process,
    _x_server: Process,
    pub display: String,
    home: TempDir,
}

impl GameWindow {
    /// Runs the game from an empty folder, with no audio device.
    pub fn open(arguments: &[&str]) -> GameWindow {
        GameWindow::prepared(arguments, |_, _| {})
    }

    /// With `preload/virtual_pad.rs`, which [`GameWindow::pad`] gives orders to.
    pub fn with_pads(arguments: &[&str]) -> GameWindow {
        GameWindow::prepared(arguments, |game, _| {
            preload(game, "virtual_pad").stdin(Stdio::piped());
        })
    }

    /// `prepare` is given the game's command and its display, before it starts.
    pub fn prepared(arguments: &[&str], prepare: impl FnOnce(&mut Command, &str)) -> GameWindow {
        GameWindow::on_screen("1280x720", arguments, prepare)
    }

    pub fn on_screen(
        size: &str,
        arguments: &[&str],
        prepare: impl FnOnce(&mut Command, &str),
    ) -> GameWindow {
        GameWindow::started(Command::new(PROGRAM), size, arguments, prepare)
    }

    /// Only here, on a network that the test has made, may the game use mDNS.
    pub fn on(machine: &NetNamespace, arguments: &[&str]) -> GameWindow {
        GameWindow::started(machine.command(PROGRAM), "1280x720", arguments, |game, _| {
            game.env_remove("GOBSMACK_NO_LAN");
        })
    }

    pub fn started(
        game: Command,
        size: &str,
        arguments: &[&str],
        prepare: impl FnOnce(&mut Command, &str),
    ) -> GameWindow {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            &format!("{size}x24"),
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut x_server = Process(
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let number =
            BufReader::new(x_server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, home) = (format!(":{number}"), tempfile::tempdir().unwrap());
        let mut game = command(game, home.path(), &display);
        game.args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
        prepare(&mut game, &display);
        let window =
            GameWindow { game: Process(game.spawn().unwrap()), _x_server: x_server, display, home };
        window.focus();
        window
    }

    /// Runs the game again in the same home, once it has been told to end.
    pub fn reopen(&mut self, arguments: &[&str]) {
        self.exit_status();
        eventually(|| self.title().is_empty());
        let mut game = command(Command::new(PROGRAM), self.home.path(), &self.display);
        game.args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
        self.game = Process(game.spawn().unwrap());
        self.focus();
    }

    /// With no window manager, nothing else gives the window the keyboard.
    fn focus(&self) {
        self.wait_for("Gobsmack");
        self.xdotool(&["search", "--name", "^Gobsmack", "windowfocus", "--sync"]);
    }

    pub fn game_id(&self) -> u32 {
        self.game.0.id()
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Of what the game prints.
    pub fn first_line(&mut self) -> String {
        BufReader::new(self.game.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
    }

    pub fn close_output(&mut self) {
        self.game.0.stdout = None;
    }

    /// Asks, as a window manager does when its close button is pressed.
    pub fn close_window(&self) {
        let window = self.xdotool(&["search", "--onlyvisible", "--name", "^Gobsmack"]);
        let (x, _) = x11rb::connect(Some(&self.display)).unwrap();
        let atom =
            |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let (window, data) = (window.parse().unwrap(), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
        let request = ClientMessageEvent::new(32, window, atom("WM_PROTOCOLS"), data);
        x.send_event(false, window, EventMask::NO_EVENT, request).unwrap().check().unwrap();
    }

    pub fn signal(&self, signal: &str) {
        let id = self.game.0.id().to_string();
        assert!(Command::new("kill").args([signal, &id]).status().unwrap().success());
    }

    /// From the main menu.
    pub fn quit(&mut self) -> String {
        self.xdotool(&["key", "Escape"]);
        self.wait_for("quit?");
        self.xdotool(&["key", "Return"]);
        self.ending()
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        eventually(|| self.game.0.try_wait().unwrap().is_some());
        self.game.0.wait().unwrap()
    }

    pub fn data_folder(&self) -> PathBuf {
        self.home.path().join(".local/share/gobsmack")
    }

    pub fn settings(&self) -> String {
        fs::read_to_string(self.home.path().join(".config/gobsmack/settings.toml"))
            .unwrap_or_default()
    }

    pub fn pad(&self, order: &str) {
        writeln!(self.game.0.stdin.as_ref().unwrap(), "{order}").unwrap();
    }

    pub fn tap(&self, pad: usize, buttons: &[Button]) {
        buttons.iter().for_each(|button| self.pad(&format!("tap {pad} {}", *button as i32)));
    }

    /// From the main menu.
    pub fn open_settings(&self) {
        self.xdotool(&["key", "Up", "Left", "Left", "Return"]);
        self.wait_for("settings");
    }

    pub fn enter(&self, text: &str) {
        self.xdotool(&["type", text]);
        self.xdotool(&["key", "Return"]);
    }

    pub fn clipboard(&self) -> String {
        String::from_utf8(self.xclip("-out").output().unwrap().stdout).unwrap()
    }

    fn xclip(&self, way: &str) -> Command {
        let mut command = Command::new("xclip");
        command
            .args([way, "-selection", "clipboard", "-display", &self.display])
            .stderr(Stdio::null());
        command
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap().trim().to_owned()
    }

    /// Gives xdotool's orders to the game's window, shown or not.
    pub fn on_window(&self, orders: &[&str]) -> String {
        self.xdotool(&[&["search", "--name", "^Gobsmack"], orders].concat())
    }

    pub fn title(&self) -> String {
        self.xdotool(&["search", "--onlyvisible", "--name", "^Gobsmack", "getwindowname"])
    }

    #[track_caller]
    pub fn wait_for(&self, words: &str) {
        eventually(|| self.title().contains(words));
    }

    /// Holds text on the clipboard until the result is dropped.
    pub fn copy(&self, text: impl AsRef<[u8]>) -> Process {
        let mut owner = Process(
            self.xclip("-quiet").stdin(Stdio::piped()).spawn().expect("xclip is installed"),
        );
        owner.0.stdin.take().unwrap().write_all(text.as_ref()).unwrap();
        eventually(|| self.xclip("-out").output().unwrap().stdout == text.as_ref());
        owner
    }

    /// How many UDP and TCP sockets the game has open.
    pub fn network_sockets(&self) -> usize {
        let tables = ["udp", "udp6", "tcp", "tcp6"]
            .map(|name| fs::read_to_string(format!("/proc/net/{name}")).unwrap_or_default());
        let inodes = tables
            .iter()
            .flat_map(|table| table.lines())
            .filter_map(|row| row.split_whitespace().nth(9));
        let sockets: Vec<_> = inodes.map(|inode| format!("socket:[{inode}]")).collect();
        let files = fs::read_dir(format!("/proc/{}/fd", self.game.0.id())).unwrap();
        let targets = files.filter_map(|file| fs::read_link(file.ok()?.path()).ok());
        targets
            .filter(|target| sockets.iter().any(|socket| target.as_os_str() == socket.as_str()))
            .count()
    }

    /// Waits for the game to exit with 0, and returns what it wrote to standard error.
    pub fn ending(&mut self) -> String {
        let status = self.exit_status();
        let mut complaints = String::new();
        self.game.0.stderr.take().unwrap().read_to_string(&mut complaints).unwrap();
        assert!(status.success(), "{complaints}");
        complaints
    }
}
