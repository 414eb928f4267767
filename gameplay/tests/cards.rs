//! The table of cards, and what it says of a mistake.

use gobsmack_gameplay::cards::{CardId, CardKind, CardTable, Tag};

fn texts() -> [String; 4] {
    let read = |file| {
        std::fs::read_to_string(format!("{}/../assets/cards/{file}", env!("CARGO_MANIFEST_DIR")))
    };
    CardTable::FILES.map(|file| read(file).unwrap())
}

/// Reads the table with one more relic, whose row has this as its last line.
fn with_relic(line: &str) -> Result<(), String> {
    let [heroes, upgrades, fusions, relics] = texts();
    let relics =
        format!("{relics}\n[[card]]\nkey = \"trinket\"\nrarity = \"common\"\ntags = []\n{line}\n");
    CardTable::read([&heroes, &upgrades, &fusions, &relics]).map(drop).map_err(|error| {
        assert_eq!((error.file, error.line), ("relics.toml", relics.lines().count()), "{error}");
        error.message
    })
}

#[test]
fn the_game_has_its_full_set_and_a_third_of_the_relics_have_a_cost() {
    let count = |is: fn(CardKind) -> bool| CardId::all().filter(|card| is(card.kind())).count();
    assert!(
        count(CardKind::is_upgrade) >= 36
            && count(CardKind::is_fusion) >= 12
            && count(CardKind::is_relic) >= 42
    );
    let relics = || CardId::all().filter(|card| card.kind().is_relic()).map(CardId::card);
    assert!(relics().filter(|relic| relic.has_cost()).count() >= 14);
    assert!(relics().filter(|relic| relic.tags.contains(&Tag::Party)).count() >= 8);
}

#[test]
fn a_new_relic_is_one_row() {
    assert_eq!(
        with_relic(r#"rules = [{ on = "land", do = "lightning", count = 3, damage = 5 }]"#),
        Ok(())
    );
}

#[test]
fn a_mistake_is_refused_with_its_file_its_line_and_its_cause() {
    for (line, cause) in [
        (r#"rules = [{ on = "sneeze", do = "heavy" }]"#, "\"sneeze\" is not one of: shoot"),
        (r#"rules = [{ on = "hit", do = "bonus" }]"#, "`percent` is missing"),
        (r#"rules = [{ on = "hit", do = "heavy", raduis = 5 }]"#, "`raduis` has no meaning"),
        (r#"rules = [{ on = "hit", do = "bonus", percent = 9999 }]"#, "from 1 to 500"),
        (r#"rules = [{ on = "hit", do = "bonus", percent = [1, 2, 3] }]"#, "whole number"),
        (r#"rules = [{ on = "hit", do = "bonus", percent = 1.5 }]"#, "whole number"),
        (r#"rules = [{ on = "kill", do = "lightning", count = 3, damage = 5 }]"#, "cannot follow"),
        (r#"rules = [{ on = "move", if = "boss", do = "recharge" }]"#, "no goblin"),
        (
            r#"rules = [{ on = "timer", do = "lightning", count = 3, damage = 5 }]"#,
            "`interval` is missing",
        ),
        (
            r#"rules = [{ on = "shoot", every = 7, do = "echo", count = 1, percent = 50 }]"#,
            "divide 60",
        ),
        (r#"rules = [{ on = "hit", with = "bomb", do = "heavy" }]"#, "no hit with"),
        (
            r#"rules = [{ on = "kill", do = "burst", ahead = 9, radius = 50, damage = 1 }]"#,
            "no aim",
        ),
        ("stats = { sped = 10 }", "`sped` has no meaning"),
        ("colour = 3", "unknown field"),
    ] {
        let message = with_relic(line).unwrap_err();
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn line_endings_change_nothing_and_a_figure_changes_the_checksum() {
    let checksum = |change: fn(String) -> String| {
        CardTable::read(texts().map(change).each_ref().map(String::as_str)).unwrap().checksum()
    };
    assert_eq!(checksum(|text| text.replace('\n', "\r\n")), CardTable::get().checksum());
    assert_ne!(
        checksum(|text| text.replace("damage = 4", "damage = 5")),
        CardTable::get().checksum()
    );
}
