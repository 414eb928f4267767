//! The messages that each kind of content needs, whose ids are made from its keys.

use gobsmack_assets::{LEVELS, TUNING};
use gobsmack_game::SKIES;
use gobsmack_game::modes::mode_info;
use gobsmack_gameplay::Hat;
use gobsmack_gameplay::battle::Power;
use gobsmack_gameplay::cards::{Rarity, Stat, Tag};
use gobsmack_input::actions;
use gobsmack_protocol::battle::{EliteTrait, ObjectiveKind, Omen, Refusal, Stall};
use gobsmack_protocol::{Difficulty, Mode, QuickCall, Threat};
use gobsmack_storage::FEATS;

use crate::sources::Use;

/// The numbers of a rule that can differ by rank.
const RANKED_FIGURES: [&str; 9] =
    ["damage", "count", "hits", "radius", "chance", "percent", "interval", "rest", "hold"];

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

/// Each is `{mode}-{name}`, from the modes' tuning.
fn goblin_keys() -> Vec<String> {
    let mut keys = Vec::new();
    for mode in Mode::ALL.iter().map(|mode| mode.key()) {
        let Some(file) = TUNING.get_file(format!("{mode}/goblins.toml")) else { continue };
        let table: toml::Table = toml::from_slice(file.contents()).unwrap();
        for goblin in table["goblin"].as_array().unwrap() {
            keys.push(format!("{mode}-{}", goblin["name"].as_str().unwrap()));
        }
    }
    keys
}

pub fn uses() -> Vec<Use> {
    let modes = || Mode::ALL.iter().copied();
    let threats: Vec<_> = Threat::all().map(|threat| threat.step().to_string()).collect();
    let lessons = modes().flat_map(|mode| mode_info(mode).lessons);
    let maps = LEVELS.dirs().flat_map(|folder| folder.files());
    [
        needs("arena", maps.filter_map(|file| file.path().file_stem()?.to_str()), &[""]),
        needs("mode", modes().map(Mode::key), &[""]),
        needs("pitch", modes().map(Mode::key), &[""]),
        needs("footnote", modes().map(Mode::key), &[""]),
        needs("lesson", lessons.map(|lesson| lesson.key), &["", "text"]),
        needs("action", modes().flat_map(actions).map(|action| action.key), &[""]),
        needs("call", QuickCall::ALL.map(QuickCall::key), &[""]),
        needs("power", Power::ALL.map(Power::key), &["", "text"]),
        needs("stat", Stat::ALL.map(Stat::key), &[""]),
        needs("figure", RANKED_FIGURES, &[""]),
        needs("tag", Tag::ALL.map(Tag::key), &[""]),
        needs("rarity", Rarity::ALL.map(Rarity::key), &[""]),
        needs("refusal", Refusal::ALL.map(Refusal::key), &[""]),
        needs("stall", Stall::ALL.map(Stall::key), &[""]),
        needs("stall", Stall::EVENTS.map(Stall::key), &["map", "story"]),
        needs("stall", [Stall::Camp.key()], &["map"]),
        needs("omen", Omen::ALL.map(Omen::key), &["", "text"]),
        needs("threat", threats.iter().map(String::as_str), &[""]),
        needs("objective", ObjectiveKind::ALL.map(ObjectiveKind::key), &["", "advice", "map"]),
        needs("trait", EliteTrait::ALL.map(EliteTrait::key), &[""]),
        needs("prize", gobsmack_protocol::expedition::Prize::ALL.map(|prize| prize.key()), &[""]),
        needs("sky", SKIES.map(|sky| sky.key), &[""]),
        needs("goblin", goblin_keys().iter().map(String::as_str), &["", "advice"]),
        needs("hint", ["king-1", "king-2", "king-3"], &[""]),
        needs("hat", Hat::ALL.map(Hat::key), &[""]),
        needs("feat", FEATS.iter().map(|feat| feat.key), &["", "task"]),
        needs("difficulty", Difficulty::ALL.map(Difficulty::key), &[""]),
    ]
    .into_iter()
    .flatten()
    .collect()
}
