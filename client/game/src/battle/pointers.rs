//! Arrows at the screen's edge: where each sits, and how close ones become one.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::Angle;
use gobsmack_render::{Art, DrawParams, HEIGHT, Painter, Style};
use gobsmack_ui::Area;

use crate::camera::sub_pixels;
use crate::hud::MARGIN;
use crate::labels::{LINE, Labels, NAME_SIZE};

/// From the side, arrows stay below the HUD and above the ground.
const HEIGHTS: (f32, f32) = (330.0, 600.0);
/// Room for a name between an arrow and a panel.
const CLEARANCE: Vec2 = Vec2::new(56.0, 24.0);
/// When an arrow avoids the HUD, a pixel in from the edge costs as much as this many along it.
const EDGE_BIAS: f32 = 4.0;
/// Arrows that are closer than this merge.
const CLOSE: f32 = 100.0;
const BOSS_SIZE: u8 = 170;

#[derive(Clone, Copy)]
pub struct Arrow {
    at: Vec2,
    way: Angle,
    /// Points straight in from the edge that it is on.
    inward: Vec2,
}

/// An arrow, and all that it points to.
pub struct Pointer {
    pub arrow: Arrow,
    pub colour: Colour,
    pub icon: Option<&'static str>,
    pub boss: bool,
    /// The first is written, and the rest are counted.
    pub names: Vec<(String, Colour)>,
}

impl Arrow {
    pub fn sideways(across: f32, height: f32, width: f32) -> Arrow {
        let (way, x) =
            if across < 0.0 { (Angle::LEFT, MARGIN) } else { (Angle::RIGHT, width - MARGIN) };
        Arrow {
            at: Vec2::new(x, (height - 34.0).clamp(HEIGHTS.0, HEIGHTS.1)),
            way,
            inward: Vec2::X * -across.signum(),
        }
    }

    /// Where the line from the middle of the screen leaves it, or the nearest place clear of the HUD.
    pub fn around(offset: Vec2, width: f32, panels: &[Area]) -> Arrow {
        let middle = Vec2::new(width, HEIGHT) / 2.0;
        let least = Vec2::splat(MARGIN);
        let most = 2.0 * middle - MARGIN;
        let exit = middle + offset * ((middle - MARGIN) / offset.abs()).min_element();
        let exit = exit.clamp(least, most);
        let panels: Vec<_> = panels.iter().map(|panel| panel.grown(CLEARANCE)).collect();
        let beside = panels.iter().flat_map(|panel| [panel.min, panel.max]).flat_map(|corner| {
            let sides = [least, most, exit];
            sides.into_iter().flat_map(move |side| [corner.with_x(side.x), corner.with_y(side.y)])
        });
        let depth = |at: Vec2| (at - least).min(most - at);
        let cost = |at: &Vec2| at.distance(exit) + EDGE_BIAS * depth(*at).min_element();
        let at = beside
            .chain([exit])
            .filter(|at| depth(*at).min_element() >= 0.0)
            .filter(|at| !panels.iter().any(|panel| panel.contains(*at)))
            .min_by(|one, other| cost(one).total_cmp(&cost(other)))
            .unwrap_or(exit);
        let inward = (middle - at).signum() * Vec2::AXES[depth(at).min_position()];
        Arrow { at, way: Angle::toward(sub_pixels(middle + offset - at)), inward }
    }
}

impl Pointer {
    pub fn new(arrow: Arrow, colour: Colour) -> Pointer {
        Pointer { arrow, colour, icon: None, boss: false, names: Vec::new() }
    }

    pub fn draw(&self, painter: &mut Painter, labels: &mut Labels) {
        let Arrow { at, way, inward } = self.arrow;
        let percent = if self.boss { BOSS_SIZE } else { 100 };
        let size = f32::from(percent) / 100.0;
        painter.draw_with(
            Art::pointing("pointer", way),
            at,
            DrawParams { size, ..DrawParams::tinted(self.colour) },
        );
        if let Some(icon) = self.icon {
            // A tile is drawn much larger than a counter is.
            let (percent, gap) =
                if icon.starts_with("icon_") { (60, 38.0) } else { (percent, 28.0) };
            painter.draw(Art::Small(icon, percent), at + inward * gap * size);
        }
        let Some(((name, colour), others)) = self.names.split_first() else { return };
        let text =
            if others.is_empty() { name.clone() } else { format!("{name} +{}", others.len()) };
        let style = match inward.x as i8 {
            1 => Style::left,
            -1 => Style::right,
            _ => Style::centre,
        };
        let gap = if self.icon.is_some() { 10.0 + 42.0 * size } else { 20.0 };
        let step = if inward.y < 0.0 { -LINE } else { LINE };
        labels.write(painter, &text, at + inward * gap, step, style(NAME_SIZE, *colour));
    }
}

/// Folds each pointer into an earlier one that is close to it.
pub fn merge(pointers: Vec<Pointer>) -> Vec<Pointer> {
    let mut merged: Vec<Pointer> = Vec::new();
    for pointer in pointers {
        match merged.iter_mut().find(|kept| kept.arrow.at.distance(pointer.arrow.at) < CLOSE) {
            Some(kept) => kept.names.extend(pointer.names),
            None => merged.push(pointer),
        }
    }
    merged
}

#[cfg(test)]
mod tests {
    use gobsmack_render::palette::GOLD;

    use super::*;

    #[test]
    fn from_above_an_arrow_is_on_the_edge_or_just_clear_of_the_hud_and_points_at_its_target() {
        for (way, players) in Angle::ring(256).zip((1..=8).cycle()) {
            let offset = way.times(900).as_vec2();
            let middle = Vec2::new(640.0, 360.0);
            let team = 120.0 * players as f32;
            let panels = [
                [0.0, 0.0, 270.0, 110.0],
                [450.0, 0.0, 380.0, 104.0],
                [1010.0, 0.0, 270.0, 100.0],
                [1280.0 - team, 676.0, team, 44.0],
            ];
            let panels = panels
                .map(|[x, y, width, height]| Area::new(Vec2::new(x, y), Vec2::new(width, height)));
            let Arrow { at, way: pointed, .. } = Arrow::around(offset, 1280.0, &panels);
            let from_edge = (middle - (at - middle).abs()).min_element();
            let is_by_panel = panels.iter().any(|panel| panel.grown(CLEARANCE + 0.1).contains(at));
            assert!((from_edge - MARGIN).abs() < 0.1 || is_by_panel, "{way:?}: {at}");
            assert!(!panels.iter().any(|panel| panel.contains(at)), "{way:?}: {at}");
            assert!(pointed.times(900).as_vec2().angle_to(middle + offset - at).abs() < 0.05);
        }
    }

    #[test]
    fn close_pointers_become_one_that_keeps_every_name() {
        let pointer = |height| Pointer {
            names: vec![(String::new(), GOLD)],
            ..Pointer::new(Arrow::sideways(1.0, height, 1280.0), GOLD)
        };
        let merged = merge([400.0, 600.0, 430.0].map(pointer).into());
        assert_eq!(merged.iter().map(|kept| kept.names.len()).collect::<Vec<_>>(), [2, 1]);
    }
}
