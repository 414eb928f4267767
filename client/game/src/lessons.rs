//! A page of How to Play: a card for each lesson, with a moving picture and its keys.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::Buttons;
use gobsmack_input::ButtonLabels;
use gobsmack_input::commands::{PAUSE, RESTART, SELECT};
use gobsmack_locale::{ContentText, tr};
use gobsmack_render::palette::{CREAM, EDGE, GOLD, INK, LILAC, TROUGH};
use gobsmack_render::{Painter, Style};

pub const CARD: Vec2 = Vec2::new(304.0, 256.0);
const GAP: f32 = 10.0;
const COLUMNS: usize = 3;
const TOP: f32 = 84.0;
const PICTURE_HEIGHT: f32 = 118.0;
const KEY_HEIGHT: f32 = 28.0;

pub struct Lesson {
    /// Its message is `lesson-{key}`.
    pub key: &'static str,
    pub buttons: &'static [Buttons],
    /// Given the middle of the picture's ground, and the time.
    pub picture: fn(&mut Painter, Vec2, f32) -> Result<()>,
}

impl Lesson {
    pub fn name(&self) -> String {
        ContentText::new("lesson", self.key).name()
    }

    pub fn description(&self) -> String {
        ContentText::new("lesson", self.key).attribute("text")
    }
}

pub fn draw(
    painter: &mut Painter,
    lessons: &[Lesson],
    footnote: &str,
    button_labels: &ButtonLabels,
    time: f32,
) -> Result<()> {
    let middle = painter.width() / 2.0;
    let first = Vec2::new(middle - (COLUMNS as f32 * (CARD.x + GAP) - GAP) / 2.0, TOP);
    for (index, lesson) in lessons.iter().enumerate() {
        let cell = Vec2::new((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        draw_card(painter, first + cell * (CARD + GAP), lesson, button_labels, time)?;
    }
    let glyphs = button_labels.glyphs;
    let pause = tr!("footnote-pause", key = PAUSE.label(glyphs).unwrap_or_default());
    let restart_key = RESTART.label(glyphs).or(SELECT.label(glyphs)).unwrap_or_default();
    let restart = tr!("footnote-restart", key = restart_key);
    let footer = [footnote, &pause, &restart].join("   ·   ");
    painter.text(&footer, Vec2::new(middle, 627.0), Style::centre(15, CREAM));
    Ok(())
}

pub fn draw_card(
    painter: &mut Painter,
    corner: Vec2,
    lesson: &Lesson,
    button_labels: &ButtonLabels,
    time: f32,
) -> Result<()> {
    painter.panel(corner, CARD);
    painter.plate(corner + 8.0, Vec2::new(CARD.x - 16.0, PICTURE_HEIGHT), TROUGH, None);
    let down = |y: f32| corner + Vec2::new(CARD.x / 2.0, y);
    (lesson.picture)(painter, down(PICTURE_HEIGHT), time)?;
    painter.text(&lesson.name(), down(148.0), Style::centre(20, GOLD));
    for (row, line) in painter.wrap(&lesson.description(), 14, CARD.x - 24.0).iter().enumerate() {
        painter.text(line, down(175.0 + 19.0 * row as f32), Style::centre(14, LILAC));
    }
    draw_keys(painter, down(228.0), &button_labels.labels(lesson.buttons.iter().copied()));
    Ok(())
}

fn draw_keys(painter: &mut Painter, centre: Vec2, labels: &[String]) {
    let mut widths: Vec<_> =
        labels.iter().map(|label| (painter.measure(label, 14) + 10.0).max(22.0)).collect();
    // A player may have bound more than there is room for.
    while widths.iter().map(|width| width + 3.0).sum::<f32>() > CARD.x - 8.0 {
        widths.pop();
    }
    let mut x = centre.x - (widths.iter().map(|width| width + 3.0).sum::<f32>() - 3.0) / 2.0;
    for (label, width) in labels.iter().zip(widths) {
        painter.plate(
            Vec2::new(x, centre.y - KEY_HEIGHT / 2.0),
            Vec2::new(width, KEY_HEIGHT),
            EDGE,
            Some(INK),
        );
        painter.text(label, centre.with_x(x + width / 2.0), Style::centre(14, CREAM));
        x += width + 3.0;
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_input::{Glyphs, Key, Source};
    use gobsmack_protocol::Mode;
    use gobsmack_render::offscreen::{self, is_blank, picture};
    use gobsmack_storage::Settings;

    use super::*;
    use crate::modes::mode_info;
    use crate::wording::mode_footnote;

    fn page(painter: &mut Painter, mode: Mode, settings: &Settings) -> Vec<u8> {
        let button_labels = ButtonLabels { keys: settings.keymap(mode), glyphs: Glyphs::Keyboard };
        let info = mode_info(mode);
        picture(painter, |painter| {
            draw(painter, info.lessons, &mode_footnote(mode), &button_labels, 0.0).unwrap()
        })
    }

    #[test]
    fn every_lesson_of_how_to_play_has_a_picture() {
        let painter = &mut offscreen::painter();
        for lesson in Mode::ALL.iter().flat_map(|mode| mode_info(*mode).lessons) {
            let drawn = picture(painter, |painter| {
                (lesson.picture)(painter, Vec2::splat(300.0), 0.5).unwrap();
            });
            assert!(!is_blank(&drawn), "{}", lesson.key);
        }
    }

    #[test]
    fn how_to_play_shows_the_current_key_of_every_action() {
        let painter = &mut offscreen::painter();
        for mode in Mode::ALL.iter().copied() {
            for action in gobsmack_input::actions(mode) {
                let [first, again, rebound] = [Key::M, Key::M, Key::N].map(|key| {
                    let mut settings = Settings::default();
                    settings.bind(mode, action, vec![Source::Key(key)]);
                    page(painter, mode, &settings)
                });
                assert!(first == again && first != rebound, "{} in {mode:?}", action.key);
            }
        }
    }
}
