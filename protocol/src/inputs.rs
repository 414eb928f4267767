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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "PackedInput", into = "PackedInput")]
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

/// An input as it is sent. From the lowest bit: the aim, each lag, the snapshots missed, and the buttons.
#[derive(Serialize, Deserialize)]
struct PackedInput(#[serde(with = "postcard::fixint::le")] u32);

impl PackedInput {
    /// Longer lags are sent as these. The server treats all above [`MAX_VIEW_LAG`] alike.
    const MOST_VIEW_LAG: u8 = 63;
    const MOST_SNAPSHOT_LAG: u8 = 31;
    const VIEW_LAG_SHIFT: u32 = u8::BITS;
    const SNAPSHOT_LAG_SHIFT: u32 = Self::VIEW_LAG_SHIFT + Self::MOST_VIEW_LAG.count_ones();
    const MISSED_BEFORE_SHIFT: u32 =
        Self::SNAPSHOT_LAG_SHIFT + Self::MOST_SNAPSHOT_LAG.count_ones();
    const MISSED_AFTER_SHIFT: u32 = Self::MISSED_BEFORE_SHIFT + MissedSnapshots::BITS_EACH;
    const BUTTONS_SHIFT: u32 = Self::MISSED_AFTER_SHIFT + MissedSnapshots::BITS_EACH;
}

const _: () = {
    assert!(MAX_VIEW_LAG <= PackedInput::MOST_VIEW_LAG as u32);
    assert!(PackedInput::BUTTONS_SHIFT + Buttons::COUNT <= u32::BITS, "an input holds 9 buttons");
};

impl From<Input> for PackedInput {
    fn from(input: Input) -> PackedInput {
        let aim = u32::from(input.controls.aim.0);
        let view_lag = u32::from(input.view_lag.min(Self::MOST_VIEW_LAG));
        let snapshot_lag = u32::from(input.snapshot_lag.min(Self::MOST_SNAPSHOT_LAG));
        let buttons = u32::from(input.controls.buttons.bits());
        PackedInput(
            aim | view_lag << Self::VIEW_LAG_SHIFT
                | snapshot_lag << Self::SNAPSHOT_LAG_SHIFT
                | u32::from(input.missed.before) << Self::MISSED_BEFORE_SHIFT
                | u32::from(input.missed.after) << Self::MISSED_AFTER_SHIFT
                | buttons << Self::BUTTONS_SHIFT,
        )
    }
}

impl From<PackedInput> for Input {
    fn from(PackedInput(bits): PackedInput) -> Input {
        let buttons = Buttons::from_bits_truncate((bits >> PackedInput::BUTTONS_SHIFT) as u16);
        let field = |shift: u32, most: u8| (bits >> shift) as u8 & most;
        Input {
            controls: Controls { buttons, aim: Angle(bits as u8) },
            view_lag: field(PackedInput::VIEW_LAG_SHIFT, PackedInput::MOST_VIEW_LAG),
            snapshot_lag: field(PackedInput::SNAPSHOT_LAG_SHIFT, PackedInput::MOST_SNAPSHOT_LAG),
            missed: MissedSnapshots {
                before: field(PackedInput::MISSED_BEFORE_SHIFT, MissedSnapshots::MOST),
                after: field(PackedInput::MISSED_AFTER_SHIFT, MissedSnapshots::MOST),
            },
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    use crate::{decode, pack};

    #[test]
    fn an_input_takes_four_bytes_and_only_a_very_long_lag_is_shortened() {
        for buttons in Buttons::all().iter().chain([Buttons::empty(), Buttons::all()]) {
            for (byte, other) in (0..=255).zip((0..=255).rev()) {
                let controls = Controls { buttons, aim: Angle(byte) };
                let missed = MissedSnapshots { before: byte % 4, after: byte / 4 % 4 };
                let bytes =
                    pack::<8>(&Input { controls, view_lag: byte, snapshot_lag: other, missed });
                let expected =
                    Input { controls, view_lag: byte.min(63), snapshot_lag: other.min(31), missed };
                assert_eq!(bytes.len(), 4);
                assert_eq!(decode::<Input>(&bytes).unwrap(), expected);
            }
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
