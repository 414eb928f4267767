//! Players who are idle or hostile.

use gobsmack_protocol::battle::Phase;
use gobsmack_protocol::{ChatMessage, ChatText, ClientId, QuickCall, RoomName, VoteTally};

use super::*;

/// Players at these hosts, in the order that they came.
async fn party(hosts: &[u8]) -> (Testbed, Vec<ConnectParams>) {
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    let mut party_params = Vec::new();
    for host in hosts {
        connect_from(&testbed, *host);
        let params = party_params.push_mut(testbed.connect_params()).clone();
        connect_and_wait(&mut testbed, params).await;
    }
    (testbed, party_params)
}

fn client_id(testbed: &mut Testbed, index: usize) -> ClientId {
    let session = session(testbed, index);
    session
        .roster()
        .iter()
        .find(|player| player.seat == session.welcome().seats[0])
        .unwrap()
        .client_id
}

async fn vote(testbed: &mut Testbed, voter: usize, target: usize) {
    let client_id = client_id(testbed, target);
    send_message(testbed, voter, ClientMessage::VoteOut(Some(client_id))).await;
}

async fn say(testbed: &mut Testbed, index: usize, text: &str) {
    let seat = testbed.clients[index].seat();
    session(testbed, index).send(ClientMessage::Say(seat, ChatText::new(text)));
    testbed.run(0.1).await;
}

#[tokio::test(start_paused = true)]
async fn a_majority_votes_a_player_out_of_that_room_only() {
    let (mut testbed, party_params) = party(&[1, 2, 3]).await;
    vote(&mut testbed, 1, 0).await;
    assert_eq!(chat_lines(&testbed, 1), [ChatMessage::TooNew.to_string()]);
    testbed.run(180.0).await;
    vote(&mut testbed, 1, 0).await;
    assert_eq!(
        session(&mut testbed, 2).roster()[0].vote_tally,
        Some(VoteTally { votes: 1, needed: 2 })
    );
    vote(&mut testbed, 2, 0).await;
    assert_closed(&testbed, 0, CloseReason::VotedOut);
    assert_eq!(chat_lines(&testbed, 2), ["Player 0 was voted out."]);

    let back = ConnectParams {
        room_request: RoomRequest::Room(RoomName::Public(1)),
        ..party_params[0].clone()
    };
    assert_refused(&mut testbed, back, CloseReason::VotedOut).await;
    assert_admitted(&mut testbed, party_params[0].clone()).await;
    assert_eq!(session(&mut testbed, 3).welcome().room, RoomName::Public(2));
}

#[tokio::test(start_paused = true)]
async fn one_who_is_voted_out_cannot_return_by_another_window() {
    let (mut testbed, _) = party(&[1]).await;
    let home = tempfile::tempdir().unwrap();
    connect_from(&testbed, 2);
    let [first, second] = [(); 2].map(|()| ConnectParams {
        profile: gobsmack_storage::Profile::open(home.path()).unwrap(),
        room_request: RoomRequest::Room(RoomName::Public(1)),
        ..testbed.connect_params()
    });
    assert_admitted(&mut testbed, first).await;
    testbed.run(0.5).await;
    vote(&mut testbed, 0, 1).await;
    assert_refused(&mut testbed, second, CloseReason::VotedOut).await;
}

#[tokio::test(start_paused = true)]
async fn a_newcomer_with_many_windows_cannot_vote_out_one_who_was_there_first() {
    let (mut testbed, _) = party(&[1, 2, 2, 2]).await;
    testbed.run(180.0).await;
    for voter in 1..4 {
        vote(&mut testbed, voter, 0).await;
    }
    assert!(testbed.clients[0].is_playing());
}

#[tokio::test(start_paused = true)]
async fn of_two_players_the_first_decides() {
    let (mut testbed, _) = party(&[1, 2]).await;
    vote(&mut testbed, 0, 1).await;
    assert_closed(&testbed, 1, CloseReason::VotedOut);
}

#[tokio::test(start_paused = true)]
async fn behind_one_address_each_has_a_vote_and_an_old_vote_lapses() {
    let (mut testbed, _) = party(&[1, 1, 1]).await;
    vote(&mut testbed, 0, 2).await;
    testbed.run(45.0).await;
    vote(&mut testbed, 1, 2).await;
    assert!(testbed.clients[2].is_playing());
    vote(&mut testbed, 0, 2).await;
    assert_closed(&testbed, 2, CloseReason::VotedOut);
}

