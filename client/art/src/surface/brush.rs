//! Paints outlined, shaded shapes in logical pixels.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;
use resvg::tiny_skia::{Path, PathBuilder, Rect, SpreadMode, StrokeDash};

use crate::canvas::Canvas;
use crate::colour::gradient;
use crate::{Colour, Sprite};

const OUTLINE: f32 = 4.6;
/// Light comes from the top right, so the left and the bottom are in shade by this much.
const SHADE: Vec2 = Vec2::new(2.4, 3.4);
const SHADOW: Colour = Colour::hex(0x0d0820);

#[derive(Clone, Copy)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    pub fn around(centre: Vec2, radius: f32) -> Area {
        Area { min: centre - radius, max: centre + radius }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub fn grown(self, by: f32) -> Area {
        Area { min: self.min - by, max: self.max + by }
    }

    pub fn moved(self, by: Vec2) -> Area {
        Area { min: self.min + by, max: self.max + by }
    }

    /// Clockwise from the top left, each with the way into the area along both axes.
    pub fn corners(self) -> [(Vec2, Vec2); 4] {
        let Area { min, max } = self;
        [min, min.with_x(max.x), max, min.with_y(max.y)]
            .map(|corner| (corner, (self.centre() - corner).signum()))
    }

    /// With its corners cut off.
    pub fn chamfered(self, cut: f32) -> Vec<Vec2> {
        let cut = cut.min(self.size().min_element() / 3.0);
        let ends = |(index, (corner, inward)): (usize, (Vec2, Vec2))| {
            let [along, down] = Vec2::AXES.map(|axis| corner + axis * inward * cut);
            if index % 2 == 0 { [down, along] } else { [along, down] }
        };
        self.corners().into_iter().enumerate().flat_map(ends).collect()
    }

    pub fn rounded(self, radius: f32) -> Vec<Vec2> {
        const STEPS: u8 = 10;
        let radius = radius.min(self.size().min_element() / 2.0);
        let arc = |(index, (corner, inward)): (usize, (Vec2, Vec2))| {
            (0..=STEPS).map(move |step| {
                let quarters = index as f32 + 2.0 + f32::from(step) / f32::from(STEPS);
                corner + (inward + Vec2::from_angle(quarters * FRAC_PI_2)) * radius
            })
        };
        self.corners().into_iter().enumerate().flat_map(arc).collect()
    }

    pub fn disc(self) -> Vec<Vec2> {
        self.rounded(f32::MAX)
    }

    /// Between its points, it reaches `inner` of the way out.
    pub fn star(self, points: u8, inner: f32) -> Vec<Vec2> {
        let corner = |step: u8| {
            let way = Vec2::from_angle(TAU * f32::from(step) / f32::from(2 * points));
            self.centre()
                + way * self.size() / 2.0 * if step.is_multiple_of(2) { 1.0 } else { inner }
        };
        (0..2 * points).map(corner).collect()
    }

    /// With edges that stray by up to `depth`, as if cut or torn by hand.
    pub fn ragged(self, depth: f32, step: f32) -> Vec<Vec2> {
        let corners = self.corners().map(|(corner, _)| corner);
        let mut points = Vec::new();
        for (from, to) in corners.into_iter().zip(corners.into_iter().cycle().skip(1)) {
            let count = (from.distance(to) / step).ceil();
            for index in 0..count as u16 {
                let point = from.lerp(to, f32::from(index) / count);
                points.push(point + (to - from).normalize().perp() * depth * noise(point));
            }
        }
        points
    }
}

/// From -1 to 1, and the same for the same point.
pub fn noise(point: Vec2) -> f32 {
    let [x, y] = (point * 8.0).as_ivec2().to_array().map(i32::cast_unsigned);
    let mixed =
        (x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_add(7).wrapping_mul(0x85eb_ca6b)).rotate_left(13);
    (mixed.wrapping_mul(0xc2b2_ae35) >> 16) as f32 / 32768.0 - 1.0
}

pub struct Brush {
    canvas: Canvas,
    scale: f32,
}

