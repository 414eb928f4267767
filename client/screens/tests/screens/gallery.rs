//! A tour of every screen, for `scripts/gallery` and for the tests of layout.

use std::fs::{self, File};
use std::path::PathBuf;
use std::rc::Rc;

use gobsmack_gameplay::cards::Kit;
use gobsmack_host::PortStatus;
use gobsmack_input::Key;
use gobsmack_input::PadButton::{A, Start};
use gobsmack_locale::Language;
use gobsmack_protocol::{ClientId, Name, PlayerInfo, RoomName};
use gobsmack_render::offscreen;
use gobsmack_screens::Route;
use gobsmack_server_core::{Config, SavedClient, SavedRoom, Setup};
use gobsmack_storage::{AddressBook, HostPort};
use gobsmack_transport::{Address, Fingerprint};
use tempfile::TempDir;

use crate::career::veteran_home;
use crate::continuing::home_with_saves;
use crate::harness::{Game, World, join, solo};
use crate::seasons::upgraded_home;
use crate::stalls::{at_event, go_to_camp, point_at_relic};

pub struct Tour<'a> {
    /// Of the window, in pixels.
    pub size: (u32, u32),
    /// A percentage.
    pub text_size: u8,
    /// It is called at each screen, with the screen's name.
    pub look: &'a dyn Fn(&str, &Game),
}

/// For `scripts/gallery`, which sets its variables.
#[test]
#[ignore = "it only draws"]
fn draw() {
    let variable = |name| std::env::var(format!("GALLERY_{name}")).unwrap();
    let folder = PathBuf::from(variable("FOLDER"));
    if variable("LONGER") == "yes" {
        gobsmack_locale::pseudolocalise();
    }
    let language = Language::nearest(&[variable("LANGUAGE")]).expect("there is no such language");
    let save = |name: &str, game: &Game| {
        let file = File::create(folder.join(format!("{name}.png"))).unwrap();
        game.in_language(language, true, || game.picture().write_png(file).unwrap());
    };
    let size = (variable("WIDTH").parse().unwrap(), variable("HEIGHT").parse().unwrap());
    let tour = Tour { size, text_size: variable("TEXT_SIZE").parse().unwrap(), look: &save };
    let only = variable("PART");
    Tour::PARTS
        .iter()
        .filter(|(name, _)| only.is_empty() || only == *name)
        .for_each(|(_, part)| part(&tour));
}

type Part = fn(&Tour);

impl Tour<'_> {
    pub const PARTS: [(&'static str, Part); 9] = [
        ("menus", menus),
        ("career", career),
        ("online", online),
        ("rooms", rooms),
        ("fights", fights),
        ("heroes", heroes),
        ("stalls", stalls),
        ("results", results),
        ("expedition", expedition),
    ];

    fn open(&self, world: &Rc<World>, route: Route) -> Game {
        self.open_in(tempfile::tempdir().unwrap(), world, route)
    }

    fn open_in(&self, home: TempDir, world: &Rc<World>, route: Route) -> Game {
        let settings = format!("version = 1\ntext-size = {}\n", self.text_size);
        fs::write(home.path().join("settings.toml"), settings).unwrap();
        world.open_with(route, home, offscreen::painter_of(self.size))
    }

    pub fn open_alone(&self, route: Route) -> Game {
        self.open(&World::new(), route)
    }

    /// Once it has slid into place.
    fn show(&self, name: &str, game: &Game) {
        game.wait(0.8);
        (self.look)(name, game);
    }

    /// Turns through the tabs, and shows each.
    fn show_tabs(&self, screen: &str, tabs: &[&str], game: &Game) {
        for tab in tabs {
            self.show(&format!("{screen}-{tab}"), game);
            game.press(&[Key::PAGE_DOWN]);
        }
    }
}

const ALL_MODES: [&str; 4] = ["expedition", "siege", "skyway", "warren"];
const MODES: [&str; 3] = ["siege", "skyway", "warren"];

fn fill_couch(game: &Game) {
    game.press(&[Key::X]);
    for pad in 0..3 {
        game.plug(pad);
        game.tap(pad, &[Start]);
        game.wait(0.5);
    }
}

