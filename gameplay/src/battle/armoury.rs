//! What heroes may fight with in an arena.

use serde::{Deserialize, Serialize};

use crate::Buttons;
use crate::cards::{CardId, Kit, Tag};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Armoury {
    #[default]
    SwordAndBow,
    /// Gun, sword, bow and bomb, with every hero and card.
    Full,
}

impl Armoury {
    /// The buttons of the weapons that heroes carry.
    pub const fn weapons(self) -> Buttons {
        let always = Buttons::SWORD.union(Buttons::BOW);
        match self {
            Armoury::SwordAndBow => always,
            Armoury::Full => always.union(Buttons::GUN).union(Buttons::BOMB),
        }
    }

    /// The kits that suit those weapons.
    pub const fn kits(self) -> &'static [Kit] {
        match self {
            Armoury::SwordAndBow => &[Kit::Duelist, Kit::Ranger, Kit::Warden, Kit::Turncoat],
            Armoury::Full => &Kit::ALL,
        }
    }

    /// The kit that a player gets: the one they want if it suits, or else the first that does.
    pub fn kit_for(self, wanted: Option<Kit>) -> Kit {
        wanted.filter(|kit| self.kits().contains(kit)).unwrap_or(self.kits()[0])
    }

    /// Whether a card is of use with those weapons.
    pub fn deals(self, card: CardId) -> bool {
        let needs_more = |tag: &Tag| matches!(tag, Tag::Gun | Tag::Bomb | Tag::Jump);
        self == Armoury::Full || !card.card().tags.iter().any(needs_more)
    }
}
