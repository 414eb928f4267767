//! The client's loop, which is the same in every mode: reconcile with the newest snapshot, and
//! then predict each tick that is due.

use gobsmack_gameplay::{Controls, Predicted, Seat};
use gobsmack_protocol::Malformed;

use super::Prediction;
use crate::{ClientTick, Session, Update};

/// A hero or plane that is played on this machine.
pub struct Own<Hero> {
    pub seat: Seat,
    pub prediction: Prediction<Hero>,
}

/// What a mode's game does at each stage of [`advance`].
pub trait PredictedGame {
    type Hero: Predicted;

    /// One for each of the connection's seats. It is empty until the first snapshot.
    fn own_heroes(&mut self) -> &mut Vec<Own<Self::Hero>>;

    /// Takes in the newest snapshot, which includes reconciling the own heroes.
    fn apply_snapshot(&mut self, update: &Update) -> Result<(), Malformed>;

    /// Comes before the controls of that tick are read.
    fn begin_tick(&mut self, session: &Session, tick: ClientTick);

    /// Steps the own hero at `index`.
    fn predict(&mut self, index: usize, controls: Controls);
}

/// `controls` says what the own hero at an index does in the tick that has just begun.
pub fn advance<Game: PredictedGame>(
    game: &mut Game,
    session: &mut Session,
    mut controls: impl FnMut(&Game, usize) -> Controls,
) -> Result<(), Malformed> {
    if session.is_stalled() {
        for own in game.own_heroes() {
            own.prediction.forget_unconfirmed();
        }
    }
    let seats = session.welcome().seats.clone();
    if let Some(update) = session.take_update() {
        let own = game.own_heroes();
        for (&seat, hero) in seats.iter().zip(&update.view.heroes).skip(own.len()) {
            own.push(Own { seat, prediction: Prediction::new(hero)? });
        }
        game.apply_snapshot(&update)?;
    }
    while let Some(tick) = session.next_client_tick() {
        game.begin_tick(session, tick);
        let count = game.own_heroes().len();
        let held: Vec<_> = (0..count).map(|index| controls(game, index)).collect();
        session.play(tick, &held);
        for (index, controls) in held.into_iter().enumerate() {
            game.predict(index, controls);
        }
    }
    Ok(())
}
