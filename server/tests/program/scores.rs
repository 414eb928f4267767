//! The database on disk.

use gobsmack_bots::Skill;
use gobsmack_bots::skyway::Brain;
use gobsmack_gameplay::{Controls, TICK};
use gobsmack_net::Link;
use gobsmack_protocol::{Board, Difficulty, Mode, Name, Outcome, PlayerInfo, SaveResult, Share};
use gobsmack_server_core::{Database, DbChange};
use gobsmack_session::skyway::Game;

use super::*;

const NAME: &str = "Zoë'); DROP TABLE runs;--";

fn outcome(party: u8, score: u32) -> Outcome {
    let board = Board::current(Mode::Skyway, Difficulty::Hard, party);
    let players = vec![Share { name: Name::new(NAME), score: 1, bot: false }; party.into()];
    Outcome {
        player_keys: Vec::new(),
        key: None,
        board,
        map: None,
        score,
        wave: 3,
        seconds: 65,
        completed: true,
        bots_only: false,
        players,
    }
}

fn record(data: &Path, outcomes: &[Outcome]) -> Vec<u32> {
    let change = |outcome: &Outcome| DbChange::Run(outcome.clone(), std::time::SystemTime::now());
    let changes: Vec<_> = outcomes.iter().map(change).collect();
    let runs = Database::open(&data.join(Database::FILE)).unwrap().apply(&changes).unwrap();
    runs.into_iter().flat_map(|run| run.unwrap().rank).collect()
}

#[test]
fn each_threat_and_each_daily_has_a_board_of_its_own() {
    let data = tempfile::tempdir().unwrap();
    let run = |(challenge, score): (&str, u32)| {
        let first = Board::current(Mode::Expedition, Difficulty::Normal, 1);
        Outcome {
            board: Board { challenge: challenge.parse().unwrap(), ..first },
            ..outcome(1, score)
        }
    };
    let runs = [
        ("threat-1", 900),
        ("threat-2", 800),
        ("daily-2027-01-31", 700),
        ("daily-2027-02-01", 600),
        ("daily-2027-01-31", 500),
    ];
    assert_eq!(record(data.path(), &runs.map(run)), [1, 1, 1, 1, 2]);
}

#[test]
fn a_continued_run_is_on_its_board_once_with_its_best_score_and_its_whole_team() {
    let data = tempfile::tempdir().unwrap();
    let mut database = Database::open(&data.path().join(Database::FILE)).unwrap();
    let mut put_down = |team: &[(&str, u32)]| {
        let share = |&(name, score)| Share { name: Name::new(name), score, bot: false };
        let players: Vec<_> = team.iter().map(share).collect();
        let score = players.iter().map(|share| share.score).sum();
        let outcome = Outcome { key: Some(7), players, ..outcome(2, score) };
        let change = DbChange::Run(outcome, std::time::SystemTime::now());
        let run = database.apply(&[change]).unwrap().remove(0).unwrap();
        (run.rank, run.outcome.players.iter().map(|share| share.score).collect::<Vec<_>>())
    };
    assert_eq!(put_down(&[("Tam", 30), ("Pip", 20)]), (Some(1), vec![30, 20]));
    assert_eq!(put_down(&[("Pip", 25)]), (Some(1), vec![30, 20]));
    assert_eq!(put_down(&[("Pip", 90)]), (Some(1), vec![90, 30]));
    let counts = "SELECT (SELECT count(*) FROM runs), (SELECT count(*) FROM shares)";
    assert_eq!(sqlite(data.path()).query_one(counts, [], |row| row.try_into()), Ok((1, 2)));
}

