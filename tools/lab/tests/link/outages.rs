//! Links that change, fail and come back.

use std::time::Duration;

use gobsmack_gameplay::Predicted;
use gobsmack_lab::TestClient;
use gobsmack_net::{ConnectParams, LinkState};
use gobsmack_protocol::ClientMessage;
use gobsmack_protocol::battle::Standing;
use gobsmack_storage::Profile;
use gobsmack_transport::status;

use super::*;

fn blackout() -> LinkConditions {
    LinkConditions { loss: 1.0, ..LinkConditions::default() }
}

fn standing(client: &TestClient<Arena>) -> Standing {
    *client.game().status().player(client.seat()).unwrap()
}

/// A testbed whose first client has scored and now stands still, between waves.
async fn with_a_score(params: impl FnOnce(ConnectParams) -> ConnectParams) -> Testbed {
    let mut testbed = start_with_bots(LinkConditions::bad(), 0).await;
    testbed.join(params(testbed.connect_params()), InputSource::bot(0)).await;
    testbed.until(|testbed| testbed.clients[0].game().status().wave == 2).await;
    testbed.clients[0].input_source = InputSource::idle();
    testbed.run(1.2).await;
    testbed
}

#[tokio::test(start_paused = true)]
async fn a_vpn_that_carries_1200_bytes_plays_a_horde_normally() {
    let config = Config::new(Setup { practice: Some(300), ..Setup::default() });
    let mut testbed = Testbed::start(
        config,
        LinkConditions { max_payload: Some(1200), ..LinkConditions::default() },
    );
    testbed.join(testbed.connect_params(), InputSource::bot(0)).await;
    testbed.run(10.0).await;
    assert!(testbed.snapshots() >= 298 && testbed.clients[0].game().field().goblins.len() > 290);
}

#[tokio::test(start_paused = true)]
async fn play_goes_on_when_the_clients_port_or_address_changes() {
    let home = Testbed::address().ip();
    let away = [192, 0, 2, 7].into();
    for has_moved in [false, true] {
        let mut testbed = start_with_bots(LinkConditions::bad(), 1).await;
        testbed.run(5.0).await;
        let before = testbed.snapshots();
        if has_moved {
            testbed.memory.move_clients(home, away)
        } else {
            testbed.memory.rebind_clients()
        }
        testbed.run(10.0).await;
        assert!(testbed.snapshots() - before > 260, "on the same connection");
        assert_eq!(testbed.clients[0].game().own()[0].prediction.corrections(), 0);
    }
}

#[tokio::test(start_paused = true)]
async fn a_3_second_stall_keeps_its_connection_and_ends_within_a_second() {
    let mut testbed = with_a_score(|params| params).await;
    testbed.memory.set_conditions(blackout());
    testbed.run(3.0).await;
    let before = testbed.snapshots();
    testbed.memory.set_conditions(LinkConditions::bad());
    testbed.run(1.0).await;
    assert!(testbed.snapshots() > before + 15 && !standing(&testbed.clients[0]).away);
}

#[tokio::test(start_paused = true)]
async fn after_a_30_second_outage_the_client_rejoins_as_the_same_hero() {
    let mut testbed = with_a_score(|params| params).await;
    let feet = |testbed: &Testbed| testbed.clients[0].game().own()[0].prediction.hero().position();
    let before = (standing(&testbed.clients[0]), feet(&testbed));
    testbed.memory.set_conditions(blackout());
    testbed.run(30.0).await;
    assert!(matches!(testbed.clients[0].link.state(), LinkState::Reconnecting));
    testbed.memory.set_conditions(LinkConditions::bad());
    assert!(
        testbed
            .until(|testbed| testbed.clients[0].is_playing() && !standing(&testbed.clients[0]).away)
            .await
            < 5.0
    );
    let now = standing(&testbed.clients[0]);
    let (then, place) = before;
    assert_eq!(
        (now.seat, now.life, now.score, feet(&testbed)),
        (then.seat, then.life, then.score, place)
    );
    assert_eq!(testbed.clients[0].game().status().wave, 2);
}

