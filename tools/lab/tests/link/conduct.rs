//! Players who are idle or hostile.

use gobsmack_protocol::battle::Phase;
use gobsmack_protocol::{Badge, Chatter, Poll, Remark, RoomName};

use super::*;

/// Players at these hosts, in the order that they came.
async fn party(hosts: &[u8]) -> (Site, Vec<Ticket>) {
    let (mut site, mut tickets) = (site(Weather::default(), 0).await, Vec::new());
    for host in hosts {
        move_to(&site, *host);
        let ticket = tickets.push_mut(site.ticket()).clone();
        enter(&mut site, ticket).await;
    }
    (site, tickets)
}

fn badge(site: &mut Site, index: usize) -> Badge {
    let session = session(site, index);
    session.roster().iter().find(|player| player.seat == session.welcome().seats[0]).unwrap().badge
}

async fn vote(site: &mut Site, voter: usize, accused: usize) {
    let badge = badge(site, accused);
    tell(site, voter, ClientMessage::VoteOut(Some(badge))).await;
}

async fn say(site: &mut Site, index: usize, text: &str) {
    let seat = site.visitors[index].seat();
    session(site, index).send(ClientMessage::Say(seat, Remark::new(text)));
    site.run(0.1).await;
}

#[tokio::test(start_paused = true)]
async fn a_majority_votes_a_player_out_of_that_room_only() {
    let (mut site, tickets) = party(&[1, 2, 3]).await;
    vote(&mut site, 1, 0).await;
    assert_eq!(heard(&site, 1), [Chatter::TooNew.to_string()]);
    site.run(180.0).await;
    vote(&mut site, 1, 0).await;
    assert_eq!(session(&mut site, 2).roster()[0].poll, Some(Poll { votes: 1, needed: 2 }));
    vote(&mut site, 2, 0).await;
    assert_told(&site, 0, Farewell::VotedOut);
    assert_eq!(heard(&site, 2), ["Player 0 was voted out."]);

    let back = Ticket { wish: Wish::Room(RoomName::Public(1)), ..tickets[0].clone() };
    assert_refused(&mut site, back, Farewell::VotedOut).await;
    assert_admitted(&mut site, tickets[0].clone()).await;
    assert_eq!(session(&mut site, 3).welcome().room, RoomName::Public(2));
}

#[tokio::test(start_paused = true)]
async fn one_who_is_voted_out_cannot_return_by_another_window() {
    let ((mut site, _), home) = (party(&[1]).await, tempfile::tempdir().unwrap());
    move_to(&site, 2);
    let [first, second] = [(); 2].map(|()| Ticket {
        profile: gobsmack_core::Profile::open(home.path()).unwrap(),
        wish: Wish::Room(RoomName::Public(1)),
        ..site.ticket()
    });
    assert_admitted(&mut site, first).await;
    site.run(0.5).await;
    vote(&mut site, 0, 1).await;
    assert_refused(&mut site, second, Farewell::VotedOut).await;
}

#[tokio::test(start_paused = true)]
async fn a_newcomer_with_many_windows_cannot_vote_out_one_who_was_there_first() {
    let (mut site, _) = party(&[1, 2, 2, 2]).await;
    site.run(180.0).await;
    for voter in 1..4 {
        vote(&mut site, voter, 0).await;
    }
    assert!(site.visitors[0].is_playing());
}

#[tokio::test(start_paused = true)]
async fn of_two_players_the_first_decides() {
    let (mut site, _) = party(&[1, 2]).await;
    vote(&mut site, 0, 1).await;
    assert_told(&site, 1, Farewell::VotedOut);
}

#[tokio::test(start_paused = true)]
async fn behind_one_address_each_has_a_vote_and_an_old_vote_lapses() {
    let (mut site, _) = party(&[1, 1, 1]).await;
    vote(&mut site, 0, 2).await;
    site.run(45.0).await;
    vote(&mut site, 1, 2).await;
    assert!(site.visitors[2].is_playing());
    vote(&mut site, 0, 2).await;
    assert_told(&site, 2, Farewell::VotedOut);
}

