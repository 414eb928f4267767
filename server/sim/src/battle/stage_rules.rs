//! A battle as one stage of an expedition.

use gobsmack_gameplay::{Seat, seconds};
use gobsmack_protocol::expedition::Defeat;

use super::director::{Director, Script};
use super::history::History;
use super::horde::{Horde, MAX_ALIVE};
use super::player::Carried;
use super::{Battle, LAST_SAVED_WAVE, ModeRules};
use crate::expedition::stage::{Outcome, StageRules};

/// The last blow is seen to land before the stage changes.
const DEFEAT_SHOWS: u32 = seconds(2);

impl<M: ModeRules> Battle<M> {
    pub fn following(mut self, script: Script) -> Self {
        self.director = Director::following(script, M::tuning(), self.setup.difficulty);
        if self.director.modifiers().low_gravity {
            self.mode.lower_gravity();
        }
        // A stage is too short to warm up in, so it starts with room for a horde.
        self.history = History::with_capacity(MAX_ALIVE);
        self.horde = Horde::with_capacity(MAX_ALIVE);
        self
    }

    fn defeat(&self) -> Defeat {
        let status = self.status();
        Defeat {
            mode: self.setup.mode,
            wave: status.wave,
            goblins_left: status.goblins_left,
            last_blow: status.last_blow,
            breeds: M::tuning().bestiary.breeds(),
        }
    }
}

impl<M: ModeRules> StageRules for Battle<M> {
    fn load_hero(&mut self, seat: Seat, hero: &Carried) {
        let Some(player) = self.party.get_mut(seat) else { return };
        player.resume(hero);
        if self.run_state.is_over() {
            player.fall();
        }
    }

    fn save_hero(&self, seat: Seat, hero: &mut Carried) {
        if let Some(player) = self.party.get(seat) {
            *hero = player.carried();
        }
    }

    fn set_departed_score(&mut self, score: u32) {
        self.party.set_departed_score(score);
    }

    fn next_wave(&self) -> Option<u16> {
        Some(self.director.wave())
    }

    fn skip_to(&mut self, wave: u16) {
        self.director.skip_to(wave.min(LAST_SAVED_WAVE));
    }

    fn delay_first_wave(&mut self) {
        self.director.delay_first_wave();
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.director.is_finished() {
            return Some(Outcome::Cleared);
        }
        self.run_state
            .has_been_over_for(DEFEAT_SHOWS, self.now)
            .then(|| Outcome::Lost(self.defeat()))
    }
}