/// Flies until it has scored, and then lets the plane drop.
async fn crash(server: &TestServer) -> SaveResult {
    let mut link = Link::open(ConnectParams {
        players: vec![PlayerInfo::named(NAME)],
        ..server.connect_params()
    });
    let start = std::time::Instant::now();
    let mut game = None;
    let mut brain = Brain::new(Skill::Regular, 1);
    loop {
        assert!(start.elapsed() < Duration::from_secs(120), "it never happened");
        tokio::time::sleep(TICK).await;
        link.receive(start.elapsed());
        let Some(session) = link.session() else { continue };
        if let Some(save_result) = session.save_result() {
            return save_result.clone();
        }
        let game = game.get_or_insert_with(|| Game::new(session.welcome()).unwrap());
        game.advance(session, |game, own| match game.status().score() {
            0 => brain.controls(own.prediction.hero(), &game.course(), true),
            _ => Controls::default(),
        })
        .unwrap();
        link.send();
    }
}

#[test]
fn each_board_ranks_its_own_runs_and_the_earlier_of_two_equals_is_better() {
    let data = tempdir().unwrap();
    assert_eq!(query_json(data.path(), &["scores"]), json!([]));
    let tie = Outcome { wave: 4, ..outcome(1, 50) };
    assert_eq!(
        record(data.path(), &[outcome(1, 50), outcome(2, 10), outcome(1, u32::MAX), tie]),
        [1, 1, 1, 3]
    );
    let runs = query_json(data.path(), &["scores"]);
    let brief = |run: &Value| json!([run["party"], run["rank"], run["score"], run["wave"]]);
    let runs: Value = runs.as_array().unwrap().iter().map(brief).collect();
    assert_eq!(runs, json!([[1, 1, u32::MAX, 3], [1, 2, 50, 3], [1, 3, 50, 4], [2, 1, 10, 3]]));
    let table = stdout_of(program(data.path(), &["scores", "--top", "1"]));
    assert!(
        table.contains("Skyway, hard, party of 2")
            && table.contains(NAME)
            && !table.contains(" 50 "),
        "{table}"
    );
    assert_eq!(permissions_of(&data.path().join(Database::FILE)), 0o600);
}

#[tokio::test]
async fn a_run_shown_as_recorded_survives_kill_9() {
    let data = tempdir().unwrap();
    let server = TestServer::start(data.path(), &["--mode", "skyway", "--seed", "1"]);
    let SaveResult::Recorded { run, .. } = crash(&server).await else { panic!() };
    drop(server);
    let runs = query_json(data.path(), &["scores"]);
    assert_eq!(
        (&runs[0]["score"], &runs[0]["players"][0]["name"]),
        (&json!(run.outcome.score), &json!(NAME))
    );
}

/// It runs itself again, as the process that saves and is killed.
#[test]
fn kill_9_in_the_middle_of_a_save_leaves_every_earlier_run_whole() {
    if let Some(data) = std::env::var_os("SAVE_FOR_EVER_IN") {
        loop {
            eprintln!("{}", record(Path::new(&data), &[outcome(8, 1)])[0]);
        }
    }
    let data = tempdir().unwrap();
    let name = std::thread::current().name().unwrap().to_owned();
    for round in 0..20 {
        let mut saver = Command::new(std::env::current_exe().unwrap());
        saver.args(["--exact", &name, "--nocapture"]).env("SAVE_FOR_EVER_IN", data.path());
        let mut saver = saver.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut ranks = BufReader::new(saver.stderr.take().unwrap())
            .lines()
            .map(|line| line.unwrap().parse::<usize>());
        let first = ranks.next().unwrap().unwrap();
        std::thread::sleep(Duration::from_micros(170 * round));
        saver.kill().and_then(|()| saver.wait()).unwrap();
        let saved = ranks.flatten().max().unwrap_or(first);
        let runs = query_json(data.path(), &["scores"]);
        let runs = runs.as_array().unwrap();
        assert!(
            runs.len() >= saved
                && runs.iter().all(|run| run["players"].as_array().unwrap().len() == 8)
        );
    }
}

