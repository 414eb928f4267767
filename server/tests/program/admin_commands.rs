//! Admin commands, through the socket in the data folder.

use gobsmack_protocol::{CloseReason, Mode, RoomRequest};

use super::*;

#[tokio::test]
async fn the_socket_is_its_owners_alone_and_works_in_a_deep_folder_and_after_a_crash() {
    let home = tempdir().unwrap();
    let data = home.path().join("deep".repeat(40));
    drop(TestServer::start(&data, &[]));
    assert!(stderr_of_failure(program(&data, &["rooms"])).contains("no server takes commands"));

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
    assert_eq!(
        query_json(data, &["bans"]),
        json!([{"target": "0123456789abcdef", "names": "", "until": null, "reason": ""}])
    );
}

#[tokio::test]
async fn a_bans_reason_and_end_outlast_a_crash_and_are_told_to_its_whole_range() {
    let data = tempdir().unwrap();
    let data = data.path();
    let server = TestServer::start(data, &[]);
    let reason = "spam');\tDROP TABLE bans;\n\u{1b}[31m";
    stdout_of(program(data, &["ban", "127.0.0.9/8", "--for", "3 days", "--reason", reason]));
    stdout_of(program(data, &["mute", "0123456789abcdef", "--for=1h"]));
    for (wrong, error) in [("--for=0s", "from 1 second"), ("--reason= ", "1 to 160")] {
        assert!(stderr_of_failure(program(data, &["ban", "192.0.2.1", wrong])).contains(error));
    }
    drop(server);

    let server = TestServer::start(data, &[]);
    let told = server.connect_params().rooms().await.unwrap_err().to_string();
    assert!(told.ends_with("ends in 3 days. The reason: spam'); DROP TABLE bans; [31m"), "{told}");
    let table = stdout_of(program(data, &["bans"]));
    assert!(table.lines().count() == 2 && table.contains("127.0.0.0/8"), "{table}");
    assert_eq!(query_json(data, &["mutes"])[0]["target"], "0123456789abcdef");

    stdout_of(program(data, &["ban", "127.0.0.0/8", "--for", "1s"]));
    eventually(|| query_json(data, &["bans"]) == json!([])).await;
    assert!(server.connect_params().rooms().await.is_ok());
}

#[tokio::test]
async fn a_run_or_all_of_a_banned_players_runs_can_be_removed_while_the_server_runs() {
    let data = tempdir().unwrap();
    let data = data.path();
    let server = TestServer::start(data, &[]);
    let [_first, second] = [Mode::Siege, Mode::Warren].map(|mode| {
        let room_request = RoomRequest::Quick(Some(mode));
        bots(ConnectParams { room_request, ..server.connect_params() }, 1, 120)
    });
    let query = "SELECT count(saved ->> '$.outcome.score') FROM rooms";
    eventually(|| sqlite(data).query_one(query, [], |row| row.get(0)) == Ok(2)).await;
    second.dismiss();
    eventually(|| query_json(data, &["scores"]) != json!([])).await;
    stdout_of(program(data, &["ban", "Tam (bot)"]));
    assert!(stdout_of(program(data, &["remove-runs", "tam (bot)"])).contains("in Siege"));
    let left = query_json(data, &["scores"]);
    assert_eq!((left.as_array().unwrap().len(), &left[0]["mode"]), (1, &json!("warren")));

    let remove = || program(data, &["remove-run", &left[0]["id"].to_string()]);
    stdout_of(remove());
    assert_eq!(query_json(data, &["scores"]), json!([]));
    assert!(stderr_of_failure(remove()).contains("no run has the id"));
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
    assert_eq!(bots.dismiss().joined, 1);
}
