//! A client's end of an expedition between its stages, where there is nothing to predict.

use gobsmack_gameplay::Controls;
use gobsmack_protocol::Malformed;
use gobsmack_protocol::expedition::Party;

use crate::Session;

/// Call each frame. `party` is `None` until the server has sent it.
pub fn follow_interlude(party: &mut Option<Party>, session: &mut Session) -> Result<(), Malformed> {
    if let Some(update) = session.take_update().filter(|update| !update.reliable_state.is_empty()) {
        *party = Some(Party::decode(update.reliable_state)?);
    }
    // Inputs are what tells the server that a player is there.
    let idle = vec![Controls::default(); session.welcome().seats.len()];
    while let Some(tick) = session.next_client_tick() {
        session.play(tick, &idle);
    }
    Ok(())
}
