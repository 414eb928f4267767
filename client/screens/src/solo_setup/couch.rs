//! The guests on the couch, along the bottom of the Solo screen.

use gobsmack_art::Surface;
use gobsmack_game::content::Content;
use gobsmack_game::couch::{LocalPlayer, tag};
use gobsmack_game::unlocks::kit_in;
use gobsmack_input::Devices;
use gobsmack_locale::tr;
use gobsmack_protocol::MAX_OWN_SEATS;
use gobsmack_ui::widgets::{column, note, row, strip, text};
use gobsmack_ui::{Node, Tone};

use crate::outfit::has_kits;
use crate::{User, guests};

pub fn node<'a, A>(user: &User, devices: &Devices) -> Node<'a, A> {
    let players = user.couch.local_players();
    let player = tag(players.len() as u8);
    let invitation = match guests::join_button(&user.couch, devices) {
        Some(button) => text(tr!("setup-guest-join", player = player, button = button))
            .size(15)
            .tone(Tone::Accent),
        None => note(tr!("setup-guest-needs-pad", player = player)),
    };
    let invitation = (players.len() < MAX_OWN_SEATS).then(|| strip([invitation.centred()]));
    row(players[1..].iter().map(|player| guest(player, user, devices))).with(invitation).centred()
}

fn guest<'a, A>(guest: &LocalPlayer, user: &User, devices: &Devices) -> Node<'a, A> {
    let mode = user.career.mode;
    let outfit = guest.outfit(&user.career);
    let mut about = format!("{} {}", tag(guest.local_index), guest.name(&user.name));
    if has_kits(mode) {
        about += &format!(" · {} · {}", kit_in(mode, outfit.kit).name(), outfit.hat().name());
    }
    let lines = [text(about).size(14), note(guests::hint(guest, mode, devices)).size(12)];
    column(lines).gap(0.0).on(Surface::Iron(Surface::IRON)).pad(14.0, 8.0)
}
