//! What marks a goblin out: a banner's aura, hardening, and an elite's trait.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::Vector;
use gobsmack_gameplay::battle::Breed;
use gobsmack_locale::ContentText;
use gobsmack_protocol::battle::EliteTrait;
use gobsmack_render::palette::GOLD;
use gobsmack_render::{Art, DrawParams, Painter, Style};
use gobsmack_session::battle::Goblin;

use crate::camera::pixels;

const AURA: Colour = Colour::hex(0xc890ff);
/// Half the width of its picture.
const AURA_DRAWN: f32 = 200.0;

fn trait_picture(elite: EliteTrait) -> &'static str {
    match elite {
        EliteTrait::Swift => "trait_swift",
        EliteTrait::Armoured => "trait_armoured",
        EliteTrait::Volatile => "trait_volatile",
        EliteTrait::Mending => "trait_mending",
        EliteTrait::Brood => "trait_brood",
    }
}

pub fn draw_aura(painter: &mut Painter, breed: &Breed, feet: Vec2, alpha: f32) {
    if breed.aura > 0 {
        let size = pixels(Vector::X * breed.aura).x / AURA_DRAWN;
        let draw_params = DrawParams { tint: AURA, alpha: 0.7 * alpha, size };
        painter.draw_with(Art::picture("banner_aura"), feet, draw_params);
    }
}

/// In a crowd, names would hide the fight.
pub fn draw(painter: &mut Painter, goblin: &Goblin, feet: Vec2, is_crowded: bool) {
    let size = pixels(goblin.hitbox.size());
    if goblin.look.hardened && !goblin.out_of_reach {
        painter.draw(Art::Small("status_hardened", 75), feet - Vec2::Y * size.y * 0.3);
    }
    let Some(elite) = goblin.look.elite else { return };
    let over = feet - Vec2::Y * (size.y + 24.0);
    painter.draw(Art::picture("elite"), over - Vec2::X * 12.0);
    painter.draw(Art::picture(trait_picture(elite)), over + Vec2::X * 14.0);
    if !is_crowded {
        let name = ContentText::new("trait", elite.key()).name();
        painter.text(&name, over - Vec2::Y * 42.0, Style::centre(13, GOLD));
    }
}
