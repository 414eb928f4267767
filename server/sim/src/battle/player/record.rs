//! What a player has done in a run.

use gobsmack_gameplay::battle::Weapon;
use gobsmack_gameplay::seconds;
use gobsmack_protocol::battle::Dealt;

const COMBO_WINDOW: u32 = seconds(2);
const HIGHEST_MULTIPLIER: u8 = 10;

#[derive(Clone, Copy, Default)]
pub struct Record {
    pub score: u32,
    pub kills_by: [u16; Weapon::ALL.len()],
    pub combo: u8,
    pub best_combo: u8,
    pub revives: u8,
    pub objectives: u8,
    pub waves: u8,
    pub dealt: Dealt,
    combo_left: u32,
}

impl Record {
    /// Scores a kill, and returns what it was worth. A bomb's kills build no combo.
    pub fn kill(&mut self, weapon: Weapon, mut points: u32) -> u32 {
        if weapon != Weapon::Bomb {
            self.combo = self.combo.saturating_add(1);
            self.combo_left = COMBO_WINDOW;
            self.best_combo = self.best_combo.max(self.combo);
            points *= u32::from(self.combo.min(HIGHEST_MULTIPLIER));
        }
        self.kills_by[weapon as usize] = self.kills_by[weapon as usize].saturating_add(1);
        self.score = self.score.saturating_add(points);
        points
    }

    pub fn step(&mut self) {
        self.combo_left = self.combo_left.saturating_sub(1);
        if self.combo_left == 0 {
            self.combo = 0;
        }
    }
}
