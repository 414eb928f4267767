//! Turns kills into gold, which every purse gets.

use super::economy::ECONOMY;

/// Goblins that are summoned pay too, but a wave never pays more than this percentage of its due.
const MOST: u32 = 250;

#[derive(Default)]
pub struct Treasury {
    /// In this stage. It wraps round.
    pub found: u16,
    wave: u16,
    /// What all of the wave's goblins cost.
    wave_cost: u32,
    /// Of the usual gold, which the wave's goblins pay.
    percent: u32,
    /// In this wave: the cost of those killed, in hundredths, and the gold paid for them.
    killed: u32,
    paid: u32,
    /// From chests and objectives, and not yet paid.
    granted: u16,
}

impl Treasury {
    pub fn set_wave(&mut self, wave: u16, wave_cost: u32, percent: u32) {
        if self.wave != wave {
            *self =
                Treasury { found: self.found, granted: self.granted, wave, ..Treasury::default() };
        }
        self.wave_cost = wave_cost.max(1);
        self.percent = percent;
    }

    /// `percent` is the killer's [`Stat::Gold`](gobsmack_gameplay::cards::Stat::Gold).
    pub fn note_kill(&mut self, cost: u32, percent: u32) {
        self.killed = self.killed.saturating_add(cost * percent);
    }

    pub fn grant(&mut self, gold: u16) {
        self.granted = self.granted.saturating_add(gold);
    }

    /// The gold that has been earned since the last call.
    pub fn pay_out(&mut self) -> u16 {
        let share = u64::from(self.killed).min(u64::from(MOST * self.wave_cost));
        let earned = share * u64::from(ECONOMY.wave_gold(self.wave)) * u64::from(self.percent)
            / u64::from(100 * self.wave_cost.max(1))
            / 100;
        let gold = (earned as u32).saturating_sub(self.paid);
        self.paid += gold;
        let gold = (gold as u16).saturating_add(std::mem::take(&mut self.granted));
        self.found = self.found.wrapping_add(gold);
        gold
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wave_pays_at_its_own_rate() {
        let mut treasury = Treasury::default();
        for (wave, percent) in [(3, 100), (4, 200), (5, 100)] {
            treasury.set_wave(wave, 10, percent);
            treasury.note_kill(10, 100);
            assert_eq!(treasury.pay_out(), ECONOMY.wave_gold(wave) * (percent / 100) as u16);
        }
    }
}
