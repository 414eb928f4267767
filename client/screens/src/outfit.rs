//! Turning through the heroes and their looks, and showing the one that is chosen.

use glam::Vec2;
use gobsmack_game::content::{Content, move_icon};
use gobsmack_game::modes::mode_info;
use gobsmack_game::portrait::stage;
use gobsmack_game::unlocks;
use gobsmack_gameplay::battle::Kit;
use gobsmack_locale::tr;
use gobsmack_protocol::{Mode, RoomSettings};
use gobsmack_render::palette::GOLD;
use gobsmack_render::{Align, Art, DrawParams};
use gobsmack_storage::Career;
use gobsmack_ui::widgets::{column, heading, icon, row, setting_row, stepper, text};
use gobsmack_ui::{Change, Node, Tone};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OutfitDial {
    Kit,
    Look,
}

impl OutfitDial {
    /// Among those that are unlocked.
    pub fn turn(self, change: Change, mode: Mode, career: &mut Career) {
        match self {
            OutfitDial::Kit => unlocks::turn_kit(career, mode, change.step()),
            OutfitDial::Look => unlocks::turn_hat(career, change.step()),
        }
    }
}

pub fn has_kits(mode: Mode) -> bool {
    !mode_info(mode).kits.is_empty()
}

pub fn rows<'a, A>(mode: Mode, career: &Career, action: fn(OutfitDial) -> A) -> Vec<Node<'a, A>> {
    if !has_kits(mode) {
        return Vec::new();
    }
    vec![
        setting_row(
            tr!("setup-hero"),
            stepper(unlocks::kit_in(mode, career.kit).name()),
            action(OutfitDial::Kit),
        ),
        setting_row(tr!("setup-look"), stepper(career.hat().name()), action(OutfitDial::Look)),
    ]
}

/// Those for a run, whose hero a daily may have chosen already.
pub fn rows_for_run<'a, A>(
    settings: &RoomSettings,
    career: &Career,
    action: fn(OutfitDial) -> A,
) -> Vec<Node<'a, A>> {
    let mut rows = rows(settings.mode, career, action);
    if settings.challenge.hero().is_some() && !rows.is_empty() {
        rows.remove(0);
    }
    rows
}

/// The hero, large and lit from behind. It takes any spare height.
pub fn showcase<'a, A>(mode: Mode, kit: Kit, look: u8) -> Node<'a, A> {
    let figure = unlocks::hero_figure(mode, kit, 0, look);
    let lift = Vec2::Y * if has_kits(mode) { 0.0 } else { 40.0 };
    let hero = stage(
        Vec2::new(220.0, 250.0),
        if has_kits(mode) { 255 } else { 210 },
        move |painter, ground, time| {
            painter.draw_with(
                Art::Small("rays", 60),
                ground - Vec2::Y * 44.0,
                DrawParams { size: 1.3, alpha: 0.3, tint: GOLD },
            );
            figure.draw(painter, ground - lift, time)
        },
    );
    column([hero]).align(Align::Centre).justify(Align::Right).grow()
}

/// The hero that a player who wants this one gets, with their move.
pub fn hero_summary<'a, A>(mode: Mode, wanted: Kit) -> Option<Node<'a, A>> {
    let kit = unlocks::kit_in(mode, wanted);
    let name = heading(kit.message().attribute("move"), 18).tone(Tone::Accent);
    let words = column([name, text(kit.card().description()).size(14).figures()]);
    has_kits(mode).then(|| row([icon(move_icon(kit), 78, 50.0), words.gap(1.0).share(1.0)]))
}
