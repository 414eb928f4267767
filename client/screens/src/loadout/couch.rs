//! The guests on the couch, along the bottom of the Solo screen.

use glam::Vec2;
use gobsmack_game::content::Content;
use gobsmack_game::couch::tag;
use gobsmack_game::modes::mode_info;
use gobsmack_game::unlocks::kit_summary;
use gobsmack_locale::tr;
use gobsmack_protocol::MAX_OWN_SEATS;
use gobsmack_render::palette::{CREAM, EDGE, GOLD, INK, LILAC};
use gobsmack_render::{Art, Style};
use gobsmack_ui::Ui;

use crate::{User, guests};

const SLOT: Vec2 = Vec2::new(308.0, 56.0);
const TOP: f32 = 656.0;

pub fn draw(ui: &mut Ui, user: &mut User, middle: f32) {
    guests::drop_unplugged(&mut user.couch, &ui.devices);
    user.couch.renumber();
    let mode = user.career.mode;
    let local_players = user.couch.local_players().to_vec();
    ui.window.set_subtitle(tr!("loadout-solo-heading.title", count = local_players.len()));
    let corner =
        |column: usize| Vec2::new(middle - 470.0 + (SLOT.x + 8.0) * (column - 1) as f32, TOP);
    for (column, guest) in local_players.iter().enumerate().skip(1) {
        let at = |x: f32, y: f32| corner(column) + Vec2::new(x, y);
        let hint = guests::hint(guest, mode, &ui.devices);
        let outfit = guest.outfit(&user.career);
        let painter = &mut ui.painter;
        let mut about = format!("{} {}", tag(guest.local_index), guest.name(&user.name));
        let mut icon = mode_info(mode).icon;
        if !mode_info(mode).kits.is_empty() {
            let kit = kit_summary(mode, outfit.kit);
            about += &format!(" · {} · {}", kit.name, outfit.hat().name());
            icon = kit.icon;
        }
        painter.panel(corner(column), SLOT);
        painter.draw(Art::Small(icon, 60), at(28.0, 28.0));
        painter.text_within(&about, at(56.0, 18.0), Style::left(16, CREAM), SLOT.x - 64.0);
        painter.text(&hint, at(56.0, 40.0), Style::left(13, LILAC));
    }
    if local_players.len() < MAX_OWN_SEATS {
        let player = tag(local_players.len() as u8);
        let (words, colour) = match guests::join_button(&user.couch, &ui.devices) {
            Some(button) => (tr!("loadout-guest-join", player = player, button = button), GOLD),
            None => (tr!("loadout-guest-needs-pad", player = player), LILAC),
        };
        let corner = corner(local_players.len());
        ui.painter.draw(Art::plate(SLOT, INK, 0.6, Some(EDGE)), corner);
        ui.painter.text(&words, corner + SLOT / 2.0, Style::centre(17, colour));
    }
}
