//! The names, descriptions and pictures of kits, upgrades and other content, found by their keys.

use std::sync::LazyLock;

use gobsmack_gameplay::battle::{Family, Fusion, Kit, Power, Upgrade};
use gobsmack_gameplay::{Hat, Seat};
use gobsmack_locale::{ContentText, tr};
use gobsmack_session::Session;
use gobsmack_storage::{Feat, Reward};

pub trait Content: Copy {
    fn message(self) -> ContentText;

    /// The name of its picture.
    fn icon(self) -> &'static str;

    fn name(self) -> String {
        self.message().name()
    }

    /// What an upgrade, a fusion or a power does.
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

impl_content!(Upgrade, kind = "upgrade", picture = "icon");
impl_content!(Fusion, kind = "fusion", picture = "icon");
impl_content!(Kit, kind = "kit", picture = "icon");
impl_content!(Power, kind = "power", picture = "drop");
impl_content!(Hat, kind = "hat", picture = "hat");

/// What a second or third rank adds.
pub fn next_rank(upgrade: Upgrade) -> String {
    upgrade.message().attribute("next-rank")
}

pub fn family_name(family: Family) -> String {
    ContentText::new("family", family.key()).name()
}

pub fn feat_message(feat: &Feat) -> ContentText {
    ContentText::new("feat", feat.key)
}

pub fn reward_name(reward: Reward) -> String {
    match reward {
        Reward::Kit(kit) => tr!("reward-kit", kit = kit.name()),
        Reward::Look(hat) => tr!("reward-look", look = hat.name()),
    }
}

pub fn reward_unlocked(reward: Reward) -> String {
    match reward {
        Reward::Kit(kit) => tr!("reward-kit.unlocked", kit = kit.name()),
        Reward::Look(hat) => tr!("reward-look.unlocked", look = hat.name()),
    }
}

/// The picture for a [`Hat::id`]. The bare helmet has none, and nor has an unknown id.
pub fn hat_picture(look: u8) -> Option<&'static str> {
    Hat::from_id(look).filter(|hat| *hat != Hat::Plume).map(Hat::icon)
}

pub fn hat_of(seat: Seat, session: &Session) -> Option<&'static str> {
    hat_picture(session.roster().iter().find(|player| player.seat == seat)?.player_info.look)
}
