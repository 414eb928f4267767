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
        "burrower" => brawlers::BURROWER,
        "delver" => bosses::DELVER,
        "grunt" | "runt" | "banner_bearer" => brawlers::GRUNT,
        "imp" | "gnat" => lungers::IMP,
        "king" => king::KING,
        "leaper" | "leech" => lungers::LEAPER,
        "matriarch" => bosses::MATRIARCH,
        "nest" => shooters::NEST,
        "sapper" => brawlers::SAPPER,
        "shaman" => shooters::SHAMAN,
        "wolf_rider" => lungers::WOLF_RIDER,
        _ => panic!("{name} has no behaviour"),
    }
}
