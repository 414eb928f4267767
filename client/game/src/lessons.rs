//! One lesson of How to Play, with a moving picture and its keys.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::Surface;
use gobsmack_gameplay::Buttons;
use gobsmack_input::ButtonLabels;
use gobsmack_locale::ContentText;
use gobsmack_render::Painter;
use gobsmack_render::palette::TROUGH;
use gobsmack_ui::Node;
use gobsmack_ui::widgets::{column, heading, key_cap, row, text};

use crate::portrait::stage;

const PICTURE: Vec2 = Vec2::new(230.0, 126.0);

pub struct Lesson {
    /// Its message is `lesson-{key}`.
    pub key: &'static str,
    pub buttons: &'static [Buttons],
    /// Given the middle of the picture's ground, and the time.
    pub picture: fn(&mut Painter, Vec2, f32) -> Result<()>,
}

impl Lesson {
    pub fn node<'a, A>(&self, button_labels: &ButtonLabels) -> Node<'a, A> {
        let message = ContentText::new("lesson", self.key);
        let picture = stage(PICTURE, 78, self.picture).on(Surface::Window(TROUGH));
        let keys = button_labels.labels(self.buttons.iter().copied()).into_iter().map(key_cap);
        let words = column([
            heading(message.name(), 20),
            text(message.attribute("text")).size(15).figures(),
            row(keys).gap(6.0).wrapping(),
        ]);
        row([picture, words.gap(4.0).share(1.0)]).gap(14.0)
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_input::{Glyphs, Key, Source};
    use gobsmack_protocol::Mode;
    use gobsmack_render::offscreen::{self, is_blank, picture};
    use gobsmack_storage::Settings;
    use gobsmack_ui::{Audit, Ui, View};

    use super::*;
    use crate::modes::mode_info;

    fn page(ui: &mut Ui, mode: Mode, settings: &Settings) -> Vec<String> {
        let button_labels = ButtonLabels { keys: settings.keymap(mode), glyphs: Glyphs::Keyboard };
        let lessons = mode_info(mode).lessons.iter().map(|lesson| lesson.node(&button_labels));
        ui.audit = Some(Audit::default());
        View::<()>::default().draw(ui, column(lessons));
        ui.audit.take().unwrap().written.into_iter().map(|it| it.words).collect()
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
        let ui = &mut Ui::new(offscreen::painter(), Box::new(String::new()));
        for mode in Mode::ENDLESS.iter().copied() {
            for action in gobsmack_input::actions(mode) {
                let [first, again, rebound] = [Key::M, Key::M, Key::N].map(|key| {
                    let mut settings = Settings::default();
                    settings.bind(mode, action, vec![Source::Key(key)]);
                    page(ui, mode, &settings)
                });
                assert!(first == again && first != rebound, "{} in {mode:?}", action.key);
            }
        }
    }
}
