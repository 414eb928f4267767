//! The messages that each kind of content needs, whose ids are made from its keys.

use crate::sources::Use;

/// An empty attribute stands for the message's own value.
fn needs<'a>(kind: &str, keys: impl IntoIterator<Item = &'a str>, attributes: &[&str]) -> Vec<Use> {
    let mut uses = Vec::new();
    for key in keys {
        let message = gobsmack_locale::ContentText::new(kind, key);
        for attribute in attributes {
            let id = format!("{}.{attribute}", message.id()).trim_end_matches('.').to_owned();
            uses.push(Use {
                id,
                variables: Default::default(),
                place: format!("the {kind} {key}"),
            });
        }
    }
    uses
}

pub fn uses() -> Vec<Use> {
    use gobsmack_protocol::{Difficulty, Mode};
    [
        needs("mode", Mode::ALL.iter().map(|mode| mode.key()), &[""]),
        needs("difficulty", Difficulty::ALL.map(Difficulty::key), &[""]),
    ]
    .into_iter()
    .flatten()
    .collect()
}
