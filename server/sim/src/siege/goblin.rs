//! How each kind of goblin acts in Siege.

mod archer;
mod brute;
mod chase;
mod flight;
mod grunt;
mod imp;
mod leaper;
mod matriarch;
mod moves;
mod sapper;
mod senses;
mod shaman;
mod shield_bearer;
mod tinker;
mod warlord;

use crate::battle::goblin::{AiAction, AiActions, Goblin, STRIKE_LANDS, THINK_EVERY};
pub use senses::Senses;

pub const GRAVITY: i8 = 12;

pub type Behaviour = crate::battle::Behaviour<super::Level>;

pub fn behaviour(name: &str) -> Behaviour {
    match name {
        "archer" => archer::BEHAVIOUR,
        "brute" => brute::BEHAVIOUR,
        "grunt" | "runt" => grunt::BEHAVIOUR,
        "imp" | "gnat" => imp::BEHAVIOUR,
        "leaper" => leaper::BEHAVIOUR,
        "matriarch" => matriarch::BEHAVIOUR,
        "sapper" => sapper::BEHAVIOUR,
        "shaman" => shaman::BEHAVIOUR,
        "shield_bearer" => shield_bearer::BEHAVIOUR,
        "tinker" => tinker::BEHAVIOUR,
        "warlord" => warlord::BEHAVIOUR,
        _ => panic!("{name} has no behaviour"),
    }
}
