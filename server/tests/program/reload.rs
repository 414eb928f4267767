//! `check` and `reload`, and the chat's log.

use gobsmack_gameplay::TICK;
use gobsmack_net::Link;
use gobsmack_protocol::{ChatText, ClientMessage, CloseReason, PlayerInfo};

use super::*;

const MAP: &str = include_str!("../../../assets/levels/siege/forge.tmx");

#[test]
fn check_names_the_fault_in_a_config_or_a_map() {
    let data = tempdir().unwrap();
    let data = data.path();
    assert!(
        stderr_of_failure(program(&data.join("mistyped"), &["check"])).contains("no data folder")
    );
    fs::write(data.join("config.toml"), "\nmax-palyers = 3").unwrap();
    assert!(stderr_of_failure(program(data, &["check"])).contains("line 2: there is no key"));
    fs::write(data.join("config.toml"), format!("motd = '{}'", "a".repeat(161))).unwrap();
    assert!(stderr_of_failure(program(data, &["check"])).contains("160 characters"));
    fs::write(data.join("config.toml"), "arena = 'keep'\nchat-log = true").unwrap();
    fs::create_dir(data.join("maps")).unwrap();
    fs::write(data.join("maps/keep.tmx"), &MAP[..MAP.len() / 2]).unwrap();
    assert!(stderr_of_failure(program(data, &["check"])).contains("keep.tmx\" cannot be played"));
    fs::write(data.join("maps/keep.tmx"), MAP).unwrap();
    assert!(stdout_of(program(data, &["check"])).ends_with("Maps of your own: 1.\n"));
    assert!(!data.join("key.pem").exists());
}

#[tokio::test]
async fn reload_takes_all_or_nothing_keeps_the_players_and_names_what_needs_a_restart() {
    let home = tempdir().unwrap();
    let data = &home.path().join("data");
    let write = |text: &str| fs::write(home.path().join("my.toml"), text).unwrap();
    write("name = 'Before'");
    let mut command = program(data, &["--config", "my.toml", "--max-rooms", "9"]);
    command.current_dir(home.path());
    let server = TestServer::spawn(command);
    let bots = bots(server.connect_params(), 1, 120);
    eventually(|| query_json(data, &["health"])["players"] == 1).await;

    fs::create_dir(data.join("maps")).unwrap();
    for (config, map) in [("name = 'After'\nmode = 'golf'", MAP), ("name = 'After'", "<map")] {
        write(config);
        fs::write(data.join("maps/keep.tmx"), map).unwrap();
        assert!(stderr_of_failure(program(data, &["reload"])).contains("nothing was changed"));
        assert_eq!(query_json(data, &["health"])["name"], "Before");
    }
    fs::write(data.join("maps/keep.tmx"), MAP).unwrap();
    write(
        "name = 'After'\nmax-players = 5\nmax-rooms = 1\npassword = 'sesame'\nlog-level = 'warn'",
    );
    assert_eq!(
        stdout_of(program(data, &["reload"])),
        "Reloaded. Changed: max-players, name, password. Maps of your own: 1. To change these, restart it: log-level.\n"
    );
    let again = stdout_of(program(data, &["reload"]));
    assert!(
        again.contains("No option in force has changed") && again.contains("log-level"),
        "{again}"
    );

    let status = query_json(data, &["health"]);
    assert_eq!(
        [&status["name"], &status["max_players"], &status["players"]],
        [&json!("After"), &json!(5), &json!(1)]
    );
    let refusal = server.connect_params().rooms().await.unwrap_err();
    assert_eq!(refusal.to_string(), CloseReason::PasswordNeeded.to_string());
    let knowing = ConnectParams { password: "sesame".parse().ok(), ..server.connect_params() };
    assert!(knowing.rooms().await.unwrap().maps.iter().any(|(_, map)| map.as_str() == "keep"));
    assert_eq!(bots.dismiss().dropped, 0);
}

/// Plays frames until the chat's last line is this.
async fn hear(link: &mut Link, words: &str) {
    for frame in 0..3600 {
        link.receive(TICK * frame);
        link.send();
        if link.chat.lines().last().is_some_and(|(_, line)| line.to_string().contains(words)) {
            return;
        }
        tokio::time::sleep(TICK).await;
    }
    panic!("nobody said {words:?}");
}

async fn say(link: &mut Link, words: &str) {
    let session = link.session().unwrap();
    session.send(ClientMessage::Say(session.welcome().seats[0], ChatText::new(words)));
    hear(link, words).await;
}

#[tokio::test]
async fn chat_is_logged_as_text_and_only_while_players_have_been_told() {
    let data = tempdir().unwrap();
    let data = data.path();
    let mut server = TestServer::start(data, &["--motd", "Be kind", "--log-level", "error"]);
    let players = vec![PlayerInfo::named("Tam\" key=0")];
    let mut link = Link::open(ConnectParams { players, ..server.connect_params() });
    hear(&mut link, "Be kind").await;
    say(&mut link, "before").await;
    for (switch, notice, words) in
        [("on", "keeps a log", "hi\" room=9"), ("off", "no longer", "after")]
    {
        fs::write(data.join("config.toml"), format!("chat-log = '{switch}'")).unwrap();
        stdout_of(program(data, &["reload"]));
        hear(&mut link, notice).await;
        say(&mut link, words).await;
    }
    let log = server.stop();
    assert_eq!(log.lines().count(), 1, "{log}");
    assert!(
        log.ends_with(concat!(r#" room=1 name="Tam\" key=0" text="hi\" room=9""#, "\n")),
        "{log}"
    );
}

#[test]
fn reload_names_a_changed_arena_file_and_refuses_a_config_that_has_gone() {
    let data = tempdir().unwrap();
    let data = data.path();
    let arena = data.join("keep.tmx");
    fs::write(&arena, MAP).unwrap();
    fs::write(data.join("config.toml"), "password = 'sesame'").unwrap();
    let _server = TestServer::start(data, &["--arena", arena.to_str().unwrap()]);
    fs::write(&arena, include_str!("../../../assets/levels/warren/vault.tmx")).unwrap();
    assert!(stdout_of(program(data, &["reload"])).contains("Changed: arena."));

    fs::remove_file(data.join("config.toml")).unwrap();
    assert!(stderr_of_failure(program(data, &["reload"])).contains("config.toml has gone"));
    assert_eq!(query_json(data, &["health"])["password"], true);
}
