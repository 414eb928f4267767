//! Places a tree of nodes on the screen, with `taffy`.

use glam::Vec2;
use gobsmack_render::{HEIGHT, Painter};
use taffy::prelude::{length, percent};
use taffy::{AvailableSpace, FlexDirection, NodeId, Position, Size, TaffyResult, TaffyTree};

use crate::node::{Element, Part};
use crate::text::Text;
use crate::{Area, Node};

/// A node, in a list where each comes after its parent.
pub struct Item<'a> {
    pub element: Element<'a>,
    pub parent: Option<usize>,
    pub area: Area,
    /// It is in a row that its list has no room for.
    pub is_hidden: bool,
}

/// Gives the items, and each action with its item's index.
pub fn flatten<'a, A>(root: Node<'a, A>) -> (Vec<Item<'a>>, Vec<(usize, A)>) {
    let mut items = Vec::new();
    let mut actions = Vec::new();
    let mut waiting = vec![(root, None)];
    while let Some((Node { element, action, children }, parent)) = waiting.pop() {
        let index = items.len();
        items.push(Item { element, parent, area: Area::default(), is_hidden: false });
        actions.extend(action.map(|action| (index, action)));
        waiting.extend(children.into_iter().rev().map(|child| (child, Some(index))));
    }
    (items, actions)
}

/// The first item fills the screen, from `top` down. Returns the index of one that does not fit, if any.
pub fn lay_out(
    items: &mut [Item],
    top: f32,
    painter: &mut Painter,
    text_scale: f32,
) -> Option<usize> {
    let placed =
        compute(items, HEIGHT - top, painter, text_scale).expect("the tree has only its own nodes");
    for (index, within_parent) in placed.into_iter().enumerate() {
        let parent = items[index].parent.map(|parent| &items[parent]);
        let area = within_parent.moved(parent.map_or(Vec2::Y * top, |parent| parent.area.min));
        let is_hidden = parent.is_some_and(|parent| {
            let list = parent.parent.map(|list| items[list].area);
            let is_row = matches!(items[index].element.part, Some(Part::Row(_)));
            parent.is_hidden || is_row && list.is_some_and(|list| area.max.y > list.max.y + 1.0)
        });
        items[index].area = area;
        items[index].is_hidden = is_hidden;
    }
    (0..items.len()).find(|index| overflows(items, *index, painter, text_scale))
}

fn compute(
    items: &[Item],
    height: f32,
    painter: &mut Painter,
    text_scale: f32,
) -> TaffyResult<Vec<Area>> {
    let mut tree = TaffyTree::<&Text>::with_capacity(items.len());
    let mut ids = Vec::<NodeId>::with_capacity(items.len());
    for Item { element, parent, .. } in items {
        let mut style = element.style.clone();
        // A column would otherwise give a child that it does not stretch all the width that it asks for.
        if parent.is_some_and(|parent| {
            items[parent].element.style.flex_direction == FlexDirection::Column
        }) {
            style.max_size.width = percent(1.0);
        }
        if let Some(width) = element.width {
            // Text that has had to shrink needs all the room that there is.
            style.size.width = length(width * text_scale.max(1.0));
            style.max_size.width = percent(1.0);
        }
        if let Some(width) = element.min_width {
            style.min_size.width = length(width * text_scale);
        }
        if let Some(width) = element.max_width {
            style.max_size.width = length(width * text_scale);
        }
        if parent.is_none() {
            style.size = Size { width: length(painter.width().floor()), height: length(height) };
        }
        let id = tree.new_leaf(style)?;
        tree.set_node_context(id, element.text.as_ref())?;
        if let Some(parent) = parent {
            tree.add_child(ids[*parent], id)?;
        }
        ids.push(id);
    }
    let screen = Size { width: painter.width(), height }.map(AvailableSpace::Definite);
    tree.compute_layout_with_measure(ids[0], screen, |inputs, _, text, style| {
        taffy::compute_leaf_layout(
            inputs,
            style,
            |_, _| 0.0,
            |_, available| {
                let Some(text) = text else { return Size::ZERO };
                let available = match available.width {
                    AvailableSpace::Definite(width) => width,
                    AvailableSpace::MinContent => 0.0,
                    AvailableSpace::MaxContent => f32::MAX,
                };
                let size = text.measure(painter, text_scale, available);
                Size { width: size.x, height: size.y }
            },
        )
    })?;
    let area = |id: &NodeId| {
        let taffy::Layout { location, size, .. } = tree.layout(*id)?;
        Ok(Area::new(Vec2::new(location.x, location.y), Vec2::new(size.width, size.height)))
    };
    ids.iter().map(area).collect()
}

fn overflows(items: &[Item], index: usize, painter: &mut Painter, text_scale: f32) -> bool {
    let Item { element, parent, area, is_hidden } = &items[index];
    // A list's rows may be more than it shows, but it must show one.
    let is_rows = element.style.position == Position::Absolute;
    if is_rows || *is_hidden {
        return is_rows && items.get(index + 1).is_some_and(|first| first.is_hidden);
    }
    let is_outside = parent.is_some_and(|parent| !inside_padding(&items[parent]).encloses(*area));
    let needed =
        element.text.as_ref().map(|it| it.measure(painter, text_scale, area.size().x + 1.0));
    is_outside || needed.is_some_and(|size| !area.encloses(Area::new(area.min, size)))
}

fn inside_padding(Item { element, area, .. }: &Item) -> Area {
    let padding = element.style.padding.map(|side| side.into_raw().value());
    Area {
        min: area.min + Vec2::new(padding.left, padding.top),
        max: area.max - Vec2::new(padding.right, padding.bottom),
    }
}
