//! How guests join, dress and leave before a run, on the Solo screen and in the lobby.

use gobsmack_game::couch::{Couch, LocalPlayer};
use gobsmack_game::modes::mode_info;
use gobsmack_game::unlocks::{next_hat, next_kit};
use gobsmack_input::commands::{BACK, JOIN};
use gobsmack_input::{Devices, Event, MenuAction};
use gobsmack_locale::tr;
use gobsmack_protocol::Mode;
use gobsmack_sound::Effect;
use gobsmack_ui::Ui;

use crate::User;

/// Says whether an event was a guest's. The rest are for the screen's menu.
pub fn event(event: &Event, mode: Mode, ui: &mut Ui, user: &mut User) -> bool {
    if user.couch.admit(event) {
        ui.speaker.play(Effect::Revive);
        return true;
    }
    // If the first player's pad was unplugged, the next device to be pressed becomes theirs.
    if let (Some(device), Some(_)) = (event.device(), event.pressed()) {
        user.couch.hand_to_orphan(device);
    }
    let Some(guest) = event.device().and_then(|device| user.couch.guest_mut(device)) else {
        return false;
    };
    match MenuAction::of(event) {
        Some(MenuAction::Across(step)) => {
            guest.outfit.kit = next_kit(guest.outfit.kit, &user.career, mode, step)
        }
        Some(MenuAction::Down(step)) => {
            guest.outfit.look = next_hat(guest.outfit.look, &user.career, step)
        }
        Some(MenuAction::Back) => {
            let local_index = guest.local_index;
            user.couch.drop_out(local_index);
        }
        // The mouse works the menu, whoever has the keyboard.
        menu_action => return menu_action.is_some(),
    }
    ui.speaker.play(Effect::MenuMove);
    true
}

/// Call each frame. Before a run there is no hero to keep for a pad that has been pulled out.
pub fn drop_unplugged(couch: &mut Couch, devices: &Devices) {
    couch.set_pads(devices.pads());
    if let Some(orphan) = couch.orphan().filter(|orphan| orphan.local_index > 0) {
        couch.drop_out(orphan.local_index);
    }
}

/// What a guest can do.
pub fn hint(guest: &LocalPlayer, mode: Mode, devices: &Devices) -> String {
    let back = BACK.label(devices.glyphs_of(guest.device.unwrap_or_default())).unwrap_or_default();
    if mode_info(mode).kits.is_empty() {
        tr!("guest-hint", button = back)
    } else {
        tr!("guest-hint-with-heroes", button = back)
    }
}

/// The label of the button that joins, if there is a spare device.
pub fn join_button(couch: &Couch, devices: &Devices) -> Option<String> {
    JOIN.label(devices.glyphs_of(couch.spare()?))
}
