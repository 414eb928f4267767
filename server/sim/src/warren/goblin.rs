//! How each kind of goblin acts in Warren.

mod bosses;
mod brawlers;
mod lungers;
mod senses;
mod shooters;

use crate::battle::goblin::{Deed, Goblin};
pub use senses::Senses;

/// What makes one kind of goblin act differently from another.
#[derive(Clone, Copy)]
pub struct Behaviour {
    pub think: fn(&mut Goblin, &Senses),
    pub strike: fn(&mut Goblin, &Senses) -> Vec<Deed>,
}

pub fn behaviour(name: &str) -> Behaviour {
    match name {
        "archer" => shooters::ARCHER,
        "brute" => brawlers::BRUTE,
        "delver" => bosses::DELVER,
        "grunt" | "runt" => brawlers::GRUNT,
        "imp" | "gnat" => lungers::IMP,
        "leaper" => lungers::LEAPER,
        "matriarch" => bosses::MATRIARCH,
        "sapper" => brawlers::SAPPER,
        "shaman" => shooters::SHAMAN,
        _ => panic!("{name} has no behaviour"),
    }
}
