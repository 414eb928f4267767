//! The fairness of a whole expedition, stage by stage.

use std::collections::BTreeMap;

use gobsmack_gameplay::seconds;
use gobsmack_protocol::expedition::{Journey, Stage};

use crate::expedition_trial::LONGEST_STAGE;
use crate::recorded_bot::RecordedBot;
use crate::referee::Referee;
use crate::{ExpeditionTrial, Fairness, LagCompensation, Leg, RoomHarness};

pub struct ExpeditionFairness {
    /// As it ended.
    pub journey: Journey,
    pub legs: BTreeMap<Leg, Fairness>,
}

impl ExpeditionFairness {
    pub fn measure(trial: ExpeditionTrial, seed: u64) -> ExpeditionFairness {
        let (mut referee, room) = Referee::open(trial.setup(seed), LagCompensation::On);
        let mut harness = RoomHarness::with_room(room, seed, trial.conditions);
        for (player_info, seed) in trial.party(seed) {
            harness.seat_as(player_info, |welcome| RecordedBot::new(welcome, seed));
        }
        let mut legs = BTreeMap::<Leg, Fairness>::new();
        loop {
            let stage = Stage::decode(&harness.room.rules().stage()).expect("the server is honest");
            if harness.room.rules().progress().over {
                return ExpeditionFairness { journey: stage.journey, legs };
            }
            legs.entry(Leg::of(&stage)).or_default().add(&play_stage(&mut harness, &mut referee));
        }
    }

    pub fn whole(&self) -> Fairness {
        let mut whole = Fairness::default();
        self.legs.values().for_each(|leg| whole.add(leg));
        whole
    }
}

fn play_stage(harness: &mut RoomHarness<RecordedBot>, referee: &mut Referee) -> Fairness {
    let corrections = |harness: &RoomHarness<RecordedBot>| -> u64 {
        harness.clients.iter().map(|client| client.corrections()).sum()
    };
    let earlier_corrections = corrections(harness);
    let changes = harness.room.rules().stage_changes();
    let mut ticks = 0;
    while harness.room.rules().stage_changes() == changes {
        assert!(ticks < LONGEST_STAGE, "a stage has hung");
        harness.tick();
        ticks += 1;
        referee.note_world(harness.room.world());
        for client in &mut harness.clients {
            let seat = client.seat();
            client.report(seat, referee);
        }
    }
    Fairness {
        player_minutes: f64::from(ticks) / f64::from(seconds(60)) * harness.clients.len() as f64,
        corrections: corrections(harness) - earlier_corrections,
        ..referee.take_fairness()
    }
}
