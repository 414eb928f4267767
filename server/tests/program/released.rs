//! A data folder that release 0.1.0 wrote opens whole.

use gobsmack_gameplay::siege::{Arena, Ledge};
use gobsmack_gameplay::warren::Cave;
use gobsmack_gameplay::{Vector, px};
use gobsmack_lab::released::{self, SERVER_FINGERPRINT, SERVER_SCORES, WINDOW_KEYS};
use gobsmack_net::Link;
use gobsmack_protocol::battle::Stage;
use gobsmack_protocol::{
    Board, CloseReason, MapName, Mode, Outcome, PlayerInfo, RoomRequest, RoomSettings, Season,
    Welcome,
};
use gobsmack_server_core::{Database, DbChange};
use gobsmack_storage::Profile;

use super::*;

fn data_folder() -> tempfile::TempDir {
    let data = tempdir().unwrap();
    released::copy_data_folder(data.path());
    data
}

/// Every key that 0.1.0 printed has the value that it had, but for the ranks: bots have lost
/// theirs. All are in season 1.
#[track_caller]
fn assert_scores_are_whole(runs: Value) {
    let before: Vec<Value> = serde_json::from_str(SERVER_SCORES).unwrap();
    let runs = runs.as_array().unwrap();
    assert_eq!(runs.len(), before.len());
    for (mut old, rank) in before.into_iter().zip([None, Some(1), None]) {
        let run = runs.iter().find(|run| run["ended"] == old["ended"]).unwrap();
        old["rank"] = json!(rank);
        old["season"] = json!(1);
        old.as_object()
            .unwrap()
            .iter()
            .for_each(|(key, value)| assert_eq!(run[key], *value, "{key}"));
    }
}

async fn join(params: ConnectParams) -> (Link, Welcome) {
    let mut link = Link::open(params);
    eventually(|| link.receive(Duration::ZERO)).await;
    let welcome = link.latest().unwrap().welcome().clone();
    (link, welcome)
}

#[tokio::test]
async fn its_key_config_scores_bans_and_maps_are_all_there() {
    let data = data_folder();
    let home = tempdir().unwrap();
    let data = data.path();
    let invite = format!("gobsmack://play.example.org:4000/#{SERVER_FINGERPRINT}\n");
    assert_eq!(stdout_of(program(data, &["invite"])), invite);
    let server = TestServer::start(data, &[]);
    assert_eq!(format!("{}\n", server.invite), invite);
    let status = query_json(data, &["health"]);
    assert_eq!(
        json!([status["name"], status["max_players"], status["password"]]),
        json!(["Zoë's keep", 40, true])
    );
    assert_scores_are_whole(query_json(data, &["scores"]));
    assert_eq!(
        query_json(data, &["bans"]),
        json!([
            {"target": WINDOW_KEYS[1], "names": "Second", "until": null, "reason": ""},
            {"target": "192.0.2.7", "names": "", "until": null, "reason": ""},
            {"target": "2001:db8::/56", "names": "", "until": null, "reason": ""},
        ])
    );

    let local: Value = fs::read_to_string(data.join("invites.json")).unwrap().parse().unwrap();
    let folder = released::copy_home(home.path());
    let [first, second] = [(); 2].map(|()| ConnectParams {
        password: "open sesame".parse().ok(),
        profile: Profile::open(&folder).unwrap(),
        players: vec![PlayerInfo::named("Zoë")],
        ..ConnectParams::new(Network::Udp, local["local"].as_str().unwrap().parse().unwrap())
    });
    assert_eq!(second.rooms().await.unwrap_err().to_string(), CloseReason::Banned.to_string());
    let (_link, welcome) = join(first.clone()).await;
    assert_eq!(query_json(data, &["players"])[0]["key"], WINDOW_KEYS[0]);
    assert_eq!(query_json(data, &["rooms"])[0]["difficulty"], "hard");
    let yard = Stage::<Arena>::decode(&welcome.stage).unwrap().arena;
    let ledge = |left, right, top| Ledge { left: px(left), right: px(right), top: px(top) };
    assert_eq!((&*yard.scenery, yard.floor), ("ember", ledge(0, 1600, 628)));
    assert_eq!(yard.ledges, [ledge(608, 992, 496)]);
    let props: Vec<_> = yard.props.iter().map(|prop| (&*prop.rig, prop.feet / px(1))).collect();
    assert_eq!(props, [("torch", Vector::new(500, 628)), ("banner", Vector::new(1100, 628))]);

    let room_settings = RoomSettings {
        mode: Mode::Warren,
        map: Some(MapName::new("cellar")),
        ..RoomSettings::default()
    };
    let (_link, welcome) =
        join(ConnectParams { room_request: RoomRequest::New(room_settings), ..first }).await;
    let cellar = Stage::<Cave>::decode(&welcome.stage).unwrap().arena;
    assert_eq!((cellar.size, &*cellar.tileset), (Vector::new(40, 28), "crypt"));
    assert_eq!(
        (cellar.traps[0].min / px(1), cellar.fixtures[0].feet / px(1)),
        ([384, 384].into(), [1500, 300].into())
    );
    assert_eq!(cellar.rock.iter().filter(|rock| **rock).count(), 132 + 26);
}

