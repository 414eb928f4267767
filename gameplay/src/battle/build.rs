//! What a player has made of their hero: a kit, upgrades with ranks, and the fusions they add up to.

use serde::{Deserialize, Serialize};

use crate::keyed_enum;

keyed_enum! {
    /// Career files store the capitalised names.
    #[derive(Default)]
    pub enum Kit {
        /// A faster gun, and a weaker sword.
        #[default]
        #[serde(rename = "Gunner")]
        Gunner = "gunner",
        /// A stronger sword, and a shorter gun.
        #[serde(rename = "Duelist")]
        Duelist = "duelist",
        /// More arrows, and one heart fewer.
        #[serde(rename = "Ranger")]
        Ranger = "ranger",
        /// A quicker bomb, and slower legs.
        #[serde(rename = "Bombardier")]
        Bombardier = "bombardier",
    }
}

impl Kit {
    /// The upgrades that it is offered most.
    pub fn family(self) -> Family {
        match self {
            Kit::Gunner => Family::Gun,
            Kit::Duelist => Family::Sword,
            Kit::Ranger => Family::Bow,
            Kit::Bombardier => Family::Hero,
        }
    }
}

keyed_enum! {
    pub enum Family {
        Gun = "gun",
        Sword = "sword",
        Bow = "bow",
        Hero = "hero",
    }
}

keyed_enum! {
    pub enum Upgrade {
        Ricochet = "ricochet",
        Chain = "chain",
        Split = "split",
        Overclock = "overclock",
        Blast = "blast",
        Seeker = "seeker",
        Wave = "wave",
        Whirl = "whirl",
        LongBlade = "long_blade",
        Riposte = "riposte",
        Leech = "leech",
        Flurry = "flurry",
        Volley = "volley",
        Fletcher = "fletcher",
        Fire = "fire",
        Frost = "frost",
        HeavyDraw = "heavy_draw",
        Rain = "rain",
        DoubleJump = "double_jump",
        Stomp = "stomp",
        Drone = "drone",
        Orbs = "orbs",
        Vigour = "vigour",
        Magnet = "magnet",
    }
}

impl Upgrade {
    pub const TOP_RANK: u8 = 3;

    pub fn family(self) -> Family {
        use Upgrade::*;
        match self {
            Ricochet | Chain | Split | Overclock | Blast | Seeker => Family::Gun,
            Wave | Whirl | LongBlade | Riposte | Leech | Flurry => Family::Sword,
            Volley | Fletcher | Fire | Frost | HeavyDraw | Rain => Family::Bow,
            DoubleJump | Stomp | Drone | Orbs | Vigour | Magnet => Family::Hero,
        }
    }

    /// The fusion that it is half of, and the other half.
    pub fn fuses(self) -> Option<(Fusion, Upgrade)> {
        Fusion::ALL.into_iter().find_map(|fusion| match fusion.parts() {
            [own, other] | [other, own] if own == self => Some((fusion, other)),
            _ => None,
        })
    }
}

keyed_enum! {
    pub enum Fusion {
        Thunderstorm = "thunderstorm",
        Comet = "comet",
        Tempest = "tempest",
        Shatter = "shatter",
        Earthshaker = "earthshaker",
        Halo = "halo",
    }
}

impl Fusion {
    pub fn parts(self) -> [Upgrade; 2] {
        use Upgrade::*;
        match self {
            Fusion::Thunderstorm => [Ricochet, Chain],
            Fusion::Comet => [Split, Blast],
            Fusion::Tempest => [Wave, Whirl],
            Fusion::Shatter => [Fire, Frost],
            Fusion::Earthshaker => [DoubleJump, Stomp],
            Fusion::Halo => [Drone, Orbs],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    pub kit: Kit,
    /// Two bits for each upgrade.
    ranks: [u8; Upgrade::ALL.len().div_ceil(4)],
}

impl Build {
    pub fn new(kit: Kit) -> Build {
        Build { kit, ..Build::default() }
    }

    /// Zero if it has not been learnt.
    pub fn rank(self, upgrade: Upgrade) -> u8 {
        let (byte, shift) = rank_position(upgrade);
        (self.ranks[byte] >> shift) & 0b11
    }

    /// This build with one more rank of an upgrade, up to the top.
    pub fn with(mut self, upgrade: Upgrade) -> Build {
        if self.rank(upgrade) < Upgrade::TOP_RANK {
            let (byte, shift) = rank_position(upgrade);
            self.ranks[byte] += 1 << shift;
        }
        self
    }

    pub fn has(self, fusion: Fusion) -> bool {
        fusion.parts().into_iter().all(|part| self.rank(part) > 0)
    }

    pub fn upgrades(self) -> impl Iterator<Item = Upgrade> {
        Upgrade::ALL.into_iter().filter(move |upgrade| self.rank(*upgrade) > 0)
    }

    pub fn fusions(self) -> impl Iterator<Item = Fusion> {
        Fusion::ALL.into_iter().filter(move |fusion| self.has(*fusion))
    }

    pub fn hearts(self) -> u8 {
        6 - u8::from(self.kit == Kit::Ranger) + self.rank(Upgrade::Vigour)
    }
}

/// The byte of `Build::ranks` that holds an upgrade's rank, and the shift within it.
fn rank_position(upgrade: Upgrade) -> (usize, u8) {
    (usize::from(upgrade.index() / 4), upgrade.index() % 4 * 2)
}
