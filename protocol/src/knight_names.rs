//! Names for those who have not given one.

use crate::Name;

const NAMES: [&str; 16] = [
    "Tam", "Odile", "Bram", "Isolde", "Pip", "Greta", "Cedric", "Wren", "Hob", "Maud", "Percy",
    "Edda", "Rollo", "Nell", "Osric", "Yvain",
];

/// One of a few names, for a bot or for a player who has not given one.
pub fn knight_name(number: usize) -> Name {
    Name::new(NAMES[number % NAMES.len()])
}
