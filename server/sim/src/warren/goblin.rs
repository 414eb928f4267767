//! How each kind of goblin acts in Warren.

mod bosses;
mod brawlers;
mod chase;
mod king;
mod lungers;
mod senses;
mod shooters;

use crate::battle::goblin::{AiAction, AiActions, Goblin};
pub use senses::Senses;

pub type Behaviour = crate::battle::Behaviour<super::Tunnels>;

pub fn behaviour(name: &str) -> Behaviour {
    match name {
        "archer" => shooters::ARCHER,
        "brute" => brawlers::BRUTE,
        "delver" => bosses::DELVER,
        "grunt" | "runt" => brawlers::GRUNT,
        "imp" | "gnat" => lungers::IMP,
        "king" => king::KING,
        "leaper" => lungers::LEAPER,
        "matriarch" => bosses::MATRIARCH,
        "sapper" => brawlers::SAPPER,
        "shaman" => shooters::SHAMAN,
        _ => panic!("{name} has no behaviour"),
    }
}
