//! The languages that there are, and which one is in use.

use std::cell::Cell;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
use gobsmack_assets::LOCALES;

/// English, and then the name of each file beside its folder.
static TAGS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let names = LOCALES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".ftl"));
    ["en"].into_iter().chain(names).collect()
});
static IN_USE: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static OF_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(pub(crate) usize);

impl Language {
    pub const ENGLISH: Language = Language(0);

    pub fn all() -> impl Iterator<Item = Language> + Clone {
        (0..TAGS.len()).map(Language)
    }

    /// Such as `de` or `pt-BR`.
    pub fn tag(self) -> &'static str {
        TAGS[self.0]
    }

    /// In the language itself.
    pub fn name(self) -> String {
        crate::catalogue::format_in(self, crate::Message("language-name").0, None)
    }

    /// The nearest to the first of these that has one, so that `de-AT` finds `de` and `pt` finds `pt-BR`.
    pub fn nearest(wanted: &[impl AsRef<str>]) -> Option<Language> {
        let wanted = convert_vec_str_to_langids_lossy(wanted.iter().map(AsRef::as_ref));
        let known = convert_vec_str_to_langids_lossy(TAGS.iter());
        let found = negotiate_languages(&wanted, &known, None, NegotiationStrategy::Lookup);
        known.iter().position(|tag| Some(&tag) == found.first()).map(Language)
    }

    pub fn of_system() -> Language {
        static SYSTEM: LazyLock<Option<Language>> =
            LazyLock::new(|| Language::nearest(&Vec::from_iter(sys_locale::get_locales())));
        SYSTEM.unwrap_or(Language::ENGLISH)
    }

    /// It is English until another is set.
    pub fn in_use() -> Language {
        OF_THREAD.get().unwrap_or_else(|| Language(IN_USE.load(Ordering::Relaxed)))
    }

    pub fn set_for_process(self) {
        IN_USE.store(self.0, Ordering::Relaxed);
    }

    /// For tests, which share a process.
    pub fn set_for_thread(self) {
        OF_THREAD.set(Some(self));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_of_a_systems_languages_that_there_is_is_chosen_whatever_its_region() {
        let nearest = |wanted: &[&str]| Language::nearest(wanted).map(Language::tag);
        for (wanted, found) in
            [("de-AT", "de"), ("es-419", "es"), ("pt", "pt-BR"), ("PT_pt", "pt-BR")]
        {
            assert_eq!(nearest(&[wanted]), Some(found));
        }
        assert_eq!(nearest(&["ja-JP", "fr-CA", "en-US"]), Some("fr"));
        assert_eq!(nearest(&["en-GB", "de"]), Some("en"));
        assert_eq!([nearest(&["C"]), nearest(&[""]), nearest(&["nl"])], [None; 3]);
    }
}
