//! The messages of the cards, which quote whichever of their rows' figures they like.

use std::collections::BTreeSet;

use gobsmack_game::card_text::{changes, variables};
use gobsmack_game::content::Content;
use gobsmack_gameplay::cards::{Build, CardId, CardKind};
use gobsmack_locale::ContentText;

use crate::messages::variables_by_id;
use crate::sources::Use;

/// The ids of a card's attributes.
fn texts(card: CardId) -> impl Iterator<Item = String> {
    let attributes: &[&str] = match card.kind() {
        CardKind::Hero { .. } => &["move", "text", "rule", "rule-text", "party"],
        _ => &["text"],
    };
    attributes.iter().map(move |attribute| format!("{}.{attribute}", card.message().id()))
}

/// Each text is given what it quotes. The test below checks that its row has that.
pub fn uses() -> Vec<Use> {
    let messages = variables_by_id();
    let mut uses = Vec::new();
    for card in CardId::all() {
        let place = || format!("the card {card:?}");
        let name = card.message().id().to_owned();
        uses.push(Use { id: name, variables: BTreeSet::new(), place: place() });
        for id in texts(card) {
            let variables = messages.get(&id).cloned().unwrap_or_default();
            uses.push(Use { id, variables, place: place() });
        }
    }
    uses
}

#[test]
fn every_card_quotes_only_figures_that_its_row_has_at_every_rank() {
    let messages = variables_by_id();
    let mut faults = Vec::new();
    for card in CardId::all() {
        for rank in 1..=card.card().top_rank() {
            let given: BTreeSet<_> =
                variables(card, rank).into_iter().map(|(name, _)| name).collect();
            for id in texts(card) {
                let quoted = messages.get(&id).unwrap_or_else(|| panic!("there is no {id}"));
                faults.extend(
                    quoted.difference(&given).map(|name| format!("{id}, rank {rank}: {name}")),
                );
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_further_rank_shows_a_figure_that_it_changes_and_each_has_a_name() {
    for card in CardId::all().filter(|card| card.kind().is_upgrade()) {
        let mut build = Build::default();
        for rank in 1..card.card().top_rank() {
            build = build.with(card);
            let [old, new] = [rank, rank + 1].map(|rank| &card.card().level(rank).figures);
            for (figure, _) in
                old.iter().zip(new).filter(|(old, new)| old != new && old.rule.is_some())
            {
                assert!(
                    ContentText::new("figure", figure.key).exists(),
                    "{card:?}: {}",
                    figure.key
                );
            }
            assert!(!changes(card, build).is_empty(), "{card:?} after rank {rank}");
        }
    }
}
