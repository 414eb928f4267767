//! Waves: how many goblins come, when, and from which end.

use gobsmack_motion::{Vector, millis, px, seconds};
use gobsmack_protocol::siege::Phase;
use rand::{Rng, RngExt};

use super::bestiary::Bestiary;
use super::goblin::Goblin;
use super::horde::Horde;
use super::level::Level;

const LULL: u32 = seconds(3);
const BETWEEN_GROUPS: u32 = millis(2600);
const MOST_ALIVE: usize = 300;
/// When this few are all that is left of a wave, they are stragglers.
const STRAGGLERS: usize = 3;
const ENRAGE_AFTER: u32 = seconds(8);
/// The gap between the members of a group, who wait in line beyond the arena's end.
const FILE: i32 = px(44);

pub enum Turn {
    WaveStarts,
    WaveCleared,
}

pub struct Director {
    wave: u16,
    lull_left: u32,
    /// The wave's size, which follows the number of players for as long as goblins are coming.
    size: u32,
    sent: u32,
    next_group: u32,
    from_left: bool,
    /// Ticks for which only stragglers have been left.
    straggling: u32,
}

impl Default for Director {
    fn default() -> Director {
        Director::before(1)
    }
}

impl Director {
    fn before(wave: u16) -> Director {
        let from_left = wave.is_multiple_of(2);
        Director {
            wave,
            lull_left: LULL,
            size: 0,
            sent: 0,
            next_group: 0,
            from_left,
            straggling: 0,
        }
    }

    /// The wave being fought, or the one that the lull leads to.
    pub fn wave(&self) -> u16 {
        self.wave
    }

    pub fn phase(&self) -> Phase {
        if self.lull_left > 0 { Phase::Lull } else { Phase::Fight }
    }

    /// The size of the wave, and how many of it are alive or still to come.
    pub fn progress(&self, horde: &Horde) -> (u16, u16) {
        (self.size as u16, (self.size - self.sent) as u16 + horde.len() as u16)
    }

    /// While this is so, bombs and boxes wait, so that sparing the last goblin gains nothing.
    pub fn only_stragglers(&self) -> bool {
        self.straggling > 0
    }

    pub fn step(
        &mut self,
        heads: u32,
        horde: &mut Horde,
        level: &Level,
        bestiary: &Bestiary,
        rng: &mut impl Rng,
    ) -> Option<Turn> {
        if self.lull_left > 0 || self.sent < self.size {
            self.size = for_party(self.size_alone(), heads).max(self.sent);
        }
        if self.lull_left > 0 {
            self.lull_left -= 1;
            return (self.lull_left == 0).then_some(Turn::WaveStarts);
        }
        if self.sent < self.size {
            // An empty field hurries the next group.
            self.next_group = self.next_group.saturating_sub(if horde.len() == 0 { 4 } else { 1 });
            if self.next_group == 0 {
                self.send_group(heads, horde, level, bestiary, rng);
            }
        } else if horde.len() == 0 {
            *self = Director::before(self.wave.saturating_add(1));
            return Some(Turn::WaveCleared);
        } else if horde.len() <= STRAGGLERS {
            self.straggling += 1;
            if self.straggling == ENRAGE_AFTER {
                horde.enrage();
            }
        }
        None
    }

    fn size_alone(&self) -> u32 {
        let wave = u32::from(self.wave.min(100));
        5 + 3 * wave + wave * wave / 2
    }

    fn send_group(
        &mut self,
        heads: u32,
        horde: &mut Horde,
        level: &Level,
        bestiary: &Bestiary,
        rng: &mut impl Rng,
    ) {
        let wanted = for_party(2 + u32::from(self.wave), heads).min(self.size - self.sent);
        let count = wanted.min(MOST_ALIVE.saturating_sub(horde.len()) as u32);
        let floor = level.arena.floor;
        for place in 0..count as i32 {
            let back = FILE * (1 + place % 16) + rng.random_range(0..FILE / 2);
            let x = if self.from_left { floor.left - back } else { floor.right + back };
            let breed = bestiary.pick(self.wave, rng);
            let mut goblin = Goblin::new(breed, &bestiary[breed], Vector::new(x, floor.top), rng);
            goblin.speed += i32::from(self.wave.min(20));
            horde.add(goblin);
        }
        self.sent += count;
        self.from_left = !self.from_left;
        self.next_group = BETWEEN_GROUPS;
    }
}

/// Each further player brings seven tenths as many goblins as the first.
fn for_party(alone: u32, heads: u32) -> u32 {
    alone * (3 + 7 * heads) / 10
}