fn menus(tour: &Tour) {
    let game = tour.open_alone(Route::Menu);
    // The demo only plays while it is drawn.
    game.watch(4.0);
    (tour.look)("main-menu", &game);
    game.press(&[Key::RETURN]);
    tour.show_tabs("solo", &ALL_MODES, &game);
    fill_couch(&game);
    tour.show("solo-couch", &game);

    let game = tour.open_in(home_with_saves(), &World::new(), Route::Menu);
    game.watch(1.0);
    (tour.look)("main-menu-continue", &game);
    game.press(&[Key::RETURN]);
    tour.show("saved-runs", &game);
    tour.show("solo-replaces", &tour.open_in(home_with_saves(), &World::new(), Route::SoloSetup));

    tour.show("quit", &tour.open_alone(Route::AskToQuit));
    tour.show_tabs("how-to-play", &ALL_MODES, &tour.open_alone(Route::Tutorial));
    tour.show("scores-empty", &tour.open_alone(Route::Scores(None)));
    let game = tour.open_in(upgraded_home(), &World::new(), Route::Scores(None));
    game.wait_for("scores, 0 runs");
    tour.show("scores-new-season", &game);
    game.click_on("1 (past)");
    game.wait_for("scores, 1 run");
    tour.show("scores-past-season", &game);

    let game = tour.open_alone(Route::Settings);
    tour.show_tabs("settings", &["player", "sound", "picture", "comfort", "system"], &game);
    game.click_on("Controls");
    tour.show_tabs("controls", &MODES, &game);
    game.press(&[Key::ESCAPE]);
    game.click_on("Name");
    game.plug(0);
    game.tap(0, &[gobsmack_input::PadButton::Down]);
    tour.show("name-with-pad", &game);
}

fn career(tour: &Tour) {
    const TABS: [&str; 5] = ["feats", "goblins", "cards", "omens", "runs"];
    let open = |route| tour.open_in(veteran_home(), &World::new(), route);
    tour.show_tabs("career-new", &TABS, &tour.open_alone(Route::Career));
    tour.show_tabs("career", &TABS, &open(Route::Career));
    let game = open(Route::SoloSetup);
    tour.show("solo-threat", &game);
    game.click_on("Daily");
    tour.show("solo-daily", &game);
    tour.show("host-threat", &open(Route::MakeOwnRoom));
    let game = open(Route::Scores(None));
    game.click_on("Daily");
    game.wait_for("scores, 0 runs");
    tour.show("scores-daily", &game);
}

fn online(tour: &Tour) {
    let world = World::new();
    let server = world.serve_with(Config {
        name: Name::new("The Rusty Flagon"),
        ..Config::new(Setup::default())
    });
    let game = tour.open(&world, Route::Join);
    tour.show("join-empty", &game);
    game.enter(&server.authority());
    game.wait_for("0 public rooms");
    tour.show("rooms-empty", &game);
    game.click_on("Make a room");
    tour.show("make-a-room", &game);
    game.click_on("Public");
    game.click_on("Make it");
    game.wait_for("lobby");
    let _others = world.link(&server, PlayerInfo::named("Wren").times(3).collect());
    tour.show("rooms", &tour.open(&world, Route::Rooms(server.clone())));
    game.press(&[Key::ESCAPE, Key::ESCAPE]);
    game.wait_for("public room");
    game.press(&[Key::ESCAPE]);
    game.wait_for("1 answering");
    tour.show("join", &game);
    game.plug(0);
    game.tap(0, &[gobsmack_input::PadButton::LeftStick, A]);
    tour.show("join-with-pad", &game);

    tour.show("link", &tour.open(&world, Route::Link(server.clone())));
    let impostor = Address { fingerprint: Some(Fingerprint([0x5a; 16])), ..server.clone() };
    let nobody: Address = "127.0.0.1:9".parse().unwrap();
    tour.show("joining", &tour.open(&world, join(&nobody)));
    for (name, address, title) in [
        ("new-key", impostor, "the key has changed"),
        ("password", world.serve_behind("sesame"), "password needed"),
        ("not-connected", nobody, "not connected"),
    ] {
        let game = tour.open(&world, join(&address));
        game.wait_for(title);
        tour.show(name, &game);
    }
}

fn router_answers(tour: &Tour) {
    for (name, answer) in [
        ("agreed", PortStatus::Mapped("203.0.113.7:24625".parse().unwrap())),
        ("refused", PortStatus::Refused),
        ("shared", PortStatus::Shared),
    ] {
        let (world, home) = (World::new(), tempfile::tempdir().unwrap());
        world.router.set(Some(answer));
        let mut book = AddressBook::default();
        book.toggle_favourite(&HostPort::of(&world.serve())).unwrap();
        book.save(&AddressBook::default(), home.path()).unwrap();
        let host = tour.open_in(home, &world, Route::MakeOwnRoom);
        host.wait(0.5);
        host.press(&[Key::RETURN]);
        host.wait_for("hosting on port");
        host.press(&[Key::PAGE_DOWN]);
        host.wait(0.5);
        host.click_on("Ask the router");
        tour.show(&format!("router-{name}"), &host);
    }
}

