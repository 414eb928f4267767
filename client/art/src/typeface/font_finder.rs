//! Finds a system font for each character that the embedded one lacks, on a thread of its own.
//!
//! Only the fonts that are found reach the typeface. Given them all, the shaper would open every
//! one, during a frame, for a character that none of them has.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use cosmic_text::fontdb::{Database, FaceInfo, ID, Style};
use cosmic_text::{Fallback, PlatformFallback};
use swash::FontRef;
use swash::scale::{Render, ScaleContext, Source, StrikeWith};
use unicode_script::UnicodeScript;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Need {
    Letter(char),
    /// Only a font in colour will do.
    Emoji(char),
}

type Answer = (Need, Option<FaceInfo>);

#[derive(Default)]
pub struct FontFinder {
    /// Until the first need, there is no thread and no font has been read.
    line: Option<(Sender<Need>, Receiver<Answer>)>,
    asked: HashSet<Need>,
    unanswered: usize,
}

impl FontFinder {
    pub fn ask(&mut self, need: Need) {
        if !self.asked.insert(need) {
            return;
        }
        let (needs, _) = self.line.get_or_insert_with(|| {
            let (needs, inbox) = channel();
            let (outbox, answers) = channel();
            thread::spawn(move || search(&system_fonts(), inbox, &outbox));
            (needs, answers)
        });
        self.unanswered += usize::from(needs.send(need).is_ok());
    }

    pub fn is_searching(&self) -> bool {
        self.unanswered > 0
    }

    /// Each font is given once for letters and once for emoji, at most.
    pub fn answers(&mut self) -> Vec<Answer> {
        let answers: Vec<_> =
            self.line.iter().flat_map(|(_, answers)| answers.try_iter()).collect();
        self.unanswered -= answers.len();
        answers
    }
}

fn system_fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
}

fn search(fonts: &Database, needs: Receiver<Need>, answers: &Sender<Answer>) {
    let locale = locale();
    let mut given = Vec::<(ID, bool)>::new();
    for need in needs {
        let (Need::Letter(character) | Need::Emoji(character)) = need;
        let in_colour = matches!(need, Need::Emoji(_));
        // A damaged font must not end the search.
        let draws = |id| {
            catch_unwind(AssertUnwindSafe(|| draws(fonts, id, character, in_colour)))
                .unwrap_or(false)
        };
        let served = given.iter().any(|&(id, colour)| colour == in_colour && draws(id));
        let face = (!served)
            .then(|| ranked(fonts, character, &locale).find(|face| draws(face.id)))
            .flatten();
        given.extend(face.map(|face| (face.id, in_colour)));
        answers.send((need, face.cloned())).ok();
    }
}

/// The platform's choice for the script comes first, then whatever is most like the game's font.
fn ranked<'a>(
    fonts: &'a Database,
    character: char,
    locale: &str,
) -> impl Iterator<Item = &'a FaceInfo> + use<'a> {
    let chosen = PlatformFallback.script_fallback(character.script(), locale);
    let mut faces: Vec<_> = fonts.faces().collect();
    faces.sort_by_cached_key(|face| {
        let is_chosen = face.families.iter().any(|(name, _)| chosen.contains(&name.as_str()));
        let is_sans = face.post_script_name.contains("Sans") && !face.monospaced;
        (
            !is_chosen,
            face.style != Style::Normal,
            !is_sans,
            face.weight.0.abs_diff(700),
            &face.post_script_name,
        )
    });
    faces.into_iter()
}

/// Having a character is not enough: some kinds of colour font cannot be drawn.
fn draws(fonts: &Database, id: ID, character: char, in_colour: bool) -> bool {
    let drawn = fonts.with_face_data(id, |data, index| {
        let font = FontRef::from_index(data, index as usize)?;
        let glyph = Some(font.charmap().map(character)).filter(|glyph| *glyph != 0)?;
        let sources =
            [Source::Outline, Source::ColorOutline(0), Source::ColorBitmap(StrikeWith::BestFit)];
        let sources = if in_colour { &sources[1..] } else { &sources[..1] };
        let mut context = ScaleContext::new();
        let image =
            Render::new(sources).render(&mut context.builder(font).size(16.0).build(), glyph)?;
        Some(image.data.iter().any(|byte| *byte > 0) || character.is_whitespace())
    });
    drawn.flatten().unwrap_or(false)
}

/// It decides between the Chinese, Japanese and Korean forms of one character.
fn locale() -> String {
    let locale = sys_locale::get_locale().unwrap_or_default();
    let language = locale.split('-').next().filter(|language| *language != "zh");
    language.unwrap_or(&locale).to_owned()
}
