//! One server, with rooms of every mode.

use std::time::Duration;

use gobsmack_net::{ConnectParams, Swarm};
use gobsmack_protocol::Mode;

use super::*;

#[tokio::test(start_paused = true)]
async fn one_server_plays_every_mode_at_once() {
    let testbed = Testbed::start(config(), LinkConditions::bad());
    let swarm = |mode| {
        Swarm {
            skill: Default::default(),
            params: ConnectParams {
                room_request: RoomRequest::Quick(Some(mode)),
                ..testbed.connect_params()
            },
            count: 2,
            first: 0,
            duration: Duration::from_secs(25),
            seed: 1,
        }
        .play(std::future::pending())
    };
    let (siege, skyway, warren) =
        tokio::join!(swarm(Mode::Siege), swarm(Mode::Skyway), swarm(Mode::Warren));
    for report in [&siege, &skyway, &warren] {
        assert!(report.joined == 2 && report.dropped == 0 && report.tally.score > 0, "{report:?}");
    }
    assert!(siege.tally.kills > 0 && warren.tally.kills > 0 && skyway.tally.kills == 0);
}

#[tokio::test(start_paused = true)]
async fn a_player_gets_a_room_of_the_mode_they_ask_for_and_otherwise_the_fullest() {
    let mut testbed = Testbed::start(
        Config::new(Setup { mode: Mode::Skyway, ..Setup::default() }),
        LinkConditions::default(),
    );
    let mut links = Vec::new();
    let mut landed = Vec::new();
    for mode in [None, Some(Mode::Warren), Some(Mode::Siege), Some(Mode::Warren), None] {
        let link = links.push_mut(gobsmack_net::Link::open(ConnectParams {
            room_request: RoomRequest::Quick(mode),
            ..testbed.connect_params()
        }));
        testbed.run(1.0).await;
        link.receive(Duration::ZERO);
        let welcome = link.session().unwrap().welcome();
        landed.push((welcome.room_settings.mode, welcome.seats[0].index()));
    }
    use Mode::*;
    assert_eq!(landed, [(Skyway, 0), (Warren, 0), (Siege, 0), (Warren, 1), (Warren, 2)]);
}
