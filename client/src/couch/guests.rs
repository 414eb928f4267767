//! How guests join, dress and leave before a run, on the Solo screen and in the lobby.

use gobsmack_protocol::Mode;
use gobsmack_sound::Effect;

use super::LocalPlayer;
use crate::commands::{BACK, JOIN};
use crate::input::Event;
use crate::menu::Gesture;
use crate::scene::guide;
use crate::screen::App;

/// Says whether an event was a guest's. The rest are for the screen's menu.
pub fn event(event: &Event, mode: Mode, app: &mut App) -> bool {
    if app.couch.admit(event) {
        app.speaker.play(Effect::Revive);
        return true;
    }
    // Whoever picks up the menu is the first player, if theirs was the pad that was pulled out.
    if let (Some(device), Some(_)) = (event.device(), event.pressed()) {
        app.couch.hand_to_orphan(device);
    }
    let mut guests = app.couch.local_players.iter_mut().skip(1);
    let Some(guest) = guests.find(|guest| guest.device.is_some() && guest.device == event.device())
    else {
        return false;
    };
    match Gesture::of(event) {
        Some(Gesture::Across(step)) => {
            guest.outfit.kit = guest.outfit.next_kit(&app.career, mode, step)
        }
        Some(Gesture::Down(step)) => guest.outfit.look = guest.outfit.next_look(&app.career, step),
        Some(Gesture::Back) => {
            let place = guest.place;
            app.couch.drop_out(place);
        }
        // The mouse works the menu, whoever has the keyboard.
        gesture => return gesture.is_some(),
    }
    app.speaker.play(Effect::MenuMove);
    true
}

/// Call each frame. Before a run there is no hero to keep for a pad that has been pulled out.
pub fn follow_pads(app: &mut App) {
    app.couch.follow_pads(app.input.pads());
    if let Some(orphan) = app.couch.orphan().filter(|orphan| orphan.place > 0) {
        app.couch.drop_out(orphan.place);
    }
}

/// What a guest can do.
pub fn hint(guest: &LocalPlayer, mode: Mode, app: &App) -> String {
    let back = BACK.label(app.input.look_of(guest.device.unwrap_or_default())).unwrap_or_default();
    let dress = if guide(mode).kits.is_empty() { "" } else { "←→ kit · ↑↓ look · " };
    format!("{dress}{back} leaves")
}

/// How to join, if a device is free to.
pub fn invitation(app: &App) -> Option<String> {
    Some(format!("{} to join", JOIN.label(app.input.look_of(app.couch.spare()?))?))
}
