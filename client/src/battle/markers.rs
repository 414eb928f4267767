//! Names over heroes, and arrows at the screen's edge to whatever is worth finding.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_core::Session;
use gobsmack_core::battle::Goblin;
use gobsmack_motion::battle::Posture;
use gobsmack_motion::{Angle, Facing};
use gobsmack_protocol::battle::{Loot, Phase, RESCUED, Standing};

use super::goblins::breed;
use super::heroes::Knight;
use super::{BattleScene, Setting};
use crate::camera::Camera;
use crate::camera::pixels;
use crate::hud::name;
use crate::labels::{LINE, Labels};
use crate::painter::{Art, Coat, Painter, Style};
use crate::palette::{GOBLIN, GOLD, ROSE, livery};

/// Arrows point to goblins once this few are left, or while none is on the screen.
const LAST_GOBLINS: u16 = 4;
/// Arrows with icons sit this far above those with names.
const ABOVE_NAMES: f32 = 40.0;
const DOWNWARD: Angle = Angle(64);
const NAME_SIZE: u8 = 13;
const NAME_WIDTH: f32 = 130.0;

/// Arrows stay below the HUD and above the ground.
const ARROW_HEIGHTS: (f32, f32) = (330.0, 600.0);

pub fn draw(scene: &BattleScene<impl Setting>, session: &Session, painter: &mut Painter) {
    let (camera, status) = (&scene.camera, scene.game.status());
    let mut labels = Labels::default();
    for knight in scene.heroes.knights().rev() {
        let Some(standing) = status.player(knight.seat) else { continue };
        let name = painter.shorten(name(session, knight.seat), NAME_SIZE, NAME_WIDTH);
        let (colour, text) = match knight.posture {
            Posture::Down => (ROSE, format!("Help {name}!")),
            _ => (livery(knight.seat).light, name),
        };
        match arrow(painter, camera, knight.feet, colour) {
            Some((at, side)) => {
                let style = if side == Facing::Left { Style::left } else { Style::right };
                labels.write(painter, &text, at, LINE, style(NAME_SIZE, colour));
            }
            None => draw_overhead(painter, &mut labels, camera, knight, standing, &text, colour),
        }
    }
    let x = |goblin: &&Goblin| pixels(goblin.body.position).x;
    let quiet = !scene.field.targets().any(|goblin| camera.shows(x(&goblin), 0.0));
    let lost = status.phase == Phase::Fight
        && (quiet || status.boss.is_some() || status.goblins_left <= LAST_GOBLINS);
    // One arrow to each side is enough.
    let nearest = |side: f32| {
        let beyond =
            scene.field.targets().filter(|goblin| lost && camera.across(x(goblin)) * side > 1.0);
        beyond.min_by_key(|goblin| {
            (!breed(goblin, scene.game.stage()).boss, (x(goblin) * side) as i32)
        })
    };
    let goblins = [-1.0, 1.0].into_iter().filter_map(nearest).map(|goblin| {
        (
            goblin.body,
            if breed(goblin, scene.game.stage()).boss { "skull_icon" } else { "goblin_icon" },
            GOBLIN,
        )
    });
    let boxes = scene.field.pickups.iter().filter(|pickup| pickup.loot == Loot::HealthBox);
    for (body, icon, colour) in goblins.chain(boxes.map(|pickup| (pickup.body, "heart", ROSE))) {
        if let Some((at, side)) =
            arrow(painter, camera, pixels(body.position) - Vec2::Y * ABOVE_NAMES, colour)
        {
            painter.draw(Art::picture(icon), at - Vec2::X * 14.0 * side.sign() as f32);
        }
    }
}

fn draw_overhead(
    painter: &mut Painter,
    labels: &mut Labels,
    camera: &Camera,
    knight: &Knight,
    standing: &Standing,
    text: &str,
    colour: Colour,
) {
    let height = if knight.posture == Posture::Down {
        122.0
    } else if knight.hat.is_some() {
        126.0
    } else {
        102.0
    };
    let over = camera.on_screen(knight.feet) - Vec2::Y * height;
    if knight.own {
        painter.draw_with(
            Art::pointing("pointer", DOWNWARD),
            over,
            Coat { size: 1.3, ..Coat::tinted(GOLD) },
        );
        labels.taken.push((over, 24.0));
    } else {
        let size = if knight.posture == Posture::Down { 17 } else { NAME_SIZE };
        labels.write(painter, text, over, -LINE, Style::centre(size, colour));
    }
    if standing.rescue > 0 {
        painter.bar(
            over + Vec2::new(-28.0, 14.0),
            Vec2::new(56.0, 7.0),
            f32::from(standing.rescue) / f32::from(RESCUED),
            GOLD,
        );
    }
}

/// Points at something that is off the screen. Returns where its label starts, and on which side.
fn arrow(
    painter: &mut Painter,
    camera: &Camera,
    feet: Vec2,
    colour: Colour,
) -> Option<(Vec2, Facing)> {
    if camera.shows(feet.x, 10.0) {
        return None;
    }
    let side = if camera.across(feet.x) < 0.0 { Facing::Left } else { Facing::Right };
    let (middle, outward) = (painter.width() / 2.0, side.sign() as f32);
    let at = Vec2::new(
        middle + (middle - 16.0) * outward,
        (feet.y - 34.0).clamp(ARROW_HEIGHTS.0, ARROW_HEIGHTS.1),
    );
    painter.draw_with(Art::pointing("pointer", Angle::ahead(side)), at, Coat::tinted(colour));
    Some((at - Vec2::X * 18.0 * outward, side))
}
