//! On a first run, the goblins wait until the player has moved, jumped and fired.

use gobsmack_gameplay::{Buttons, SEATS, Seat, seconds};
use gobsmack_protocol::PlayerInfo;

const LESSONS: [Buttons; 3] = [Buttons::LEFT.union(Buttons::RIGHT), Buttons::UP, Buttons::GUN];
/// The longest that other people are kept waiting.
const PATIENCE: u32 = seconds(20);

#[derive(Default)]
pub struct Tuition {
    tried: [Buttons; SEATS],
    ticks: u32,
}

impl Tuition {
    pub fn note(&mut self, seat: Seat, buttons: Buttons) {
        self.tried[seat.index()] |= buttons;
    }

    /// Counts a tick, and says whether the goblins are still to wait.
    pub fn step<'a>(&mut self, players: impl Iterator<Item = (Seat, &'a PlayerInfo)>) -> bool {
        self.ticks = self.ticks.saturating_add(1);
        let is_learning =
            |seat: Seat| !LESSONS.iter().all(|it| self.tried[seat.index()].intersects(*it));
        let mut people = 0;
        let mut has_learner = false;
        for (seat, info) in players.filter(|(_, info)| !info.bot) {
            people += 1;
            has_learner |= info.is_new && is_learning(seat);
        }
        has_learner && (people == 1 || self.ticks < PATIENCE)
    }
}
