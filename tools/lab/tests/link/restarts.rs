//! Runs that outlive their server.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use gobsmack_net::LinkState;
use gobsmack_protocol::battle::{Phase, Standing};
use gobsmack_protocol::{ReadyCheckState, RecordedRun, RoomName, RoomSettings, Season};
use gobsmack_server_core::{Database, Observer, SavedRoom, Server};
use gobsmack_transport::ServerKey;
use tempfile::TempDir;

use super::*;

/// What a server keeps from one start to the next.
struct Disk {
    folder: TempDir,
    key: ServerKey,
}

impl Disk {
    fn new() -> Disk {
        Disk { folder: tempfile::tempdir().unwrap(), key: ServerKey::generate() }
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join(Database::FILE)
    }

    fn start(&self, testbed: &mut Testbed) {
        testbed.start_server(self.reopening(config()), &self.key);
    }

    fn reopening(&self, config: Config) -> Config {
        let saved_rooms = Some(Database::open(&self.path()).unwrap().saved_rooms().unwrap());
        Config { database: Some(self.path()), saved_rooms, ..config }
    }

    /// The players hear nothing, and the disk keeps nothing of the stop.
    async fn crash(&self, testbed: &mut Testbed) {
        let before = fs::read(self.path()).unwrap();
        testbed.memory.set_conditions(LinkConditions { loss: 1.0, ..LinkConditions::default() });
        testbed.stop_server().await;
        testbed.run(1.0).await;
        testbed.memory.set_conditions(LinkConditions::default());
        fs::write(self.path(), before).unwrap();
    }

    fn runs(&self) -> Vec<RecordedRun> {
        let mut runs = Vec::new();
        let each = |run| {
            runs.push(run);
            true
        };
        Database::open(&self.path()).unwrap().for_each_run(Season::all(), 100, each).unwrap();
        runs
    }
}

fn private_room() -> RoomName {
    RoomName::Private([7; 16], RoomSettings::default())
}

fn standing(testbed: &Testbed, index: usize) -> Standing {
    let client = &testbed.clients[index];
    *client.game().status().player(client.seat()).unwrap()
}

/// Two players of one name, in a private room, a few seconds into wave 3. Also gives each one as wave 2 ended.
async fn party_in_wave_3(disk: &Disk) -> (Testbed, [ConnectParams; 2], [Standing; 2]) {
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    testbed.stop_server().await;
    testbed.run(1.0).await;
    disk.start(&mut testbed);
    let party = [0, 1].map(|kit| ConnectParams {
        room_request: RoomRequest::Room(private_room()),
        players: vec![PlayerInfo { kit, ..PlayerInfo::named("Tam") }],
        ..testbed.connect_params()
    });
    for (index, params) in party.iter().enumerate() {
        connect_and_wait(&mut testbed, params.clone()).await;
        send_message(&mut testbed, index, ClientMessage::Ready(true)).await;
    }
    testbed.until(|testbed| testbed.clients[0].game().status().wave == 3).await;
    let saved = [0, 1].map(|index| standing(&testbed, index));
    testbed.until(|testbed| standing(testbed, 0).score > saved[0].score).await;
    (testbed, party, saved)
}

/// A game that has the private room's invite, and this many players.
fn visitors(testbed: &Testbed, count: u8) -> ConnectParams {
    let player = |local_index| PlayerInfo { local_index, ..PlayerInfo::named("Guest") };
    ConnectParams {
        room_request: RoomRequest::Room(private_room()),
        players: (0..count).map(player).collect(),
        ..testbed.connect_params()
    }
}

fn stand_still(testbed: &mut Testbed) {
    testbed.clients.iter_mut().for_each(|client| client.input_source = InputSource::idle());
}

#[track_caller]
fn assert_restored(testbed: &Testbed, index: usize, saved: Standing) {
    let now = standing(testbed, index);
    assert!(saved.score > 0 && saved.build.upgrades().next().is_some());
    assert_eq!((now.build, now.score, now.life), (saved.build, saved.score, saved.life));
    assert_eq!(testbed.clients[index].game().status().wave, 3);
}

