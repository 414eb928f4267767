//! Loads the catalogue, and formats its messages.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use gobsmack_assets::LOCALES;

const LANGUAGE: &str = "en";

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(load);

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
    let text = BUNDLE.format_pattern(pattern, args, &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}
