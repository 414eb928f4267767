//! The goblins' voices, one breed a file.
//!
//! A wind-up is a warning: it is loud from the start, rises, and ends before its attack lands.

mod archer;
mod banner_bearer;
mod battering_ram;
mod brute;
mod burrower;
mod delver;
mod gnat;
mod grunt;
mod imp;
mod king;
mod leaper;
mod leech;
mod matriarch;
mod nest;
mod runt;
mod sapper;
mod shaman;
mod shield_bearer;
mod tinker;
mod warlord;
mod wolf_rider;

use crate::sound_spec::SoundSpec;

/// Each breed's name, as the game spells it, and its cries.
pub const BREEDS: &[(&str, &[SoundSpec])] = &[
    ("archer", archer::SOUNDS),
    ("banner_bearer", banner_bearer::SOUNDS),
    ("battering_ram", battering_ram::SOUNDS),
    ("brute", brute::SOUNDS),
    ("burrower", burrower::SOUNDS),
    ("delver", delver::SOUNDS),
    ("gnat", gnat::SOUNDS),
    ("grunt", grunt::SOUNDS),
    ("imp", imp::SOUNDS),
    ("king", king::SOUNDS),
    ("leaper", leaper::SOUNDS),
    ("leech", leech::SOUNDS),
    ("matriarch", matriarch::SOUNDS),
    ("nest", nest::SOUNDS),
    ("runt", runt::SOUNDS),
    ("sapper", sapper::SOUNDS),
    ("shaman", shaman::SOUNDS),
    ("shield_bearer", shield_bearer::SOUNDS),
    ("tinker", tinker::SOUNDS),
    ("warlord", warlord::SOUNDS),
    ("wolf_rider", wolf_rider::SOUNDS),
];