#[tokio::test(start_paused = true)]
async fn after_a_stop_or_a_crash_a_party_is_back_at_its_wave_and_its_run_is_recorded_once() {
    for is_crash in [false, true] {
        let disk = Disk::new();
        let (mut testbed, _, saved) = party_in_wave_3(&disk).await;
        stand_still(&mut testbed);
        if is_crash {
            disk.crash(&mut testbed).await;
        } else {
            testbed.stop_server().await;
        }
        testbed.run(300.0).await;
        let state = testbed.clients[0].link.state();
        assert_eq!(matches!(state, LinkState::AwaitingRestart), !is_crash, "{state:?}");
        assert_eq!(disk.runs().len(), usize::from(!is_crash));

        disk.start(&mut testbed);
        let stranger = testbed.connect_params();
        let listed = stranger.rooms().await.unwrap();
        assert_eq!((listed.rooms, listed.own), (Vec::new(), None));
        let back = testbed.until(|testbed| testbed.clients.iter().all(|it| it.is_playing())).await;
        assert!(back < 12.0, "{back}");
        (0..2).for_each(|index| assert_restored(&testbed, index, saved[index]));
        assert_eq!(session(&mut testbed, 0).welcome().room, private_room());

        testbed.until(|testbed| testbed.clients[0].game().status().phase == Phase::Over).await;
        testbed.run(3.0).await;
        disk.crash(&mut testbed).await;
        disk.start(&mut testbed);
        testbed.run(10.0).await;
        assert_eq!(session(&mut testbed, 0).ready_check(), Some(ReadyCheckState::Waiting));
        testbed.stop_server().await;
        let [run] = &disk.runs()[..] else { panic!("{:?}", disk.runs()) };
        assert!(run.id == 1 && run.outcome.completed && run.outcome.board.party == 2, "{run:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_server_that_is_back_at_once_is_rejoined_before_its_silence_times_out() {
    let disk = Disk::new();
    let (mut testbed, ..) = party_in_wave_3(&disk).await;
    disk.crash(&mut testbed).await;
    disk.start(&mut testbed);
    let is_back =
        |testbed: &Testbed| testbed.clients[0].link.latest().unwrap().ready_check().is_some();
    assert!(testbed.until(is_back).await < 1.5);
}

#[tokio::test(start_paused = true)]
async fn a_game_that_is_relaunched_late_finds_its_run_with_no_invite_and_no_stranger_gets_its_hero()
{
    let disk = Disk::new();
    let (mut testbed, [_, late], saved) = party_in_wave_3(&disk).await;
    disk.crash(&mut testbed).await;
    testbed.clients.pop();
    stand_still(&mut testbed);
    disk.start(&mut testbed);
    testbed.run(10.0).await;
    let waiting = session(&mut testbed, 0).ready_check();
    assert!(matches!(waiting, Some(ReadyCheckState::Resuming { awaited: 1, .. })), "{waiting:?}");
    testbed.until(|testbed| testbed.clients[0].is_playing()).await;

    let namesake =
        ConnectParams { profile: gobsmack_storage::Profile::ephemeral(), ..late.clone() };
    assert_admitted(&mut testbed, namesake).await;
    assert_eq!(standing(&testbed, 1).score, 0);
    let late = ConnectParams { room_request: RoomRequest::Quick(None), ..late };
    assert_eq!(late.rooms().await.unwrap().own.unwrap().name, private_room());
    assert_admitted(&mut testbed, late).await;
    assert_restored(&testbed, 2, saved[1]);
}

#[tokio::test(start_paused = true)]
async fn a_run_that_nobody_comes_back_to_is_recorded_after_ten_minutes() {
    let disk = Disk::new();
    let (mut testbed, _, saved) = party_in_wave_3(&disk).await;
    disk.crash(&mut testbed).await;
    testbed.clients.clear();
    disk.start(&mut testbed);
    tokio::time::sleep(Duration::from_secs(598)).await;
    assert_eq!(disk.runs(), []);
    testbed.run(4.0).await;
    let [RecordedRun { outcome, rank, .. }] = &disk.runs()[..] else { panic!("{:?}", disk.runs()) };
    assert_eq!(
        (outcome.wave, outcome.completed, outcome.players.len(), *rank),
        (3, false, 2, Some(1))
    );
    assert!(outcome.score >= saved[0].score + saved[1].score);
    assert_eq!(Database::open(&disk.path()).unwrap().saved_rooms().unwrap(), []);
}

#[tokio::test(start_paused = true)]
async fn a_second_stop_before_the_party_is_back_leaves_its_record_as_it_was() {
    let disk = Disk::new();
    let (mut testbed, ..) = party_in_wave_3(&disk).await;
    stand_still(&mut testbed);
    testbed.run(2.0).await;
    // A spectator's arrival has the room saved with this score, after which only its time goes on.
    let watcher = visitors(&testbed, 0);
    connect_and_wait(&mut testbed, watcher).await;
    testbed.run(2.0).await;
    testbed.stop_server().await;
    testbed.clients.clear();
    testbed.run(1.0).await;
    let first = disk.runs();
    disk.start(&mut testbed);
    testbed.stop_server().await;
    assert_eq!((first.len(), disk.runs()), (1, first));
}

#[tokio::test(start_paused = true)]
async fn a_game_gives_up_on_a_server_that_is_gone_for_ten_minutes() {
    let mut testbed = start_with_bots(LinkConditions::default(), 1).await;
    testbed.stop_server().await;
    testbed.run(590.0).await;
    assert!(testbed.until(|testbed| testbed.clients[0].close_message().is_some()).await < 20.0);
}

#[tokio::test(start_paused = true)]
async fn a_run_that_only_a_spectator_is_left_in_outlives_a_crash() {
    let disk = Disk::new();
    let (mut testbed, ..) = party_in_wave_3(&disk).await;
    let watcher = visitors(&testbed, 0);
    connect_and_wait(&mut testbed, watcher).await;
    testbed.clients.drain(..2);
    testbed.run(150.0).await;
    assert_eq!(disk.runs(), []);
    disk.crash(&mut testbed).await;
    testbed.clients.clear();
    disk.start(&mut testbed);
    testbed.stop_server().await;
    assert_eq!(disk.runs().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn strangers_can_neither_start_a_waiting_run_nor_take_its_places() {
    let disk = Disk::new();
    let (mut testbed, [first, _], saved) = party_in_wave_3(&disk).await;
    disk.crash(&mut testbed).await;
    testbed.clients.clear();
    let limits = Limits { max_players: 10, ..Limits::DEFAULT };
    testbed.start_server(disk.reopening(config_with(limits)), &disk.key);
    for _ in 0..2 {
        let strangers = visitors(&testbed, 4);
        connect_and_wait(&mut testbed, strangers).await;
    }
    assert_eq!(session(&mut testbed, 1).welcome().seats.len(), 2);
    let too_many =
        ConnectParams { room_request: RoomRequest::Quick(None), ..visitors(&testbed, 3) };
    assert_refused(&mut testbed, too_many, CloseReason::ServerFull).await;
    testbed.run(120.0).await;
    assert!(!testbed.clients[0].is_playing());

    connect_and_wait(&mut testbed, first).await;
    stand_still(&mut testbed);
    assert_eq!(testbed.clients[2].close_message(), None);
    testbed.until(|testbed| testbed.clients[2].is_playing()).await;
    assert_restored(&testbed, 2, saved[0]);
}

#[tokio::test(start_paused = true)]
async fn a_removed_run_is_not_recorded_again_from_its_rooms_save() {
    let disk = Disk::new();
    let (mut testbed, ..) = party_in_wave_3(&disk).await;
    testbed.stop_server().await;
    testbed.clients.clear();
    testbed.run(1.0).await;
    disk.start(&mut testbed);
    assert!(Database::open(&disk.path()).unwrap().remove_run(1).unwrap().is_some());
    tokio::time::sleep(Duration::from_secs(605)).await;
    assert_eq!(disk.runs(), []);
    assert_eq!(Database::open(&disk.path()).unwrap().saved_rooms().unwrap(), []);
}

#[tokio::test(start_paused = true)]
async fn a_room_that_panics_has_its_run_recorded() {
    #[derive(Debug)]
    struct Fault;
    impl Observer for Fault {
        fn tick(&self, _: Duration, _: Duration) {
            panic!("the test's own");
        }
    }
    let disk = Disk::new();
    let (mut testbed, ..) = party_in_wave_3(&disk).await;
    disk.crash(&mut testbed).await;
    testbed.clients.clear();
    let port = testbed.network().listen(Testbed::address(), &disk.key).unwrap();
    let config = disk.reopening(Config { observer: Arc::new(Fault), ..config() });
    tokio::spawn(Server::new(config, port).serve(std::future::pending()));
    testbed.run(3.0).await;
    assert_eq!(disk.runs().iter().map(|run| run.outcome.wave).collect::<Vec<_>>(), [3]);
    assert_eq!(Database::open(&disk.path()).unwrap().saved_rooms().unwrap(), []);
}

/// The file must never change once it has been released.
#[test]
fn a_room_that_was_saved_in_format_3_is_read_whole() {
    let json = include_str!("../../fixtures/saved-room.json");
    let saved: SavedRoom = serde_json::from_str(json).unwrap();
    let stored: serde_json::Value = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_value(saved).unwrap(), stored);
}
