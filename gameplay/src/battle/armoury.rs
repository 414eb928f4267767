//! What heroes may fight with in an arena.

use serde::{Deserialize, Serialize};

use super::{Kit, Upgrade};
use crate::Buttons;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Armoury {
    #[default]
    SwordAndBow,
    /// Gun, sword, bow and bomb, with every kit and upgrade.
    Full,
}

impl Armoury {
    /// The buttons of the weapons that heroes carry.
    pub const fn weapons(self) -> Buttons {
        let always = Buttons::SWORD.union(Buttons::BOW);
        match self {
            Armoury::SwordAndBow => always,
            Armoury::Full => always.union(Buttons::GUN).union(Buttons::BOMB),
        }
    }

    /// The kits that suit those weapons.
    pub const fn kits(self) -> &'static [Kit] {
        match self {
            Armoury::SwordAndBow => &[Kit::Duelist, Kit::Ranger],
            Armoury::Full => &Kit::ALL,
        }
    }

    /// The kit that a player gets: the one they want if it suits, or else the first that does.
    pub fn kit_for(self, wanted: Option<Kit>) -> Kit {
        wanted.filter(|kit| self.kits().contains(kit)).unwrap_or(self.kits()[0])
    }

    /// The upgrades that are dealt.
    pub const fn deck(self) -> &'static [Upgrade] {
        use Upgrade::*;
        match self {
            #[rustfmt::skip]
            Armoury::SwordAndBow => &[
                Wave, Whirl, LongBlade, Riposte, Leech, Flurry,
                Volley, Fletcher, Fire, Frost, HeavyDraw,
                Stomp, Orbs, Vigour, Magnet,
            ],
            Armoury::Full => &Upgrade::ALL,
        }
    }
}
