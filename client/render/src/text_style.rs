//! How a line of text is written.

use gobsmack_art::{Colour, Lettering};

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How far along the line its anchor is, from 0 to 1.
    pub fn share(self) -> f32 {
        match self {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    pub lettering: Lettering,
    pub align: Align,
    pub alpha: f32,
}

impl Style {
    pub fn new(lettering: Lettering, align: Align) -> Style {
        Style { lettering, align, alpha: 1.0 }
    }

    pub fn left(size: u8, colour: Colour) -> Style {
        Style::new(Lettering::text(size, colour), Align::Left)
    }

    pub fn centre(size: u8, colour: Colour) -> Style {
        Style::new(Lettering::text(size, colour), Align::Centre)
    }

    pub fn right(size: u8, colour: Colour) -> Style {
        Style::new(Lettering::text(size, colour), Align::Right)
    }

    /// Centred, in the display face.
    pub fn display(size: u8, colour: Colour) -> Style {
        Style::new(Lettering::display(size, colour), Align::Centre)
    }

    pub fn faded(self, alpha: f32) -> Style {
        Style { alpha, ..self }
    }
}