fn rooms(tour: &Tour) {
    router_answers(tour);
    let world = World::new();
    let host = tour.open(&world, Route::MakeOwnRoom);
    tour.show("host", &host);
    host.press(&[Key::RETURN]);
    host.wait_for("hosting on port");
    host.press(&[Key::RETURN]);
    tour.show_tabs("invite", &["near", "far"], &host);
    host.press(&[Key::PAGE_DOWN]);
    host.wait(0.5);
    host.click_on("Ask the router");
    tour.show("invite-no-router", &host);
    host.press(&[Key::ESCAPE]);
    let invite: Address = host.ui().clipboard.text().parse().unwrap();
    assert!(matches!(invite.room, Some(RoomName::Private(..))));
    let guest = tour.open(&world, join(&invite));
    guest.wait_for("of 2 ready");
    guest.press(&[Key::T]);
    guest.enter("Take the left ledge, and I will hold the middle with bombs.");
    host.press(&[Key::RETURN]);
    tour.show("lobby", &host);
    fill_couch(&guest);
    fill_couch(&host);
    host.wait_for("of 8 ready");
    tour.show("lobby-full", &host);
    host.click_on("Players");
    tour.show("players", &host);
    host.press(&[Key::ESCAPE]);
    guest.press(&[Key::RETURN]);
    host.wait_for("wave 1");
    host.wait(3.0);
    tour.show("couch", &host);
    host.press(&[Key::ESCAPE]);
    tour.show("pause-online", &host);
    host.click_on("Leave");
    tour.show("end-the-game", &host);

    let server = world.serve();
    let game = tour.open(&world, join(&server));
    game.wait_for("wave 1");
    let _others =
        ["Wren", "Osric", "Isolde"].map(|name| world.link(&server, vec![PlayerInfo::named(name)]));
    game.wait(1.0);
    game.press(&[Key::ESCAPE]);
    game.click_on("Players");
    game.click_on("Vote out");
    tour.show("vote", &game);
    game.press(&[Key::ESCAPE, Key::ESCAPE]);
    game.press(&[Key::T]);
    game.enter("Here they come!");
    game.press(&[Key::T, Key::F3]);
    game.type_text("Stay together");
    tour.show("chat-and-graphs", &game);

    let world = World::new();
    let seats = |id| SavedClient { id: ClientId([id; 8]), seats: 1, has_human: true };
    let json = include_str!("../../../../tools/lab/fixtures/saved-room.json");
    let saved =
        SavedRoom { clients: vec![seats(1), seats(2)], ..serde_json::from_str(json).unwrap() };
    let saved_rooms = Some(vec![(RoomName::Public(1), saved)]);
    let server = world.serve_with(Config { saved_rooms, ..Config::new(Setup::default()) });
    let game = tour.open(&world, join(&Address { room: Some(RoomName::Public(1)), ..server }));
    game.wait_for("lobby");
    tour.show("lobby-after-restart", &game);

    let world = World::new();
    let server = world.serve();
    let leader = tour.open(&world, join(&server));
    leader.wait_for("wave 1");
    let friend = tour.open(&world, join(&server));
    leader.wait_for("game over");
    leader.wait(2.0);
    leader.press(&[Key::R]);
    leader.wait_for("lobby");
    tour.show("lobby-after-run", &leader);
    tour.show("results-while-in-lobby", &friend);
    leader.click_on("Change game");
    tour.show("change-game", &leader);
}

fn fights(tour: &Tour) {
    for (name, options, seconds) in [
        ("siege", "--arena ramparts --wave 3 --bots 3", 11.0),
        ("siege-boss", "--wave 5 --bots 1", 18.0),
        ("siege-horde", "--practice 120 --bots 7", 8.0),
        ("warren", "--mode warren --wave 2 --bots 3", 14.0),
        ("skyway", "--mode skyway --bots 3", 9.0),
    ] {
        let game = tour.open_alone(solo(&format!("--autoplay --seed 2 {options}")));
        game.wait(seconds);
        game.watch(0.3);
        (tour.look)(name, &game);
        if name == "siege-horde" {
            game.hold(Key::TAB);
            tour.show("scoreboard", &game);
        } else if matches!(name, "siege-boss" | "skyway") {
            game.press(&[Key::ESCAPE]);
            tour.show(&format!("pause-{name}"), &game);
        }
    }
}

