//! Links that change, fail and come back.

use std::time::Duration;

use gobsmack_core::{LinkState, Profile, Ticket};
use gobsmack_gameplay::Motion;
use gobsmack_lab::Visitor;
use gobsmack_protocol::ClientMessage;
use gobsmack_protocol::battle::Standing;
use gobsmack_transport::status;

use super::*;

fn blackout() -> Weather {
    Weather { loss: 1.0, ..Weather::default() }
}

fn standing(visitor: &Visitor<Arena>) -> Standing {
    *visitor.game().status().player(visitor.seat()).unwrap()
}

/// A site whose first visitor has scored and now stands still, between waves.
async fn with_a_score(ticket: impl FnOnce(Ticket) -> Ticket) -> Site {
    let mut site = site(Weather::bad(), 0).await;
    site.admit(ticket(site.ticket()), Driver::bot(0)).await;
    site.until(|site| site.visitors[0].game().status().wave == 2).await;
    site.visitors[0].driver = Driver::idle();
    site.run(1.2).await;
    site
}

#[tokio::test(start_paused = true)]
async fn a_vpn_that_carries_1200_bytes_plays_a_horde_normally() {
    let config = Config::new(Setup { practice: Some(300), ..Setup::default() });
    let mut site =
        Site::open(config, Weather { largest_payload: Some(1200), ..Weather::default() });
    site.admit(site.ticket(), Driver::bot(0)).await;
    site.run(10.0).await;
    assert!(site.snapshots() >= 298 && site.visitors[0].game().field().goblins.len() > 290);
}

#[tokio::test(start_paused = true)]
async fn play_goes_on_when_the_clients_port_or_address_changes() {
    let (home, away) = (Site::address().ip(), [192, 0, 2, 7].into());
    for has_moved in [false, true] {
        let mut site = site(Weather::bad(), 1).await;
        site.run(5.0).await;
        let before = site.snapshots();
        if has_moved {
            site.wires.move_callers(home, away)
        } else {
            site.wires.renumber_callers()
        }
        site.run(10.0).await;
        assert!(site.snapshots() - before > 260, "on the same connection");
        assert_eq!(site.visitors[0].game().own()[0].prediction.corrections(), 0);
    }
}

#[tokio::test(start_paused = true)]
async fn a_3_second_stall_keeps_its_connection_and_ends_within_a_second() {
    let mut site = with_a_score(|ticket| ticket).await;
    site.wires.set_weather(blackout());
    site.run(3.0).await;
    let before = site.snapshots();
    site.wires.set_weather(Weather::bad());
    site.run(1.0).await;
    assert!(site.snapshots() > before + 15 && !standing(&site.visitors[0]).away);
}

#[tokio::test(start_paused = true)]
async fn after_a_30_second_outage_the_client_rejoins_as_the_same_hero() {
    let mut site = with_a_score(|ticket| ticket).await;
    let feet = |site: &Site| site.visitors[0].game().own()[0].prediction.hero().position();
    let before = (standing(&site.visitors[0]), feet(&site));
    site.wires.set_weather(blackout());
    site.run(30.0).await;
    assert!(matches!(site.visitors[0].link.state(), LinkState::Reconnecting));
    site.wires.set_weather(Weather::bad());
    assert!(
        site.until(|site| site.visitors[0].is_playing() && !standing(&site.visitors[0]).away).await
            < 5.0
    );
    let (now, (then, place)) = (standing(&site.visitors[0]), before);
    assert_eq!(
        (now.seat, now.life, now.score, feet(&site)),
        (then.seat, then.life, then.score, place)
    );
    assert_eq!(site.visitors[0].game().status().wave, 2);
}

