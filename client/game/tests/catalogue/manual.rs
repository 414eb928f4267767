//! The manual's list of cards is made from their rows and messages.

use std::{env, fs};

use gobsmack_game::card_text::text_at;
use gobsmack_game::content::Content;
use gobsmack_gameplay::cards::{CardId, CardKind};
use gobsmack_protocol::battle::Omen;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/cards.md");
const COMMAND: &str = "UPDATE_DOCS=1 scripts/test card";

fn table<const N: usize>(
    heading: &str,
    columns: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    let mut text =
        format!("\n## {heading}\n\n| {} |\n|{}\n", columns.join(" | "), "---|".repeat(N));
    for row in rows {
        text += &format!("| {} |\n", row.join(" | "));
    }
    text
}

fn heroes() -> String {
    let heroes = CardId::all().filter(|card| matches!(card.kind(), CardKind::Hero { .. }));
    let rows = heroes.map(|hero| {
        let text = |attribute| text_at(hero, attribute, 1);
        let hero_move = format!("{}: {}", text("move"), text("text"));
        [hero.name(), hero_move, text("rule-text"), text("party")]
    });
    table("Heroes", ["Hero", "Move", "Rule", "For a party"], rows)
}

fn upgrades() -> String {
    let upgrades = CardId::all().filter(|card| card.kind().is_upgrade());
    table("Upgrades", ["Upgrade", "At rank 1"], upgrades.map(|it| [it.name(), it.description()]))
}

fn fusions() -> String {
    let rows = CardId::all().filter_map(|card| {
        let CardKind::Fusion { parts } = card.kind() else { return None };
        Some([card.name(), parts.map(Content::name).join(" and "), card.description()])
    });
    table("Fusions", ["Fusion", "From", "Adds"], rows)
}

fn relics() -> String {
    let rows = CardId::all().filter_map(|card| {
        let rarity = card.kind().rarity()?.key();
        let lock = if card.card().starts_locked() { ", by a feat" } else { "" };
        Some([card.name(), format!("{rarity}{lock}"), card.description()])
    });
    table("Relics", ["Relic", "Rarity", "Does"], rows)
}

fn omens() -> String {
    let rows = Omen::ALL.into_iter().map(|omen| [omen.name(), omen.description()]);
    table("Omens", ["Omen", "Does"], rows)
}

#[test]
fn the_manual_lists_every_card_as_the_game_words_it() {
    let heading = format!("# Cards\n\n`{COMMAND}` writes this page from the game's own data.\n");
    let page = [heading, heroes(), upgrades(), fusions(), relics(), omens()].concat();
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(PAGE, &page).unwrap();
    }
    assert!(fs::read_to_string(PAGE).unwrap().lines().eq(page.lines()), "run `{COMMAND}`");
}
