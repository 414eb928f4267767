//! The figures of a hero that cards add to. Those that start at 100 are percentages.

use std::ops::RangeInclusive;

use crate::keyed_enum;

keyed_enum! {
    pub enum Stat {
        Hearts = "hearts",
        /// Hearts that a blow takes, for each that it usually does.
        Wounds = "wounds",
        Speed = "speed",
        AirJumps = "air_jumps",
        MoveCharges = "move_charges",
        MoveRate = "move_rate",
        Damage = "damage",
        /// Of burning, and of reactions.
        StatusDamage = "status_damage",
        GunDamage = "gun_damage",
        GunRate = "gun_rate",
        /// Added to its rate, once the gun has been held for a while.
        GunSpinUp = "gun_spin_up",
        GunRange = "gun_range",
        /// How sharply bolts turn, in 256ths of a turn each tick.
        Homing = "homing",
        /// Goblins that a bolt goes through.
        Pierce = "pierce",
        SwordDamage = "sword_damage",
        SwordRate = "sword_rate",
        /// In pixels.
        SwordReach = "sword_reach",
        /// Swings hit behind too.
        Whirl = "whirl",
        BowDamage = "bow_damage",
        BowRate = "bow_rate",
        /// In pixels, added to each side.
        ArrowWidth = "arrow_width",
        /// At the start of a stage.
        Arrows = "arrows",
        ArrowDrops = "arrow_drops",
        /// The chance that an arrow falls where it can be picked up.
        ArrowReturn = "arrow_return",
        BombReload = "bomb_reload",
        Orbs = "orbs",
        /// Only shows one. A rule makes it shoot.
        Drone = "drone",
        /// Stops small missiles from the front, and shelters those behind.
        Shield = "shield",
        /// Goblins go for this hero from this much further than for another.
        Lure = "lure",
        /// Goblins lose sight of the hero while its move keeps it safe.
        Stealth = "stealth",
        /// In pixels.
        ReviveRange = "revive_range",
        ReviveRate = "revive_rate",
        /// Mends the gate while it stands by it.
        Repair = "repair",
        /// How common drops are.
        Luck = "luck",
        /// Drops are taken from this many pixels further off.
        Magnet = "magnet",
        /// What this hero's kills pay the party.
        Gold = "gold",
        Prices = "prices",
    }
}

impl Stat {
    /// With no cards.
    pub fn base(self) -> i32 {
        self.base_and_limits().0
    }

    /// No mix of cards takes it outside these.
    pub fn limits(self) -> RangeInclusive<i32> {
        self.base_and_limits().1
    }

    pub fn is_percentage(self) -> bool {
        self.base() == 100 || matches!(self, Stat::GunSpinUp | Stat::ArrowReturn)
    }

    /// Whether more of it is worse.
    pub fn is_burden(self) -> bool {
        matches!(self, Stat::Wounds | Stat::BombReload | Stat::Prices)
    }

    fn base_and_limits(self) -> (i32, RangeInclusive<i32>) {
        match self {
            Stat::Hearts => (6, 1..=12),
            Stat::Wounds => (1, 1..=3),
            Stat::Speed => (100, 60..=150),
            Stat::AirJumps => (0, 0..=1),
            Stat::MoveCharges => (1, 1..=5),
            Stat::MoveRate => (100, 30..=300),
            Stat::Damage => (100, 25..=1000),
            Stat::StatusDamage => (100, 25..=1000),
            Stat::GunDamage => (100, 25..=1000),
            Stat::GunRate => (100, 55..=300),
            Stat::GunSpinUp => (0, 0..=150),
            Stat::GunRange => (100, 40..=160),
            Stat::Homing => (0, 0..=12),
            Stat::Pierce => (0, 0..=12),
            Stat::SwordDamage => (100, 25..=1000),
            Stat::SwordRate => (100, 50..=260),
            Stat::SwordReach => (92, 60..=220),
            Stat::Whirl => (0, 0..=1),
            Stat::BowDamage => (100, 25..=1000),
            Stat::BowRate => (100, 50..=260),
            Stat::ArrowWidth => (0, 0..=30),
            Stat::Arrows => (3, 0..=30),
            Stat::ArrowDrops => (100, 0..=1500),
            Stat::ArrowReturn => (0, 0..=100),
            Stat::BombReload => (100, 30..=200),
            Stat::Orbs => (0, 0..=8),
            Stat::Drone => (0, 0..=1),
            Stat::Shield => (0, 0..=1),
            Stat::Lure => (100, 100..=400),
            Stat::Stealth => (0, 0..=1),
            Stat::ReviveRange => (70, 70..=500),
            Stat::ReviveRate => (100, 50..=400),
            Stat::Repair => (0, 0..=1),
            Stat::Luck => (100, 0..=600),
            Stat::Magnet => (0, 0..=600),
            Stat::Gold => (100, 0..=400),
            Stat::Prices => (100, 55..=200),
        }
    }
}
