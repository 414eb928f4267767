//! `backup` and `restore`.

use super::*;

#[tokio::test]
async fn a_backup_taken_in_play_restores_the_key_runs_bans_config_and_maps() {
    let [data, elsewhere] = [(); 2].map(|()| tempdir().unwrap());
    let (data, restored) = (data.path(), elsewhere.path().join("new"));
    fs::write(data.join("config.toml"), "name = 'The Keep'").unwrap();
    fs::create_dir_all(data.join("maps/templates")).unwrap();
    fs::write(data.join("maps/templates/gate.tx"), "<template/>").unwrap();
    let server = TestServer::start(data, &[]);
    stdout_of(program(data, &["ban", "192.0.2.1"]));
    let bots = bots(server.connect_params(), 2, 120);
    let query = "SELECT count(saved ->> '$.outcome.score') FROM rooms";
    eventually(|| sqlite(data).query_one(query, [], |row| row.get(0)) == Ok(1)).await;

    // The second replaces the first, and does not hold it.
    let file = data.join("monday's.backup");
    let sizes = [(); 2].map(|()| {
        stdout_of(program(data, &["backup", file.to_str().unwrap()]));
        file.metadata().unwrap().len()
    });
    assert_eq!((sizes[0], permissions_of(&file)), (sizes[1], 0o600));
    assert_eq!(bots.dismiss().dropped, 0);

    stdout_of(program(&restored, &["restore", file.to_str().unwrap()]));
    assert_eq!(permissions_of(&restored.join("key.pem")), 0o600);
    assert_eq!(fs::read(restored.join("maps/templates/gate.tx")).unwrap(), b"<template/>");
    let mut copy = TestServer::start(&restored, &[]);
    assert_eq!(copy.invite.fingerprint, server.invite.fingerprint);
    assert_eq!(query_json(&restored, &["health"])["name"], "The Keep");
    assert_eq!(query_json(&restored, &["bans"]), query_json(data, &["bans"]));
    copy.stop();
    assert_eq!(query_json(&restored, &["scores"])[0]["party"], 2);
}

#[test]
fn neither_replaces_anything_but_an_earlier_backup() {
    let [data, other] = [(); 2].map(|()| tempdir().unwrap());
    let (data, other) = (data.path(), other.path());
    drop(TestServer::start(data, &[]));
    for name in ["gobsmack.db", "key.pem"] {
        let refusal =
            stderr_of_failure(program(data, &["backup", data.join(name).to_str().unwrap()]));
        assert!(refusal.contains("is not a backup"), "{refusal}");
    }
    let backup = program(data, &["backup", "-"]).output().unwrap().stdout;
    let restore = |into: &Path, bytes: &[u8]| {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        let mut command = program(into, &["restore", "-"]);
        command.stdin(file.reopen().unwrap());
        command
    };
    assert!(stderr_of_failure(restore(data, &backup)).contains("has its own [\"gobsmack.db\"]"));
    let plain = fs::read(data.join("gobsmack.db")).unwrap();
    for wrong in [&backup[..backup.len() / 2], &plain, b"", b"not a backup"] {
        assert!(stderr_of_failure(restore(other, wrong)).contains("cannot be restored"));
    }
    stdout_of(restore(other, &backup));
    assert_eq!(fs::read(other.join("key.pem")).unwrap(), fs::read(data.join("key.pem")).unwrap());
}

#[test]
fn a_backup_cannot_write_outside_the_data_folder() {
    let home = tempdir().unwrap();
    let [data, restored, file] = ["data", "new", "backup"].map(|name| home.path().join(name));
    drop(TestServer::start(&data, &[]));
    stdout_of(program(&data, &["backup", file.to_str().unwrap()]));
    let edit = "UPDATE sqlar SET name = '../outside'";
    rusqlite::Connection::open(&file).unwrap().execute_batch(edit).unwrap();
    let refusal = stderr_of_failure(program(&restored, &["restore", file.to_str().unwrap()]));
    assert!(refusal.contains("../outside") && !home.path().join("outside").exists(), "{refusal}");
}

#[test]
fn restore_says_that_a_file_is_no_backup_or_is_cut_short() {
    let (data, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    TestServer::start(data.path(), &[]).stop();
    let whole = program(data.path(), &["backup", "-"]).output().unwrap().stdout;
    let file = elsewhere.path().join("file");
    for (contents, cause) in
        [(&b"name = 'x'"[..], "was not made by"), (&whole[..9000], "cut short")]
    {
        fs::write(&file, contents).unwrap();
        let restore = program(&elsewhere.path().join("new"), &["restore", file.to_str().unwrap()]);
        let message = stderr_of_failure(restore);
        assert!(message.contains(cause), "{message}");
    }
}
