//! Loads the catalogue, and formats its messages.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use gobsmack_assets::{File, LOCALES};

use crate::Language;

type Bundle = FluentBundle<FluentResource>;

/// By language. Each is loaded when it is first used.
static BUNDLES: LazyLock<Vec<OnceLock<Bundle>>> =
    LazyLock::new(|| Language::all().map(|_| OnceLock::new()).collect());
static STRETCHED: LazyLock<Bundle> = LazyLock::new(|| {
    let mut bundle = load(Language::ENGLISH);
    bundle.set_transform(Some(stretch));
    bundle
});

thread_local! {
    static IS_PSEUDOLOCALISED: Cell<bool> = const { Cell::new(false) };
}

/// Makes this thread's English 40 % longer, with which to test layouts.
pub fn pseudolocalise() {
    IS_PSEUDOLOCALISED.set(true);
}

/// Doubles letters, evenly.
fn stretch(text: &str) -> Cow<'_, str> {
    let mut stretched = String::new();
    let mut owed = 0.5;
    for character in text.chars() {
        stretched.push(character);
        owed += 0.4;
        while owed >= 1.0 && character.is_alphabetic() {
            stretched.push(character);
            owed -= 1.0;
        }
    }
    stretched.into()
}

fn bundle(language: Language) -> &'static Bundle {
    BUNDLES[language.0].get_or_init(|| load(language))
}

/// A message that a translation lacks stays English.
fn load(language: Language) -> Bundle {
    let tag = language.tag();
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect("a file is named by its tag")]);
    // The marks that Fluent would put round each variable end up in titles, logs and the clipboard.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(format_fraction));
    bundle.add_function("LOWERCASE", lowercase).expect("it is added once");
    for file in LOCALES.get_dir(Language::ENGLISH.tag()).expect("it is embedded").files() {
        bundle.add_resource(parse(file)).unwrap_or_else(|errors| panic!("{errors:?}"));
    }
    if let Some(file) = LOCALES.get_file(format!("{tag}.ftl")) {
        bundle.add_resource_overriding(parse(file));
    }
    bundle
}

fn parse(file: &File) -> FluentResource {
    let path = file.path().display();
    let source = file.contents_utf8().unwrap_or_else(|| panic!("{path} is not UTF-8"));
    FluentResource::try_new(source.to_owned())
        .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"))
}

/// Fluent writes a point in every language.
fn format_fraction<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let is_whole = number.value.fract() == 0.0;
    (!is_whole).then(|| number.as_string().replace('.', &crate::tr!("decimal-separator")))
}

fn lowercase<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(text)] => text.to_lowercase().into(),
        _ => FluentValue::Error,
    }
}

pub fn has_message(id: &str) -> bool {
    bundle(Language::in_use()).has_message(id)
}

/// A missing message or variable fails a test. A release shows the id in its place, and plays on.
pub fn format(id: &str, args: Option<&FluentArgs>) -> String {
    format_in(Language::in_use(), id, args)
}

pub(crate) fn format_in(language: Language, id: &str, args: Option<&FluentArgs>) -> String {
    // The pages of the screen's keyboard are keys, not words.
    let is_stretched = IS_PSEUDOLOCALISED.get()
        && language == Language::ENGLISH
        && !id.starts_with("keyboard-page-");
    let bundle = if is_stretched { &STRETCHED } else { bundle(language) };
    let pattern = match id.split_once('.') {
        Some((message, attribute)) => bundle
            .get_message(message)
            .and_then(|message| message.get_attribute(attribute))
            .map(|attribute| attribute.value()),
        None => bundle.get_message(id).and_then(|message| message.value()),
    };
    debug_assert!(pattern.is_some(), "the catalogue has no {id}");
    let Some(pattern) = pattern else { return id.to_owned() };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, args, &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_and_plurals_are_written_as_the_language_does() {
        Language::nearest(&["de"]).unwrap().set_for_thread();
        assert!(crate::tr!("figure-seconds", value = 1.5).starts_with("1,5"));
        assert_eq!(crate::grouped(12_345), "12.345");
        Language::nearest(&["fr"]).unwrap().set_for_thread();
        assert_eq!(
            [0, 2].map(|count| crate::tr!("player-count", count = count).ends_with('s')),
            [false, true]
        );
    }

    #[test]
    fn the_made_up_language_is_two_fifths_longer() {
        let length = || format("new-key-advice", None).chars().count() as f32;
        let english = length();
        pseudolocalise();
        assert!((length() / english - 1.4).abs() < 0.01);
    }
}