#[cfg(target_os = "linux")]
#[test]
fn its_scores_can_be_read_where_nothing_can_be_written_before_and_after_the_upgrade() {
    let data = data_folder();
    let script = r#"mount --bind -o ro "$GOBSMACK_DATA_DIR" "$GOBSMACK_DATA_DIR" && exec "$@""#;
    let read_only = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh"];
    for _ in 0..2 {
        let scores = wrapped(&read_only, program(data.path(), &["scores", "--json"]));
        assert_scores_are_whole(stdout_of(scores).parse().unwrap());
        TestServer::start(data.path(), &[]).stop();
    }
}

#[test]
fn only_a_server_that_starts_upgrades_the_database_and_the_hosts_own_views_survive_that() {
    let data = data_folder();
    sqlite(data.path()).execute_batch("CREATE VIEW top AS SELECT max(score) FROM runs").unwrap();
    let file = data.path().join("gobsmack.db");
    let key = data.path().join("key.pem");
    let before = fs::read(&file).unwrap();
    let pem = fs::read(&key).unwrap();
    assert_scores_are_whole(query_json(data.path(), &["scores"]));
    fs::remove_file(&key).unwrap();
    stderr_of_failure(program(data.path(), &[]));
    assert!(fs::read(&file).unwrap() == before);

    fs::write(&key, pem).unwrap();
    TestServer::start(data.path(), &[]).stop();
    let query = "SELECT *, (SELECT * FROM pragma_user_version) FROM top";
    assert_eq!(sqlite(data.path()).query_one(query, [], |row| row.try_into()), Ok((9990, 3)));
}

#[test]
fn its_runs_are_listed_as_a_past_season_and_no_message_says_that_there_are_none() {
    let data = data_folder();
    let data = data.path();
    // Before the upgrade, and after it.
    for _ in 0..2 {
        let table = stdout_of(program(data, &["scores"]));
        assert!(table.starts_with("Season 1 (past): ") && table.contains("9990"), "{table}");
        assert_scores_are_whole(query_json(data, &["scores", "--season", "1"]));
        assert_eq!(query_json(data, &["scores", "--season", "2"]), json!([]));
        let empty = stdout_of(program(data, &["scores", "--season", "2"]));
        assert_eq!(empty, "Season 2 has no runs. Leave out --season to see every season.\n");
        TestServer::start(data, &[]).stop();
    }
    for season in ["0", "3", "last"] {
        let output = program(data, &["scores", "--season", season]).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(message.contains("the seasons are 1 to 2"), "{message}");
    }
}

#[test]
fn a_new_run_does_not_compete_with_its_runs() {
    let data = data_folder();
    let data = data.path();
    let old = gobsmack_lab::recorded_runs(data).into_iter().find(|run| run.rank.is_some()).unwrap();
    let old_board = old.outcome.board;
    let board = Board { season: Season::CURRENT, ..old_board };
    let mut database = Database::open(&data.join(Database::FILE)).unwrap();
    let mut record = |score| {
        let outcome = Outcome { board, score, ..old.outcome.clone() };
        let change = DbChange::Run(outcome, std::time::SystemTime::now());
        database.apply(&[change]).unwrap().remove(0).unwrap().rank
    };
    assert_eq!([old.outcome.score - 1, old.outcome.score + 1].map(&mut record), [Some(1); 2]);

    let past = database.leaderboard(old_board).unwrap();
    assert_eq!((past.top, past.played), (vec![old], vec![old_board, board]));
    assert_eq!(database.leaderboard(board).unwrap().top.len(), 2);
    assert_scores_are_whole(query_json(data, &["scores", "--season", "1"]));
    let runs = query_json(data, &["scores"]);
    let seasons: Value = runs.as_array().unwrap().iter().map(|run| run["season"].clone()).collect();
    assert_eq!(seasons, json!([2, 2, 1, 1, 1]));
    assert!(stdout_of(program(data, &["scores", "--top", "1"])).starts_with("Season 2: "));
}

#[test]
fn it_can_be_backed_up_and_restored_before_this_version_has_served_it() {
    let (data, elsewhere) = (data_folder(), tempdir().unwrap());
    let [file, restored] = ["backup", "restored"].map(|name| elsewhere.path().join(name));
    stdout_of(program(data.path(), &["backup", file.to_str().unwrap()]));
    stdout_of(program(&restored, &["restore", file.to_str().unwrap()]));
    assert_scores_are_whole(query_json(&restored, &["scores"]));
    assert!(restored.join("maps/Old Yard.tmx").exists());
}
