//! The goblins' voices, one breed a file.
//!
//! A wind-up is a warning: it is loud from the start, rises, and ends before its attack lands.

mod archer;
mod brute;
mod delver;
mod gnat;
mod grunt;
mod imp;
mod leaper;
mod matriarch;
mod runt;
mod sapper;
mod shaman;
mod shield_bearer;
mod tinker;
mod warlord;

use crate::recipe::Recipe;

/// Each breed's name, as the game spells it, and its cries.
pub const BREEDS: &[(&str, &[Recipe])] = &[
    ("archer", archer::CRIES),
    ("brute", brute::CRIES),
    ("delver", delver::CRIES),
    ("gnat", gnat::CRIES),
    ("grunt", grunt::CRIES),
    ("imp", imp::CRIES),
    ("leaper", leaper::CRIES),
    ("matriarch", matriarch::CRIES),
    ("runt", runt::CRIES),
    ("sapper", sapper::CRIES),
    ("shaman", shaman::CRIES),
    ("shield_bearer", shield_bearer::CRIES),
    ("tinker", tinker::CRIES),
    ("warlord", warlord::CRIES),
];
