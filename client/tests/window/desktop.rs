//! The game among the rest of a desktop: its menu entry, its window manager, and its sound.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::game_window::{GameWindow, PROGRAM, Process, command, eventually, serve};

const INSTALL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/install");

/// Returns what it printed.
#[track_caller]
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|why| panic!("{command:?}: {why}"));
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The game on a 1080p desktop with a window manager, which lasts as long as the second.
fn managed(arguments: &[&str]) -> (GameWindow, Process) {
    let mut manager = None;
    let window = GameWindow::on_screen("1920x1080", arguments, |game, display| {
        record(game, display);
        let home = game.get_current_dir().unwrap();
        let mut openbox = command(Command::new("openbox"), home, display);
        openbox.args(["--startup", "touch managed"]).stdout(Stdio::null()).stderr(Stdio::null());
        manager = Some(Process(openbox.spawn().expect("openbox is installed")));
        eventually(|| home.join("managed").exists());
    });
    (window, manager.unwrap())
}

fn minimise(window: &GameWindow) {
    window.on_window(&["windowminimize"]);
    eventually(|| window.title().is_empty());
}

fn record(game: &mut Command, _display: &str) {
    game.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", "heard.raw");
}

/// Of the last quarter of a second that was recorded.
fn peak(window: &GameWindow) -> f32 {
    let bytes = fs::read(window.home().join("heard.raw")).unwrap_or_default();
    let samples = bytes.as_chunks().0.iter().rev().take(24_000);
    samples.map(|sample| f32::from_ne_bytes(*sample).abs()).fold(0.0, f32::max)
}

