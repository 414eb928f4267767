//! Words in a layout: their ink, and the room that they need.

use glam::Vec2;
use gobsmack_art::{Colour, Font, Lettering};
use gobsmack_render::palette::{CREAM, GOBLIN, GOLD, LILAC, PLASMA, ROSE};
use gobsmack_render::{Align, Painter};

/// A longer word, such as an address, is broken between its letters. In ems.
const LONGEST_WORD: f32 = 13.0;
/// A name that is cut short keeps at least this much. In ems.
const SHORTEST_NAME: f32 = 3.0;

/// What words mean. Their colour also depends on what they are written on.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Quiet,
    Accent,
    Good,
    Bad,
    Info,
    /// Such as a player's own. It is outlined on any surface.
    Colour(Colour),
}

impl Tone {
    fn colour(self, on_pale: bool) -> Colour {
        let (light, dark) = match self {
            Tone::Plain => (CREAM, 0x4a2a22),
            Tone::Quiet => (LILAC, 0x7a5236),
            Tone::Accent => (GOLD, 0xa8420f),
            Tone::Good => (GOBLIN, 0x2b661c),
            Tone::Bad => (ROSE, 0xb0232a),
            Tone::Info => (PLASMA, 0x24509e),
            Tone::Colour(colour) => return colour,
        };
        if on_pale { Colour::hex(dark) } else { light }
    }
}

/// What happens to words that are too wide.
#[derive(Clone, Copy, PartialEq)]
pub enum Overflow {
    Wrap,
    /// They stay in one line, and the layout must make room.
    Never,
    /// They are cut short. It is for what users have written.
    Ellipsis,
}

pub struct Text {
    pub words: String,
    pub font: Font,
    pub size: u8,
    pub tone: Tone,
    pub align: Align,
    pub overflow: Overflow,
    pub marks_figures: bool,
}

impl Text {
    pub fn lettering(&self, scale: f32, on_pale: bool) -> Lettering {
        Lettering {
            font: self.font,
            size: (f32::from(self.size) * scale).round() as u8,
            colour: self.tone.colour(on_pale),
            figures: self.marks_figures.then(|| Tone::Accent.colour(on_pale)),
            outlined: !on_pale || matches!(self.tone, Tone::Colour(_)),
        }
    }

    /// The room that it takes, if it has `available` pixels across.
    pub fn measure(&self, painter: &mut Painter, scale: f32, available: f32) -> Vec2 {
        let lettering = self.lettering(scale, false);
        let natural = painter.measure(&self.words, lettering).ceil();
        if natural <= available || self.overflow == Overflow::Never {
            return Vec2::new(natural, lettering.line_height());
        }
        let em = f32::from(lettering.size);
        if self.overflow == Overflow::Ellipsis {
            return Vec2::new(
                available.max(SHORTEST_NAME * em).min(natural),
                lettering.line_height(),
            );
        }
        let words = self.words.split_whitespace().map(|word| painter.measure(word, lettering));
        let width = available.max(words.fold(0.0, f32::max).ceil().min(LONGEST_WORD * em));
        let lines = painter.wrap(&self.words, lettering, width).len();
        Vec2::new(width, lettering.line_height() * lines as f32)
    }

    pub fn lines(&self, painter: &mut Painter, lettering: Lettering, width: f32) -> Vec<String> {
        // Layout has rounded the width that these were measured for.
        let width = width + 1.0;
        match self.overflow {
            Overflow::Wrap => painter.wrap(&self.words, lettering, width),
            Overflow::Never => vec![self.words.clone()],
            Overflow::Ellipsis => vec![painter.shorten(&self.words, lettering, width)],
        }
    }
}
