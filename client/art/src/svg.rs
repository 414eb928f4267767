//! A parsed SVG file, painted whole or one named group at a time.

use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::{self, Group, Node, Tree, roxmltree};

use crate::canvas::Canvas;
use crate::source::Source;
use crate::{ArtError, Sprite};

pub(crate) struct Svg {
    tree: Tree,
    /// Undoes the `viewBox`, so that the file's own origin is the pivot.
    from_page: Transform,
}

impl Svg {
    pub fn parse(source: &Source) -> Result<Self, ArtError> {
        let xml = roxmltree::Document::parse(&source.text).map_err(|cause| source.error(cause))?;
        let tree = Tree::from_xmltree(&xml, &usvg::Options::default(), &usvg::Resolvers::default())
            .map_err(|cause| source.error(cause))?;
        let [x, y, width, height] =
            view_box(&xml).ok_or_else(|| source.error("<svg> needs a viewBox"))?;
        let page = tree.size();
        let from_page = Transform::from_scale(width / page.width(), height / page.height())
            .post_translate(x, y);
        Ok(Self { tree, from_page })
    }

    /// Fails unless there is a group with each of these ids.
    pub fn parse_with_parts<'a>(
        source: &Source,
        ids: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, ArtError> {
        let svg = Self::parse(source)?;
        match ids.into_iter().find(|id| svg.part(id).is_none()) {
            Some(id) => Err(source.error(format!("no group has the id `{id}`"))),
            None => Ok(svg),
        }
    }

    /// The width of the page.
    pub fn width(&self) -> f32 {
        self.tree.size().width() * self.from_page.sx
    }

    /// Bakes the whole drawing, even what lies off the page.
    pub fn bake(&self, transform: Transform) -> Sprite {
        let transform = transform.pre_concat(self.from_page);
        let mut canvas = Canvas::covering(bounds(self.tree.root(), transform));
        let (pixmap, transform) = canvas.target(transform);
        resvg::render(&self.tree, transform, &mut pixmap.as_mut());
        canvas.into_sprite()
    }

    /// The group with this id.
    pub fn part(&self, id: &str) -> Option<Part<'_>> {
        self.tree.node_by_id(id).and_then(Part::of)
    }

    /// One of the groups that [`Svg::parse_with_parts`] was given.
    pub fn checked_part(&self, id: &str) -> Part<'_> {
        self.part(id).expect("loading checked that the part exists")
    }

    /// The outermost groups, back to front.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        self.tree.root().children().iter().filter_map(Part::of)
    }
}

fn view_box(xml: &roxmltree::Document) -> Option<[f32; 4]> {
    let numbers = xml.root_element().attribute("viewBox")?.split([' ', ',']);
    numbers.filter_map(|number| number.parse().ok()).collect::<Vec<_>>().try_into().ok()
}

fn bounds(group: &Group, transform: Transform) -> Option<Rect> {
    group.layer_bounding_box()?.to_rect().transform(transform)
}

/// A group, drawn about its own origin: its `transform` only lays it out on the artist's page.
#[derive(Clone, Copy)]
pub(crate) struct Part<'a> {
    node: &'a Node,
    group: &'a Group,
}

impl<'a> Part<'a> {
    fn of(node: &'a Node) -> Option<Self> {
        let Node::Group(group) = node else { return None };
        Some(Self { node, group })
    }

    pub fn id(self) -> &'a str {
        self.group.id()
    }

    /// Where the artist put the part on the page.
    pub fn layout(self) -> Transform {
        self.group.transform()
    }

    pub fn bounds(self, transform: Transform) -> Option<Rect> {
        bounds(self.group, transform)
    }

    pub fn paint(self, canvas: &mut Canvas, transform: Transform) {
        let Some(corner) = self.node.abs_layer_bounding_box() else { return };
        let Some(undo_layout) = self.layout().invert() else { return };
        // `render_node` applies the layout and moves the part's corner to the origin. Undo both.
        let transform = transform.pre_concat(undo_layout).pre_translate(corner.x(), corner.y());
        let (pixmap, transform) = canvas.target(transform);
        resvg::render_node(self.node, transform, &mut pixmap.as_mut());
    }
}

/// Bakes placed parts, back to front, into one sprite.
pub(crate) fn bake_parts(parts: &[(Part, Transform)]) -> Sprite {
    let areas = parts.iter().filter_map(|&(part, transform)| part.bounds(transform));
    let mut canvas = Canvas::covering(areas.reduce(|all, area| all.join(&area).unwrap_or(all)));
    for &(part, transform) in parts {
        part.paint(&mut canvas, transform);
    }
    canvas.into_sprite()
}