#[tokio::test(start_paused = true)]
async fn after_a_closed_lid_the_client_rejoins_with_its_score_and_upgrades() {
    let mut site = site(Weather::bad(), 1).await;
    site.until(|site| standing(&site.visitors[0]).build.upgrades().next().is_some()).await;
    let before = standing(&site.visitors[0]);
    site.visitors[0].driver = Driver::idle();
    site.visitors[0].frozen = true;
    site.wires.set_weather(blackout());
    site.run(30.0).await;
    site.visitors[0].frozen = false;
    site.run(0.1).await;
    assert!(matches!(site.visitors[0].link.state(), LinkState::Reconnecting));
    site.wires.set_weather(Weather::bad());
    site.until(|site| site.visitors[0].is_playing() && !standing(&site.visitors[0]).away).await;
    let now = standing(&site.visitors[0]);
    assert_eq!((now.seat, now.build), (before.seat, before.build));
    assert!(before.score > 0 && now.score >= before.score);
}

#[tokio::test(start_paused = true)]
async fn a_game_that_is_relaunched_gets_its_hero_back_and_a_second_window_gets_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let kept = |ticket| Ticket { profile: Profile::open(folder.path()).unwrap(), ..ticket };
    let mut site = with_a_score(kept).await;
    let score = standing(&site.visitors[0]).score;
    assert_eq!(standing(site.admit(kept(site.ticket()), Driver::idle()).await).score, 0);

    site.wires.set_weather(blackout());
    site.visitors.clear();
    site.run(100.0).await;
    site.wires.set_weather(Weather::bad());
    assert_eq!(standing(site.admit(kept(site.ticket()), Driver::idle()).await).score, score);
}

#[tokio::test(start_paused = true)]
async fn a_hero_is_held_for_two_minutes_and_no_longer() {
    let mut site = site(Weather::default(), 1).await;
    site.wires.set_weather(blackout());
    site.visitors.clear();
    site.run(120.0).await;
    site.wires.set_weather(Weather::default());
    assert_eq!(status(&site.network(), &site.invite).await.unwrap().rooms, 1);
    site.run(8.0).await;
    assert_eq!(status(&site.network(), &site.invite).await.unwrap().rooms, 0);
}

#[tokio::test(start_paused = true)]
async fn a_client_that_pauses_as_it_joins_is_still_shown_the_game() {
    let mut site = site(Weather::default(), 0).await;
    site.send(site.ticket(), Driver::idle());
    site.until(|site| site.visitors[0].game.is_some()).await;
    site.visitors[0].link.session().unwrap().send(ClientMessage::Pause(true));
    site.run(1.0).await;
    assert!(site.visitors[0].is_playing() && site.visitors[0].link.session().unwrap().is_paused());
}

#[tokio::test(start_paused = true)]
async fn a_window_that_stops_drawing_keeps_its_connection_and_comes_back_to_the_present() {
    let mut site = site(Weather::bad(), 2).await;
    site.run(5.0).await;
    site.visitors[0].frozen = true;
    site.run(20.0).await;
    let before = site.visitors[0].link.session().unwrap().snapshots();
    site.visitors[0].frozen = false;
    site.run(0.1).await;
    let [woken, other] = [0, 1].map(|index| site.visitors[index].game().beat());
    assert!(woken.view.ahead_of(other.view).abs() < 6 && woken.tick.ahead_of(other.tick).abs() < 6);
    assert!((1..15).contains(&(site.visitors[0].link.session().unwrap().snapshots() - before)));
}

#[tokio::test(start_paused = true)]
async fn bots_join_and_fight_over_a_second_of_latency_with_a_quarter_lost_and_doubled() {
    let weather = Weather { duplicates: 0.25, ..Weather::lagging(Duration::from_secs(1), 0.25) };
    let mut site =
        Site::open(Config::new(Setup { practice: Some(30), ..Setup::default() }), weather);
    (0..8).for_each(|seed| site.send(site.ticket(), Driver::bot(seed)));
    site.run(120.0).await;
    site.wires.set_weather(Weather::bad());
    site.run(10.0).await;
    for visitor in &site.visitors {
        assert!(
            visitor.is_playing() && standing(visitor).kills() > 10,
            "{:?}",
            visitor.link.state()
        );
    }
}
