//! What the interface is made of: wood, iron, parchment and cloth, drawn to fit any size.

mod brush;
mod cloth;
mod metal;
mod paper;
mod wood;

use glam::Vec2;

use crate::{Colour, Sprite};
use brush::{Area, Brush};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ButtonState {
    Rest,
    Focus,
    Pressed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    /// Planks, with iron corners.
    Wood,
    /// One plank between two iron straps. The colour is the wood's when it is at rest.
    Button(Colour, ButtonState),
    /// A dark plate in a rim of this colour.
    Iron(Colour),
    /// The frame of a card: its colour, and its corners'.
    Frame(Colour, Colour),
    /// The picture on a card, with rays from its middle.
    Window(Colour),
    /// A socket for an icon: its rim, and its floor.
    Slot(Colour, Colour),
    /// A round one.
    Medallion(Colour, Colour),
    Starburst(Colour),
    /// The handle of a slider or a switch.
    Knob(Colour),
    /// The inside of a gauge, and what fills it.
    Trough,
    Fill(Colour),
    Keycap,
    Parchment,
    /// A see-through band, with this opacity out of 255.
    Tint(Colour, u8),
    /// The glowing line round whatever has the focus.
    Halo,
    /// It hangs, and ends in a point below its area.
    Pennant(Colour),
    /// Its tails lie outside its area.
    Ribbon(Colour),
    Tab(Colour),
}

impl Surface {
    pub const IRON: Colour = Colour::hex(0x626a8c);
    pub const OAK: Colour = Colour::hex(0xa3642f);
    pub const BRASS: Colour = Colour::hex(0xffc83a);
    /// The floor of troughs and sockets.
    pub const HOLLOW: Colour = Colour::hex(0x2c2148);

    /// The pivot is the top left of `size`. Outlines and shadows lie outside that.
    pub fn bake(self, size: Vec2, scale: f32) -> Sprite {
        let area = Area { min: Vec2::ZERO, max: size };
        let mut brush = Brush::new(area.grown(self.overhang(size)), scale);
        self.paint(&mut brush, area);
        brush.finish()
    }

    fn paint(self, brush: &mut Brush, area: Area) {
        match self {
            Surface::Wood => wood::panel(brush, area),
            Surface::Button(colour, state) => wood::button(brush, area, colour, state),
            Surface::Iron(rim) => metal::plate(brush, area, rim),
            Surface::Frame(colour, corners) => metal::frame(brush, area, colour, corners),
            Surface::Window(colour) => metal::window(brush, area, colour),
            Surface::Slot(rim, floor) => metal::slot(brush, area, rim, floor),
            Surface::Medallion(rim, floor) => metal::medallion(brush, area, rim, floor),
            Surface::Starburst(colour) => brush.solid(&area.star(12, 0.8), colour),
            Surface::Knob(colour) => metal::knob(brush, area, colour),
            Surface::Trough => metal::trough(brush, area),
            Surface::Fill(colour) => metal::fill(brush, area, colour),
            Surface::Keycap => paper::keycap(brush, area),
            Surface::Parchment => paper::parchment(brush, area),
            Surface::Tint(colour, alpha) => {
                brush.fill(&area.rounded(8.0), colour, f32::from(alpha) / 255.0)
            }
            Surface::Halo => metal::halo(brush, area),
            Surface::Pennant(colour) => cloth::pennant(brush, area, colour),
            Surface::Ribbon(colour) => cloth::ribbon(brush, area, colour),
            Surface::Tab(colour) => cloth::tab(brush, area, colour),
        }
    }

    /// Whether words on it are written in dark ink. With `None`, what lies under it decides.
    pub fn is_pale(self) -> Option<bool> {
        match self {
            Surface::Tint(..) | Surface::Halo => None,
            Surface::Parchment | Surface::Keycap => Some(true),
            _ => Some(false),
        }
    }

    fn overhang(self, size: Vec2) -> f32 {
        match self {
            Surface::Ribbon(_) => size.y + 4.0,
            _ => 26.0,
        }
    }
}
