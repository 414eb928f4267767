//! The upgrades that a player is owed, and the three on offer.

use arrayvec::ArrayVec;
use gobsmack_gameplay::battle::{Armoury, Build, Upgrade};
use gobsmack_gameplay::{seconds, whole_seconds};
use gobsmack_protocol::battle::Offer;
use rand::Rng;
use rand::seq::SliceRandom;

const TIME_TO_PICK: u32 = seconds(15);

#[derive(Clone, Copy, Default)]
pub struct Cards {
    pub armoury: Armoury,
    pub picked: u16,
    owed: u16,
    dealt: Option<[Upgrade; 3]>,
    /// Counts down only while someone else is waiting.
    time_left: Option<u32>,
}

impl Cards {
    pub fn new(armoury: Armoury) -> Cards {
        Cards { armoury, ..Cards::default() }
    }

    pub fn offer(&self) -> Option<Offer> {
        let seconds = self.time_left.map(whole_seconds);
        self.dealt.map(|cards| Offer { cards, owed: self.owed, seconds })
    }

    /// Deals if fewer than `earned` picks have been made. Returns the card to take by default, if
    /// the time to pick has run out.
    pub fn step(
        &mut self,
        earned: u16,
        build: Build,
        hurried: bool,
        rng: &mut impl Rng,
    ) -> Option<Upgrade> {
        self.owed = earned.saturating_sub(self.picked);
        if self.owed > 0 && self.dealt.is_none() {
            self.dealt = self.deal(build, rng);
        }
        let [first, ..] = self.dealt?;
        self.time_left = hurried.then(|| self.time_left.map_or(TIME_TO_PICK, |ticks| ticks - 1));
        (self.time_left == Some(0)).then_some(first)
    }

    /// Says whether the upgrade was on offer.
    pub fn pick(&mut self, upgrade: Upgrade) -> bool {
        let offered = self.dealt.take_if(|cards| cards.contains(&upgrade)).is_some();
        if offered {
            self.picked += 1;
            self.owed -= 1;
            self.time_left = None;
        }
        offered
    }

    /// Whether there is a pick to make now, or one about to be dealt.
    pub fn is_owed(&self, build: Build) -> bool {
        self.owed > 0 && self.open(build).count() >= 3
    }

    fn open(&self, build: Build) -> impl Iterator<Item = Upgrade> {
        self.armoury
            .deck()
            .iter()
            .copied()
            .filter(move |upgrade| build.rank(*upgrade) < Upgrade::TOP_RANK)
    }

    /// Three different cards. The first suits the kit, so that a build can always go on.
    fn deal(&self, build: Build, rng: &mut impl Rng) -> Option<[Upgrade; 3]> {
        let mut deck: ArrayVec<_, { Upgrade::ALL.len() }> = self.open(build).collect();
        deck.shuffle(rng);
        if let Some(suited) = deck.iter().position(|upgrade| upgrade.family() == build.kit.family())
        {
            deck.swap(0, suited);
        }
        deck.first_chunk().copied()
    }
}