#[tokio::test(start_paused = true)]
async fn an_idle_player_is_warned_and_then_gives_up_their_place() {
    let mut site = Site::open(
        Config::new(Setup { practice: Some(3), ..Setup::default() }),
        Weather::default(),
    );
    site.admit(site.ticket(), Driver::bot(0)).await;
    site.admit(site.ticket(), Driver::idle()).await;
    let deaf = seated(&site, 0).await;
    site.run(271.0).await;
    assert_eq!(
        (heard(&site, 0), heard(&site, 1)),
        (vec![], vec![Chatter::Idle { seconds: 30 }.to_string()])
    );
    assert!(site.visitors[1].is_playing());
    site.run(30.0).await;
    assert_told(&site, 1, Farewell::Idle);
    assert_eq!(heard(&site, 1).pop(), Some(Chatter::Idle { seconds: 10 }.to_string()));
    assert_eq!(farewell(&deaf.connection), Some(Farewell::Idle));
    assert_eq!(session(&mut site, 0).roster().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_party_that_has_paused_may_be_idle_six_times_as_long() {
    let mut site =
        Site::open(limited(Limits { idle_minutes: 1, ..Limits::DEFAULT }), Weather::default());
    site.admit(site.ticket(), Driver::idle()).await;
    tell(&mut site, 0, ClientMessage::Pause(true)).await;
    site.run(350.0).await;
    assert!(site.visitors[0].is_playing());
    site.run(10.0).await;
    assert_told(&site, 0, Farewell::Idle);
}

#[tokio::test(start_paused = true)]
async fn a_watcher_stays_while_there_is_someone_to_watch() {
    let config = Config {
        setup: Setup { practice: Some(3), ..Setup::default() },
        ..limited(Limits { idle_minutes: 1, ..Limits::DEFAULT })
    };
    let mut site = Site::open(config, Weather::default());
    site.admit(site.ticket(), Driver::bot(0)).await;
    site.send(Ticket { players: Vec::new(), ..site.ticket() }, Driver::idle());
    site.run(90.0).await;
    site.visitors.remove(0);
    assert!((59.0..61.0).contains(&site.until(|site| site.visitors[0].ending().is_some()).await));
    assert_eq!(site.lobby().status().await.unwrap().rooms, 0);
}

#[tokio::test(start_paused = true)]
async fn an_idle_player_stalls_neither_the_pick_nor_the_restart() {
    let mut site = Site::open(
        Config::new(Setup { first_wave: Some(2), ..Setup::default() }),
        Weather::default(),
    );
    site.admit(site.ticket(), Driver::bot(0)).await;
    site.admit(site.ticket(), Driver::idle()).await;
    let phase = |site: &Site| site.visitors[0].game().status().phase;
    assert!(site.until(|site| phase(site) == Phase::Fight).await < 20.0);
    site.visitors[0].driver = Driver::idle();
    site.until(|site| phase(site) == Phase::Over).await;
    site.run(1.0).await;
    tell(&mut site, 0, ClientMessage::Restart).await;
    assert_eq!(phase(&site), Phase::Lull);
}

#[tokio::test(start_paused = true)]
async fn chat_keeps_real_text_and_loses_control_characters() {
    let mut site = site(Weather::default(), 1).await;
    let mut call = seated(&site, 0).await;
    // A `Say` for the second seat, which no `Remark` has cleaned.
    write_frame(&mut call.send, &(5_u8, 1_u8, "Zoë 小鬼 👩‍🚀\r\n\x1b[2Jمريم\u{202e}\0"))
        .await
        .unwrap();
    site.run(0.1).await;
    assert_eq!(heard(&site, 0), ["Vandal: Zoë 小鬼 👩‍🚀 [2Jمريم"]);
}

#[tokio::test(start_paused = true)]
async fn nobody_can_speak_for_another_or_flood_the_chat() {
    let (mut site, _) = party(&[1, 2]).await;
    let seat = site.visitors[0].seat();
    tell(&mut site, 1, ClientMessage::Say(seat, Remark::new("I quit"))).await;
    for _ in 0..6 {
        say(&mut site, 1, "spam").await;
    }
    assert_eq!(heard(&site, 0), ["Player 1: spam"; 5]);
    assert_eq!(heard(&site, 1).pop(), Some(Chatter::TooTalkative.to_string()));
}

#[tokio::test(start_paused = true)]
async fn a_muted_player_stays_unheard_when_they_leave_and_come_back() {
    let (mut site, tickets) = party(&[1, 2, 3]).await;
    say(&mut site, 2, "rude").await;
    let badge = badge(&mut site, 2);
    site.visitors[0].link.chat.set_muted(badge, true);
    site.visitors.pop();
    site.run(0.5).await;
    enter(&mut site, tickets[2].clone()).await;
    say(&mut site, 2, "ruder").await;
    say(&mut site, 1, "hello").await;
    assert_eq!((heard(&site, 0), heard(&site, 1).len()), (vec!["Player 1: hello".to_owned()], 3));
}
