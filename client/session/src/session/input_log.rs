//! The inputs that the server may not have yet.

use std::collections::VecDeque;

use gobsmack_gameplay::Tick;
use gobsmack_protocol::{Input, InputPacket, REPEATED_INPUTS};

/// A packet for every second tick: 30 a second.
const TICKS_PER_PACKET: u32 = 2;

pub struct InputLog {
    seats: usize,
    /// Consecutive ticks, oldest first.
    unacknowledged: VecDeque<(Tick, Vec<Input>)>,
    unsent: u32,
}

impl InputLog {
    pub fn new(seats: usize) -> InputLog {
        InputLog { seats, unacknowledged: VecDeque::new(), unsent: 0 }
    }

    pub fn record(&mut self, tick: Tick, inputs: impl Iterator<Item = Input>) {
        if self.unacknowledged.back().is_some_and(|(last, _)| *last + 1 != tick) {
            self.unacknowledged.clear();
        } else if self.unacknowledged.len() == REPEATED_INPUTS {
            self.unacknowledged.pop_front();
        }
        self.unacknowledged.push_back((tick, inputs.collect()));
        self.unsent += 1;
    }

    pub fn acknowledge(&mut self, newest: Tick) {
        self.unacknowledged.retain(|(tick, _)| *tick > newest);
    }

    /// The inputs for a packet, if one is due.
    pub fn take_packet(&mut self) -> Option<InputPacket> {
        if self.unsent < TICKS_PER_PACKET {
            return None;
        }
        let (first, _) = *self.unacknowledged.front()?;
        self.unsent = 0;
        let of_seat =
            |seat: usize| self.unacknowledged.iter().map(|(_, inputs)| inputs[seat]).collect();
        Some(InputPacket {
            first,
            seats: (0..self.seats).map(of_seat).collect(),
            ..InputPacket::default()
        })
    }
}
