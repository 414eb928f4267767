//! What a player has made of their hero: a kit, upgrades with ranks, and the fusions they add up to.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kit {
    /// A faster gun, and a weaker sword.
    #[default]
    Gunner,
    /// A stronger sword, and a shorter gun.
    Duelist,
    /// More arrows, and one heart fewer.
    Ranger,
    /// A quicker bomb, and slower legs.
    Bombardier,
}

impl Kit {
    pub const ALL: [Kit; 4] = [Kit::Gunner, Kit::Duelist, Kit::Ranger, Kit::Bombardier];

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Gun,
    Sword,
    Bow,
    Hero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Upgrade {
    Ricochet,
    Chain,
    Split,
    Overclock,
    Blast,
    Seeker,
    Wave,
    Whirl,
    LongBlade,
    Riposte,
    Leech,
    Flurry,
    Volley,
    Fletcher,
    Fire,
    Frost,
    HeavyDraw,
    Rain,
    DoubleJump,
    Stomp,
    Drone,
    Orbs,
    Vigour,
    Magnet,
}

impl Upgrade {
    pub const TOP_RANK: u8 = 3;

    #[rustfmt::skip]
    pub const ALL: [Upgrade; 24] = {
        use Upgrade::*;
        [
            Ricochet, Chain, Split, Overclock, Blast, Seeker,
            Wave, Whirl, LongBlade, Riposte, Leech, Flurry,
            Volley, Fletcher, Fire, Frost, HeavyDraw, Rain,
            DoubleJump, Stomp, Drone, Orbs, Vigour, Magnet,
        ]
    };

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fusion {
    Thunderstorm,
    Comet,
    Tempest,
    Shatter,
    Earthshaker,
    Halo,
}

impl Fusion {
    pub const ALL: [Fusion; 6] = {
        use Fusion::*;
        [Thunderstorm, Comet, Tempest, Shatter, Earthshaker, Halo]
    };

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
        self.ranks[upgrade as usize / 4] >> (upgrade as usize % 4 * 2) & 3
    }

    /// This build with one more rank of an upgrade, up to the top.
    pub fn with(mut self, upgrade: Upgrade) -> Build {
        if self.rank(upgrade) < Upgrade::TOP_RANK {
            self.ranks[upgrade as usize / 4] += 1 << (upgrade as usize % 4 * 2);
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
