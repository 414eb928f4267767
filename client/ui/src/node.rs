//! One part of a screen, with the parts inside it. Layout is CSS's flexbox.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::Surface;
use gobsmack_render::{Align, Painter};
use taffy::prelude::length;
use taffy::{AlignItems, AlignSelf, FlexDirection, FlexWrap, JustifyContent, Rect, Size};

use crate::text::{Overflow, Text};
use crate::{Area, Change, Tone};

/// `A` is what the screen calls the things that a player can do.
pub struct Node<'a, A = ()> {
    pub(crate) element: Element<'a>,
    pub(crate) action: Option<A>,
    pub(crate) children: Vec<Node<'a, A>>,
}

/// Where a node is drawn in this frame, and how.
#[derive(Clone, Copy)]
pub struct Place {
    pub area: Area,
    /// It, or a node that it is part of, has the focus.
    pub focused: bool,
    pub text_scale: f32,
    /// The node's value, which glides when it changes.
    pub value: f32,
    /// Seconds since launch.
    pub time: f32,
}

pub(crate) type Drawing<'a> = Box<dyn Fn(&mut Painter, Place) -> Result<()> + 'a>;

#[derive(Default)]
pub(crate) struct Element<'a> {
    pub style: taffy::Style,
    /// These three grow with the text.
    pub width: Option<f32>,
    pub min_width: Option<f32>,
    pub max_width: Option<f32>,
    pub surface: Option<Surface>,
    pub text: Option<Text>,
    pub under: Option<Drawing<'a>>,
    pub over: Option<Drawing<'a>>,
    pub value: Option<f32>,
    pub role: Role,
    pub part: Option<Part>,
    pub highlight: Highlight,
    /// Where it comes in from, and after how many seconds.
    pub entrance: Option<(Vec2, f32)>,
    pub offset: Vec2,
    pub transparency: f32,
    pub yields: bool,
    pub is_raised: bool,
    pub is_modal: bool,
    pub is_first_focus: bool,
}

/// How a node that has an action takes input.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Role {
    #[default]
    Button,
    /// Left and right turn it.
    Dial,
    /// A dial that only its track or its options can be clicked on.
    Slider,
    /// A slider that the page keys and the bumpers turn from anywhere.
    Tabs,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    /// A click on it makes this change to the control that it is in.
    Click(Change),
    Track,
    /// It has so many rows, of which it holds a few.
    List(usize),
    Row(usize),
}

/// How the focus shows on anything but a button.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Highlight {
    #[default]
    Halo,
    Band,
    /// The node shows it by itself.
    None,
}

impl<A> Default for Node<'_, A> {
    fn default() -> Self {
        Node { element: Element::default(), action: None, children: Vec::new() }
    }
}

/// What is in it.
impl<'a, A> Node<'a, A> {
    pub fn child(mut self, child: Node<'a, A>) -> Self {
        self.children.push(child);
        self
    }

    pub fn with(mut self, children: impl IntoIterator<Item = Node<'a, A>>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn on(self, surface: Surface) -> Self {
        self.edit(|it| it.surface = Some(surface))
    }

    /// Draws on its surface, under its children.
    pub fn drawing(self, draw: impl Fn(&mut Painter, Place) -> Result<()> + 'a) -> Self {
        self.edit(|it| it.under = Some(Box::new(draw)))
    }

    /// Draws over its children.
    pub fn decorated(self, draw: impl Fn(&mut Painter, Place) -> Result<()> + 'a) -> Self {
        self.edit(|it| it.over = Some(Box::new(draw)))
    }

    /// The same tree with no actions, for use in any screen.
    pub fn inert<B>(self) -> Node<'a, B> {
        let children = self.children.into_iter().map(Node::inert).collect();
        Node { element: self.element, action: None, children }
    }

    pub(crate) fn edit(mut self, edit: impl FnOnce(&mut Element<'a>)) -> Self {
        edit(&mut self.element);
        self
    }

    fn edit_text(self, edit: impl FnOnce(&mut Text)) -> Self {
        self.edit(|it| it.text.iter_mut().next().map_or((), edit))
    }
}

/// What a player can do with it.
impl<A> Node<'_, A> {
    /// It can take the focus, and be pressed.
    pub fn action(self, action: A) -> Self {
        Node { action: Some(action), ..self }
    }

    /// It can take the focus, and left and right turn it.
    pub fn dial(self, action: A) -> Self {
        self.action(action).edit(|it| it.role = Role::Dial)
    }

    /// A click on it picks this option of the dial that it is in.
    pub fn option(self, index: usize) -> Self {
        self.edit(|it| it.part = Some(Part::Click(Change::Option(index))))
    }

    /// The focus starts here. Otherwise it starts on the first node that has an action.
    pub fn first_focus(self) -> Self {
        self.edit(|it| it.is_first_focus = true)
    }

    /// The focus shows as a band behind it, as on a row of a list.
    pub fn banded(self) -> Self {
        self.edit(|it| it.highlight = Highlight::Band)
    }
}

