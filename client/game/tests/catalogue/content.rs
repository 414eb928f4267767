//! The messages that each kind of content needs, whose ids are made from its keys.

use gobsmack_assets::TUNING;
use gobsmack_game::SKIES;
use gobsmack_game::modes::mode_info;
use gobsmack_gameplay::Hat;
use gobsmack_gameplay::battle::{Family, Fusion, Kit, Power, Upgrade};
use gobsmack_input::actions;
use gobsmack_protocol::battle::Twist;
use gobsmack_protocol::{Difficulty, Mode, QuickCall};
use gobsmack_storage::FEATS;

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
    let same_in_every_mode = Twist::ALL.into_iter().filter(|twist| *twist != Twist::ImpStorm);
    let lessons = modes().flat_map(|mode| mode_info(mode).lessons);
    [
        needs("mode", modes().map(Mode::key), &[""]),
        needs("pitch", modes().map(Mode::key), &[""]),
        needs("footnote", modes().map(Mode::key), &[""]),
        needs("lesson", lessons.map(|lesson| lesson.key), &["", "text"]),
        needs("action", modes().flat_map(actions).map(|action| action.key), &[""]),
        needs("call", QuickCall::ALL.map(QuickCall::key), &[""]),
        needs("upgrade", Upgrade::ALL.map(Upgrade::key), &["", "text", "next-rank"]),
        needs("fusion", Fusion::ALL.map(Fusion::key), &["", "text"]),
        needs("power", Power::ALL.map(Power::key), &["", "text"]),
        needs("kit", Kit::ALL.map(Kit::key), &["", "strength", "handicap"]),
        needs("family", Family::ALL.map(Family::key), &[""]),
        needs("twist", Twist::ALL.map(Twist::key), &[""]),
        needs("twist", same_in_every_mode.map(Twist::key), &["advice"]),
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
