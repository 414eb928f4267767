//! The line that tells those at this screen how to get a hero, or why they have none.

use std::time::Duration;

use gobsmack_game::couch::{Couch, tag};
use gobsmack_gameplay::SEATS;
use gobsmack_input::Device;
use gobsmack_locale::tr;
use gobsmack_net::Link;
use gobsmack_ui::Ui;

use crate::guests;

/// A pad that lies unused should not be mentioned for the whole of a game.
const INVITES_FOR: Duration = Duration::from_secs(12);

#[derive(Default)]
pub struct SeatHint {
    /// The device that could join, and since when.
    spare: Option<(Device, Duration)>,
}

impl SeatHint {
    /// While `paused`, the invitation to join shows however long the device has been spare.
    pub fn line(&mut self, link: &Link, paused: bool, ui: &Ui, couch: &Couch) -> Option<String> {
        let since =
            |device| self.spare.filter(|(old, _)| *old == device).unwrap_or((device, ui.now));
        self.spare = couch.spare().map(since);
        let is_fresh = self.spare.is_some_and(|(_, since)| ui.now < since + INVITES_FOR);
        let button = guests::join_button(couch, &ui.devices);
        if let Some(orphan) = couch.orphan() {
            let player = tag(orphan.local_index);
            return Some(match button {
                Some(button) => tr!("seat-hint-no-pad-or-spare", player = player, button = button),
                None => tr!("seat-hint-no-pad", player = player),
            });
        }
        match (waiting(link, couch), button) {
            (Some(waiting), _) => Some(waiting),
            (None, Some(button)) if is_fresh || paused => {
                Some(tr!("seat-hint-invitation", button = button))
            }
            _ => None,
        }
    }
}

/// Says which players on the couch have no seat, and why.
pub fn waiting(link: &Link, couch: &Couch) -> Option<String> {
    let session = link.latest()?;
    let local_indices = couch.local_players().iter().map(|player| player.local_index);
    let unseated =
        local_indices.filter(|local_index| session.welcome().seat(*local_index).is_none()).map(tag);
    let players =
        unseated.reduce(|list, next| tr!("seat-hint-list", players = list, player = next))?;
    Some(match link.seat_error() {
        Some(why) => tr!("seat-hint-refused", players = players, reason = why.to_string()),
        None if session.welcome().seats.is_empty() => tr!("seat-hint-watching"),
        None if session.roster().len() == SEATS => {
            tr!("seat-hint-full", players = players)
        }
        None => tr!("seat-hint-finding", players = players),
    })
}
