//! What the list of servers asks of each.

use gobsmack_core::{AddressBook, Scout, Sounding};
use gobsmack_transport::Lookout;

use super::*;

#[tokio::test(start_paused = true)]
async fn a_scout_reports_ping_and_players_and_then_silence() {
    let lag = Duration::from_millis(100);
    let mut site = site(Weather::lagging(lag, 0.0), 2).await;
    let scout = Scout::send(site.network(), site.invite.clone());
    site.run(1.0).await;
    let Sounding::Answer { status, ping } = scout.latest() else { panic!("it has answered") };
    assert!(status.players == 2 && ping.abs_diff(lag) < lag / 3, "{status:?} in {ping:?}");
    site.stop_server().await;
    site.run(12.0).await;
    assert_eq!(scout.latest(), Sounding::Silence);
}

#[tokio::test(start_paused = true)]
async fn the_fullest_list_stays_within_one_servers_rate_of_handshakes() {
    let mut site = site(Weather::default(), 0).await;
    let mut scouts = Vec::new();
    for _ in 0..Lookout::MOST_SERVERS + AddressBook::MOST_FAVOURITES + AddressBook::MOST_RECENT {
        scouts.push(Scout::send(site.network(), site.invite.clone()));
        site.run(0.05).await;
    }
    site.run(180.0).await;
    assert!(scouts.iter().all(|scout| matches!(scout.latest(), Sounding::Answer { .. })));
    assert_eq!(refusals(&site, "Busy").await, 0);
}
