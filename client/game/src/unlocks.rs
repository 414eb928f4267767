//! The kits and hats that a player may choose from: those that their machine's career has unlocked.

use gobsmack_gameplay::Seat;
use gobsmack_gameplay::battle::Kit;
use gobsmack_gameplay::{Buttons, Hat};
use gobsmack_input::has_action;
use gobsmack_protocol::{Mode, RoomSettings};
use gobsmack_session::Session;
use gobsmack_storage::{Career, Reward};
use gobsmack_ui::next;

use crate::content::hat_picture;
use crate::hero_art::Arm;
use crate::menu_figure::MenuFigure;
use crate::modes::mode_info;

pub fn next_kit(current: Kit, career: &Career, mode: Mode, step: i32) -> Kit {
    let unlocked = |kit: &Kit| career.feats.lock(Reward::Kit(*kit)).is_none();
    let mut kits = mode_info(mode).kits.iter().copied().filter(unlocked).peekable();
    if kits.peek().is_some() { next(kits, &kit_in(mode, current), step) } else { current }
}

pub fn next_hat(current: u8, career: &Career, step: i32) -> u8 {
    let unlocked = |hat: &Hat| career.feats.lock(Reward::Hat(*hat)).is_none();
    next(Hat::ALL.into_iter().filter(unlocked).map(Hat::id), &current, step)
}

/// The kit that a player who wants this one gets in a mode.
pub fn kit_in(mode: Mode, wanted: Kit) -> Kit {
    let kits = mode_info(mode).kits;
    if kits.contains(&wanted) { wanted } else { kits.first().copied().unwrap_or(wanted) }
}

/// The kit that the roster gives a seat. Where there is a build, its kit is the one in play.
pub fn kit_of(seat: Seat, session: &Session) -> Kit {
    let player = session.roster().iter().find(|player| player.seat == seat);
    let wanted = player.and_then(|player| Kit::from_index(player.player_info.kit));
    kit_for(&session.welcome().room_settings, wanted.unwrap_or_default())
}

/// The kit that a player who wants this one gets in a room. A daily sets its own.
pub fn kit_for(settings: &RoomSettings, wanted: Kit) -> Kit {
    settings.challenge.hero().unwrap_or(kit_in(settings.mode, wanted))
}

pub fn turn_kit(career: &mut Career, mode: Mode, step: i32) {
    career.kit = next_kit(career.kit, career, mode, step);
}

pub fn turn_hat(career: &mut Career, step: i32) {
    career.look = next_hat(career.look, career, step);
}

/// An idle hero, with its kit's best weapon, or a plane in a mode that has no kits.
pub fn hero_figure(mode: Mode, kit: Kit, colour: usize, hat_id: u8) -> MenuFigure<'static> {
    if mode_info(mode).kits.is_empty() {
        return MenuFigure::plane("idle", colour);
    }
    let kit = kit_in(mode, kit);
    let has_bow = kit == Kit::Ranger;
    let since_swing = (!has_bow
        && (is_gunless(mode) || matches!(kit, Kit::Duelist | Kit::Warden | Kit::Turncoat)))
    .then_some(f32::MAX);
    let arm = if has_bow { Arm::Bow } else { Arm::Gun };
    MenuFigure {
        arm,
        hat: hat_picture(hat_id),
        since_swing,
        ..MenuFigure::hero(kit, "idle", colour)
    }
}

fn is_gunless(mode: Mode) -> bool {
    !has_action(mode, Buttons::GUN)
}
