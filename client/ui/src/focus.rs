//! What can take the focus, and where an arrow moves it to.

use glam::Vec2;

use crate::layout::Item;
use crate::node::{Part, Role};
use crate::{Area, Change};

/// A pixel to the side counts as this many ahead, so that the focus keeps to its row or column.
const SIDEWAYS_COST: f32 = 3.0;
/// Neighbours may overlap by this much.
const SLACK: f32 = 6.0;
const SAME_DISTANCE: f32 = 14.0;

/// A node that has an action, as it was last laid out.
pub struct Target {
    pub item: usize,
    pub area: Area,
    pub role: Role,
    /// Of the list, if it is in one.
    pub row: Option<usize>,
    is_first_focus: bool,
    /// What can be clicked inside it.
    parts: Vec<(Area, Part)>,
}

impl Target {
    pub fn of(items: &[Item], item: usize) -> Target {
        let ancestors = std::iter::successors(Some(item), |index| items[*index].parent);
        let row = ancestors.into_iter().find_map(|index| match items[index].element.part {
            Some(Part::Row(row)) => Some(row),
            _ => None,
        });
        let inside = items[item + 1..].iter().take_while(|other| other.parent >= Some(item));
        let parts = inside.filter_map(|part| Some((part.area, part.element.part?))).collect();
        let Item { area, element, .. } = &items[item];
        Target {
            item,
            area: *area,
            role: element.role,
            row,
            is_first_focus: element.is_first_focus,
            parts,
        }
    }

    pub fn click(&self, at: Vec2) -> Option<Change> {
        let reach = Vec2::new(3.0, 10.0);
        match self.parts.iter().find(|(area, _)| area.grown(reach).contains(at)) {
            Some((_, Part::Click(change))) => Some(*change),
            Some((_, Part::Track)) => self.drag(at),
            _ => matches!(self.role, Role::Button | Role::Dial).then_some(Change::Step(1)),
        }
    }

    pub fn drag(&self, at: Vec2) -> Option<Change> {
        let (track, _) = self.parts.iter().find(|(_, part)| *part == Part::Track)?;
        Some(Change::Share(((at.x - track.min.x) / track.size().x).clamp(0.0, 1.0)))
    }
}

/// The nearest target along `way`, which is an axis. Past the last, it comes round to the first.
pub fn neighbour(targets: &[Target], from: usize, way: Vec2) -> Option<usize> {
    let start = targets[from].area;
    let side = way.perp().abs();
    let nearest = |towards: Vec2, only_in_line: bool| {
        let lies = |index: &usize| {
            let area = targets[*index].area;
            let gap = start.gap(area);
            gap.dot(way.abs()) > -SLACK
                && (area.centre() - start.centre()).dot(towards) > 0.0
                && (!only_in_line || gap.dot(side) < 0.0)
        };
        let origin = if towards == way { start } else { start.moved(way * -4000.0) };
        (0..targets.len()).filter(lies).min_by_key(|index| {
            let Target { area, is_first_focus, .. } = targets[*index];
            let gap = origin.gap(area);
            let distance = gap.dot(way.abs()) + SIDEWAYS_COST * gap.dot(side).max(0.0);
            // Of those that are about as near, the main button wins, and then the best aligned.
            let misaligned = if is_first_focus {
                -SAME_DISTANCE
            } else {
                (area.min - start.min).dot(side).abs() / 100.0
            };
            (100.0 * (distance + misaligned)) as i32
        })
    };
    let [ahead, ahead_aside, round, round_aside] =
        [(way, true), (way, false), (-way, true), (-way, false)];
    let order = match targets[from].role {
        _ if way.y == 0.0 => vec![ahead, ahead_aside, round],
        // Up and down keep to a column of buttons, since left and right can leave it.
        Role::Button => vec![ahead, round, ahead_aside, round_aside],
        _ => vec![ahead, ahead_aside, round, round_aside],
    };
    order.into_iter().find_map(|(towards, only_in_line)| nearest(towards, only_in_line))
}

/// The targets that no run of arrows leads to from the first.
pub fn out_of_reach(targets: &[Target]) -> Vec<Area> {
    let mut reached = Vec::from_iter((!targets.is_empty()).then_some(0));
    let mut done = 0;
    while let Some(&from) = reached.get(done) {
        let ways = [Vec2::Y, Vec2::NEG_Y, Vec2::X, Vec2::NEG_X];
        for way in &ways[..if targets[from].role == Role::Button { 4 } else { 2 }] {
            reached.extend(neighbour(targets, from, *way).filter(|next| !reached.contains(next)));
        }
        done += 1;
    }
    (0..targets.len()).filter(|it| !reached.contains(it)).map(|it| targets[it].area).collect()
}
