//! Admin commands, through the socket in the data folder.

use gobsmack_protocol::CloseReason;

use super::*;

#[tokio::test]
async fn the_socket_is_its_owners_alone_and_works_in_a_deep_folder_and_after_a_crash() {
    let home = tempdir().unwrap();
    let data = home.path().join("deep".repeat(40));
    drop(Running::start(&data, &[]));
    assert!(complaint(program(&data, &["rooms"])).contains("no server takes orders"));

    let mut server = Running::start(&data, &["--mode", "warren", "--arena", "vault"]);
    assert_eq!(mode_of(&data.join("admin.sock")), 0o600);
    let bots = bots(server.connect_params(), 1, 120);
    eventually(|| asked(&data, &["rooms"]) != json!([])).await;
    let room = json!({"room": 1, "mode": "warren", "map": "vault", "difficulty": "normal", "wave": 1, "players": 1, "private": false});
    assert_eq!(asked(&data, &["rooms"]), json!([room]));
    assert!(
        printed(program(&data, &["players"])).ends_with("127.0.0.1  1     yes        Tam (bot)\n")
    );
    printed(program(&data, &["kick", "tam (bot)"]));
    assert_eq!(bots.join().unwrap().problems, [CloseReason::Kicked.to_string()]);
    server.stop();
    assert!(!data.join("admin.sock").exists());
}

#[tokio::test]
async fn bans_and_their_lifting_outlast_a_crash() {
    let data = tempdir().unwrap();
    let data = data.path();
    let server = Running::start(data, &[]);
    for target in ["127.0.0.1", "0123456789ABCDEF"] {
        printed(program(data, &["ban", target]));
    }
    drop(server);

    let server = Running::start(data, &[]);
    assert_eq!(
        server.connect_params().rooms().await.unwrap_err().to_string(),
        CloseReason::Banned.to_string()
    );
    printed(program(data, &["unban", "127.0.0.1"]));
    assert!(complaint(program(data, &["unban", "127.0.0.1"])).contains("is not banned"));
    drop(server);

    let server = Running::start(data, &[]);
    assert!(server.connect_params().rooms().await.is_ok());
    assert_eq!(asked(data, &["bans"]), json!([{"target": "0123456789abcdef", "names": ""}]));
}

#[tokio::test]
async fn drain_returns_when_the_rooms_have_closed_and_the_server_is_then_alive_but_not_ready() {
    let data = tempdir().unwrap();
    let data = data.path();
    let server = Running::start(data, &[]);
    let bots = bots(server.connect_params(), 2, 120);
    eventually(|| asked(data, &["health", "--ready"])["players"] == 2).await;
    printed(program(data, &["drain", "--seconds", "1"]));
    assert_eq!(asked(data, &["health"])["rooms"], 0);
    assert_eq!(bots.join().unwrap().problems, [CloseReason::Draining.to_string()]);
    assert!(complaint(program(data, &["health", "--ready"])).contains("draining"));
}

#[tokio::test]
async fn a_drain_that_is_called_off_fails() {
    let data = tempdir().unwrap();
    let data = data.path();
    let mut server = Running::start(data, &["--practice", "1"]);
    let bots = bots(server.connect_params(), 1, 120);
    eventually(|| asked(data, &["health"])["players"] == 1).await;
    let drain =
        program(data, &["drain"]).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    eventually(|| asked(data, &["health"])["draining"] == true).await;
    printed(program(data, &["resume"]));
    let Output { status, stderr, .. } = drain.wait_with_output().unwrap();
    assert!(!status.success() && String::from_utf8(stderr).unwrap().contains("called off"));
    server.stop();
    assert_eq!(bots.join().unwrap().joined, 1);
}
