//! The datagram that a client sends 30 times a second.

use arrayvec::ArrayVec;
use gobsmack_gameplay::{Angle, Buttons, Controls, Rect, Tick, Vector, px};
use serde::{Deserialize, Serialize};

use crate::{MAX_OWN_SEATS, SNAPSHOT_EVERY};

/// How many unacknowledged inputs a packet carries, so that a lost packet costs nothing.
pub const REPEATED_INPUTS: usize = 15;

/// The furthest into the past that the server looks to judge an input, in ticks.
pub const MAX_VIEW_LAG: u32 = 32;

/// One seat's input for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub controls: Controls,
    /// How many ticks earlier the world on the player's screen was.
    pub view_lag: u8,
    /// How many ticks earlier the newest snapshot was, by which the client knew who was dead.
    pub snapshot_lag: u8,
    pub missed: MissedSnapshots,
}

/// How many snapshots in a row the client lacked on each side of the tick on its screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MissedSnapshots {
    before: u8,
    after: u8,
}

impl MissedSnapshots {
    const BITS_EACH: u32 = 2;
    const MOST: u8 = (1 << Self::BITS_EACH) - 1;

    /// For a `view` that was drawn between these two snapshots.
    pub fn around(view: Tick, [earlier, later]: [Tick; 2]) -> MissedSnapshots {
        let count = |ticks: u32| (ticks / SNAPSHOT_EVERY).min(Self::MOST.into()) as u8;
        MissedSnapshots { before: count(view.since(earlier)), after: count(later.since(view + 1)) }
    }

    /// So many were lost that the view may lack a missile, or show a blow in the wrong place.
    pub fn leave_view_stale(self) -> bool {
        self.before == Self::MOST
    }

    /// The two snapshots that `view` was drawn between.
    pub fn ends(self, view: Tick) -> [Tick; 2] {
        let last = view - view.0 % SNAPSHOT_EVERY;
        [
            last - u32::from(self.before) * SNAPSHOT_EVERY,
            last + u32::from(self.after + 1) * SNAPSHOT_EVERY,
        ]
    }
}

const VIEW_LAG_BITS: u32 = 6;
const SNAPSHOT_LAG_BITS: u32 = 5;
const _: () = assert!(MAX_VIEW_LAG < 1 << VIEW_LAG_BITS);

/// The width of each of [`Input::fields`].
pub(crate) const FIELD_BITS: [u32; 6] = [
    Buttons::COUNT,
    u8::BITS,
    VIEW_LAG_BITS,
    SNAPSHOT_LAG_BITS,
    MissedSnapshots::BITS_EACH,
    MissedSnapshots::BITS_EACH,
];

impl Input {
    /// As it is sent. A lag that is too long is shortened: the server treats all such alike.
    pub(crate) fn fields(self) -> [u16; 6] {
        [
            (self.controls.buttons & Buttons::all()).bits(),
            self.controls.aim.0.into(),
            self.view_lag.min((1 << VIEW_LAG_BITS) - 1).into(),
            self.snapshot_lag.min((1 << SNAPSHOT_LAG_BITS) - 1).into(),
            self.missed.before.into(),
            self.missed.after.into(),
        ]
    }

