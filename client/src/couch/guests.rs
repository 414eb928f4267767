//! How guests join, dress and leave before a run, on the Solo screen and in the lobby.

use gobsmack_protocol::Mode;
use gobsmack_sound::Effect;

use super::Sitter;
use crate::commands::{BACK, JOIN};
use crate::input::Event;
use crate::menu::Cue;
use crate::scene::guide;
use crate::screen::Kit;

/// Says whether an event was a guest's. The rest are for the screen's menu.
pub fn event(event: &Event, mode: Mode, kit: &mut Kit) -> bool {
    if kit.couch.admit(event) {
        kit.speaker.play(Effect::Revive);
        return true;
    }
    // Whoever picks up the menu is the first player, if theirs was the pad that was pulled out.
    if let (Some(device), Some(_)) = (event.device(), event.pressed()) {
        kit.couch.hand_to_orphan(device);
    }
    let mut guests = kit.couch.sitters.iter_mut().skip(1);
    let Some(guest) = guests.find(|guest| guest.device.is_some() && guest.device == event.device())
    else {
        return false;
    };
    match Cue::of(event) {
        Some(Cue::Across(step)) => {
            guest.outfit.kit = guest.outfit.next_kit(&kit.career, mode, step)
        }
        Some(Cue::Down(step)) => guest.outfit.look = guest.outfit.next_look(&kit.career, step),
        Some(Cue::Back) => {
            let place = guest.place;
            kit.couch.drop_out(place);
        }
        // The mouse works the menu, whoever has the keyboard.
        cue => return cue.is_some(),
    }
    kit.speaker.play(Effect::MenuMove);
    true
}

/// Call each frame. Before a run there is no hero to keep for a pad that has been pulled out.
pub fn follow_pads(kit: &mut Kit) {
    kit.couch.follow_pads(kit.input.pads());
    if let Some(orphan) = kit.couch.orphan().filter(|orphan| orphan.place > 0) {
        kit.couch.drop_out(orphan.place);
    }
}

/// What a guest can do.
pub fn hint(guest: &Sitter, mode: Mode, kit: &Kit) -> String {
    let back = BACK.label(kit.input.look_of(guest.device.unwrap_or_default())).unwrap_or_default();
    let dress = if guide(mode).kits.is_empty() { "" } else { "←→ kit · ↑↓ look · " };
    format!("{dress}{back} leaves")
}

/// How to join, if a device is free to.
pub fn invitation(kit: &Kit) -> Option<String> {
    Some(format!("{} to join", JOIN.label(kit.input.look_of(kit.couch.spare()?))?))
}
