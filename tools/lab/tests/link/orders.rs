//! What a host's orders do to players.

use gobsmack_core::Profile;
use gobsmack_protocol::Chatter;
use gobsmack_protocol::battle::Phase;

use super::*;

fn named(site: &Site, name: &str) -> Ticket {
    Ticket { players: vec![Entrant::named(name)], ..site.ticket() }
}

/// Tam and Zoë share an address, and Wren has another.
async fn household() -> (Site, [Ticket; 3]) {
    let mut site = site(Weather::bad(), 0).await;
    let tickets = ["Tam", "Zoë", "Wren"].map(|name| named(&site, name));
    for (ticket, host) in tickets.iter().zip([1, 1, 2]) {
        move_to(&site, host);
        assert_admitted(&mut site, ticket.clone()).await;
    }
    move_to(&site, 1);
    (site, tickets)
}

fn ban(player: &str, address: bool) -> Order {
    Order::Ban { player: player.into(), address }
}

#[tokio::test(start_paused = true)]
async fn an_announcement_reaches_every_room() {
    let mut site = site(Weather::bad(), 9).await;
    done(&site, Order::Announce { words: vec!["Back\n".into(), "at six".into()] }).await;
    site.run(1.0).await;
    assert!((0..9).all(|index| heard(&site, index) == ["Back at six"]));
    let speech = Order::Announce { words: vec!["a".repeat(161)] };
    assert!(site.lobby().order(speech).await.unwrap_err().contains("160"));
}

#[tokio::test(start_paused = true)]
async fn a_kicked_player_is_told_and_may_come_back() {
    let (mut site, [_, zoe, _]) = household().await;
    assert!(done(&site, Order::Kick { player: " ZOË ".into() }).await.starts_with("Kicked Zoë"));
    site.run(1.0).await;
    assert_told(&site, 1, Farewell::Kicked);
    assert_eq!(session(&mut site, 0).roster().len(), 2);
    assert_admitted(&mut site, zoe).await;
}

#[tokio::test(start_paused = true)]
async fn a_ban_holds_for_every_window_of_an_installation_and_a_kick_for_one() {
    let mut site = site(Weather::default(), 0).await;
    let home = tempfile::tempdir().unwrap();
    let window = |site: &Site, name| Ticket {
        profile: Profile::open(home.path()).unwrap(),
        ..named(site, name)
    };
    let windows = ["First", "Second", "Third"].map(|name| window(&site, name));
    for ticket in &windows {
        assert_admitted(&mut site, ticket.clone()).await;
    }
    done(&site, Order::Kick { player: "Third".into() }).await;
    site.run(0.5).await;
    assert_eq!(session(&mut site, 0).roster().len(), 2);
    assert!(done(&site, ban("Second", false)).await.ends_with("removed First, Second."));
    let fourth = window(&site, "Fourth");
    for ticket in windows.into_iter().chain([fourth]) {
        assert_refused(&mut site, ticket, Farewell::Banned).await;
    }
    let neighbour = named(&site, "Wren");
    assert_admitted(&mut site, neighbour).await;
}

#[tokio::test(start_paused = true)]
async fn a_ban_follows_a_key_under_any_name_and_spares_its_neighbours() {
    let (mut site, [tam, ..]) = household().await;
    done(&site, ban("Tam", false)).await;
    site.run(1.0).await;
    assert_told(&site, 0, Farewell::Banned);
    assert!(site.visitors[1].is_playing());
    move_to(&site, 9);
    let renamed = Ticket { players: vec![Entrant::named("Not Tam")], ..tam };
    assert_refused(&mut site, renamed.clone(), Farewell::Banned).await;

    let Ok(Answer::Bans(bans)) = site.lobby().order(Order::Bans).await else { panic!() };
    done(&site, Order::Unban { target: bans[0].target.clone() }).await;
    assert_admitted(&mut site, renamed).await;
}

#[tokio::test(start_paused = true)]
async fn an_address_ban_says_whom_else_it_hits() {
    let (mut site, _) = household().await;
    let answer = done(&site, ban("Tam", true)).await;
    assert!(
        answer.starts_with("Banned 192.0.2.1, and removed Tam, Zoë.") && answer.contains("Docker"),
        "{answer}"
    );
    site.run(1.0).await;
    assert_told(&site, 1, Farewell::Banned);
    assert!(site.visitors[2].is_playing());
    let stranger = site.ticket();
    assert_refused(&mut site, stranger, Farewell::Banned).await;
}

#[tokio::test(start_paused = true)]
async fn copying_a_name_or_a_key_gets_nobody_else_banned() {
    let (mut site, _) = household().await;
    let Ok(Answer::Players(players)) = site.lobby().order(Order::Players).await else { panic!() };
    for name in ["Tam", &players[2].key, "192.0.2.1"] {
        let ticket = named(&site, name);
        assert_admitted(&mut site, ticket).await;
    }
    assert!(
        site.lobby().order(ban("Tam", false)).await.unwrap_err().contains("2 players are called")
    );
    for copier in &session(&mut site, 5).roster().to_vec()[4..] {
        done(&site, ban(copier.entrant.name.as_str(), false)).await;
    }
    site.run(1.0).await;
    let playing: Vec<_> = site.visitors.iter().map(|visitor| visitor.is_playing()).collect();
    assert_eq!(playing, [true, true, true, true, false, false]);
}

#[tokio::test(start_paused = true)]
async fn a_drain_lets_a_run_end_and_starts_no_other() {
    let mut site = site(Weather::default(), 0).await;
    let playing = site.ticket();
    assert_admitted(&mut site, playing.clone()).await;
    done(&site, Order::Drain { seconds: 600 }).await;
    let newcomer = site.ticket();
    assert_refused(&mut site, newcomer.clone(), Farewell::Draining).await;
    assert_admitted(&mut site, playing).await;
    assert_eq!(heard(&site, 1), [Chatter::Draining.to_string()]);

    site.until(|site| site.visitors[1].game().status().phase == Phase::Over).await;
    site.run(2.0).await;
    tell(&mut site, 1, ClientMessage::Restart).await;
    assert!(site.until(|site| site.visitors[1].ending().is_some()).await < 8.0);
    assert_told(&site, 1, Farewell::Draining);
    done(&site, Order::Resume).await;
    assert_admitted(&mut site, newcomer).await;
}

#[tokio::test(start_paused = true)]
async fn a_drain_has_a_deadline_unless_it_is_called_off() {
    let mut site = site(Weather::default(), 1).await;
    done(&site, Order::Drain { seconds: 5 }).await;
    done(&site, Order::Resume).await;
    site.run(10.0).await;
    done(&site, Order::Drain { seconds: 5 }).await;
    assert!((4.9..5.2).contains(&site.until(|site| site.visitors[0].ending().is_some()).await));
}
