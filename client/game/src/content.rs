//! The names, descriptions and pictures of heroes, upgrades and other content, found by their keys.

use std::sync::LazyLock;

use gobsmack_gameplay::battle::Power;
use gobsmack_gameplay::cards::{CardId, Kit};
use gobsmack_gameplay::{Hat, Seat};
use gobsmack_locale::{ContentText, printable, tr};
use gobsmack_protocol::Mode;
use gobsmack_protocol::battle::Omen;
use gobsmack_session::Session;
use gobsmack_storage::{Feat, Reward};

use crate::card_text::text_at;

pub trait Content: Copy {
    fn message(self) -> ContentText;

    /// The name of its picture.
    fn icon(self) -> &'static str;

    fn name(self) -> String {
        self.message().name()
    }

    /// What it does. A card has the figures of its first rank.
    fn description(self) -> String {
        self.message().attribute("text")
    }
}

/// Its message is `{kind}-{key}`, and its picture is `{picture}_{key}`.
macro_rules! impl_content {
    ($type:ident, kind = $kind:literal, picture = $picture:literal) => {
        impl Content for $type {
            fn message(self) -> ContentText {
                ContentText::new($kind, self.key())
            }

            fn icon(self) -> &'static str {
                static NAMES: LazyLock<[String; $type::ALL.len()]> =
                    LazyLock::new(|| $type::ALL.map(|it| format!("{}_{}", $picture, it.key())));
                &NAMES[usize::from(self.index())]
            }
        }
    };
}

impl_content!(Kit, kind = "hero", picture = "icon");
impl_content!(Power, kind = "power", picture = "drop");
impl_content!(Hat, kind = "hat", picture = "hat");
impl_content!(Omen, kind = "omen", picture = "omen");

impl Content for CardId {
    fn message(self) -> ContentText {
        ContentText::new(self.kind().key(), self.key())
    }

    fn icon(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> =
            LazyLock::new(|| CardId::all().map(|card| format!("icon_{}", card.key())).collect());
        &NAMES[usize::from(self.index())]
    }

    fn description(self) -> String {
        text_at(self, "text", 1)
    }
}

pub fn move_icon(kit: Kit) -> &'static str {
    static NAMES: LazyLock<[String; Kit::ALL.len()]> =
        LazyLock::new(|| Kit::ALL.map(|kit| format!("icon_move_{}", kit.key())));
    &NAMES[usize::from(kit.index())]
}

/// The server lists the goblins, so one may have no message here. It then goes by its key.
pub fn goblin_name(mode: Mode, key: &str) -> String {
    goblin_message(mode, key).map_or_else(|| printable(key), |message| message.name())
}

/// What players are told when it first comes.
pub fn goblin_advice(mode: Mode, key: &str) -> String {
    goblin_message(mode, key).map(|message| message.attribute("advice")).unwrap_or_default()
}

/// What to do about a boss in a phase, counted from 0, if it has hints.
pub fn boss_hint(key: &str, phase: u8) -> Option<String> {
    let message = ContentText::new("hint", &format!("{key}-{}", phase + 1));
    message.exists().then(|| message.name())
}

/// An expedition has the goblins of every mode.
fn goblin_message(mode: Mode, key: &str) -> Option<ContentText> {
    let modes = if mode == Mode::Expedition { Mode::ENDLESS } else { &[mode][..] };
    let mut messages =
        modes.iter().map(|mode| ContentText::new(&format!("goblin-{}", mode.key()), key));
    messages.find(ContentText::exists)
}

pub fn feat_message(feat: &Feat) -> ContentText {
    ContentText::new("feat", feat.key)
}

/// What a feat asks, for something that it still locks.
pub fn locked_by(feat: &Feat) -> String {
    let message = feat_message(feat);
    tr!("heroes-locked", feat = message.name(), task = message.attribute("task"))
}

pub fn reward_name(reward: Reward) -> String {
    match reward {
        Reward::Kit(kit) => tr!("reward-hero", hero = kit.name()),
        Reward::Hat(hat) => tr!("reward-look", look = hat.name()),
        Reward::Relic(relic) => tr!("reward-relic", relic = relic.name()),
    }
}

pub fn reward_unlocked(reward: Reward) -> String {
    match reward {
        Reward::Kit(kit) => tr!("reward-hero.unlocked", hero = kit.name()),
        Reward::Hat(hat) => tr!("reward-look.unlocked", look = hat.name()),
        Reward::Relic(relic) => tr!("reward-relic.unlocked", relic = relic.name()),
    }
}

/// The picture for a [`Hat::id`]. A hero's own headgear has none, and nor has an unknown id.
pub fn hat_picture(hat_id: u8) -> Option<&'static str> {
    Hat::from_id(hat_id).filter(|hat| *hat != Hat::Plume).map(Hat::icon)
}

pub fn hat_of(seat: Seat, session: &Session) -> Option<&'static str> {
    hat_picture(session.roster().iter().find(|player| player.seat == seat)?.player_info.hat)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_of_content_has_its_picture() {
        let mut names = CardId::all().map(CardId::icon).collect::<Vec<_>>();
        names.extend(Kit::ALL.map(move_icon));
        names.extend(Power::ALL.map(Power::icon));
        names.extend(Omen::ALL.map(Omen::icon));
        names.extend(Hat::ALL.into_iter().filter_map(|hat| hat_picture(hat.id())));
        for name in names {
            assert!(gobsmack_art::picture(name, 1.0, 0.0).is_ok(), "{name}");
        }
    }

    #[test]
    fn a_goblin_with_no_message_goes_by_its_key() {
        assert_eq!(goblin_name(Mode::Siege, "shield_bearer"), "Shield Bearer");
        for key in ["shield_bearer", "grunt.advice", ""] {
            assert_eq!(goblin_name(Mode::Warren, key), key);
            assert_eq!(goblin_advice(Mode::Warren, key), "");
        }
    }
}
