//! Plays Skyway as a room does, with a simple autopilot in each seat.

use gobsmack_gameplay::skyway::{Course, Plane, Posture};
use gobsmack_gameplay::{Buttons, Controls, Predicted, Seat, Tick, px};
use gobsmack_protocol::skyway::{Stage, Status};
use gobsmack_protocol::{ClientId, Mode, PlayerInfo, WorldState, decode};

use crate::{Identity, InputCommand, Rules, Setup};

const VIEW_LAG: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Hand {
    /// Flies through the gaps, a little toward the coins.
    Steady,
    Idle,
    /// Sends nothing, but is not yet taken to be away.
    Unheard,
    Away,
}

pub struct Crew {
    pub rules: Box<dyn Rules>,
    now: Tick,
    pub hands: Vec<Hand>,
}

impl Crew {
    pub fn of(hands: &[Hand]) -> Crew {
        Crew::on(Setup::default(), hands)
    }

    pub fn on(setup: Setup, hands: &[Hand]) -> Crew {
        let rules = Setup { mode: Mode::Skyway, ..setup }.rules();
        let mut crew = Crew { rules, now: Tick(100), hands: Vec::new() };
        for (index, hand) in hands.iter().enumerate() {
            crew.join(index, *hand);
        }
        crew
    }

    /// Takes the next seat.
    pub fn join(&mut self, person: usize, hand: Hand) {
        let who = Identity(ClientId([person as u8; 8]), 0);
        self.rules.join(seat(self.hands.len()), who, &PlayerInfo::default());
        self.hands.push(hand);
    }

    /// Frees the last seat.
    pub fn leave(&mut self, index: usize) {
        self.rules.leave(seat(index));
        self.hands.truncate(index);
    }

    pub fn restart(&mut self) {
        self.rules.restart();
    }

    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick();
        }
    }

    /// Lets a plane fall, and gives its wreck.
    pub fn crash(&mut self, index: usize) -> Plane {
        self.hands[index] = Hand::Idle;
        let fallen = (0..600).any(|_| {
            self.tick();
            self.plane(index).is_down()
        });
        assert!(fallen);
        self.plane(index)
    }

    pub fn plane(&self, index: usize) -> Plane {
        decode(&self.rules.hero(seat(index))).unwrap()
    }

    pub fn postures(&self) -> Vec<Posture> {
        (0..self.hands.len()).map(|index| self.plane(index).posture()).collect()
    }

    pub fn stage(&self) -> Stage {
        decode(&self.rules.stage()).unwrap()
    }

    pub fn course(&self) -> Course {
        self.stage().course.for_run(self.world().run.0)
    }

    pub fn status(&self) -> Status {
        decode(&self.world().status).unwrap()
    }

    /// The team's time on the course.
    pub fn time(&self) -> u32 {
        self.status().clock.expect("someone has flapped").time(self.now)
    }

    fn world(&self) -> WorldState {
        let mut world = WorldState::default();
        self.rules.write_world(&mut world);
        world
    }

    fn tick(&mut self) {
        let tick = self.now + 1;
        self.now = tick;
        for (index, hand) in self.hands.iter().enumerate() {
            self.rules.set_away(seat(index), *hand == Hand::Away);
        }
        self.rules.step(tick);
        for (index, hand) in self.hands.iter().enumerate() {
            let buttons = match hand {
                Hand::Steady if self.wants_flap(self.plane(index)) => Buttons::UP,
                Hand::Steady | Hand::Idle => Buttons::empty(),
                Hand::Unheard | Hand::Away => continue,
            };
            let controls = Controls { buttons, ..Controls::default() };
            let view = tick - VIEW_LAG;
            self.rules.apply(
                seat(index),
                InputCommand {
                    view,
                    newest_snapshot: view,
                    ..InputCommand::without_lag(controls, tick)
                },
            );
        }
    }

    fn wants_flap(&self, plane: Plane) -> bool {
        let next = self.course().next_obstacle(plane.time());
        let aim = next.height(next.due) + next.daring_side * px(16);
        let is_low = plane.position().y > aim + Plane::FLAP_HEIGHT / 2;
        self.now.0.is_multiple_of(2) && (is_low || plane.posture() != Posture::Flying)
    }
}

fn seat(index: usize) -> Seat {
    Seat::try_from(index as u8).unwrap()
}