#[tokio::test(start_paused = true)]
async fn an_idle_player_is_warned_and_then_gives_up_their_place() {
    let mut testbed = Testbed::start(
        Config::new(Setup { practice: Some(3), ..Setup::default() }),
        LinkConditions::default(),
    );
    testbed.join(testbed.connect_params(), InputSource::bot(0)).await;
    testbed.join(testbed.connect_params(), InputSource::idle()).await;
    let not_reading = join_raw(&testbed, 0).await;
    testbed.run(271.0).await;
    assert_eq!(
        (chat_lines(&testbed, 0), chat_lines(&testbed, 1)),
        (vec![], vec![ChatMessage::Idle { seconds: 30 }.to_string()])
    );
    assert!(testbed.clients[1].is_playing());
    testbed.run(30.0).await;
    assert_closed(&testbed, 1, CloseReason::Idle);
    assert_eq!(chat_lines(&testbed, 1).pop(), Some(ChatMessage::Idle { seconds: 10 }.to_string()));
    assert_eq!(close_reason(&not_reading.connection), Some(CloseReason::Idle));
    assert_eq!(session(&mut testbed, 0).roster().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_party_that_has_paused_may_be_idle_six_times_as_long() {
    let mut testbed = Testbed::start(
        config_with(Limits { idle_minutes: 1, ..Limits::DEFAULT }),
        LinkConditions::default(),
    );
    testbed.join(testbed.connect_params(), InputSource::idle()).await;
    send_message(&mut testbed, 0, ClientMessage::Pause(true)).await;
    testbed.run(350.0).await;
    assert!(testbed.clients[0].is_playing());
    testbed.run(10.0).await;
    assert_closed(&testbed, 0, CloseReason::Idle);
}

#[tokio::test(start_paused = true)]
async fn a_spectator_stays_while_there_is_someone_to_watch() {
    let config = Config {
        setup: Setup { practice: Some(3), ..Setup::default() },
        ..config_with(Limits { idle_minutes: 1, ..Limits::DEFAULT })
    };
    let mut testbed = Testbed::start(config, LinkConditions::default());
    testbed.join(testbed.connect_params(), InputSource::bot(0)).await;
    testbed.connect(
        ConnectParams { players: Vec::new(), ..testbed.connect_params() },
        InputSource::idle(),
    );
    testbed.run(90.0).await;
    testbed.clients.remove(0);
    assert!(
        (59.0..61.0)
            .contains(&testbed.until(|testbed| testbed.clients[0].close_message().is_some()).await)
    );
    assert_eq!(testbed.lobby().status().await.unwrap().rooms, 0);
}

#[tokio::test(start_paused = true)]
async fn an_idle_player_stalls_neither_the_pick_nor_the_restart() {
    let mut testbed = Testbed::start(
        Config::new(Setup { first_wave: Some(2), ..Setup::default() }),
        LinkConditions::default(),
    );
    testbed.join(testbed.connect_params(), InputSource::bot(0)).await;
    testbed.join(testbed.connect_params(), InputSource::idle()).await;
    let phase = |testbed: &Testbed| testbed.clients[0].game().status().phase;
    assert!(testbed.until(|testbed| phase(testbed) == Phase::Fight).await < 20.0);
    testbed.clients[0].input_source = InputSource::idle();
    testbed.until(|testbed| phase(testbed) == Phase::Over).await;
    testbed.run(1.0).await;
    play_again(&mut testbed).await;
    assert_eq!(phase(&testbed), Phase::Lull);
}

#[tokio::test(start_paused = true)]
async fn chat_keeps_real_text_and_loses_control_characters() {
    let mut testbed = start_with_bots(LinkConditions::default(), 1).await;
    let mut conn = join_raw(&testbed, 0).await;
    // A `Say` for the second seat, which no `ChatText` has cleaned.
    let say = gobsmack_protocol::encode(&ClientMessage::Say(
        testbed.clients[0].seat(),
        Default::default(),
    ))[0];
    write_frame(&mut conn.send, &(say, 1_u8, "Zoë 小鬼 👩‍🚀\r\n\x1b[2Jمريم\u{202e}\0"))
        .await
        .unwrap();
    testbed.run(0.1).await;
    assert_eq!(chat_lines(&testbed, 0), ["Vandal: Zoë 小鬼 👩‍🚀 [2Jمريم"]);
}

#[tokio::test(start_paused = true)]
async fn nobody_can_speak_for_another_or_flood_the_chat() {
    let (mut testbed, _) = party(&[1, 2]).await;
    let seat = testbed.clients[0].seat();
    send_message(&mut testbed, 1, ClientMessage::Say(seat, ChatText::new("I quit"))).await;
    for _ in 0..6 {
        say(&mut testbed, 1, "spam").await;
    }
    assert_eq!(chat_lines(&testbed, 0), ["Player 1: spam"; 5]);
    assert_eq!(chat_lines(&testbed, 1).pop(), Some(ChatMessage::TooTalkative.to_string()));
}

#[tokio::test(start_paused = true)]
async fn a_quick_call_is_shown_limited_and_muted_like_any_chat_line() {
    let (mut testbed, _) = party(&[1, 2, 3]).await;
    let client_id = client_id(&mut testbed, 1);
    testbed.clients[2].link.chat.set_muted(client_id, true);
    let others = ClientMessage::Call(testbed.clients[0].seat(), QuickCall::Help);
    send_message(&mut testbed, 1, others).await;
    say(&mut testbed, 1, "hello").await;
    let seat = testbed.clients[1].seat();
    for _ in 0..5 {
        session(&mut testbed, 1).send(ClientMessage::Call(seat, QuickCall::BombNow));
        testbed.run(0.1).await;
    }
    let lines = chat_lines(&testbed, 0);
    assert_eq!(lines[0], "Player 1: hello");
    assert_eq!(lines[1..], ["Player 1: Bomb now!"; 4]);
    assert_eq!(chat_lines(&testbed, 1).pop(), Some(ChatMessage::TooTalkative.to_string()));
    assert!(chat_lines(&testbed, 2).is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_muted_player_stays_unheard_when_they_leave_and_come_back() {
    let (mut testbed, party_params) = party(&[1, 2, 3]).await;
    say(&mut testbed, 2, "rude").await;
    let client_id = client_id(&mut testbed, 2);
    testbed.clients[0].link.chat.set_muted(client_id, true);
    testbed.clients.pop();
    testbed.run(0.5).await;
    connect_and_wait(&mut testbed, party_params[2].clone()).await;
    say(&mut testbed, 2, "ruder").await;
    say(&mut testbed, 1, "hello").await;
    assert_eq!(
        (chat_lines(&testbed, 0), chat_lines(&testbed, 1).len()),
        (vec!["Player 1: hello".to_owned()], 3)
    );
}
