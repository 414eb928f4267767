//! Homes that are not a new player's usual one: from a release, linked, full or read-only.

use std::fs;
use std::process::Command;

use gobsmack_lab::recorded_runs;
use gobsmack_lab::released::{self, HOME_SCORES, HOST_FINGERPRINT, SERVER_FINGERPRINT};
use gobsmack_protocol::{Mode, Season};
use gobsmack_storage::{AddressBook, Career, Profile};
use gobsmack_transport::Address;
use serde_json::{Value, json};

use crate::game_window::{GameWindow, PROGRAM, eventually, serve};

fn table(text: &str) -> toml::Table {
    text.parse().unwrap()
}

#[test]
fn a_home_from_0_1_0_opens_whole_and_stays_whole_when_it_is_saved_again() {
    let original = tempfile::tempdir().unwrap();
    let before = released::copy_home(original.path());
    let mut window =
        GameWindow::prepared(&["host", "--listen", "127.0.0.1:0", "--practice", "0"], |game, _| {
            released::copy_home(game.get_current_dir().unwrap());
        });
    assert!(window.first_line().ends_with(HOST_FINGERPRINT));
    window.wait_for("score 0");
    window.xdotool(&["key", "Escape", "Up", "Up", "Return"]);
    eventually(|| window.title() == "Gobsmack");
    // Another look is locked, so the kit and the music are what change.
    window.xdotool(&["key", "Return", "Up", "Up", "Up", "Left", "Escape"]);
    window.open_settings();
    window.xdotool(&["key", "Next", "Left", "Escape"]);
    let said = window.quit();
    assert!(!said.contains("cannot"), "{said}");

    let settings = original.path().join(".config/gobsmack/settings.toml");
    let mut expected = table(&fs::read_to_string(settings).unwrap());
    expected.extend(table(
        "version = 2\nmusic = 60\nauto-fire = false\ndamage-numbers = true\nsolo-speed = 100",
    ));
    expected.extend(table("language = 'system'\ninvite-links = false"));
    assert_eq!(table(&window.settings()), expected);

    let (folder, old) = (window.data_folder(), Career::read(&before).unwrap());
    let career = Career::read(&folder).unwrap();
    assert_ne!(career.kit, old.kit);
    assert_eq!(Career { kit: old.kit, ..career.clone() }, old);
    assert_eq!((career.first_season_best[&Mode::Siege], career.best_in(Mode::Siege)), (5250, 0));

    let scores: Vec<Value> = serde_json::from_str(HOME_SCORES).unwrap();
    let runs = recorded_runs(&folder);
    assert_eq!(runs.len(), scores.len());
    for (run, old) in runs.iter().zip(scores) {
        let (outcome, board) = (&run.outcome, run.outcome.board);
        let now = json!({
            "mode": board.mode, "difficulty": board.difficulty, "party": board.party,
            "rank": run.rank, "ended": run.ended, "map": outcome.map, "score": outcome.score,
            "wave": outcome.wave, "seconds": outcome.seconds, "completed": outcome.completed,
            "players": outcome.players,
        });
        assert_eq!((now, board.season), (old, Season::FIRST));
    }

    let (book, server) =
        (AddressBook::read(&folder).unwrap(), "127.0.0.1".parse::<Address>().unwrap());
    let places: Vec<_> = book.favourites().chain(book.recent()).collect();
    assert_eq!(places.iter().map(|place| place.address()).collect::<Vec<_>>(), [&server; 2]);
    assert_eq!(book.name(places[0]).unwrap().as_str(), "Zoë's keep");
    let known = Profile::open(&folder).unwrap().known_key(&server).unwrap();
    assert_eq!(known.unwrap().to_string(), SERVER_FINGERPRINT);
    for name in ["secret-1", "secret-2", "key.pem"] {
        assert_eq!(fs::read(folder.join(name)).unwrap(), fs::read(before.join(name)).unwrap());
    }
}

#[test]
fn every_stored_file_is_written_through_its_link() {
    let data = ["career.toml", "servers.toml", "known-servers.toml", "secret-1"];
    let files = data.map(|name| (".local/share/gobsmack", name));
    let files = [&files[..], &[(".config/gobsmack", "settings.toml")]].concat();
    let mut window = GameWindow::prepared(&["join", &serve().to_string()], |game, _| {
        let home = game.get_current_dir().unwrap();
        fs::create_dir(home.join("dotfiles")).unwrap();
        fs::write(home.join("dotfiles/settings.toml"), "version = 1\nmusic = 30").unwrap();
        for (folder, name) in &files {
            fs::create_dir_all(home.join(folder)).unwrap();
            let (target, link) = (home.join("dotfiles").join(name), home.join(folder).join(name));
            std::os::unix::fs::symlink(target, link).unwrap();
        }
    });
    window.wait_for("wave 1");
    window.xdotool(&["keydown", "j"]);
    eventually(|| !window.title().contains("score 0"));
    window.signal("-TERM");
    window.ending();
    for (folder, name) in files {
        let link = window.home().join(folder).join(name);
        assert!(link.is_symlink() && link.exists(), "{name}");
    }
    assert!(window.settings().contains("music = 30") && window.settings().contains("name = "));
}

#[test]
fn with_a_full_or_read_only_home_a_new_player_joins_and_hosts_and_is_told_once() {
    let invite = serve().to_string();
    for options in ["ro", "size=4k"] {
        for arguments in [&["join", &invite][..], &["host", "--listen", "127.0.0.1:0"]] {
            let script = format!(
                r#"mount -t tmpfs -o {options} none "$HOME" &&
                   {{ head -c 9000 /dev/zero >"$HOME/filler"; }} 2>/dev/null; exec "$@""#
            );
            let mut game = Command::new("unshare");
            game.args(["--map-root-user", "--mount", "sh", "-c", &script, "sh", PROGRAM]);
            let mut window = GameWindow::started(game, "1280x720", arguments, |_, _| {});
            window.wait_for("Siege, wave");
            window.signal("-TERM");
            let said = window.ending();
            assert_eq!(said.matches("nothing is saved").count(), 1, "{options}: {said}");
        }
    }
}
