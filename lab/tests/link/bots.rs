//! Bots as teammates.

use std::time::Duration;

use gobsmack_core::Swarm;
use gobsmack_motion::{Motion, Vector, px};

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

#[tokio::test(start_paused = true)]
async fn bot_teammates_follow_a_person_and_do_not_stand_in_a_heap() {
    let setup = Setup { practice: Some(0), ..Setup::default() };
    let mut site = Site::open(Config::new(setup), Weather::default());
    let far_left = Some(Vector::X * px(100));
    site.admit(site.ticket(), Driver::bot(0).posted(far_left)).await;
    let swarm =
        Swarm { ticket: site.ticket(), count: 4, first: 0, duration: Duration::MAX, seed: 1 };
    tokio::spawn(swarm.play(std::future::pending()));
    site.run(10.0).await;
    site.visitors[0].driver = Driver::idle();
    site.run(5.0).await;
    let game = site.visitors[0].game();
    let own = game.own()[0].prediction.hero().position().x;
    let mut gaps: Vec<_> =
        game.field().teammates.iter().map(|mate| mate.body.position.x - own).collect();
    gaps.sort();
    assert!(gaps.len() == 4 && gaps.iter().all(|gap| gap.abs() < px(480)), "{gaps:?}");
    assert!(gaps.is_sorted_by(|left, right| right - left > px(20)), "{gaps:?}");
}
