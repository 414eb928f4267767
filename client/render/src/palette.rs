//! The colours of text, panels and effects.

use gobsmack_art::{Colour, LIVERIES, Livery};
use gobsmack_gameplay::Seat;

pub const WHITE: Colour = Colour::WHITE;
pub const CREAM: Colour = Colour::hex(0xfff4dc);
pub const LILAC: Colour = Colour::hex(0xc9bce8);
pub const GOLD: Colour = Colour::hex(0xffd23c);
pub const AMBER: Colour = Colour::hex(0xe08a1e);
pub const PLASMA: Colour = Colour::hex(0x7df9ff);
pub const DEEP_PLASMA: Colour = Colour::hex(0x2bb5d6);
pub const GOBLIN: Colour = Colour::hex(0x9be04a);
pub const ROSE: Colour = Colour::hex(0xff7a92);
pub const BLOOD: Colour = Colour::hex(0xd81b43);
pub const SAND: Colour = Colour::hex(0xd9b48f);
pub const INK: Colour = Colour::INK;
pub const TROUGH: Colour = Colour::hex(0x46365f);
pub const CRIMSON: Colour = Colour::hex(0xd92f4f);
pub const ROYAL: Colour = Colour::hex(0x3d5ec1);
pub const VIOLET: Colour = Colour::hex(0x7c48d4);
pub const MOSS: Colour = Colour::hex(0x4fa832);
pub const EDGE: Colour = Colour::hex(0x6f5c9c);

pub fn livery(seat: Seat) -> Livery {
    LIVERIES[seat.index()]
}
pub const OMEN: Colour = Colour::hex(0xd9b0ff);
