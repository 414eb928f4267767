//! Admin commands, through the socket in the data folder.

use gobsmack_protocol::CloseReason;

use super::*;

#[tokio::test]
async fn the_socket_is_its_owners_alone_and_works_in_a_deep_folder_and_after_a_crash() {
    let home = tempdir().unwrap();
    let data = home.path().join("deep".repeat(40));
    drop(TestServer::start(&data, &[]));
    assert!(stderr_of_failure(program(&data, &["rooms"])).contains("no server takes orders"));

    let mut server = TestServer::start(&data, &["--mode", "warren", "--arena", "vault"]);
    assert_eq!(permissions_of(&data.join("admin.sock")), 0o600);
    let bots = bots(server.connect_params(), 1, 120);
    eventually(|| query_json(&data, &["rooms"]) != json!([])).await;
    let room = json!({"room": 1, "mode": "warren", "map": "vault", "difficulty": "normal", "challenge": "threat-1", "wave": 1, "players": 1, "private": false});
    assert_eq!(query_json(&data, &["rooms"]), json!([room]));
    assert!(
        stdout_of(program(&data, &["players"]))
            .ends_with("127.0.0.1  1     yes        Tam (bot)\n")
    );
    stdout_of(program(&data, &["kick", "tam (bot)"]));
    assert_eq!(bots.join().unwrap().problems, [CloseReason::Kicked.to_string()]);
    server.stop();
    assert!(!data.join("admin.sock").exists());
}

#[tokio::test]
async fn bans_and_their_lifting_outlast_a_crash() {
    let data = tempdir().unwrap();
    let data = data.path();
    let server = TestServer::start(data, &[]);
    for target in ["127.0.0.1", "0123456789ABCDEF"] {
        stdout_of(program(data, &["ban", target]));
    }
    drop(server);

    let server = TestServer::start(data, &[]);
    assert_eq!(
        server.connect_params().rooms().await.unwrap_err().to_string(),
        CloseReason::Banned.to_string()
    );
    stdout_of(program(data, &["unban", "127.0.0.1"]));
    assert!(stderr_of_failure(program(data, &["unban", "127.0.0.1"])).contains("is not banned"));
    drop(server);

    let server = TestServer::start(data, &[]);
    assert!(server.connect_params().rooms().await.is_ok());
    assert_eq!(query_json(data, &["bans"]), json!([{"target": "0123456789abcdef", "names": ""}]));
}

#[tokio::test]
async fn drain_returns_when_the_rooms_have_closed_and_the_server_is_then_alive_but_not_ready() {
    let data = tempdir().unwrap();
    let data = data.path();
    let server = TestServer::start(data, &[]);
    let bots = bots(server.connect_params(), 2, 120);
    eventually(|| query_json(data, &["health", "--ready"])["players"] == 2).await;
    stdout_of(program(data, &["drain", "--seconds", "1"]));
    assert_eq!(query_json(data, &["health"])["rooms"], 0);
    assert_eq!(bots.join().unwrap().problems, [CloseReason::Draining.to_string()]);
    assert!(stderr_of_failure(program(data, &["health", "--ready"])).contains("draining"));
}

#[tokio::test]
async fn a_drain_that_is_called_off_fails() {
    let data = tempdir().unwrap();
    let data = data.path();
    let mut server = TestServer::start(data, &["--practice", "1"]);
    let bots = bots(server.connect_params(), 1, 120);
    eventually(|| query_json(data, &["health"])["players"] == 1).await;
    let drain =
        program(data, &["drain"]).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    eventually(|| query_json(data, &["health"])["draining"] == true).await;
    stdout_of(program(data, &["resume"]));
    let Output { status, stderr, .. } = drain.wait_with_output().unwrap();
    assert!(!status.success() && String::from_utf8(stderr).unwrap().contains("called off"));
    server.stop();
    assert_eq!(bots.join().unwrap().joined, 1);
}