/// How it is laid out.
impl<A> Node<'_, A> {
    pub fn gap(self, gap: f32) -> Self {
        self.edit(|it| it.style.gap = length(gap))
    }

    pub fn pad(self, across: f32, down: f32) -> Self {
        self.pad_each([across, down, across, down])
    }

    /// Left, top, right and bottom.
    pub fn pad_each(self, sides: [f32; 4]) -> Self {
        let [left, top, right, bottom] = sides.map(length);
        self.edit(|it| it.style.padding = Rect { left, right, top, bottom })
    }

    /// The same, outside it. A negative one overlaps its neighbour.
    pub fn margin(self, sides: [f32; 4]) -> Self {
        let [left, top, right, bottom] = sides.map(length);
        self.edit(|it| it.style.margin = Rect { left, right, top, bottom })
    }

    /// It grows with the text, but never beyond its parent.
    pub fn width(self, width: f32) -> Self {
        self.edit(|it| it.width = Some(width))
    }

    /// It grows with the text.
    pub fn min_width(self, width: f32) -> Self {
        self.edit(|it| it.min_width = Some(width))
    }

    /// It grows with the text.
    pub fn max_width(self, width: f32) -> Self {
        self.edit(|it| it.max_width = Some(width))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.edit(|it| it.style.min_size.height = length(height))
    }

    pub fn max_height(self, height: f32) -> Self {
        self.edit(|it| it.style.max_size.height = length(height))
    }

    /// Exactly, whatever the size of the text.
    pub fn fixed(self, width: f32, height: f32) -> Self {
        self.edit(|it| {
            it.style.size = Size { width: length(width), height: length(height) };
            it.style.flex_shrink = 0.0;
        })
    }

    /// It takes any room that its siblings leave.
    pub fn grow(self) -> Self {
        self.edit(|it| it.style.flex_grow = 1.0)
    }

    /// Siblings that have shares divide their parent between them, as far as their contents allow.
    pub fn share(self, share: f32) -> Self {
        self.edit(|it| {
            it.style.flex_grow = share;
            it.style.flex_basis = length(0.0);
        })
    }

    /// A row runs from right to left, so that what is on the left is drawn last.
    pub fn reversed(self) -> Self {
        self.edit(|it| it.style.flex_direction = FlexDirection::RowReverse)
    }

    /// Its children go on in further lines.
    pub fn wrapping(self) -> Self {
        self.edit(|it| it.style.flex_wrap = FlexWrap::Wrap)
    }

    /// Places its children along its direction.
    pub fn justify(self, align: Align) -> Self {
        self.edit(|it| {
            it.style.justify_content = match align {
                Align::Left => JustifyContent::START,
                Align::Centre => JustifyContent::CENTER,
                Align::Right => JustifyContent::END,
            }
        })
    }

    /// Places its children across its direction. In a row, left is the top.
    pub fn align(self, align: Align) -> Self {
        self.edit(|it| it.style.align_items = across(align))
    }

    /// Its children are all as high as a row, or as wide as a column.
    pub fn stretch(self) -> Self {
        self.edit(|it| it.style.align_items = AlignItems::STRETCH)
    }

    /// Places it across its parent's direction, at its own size.
    pub fn align_self(self, align: Align) -> Self {
        self.edit(|it| it.style.align_self = Some(across(align)))
    }

    /// Centres its words, and its children both ways.
    pub fn centred(self) -> Self {
        self.justify(Align::Centre).align(Align::Centre).edit_text(|it| it.align = Align::Centre)
    }
}

fn across(align: Align) -> AlignSelf {
    match align {
        Align::Left => AlignSelf::START,
        Align::Centre => AlignSelf::CENTER,
        Align::Right => AlignSelf::END,
    }
}

/// How its words are written.
impl<A> Node<'_, A> {
    pub fn size(self, size: u8) -> Self {
        self.edit_text(|it| it.size = size)
    }

    pub fn tone(self, tone: Tone) -> Self {
        self.edit_text(|it| it.tone = tone)
    }

    pub fn to_right(self) -> Self {
        self.edit_text(|it| it.align = Align::Right)
    }

    pub fn one_line(self) -> Self {
        self.edit(|it| it.style.flex_shrink = 0.0).edit_text(|it| it.overflow = Overflow::Never)
    }

    /// Too long a line is cut short. It is only for what users have written, such as names.
    pub fn elided(self) -> Self {
        self.edit_text(|it| it.overflow = Overflow::Ellipsis)
    }

    /// Its numbers stand out.
    pub fn figures(self) -> Self {
        self.edit_text(|it| it.marks_figures = true)
    }
}

/// How it moves and fades.
impl<A> Node<'_, A> {
    /// It slides in by `from`, this many seconds after its view opens.
    pub fn enters(self, from: Vec2, delay: f32) -> Self {
        self.edit(|it| it.entrance = Some((from, delay)))
    }

    /// It is drawn this far from its place.
    pub fn shifted(self, by: Vec2) -> Self {
        self.edit(|it| it.offset = by)
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.edit(|it| it.transparency = 1.0 - opacity.clamp(0.0, 1.0))
    }

    /// It is drawn after the rest of its view, to lie over a later sibling that it overlaps.
    pub fn raised(self) -> Self {
        self.edit(|it| it.is_raised = true)
    }

    /// It fades while something that matters is behind it.
    pub fn yielding(self) -> Self {
        self.edit(|it| it.yields = true)
    }

    /// It is meant to hide what earlier views have drawn there.
    pub fn modal(self) -> Self {
        self.edit(|it| it.is_modal = true)
    }
}