#[tokio::test(start_paused = true)]
async fn after_a_closed_lid_the_client_rejoins_with_its_score_and_upgrades() {
    let mut testbed = start_with_bots(LinkConditions::bad(), 1).await;
    testbed.until(|testbed| standing(&testbed.clients[0]).build.upgrades().next().is_some()).await;
    let before = standing(&testbed.clients[0]);
    testbed.clients[0].input_source = InputSource::idle();
    testbed.clients[0].frozen = true;
    testbed.memory.set_conditions(blackout());
    testbed.run(30.0).await;
    testbed.clients[0].frozen = false;
    testbed.run(0.1).await;
    assert!(matches!(testbed.clients[0].link.state(), LinkState::Reconnecting));
    testbed.memory.set_conditions(LinkConditions::bad());
    testbed
        .until(|testbed| testbed.clients[0].is_playing() && !standing(&testbed.clients[0]).away)
        .await;
    let now = standing(&testbed.clients[0]);
    assert_eq!((now.seat, now.build), (before.seat, before.build));
    assert!(before.score > 0 && now.score >= before.score);
}

#[tokio::test(start_paused = true)]
async fn a_game_that_is_relaunched_gets_its_hero_back_and_a_second_window_gets_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let kept = |params| ConnectParams { profile: Profile::open(folder.path()).unwrap(), ..params };
    let mut testbed = with_a_score(kept).await;
    let score = standing(&testbed.clients[0]).score;
    assert_eq!(
        standing(testbed.join(kept(testbed.connect_params()), InputSource::idle()).await).score,
        0
    );

    testbed.memory.set_conditions(blackout());
    testbed.clients.clear();
    testbed.run(100.0).await;
    testbed.memory.set_conditions(LinkConditions::bad());
    assert_eq!(
        standing(testbed.join(kept(testbed.connect_params()), InputSource::idle()).await).score,
        score
    );
}

#[tokio::test(start_paused = true)]
async fn a_hero_is_held_for_two_minutes_and_no_longer() {
    let mut testbed = start_with_bots(LinkConditions::default(), 1).await;
    testbed.memory.set_conditions(blackout());
    testbed.clients.clear();
    testbed.run(120.0).await;
    testbed.memory.set_conditions(LinkConditions::default());
    assert_eq!(status(&testbed.network(), &testbed.invite).await.unwrap().rooms, 1);
    testbed.run(8.0).await;
    assert_eq!(status(&testbed.network(), &testbed.invite).await.unwrap().rooms, 0);
}

#[tokio::test(start_paused = true)]
async fn a_client_that_pauses_as_it_joins_is_still_shown_the_game() {
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    testbed.connect(testbed.connect_params(), InputSource::idle());
    testbed.until(|testbed| testbed.clients[0].game.is_some()).await;
    testbed.clients[0].link.session().unwrap().send(ClientMessage::Pause(true));
    testbed.run(1.0).await;
    assert!(
        testbed.clients[0].is_playing() && testbed.clients[0].link.session().unwrap().is_paused()
    );
}

#[tokio::test(start_paused = true)]
async fn a_window_that_stops_drawing_keeps_its_connection_and_comes_back_to_the_present() {
    let mut testbed = start_with_bots(LinkConditions::bad(), 2).await;
    testbed.run(5.0).await;
    testbed.clients[0].frozen = true;
    testbed.run(20.0).await;
    let before = testbed.clients[0].link.session().unwrap().snapshots();
    testbed.clients[0].frozen = false;
    testbed.run(0.1).await;
    let snapshots = |testbed: &Testbed| testbed.clients[0].link.latest().unwrap().snapshots();
    let kept = snapshots(&testbed);
    assert!((1..15).contains(&(kept - before)));
    // A silent client is sent six a second, so only the next one is sure to be of the present.
    assert!(testbed.until(|testbed| snapshots(testbed) > kept).await < 0.2);
    testbed.run(0.02).await;
    let [woken, other] = [0, 1].map(|index| testbed.clients[index].game().client_tick());
    assert!(woken.view.ahead_of(other.view).abs() < 6 && woken.tick.ahead_of(other.tick).abs() < 6);
}

#[tokio::test(start_paused = true)]
async fn bots_join_and_fight_over_a_second_of_latency_with_a_quarter_lost_and_doubled() {
    let conditions = LinkConditions {
        duplicates: 0.25,
        ..LinkConditions::lagging(Duration::from_secs(1), 0.25)
    };
    let mut testbed =
        Testbed::start(Config::new(Setup { practice: Some(30), ..Setup::default() }), conditions);
    (0..8).for_each(|seed| testbed.connect(testbed.connect_params(), InputSource::bot(seed)));
    testbed.run(120.0).await;
    testbed.memory.set_conditions(LinkConditions::bad());
    testbed.run(10.0).await;
    for client in &testbed.clients {
        assert!(client.is_playing() && standing(client).kills() > 10, "{:?}", client.link.state());
    }
}
