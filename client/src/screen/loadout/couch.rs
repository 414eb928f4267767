//! The guests on the couch, along the bottom of the Solo screen.

use glam::Vec2;
use gobsmack_protocol::MAX_OWN_SEATS;
use gobsmack_storage::LOOKS;

use crate::couch::{guests, tag};
use crate::painter::{Art, Style};
use crate::palette::{CREAM, EDGE, GOLD, INK, LILAC};
use crate::scene::guide;
use crate::screen::App;
use crate::unlocks::{Outfit, kit_in, kit_lore};

const SLOT: Vec2 = Vec2::new(308.0, 56.0);
const TOP: f32 = 656.0;

pub fn draw(app: &mut App, middle: f32) {
    guests::follow_pads(app);
    app.couch.close_up();
    let mode = app.career.mode;
    let local_players = app.couch.local_players().to_vec();
    app.painter.set_title(&format!("Gobsmack: solo, {} on the couch", local_players.len()));
    let corner =
        |place: usize| Vec2::new(middle - 470.0 + (SLOT.x + 8.0) * (place - 1) as f32, TOP);
    for (place, guest) in local_players.iter().enumerate().skip(1) {
        let at = |x: f32, y: f32| corner(place) + Vec2::new(x, y);
        let hint = guests::hint(guest, mode, app);
        let Outfit { kit: wanted, look } = guest.outfit(&app.career);
        let painter = &mut app.painter;
        let mut about = format!("{} {}", tag(guest.place), guest.name(&app.name));
        let mut icon = guide(mode).icon;
        if !guide(mode).kits.is_empty() {
            about += &format!(" · {:?} · {}", kit_in(mode, wanted), LOOKS[usize::from(look)]);
            icon = kit_lore(mode, wanted).0;
        }
        painter.panel(corner(place), SLOT);
        painter.draw(Art::Small(icon, 60), at(28.0, 28.0));
        painter.text_within(&about, at(56.0, 18.0), Style::left(16, CREAM), SLOT.x - 64.0);
        painter.text(&hint, at(56.0, 40.0), Style::left(13, LILAC));
    }
    if local_players.len() < MAX_OWN_SEATS {
        let (words, colour) = guests::invitation(app)
            .map_or(("Plug in a pad to join".into(), LILAC), |how| (how, GOLD));
        let corner = corner(local_players.len());
        let words = format!("{}: {words}", tag(local_players.len() as u8));
        app.painter.draw(Art::plate(SLOT, INK, 0.6, Some(EDGE)), corner);
        app.painter.text(&words, corner + SLOT / 2.0, Style::centre(17, colour));
    }
}