fn stalls(tour: &Tour) {
    let game = tour.open_alone(solo("--mode siege --wave 20 --seed 3 --bots 3"));
    game.wait(1.0);
    tour.show("cards", &game);
    for (name, words) in [("cards-rank-up", "Rank up"), ("cards-relics", "Choose a relic")] {
        game.wait_until(|| {
            game.press(&[Key::NUM_1]);
            game.has_laid_out(words)
        });
        tour.show(name, &game);
    }
    go_to_camp(&game);
    tour.show("camp", &game);
    game.press(&[Key::NUM_1, Key::LEFT]);
    tour.show("camp-sold", &game);
    point_at_relic(&game);
    tour.show("sale", &game);
    game.press(&[Key::RETURN]);
    tour.show("camp-relic", &game);
    game.press(&[Key::ESCAPE]);
    tour.show("pause-build", &game);
    game.click_on("Scoreboard");
    tour.show("scoreboard-builds", &game);
    game.press(&[Key::ESCAPE, Key::ESCAPE]);
    fill_couch(&game);
    game.wait(1.0);
    tour.show("cards-couch", &game);

    for (name, heading) in
        [("shrine", "The shrine"), ("smith", "The smith"), ("gamble", "The gambler")]
    {
        let game = at_event(heading, |route| tour.open_alone(route));
        tour.show(name, &game);
        if name == "gamble" {
            game.press(&[Key::NUM_3]);
            tour.show("sealed-box", &game);
        }
    }
}

fn heroes(tour: &Tour) {
    let game = tour.open_alone(Route::Heroes);
    for hero in Kit::ALL {
        // Each is then in the middle of their move.
        game.wait(0.35);
        tour.show(&format!("hero-{}", hero.key()), &game);
        game.press(&[Key::RIGHT]);
    }
}

fn results(tour: &Tour) {
    let finish = |game: &Game| {
        game.wait_until(|| {
            game.hurry_through_stalls();
            game.has_laid_out("Play again")
        });
        game.wait(1.5);
    };
    let game = tour.open_alone(solo("--arena ramparts --seed 1"));
    for seconds in [0.0, 30.0, 12.0] {
        game.press(&[Key::R]);
        game.hold(Key::J);
        game.wait(seconds);
        game.press(&[Key::J]);
        finish(&game);
    }
    tour.show("results", &game);
    game.click_on("Scores");
    tour.show("scores", &game);

    let game = tour
        .open_alone(solo("--autoplay --mode warren --wave 49 --difficulty hard --bots 7 --seed 1"));
    finish(&game);
    tour.show("results-eight", &game);

    let game = tour.open_alone(solo("--mode skyway --seed 1"));
    game.wait_for("level 1");
    game.wait(1.0);
    game.press(&[Key::SPACE]);
    finish(&game);
    tour.show("results-skyway", &game);
}

fn expedition(tour: &Tour) {
    let show_at = |game: &Game, title: &str, name: &str| {
        game.wait_for(title);
        game.wait(1.5);
        tour.show(name, game);
    };
    let game = tour.open_alone(solo(
        "--autoplay --mode expedition --stage 2 --difficulty easy --bots 2 --seed 1",
    ));
    show_at(&game, "stage 2, wave", "expedition-stage");
    show_at(&game, "stage 3, the map", "map-boss");
    show_at(&game, "stage 4, the map", "map-flight");
    game.wait_for("stage 4, the flight");
    game.wait(25.0);
    tour.show("flight", &game);
    show_at(&game, "stage 5, the map", "map");

    let game = tour.open_alone(solo("--autoplay --stage 10 --difficulty easy --bots 7 --seed 1"));
    game.wait(25.0);
    tour.show("king", &game);
    show_at(&game, "the ending", "ending");
    game.wait_until(|| game.has_laid_out("Play again"));
    game.wait(1.5);
    tour.show("results-expedition", &game);

    let game = tour.open_alone(solo("--stage 6 --seed 1"));
    game.wait_until(|| {
        game.hurry_through_stalls();
        game.title_has("the banner")
    });
    tour.show("banner", &game);
}
