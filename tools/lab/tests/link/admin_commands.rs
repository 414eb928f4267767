//! What a host's commands do to players.

use gobsmack_protocol::ChatMessage;
use gobsmack_protocol::battle::Phase;
use gobsmack_server::admin::BanRequest;
use gobsmack_storage::Profile;

use super::*;

fn named(testbed: &Testbed, name: &str) -> ConnectParams {
    ConnectParams { players: vec![PlayerInfo::named(name)], ..testbed.connect_params() }
}

/// Tam and Zoë share an address, and Wren has another.
async fn household() -> (Testbed, [ConnectParams; 3]) {
    let mut testbed = start_with_bots(LinkConditions::bad(), 0).await;
    let party_params = ["Tam", "Zoë", "Wren"].map(|name| named(&testbed, name));
    for (params, host) in party_params.iter().zip([1, 1, 2]) {
        connect_from(&testbed, host);
        assert_admitted(&mut testbed, params.clone()).await;
    }
    connect_from(&testbed, 1);
    (testbed, party_params)
}

fn ban(player: &str, address: bool) -> AdminCommand {
    AdminCommand::Ban(BanRequest { player: player.into(), address, ..BanRequest::default() })
}

#[tokio::test(start_paused = true)]
async fn an_announcement_reaches_every_room() {
    let mut testbed = start_with_bots(LinkConditions::bad(), 9).await;
    run_admin(&testbed, AdminCommand::Announce { words: vec!["Back\n".into(), "at six".into()] })
        .await;
    testbed.run(1.0).await;
    assert!((0..9).all(|index| chat_lines(&testbed, index) == ["Back at six"]));
    let speech = AdminCommand::Announce { words: vec!["a".repeat(161)] };
    assert!(testbed.command(speech).await.unwrap_err().contains("160"));
}

#[tokio::test(start_paused = true)]
async fn a_kicked_player_is_told_and_may_come_back() {
    let (mut testbed, [_, zoe, _]) = household().await;
    assert!(
        run_admin(&testbed, AdminCommand::Kick { player: " ZOË ".into() })
            .await
            .starts_with("Kicked Zoë")
    );
    testbed.run(1.0).await;
    assert_closed(&testbed, 1, CloseReason::Kicked);
    assert_eq!(session(&mut testbed, 0).roster().len(), 2);
    assert_admitted(&mut testbed, zoe).await;
}

#[tokio::test(start_paused = true)]
async fn a_ban_holds_for_every_window_of_an_installation_and_a_kick_for_one() {
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    let home = tempfile::tempdir().unwrap();
    let window = |testbed: &Testbed, name| ConnectParams {
        profile: Profile::open(home.path()).unwrap(),
        ..named(testbed, name)
    };
    let windows = ["First", "Second", "Third"].map(|name| window(&testbed, name));
    for params in &windows {
        assert_admitted(&mut testbed, params.clone()).await;
    }
    run_admin(&testbed, AdminCommand::Kick { player: "Third".into() }).await;
    testbed.run(0.5).await;
    assert_eq!(session(&mut testbed, 0).roster().len(), 2);
    assert!(run_admin(&testbed, ban("Second", false)).await.ends_with("removed First, Second."));
    let fourth = window(&testbed, "Fourth");
    for params in windows.into_iter().chain([fourth]) {
        assert_refused(&mut testbed, params, CloseReason::Banned).await;
    }
    let neighbour = named(&testbed, "Wren");
    assert_admitted(&mut testbed, neighbour).await;
}

#[tokio::test(start_paused = true)]
async fn a_ban_follows_a_key_under_any_name_and_spares_its_neighbours() {
    let (mut testbed, [tam, ..]) = household().await;
    run_admin(&testbed, ban("Tam", false)).await;
    testbed.run(1.0).await;
    assert_closed(&testbed, 0, CloseReason::Banned);
    assert!(testbed.clients[1].is_playing());
    connect_from(&testbed, 9);
    let renamed = ConnectParams { players: vec![PlayerInfo::named("Not Tam")], ..tam };
    assert_refused(&mut testbed, renamed.clone(), CloseReason::Banned).await;

    let Ok(AdminOutput::Bans(bans)) = testbed.command(AdminCommand::Bans).await else { panic!() };
    run_admin(&testbed, AdminCommand::Unban { target: bans[0].target.clone() }).await;
    assert_admitted(&mut testbed, renamed).await;
}

