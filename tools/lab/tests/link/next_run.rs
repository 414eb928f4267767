//! From one run to the next.

use gobsmack_gameplay::battle::Kit;
use gobsmack_protocol::battle::Phase;
use gobsmack_protocol::{
    Difficulty, MapName, Mode, ReadyCheckState, RoomSettings, Run, SaveChange,
};
use gobsmack_server_core::ArenaMap;

use super::*;

async fn after_a_run(people: usize) -> Testbed {
    let mut testbed = start_with_bots(LinkConditions::bad(), 0).await;
    for _ in 0..people {
        testbed.join(testbed.connect_params(), InputSource::idle()).await;
    }
    testbed.until(|testbed| testbed.clients[0].game().status().phase == Phase::Over).await;
    testbed.run(1.0).await;
    testbed
}

async fn ask(testbed: &mut Testbed, index: usize, message: ClientMessage) {
    send_message(testbed, index, message).await;
    testbed.run(1.0).await;
}

fn hard(map: &str) -> RoomSettings {
    RoomSettings {
        mode: Mode::Siege,
        difficulty: Difficulty::Hard,
        map: Some(MapName::new(map)),
        ..RoomSettings::default()
    }
}

#[tokio::test(start_paused = true)]
async fn a_lone_player_restarts_at_once_or_may_open_the_lobby() {
    let mut testbed = after_a_run(1).await;
    ask(&mut testbed, 0, ClientMessage::Restart).await;
    assert_eq!(testbed.clients[0].game().run(), Run(1));
    assert_eq!(session(&mut testbed, 0).ready_check(), None);

    let mut testbed = after_a_run(1).await;
    ask(&mut testbed, 0, ClientMessage::OpenLobby).await;
    assert_eq!(session(&mut testbed, 0).ready_check(), Some(ReadyCheckState::Waiting));
}

#[tokio::test(start_paused = true)]
async fn one_of_a_party_restarts_nothing_and_the_next_run_is_what_they_choose_in_the_lobby() {
    let mut testbed = after_a_run(2).await;
    ask(&mut testbed, 1, ClientMessage::Restart).await;
    testbed.run(60.0).await;
    assert_eq!(session(&mut testbed, 0).ready_check(), Some(ReadyCheckState::Waiting));

    let seat = session(&mut testbed, 1).welcome().seats[0];
    let ranger = PlayerInfo { kit: Kit::Ranger.index(), ..PlayerInfo::named("Wren") };
    ask(&mut testbed, 1, ClientMessage::SetPlayerInfo(seat, ranger)).await;
    ask(&mut testbed, 0, ClientMessage::SetRoomSettings(hard("forge"))).await;
    let listed = testbed.connect_params().rooms().await.unwrap().rooms;
    assert_eq!((&listed[0].room_settings, listed[0].wave), (&hard("forge"), None));
    for index in 0..2 {
        send_message(&mut testbed, index, ClientMessage::Ready(true)).await;
    }
    testbed.run(5.0).await;
    for client in &testbed.clients {
        let game = client.game();
        assert_eq!((game.stage().difficulty, game.status().wave), (Difficulty::Hard, 1));
        assert_eq!(game.stage().arena.scenery, "ember");
        assert_eq!(game.status().player(seat).unwrap().build.kit, Kit::Ranger);
        assert!(game.run() != Run(0) && game.own()[0].prediction.corrections() == 0);
    }
}

#[tokio::test(start_paused = true)]
async fn only_the_leader_changes_the_game_and_only_in_the_lobby_to_a_map_that_there_is() {
    let mut testbed = after_a_run(2).await;
    let before = session(&mut testbed, 0).welcome().room_settings.clone();
    ask(&mut testbed, 0, ClientMessage::SetRoomSettings(hard("forge"))).await;
    ask(&mut testbed, 0, ClientMessage::OpenLobby).await;
    ask(&mut testbed, 1, ClientMessage::SetRoomSettings(hard("forge"))).await;
    ask(&mut testbed, 0, ClientMessage::SetRoomSettings(hard("burrow"))).await;
    assert_eq!(session(&mut testbed, 0).welcome().room_settings, before);
    assert_eq!([0, 1].map(|index| session(&mut testbed, index).is_leader()), [true, false]);

    testbed.clients.remove(0);
    testbed.run(2.0).await;
    ask(&mut testbed, 0, ClientMessage::SetRoomSettings(hard("forge"))).await;
    assert_eq!(session(&mut testbed, 0).welcome().room_settings, hard("forge"));
}

#[tokio::test(start_paused = true)]
async fn nobody_can_open_the_lobby_during_a_run() {
    let mut testbed = start_with_bots(LinkConditions::default(), 2).await;
    for message in [ClientMessage::Restart, ClientMessage::OpenLobby] {
        ask(&mut testbed, 0, message).await;
        assert_eq!(session(&mut testbed, 1).ready_check(), None);
    }
}

#[tokio::test(start_paused = true)]
async fn a_leaders_changes_reach_the_others_once_a_second_at_most_and_the_last_one_holds() {
    let mut testbed = after_a_run(2).await;
    ask(&mut testbed, 0, ClientMessage::OpenLobby).await;
    ask(&mut testbed, 0, ClientMessage::SetRoomSettings(hard("forge"))).await;
    let mut changes_for = async |maps: &[&str]| {
        let before = testbed.clients[1].stages;
        for map in maps {
            session(&mut testbed, 0).send(ClientMessage::SetRoomSettings(hard(map)));
            testbed.run(0.1).await;
        }
        testbed.run(3.0).await;
        assert_eq!(session(&mut testbed, 1).welcome().room_settings, hard(maps[maps.len() - 1]));
        testbed.clients[1].stages - before
    };
    assert_eq!(changes_for(&["forge"; 30]).await, 0);
    assert!((1..=5).contains(&changes_for(&["pass", "forge", "ramparts"].repeat(10)).await));
}

#[tokio::test(start_paused = true)]
async fn a_run_is_saved_if_its_own_map_is_built_in_whatever_the_room_began_with() {
    let mut own_map = ArenaMap::built_in("forge").unwrap();
    own_map.name = MapName::new("my-forge");
    let (saves, mut changes) = tokio::sync::mpsc::unbounded_channel();
    let setup = Setup { level: Some(own_map), ..Setup::default() };
    let config = Config { saves: Some(saves), ..Config::new(setup) };
    let mut testbed = Testbed::start(config, LinkConditions::default());
    testbed.join(testbed.connect_params(), InputSource::bot(1)).await;
    testbed.until(|testbed| testbed.clients[0].game().status().wave == 2).await;
    testbed.until(|testbed| testbed.clients[0].game().status().phase == Phase::Fight).await;
    assert!(changes.is_empty());

    testbed.clients[0].input_source = InputSource::idle();
    testbed.until(|testbed| testbed.clients[0].game().status().phase == Phase::Over).await;
    testbed.run(1.0).await;
    ask(&mut testbed, 0, ClientMessage::OpenLobby).await;
    let pass = RoomSettings { difficulty: Difficulty::Easy, ..hard("pass") };
    ask(&mut testbed, 0, ClientMessage::SetRoomSettings(pass.clone())).await;
    testbed.clients[0].input_source = InputSource::bot(1);
    ask(&mut testbed, 0, ClientMessage::Ready(true)).await;
    testbed.until(|_| !changes.is_empty()).await;
    assert!(matches!(changes.try_recv(), Ok(SaveChange::Keep(run)) if run.map == pass.map));
}
