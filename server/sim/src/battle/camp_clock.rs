//! How long a party may stay at a camp.

use gobsmack_gameplay::seconds;

const AFTER_HALF_READY: u32 = seconds(30);
/// So that a few who are idle cannot hold up one who is not.
const LONGEST: u32 = seconds(90);

#[derive(Default)]
pub struct CampClock {
    ticks_left: Option<u32>,
}

impl CampClock {
    /// Call each tick, with how many people there are and how many have left the camp. Returns the
    /// ticks that the others have. There is no limit until one of several is waiting.
    pub fn step(&mut self, people: usize, ready: usize, is_open: bool) -> Option<u32> {
        let limit = if 2 * ready >= people { AFTER_HALF_READY } else { LONGEST };
        let left = self.ticks_left.map_or(limit, |left| limit.min(left.saturating_sub(1)));
        self.ticks_left = (is_open && (ready > 0 || people == 0)).then_some(left);
        self.ticks_left
    }
}