#[tokio::test(start_paused = true)]
async fn an_address_ban_says_whom_else_it_hits() {
    let (mut testbed, _) = household().await;
    let answer = run_admin(&testbed, ban("Tam", true)).await;
    assert!(
        answer.starts_with("Banned 192.0.2.1, and removed Tam, Zoë.") && answer.contains("Docker"),
        "{answer}"
    );
    testbed.run(1.0).await;
    assert_closed(&testbed, 1, CloseReason::Banned);
    assert!(testbed.clients[2].is_playing());
    let stranger = testbed.connect_params();
    assert_refused(&mut testbed, stranger, CloseReason::Banned).await;
}

#[tokio::test(start_paused = true)]
async fn a_player_who_is_banned_in_play_is_told_why_and_for_how_long() {
    let (mut testbed, _) = household().await;
    let length = Some(Duration::from_secs(30 * 60));
    let request =
        BanRequest { player: "Tam".into(), reason: Some("Spam".into()), length, address: false };
    run_admin(&testbed, AdminCommand::Ban(request)).await;
    testbed.run(1.0).await;
    assert!(testbed.clients[0].close_message().unwrap().ends_with("30 minutes. The reason: Spam"));
}

#[tokio::test(start_paused = true)]
async fn a_muted_player_plays_on_and_is_told_that_nobody_heard() {
    let (mut testbed, _) = household().await;
    let say =
        ClientMessage::Say(testbed.clients[0].seat(), gobsmack_protocol::ChatText::new("boo"));
    let mute = BanRequest { player: "Tam".into(), ..BanRequest::default() };
    run_admin(&testbed, AdminCommand::Mute(mute)).await;
    send_message(&mut testbed, 0, say.clone()).await;
    testbed.run(1.0).await;
    assert!(
        chat_lines(&testbed, 0)[0].contains("has muted you") && chat_lines(&testbed, 1).is_empty()
    );
    assert_eq!(testbed.command(AdminCommand::Bans).await, Ok(AdminOutput::Bans(Vec::new())));

    run_admin(&testbed, AdminCommand::Unmute { target: "tam".into() }).await;
    send_message(&mut testbed, 0, say).await;
    testbed.run(1.0).await;
    assert_eq!(chat_lines(&testbed, 1), ["Tam: boo"]);
}

#[tokio::test(start_paused = true)]
async fn copying_a_name_or_a_key_gets_nobody_else_banned() {
    let (mut testbed, _) = household().await;
    let Ok(AdminOutput::Players(players)) = testbed.command(AdminCommand::Players).await else {
        panic!()
    };
    for name in ["Tam", &players[2].key, "192.0.2.1"] {
        let params = named(&testbed, name);
        assert_admitted(&mut testbed, params).await;
    }
    assert!(testbed.command(ban("Tam", false)).await.unwrap_err().contains("2 players are called"));
    for copier in &session(&mut testbed, 5).roster().to_vec()[4..] {
        run_admin(&testbed, ban(copier.player_info.name.as_str(), false)).await;
    }
    testbed.run(1.0).await;
    let playing: Vec<_> = testbed.clients.iter().map(|client| client.is_playing()).collect();
    assert_eq!(playing, [true, true, true, true, false, false]);
}

#[tokio::test(start_paused = true)]
async fn a_drain_lets_a_run_end_and_starts_no_other() {
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    let playing = testbed.connect_params();
    assert_admitted(&mut testbed, playing.clone()).await;
    run_admin(&testbed, AdminCommand::Drain { seconds: 600 }).await;
    let newcomer = testbed.connect_params();
    assert_refused(&mut testbed, newcomer.clone(), CloseReason::Draining).await;
    assert_admitted(&mut testbed, playing).await;
    assert_eq!(chat_lines(&testbed, 1), [ChatMessage::Draining.to_string()]);

    testbed.until(|testbed| testbed.clients[1].game().status().phase == Phase::Over).await;
    testbed.run(2.0).await;
    send_message(&mut testbed, 1, ClientMessage::Restart).await;
    assert!(testbed.until(|testbed| testbed.clients[1].close_message().is_some()).await < 8.0);
    assert_closed(&testbed, 1, CloseReason::Draining);
    run_admin(&testbed, AdminCommand::Resume).await;
    assert_admitted(&mut testbed, newcomer).await;
}

#[tokio::test(start_paused = true)]
async fn a_drain_has_a_deadline_unless_it_is_called_off() {
    let mut testbed = start_with_bots(LinkConditions::default(), 1).await;
    run_admin(&testbed, AdminCommand::Drain { seconds: 5 }).await;
    run_admin(&testbed, AdminCommand::Resume).await;
    testbed.run(10.0).await;
    run_admin(&testbed, AdminCommand::Drain { seconds: 5 }).await;
    assert!(
        (4.9..5.2)
            .contains(&testbed.until(|testbed| testbed.clients[0].close_message().is_some()).await)
    );
}
