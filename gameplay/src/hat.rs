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
        }
    }

    pub fn from_id(id: u8) -> Option<Hat> {
        Hat::ALL.into_iter().find(|hat| hat.id() == id)
    }
}
