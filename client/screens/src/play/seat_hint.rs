//! The line that tells those at this screen how to get a hero, or why they have none.

use std::time::Duration;

use gobsmack_game::couch::{Couch, tag};
use gobsmack_gameplay::SEATS;
use gobsmack_input::Device;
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
    /// While `at_ease`, there is time to read an invitation however old it is.
    pub fn line(&mut self, link: &Link, at_ease: bool, ui: &Ui, couch: &Couch) -> Option<String> {
        let since =
            |device| self.spare.filter(|(old, _)| *old == device).unwrap_or((device, ui.now));
        self.spare = couch.spare().map(since);
        let is_fresh = self.spare.is_some_and(|(_, since)| ui.now < since + INVITES_FOR);
        let or_spare = guests::invitation(couch, &ui.devices)
            .map(|how| format!(", or press {how} as them"))
            .unwrap_or_default();
        let unplugged = couch
            .orphan()
            .map(|orphan| format!("{} has no pad. Plug one in{or_spare}.", tag(orphan.place)));
        let invitation = guests::invitation(couch, &ui.devices).filter(|_| is_fresh || at_ease);
        unplugged
            .or_else(|| waiting(link, couch))
            .or(invitation.map(|how| format!("Another player? {how}")))
    }
}

/// About those who have no seat.
pub fn waiting(link: &Link, couch: &Couch) -> Option<String> {
    let session = link.latest()?;
    let places = couch.local_players().iter().map(|local_player| local_player.place);
    let unseated: Vec<_> =
        places.filter(|place| session.welcome().seat(*place).is_none()).map(tag).collect();
    let who = Some(unseated.join(" and ")).filter(|who| !who.is_empty())?;
    Some(match link.setback() {
        Some(why) => format!("No seat for {who} yet. {why}"),
        None if session.welcome().seats.is_empty() => "Room full: waiting for a seat".into(),
        None if session.roster().len() == SEATS => {
            format!("Room full: no seat yet for {who}")
        }
        None => format!("Finding a seat for {who}…"),
    })
}
