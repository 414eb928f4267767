//! Flying together: at 150 ms and 5 % loss, what a pilot sees is what happens.

use std::collections::BTreeSet;

use gobsmack_bots::Skill;
use gobsmack_gameplay::skyway::Posture;
use gobsmack_gameplay::{Predicted, seconds};
use gobsmack_protocol::ClientMessage;
use gobsmack_protocol::skyway::Phase;
use gobsmack_transport::LinkConditions;

use crate::{hands_on, join, settled_room, skyway, truth};

/// Eight novices, of whom five join late, crash, rejoin and restart for about seven minutes.
#[test]
fn a_plane_crashes_exactly_when_its_pilot_saw_it_touch_and_is_never_corrected() {
    for seed in 1..=3 {
        let mut harness = settled_room(skyway(seed), LinkConditions::bad(), &[Skill::Novice; 3]);
        let mut crashes = vec![BTreeSet::new(); 8];
        for tick in 1..=seconds(602) {
            if tick % 431 == 0 && harness.clients.len() < 8 {
                join(&mut harness, Skill::Novice);
            }
            hands_on(&mut harness);
            let host = &mut harness.clients[0];
            if tick % seconds(2) == 0 && host.game.status().phase == Phase::Over {
                host.session.send(ClientMessage::Restart);
            }
            harness.tick();
            let run = harness.room.world().run.0;
            for (index, crashes) in crashes.iter_mut().enumerate().take(harness.clients.len()) {
                let plane = truth(&harness, index);
                if plane.is_down() {
                    crashes.insert((run, plane.time()));
                }
            }
            // It ends at a game over, when no crash is on its way to the server.
            if tick > seconds(400) && harness.clients[0].game.status().phase == Phase::Over {
                break;
            }
        }
        for (client, crashes) in harness.clients.iter().zip(&crashes) {
            assert_eq!(&client.touches, crashes);
            assert_eq!((client.crashes_cued, client.game.corrections()), (crashes.len(), 0));
            assert!(client.worst_skew <= 1.25, "{}", client.worst_skew);
            assert!(client.arrivals_cued >= 3 && client.game.run().0 >= 1);
        }
        println!("seed {seed}: {} crashes", crashes.iter().map(BTreeSet::len).sum::<usize>());
    }
}

#[test]
fn the_first_flap_answers_at_once_and_takes_a_teammate_along_uncorrected() {
    let mut harness = settled_room(skyway(1), LinkConditions::bad(), &[Skill::Expert; 2]);
    let height = harness.clients[0].plane().position().y;
    harness.clients[0].hands_on = true;
    harness.until(|harness| harness.clients[0].plane().is_airborne());
    assert!(harness.clients[0].plane().position().y < height);
    assert_eq!(truth(&harness, 0).posture(), Posture::Ready, "the server has yet to hear");
    harness.run(1.5);
    assert_eq!(harness.clients[1].plane().posture(), Posture::Escorted);
    assert!(truth(&harness, 0).time().abs_diff(truth(&harness, 1).time()) <= 2);
    assert!(harness.clients.iter().all(|client| client.game.corrections() == 0));
}

#[test]
fn a_plane_that_was_away_returns_in_a_clear_gap() {
    for (seed, outage) in (0..24).zip([0.4, 1.0, 3.0].into_iter().cycle()) {
        let mut harness = settled_room(skyway(seed), LinkConditions::bad(), &[Skill::Expert]);
        hands_on(&mut harness);
        harness.run(20.0 + seed as f64 * 0.13);
        harness.conditions.loss = 1.0;
        harness.run(outage);
        // Whatever its own screen made of the outage, the pilot does nothing more.
        harness.conditions = LinkConditions::bad();
        harness.clients[0].hands_on = false;
        harness.until(|harness| harness.clients[0].plane().posture() == Posture::Escorted);
        harness.until(|harness| truth(harness, 0).posture() == Posture::Flying);
        let plane = truth(&harness, 0);
        let course = harness.clients[0].game.course();
        let next = course.next_obstacle(plane.time());
        assert!(next.due - plane.time() > next.level.interval() * 3 / 4);
        assert!(plane.safe_for() > 0 && plane.record.passed > 5);
    }
}

#[test]
fn teammates_are_drawn_behind_and_level_once_the_own_plane_is_down() {
    let mut harness = settled_room(skyway(1), LinkConditions::bad(), &[Skill::Expert; 2]);
    hands_on(&mut harness);
    harness.run(5.0);
    let behind =
        |harness: &crate::RoomHarness| harness.clients[0].game.course_view().teammates_behind();
    assert!((76.0..160.0).contains(&behind(&harness)), "clear of the own plane, and on the screen");
    harness.clients[0].hands_on = false;
    harness.run(3.0);
    assert!(harness.clients[0].plane().is_down());
    assert_eq!((behind(&harness), harness.clients[0].game.teammates().len()), (0.0, 1));
}

#[test]
fn eight_bots_who_bring_each_other_back_are_still_lost_in_the_end() {
    for seed in 1..=3 {
        let mut harness =
            settled_room(skyway(seed), LinkConditions::default(), &[Skill::Regular; 8]);
        hands_on(&mut harness);
        let flown = (1..1200).find(|_| {
            harness.run(1.0);
            harness.clients[0].game.status().phase == Phase::Over
        });
        println!("seed {seed}: {flown:?} s");
        assert!(flown > Some(180));
    }
}
