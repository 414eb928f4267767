//! Starting, stopping, and the key.

use super::*;

#[test]
fn the_printed_invite_works_and_its_key_is_kept_private() {
    let data = tempdir().unwrap();
    let server = TestServer::start(data.path(), &["--name", "Zoë's\n\x1bkeep"]);
    let invite = server.invite.to_string();
    assert_eq!(stdout_of(program(data.path(), &["invite"])).trim(), invite);
    let status: Value =
        stdout_of(program(data.path(), &["status", &invite, "--json"])).parse().unwrap();
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(
        status,
        json!({"name": "Zoë's keep", "version": version, "players": 0, "held": 0, "spectators": 0, "max_players": 256, "rooms": 0, "password": false, "draining": false, "unsaved_runs": 0})
    );
    assert!(stdout_of(program(data.path(), &["health"])).contains("0 of 256"));
    assert_eq!(permissions_of(&data.path().join("key.pem")), 0o600);

    let key = server.invite.fingerprint;
    drop(server);
    assert!(stderr_of_failure(program(data.path(), &["health"])).contains("Nothing answered"));
    assert_eq!(TestServer::start(data.path(), &[]).invite.fingerprint, key);
}

#[test]
fn the_invite_has_the_public_address() {
    let data = tempdir().unwrap();
    let server = TestServer::start(data.path(), &["--public-address", "Example.org:4000"]);
    assert_eq!(server.invite.authority(), "example.org:4000");
}

#[test]
fn a_port_in_use_is_named() {
    let data = tempdir().unwrap();
    let server = TestServer::start(data.path(), &[]);
    let message =
        stderr_of_failure(program(data.path(), &["--listen", &server.invite.authority()]));
    assert!(message.contains(&format!("port {} is in use", server.invite.port)), "{message}");
}

