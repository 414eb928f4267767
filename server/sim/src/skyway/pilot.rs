//! One seat's plane, and the announced changes that bring it into the sky.

use gobsmack_gameplay::skyway::{Acts, Course, Plane, PlaneChange, Posture, Record};
use gobsmack_gameplay::{Buttons, Predicted, Seat, Tick, seconds};
use gobsmack_protocol::skyway::{Clock, EntityState, Standing};
use gobsmack_protocol::{Audience, WorldEntity};

use crate::{Identity, InputCommand};

/// Added to a pilot's lag when announcing a change, to outlast a few lost snapshots.
const NOTICE: u32 = 12;
/// A pilot who has not flapped for this long is idle.
const IDLE_AFTER: u32 = seconds(4);

pub struct Pilot {
    seat: Seat,
    pub who: Identity,
    pub plane: Plane,
    pub away: bool,
    last_input: Tick,
    last_press: Option<Tick>,
    /// The team's clock as the plane has it, or will after its announced change.
    clock: Option<Clock>,
    flaps: u8,
}

impl Pilot {
    pub fn new(seat: Seat, who: Identity) -> Pilot {
        let plane = Plane::new(seat);
        Pilot {
            seat,
            who,
            plane,
            away: true,
            last_input: Tick(0),
            last_press: None,
            clock: None,
            flaps: 0,
        }
    }

    /// Takes up where the same person left this run: with their score, and with their wreck.
    pub fn inherit(&mut self, earlier: &Pilot) {
        self.plane.record = earlier.plane.record;
        if earlier.is_wrecked() {
            self.plane = earlier.plane;
        }
    }

    pub fn start_over(&mut self) {
        self.plane.withdraw();
        self.plane.record = Record::default();
        self.clock = None;
    }

    /// Whether the plane is down until the rules replace it.
    pub fn is_wrecked(&self) -> bool {
        self.plane.is_down() && !self.plane.is_returning()
    }

    pub fn is_at_controls(&self, now: Tick) -> bool {
        !self.away && self.last_press.is_some_and(|tick| now.since(tick) < IDLE_AFTER)
    }

    pub fn set_away(&mut self, away: bool) {
        self.away = away;
        if away {
            self.withdraw_if_flying();
        }
    }

    /// Takes the plane out of the sky, unless it is a wreck that will stay one.
    pub fn end_run(&mut self) {
        if !self.is_wrecked() || self.plane.has_announced_change() {
            self.plane.withdraw();
        }
    }

    pub fn fly(&mut self, command: InputCommand, course: &Course) -> Acts {
        if command.tick != self.last_input + 1 {
            self.withdraw_if_flying();
        }
        self.last_input = command.tick;
        if command.controls.buttons.contains(Buttons::UP) {
            self.last_press = Some(command.tick);
        }
        let acts = self.plane.step(command.tick, command.controls, course);
        self.flaps = self.flaps.wrapping_add(acts.contains(Acts::FLAP).into());
        acts
    }

    /// The clock that this pilot's first flap has started.
    pub fn take_off(&mut self, tick: Tick) -> Clock {
        *self.clock.insert(Clock { zero: tick - self.plane.time(), stopped_at: None })
    }

    /// Sends the plane to the start, or onto the team's clock, if it is not there.
    pub fn synchronise(&mut self, command: InputCommand, team: Option<Clock>) {
        if self.plane.has_announced_change() || self.is_wrecked() {
            return;
        }
        let absent = self.plane.posture() == Posture::Absent;
        let notice = command.tick.since(command.view) + NOTICE;
        let change = match team {
            None if absent => PlaneChange::LineUp(self.seat),
            Some(clock @ Clock { stopped_at: None, zero })
                if (absent || self.clock != team) && command.tick >= zero =>
            {
                // The step that applies it goes on to move the clock by one.
                PlaneChange::Join { time: clock.time(command.tick + (notice - 1)) }
            }
            _ => return,
        };
        self.clock = team;
        self.plane.announce(change, notice as u8);
    }

    pub fn standing(&self) -> Standing {
        let Pilot { seat, away, plane, .. } = *self;
        Standing { seat, away, wrecked: self.is_wrecked(), record: plane.record }
    }

    pub fn world_entity(&self) -> WorldEntity {
        let Pilot { seat, plane, flaps, .. } = *self;
        WorldEntity {
            entity: EntityState { seat, body: plane.body(), posture: plane.posture(), flaps }
                .entity(),
            audience: Audience::AllBut(seat),
            dangerous: false,
        }
    }

    /// A plane that has missed inputs has fallen behind the team, and must be brought in afresh.
    fn withdraw_if_flying(&mut self) {
        if self.plane.keeps_time() || self.plane.has_announced_change() {
            self.plane.withdraw();
        }
    }
}
