//! Starting, stopping, and the key.

use super::*;

#[test]
fn the_printed_invite_works_and_its_key_is_kept_private() {
    let data = tempdir().unwrap();
    let server = Running::start(data.path(), &["--name", "Zoë's\n\x1bkeep"]);
    let invite = server.invite.to_string();
    assert_eq!(printed(program(data.path(), &["invite"])).trim(), invite);
    let status: Value =
        printed(program(data.path(), &["status", &invite, "--json"])).parse().unwrap();
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(
        status,
        json!({"name": "Zoë's keep", "version": version, "players": 0, "max_players": 256, "rooms": 0, "password": false, "draining": false})
    );
    assert!(printed(program(data.path(), &["health"])).contains("0 of 256"));
    assert_eq!(mode_of(&data.path().join("key.pem")), 0o600);

    let key = server.invite.fingerprint;
    drop(server);
    assert!(complaint(program(data.path(), &["health"])).contains("Nothing answered"));
    assert_eq!(Running::start(data.path(), &[]).invite.fingerprint, key);
}

#[test]
fn the_invite_has_the_public_address() {
    let data = tempdir().unwrap();
    let server = Running::start(data.path(), &["--public-address", "Example.org:4000"]);
    assert_eq!(server.invite.place(), "example.org:4000");
}

#[test]
fn a_port_in_use_is_named() {
    let data = tempdir().unwrap();
    let server = Running::start(data.path(), &[]);
    let message = complaint(program(data.path(), &["--listen", &server.invite.place()]));
    assert!(message.contains(&format!("port {} is in use", server.invite.port)), "{message}");
}

#[test]
fn a_damaged_key_is_named_and_left_as_it_is() {
    let data = tempdir().unwrap();
    let path = data.path().join("key.pem");
    fs::write(&path, "scribble").unwrap();
    assert!(complaint(program(data.path(), &[])).contains("key.pem"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "scribble");
}

#[test]
fn a_key_that_was_restored_for_all_to_read_is_made_private() {
    let data = tempdir().unwrap();
    let path = data.path().join("key.pem");
    let key = Running::start(data.path(), &[]).invite.fingerprint;
    fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    assert_eq!((Running::start(data.path(), &[]).invite.fingerprint, mode_of(&path)), (key, 0o600));
}

#[test]
fn a_second_server_is_kept_out_of_the_data_folder() {
    let data = tempdir().unwrap();
    let server = Running::start(data.path(), &[]);
    assert!(
        complaint(program(data.path(), &[])).contains("another server is using the data folder")
    );
    assert_eq!(printed(program(data.path(), &["invite"])).trim(), server.invite.to_string());
    assert_eq!(asked(data.path(), &["rooms"]), json!([]));
}

#[tokio::test]
async fn sigterm_tells_the_players_and_exits_0() {
    let data = tempdir().unwrap();
    let mut server = Running::start(data.path(), &[]);
    let bots = bots(server.ticket(), 2, 120);
    eventually(|| asked(data.path(), &["health"])["players"] == 2).await;
    server.stop();
    assert_eq!(bots.join().unwrap().problems, ["The server is shutting down."]);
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
    let (data, (_unread, stalled)) = (tempdir().unwrap(), std::io::pipe().unwrap());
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
async fn a_public_rooms_invite_leads_to_no_other_room_after_a_restart() {
    let (data, mut names) = (tempdir().unwrap(), Vec::new());
    for _ in 0..2 {
        let mut server = Running::start(data.path(), &[]);
        let bots = bots(server.ticket(), 1, 120);
        eventually(|| asked(data.path(), &["health"])["players"] == 1).await;
        names.push(server.ticket().rooms().await.unwrap().rooms.remove(0).name);
        server.stop();
        bots.join().unwrap();
    }
    assert_ne!(names[0], names[1]);
}
