//! A client keeps two clocks. Its own heroes are just far enough ahead of the server for their
//! inputs to arrive early; the rest of the world is just far enough behind to be interpolated.

use std::collections::VecDeque;

use gobsmack_gameplay::Tick;
use gobsmack_protocol::{InputAck, REPEATED_INPUTS};

use super::ClientTick;
use super::clock_offset::ClockOffset;

/// A packet brings two new inputs, so the older of them arrives two ticks early.
const SLACK: f64 = 3.0;
/// The view is this many gaps between snapshots behind, so that one can be lost unnoticed.
const GAPS_BEHIND: f64 = 2.0;
const MAX_GAP: f64 = 8.0;
/// With no snapshot to move toward, the world is extrapolated for this many ticks and then stands still.
const MAX_EXTRAPOLATION: f64 = 10.0;
/// After this many ticks of silence the hero stops too, as it already has on the server.
const STALL: f64 = 45.0;
/// The snapshots queued during a stall all arrive within this many ticks.
const BACKLOG: f64 = 20.0;
/// Four seconds of packets.
const REMEMBERED_SENDS: usize = 120;

pub struct ClockSync {
    /// This machine's clock, in ticks, less any time spent paused.
    now: f64,
    own: ClockOffset,
    view: ClockOffset,
    /// How far the hero's tick is ahead of a snapshot that has just arrived.
    lead: f64,
    /// The usual number of ticks between snapshots.
    gap: f64,
    /// The newest snapshot's tick, and when it came.
    newest: Option<(Tick, f64)>,
    /// When the clocks were last set from scratch, and the arrival that they were set by.
    start: (f64, f64),
    last_tick: ClientTick,
    view_time: f64,
    /// The last tick of each recent packet, and the own clock's offset when it left.
    sent: VecDeque<(Tick, f64)>,
}

impl ClockSync {
    pub fn new(rtt: f64) -> ClockSync {
        ClockSync {
            now: 0.0,
            own: ClockOffset::default(),
            view: ClockOffset::default(),
            lead: rtt + SLACK,
            gap: 2.0,
            newest: None,
            start: (0.0, 0.0),
            last_tick: ClientTick::default(),
            view_time: 0.0,
            sent: VecDeque::new(),
        }
    }

    /// Stops until the next snapshot, and keeps what it has learnt of the round trip.
    pub fn restart(&mut self) {
        *self = ClockSync { lead: self.lead, gap: self.gap, ..ClockSync::new(0.0) };
    }

    pub fn advance(&mut self, ticks: f64) {
        self.now += ticks;
        if let Some(goal) = self.own.quantile(0.5) {
            self.own.steer(goal, ticks);
        }
        // Going by the late arrivals leaves more room when there is jitter.
        if let Some(late) = self.view.quantile(0.15) {
            self.view.steer(late - GAPS_BEHIND * self.gap, ticks);
        }
        self.move_view();
    }

    pub fn on_snapshot(&mut self, tick: Tick, ack: InputAck) {
        let arrival = f64::from(tick.0) - self.now;
        // A stall may end with a backlog, and its freshest snapshot is the one to start from.
        let (started, first) = self.start;
        let fresher = self.now - started < BACKLOG && arrival > first + 1.0;
        match self.newest {
            Some((last, _)) if !self.is_stalled() && !fresher => {
                self.gap += (f64::from(tick.since(last)).min(MAX_GAP) - self.gap) / 30.0
            }
            _ => self.reset_clocks(arrival),
        }
        self.newest = Some((tick, self.now));
        self.view.add_sample(self.now, arrival);
        // An acknowledgement measures the clock as it was a round trip ago. Correcting the offset
        // that it had then, and not the present one, keeps a long round trip from causing overshoot.
        if let Some((_, offset)) = self.sent.iter().find(|(sent, _)| *sent == ack.newest) {
            let goal = offset + SLACK - f64::from(ack.slack);
            self.own.add_sample(self.now, goal);
            self.lead += (goal - arrival - self.lead).clamp(-0.1, 0.1);
        }
        self.move_view();
    }

    pub fn next_client_tick(&mut self) -> Option<ClientTick> {
        let due = Tick(self.own_time() as u32);
        if due <= self.last_tick.tick || self.newest.is_none() || self.is_stalled() {
            return None;
        }
        // After a long hitch, the ticks that no packet could carry are skipped.
        let skipped = due.since(self.last_tick.tick) > REPEATED_INPUTS as u32;
        let tick = if skipped { due } else { self.last_tick.tick + 1 };
        let view = Tick((self.view_time - (self.own_time() - f64::from(tick.0))).round() as u32);
        self.last_tick = ClientTick { tick, view: view.max(self.last_tick.view).min(tick) };
        Some(self.last_tick)
    }

    /// Notes that the inputs up to the last client tick have just been sent.
    pub fn on_inputs_sent(&mut self) {
        if self.sent.len() == REMEMBERED_SENDS {
            self.sent.pop_front();
        }
        self.sent.push_back((self.last_tick.tick, self.own.offset));
    }

    pub fn is_stalled(&self) -> bool {
        self.newest.is_some_and(|(_, at)| self.now - at > STALL)
    }

    pub fn view_time(&self) -> f64 {
        self.view_time
    }

    pub fn tick_fraction(&self) -> f32 {
        (self.own_time() - f64::from(self.last_tick.tick.0)).clamp(0.0, 1.0) as f32
    }

    fn own_time(&self) -> f64 {
        self.now + self.own.offset
    }

    fn reset_clocks(&mut self, arrival: f64) {
        self.own = ClockOffset::starting_at(arrival + self.lead);
        self.view = ClockOffset::starting_at(arrival - GAPS_BEHIND * self.gap);
        self.sent.clear();
        self.start = (self.now, arrival);
    }

    fn move_view(&mut self) {
        let Some((newest, _)) = self.newest else { return };
        let wanted = (self.now + self.view.offset).min(f64::from(newest.0) + MAX_EXTRAPOLATION);
        self.view_time = self.view_time.max(wanted);
    }
}