#[test]
fn a_damaged_foreign_or_newer_database_is_named_and_left_as_it_is() {
    type Change = fn(&mut Vec<u8>);
    let changes: [(Change, &str); 5] = [
        (|bytes| *bytes = b"scribble".repeat(99), "is damaged"),
        (|bytes| bytes.truncate(bytes.len() / 2), "is damaged"),
        (|bytes| bytes[4096..8192].fill(7), "is damaged"),
        // SQLite's header has the format's number at 60, and the program's at 68.
        (|bytes| bytes[63] = 99, "is in format 99"),
        (|bytes| bytes[68] = 0, "is damaged"),
    ];
    for (change, cause) in changes {
        let data = tempdir().unwrap();
        record(data.path(), &[outcome(1, 50)]);
        let path = data.path().join(Database::FILE);
        let mut bytes = fs::read(&path).unwrap();
        change(&mut bytes);
        fs::write(&path, &bytes).unwrap();
        for arguments in [&[][..], &["scores"]] {
            let message = stderr_of_failure(program(data.path(), arguments));
            assert!(message.contains(&format!("{} {cause}", Database::FILE)), "{message}");
        }
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_run_that_is_deleted_by_hand_gives_its_id_and_players_to_no_other() {
    // Before the upgrade from 0.1.0, and after it.
    for upgraded in [false, true] {
        let data = tempdir().unwrap();
        gobsmack_lab::released::copy_data_folder(data.path());
        if upgraded {
            TestServer::start(data.path(), &[]).stop();
        }
        let delete = "PRAGMA foreign_keys = OFF; DELETE FROM runs WHERE id = 3";
        sqlite(data.path()).execute_batch(delete).unwrap();
        record(data.path(), &[outcome(1, 50)]);
        let runs = query_json(data.path(), &["scores"]);
        let new = runs.as_array().unwrap().iter().find(|run| run["mode"] == "skyway").unwrap();
        assert_eq!(new["id"], 4);
        assert_eq!(new["players"], json!([{"name": NAME, "score": 1, "bot": false}]));
        let left = "SELECT count(*) FROM shares WHERE run = 3";
        assert_eq!(sqlite(data.path()).query_one(left, [], |row| row.get(0)), Ok(0));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn any_number_of_runs_is_printed_in_the_same_memory() {
    let data = tempdir().unwrap();
    gobsmack_lab::released::copy_data_folder(data.path());
    let many =
        "WITH RECURSIVE n(id) AS (VALUES (4) UNION ALL SELECT id + 1 FROM n WHERE id < 100000)
        INSERT INTO runs SELECT id, '2027', 'siege', 'easy', 1, 'pass', id, 1, 1, 1 FROM n;
        INSERT INTO shares SELECT id, 1, 'Tam', id, 0 FROM runs WHERE id > 3";
    sqlite(data.path()).execute_batch(many).unwrap();
    let mut child =
        program(data.path(), &["scores", "--json"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut out = child.stdout.take().unwrap();
    let mut text = vec![0; 15_000_000];
    // It has more to write than this and a pipe hold, so it is still there to be measured.
    out.read_exact(&mut text).unwrap();
    let peak = peak_mib(child.id());
    out.read_to_end(&mut text).unwrap();
    assert!(child.wait().unwrap().success() && peak < 60, "{peak} MiB");
    assert_eq!(serde_json::from_slice::<Vec<serde::de::IgnoredAny>>(&text).unwrap().len(), 100_000);
}

#[test]
fn each_stored_file_is_written_through_its_link() {
    let data = tempdir().unwrap();
    let elsewhere = tempdir().unwrap();
    for name in [Database::FILE, "key.pem", "invites.json"] {
        std::os::unix::fs::symlink(elsewhere.path().join(name), data.path().join(name)).unwrap();
    }
    TestServer::start(data.path(), &[]).stop();
    for name in [Database::FILE, "key.pem", "invites.json"] {
        assert!(data.path().join(name).is_symlink(), "{name}");
        assert_eq!(permissions_of(&elsewhere.path().join(name)), 0o600, "{name}");
    }
}
