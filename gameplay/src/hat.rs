//! What a hero wears. It changes nothing but the picture.

use crate::keyed_enum;

keyed_enum! {
    #[derive(Default)]
    pub enum Hat {
        /// The bare helmet.
        #[default]
        Plume = "plume",
        Horns = "horns",
        Ears = "ears",
        Crown = "crown",
        Pirate = "pirate",
        Chef = "chef",
        Antlers = "antlers",
        Wizard = "wizard",
        Halo = "halo",
        Top = "top",
        Laurel = "laurel",
        Bucket = "bucket",
        Jester = "jester",
        Mushroom = "mushroom",
        Candle = "candle",
        Aviator = "aviator",
        Miner = "miner",
        Wolf = "wolf",
        Pumpkin = "pumpkin",
        Feathered = "feathered",
        Party = "party",
        Flame = "flame",
        Skull = "skull",
        Nest = "nest",
        Wings = "wings",
    }
}

impl Hat {
    /// The number that a career file stores as `look`. It never changes.
    pub const fn id(self) -> u8 {
        match self {
            Hat::Plume => 0,
            Hat::Horns => 1,
            Hat::Ears => 2,
            Hat::Crown => 3,
            Hat::Pirate => 4,
            Hat::Chef => 5,
            Hat::Antlers => 6,
            Hat::Wizard => 7,
            Hat::Halo => 8,
            Hat::Top => 9,
            Hat::Laurel => 10,
            Hat::Bucket => 11,
            Hat::Jester => 12,
            Hat::Mushroom => 13,
            Hat::Candle => 14,
            Hat::Aviator => 15,
            Hat::Miner => 16,
            Hat::Wolf => 17,
            Hat::Pumpkin => 18,
            Hat::Feathered => 19,
            Hat::Party => 20,
            Hat::Flame => 21,
            Hat::Skull => 22,
            Hat::Nest => 23,
            Hat::Wings => 24,
        }
    }

    pub fn from_id(id: u8) -> Option<Hat> {
        Hat::ALL.into_iter().find(|hat| hat.id() == id)
    }
}
