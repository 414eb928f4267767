//! Names over heroes, and arrows at the screen's edge to whatever is worth finding.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_core::Session;
use gobsmack_core::battle::Goblin;
use gobsmack_motion::Angle;
use gobsmack_motion::battle::Posture;
use gobsmack_protocol::battle::{Loot, Phase, RESCUED, Standing};

use super::goblins::breed;
use super::heroes::Knight;
use super::{BattleScene, Setting, Viewpoint};
use crate::camera::{Camera, pixels, sub_pixels};
use crate::hud::{MARGIN, PANEL, name, row_top};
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

/// From the side, arrows stay below the HUD and above the ground.
const ARROW_HEIGHTS: (f32, f32) = (330.0, 600.0);
/// From above, they go round the screen between its panels.
const ARROW_FRAME: (f32, f32) = (128.0, 620.0);

/// An arrow at the screen's edge.
struct Arrow {
    at: Vec2,
    way: Angle,
    /// Points straight in from the edge that it is on.
    inward: Vec2,
}

pub fn draw<S: Setting>(scene: &BattleScene<S>, session: &Session, painter: &mut Painter) {
    let mut labels = Labels::default();
    for knight in scene.heroes.knights().rev() {
        let Some(standing) = scene.game.status().player(knight.seat) else { continue };
        let name = painter.shorten(name(session, knight.seat), NAME_SIZE, NAME_WIDTH);
        let (colour, text) = match knight.posture {
            Posture::Down => (ROSE, format!("Help {name}!")),
            _ => (livery(knight.seat).light, name),
        };
        match Arrow::to(scene, knight.feet, painter.width()) {
            Some(arrow) => {
                arrow.draw(painter, colour);
                arrow.label(painter, &mut labels, &text, colour);
            }
            None => {
                draw_overhead(painter, &mut labels, &scene.camera, knight, standing, &text, colour)
            }
        }
    }
    let goblins = lost_goblins(scene).map(|goblin| {
        let boss = breed(goblin, scene.game.stage()).boss;
        (goblin.body, if boss { "skull_icon" } else { "goblin_icon" }, GOBLIN)
    });
    let boxes = scene.field.pickups.iter().filter(|pickup| pickup.loot == Loot::HealthBox);
    for (body, icon, colour) in goblins.chain(boxes.map(|pickup| (pickup.body, "heart", ROSE))) {
        let lift = if S::VIEWPOINT == Viewpoint::Side { ABOVE_NAMES } else { 0.0 };
        if let Some(arrow) =
            Arrow::to(scene, pixels(body.position) - Vec2::Y * lift, painter.width())
        {
            arrow.draw(painter, colour);
            painter.draw(Art::picture(icon), arrow.behind(32.0));
        }
    }
}

/// The goblins that are worth an arrow. One beyond each edge is enough.
fn lost_goblins<S: Setting>(scene: &BattleScene<S>) -> impl Iterator<Item = &Goblin> {
    let (camera, status) = (&scene.camera, scene.game.status());
    let hidden = |goblin: &&Goblin| !S::VIEWPOINT.shows(camera, pixels(goblin.body.position), 0.0);
    let quiet = scene.field.targets().all(|goblin| hidden(&goblin));
    let lost = status.phase == Phase::Fight
        && (quiet || status.boss.is_some() || status.goblins_left <= LAST_GOBLINS);
    let sight = camera.sight();
    // In screens from the middle of this one.
    let offset = move |goblin: &Goblin| {
        S::VIEWPOINT
            .over_ground(pixels(goblin.body.position - sight.centre()) / pixels(sight.size()))
    };
    Vec2::AXES.into_iter().flat_map(|axis| [-axis, axis]).filter_map(move |edge| {
        let beyond = scene.field.targets().filter(hidden).filter(|goblin| {
            lost && offset(goblin).dot(edge) >= offset(goblin).abs().max_element()
        });
        beyond.min_by_key(|goblin| {
            (!breed(goblin, scene.game.stage()).boss, (offset(goblin).length() * 1e3) as i32)
        })
    })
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

impl Arrow {
    /// Points at something, if it is off the screen.
    fn to<S: Setting>(scene: &BattleScene<S>, feet: Vec2, width: f32) -> Option<Arrow> {
        let camera = &scene.camera;
        (!S::VIEWPOINT.shows(camera, feet, 10.0)).then(|| match S::VIEWPOINT {
            Viewpoint::Side => Arrow::sideways(camera.across(feet.x), feet.y, width),
            Viewpoint::Above => {
                let offset = feet - pixels(camera.sight().centre());
                Arrow::around(offset, width, scene.game.status().players.len())
            }
        })
    }

    fn sideways(across: f32, height: f32, width: f32) -> Arrow {
        let (way, x) =
            if across < 0.0 { (Angle::LEFT, MARGIN) } else { (Angle::RIGHT, width - MARGIN) };
        Arrow {
            at: Vec2::new(x, (height - 34.0).clamp(ARROW_HEIGHTS.0, ARROW_HEIGHTS.1)),
            way,
            inward: Vec2::X * -across.signum(),
        }
    }

    /// Where the line from the middle of the screen leaves the frame, or just below the HUD's rows.
    fn around(offset: Vec2, width: f32, players: usize) -> Arrow {
        let (least, most) =
            (Vec2::new(MARGIN, ARROW_FRAME.0), Vec2::new(width - MARGIN, ARROW_FRAME.1));
        let room = (most - least) / 2.0 / offset.abs();
        let inward = -offset.signum() * Vec2::AXES[room.min_position()];
        let mut at = least.midpoint(most) + offset * room.min_element();
        if at.x < 2.0 * MARGIN + PANEL.x {
            at.y = at.y.max(row_top(players.saturating_sub(1)) + MARGIN);
        }
        Arrow { at, way: Angle::toward(sub_pixels(offset)), inward }
    }

    fn draw(&self, painter: &mut Painter, colour: Colour) {
        painter.draw_with(Art::pointing("pointer", self.way), self.at, Coat::tinted(colour));
    }

    fn behind(&self, distance: f32) -> Vec2 {
        self.at + self.inward * distance
    }

    fn label(&self, painter: &mut Painter, labels: &mut Labels, text: &str, colour: Colour) {
        let style = match self.inward.x as i8 {
            1 => Style::left,
            -1 => Style::right,
            _ => Style::centre,
        };
        let step = if self.inward.y < 0.0 { -LINE } else { LINE };
        labels.write(painter, text, self.behind(18.0), step, style(NAME_SIZE, colour));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn from_above_an_arrow_points_the_right_way_and_keeps_clear_of_the_hud() {
        for (way, players) in Angle::ring(256).zip((1..=8).cycle()) {
            let Arrow { at, way: pointed, .. } =
                Arrow::around(way.times(900).as_vec2(), 960.0, players);
            assert_eq!(pointed, way);
            assert!((MARGIN - 0.1..960.0 - MARGIN + 0.1).contains(&at.x), "{way:?}: {at}");
            let panels = if at.x < MARGIN + PANEL.x { row_top(players - 1) } else { row_top(0) };
            assert!((panels + 8.0..630.0).contains(&at.y), "{way:?}: {at}");
        }
    }
}
