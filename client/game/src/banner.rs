//! Large words across the screen, one announcement at a time.

use std::collections::VecDeque;

use glam::Vec2;
use gobsmack_render::palette::{CREAM, GOLD};
use gobsmack_render::{Art, DrawParams, Painter, Style};

use crate::hud::between_panels;

const SHORT_TIME: f32 = 1.3;
/// Long enough to read a second line.
const FULL_TIME: f32 = 3.4;
const GRAND_TIME: f32 = 5.0;
/// A wider heading is written smaller, to clear the HUD.
const WIDEST: f32 = 640.0;

pub struct Announcement {
    pub heading: String,
    pub line: String,
    pub icon: Option<&'static str>,
    /// It is larger, and is never cut short.
    grand: bool,
}

#[derive(Default)]
pub struct Banner {
    queue: VecDeque<Announcement>,
    age: f32,
}

impl Banner {
    pub fn announce(
        &mut self,
        heading: impl Into<String>,
        line: impl Into<String>,
        icon: Option<&'static str>,
    ) {
        self.queue.push_back(Announcement {
            heading: heading.into(),
            line: line.into(),
            icon,
            grand: false,
        });
    }

    /// Makes the last announcement a grand one.
    pub fn celebrate(&mut self) {
        if let Some(last) = self.queue.back_mut() {
            last.grand = true;
        }
    }

    /// Puts the last announcement ahead of any that has yet to be seen.
    pub fn hurry(&mut self) {
        if let Some(last) = self.queue.pop_back() {
            self.queue.insert(usize::from(self.age > 0.0).min(self.queue.len()), last);
        }
    }

    /// For how many seconds a grand announcement has been up, if one is.
    pub fn celebration(&self) -> Option<f32> {
        self.queue.front().filter(|first| first.grand).map(|_| self.age)
    }

    pub fn advance(&mut self, dt: f32) {
        self.age = if self.queue.is_empty() { 0.0 } else { self.age + dt };
        if self.age > self.length() {
            self.queue.pop_front();
            self.age = 0.0;
        }
    }

    pub fn is_clear(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn draw(&self, painter: &mut Painter) {
        let Some(Announcement { heading, line, icon, grand }) = self.queue.front() else {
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

    /// Seconds on show. An announcement is cut short when another is queued.
    fn length(&self) -> f32 {
        let has_line = self.queue.front().is_some_and(|first| !first.line.is_empty());
        if self.celebration().is_some() {
            GRAND_TIME
        } else if has_line && self.queue.len() == 1 {
            FULL_TIME
        } else {
            SHORT_TIME
        }
    }
}
