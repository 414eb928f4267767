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
pub enum FontRequest {
    Letter(char),
    /// Only a font in colour will do.
    Emoji(char),
}

type FontResult = (FontRequest, Option<FaceInfo>);

#[derive(Default)]
pub struct FontFinder {
    /// Until the first request, there is no thread and no font has been read.
    worker: Option<(Sender<FontRequest>, Receiver<FontResult>)>,
    requested: HashSet<FontRequest>,
    pending: usize,
}

impl FontFinder {
    pub fn request(&mut self, request: FontRequest) {
        if !self.requested.insert(request) {
            return;
        }
        let (requests, _) = self.worker.get_or_insert_with(|| {
            let (requests, inbox) = channel();
            let (outbox, results) = channel();
            thread::spawn(move || search(&system_fonts(), inbox, &outbox));
            (requests, results)
        });
        self.pending += usize::from(requests.send(request).is_ok());
    }

    pub fn is_searching(&self) -> bool {
        self.pending > 0
    }

    /// A font is returned at most once for letters and once for emoji.
    pub fn results(&mut self) -> Vec<FontResult> {
        let results: Vec<_> =
            self.worker.iter().flat_map(|(_, results)| results.try_iter()).collect();
        self.pending -= results.len();
        results
    }
}

fn system_fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
}

fn search(fonts: &Database, requests: Receiver<FontRequest>, results: &Sender<FontResult>) {
    let locale = locale();
    let mut found = Vec::<(ID, bool)>::new();
    for request in requests {
        let (FontRequest::Letter(character) | FontRequest::Emoji(character)) = request;
        let in_colour = matches!(request, FontRequest::Emoji(_));
        // A damaged font must not end the search.
        let can_draw = |id| {
            catch_unwind(AssertUnwindSafe(|| can_draw(fonts, id, character, in_colour)))
                .unwrap_or(false)
        };
        let served = found.iter().any(|&(id, colour)| colour == in_colour && can_draw(id));
        let face = if served {
            None
        } else {
            ranked(fonts, character, &locale).find(|face| can_draw(face.id))
        };
        found.extend(face.map(|face| (face.id, in_colour)));
        results.send((request, face.cloned())).ok();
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
fn can_draw(fonts: &Database, id: ID, character: char, in_colour: bool) -> bool {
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
