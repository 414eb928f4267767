//! Bots on an expedition: each mode's own in its stages, and a voter between them.

use gobsmack_protocol::expedition::{Interlude, Journey, Part, Party, STOP, Stage, welcome_to};
use gobsmack_protocol::{ClientMessage, Malformed, Mode, Welcome};
use gobsmack_session::Session;
use gobsmack_session::expedition::follow_interlude;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::auto_restart::{AutoRestart, only_bots};
use crate::{Bot, Style, Tally, bot_with};

pub(crate) fn bot(style: &Style, welcome: &Welcome, seed: u64) -> Result<Box<dyn Bot>, Malformed> {
    let Stage { journey, part, .. } = Stage::decode(&welcome.stage)?;
    match part {
        Part::Play { mode, stage } => bot_with(style, &welcome_to(mode, stage, welcome), seed),
        Part::Interlude(interlude) => Ok(Box::new(Voter {
            vote: vote(&interlude, &journey, seed),
            is_over: matches!(interlude, Interlude::Results(_)),
            party: None,
            auto_restart: AutoRestart::default(),
        })),
    }
}

/// The mode whose rules a room is playing by. There is none between an expedition's stages.
pub fn mode_in_play(welcome: &Welcome) -> Option<Mode> {
    match welcome.room_settings.mode {
        Mode::Expedition => match Stage::decode(&welcome.stage).ok()?.part {
            Part::Play { mode, .. } => Some(mode),
            Part::Interlude(_) => None,
        },
        mode => Some(mode),
    }
}

/// A bot takes any way, and stops once it has won.
pub fn vote(interlude: &Interlude, journey: &Journey, seed: u64) -> Option<u8> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed.wrapping_add(journey.cleared.into()));
    match interlude {
        Interlude::Map | Interlude::Retry => Some(rng.random_range(0..interlude.options(journey))),
        Interlude::Ending => Some(STOP),
        Interlude::Results(_) => None,
    }
}

struct Voter {
    /// Until it has been cast.
    vote: Option<u8>,
    is_over: bool,
    party: Option<Party>,
    auto_restart: AutoRestart,
}

impl Bot for Voter {
    fn play(&mut self, session: &mut Session) -> Result<(), Malformed> {
        follow_interlude(&mut self.party, session)?;
        if let Some(&seat) = session.welcome().seats.first()
            && let Some(vote) = self.vote.take_if(|_| self.party.is_some() && only_bots(session))
        {
            session.send(ClientMessage::Choose(seat, vote.into()));
        }
        self.auto_restart.restart_if(self.is_over, session);
        Ok(())
    }

    fn tally(&self) -> Tally {
        Tally::default()
    }
}
