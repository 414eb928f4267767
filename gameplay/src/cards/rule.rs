//! A card's rule: when something happens, and if something holds, do something.

use crate::battle::{Power, ShotKind, Weapon};
use crate::keyed_enum;

#[derive(Clone, Copy, Debug)]
pub struct Rule {
    pub trigger: Trigger,
    /// With a hit or a kill, only one by this weapon counts. Otherwise the effect counts as this weapon's.
    pub weapon: Option<Weapon>,
    pub condition: Option<Condition>,
    /// It goes off at one in this many shots, swings or arrows.
    pub every: u8,
    /// A percentage.
    pub chance: u8,
    /// In ticks: how often a timer goes off, and otherwise the least time between two uses.
    pub interval: u32,
    pub effect: Effect,
}

keyed_enum! {
    pub enum Trigger {
        Shoot = "shoot",
        Swing = "swing",
        Loose = "loose",
        Bomb = "bomb",
        Move = "move",
        AirJump = "air_jump",
        /// From a jump or a move.
        Land = "land",
        /// While a goblin is near.
        Timer = "timer",
        /// A modifier applies to every hit. An attack follows only the first of each shot or swing.
        Hit = "hit",
        /// With the sword.
        Parry = "parry",
        Kill = "kill",
        Hurt = "hurt",
        Down = "down",
        /// Of a teammate.
        Revive = "revive",
        /// A heart that is picked up with none missing.
        SpareHeart = "spare_heart",
        WaveStart = "wave_start",
        WaveEnd = "wave_end",
    }
}

impl Trigger {
    /// Whether the player's own inputs decide it, so that their client can play its effects at once.
    pub fn is_predicted(self) -> bool {
        self.is_act() || matches!(self, Trigger::Timer | Trigger::Hit | Trigger::Parry)
    }

    /// Whether it is something that the hero's step does.
    pub fn is_act(self) -> bool {
        use Trigger::*;
        matches!(self, Shoot | Swing | Loose | Bomb | Move | AirJump | Land)
    }

    pub fn weapon(self) -> Option<Weapon> {
        match self {
            Trigger::Shoot => Some(Weapon::Gun),
            Trigger::Swing | Trigger::Parry => Some(Weapon::Sword),
            Trigger::Loose => Some(Weapon::Bow),
            _ => None,
        }
    }
}

keyed_enum! {
    /// The first three are about the hero, and the rest about the goblin.
    pub enum Condition {
        Still = "still",
        JustMoved = "just_moved",
        LastHeart = "last_heart",
        Burning = "burning",
        Oiled = "oiled",
        /// Or frozen.
        Chilled = "chilled",
        Frozen = "frozen",
        Shocked = "shocked",
        WindingUp = "winding_up",
        Boss = "boss",
        Close = "close",
        Far = "far",
    }
}

impl Condition {
    pub fn is_about_hero(self) -> bool {
        matches!(self, Condition::Still | Condition::JustMoved | Condition::LastHeart)
    }

    pub fn status(self) -> Option<StatusEffect> {
        StatusEffect::from_key(self.key())
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    Attack(Attack, Payload),
    Modifier(Modifier),
    /// Only the server applies these.
    Boon(Boon, Recipient),
}

/// Lengths are sub-pixels, times are ticks, and spreads are 256ths of a turn.
#[derive(Clone, Copy, Debug)]
pub enum Attack {
    /// A bolt goes on to the nearest goblin until it has made `hits`.
    Launch {
        shot: ShotKind,
        aim: Aim,
        count: u8,
        spread: i8,
        hits: u8,
    },
    /// More of what the gun or the bow has just fired, with this share of its damage.
    Echo {
        aim: Aim,
        count: u8,
        spread: i8,
        percent: u16,
    },
    Burst {
        ahead: i32,
        radius: i32,
    },
    /// A burst that comes from the sky.
    Thunder {
        radius: i32,
    },
    Lightning {
        jumps: u8,
    },
    Place {
        thing: Thing,
        radius: i32,
        lifetime: u32,
        interval: u32,
    },
}

/// What an attack does to each goblin that it hits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Payload {
    pub damage: u16,
    pub statuses: StatusEffects,
    pub jolt: Option<Jolt>,
    /// It shatters the frozen.
    pub heavy: bool,
}

/// What stops a goblin in its tracks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jolt {
    KnockBack,
    Freeze { ticks: u32 },
    Stun { ticks: u32 },
}

#[derive(Clone, Copy, Debug)]
pub enum Modifier {
    Bonus { percent: u16 },
    Afflict(StatusEffect),
    Heavy,
}

#[derive(Clone, Copy, Debug)]
pub enum Boon {
    /// It also raises a hero whom the rule's own trigger has just felled.
    Heal(u8),
    Gold(u16),
    Arrows(u8),
    Power(Power),
    /// Safety, for this many ticks.
    Shield(u32),
    /// One use of the move.
    Recharge,
}

keyed_enum! {
    pub enum Recipient {
        Owner = "owner",
        /// Teammates who are near.
        Allies = "allies",
        /// Everyone.
        Party = "party",
        /// Whoever has fewest hearts, of those who lack any.
        Weakest = "weakest",
    }
}

keyed_enum! {
    pub enum Aim {
        Ahead = "ahead",
        Behind = "behind",
        Nearest = "nearest",
        /// At the nearest, from over the shoulder.
        Drone = "drone",
        /// Evenly all round, starting to the right.
        Ring = "ring",
        /// Down from above.
        Sky = "sky",
    }
}

keyed_enum! {
    /// What a hero can leave on the ground.
    pub enum Thing {
        /// It keeps hitting all that stand in it.
        Patch = "patch",
        /// It bursts when a goblin comes near its middle.
        Snare = "snare",
        /// It fires the hero's gun.
        Turret = "turret",
    }
}

keyed_enum! {
    pub enum StatusEffect {
        Burning = "burning",
        Oiled = "oiled",
        Chilled = "chilled",
        Shocked = "shocked",
    }
}

/// A set of [`StatusEffect`]s, in four bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StatusEffects(u8);

impl StatusEffects {
    pub fn from_bits(bits: u8) -> StatusEffects {
        StatusEffects(bits & 0b1111)
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn has(self, status: StatusEffect) -> bool {
        self.0 & 1 << status.index() != 0
    }

    pub fn with(self, status: StatusEffect) -> StatusEffects {
        StatusEffects(self.0 | 1 << status.index())
    }

    pub fn iter(self) -> impl Iterator<Item = StatusEffect> {
        StatusEffect::ALL.into_iter().filter(move |status| self.has(*status))
    }
}

impl FromIterator<StatusEffect> for StatusEffects {
    fn from_iter<All: IntoIterator<Item = StatusEffect>>(all: All) -> StatusEffects {
        all.into_iter().fold(StatusEffects::default(), StatusEffects::with)
    }
}
