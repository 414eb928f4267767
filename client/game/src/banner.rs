//! Large words across the screen, one announcement at a time.

use std::collections::VecDeque;

use glam::Vec2;
use gobsmack_ui::widgets::{column, heading, icon, row};
use gobsmack_ui::{Node, Tone};

use crate::hud::notice;

const SHORT_TIME: f32 = 1.3;
/// Long enough to read a second line.
const FULL_TIME: f32 = 3.4;
const GRAND_TIME: f32 = 5.0;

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

    pub fn node<'a>(&self) -> Option<Node<'a>> {
        let announcement = self.queue.front()?;
        let arrived = (self.age / 0.2).min(1.0);
        let left = ((self.length() - self.age) / 0.3).min(1.0);
        let words = heading(&announcement.heading, if announcement.grand { 64 } else { 38 });
        let picture = announcement.icon.map(|name| icon(name, 80, 54.0));
        let top = row(picture).child(words.tone(Tone::Accent).centred());
        let line =
            Some(&announcement.line).filter(|line| !line.is_empty()).map(|line| notice(line, 18));
        let banner = column([top.centred()])
            .with(line.map(|line| row([line]).centred()))
            .gap(6.0)
            .faded(arrived.min(left));
        Some(banner.shifted(Vec2::Y * -30.0 * (1.0 - arrived).powi(2)))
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
