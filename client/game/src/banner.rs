//! Large words across the screen, one announcement at a time.

use std::collections::VecDeque;

use glam::Vec2;
use gobsmack_render::palette::{CREAM, GOLD};
use gobsmack_render::{Art, DrawParams, Painter, Style};

use crate::hud::between_panels;

const BRIEF: f32 = 1.3;
/// Long enough to read a second line.
const FULL: f32 = 3.4;
const GRAND: f32 = 5.0;
/// A wider heading is written smaller, to clear the HUD.
const WIDEST: f32 = 640.0;

pub struct Announcement {
    pub heading: String,
    pub line: String,
    pub icon: Option<&'static str>,
    /// It is larger, and makes way for nothing.
    grand: bool,
}

#[derive(Default)]
pub struct Banner {
    waiting: VecDeque<Announcement>,
    age: f32,
}

impl Banner {
    pub fn announce(
        &mut self,
        heading: impl Into<String>,
        line: impl Into<String>,
        icon: Option<&'static str>,
    ) {
        self.waiting.push_back(Announcement {
            heading: heading.into(),
            line: line.into(),
            icon,
            grand: false,
        });
    }

    /// Makes the last announcement a grand one.
    pub fn celebrate(&mut self) {
        if let Some(last) = self.waiting.back_mut() {
            last.grand = true;
        }
    }

    /// Puts the last announcement ahead of any that has yet to be seen.
    pub fn hurry(&mut self) {
        if let Some(last) = self.waiting.pop_back() {
            self.waiting.insert(usize::from(self.age > 0.0).min(self.waiting.len()), last);
        }
    }

    /// For how many seconds a grand announcement has been up, if one is.
    pub fn celebration(&self) -> Option<f32> {
        self.waiting.front().filter(|first| first.grand).map(|_| self.age)
    }

    pub fn advance(&mut self, dt: f32) {
        self.age = if self.waiting.is_empty() { 0.0 } else { self.age + dt };
        if self.age > self.length() {
            self.waiting.pop_front();
            self.age = 0.0;
        }
    }

    pub fn is_clear(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn draw(&self, painter: &mut Painter) {
        let Some(Announcement { heading, line, icon, grand }) = self.waiting.front() else {
            return;
        };
        let arrived = (self.age / 0.2).min(1.0);
        let left = ((self.length() - self.age) / 0.3).min(1.0);
        let at = Vec2::new(painter.width() / 2.0, 180.0 - 30.0 * (1.0 - arrived).powi(2));
        let alpha = arrived.min(left);
        let size = if *grand {
            88
        } else if painter.measure(heading, 46) > WIDEST {
            32
        } else {
            46
        };
        painter.text(heading, at, Style::centre(size, GOLD).faded(alpha));
        let under = at + Vec2::Y * (20.0 + f32::from(size) * 0.52);
        painter.paragraph(
            line,
            under,
            Style::centre(20, CREAM).faded(alpha),
            between_panels(painter),
        );
        if let Some(icon) = icon {
            let beside = Vec2::X * (painter.measure(heading, size) / 2.0 + 46.0);
            painter.draw_with(Art::picture(icon), at - beside, DrawParams::faded(alpha));
        }
    }

    /// It makes way sooner when another is waiting.
    fn length(&self) -> f32 {
        let has_line = self.waiting.front().is_some_and(|first| !first.line.is_empty());
        if self.celebration().is_some() {
            GRAND
        } else if has_line && self.waiting.len() == 1 {
            FULL
        } else {
            BRIEF
        }
    }
}
