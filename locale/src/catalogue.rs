//! Loads the catalogue, and formats its messages.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use gobsmack_assets::LOCALES;

const LANGUAGE: &str = "en";

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(load);
static STRETCHED: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = load();
    bundle.set_transform(Some(stretch));
    bundle
});

thread_local! {
    static IS_PSEUDOLOCALISED: Cell<bool> = const { Cell::new(false) };
}

/// Gives this thread a made-up language that is 40 % longer, with which to test layouts.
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

fn load() -> FluentBundle<FluentResource> {
    let mut bundle =
        FluentBundle::new_concurrent(vec![LANGUAGE.parse().expect("it is a language")]);
    // The marks that Fluent would put round each variable end up in titles, logs and the clipboard.
    bundle.set_use_isolating(false);
    for file in LOCALES.get_dir(LANGUAGE).expect("it is embedded").files() {
        let path = file.path().display();
        let source = file.contents_utf8().unwrap_or_else(|| panic!("{path} is not UTF-8"));
        let resource = FluentResource::try_new(source.to_owned())
            .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
        bundle.add_resource(resource).unwrap_or_else(|errors| panic!("{path}: {errors:?}"));
    }
    bundle
}

pub fn has_message(id: &str) -> bool {
    BUNDLE.has_message(id)
}

/// A missing message or variable fails a test. A release shows the id in its place, and plays on.
pub fn format(id: &str, args: Option<&FluentArgs>) -> String {
    let pattern = match id.split_once('.') {
        Some((message, attribute)) => BUNDLE
            .get_message(message)
            .and_then(|message| message.get_attribute(attribute))
            .map(|attribute| attribute.value()),
        None => BUNDLE.get_message(id).and_then(|message| message.value()),
    };
    debug_assert!(pattern.is_some(), "the catalogue has no {id}");
    let Some(pattern) = pattern else { return id.to_owned() };
    let mut errors = Vec::new();
    // The pages of the screen's keyboard are keys, not words.
    let is_stretched = IS_PSEUDOLOCALISED.get() && !id.starts_with("keyboard-page-");
    let bundle = if is_stretched { &STRETCHED } else { &BUNDLE };
    let text = bundle.format_pattern(pattern, args, &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_made_up_language_is_two_fifths_longer() {
        let length = || format("new-key-advice", None).chars().count() as f32;
        let english = length();
        pseudolocalise();
        assert!((length() / english - 1.4).abs() < 0.01);
    }
}