/// The CPU time that the game uses in three seconds, in the kernel's ticks.
fn work(window: &GameWindow) -> u64 {
    let ticks = || {
        let stat = fs::read_to_string(format!("/proc/{}/stat", window.game_id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>()
    };
    let before = ticks();
    std::thread::sleep(Duration::from_secs(3));
    ticks() - before
}

#[test]
fn the_installed_entry_is_valid_and_opens_the_menu_or_an_invite() {
    let mut window = GameWindow::open(&["gobsmack://example.org:/not an/invite"]);
    assert!(window.quit().contains("That invite cannot be followed"));

    let home = window.home().join("Sir Tam");
    fs::create_dir(&home).unwrap();
    let command = |program| command(Command::new(program), &home, &window.display);
    run(command(INSTALL).arg(PROGRAM));
    let entry = home.join(".local/share/applications/gobsmack.desktop");
    assert_eq!(run(command("desktop-file-validate").arg(&entry)), "");
    let invite = serve().to_string();
    for (how, what, title) in
        [("launch", entry.as_path(), "Gobsmack"), ("open", Path::new(&invite), "join 127.0.0.1")]
    {
        // The game outlives gio, and ends with its X server if this test fails.
        assert!(
            command("gio")
                .arg(how)
                .arg(what)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
        window.wait_for(title);
        let id = window.on_window(&[]);
        let facts = run(command("xprop").args([
            "-id",
            &id,
            "-f",
            "_NET_WM_ICON",
            "32c",
            "-len",
            "16",
            "WM_CLASS",
            "_NET_WM_ICON",
        ]));
        assert!(facts.contains(r#"= "gobsmack""#) && facts.contains("= 256, 256"), "{facts}");
        window.xdotool(&["windowkill", &id]);
        eventually(|| window.title().is_empty());
    }
    run(command(INSTALL).arg("--remove"));
    assert!(!entry.exists() && !home.join(".local/bin/gobsmack").exists());
}

#[test]
fn a_link_sends_and_saves_nothing_until_the_player_agrees() {
    let listener = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let place = listener.local_addr().unwrap();
    let mut window = GameWindow::open(&[&format!("gobsmack://{place}/7")]);
    window.wait_for(&format!("join {place}?"));
    // The button that is selected declines.
    window.xdotool(&["sleep", "1", "key", "Return"]);
    eventually(|| window.title() == "Gobsmack");
    window.quit();
    listener.set_nonblocking(true).unwrap();
    assert!(listener.recv(&mut [0; 1500]).is_err());
    assert!(!window.data_folder().join("servers.toml").exists());

    let window = GameWindow::open(&[&serve().to_string()]);
    window.wait_for("join 127.0.0.1");
    window.xdotool(&["key", "Right", "Return"]);
    window.wait_for("wave 1");
}

#[test]
fn sound_starts_when_a_device_comes_and_returns_after_it_is_lost() {
    let window = GameWindow::prepared(&[], |game, _| {
        game.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", "device/out");
    });
    let at = |name: &str| window.home().join(name);
    // A pipe stands for the first device. The game's writes fail once its reader has gone.
    fs::create_dir(at("first")).unwrap();
    run(Command::new("mkfifo").arg(at("first/out")));
    let mut reader = Command::new("cat");
    reader.arg(at("first/out")).stdout(fs::File::create(at("heard.raw")).unwrap());
    let reader = Process(reader.spawn().unwrap());
    std::thread::sleep(Duration::from_secs(3));
    std::os::unix::fs::symlink("first", at("device")).unwrap();
    eventually(|| peak(&window) > 0.01);

    fs::remove_file(at("device")).unwrap();
    drop(reader);
    fs::remove_file(at("heard.raw")).unwrap();
    fs::create_dir(at("second")).unwrap();
    std::os::unix::fs::symlink("../heard.raw", at("second/out")).unwrap();
    std::os::unix::fs::symlink("second", at("device")).unwrap();
    eventually(|| peak(&window) > 0.01);
}

#[test]
fn a_misspelt_command_is_not_taken_for_an_invite() {
    let output = Command::new(PROGRAM).env_clear().arg("sollo").output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("neither a command nor"));
}

#[test]
fn the_minimised_menu_is_silent_and_nearly_idle_until_it_is_brought_back() {
    let (window, _openbox) = managed(&[]);
    eventually(|| peak(&window) > 0.01);
    let shown = work(&window);
    minimise(&window);
    eventually(|| peak(&window) == 0.0);
    let hidden = work(&window);
    assert!(10 * hidden < shown, "{hidden} ticks against {shown}");
    window.on_window(&["windowactivate"]);
    eventually(|| peak(&window) > 0.01);
    assert!(work(&window) > 5 * hidden);
}

#[test]
fn minimising_pauses_solo_and_keeps_up_with_a_server() {
    let invite = serve().to_string();
    for (arguments, outcome) in [(&["solo"][..], "paused"), (&["join", &invite], "game over")] {
        let (window, _openbox) = managed(arguments);
        window.wait_for("wave 1");
        minimise(&window);
        eventually(|| window.on_window(&["getwindowname"]).contains(outcome));
    }
}

#[test]
fn f11_fills_the_screen_and_gives_the_window_back() {
    let (window, _openbox) = managed(&[]);
    for size in ["1920x1080", "1280x720"] {
        window.xdotool(&["key", "F11"]);
        eventually(|| window.on_window(&["getwindowgeometry"]).ends_with(size));
    }
}

#[test]
fn with_no_gpu_it_draws_in_software_unasked() {
    let window = GameWindow::prepared(&["solo"], |game, _| {
        game.env_remove("SDL_RENDER_DRIVER").env_remove("SDL_FRAMEBUFFER_ACCELERATION");
        game.env("SDL_VIDEO_GL_DRIVER", "/nonexistent").env("SDL_VIDEO_EGL_DRIVER", "/nonexistent");
    });
    window.wait_for("wave 1");
}

#[test]
fn music_that_cannot_be_read_is_named_and_the_volume_turns_to_silence() {
    let mut window = GameWindow::prepared(&[], |game, display| {
        record(game, display);
        let music = game.get_current_dir().unwrap().join(".local/share/gobsmack/music");
        fs::create_dir_all(&music).unwrap();
        fs::write(music.join("bad\u{1b}[2J.MP3"), "not music").unwrap();
    });
    window.open_settings();
    eventually(|| peak(&window) > 0.01);
    window.xdotool(&["key", "Next", "key", "--repeat", "10", "Left"]);
    eventually(|| peak(&window) == 0.0);
    window.xdotool(&["key", "Escape"]);
    let said = window.quit();
    assert_eq!(said.matches("music/bad\u{fffd}[2J.MP3: it is not mp3").count(), 1, "{said}");
}

#[test]
fn a_fatal_error_is_shown_in_a_message_box_until_that_is_closed() {
    // The log's reader goes away, so that the next frame cannot be written.
    let mut window = GameWindow::open(&["--frame-log", "/dev/stdout"]);
    window.close_output();
    let size =
        || window.xdotool(&["search", "--onlyvisible", "--name", "^Gobsmack", "getwindowgeometry"]);
    eventually(|| size().contains("Geometry") && !size().contains("1280x720"));
    // With no window manager, keys go to the window under the pointer.
    eventually(|| {
        window.on_window(&["mousemove", "--window", "%1", "20", "20", "windowfocus"]);
        window.xdotool(&["key", "Return"]);
        window.title().is_empty()
    });
    assert_eq!(window.exit_status().code(), Some(1));
}
