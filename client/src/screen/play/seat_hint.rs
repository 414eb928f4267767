//! The line that tells those at this screen how to get a hero, or why they have none.

use std::time::Duration;

use gobsmack_gameplay::SEATS;
use gobsmack_net::Link;

use crate::couch::{guests, tag};
use crate::input::Device;
use crate::screen::App;

/// A pad that lies unused should not be mentioned for the whole of a game.
const INVITES_FOR: Duration = Duration::from_secs(12);

#[derive(Default)]
pub struct SeatHint {
    /// The device that could join, and since when.
    spare: Option<(Device, Duration)>,
}

impl SeatHint {
    /// While `at_ease`, there is time to read an invitation however old it is.
    pub fn line(&mut self, link: &Link, at_ease: bool, app: &App) -> Option<String> {
        let since =
            |device| self.spare.filter(|(old, _)| *old == device).unwrap_or((device, app.now));
        self.spare = app.couch.spare().map(since);
        let is_fresh = self.spare.is_some_and(|(_, since)| app.now < since + INVITES_FOR);
        let or_spare = guests::invitation(app)
            .map(|how| format!(", or press {how} as them"))
            .unwrap_or_default();
        let unplugged = app
            .couch
            .orphan()
            .map(|orphan| format!("{} has no pad. Plug one in{or_spare}.", tag(orphan.place)));
        let invitation = guests::invitation(app).filter(|_| is_fresh || at_ease);
        unplugged
            .or_else(|| waiting(link, app))
            .or(invitation.map(|how| format!("Another player? {how}")))
    }
}

/// About those who have no seat.
pub fn waiting(link: &Link, app: &App) -> Option<String> {
    let session = link.latest()?;
    let places = app.couch.local_players().iter().map(|local_player| local_player.place);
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