    pub(crate) fn from_fields(fields: [u16; 6]) -> Input {
        let [buttons, aim, view_lag, snapshot_lag, before, after] = fields;
        let buttons = Buttons::from_bits_truncate(buttons);
        Input {
            controls: Controls { buttons, aim: Angle(aim as u8) },
            view_lag: view_lag as u8,
            snapshot_lag: snapshot_lag as u8,
            missed: MissedSnapshots { before: before as u8, after: after as u8 },
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InputPacket {
    /// The newest snapshot that the client has decoded.
    pub seen: Option<Tick>,
    pub viewport: Viewport,
    /// The tick of each seat's first input. The rest follow without a gap.
    pub first: Tick,
    pub seats: ArrayVec<ArrayVec<Input, REPEATED_INPUTS>, MAX_OWN_SEATS>,
}

/// Roughly the part of the world that is on a client's screen. The rest is sent less exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Viewport {
    corner: [i16; 2],
    size: [u8; 2],
}

impl Viewport {
    const CELL: i32 = px(32);

    pub fn of(screen: Rect) -> Viewport {
        let corner = screen.min.div_euclid(Vector::splat(Self::CELL));
        let size = (screen.size() / Self::CELL + 2).clamp(Vector::ZERO, Vector::splat(255));
        Viewport {
            corner: corner.to_array().map(|n| n as i16),
            size: size.to_array().map(|n| n as u8),
        }
    }

    pub fn rect(self) -> Rect {
        let min = Vector::from(self.corner.map(i32::from)) * Self::CELL;
        Rect { min, max: min + Vector::from(self.size.map(i32::from)) * Self::CELL }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packet(seats: impl IntoIterator<Item = Vec<Input>>) -> InputPacket {
        let seats = seats.into_iter().map(|inputs| inputs.into_iter().collect()).collect();
        InputPacket { seen: Some(Tick(20_000)), first: Tick(20_004), seats, ..Default::default() }
    }

    #[test]
    fn any_inputs_arrive_as_sent_and_only_a_very_long_lag_is_shortened() {
        let mut inputs = Vec::new();
        for byte in 0..=255_u8 {
            for buttons in Buttons::all().iter().chain([Buttons::empty(), Buttons::all()]) {
                let mixed = byte.wrapping_mul(37).wrapping_add(buttons.bits() as u8);
                inputs.push(Input {
                    controls: Controls { buttons, aim: Angle(mixed) },
                    view_lag: byte,
                    snapshot_lag: !mixed,
                    missed: MissedSnapshots { before: mixed % 4, after: mixed / 4 % 4 },
                });
            }
        }
        let shortened = |input: &Input| Input {
            view_lag: input.view_lag.min(63),
            snapshot_lag: input.snapshot_lag.min(31),
            ..*input
        };
        for sent in inputs.windows(2 * REPEATED_INPUTS) {
            let seats = sent.chunks(REPEATED_INPUTS);
            let bytes = packet(seats.clone().map(<[Input]>::to_vec)).encode();
            let expected = packet(seats.map(|inputs| inputs.iter().map(shortened).collect()));
            assert_eq!(InputPacket::decode(&bytes), Ok(expected));
        }
    }

    #[test]
    fn a_held_key_costs_little_more_than_one_input() {
        let controls = Controls { buttons: Buttons::all(), aim: Angle(200) };
        let input = Input { controls, view_lag: 14, ..Input::default() };
        let [one, all] = [1, REPEATED_INPUTS].map(|count| packet([vec![input; count]]).encode());
        assert!(all.len() <= one.len() + 3, "{} and {}", one.len(), all.len());
    }

    #[test]
    fn too_many_inputs_or_seats_are_refused() {
        let bytes = packet([vec![]]).encode();
        let [seats, count] = [bytes.len() - 3, bytes.len() - 2];
        for (place, limit) in [(seats, MAX_OWN_SEATS), (count, REPEATED_INPUTS)] {
            let mut bytes = bytes.clone();
            bytes.extend([0; 8]);
            bytes[count + 1] = 0;
            bytes[place] = limit as u8;
            assert!(InputPacket::decode(&bytes).is_ok());
            bytes[place] += 1;
            assert_eq!(InputPacket::decode(&bytes), Err(crate::Malformed));
        }
    }

    #[test]
    fn the_server_learns_which_two_snapshots_a_view_was_drawn_between() {
        for (earlier, later) in [(100, 102), (100, 104), (100, 108)] {
            let ends = [Tick(earlier), Tick(later)];
            for view in (earlier..later).map(Tick) {
                assert_eq!(MissedSnapshots::around(view, ends).ends(view), ends);
            }
        }
    }
}
