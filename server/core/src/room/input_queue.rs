//! Makes each input count exactly once, in order, and never before its tick.

use std::collections::VecDeque;

use gobsmack_gameplay::{Tick, seconds};
use gobsmack_protocol::{Input, InputAck, InputPacket, MAX_OWN_SEATS, MAX_VIEW_LAG};
use gobsmack_sim::InputCommand;

/// After this many ticks with no input a hero is away, and inputs this late are discarded.
const INPUT_TIMEOUT: u32 = 15;
/// No honest clock is this far ahead. It also bounds the queue.
const MAX_LEAD: u32 = seconds(2);

#[derive(Default)]
pub struct InputQueue {
    pending: VecDeque<(Tick, [Input; MAX_OWN_SEATS])>,
    applied: Tick,
    /// The view of the last input applied, for each seat.
    views: [Tick; MAX_OWN_SEATS],
    ack: InputAck,
}

impl InputQueue {
    /// Takes a packet whose seats all have the same number of inputs.
    pub fn accept(&mut self, now: Tick, packet: &InputPacket) {
        let count = packet.seats.first().map_or(0, |inputs| inputs.len());
        for index in 0..count {
            let tick = packet.first + index as u32;
            let newest = self.pending.back().map_or(self.applied, |(tick, _)| *tick);
            if tick > newest && (now - INPUT_TIMEOUT..=now + MAX_LEAD).contains(&tick) {
                let mut inputs = [Input::default(); MAX_OWN_SEATS];
                for (input, sent) in inputs.iter_mut().zip(&packet.seats) {
                    *input = sent[index];
                }
                self.pending.push_back((tick, inputs));
            }
            self.ack = InputAck { newest: tick, slack: tick.ahead_of(now) };
        }
    }

    /// The next input of each seat, if its tick has come.
    pub fn pop_due(&mut self, now: Tick) -> Option<[InputCommand; MAX_OWN_SEATS]> {
        let (tick, inputs) = self.pending.pop_front_if(|(tick, _)| *tick <= now)?;
        self.applied = tick;
        Some(std::array::from_fn(|seat| {
            let Input { controls, view_lag, snapshot_lag, missed } = inputs[seat];
            let view = self.views[seat].max(tick - u32::from(view_lag).min(MAX_VIEW_LAG));
            self.views[seat] = view;
            InputCommand {
                controls,
                tick,
                view,
                newest_snapshot: tick - snapshot_lag.into(),
                missed,
            }
        }))
    }

    pub fn is_starved(&self, now: Tick) -> bool {
        now.since(self.applied) > INPUT_TIMEOUT
    }

    pub fn applied(&self) -> Tick {
        self.applied
    }

    pub fn ack(&self) -> InputAck {
        self.ack
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packet(first: u32, view_lags: &[u8]) -> InputPacket {
        let inputs = view_lags.iter().map(|&view_lag| Input { view_lag, ..Input::default() });
        InputPacket {
            first: Tick(first),
            seats: [inputs.collect()].into_iter().collect(),
            ..InputPacket::default()
        }
    }

    /// The tick and view of each input that is due.
    fn due(queue: &mut InputQueue, now: u32) -> Vec<(u32, u32)> {
        std::iter::from_fn(|| queue.pop_due(Tick(now)))
            .map(|[own, ..]| (own.tick.0, own.view.0))
            .collect()
    }

    #[test]
    fn repeated_and_reordered_inputs_count_once_and_never_early() {
        let mut queue = InputQueue::default();
        for (first, count) in [(100, 4), (100, 2), (102, 4), (100, 4)] {
            queue.accept(Tick(99), &packet(first, &vec![0; count]));
        }
        assert_eq!(due(&mut queue, 101), [(100, 100), (101, 101)]);
        queue.accept(Tick(101), &packet(100, &[0; 6]));
        assert_eq!(due(&mut queue, 200).len(), 4);
    }

    #[test]
    fn inputs_from_long_ago_or_the_far_future_are_discarded() {
        let mut queue = InputQueue::default();
        for first in [u32::MAX - 1, 1121, 983] {
            queue.accept(Tick(1000), &packet(first, &[0; 3]));
        }
        assert_eq!(due(&mut queue, u32::MAX), [(985, 985)]);
    }

    #[test]
    fn views_never_go_back_and_are_at_most_32_ticks_old() {
        let mut queue = InputQueue::default();
        queue.accept(Tick(100), &packet(100, &[255, 5, 30]));
        assert_eq!(due(&mut queue, 102), [(100, 68), (101, 96), (102, 96)]);
    }
}
