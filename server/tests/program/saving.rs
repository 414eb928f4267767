//! Runs are saved however the server is stopped, and whatever else is using its disk.

use std::time::Instant;

use super::*;

/// Sends bots, and returns once they have a score to lose.
async fn playing(server: &TestServer, data: &Path) -> Bots {
    let bots = bots(server.connect_params(), 4, 120);
    eventually(|| query_json(data, &["rooms"])[0]["wave"].as_u64() > Some(1)).await;
    bots
}

fn runs_in(data: &Path) -> usize {
    query_json(data, &["scores"]).as_array().unwrap().len()
}

#[tokio::test]
async fn a_closed_terminal_stops_the_server_in_order() {
    let data = tempdir().unwrap();
    let mut server = TestServer::start(data.path(), &[]);
    let bots = playing(&server, data.path()).await;
    server.stop_with("-HUP");
    assert_eq!(bots.dismiss().problems, ["The server is shutting down."]);
    assert_eq!(runs_in(data.path()), 1);
}

#[tokio::test]
async fn a_party_plays_on_through_a_crash_and_a_stop_and_its_run_has_one_record() {
    let data = tempdir().unwrap();
    let data = data.path();
    let server = TestServer::start(data, &[]);
    let listen = ["--listen", &server.invite.authority()];
    let bots = playing(&server, data).await;
    let saved_wave = || {
        let query = "SELECT max(saved ->> '$.run.next') FROM rooms";
        sqlite(data).query_one(query, [], |row| row.get::<_, Option<u16>>(0)).unwrap()
    };
    eventually(|| saved_wave() >= Some(2)).await;
    drop(server);
    assert_eq!(runs_in(data), 0);

    let mut server = TestServer::start(data, &listen);
    eventually(|| query_json(data, &["rooms"])[0]["wave"].is_u64()).await;
    let room = query_json(data, &["rooms"])[0].clone();
    assert!(room["wave"].as_u64() >= Some(2) && room["players"] == 4, "{room}");
    server.stop();
    let first = query_json(data, &["scores"]);

    let _server = TestServer::start(data, &listen);
    eventually(|| query_json(data, &["health"])["players"] == 4).await;
    assert_eq!(bots.dismiss().dropped, 0);
    eventually(|| saved_wave().is_none()).await;
    assert_eq!((runs_in(data), &query_json(data, &["scores"])[0]["id"]), (1, &first[0]["id"]));
}

#[test]
fn under_nohup_it_outlives_its_terminal() {
    let data = tempdir().unwrap();
    let mut server = TestServer::spawn(wrapped(&["nohup"], program(data.path(), &[])));
    server.signal("-HUP");
    std::thread::sleep(Duration::from_millis(300));
    assert_eq!(query_json(data.path(), &["health"])["rooms"], 0);
    server.stop();
}

#[tokio::test]
async fn a_program_that_is_reading_holds_up_no_ban_save_or_stop() {
    let data = tempdir().unwrap();
    let mut server = TestServer::start(data.path(), &[]);
    let reader = sqlite(data.path());
    reader.execute_batch("BEGIN; CREATE TEMP TABLE seen AS SELECT * FROM runs").unwrap();
    stdout_of(program(data.path(), &["ban", "192.0.2.1"]));
    let _bots = playing(&server, data.path()).await;
    let log = server.stop();
    assert!(!log.contains("ERROR"), "{log}");
    assert_eq!(runs_in(data.path()), 1);
}

#[tokio::test]
async fn a_program_that_is_writing_holds_up_no_stop_and_the_run_is_in_the_log() {
    let data = tempdir().unwrap();
    let mut server = TestServer::start(data.path(), &[]);
    let writer = sqlite(data.path());
    writer.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let refusal = stderr_of_failure(program(data.path(), &["ban", "192.0.2.1"]));
    assert!(refusal.contains("will be tried again"), "{refusal}");
    let _bots = playing(&server, data.path()).await;
    let start = Instant::now();
    let log = server.stop();
    // It is 2 s, and the rest is for a busy machine.
    assert!(start.elapsed() < Duration::from_secs(8));
    assert!(log.contains("a run was not saved") && log.contains("Tam (bot)"), "{log}");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn on_a_full_disk_it_starts_and_counts_unsaved_runs_and_saves_them_when_there_is_room() {
    let data = tempdir().unwrap();
    let before = tempdir().unwrap();
    let listen = {
        let server = TestServer::start(before.path(), &[]);
        stdout_of(program(before.path(), &["ban", "192.0.2.1"]));
        server.invite.authority()
    };
    let fill = format!(
        r#"mount -t tmpfs -o size=1m none "$GOBSMACK_DATA_DIR" && cd "$GOBSMACK_DATA_DIR" &&
           cp {0}/*.* . 2>/dev/null; rm -f admin.sock; cat /dev/zero >filler 2>/dev/null; exec "$@""#,
        before.path().display()
    );
    let alone = ["unshare", "--map-root-user", "--mount", "sh", "-c", &fill, "sh"];
    let server = TestServer::spawn(wrapped(&alone, program(data.path(), &["--listen", &listen])));
    let id = server.child.id().to_string();
    let inside = ["nsenter", "--user", "--mount", "--preserve-credentials", "--target", &id];
    let command = |arguments: &[&str]| wrapped(&inside, program(data.path(), arguments));
    let ask = |what: &str| stdout_of(command(&[what, "--json"])).parse::<Value>().unwrap();
    assert_eq!((ask("bans")[0]["target"].as_str(), ask("scores")), (Some("192.0.2.1"), json!([])));

    let bots = bots(server.connect_params(), 4, 120);
    eventually(|| ask("rooms")[0]["wave"].as_u64() > Some(1)).await;
    stdout_of(command(&["drain", "--seconds", "0"]));
    stdout_of(command(&["resume"]));
    bots.join().unwrap();
    eventually(|| ask("health")["unsaved_runs"] == 1).await;
    assert!(stderr_of_failure(command(&["health", "--ready"])).contains("unsaved runs: 1"));

    fs::remove_file(format!("/proc/{id}/root{}/filler", data.path().display())).unwrap();
    eventually(|| ask("health")["unsaved_runs"] == 0).await;
    assert_eq!(ask("scores").as_array().unwrap().len(), 1);
}

#[test]
fn a_database_that_is_moved_under_an_idle_reader_is_whole_and_the_next_has_its_bans() {
    let data = tempdir().unwrap();
    let elsewhere = tempdir().unwrap();
    let mut server = TestServer::start(data.path(), &[]);
    let bans = |folder: &Path| -> String {
        sqlite(folder)
            .query_one("SELECT group_concat(target) FROM bans", [], |row| row.get(0))
            .unwrap()
    };
    let idle = sqlite(data.path());
    idle.execute_batch("SELECT * FROM bans").unwrap();
    stdout_of(program(data.path(), &["ban", "192.0.2.1"]));
    let [here, there] = [&data, &elsewhere].map(|folder| folder.path().join("gobsmack.db"));
    fs::rename(here, there).unwrap();
    stdout_of(program(data.path(), &["ban", "192.0.2.2"]));
    assert!(server.stop().contains("found no database"));
    drop(idle);
    assert_eq!([bans(elsewhere.path()), bans(data.path())], ["192.0.2.1", "192.0.2.1,192.0.2.2"]);
}
