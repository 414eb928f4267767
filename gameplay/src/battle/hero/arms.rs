//! The cooldowns and ammunition of a hero's weapons.

use serde::{Deserialize, Serialize};

use super::Acts;
use crate::battle::{Build, Kit, Upgrade};
use crate::{Buttons, millis};

const GUN_COOLDOWN: u8 = millis(150) as u8;
const SWORD_COOLDOWN: u8 = millis(400) as u8;
const BOW_COOLDOWN: u8 = millis(450) as u8;
const QUIVER: u8 = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arms {
    gun_cooldown: u8,
    /// The sword and the bow each take both hands, so they share this and hold up the gun.
    hands_busy: u8,
    pub arrows: u8,
    /// Seconds until the bomb is ready. The server counts them, as they depend on the fight.
    pub bomb_reload: u8,
}

impl Arms {
    pub fn new(kit: Kit) -> Arms {
        Arms { arrows: if kit == Kit::Ranger { 15 } else { 3 }, ..Arms::default() }
    }

    pub fn add_arrows(&mut self, count: u8) {
        self.arrows = self.arrows.saturating_add(count).min(QUIVER);
    }

    /// A frenzy doubles the pace of everything.
    pub fn cool_down(&mut self, frenzy: bool) {
        let ticks = 1 + u8::from(frenzy);
        self.gun_cooldown = self.gun_cooldown.saturating_sub(ticks);
        self.hands_busy = self.hands_busy.saturating_sub(ticks);
    }

    pub fn fire(&mut self, held: Buttons, pressed: Buttons, build: Build) -> Acts {
        let mut acts = Acts::empty();
        if self.hands_busy == 0 && held.contains(Buttons::SWORD) {
            self.take_both_hands(SWORD_COOLDOWN - 4 * build.rank(Upgrade::Flurry));
            acts |= Acts::SWING;
        } else if self.hands_busy == 0 && held.contains(Buttons::BOW) && self.arrows > 0 {
            self.take_both_hands(BOW_COOLDOWN - 3 * build.rank(Upgrade::Fletcher));
            self.arrows -= 1;
            acts |= Acts::LOOSE;
        }
        if self.gun_cooldown == 0 && held.contains(Buttons::GUN) {
            self.gun_cooldown = GUN_COOLDOWN
                - 2 * u8::from(build.kit == Kit::Gunner)
                - build.rank(Upgrade::Overclock);
            acts |= Acts::SHOOT;
        }
        if self.bomb_reload == 0 && pressed.contains(Buttons::BOMB) {
            self.bomb_reload = u8::MAX;
            acts |= Acts::BOMB;
        }
        acts
    }

    fn take_both_hands(&mut self, ticks: u8) {
        self.hands_busy = ticks;
        self.gun_cooldown = ticks * 3 / 4;
    }
}
