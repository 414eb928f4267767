//! The catalogue in `assets/locales` against the code and the content that use it.

mod cards;
mod content;
mod manual;
mod messages;
mod sources;

use std::collections::BTreeSet;

use gobsmack_locale::Language;
use sources::Use;

/// The crates that draw. Errors from the others are checked by review.
const DRAWING_CRATES: [&str; 3] = ["client/game", "client/screens", "client/ui"];

fn all_uses() -> Vec<Use> {
    sources::scan("").uses.into_iter().chain(content::uses()).chain(cards::uses()).collect()
}

#[test]
fn every_message_that_is_used_exists_and_is_given_its_variables() {
    let messages = messages::variables_by_id();
    let mut faults = Vec::new();
    for Use { id, variables, place } in all_uses() {
        match messages.get(&id) {
            None => faults.push(format!("{place}: there is no {id}")),
            Some(wanted) if *wanted != variables => {
                faults.push(format!("{place}: {id} takes {wanted:?}, and is given {variables:?}"))
            }
            Some(_) => {}
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_translation_has_the_messages_and_variables_of_the_english() {
    let english = BTreeSet::from_iter(messages::variables_by_id());
    assert!(Language::all().count() >= 5);
    for language in Language::all() {
        let translated = BTreeSet::from_iter(messages::variables_in(language));
        let differing: Vec<_> = english.symmetric_difference(&translated).collect();
        assert!(differing.is_empty(), "{}: {differing:#?}", language.tag());
    }
}

#[test]
fn every_message_is_used() {
    let mut used: BTreeSet<_> = all_uses().into_iter().map(|used| used.id).collect();
    used.extend(messages::referenced_ids());
    let unused: Vec<_> =
        messages::variables_by_id().into_keys().filter(|id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn the_code_that_draws_holds_no_words_and_shows_no_debug_output() {
    let found: Vec<_> = DRAWING_CRATES.iter().flat_map(|name| sources::scan(name).words).collect();
    assert!(found.is_empty(), "{found:#?}");
}