#[test]
fn a_damaged_key_is_named_and_left_as_it_is() {
    let data = tempdir().unwrap();
    let path = data.path().join("key.pem");
    fs::write(&path, "scribble").unwrap();
    assert!(stderr_of_failure(program(data.path(), &[])).contains("key.pem"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "scribble");
}

#[test]
fn a_key_that_has_gone_missing_is_replaced_only_when_the_host_says_so() {
    let data = tempdir().unwrap();
    let path = data.path().join("key.pem");
    let old = TestServer::start(data.path(), &[]).invite.clone();
    fs::remove_file(&path).unwrap();
    let message = stderr_of_failure(program(data.path(), &[]));
    assert!(
        ["key.pem is missing", "backup", "new-key"].iter().all(|it| message.contains(it)),
        "{message}"
    );
    assert!(!path.exists());

    let made = stdout_of(program(data.path(), &["new-key"]));
    assert!(stderr_of_failure(program(data.path(), &["new-key"])).contains("there already"));
    let key = TestServer::start(data.path(), &[]).invite.fingerprint;
    assert!(key != old.fingerprint && made.contains(&key.unwrap().to_string()));
}

#[tokio::test]
async fn the_health_probe_gets_in_when_clients_at_its_own_address_are_refused() {
    let data = tempdir().unwrap();
    let server = TestServer::start(data.path(), &["--max-per-address", "1"]);
    let mut silent = Vec::new();
    while let Ok(connection) = gobsmack_transport::dial(&Network::Udp, &server.invite).await {
        assert!(silent.len() < 17);
        silent.push(connection);
    }
    let folder = data.path().to_owned();
    // The runtime has to keep those connections alive meanwhile.
    let probing = tokio::task::spawn_blocking(move || {
        assert!(
            stderr_of_failure(program(&folder, &["status", &server.invite.authority()]))
                .contains("too many")
        );
        query_json(&folder, &["health"])
    });
    assert_eq!(probing.await.unwrap()["players"], 0);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn maps_are_read_with_their_templates_and_without_their_tiles() {
    let data = tempdir().unwrap();
    let maps = data.path().join("maps");
    fs::create_dir_all(maps.join("parts")).unwrap();
    let floor = r#"<template><object type="floor" width="1500" height="90"/></template>"#;
    fs::write(maps.join("parts/floor.tx"), floor).unwrap();
    let tiles = format!(
        r#"<layer width="1000" height="1000"><data encoding="csv">{}0</data></layer>"#,
        "0,".repeat(999_999)
    );
    let map = format!(
        r#"<map><properties><property name="scenery" value="frost"/></properties>{tiles}<objectgroup>
           <object id="1" template="parts/floor.tx" x="2" y="630"/>
           <object id="2" type="start" x="700" y="620"/><object id="3" type="box" x="90" y="600"/>
           </objectgroup></map>"#
    );
    let wordy =
        format!(r#"<template><object name="{}"><text/></object></template>"#, "a".repeat(40_000));
    fs::write(maps.join("note.tx"), wordy).unwrap();
    let notes = format!("{}</objectgroup>", r#"<object template="note.tx"/>"#.repeat(9000));
    let map = map.replace("</objectgroup>", &notes);
    fs::write(maps.join("tiled.tmx"), &map).unwrap();
    fs::write(maps.join("notepad.tmx.txt"), &map).unwrap();
    fs::File::create(maps.join("vast.tmx")).unwrap().set_len(1 << 32).unwrap();
    let mut server = TestServer::start(data.path(), &[]);
    let offered = server.connect_params().rooms().await.unwrap().maps;
    assert_eq!(offered.last().unwrap().1.as_str(), "tiled");
    assert!(peak_mib(server.child.id()) < 100);
    let log = server.stop();
    assert!(log.contains("larger than 16 MiB") && log.contains("ends in .tmx"), "{log}");
}

#[test]
fn a_key_that_was_restored_for_all_to_read_is_made_private() {
    let data = tempdir().unwrap();
    let path = data.path().join("key.pem");
    let key = TestServer::start(data.path(), &[]).invite.fingerprint;
    fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    assert_eq!(
        (TestServer::start(data.path(), &[]).invite.fingerprint, permissions_of(&path)),
        (key, 0o600)
    );
}

#[test]
fn a_second_server_is_kept_out_of_the_data_folder() {
    let data = tempdir().unwrap();
    let server = TestServer::start(data.path(), &[]);
    assert!(
        stderr_of_failure(program(data.path(), &[]))
            .contains("another server is using the data folder")
    );
    assert_eq!(stdout_of(program(data.path(), &["invite"])).trim(), server.invite.to_string());
    assert_eq!(query_json(data.path(), &["rooms"]), json!([]));
}

#[tokio::test]
async fn sigterm_tells_the_players_and_exits_0() {
    let data = tempdir().unwrap();
    let mut server = TestServer::start(data.path(), &[]);
    let bots = bots(server.connect_params(), 2, 120);
    eventually(|| query_json(data.path(), &["health"])["players"] == 2).await;
    server.stop();
    assert_eq!(bots.dismiss().problems, ["The server is shutting down."]);
}

#[cfg(target_os = "linux")]
#[test]
fn by_default_it_listens_on_both_families() {
    let data = tempdir().unwrap();
    let script = r#"ip link set lo up; "$0" | { read -r _; "$0" status 127.0.0.1 && "$0" status ::1; echo "exit $?"; kill 0; }"#;
    let mut alone = Command::new("unshare");
    alone.args([
        "--map-root-user",
        "--net",
        "sh",
        "-c",
        script,
        env!("CARGO_BIN_EXE_gobsmack-server"),
    ]);
    let output = std::os::unix::process::CommandExt::process_group(&mut alone, 0)
        .env("GOBSMACK_DATA_DIR", data.path())
        .output()
        .unwrap();
    assert!(output.stdout.ends_with(b"exit 0\n"), "{output:?}");
}

#[test]
fn a_log_that_nobody_reads_stops_neither_the_server_nor_its_exit() {
    let data = tempdir().unwrap();
    let (_unread, stalled) = std::io::pipe().unwrap();
    let mut command = program(data.path(), &[]);
    // Each is warned of, which fills the pipe and then the log's own queue.
    command.envs((0..6000).map(|number| (format!("GOBSMACK_{number}"), "")));
    let mut server = command.stdout(Stdio::null()).stderr(stalled).spawn().unwrap();
    let answered = (0..1200).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        program(data.path(), &["health"]).output().unwrap().status.success()
    });
    Command::new("kill").arg(server.id().to_string()).status().unwrap();
    assert!(server.wait().unwrap().success() && answered);
}

#[tokio::test]
async fn a_closed_public_rooms_invite_leads_to_no_other_room_after_a_restart() {
    let data = tempdir().unwrap();
    let mut names = Vec::new();
    for _ in 0..2 {
        let mut server = TestServer::start(data.path(), &[]);
        let bots = bots(server.connect_params(), 1, 120);
        eventually(|| query_json(data.path(), &["health"])["players"] == 1).await;
        names.push(server.connect_params().rooms().await.unwrap().rooms.remove(0).name);
        bots.dismiss();
        eventually(|| query_json(data.path(), &["health"])["rooms"] == 0).await;
        server.stop();
    }
    assert_ne!(names[0], names[1]);
}
