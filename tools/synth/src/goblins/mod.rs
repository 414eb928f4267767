//! The goblins' voices, one breed a file.
//!
//! A wind-up is a warning: it is loud from the start, rises, and ends before its attack lands.

mod archer;
mod brute;
mod delver;
mod gnat;
mod grunt;
mod imp;
mod king;
mod leaper;
mod matriarch;
mod runt;
mod sapper;
mod shaman;
mod shield_bearer;
mod tinker;
mod warlord;

use crate::sound_spec::SoundSpec;

/// Each breed's name, as the game spells it, and its cries.
pub const BREEDS: &[(&str, &[SoundSpec])] = &[
    ("archer", archer::SOUNDS),
    ("brute", brute::SOUNDS),
    ("delver", delver::SOUNDS),
    ("gnat", gnat::SOUNDS),
    ("grunt", grunt::SOUNDS),
    ("imp", imp::SOUNDS),
    ("king", king::SOUNDS),
    ("leaper", leaper::SOUNDS),
    ("matriarch", matriarch::SOUNDS),
    ("runt", runt::SOUNDS),
    ("sapper", sapper::SOUNDS),
    ("shaman", shaman::SOUNDS),
    ("shield_bearer", shield_bearer::SOUNDS),
    ("tinker", tinker::SOUNDS),
    ("warlord", warlord::SOUNDS),
];
