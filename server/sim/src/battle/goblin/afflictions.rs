//! A goblin's statuses and their timers.

use gobsmack_gameplay::cards::{StatusEffect, StatusEffects};
use gobsmack_gameplay::{Seat, millis, seconds};

const BURN_TIME: u32 = seconds(2);
const OIL_TIME: u32 = seconds(6);
const CHILL_TIME: u32 = seconds(3);
const SHOCK_TIME: u32 = seconds(3);
/// A fire grows with each of this many times that it is fed.
const MOST_FLAMES: u16 = 3;
const CHILLS_TO_FREEZE: u8 = 3;
pub const FREEZE_TIME: u32 = millis(1200);

/// It pays out once, as it ends, so that it changes a goblin's life in one snapshot and not in all.
#[derive(Clone, Copy)]
pub struct Burn {
    /// Who lit it.
    pub seat: Seat,
    pub flames: u16,
    /// Whether a kill by this burn triggers cards. It does not if a relic lit it.
    pub triggers_cards: bool,
    ticks_left: u32,
}

/// Ticks left of each.
#[derive(Default)]
pub struct Afflictions {
    burn: Option<Burn>,
    oil: u32,
    chill: u32,
    shock: u32,
    chills: u8,
}

impl Afflictions {
    pub fn statuses(&self) -> StatusEffects {
        StatusEffect::ALL.into_iter().filter(|status| self.has(*status)).collect()
    }

    pub fn has(&self, status: StatusEffect) -> bool {
        match status {
            StatusEffect::Burning => self.burn.is_some(),
            StatusEffect::Oiled => self.oil > 0,
            StatusEffect::Chilled => self.chill > 0,
            StatusEffect::Shocked => self.shock > 0,
        }
    }

    pub fn add(&mut self, status: StatusEffect, seat: Seat, triggers_cards: bool) {
        match status {
            StatusEffect::Burning => {
                let burn = self.burn.get_or_insert(Burn {
                    seat,
                    flames: 0,
                    triggers_cards,
                    ticks_left: BURN_TIME,
                });
                burn.flames = (burn.flames + 1).min(MOST_FLAMES);
            }
            StatusEffect::Oiled => self.oil = OIL_TIME,
            StatusEffect::Chilled => {
                self.chills = if self.chill > 0 { self.chills.saturating_add(1) } else { 1 };
                self.chill = CHILL_TIME;
            }
            StatusEffect::Shocked => self.shock = SHOCK_TIME,
        }
    }

    pub fn remove(&mut self, status: StatusEffect) {
        match status {
            StatusEffect::Burning => self.burn = None,
            StatusEffect::Oiled => self.oil = 0,
            StatusEffect::Chilled => self.chill = 0,
            StatusEffect::Shocked => self.shock = 0,
        }
    }

    /// Whether it has been chilled enough to freeze. The count then starts again.
    pub fn take_freeze(&mut self) -> bool {
        let freezes = self.chill > 0 && self.chills >= CHILLS_TO_FREEZE;
        if freezes {
            self.chills = 0;
        }
        freezes
    }

    /// Returns a fire that has just burnt out.
    pub fn step(&mut self) -> Option<Burn> {
        for ticks in [&mut self.oil, &mut self.chill, &mut self.shock] {
            *ticks = ticks.saturating_sub(1);
        }
        self.burn.as_mut()?.ticks_left -= 1;
        self.burn.take_if(|burn| burn.ticks_left == 0)
    }
}
