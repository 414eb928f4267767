//! How each kind of goblin acts in Siege.

mod archer;
mod brute;
mod burrower;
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
mod structures;
mod tinker;
mod warlord;
mod wolf_rider;

use crate::battle::goblin::{AiAction, AiActions, Goblin, STRIKE_LANDS, THINK_EVERY};
pub use senses::Senses;

pub type Behaviour = crate::battle::Behaviour<super::Level>;

pub fn behaviour(name: &str) -> Behaviour {
    match name {
        "archer" => archer::BEHAVIOUR,
        "battering_ram" => structures::RAM,
        "brute" => brute::BEHAVIOUR,
        "burrower" => burrower::BEHAVIOUR,
        "grunt" | "runt" | "banner_bearer" => grunt::BEHAVIOUR,
        "imp" | "gnat" => imp::BEHAVIOUR,
        "leaper" | "leech" => leaper::BEHAVIOUR,
        "matriarch" => matriarch::BEHAVIOUR,
        "nest" => structures::NEST,
        "sapper" => sapper::BEHAVIOUR,
        "shaman" => shaman::BEHAVIOUR,
        "shield_bearer" => shield_bearer::BEHAVIOUR,
        "tinker" => tinker::BEHAVIOUR,
        "warlord" => warlord::BEHAVIOUR,
        "wolf_rider" => wolf_rider::BEHAVIOUR,
        _ => panic!("{name} has no behaviour"),
    }
}