impl Brush {
    pub fn new(area: Area, scale: f32) -> Brush {
        let (min, max) = (area.min * scale, area.max * scale);
        Brush { canvas: Canvas::covering(Rect::from_ltrb(min.x, min.y, max.x, max.y)), scale }
    }

    pub fn finish(self) -> Sprite {
        self.canvas.into_sprite()
    }

    pub fn fill(&mut self, shape: &[Vec2], colour: Colour, alpha: f32) {
        if let Some(path) = self.path(shape, true) {
            self.canvas.fill(&path, &colour.paint(alpha));
        }
    }

    /// From the first colour at its top to the second at its bottom.
    pub fn fade(&mut self, shape: &[Vec2], [top, bottom]: [Colour; 2]) {
        let Some(path) = self.path(shape, true) else { return };
        let ends = [path.bounds().top(), path.bounds().bottom()].map(|y| Vec2::Y * y);
        let paint = gradient(ends, &[(0.0, top, 1.0), (1.0, bottom, 1.0)], SpreadMode::Pad);
        self.canvas.fill(&path, &paint);
    }

    pub fn line(&mut self, points: &[Vec2], colour: Colour, alpha: f32, width: f32) {
        if let Some(path) = self.path(points, false) {
            self.canvas.stroke(&path, &colour.paint(alpha), width * self.scale);
        }
    }

    pub fn border(&mut self, shape: &[Vec2], colour: Colour, alpha: f32, width: f32) {
        if let Some(path) = self.path(shape, true) {
            self.canvas.stroke(&path, &colour.paint(alpha), width * self.scale);
        }
    }

    pub fn stitches(&mut self, points: &[Vec2], colour: Colour) {
        let dash = StrokeDash::new(vec![5.0 * self.scale; 2], 0.0);
        if let Some(path) = self.path(points, false) {
            self.canvas.stroke_dashed(&path, &colour.paint(0.75), 1.4 * self.scale, dash);
        }
    }

    /// Paint the shape over it afterwards.
    pub fn outline(&mut self, shape: &[Vec2]) {
        self.border(shape, Colour::INK, 1.0, OUTLINE);
    }

    pub fn shadow(&mut self, shape: &[Vec2]) {
        let lowered: Vec<_> = shape.iter().map(|point| *point + Vec2::Y * 8.0).collect();
        self.fill(&lowered, SHADOW, 0.42);
    }

    /// Outlined, and shaded along its left and its bottom.
    pub fn solid(&mut self, shape: &[Vec2], colour: Colour) {
        self.outline(shape);
        self.fill(shape, colour.shaded(), 1.0);
        let min = shape.iter().copied().fold(Vec2::MAX, Vec2::min);
        let max = shape.iter().copied().fold(Vec2::MIN, Vec2::max);
        let top_right = min.with_x(max.x);
        let shrink = 1.0 - SHADE / (max - min);
        let face: Vec<_> = shape.iter().map(|it| top_right + (*it - top_right) * shrink).collect();
        self.fill(&face, colour, 1.0);
    }

    /// A solid box with cut corners, and a gleam along its top.
    pub fn block(&mut self, area: Area, cut: f32, colour: Colour) {
        self.solid(&area.chamfered(cut), colour);
        self.line(&area.grown(-2.4).chamfered(cut - 1.0)[1..4], colour.lit(), 1.0, 1.5);
    }

    pub fn rivet(&mut self, at: Vec2, metal: Colour) {
        self.fill(&Area::around(at, 3.6).disc(), Colour::INK, 1.0);
        self.fill(&Area::around(at, 2.3).disc(), metal.lit(), 1.0);
        self.fill(&Area::around(at + Vec2::new(0.6, -0.7), 0.9).disc(), Colour::WHITE, 0.85);
    }

    fn path(&self, points: &[Vec2], closed: bool) -> Option<Path> {
        let mut path = PathBuilder::new();
        let mut points = points.iter().map(|point| *point * self.scale);
        let first = points.next()?;
        path.move_to(first.x, first.y);
        points.for_each(|point| path.line_to(point.x, point.y));
        if closed {
            path.close();
        }
        path.finish()
    }
}
