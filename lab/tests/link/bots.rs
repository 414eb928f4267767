//! Bots as teammates.

use std::time::Duration;

use gobsmack_core::Swarm;

use super::*;

#[tokio::test(start_paused = true)]
async fn bot_teammates_have_no_say_in_a_pause_and_hurry_nobody() {
    let mut site = Site::open(
        Config::new(Setup { first_wave: Some(2), ..Setup::default() }),
        Weather::default(),
    );
    site.admit(site.ticket(), Driver::idle()).await;
    let swarm =
        Swarm { ticket: site.ticket(), count: 3, first: 0, duration: Duration::MAX, seed: 1 };
    tokio::spawn(swarm.play(std::future::pending()));
    site.run(30.0).await;
    let waiting: Vec<_> = site.visitors[0]
        .game()
        .status()
        .players
        .iter()
        .map(|player| player.offer.is_some())
        .collect();
    assert_eq!(waiting, [true, false, false, false]);

    site.visitors[0].link.session().unwrap().send(ClientMessage::Pause(true));
    site.run(1.0).await;
    assert!(site.visitors[0].link.session().unwrap().is_paused());
}
