//! What the list of servers asks of each.

use gobsmack_net::{ProbeResult, ServerProbe};
use gobsmack_storage::AddressBook;
use gobsmack_transport::MdnsBrowser;

use super::*;

#[tokio::test(start_paused = true)]
async fn a_probe_reports_ping_and_players_and_then_silence() {
    let lag = Duration::from_millis(100);
    let mut testbed = start_with_bots(LinkConditions::lagging(lag, 0.0), 2).await;
    let probe = ServerProbe::start(testbed.network(), testbed.invite.clone());
    testbed.run(1.0).await;
    let ProbeResult::Answer { status, ping } = probe.latest() else { panic!("it has answered") };
    assert!(status.players == 2 && ping.abs_diff(lag) < lag / 3, "{status:?} in {ping:?}");
    testbed.stop_server().await;
    testbed.run(12.0).await;
    assert_eq!(probe.latest(), ProbeResult::Silence);
}

#[tokio::test(start_paused = true)]
async fn the_fullest_list_stays_within_one_servers_rate_of_handshakes() {
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    let mut probes = Vec::new();
    for _ in 0..MdnsBrowser::MAX_SERVERS + AddressBook::MAX_FAVOURITES + AddressBook::MAX_RECENT {
        probes.push(ServerProbe::start(testbed.network(), testbed.invite.clone()));
        testbed.run(0.05).await;
    }
    testbed.run(180.0).await;
    assert!(probes.iter().all(|probe| matches!(probe.latest(), ProbeResult::Answer { .. })));
    assert_eq!(refusal_count(&testbed, "Busy").await, 0);
}
