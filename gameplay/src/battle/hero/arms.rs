//! The cooldowns and ammunition of a hero's weapons.

use serde::{Deserialize, Serialize};

use super::Acts;
use crate::cards::{Build, Stat, Trigger};
use crate::{Buttons, millis};

/// Cooldowns count in parts of a tick, so that a small change of rate is not rounded away.
const PARTS: u8 = 4;
/// In milliseconds.
const SWORD_INTERVAL: u32 = 400;
const BOW_INTERVAL: u32 = 450;
const BALLISTA_INTERVAL: u32 = 900;
/// A gun that spins up reaches its full rate after this many shots in a row.
const SPIN_UP_SHOTS: u8 = 14;
const QUIVER: u8 = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arms {
    gun_cooldown: u8,
    /// The sword and the bow each take both hands, so they share this and hold up the gun.
    hands_busy: u8,
    shots_in_a_row: u8,
    pub uses: Uses,
    pub arrows: u8,
    /// Seconds until the bomb is ready. The server counts them, as they depend on the fight.
    pub bomb_reload: u8,
}

/// Counts shots, swings and arrows, for rules that go off at one in so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Uses([u8; 3]);

impl Uses {
    pub const CYCLE: u8 = 60;
    const COUNTED: [Acts; 3] = [Acts::SHOOT, Acts::SWING, Acts::LOOSE];

    pub fn count(&mut self, acts: Acts) {
        for (count, act) in self.0.iter_mut().zip(Uses::COUNTED) {
            *count = (*count % Uses::CYCLE + u8::from(acts.contains(act))) % Uses::CYCLE;
        }
    }

    pub fn of(self, trigger: Trigger) -> u8 {
        let mut counts = self.0.into_iter().zip(Uses::COUNTED);
        counts.find(|(_, act)| act.trigger() == Some(trigger)).map_or(0, |(count, _)| count)
    }
}

impl Arms {
    pub fn new(build: &Build) -> Arms {
        Arms { arrows: build.stat(Stat::Arrows) as u8, ..Arms::default() }
    }

    pub fn add_arrows(&mut self, count: u8) {
        self.arrows = self.arrows.saturating_add(count).min(QUIVER);
    }

    /// How far the gun has spun up, in percent.
    pub fn spin(&self) -> i32 {
        i32::from(self.shots_in_a_row.min(SPIN_UP_SHOTS)) * 100 / i32::from(SPIN_UP_SHOTS)
    }

    /// A frenzy doubles the pace of everything.
    pub fn step(
        &mut self,
        held: Buttons,
        pressed: Buttons,
        frenzy: bool,
        at_ballista: bool,
        build: &Build,
    ) -> Acts {
        let passed = if frenzy { 2 * PARTS } else { PARTS };
        let mut acts = Acts::empty();
        let hands_are_free = self.hands_busy < passed;
        if hands_are_free && held.contains(Buttons::SWORD) {
            self.take_both_hands(parts(SWORD_INTERVAL, build.stat(Stat::SwordRate)));
            acts |= Acts::SWING;
        } else if hands_are_free && held.contains(Buttons::BOW) && at_ballista {
            self.take_both_hands(parts(BALLISTA_INTERVAL, build.stat(Stat::BowRate)));
            acts |= Acts::LOOSE;
        } else if hands_are_free && held.contains(Buttons::BOW) && self.arrows > 0 {
            self.take_both_hands(parts(BOW_INTERVAL, build.stat(Stat::BowRate)));
            self.arrows -= 1;
            acts |= Acts::LOOSE;
        } else if self.gun_cooldown < passed && held.contains(Buttons::GUN) {
            self.fire_gun(build);
            acts |= Acts::SHOOT;
        } else if self.gun_cooldown == 0 {
            self.shots_in_a_row = self.shots_in_a_row.saturating_sub(1);
        }
        if self.bomb_reload == 0 && pressed.contains(Buttons::BOMB) {
            self.bomb_reload = u8::MAX;
            acts |= Acts::BOMB;
        }
        self.gun_cooldown = self.gun_cooldown.saturating_sub(passed);
        self.hands_busy = self.hands_busy.saturating_sub(passed);
        self.uses.count(acts);
        acts
    }

    fn fire_gun(&mut self, build: &Build) {
        let spin_up = build.stat(Stat::GunSpinUp);
        let rate = build.stat(Stat::GunRate) + spin_up * self.spin() / 100;
        self.gun_cooldown = self.gun_cooldown.saturating_add(parts(build.kit.gun().interval, rate));
        if spin_up > 0 {
            self.shots_in_a_row = self.shots_in_a_row.saturating_add(1).min(SPIN_UP_SHOTS);
        }
    }

    fn take_both_hands(&mut self, parts: u8) {
        self.hands_busy = self.hands_busy.saturating_add(parts);
        self.gun_cooldown = parts / 4 * 3;
        self.shots_in_a_row = 0;
    }
}

/// The cooldown of a weapon that is used at this percentage of its usual rate.
fn parts(interval: u32, rate: i32) -> u8 {
    (millis(interval * u32::from(PARTS)) * 100 / rate as u32).try_into().unwrap_or(u8::MAX)
}
