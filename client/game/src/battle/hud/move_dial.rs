//! The dial of a hero's move: its icon, its recharge and its charges.

use glam::Vec2;
use gobsmack_gameplay::battle::{BattleMode, Hero};
use gobsmack_gameplay::cards::Stat;
use gobsmack_render::palette::{GOLD, INK, ROSE, TROUGH, WHITE};
use gobsmack_render::{Art, DrawParams};
use gobsmack_ui::Node;

use crate::content::move_icon;
use crate::hero_art::hero_colour;

/// Seconds for which it swells when a charge comes back.
const POP: f32 = 0.3;
/// The side of an icon's picture.
const ICON: f32 = 64.0;

#[derive(Clone, Copy, Default)]
pub struct MoveDial {
    charges: Option<u8>,
    pop_left: f32,
}

impl MoveDial {
    /// Says whether a charge has come back.
    pub fn advance<B: BattleMode>(&mut self, hero: &Hero<B>, dt: f32) -> bool {
        let charges = hero.move_state().charges(&hero.build());
        let has_gained = self.charges.replace(charges).is_some_and(|before| charges > before);
        self.pop_left = if has_gained { POP } else { (self.pop_left - dt).max(0.0) };
        has_gained
    }

    pub fn node<'a, B: BattleMode>(self, hero: &Hero<B>, side: f32) -> Node<'a> {
        let build = hero.build();
        let charges = hero.move_state().charges(&build);
        let most = build.stat(Stat::MoveCharges) as u8;
        let recharged = hero.move_state().progress(&build) as f32 / 100.0;
        let is_fumbled = hero.move_state().is_fumbled(&build);
        let pop = self.pop_left / POP;
        Node::default().fixed(side, side).drawing(move |painter, place| {
            let area = place.area;
            if pop > 0.0 {
                let size = side / 100.0 * (2.0 - 0.7 * pop);
                let flare = DrawParams { tint: hero_colour(build.kit), alpha: pop, size };
                painter.draw_with(Art::picture("burst"), area.centre(), flare);
            }
            let icon = Art::Small(move_icon(build.kit), (side * 106.0 / ICON) as u8);
            painter.draw_with(
                icon,
                area.centre(),
                DrawParams { size: 1.0 + 0.2 * pop, ..DrawParams::PLAIN },
            );
            if charges < most {
                // The shade drains upward as it recharges.
                let inner = area.grown(Vec2::splat(-0.07 * side));
                let level = inner.at(1.0, 1.0 - recharged);
                let shade = if charges == 0 { 0.75 } else { 0.35 };
                painter.faded(shade, |painter| painter.block(inner.min, level, INK));
                let (colour, width) = if is_fumbled { (ROSE, 4.0) } else { (WHITE, 1.5) };
                painter.block(level.with_x(inner.min.x), level + Vec2::Y * width, colour);
            }
            if most > 1 {
                let step = (side / f32::from(most)).min(0.32 * side);
                let first = area.at(0.5, 0.0) - Vec2::new(step * f32::from(most) / 2.0, 3.0);
                for pip in 0..most {
                    let fill = if pip < charges { GOLD } else { TROUGH };
                    let corner = first + Vec2::X * step * f32::from(pip);
                    painter.plate(corner, Vec2::new(step, 0.24 * side), fill, Some(INK));
                }
            }
            Ok(())
        })
    }
}
