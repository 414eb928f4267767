//! What a card says. Every figure comes from the row that the rules use.

use gobsmack_gameplay::cards::{Build, CardId, Figure, Stat};
use gobsmack_locale::{ContentText, FluentArgs, tr};

use crate::content::Content;

/// A figure that taking a card would change.
pub struct FigureChange {
    pub label: String,
    pub before: String,
    pub after: String,
    pub is_gain: bool,
}

/// An attribute of a card's message, with the card's figures at one rank.
pub fn text_at(card: CardId, attribute: &str, rank: u8) -> String {
    let mut args = FluentArgs::new();
    for (name, value) in variables(card, rank) {
        args.set(name, value);
    }
    card.message().attribute_with(attribute, &args)
}

/// All that a card's texts can quote.
pub fn variables(card: CardId, rank: u8) -> Vec<(String, f64)> {
    let mut variables = Vec::new();
    for figure in &card.card().level(rank).figures {
        let numbered = figure.rule.map(|rule| format!("{}{rule}", figure.key));
        for name in [figure.key.to_owned()].into_iter().chain(numbered) {
            if variables.iter().all(|(known, _)| *known != name) {
                variables.push((name, plain_value(*figure)));
            }
        }
    }
    variables
}

/// The build's stats, and the card's own figures, before and after its next rank.
pub fn changes(card: CardId, build: Build) -> Vec<FigureChange> {
    // With every place taken, it shows what the card would do in place of the last.
    let before = match build.relics().last() {
        Some(last) if !build.can_take(card) && card.kind().is_relic() => build.without(last),
        _ => build,
    };
    let after = before.with(card);
    let stats = Stat::ALL.into_iter().filter(|stat| before.stat(*stat) != after.stat(*stat));
    let mut changes: Vec<_> =
        stats.map(|stat| stat_change(stat, before.stat(stat), after.stat(stat))).collect();
    let rank = build.rank(card);
    if rank > 0 {
        let [old, new] = [rank, rank + 1].map(|rank| &card.card().level(rank).figures);
        for (old, new) in old.iter().zip(new).filter(|(old, new)| old != new && old.rule.is_some())
        {
            let label = ContentText::new("figure", old.key).name();
            if changes.iter().all(|change| change.label != label) {
                changes.push(FigureChange {
                    label,
                    before: with_unit(*old),
                    after: with_unit(*new),
                    is_gain: true,
                });
            }
        }
    }
    changes
}

/// Such as "Gun damage 140% · Gun pace 100%".
pub fn stat_summary(build: Build, stats: &[Stat]) -> String {
    let figure = |stat: &Stat| format!("{} {}", stat_name(*stat), show(*stat, build.stat(*stat)));
    stats.iter().map(figure).collect::<Vec<_>>().join(" · ")
}

fn stat_change(stat: Stat, before: i32, after: i32) -> FigureChange {
    FigureChange {
        label: stat_name(stat),
        before: show(stat, before),
        after: show(stat, after),
        is_gain: (after > before) != stat.is_burden(),
    }
}

fn stat_name(stat: Stat) -> String {
    ContentText::new("stat", stat.key()).name()
}

fn show(stat: Stat, value: i32) -> String {
    if stat.is_percentage() { tr!("figure-percentage", value = value) } else { value.to_string() }
}

fn plain_value(figure: Figure) -> f64 {
    f64::from(figure.value.abs()) / if figure.is_time() { 1000.0 } else { 1.0 }
}

fn with_unit(figure: Figure) -> String {
    let value = plain_value(figure);
    match figure.key {
        _ if figure.is_time() => tr!("figure-seconds", value = value),
        "chance" | "percent" => tr!("figure-percentage", value = value),
        _ => value.to_string(),
    }
}
