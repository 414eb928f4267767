//! Buttons, tabs, sliders, switches and steppers.

use glam::Vec2;
use gobsmack_art::{ButtonState, Colour, Surface};
use gobsmack_gameplay::{Angle, Facing};
use gobsmack_locale::tr;
use gobsmack_render::palette::{AMBER, CRIMSON, GOLD, MOSS, SAND};
use gobsmack_render::{Align, Art, DrawParams};

use super::{heading, icon, list_row, row, spacer, text};
use crate::node::{Highlight, Part, Role};
use crate::{Area, Change, Node, Tone};

const IDLE_TAB: Colour = Colour::hex(0x6a2c4c);
const STEEL: Colour = Colour::hex(0x9aa3c4);
const SLIDER_KNOB: Vec2 = Vec2::new(20.0, 28.0);
const SWITCH: Vec2 = Vec2::new(66.0, 26.0);

pub fn button<'a, A>(label: impl Into<String>, action: A) -> Node<'a, A> {
    plank([heading(label, 25).centred()], Surface::OAK, action).pad_each([28.0, 9.0, 28.0, 15.0])
}

/// The one that a screen is there for.
pub fn main_button<'a, A>(label: impl Into<String>, action: A) -> Node<'a, A> {
    plank([heading(label, 32).centred()], MOSS, action)
        .pad_each([42.0, 9.0, 42.0, 15.0])
        .first_focus()
}

pub fn small_button<'a, A>(label: impl Into<String>, action: A) -> Node<'a, A> {
    plank([heading(label, 18).centred()], Surface::OAK, action).pad_each([24.0, 8.0, 24.0, 14.0])
}

/// A small button with anything on it.
pub fn plank<'a, A>(
    children: impl IntoIterator<Item = Node<'a, A>>,
    colour: Colour,
    action: A,
) -> Node<'a, A> {
    let face = row(children).on(Surface::Button(colour, ButtonState::Rest)).centred();
    face.pad_each([18.0, 8.0, 18.0, 14.0]).action(action)
}

/// They stand on the panel that follows them.
pub fn tabs<'a, A>(
    labels: impl IntoIterator<Item = String>,
    chosen: usize,
    action: A,
) -> Node<'a, A> {
    marked_tabs(labels.into_iter().map(|label| (label, false)), chosen, action)
}

/// Each has its label, and whether it is marked with a coin.
pub fn marked_tabs<'a, A>(
    labels: impl IntoIterator<Item = (String, bool)>,
    chosen: usize,
    action: A,
) -> Node<'a, A> {
    let labels: Vec<_> = labels.into_iter().collect();
    // Many tabs are narrower, to fit a small window.
    let side = if labels.len() > 4 { 14.0 } else { 24.0 };
    let tab = |(index, (label, is_marked)): (usize, (String, bool))| {
        let is_chosen = index == chosen;
        let words =
            heading(label, 20).centred().tone(if is_chosen { Tone::Plain } else { Tone::Quiet });
        let tab = row(is_marked.then(mark))
            .child(words)
            .gap(7.0)
            .on(Surface::Tab(if is_chosen { CRIMSON } else { IDLE_TAB }))
            .centred();
        let tab =
            tab.pad_each([side, 12.0, side, if is_chosen { 13.0 } else { 5.0 }]).option(index);
        tab.drawing(move |painter, place| {
            if is_chosen && place.focused {
                let area = Area { max: place.area.max + Vec2::Y * 12.0, ..place.area };
                painter.surface(Surface::Halo, area.min + 2.0, area.size() - 4.0);
            }
            Ok(())
        })
    };
    let tabs = row(labels.into_iter().enumerate().map(tab)).align(Align::Right).pad(30.0, 0.0);
    tabs.action(action).edit(|it| {
        it.role = Role::Tabs;
        it.highlight = Highlight::None;
    })
}

/// A label, and a control that left and right turn.
pub fn setting_row<'a, A>(
    label: impl Into<String>,
    control: Node<'a, A>,
    action: A,
) -> Node<'a, A> {
    list_row([text(label).size(18), spacer(), control]).dial(action)
}

/// `share` is from 0 to 1.
pub fn slider_row<'a, A>(
    label: impl Into<String>,
    share: f32,
    value: impl Into<String>,
    action: A,
) -> Node<'a, A> {
    let track = Node::default().fixed(200.0, 12.0).drawing(|painter, place| {
        let area = place.area;
        painter.bar(area.min, area.size(), place.value, AMBER.lerp(GOLD, 0.4));
        let knob = Surface::Knob(if place.focused { Surface::BRASS } else { STEEL });
        painter.surface(knob, area.at(place.value, 0.5) - SLIDER_KNOB / 2.0, SLIDER_KNOB);
        Ok(())
    });
    let track = track.edit(|it| {
        it.value = Some(share);
        it.part = Some(Part::Track);
    });
    let control = row([track, heading(value, 20).one_line().to_right().min_width(62.0)]).gap(14.0);
    setting_row(label, control, action).edit(|it| it.role = Role::Slider)
}

pub fn switch<'a, A>(on: bool) -> Node<'a, A> {
    let socket = Surface::Slot(Surface::IRON, if on { MOSS } else { Surface::HOLLOW });
    let lever =
        Node::default().fixed(SWITCH.x, SWITCH.y).on(socket).drawing(move |painter, place| {
            let knob = Vec2::new(28.0, 32.0);
            let corner = place.area.min + Vec2::new((SWITCH.x - knob.x) * place.value, -3.0);
            painter.surface(Surface::Knob(if on { Surface::BRASS } else { STEEL }), corner, knob);
            Ok(())
        });
    let state = if on { tr!("switch-on") } else { tr!("switch-off") };
    let lever = lever.edit(|it| it.value = Some(f32::from(u8::from(on))));
    row([lever, heading(state, 20).one_line().to_right().min_width(62.0)]).gap(14.0)
}

/// A value between two arrows.
pub fn stepper<'a, A>(value: impl Into<String>) -> Node<'a, A> {
    let arrow = |facing: Facing| {
        let arrow = Node::default().fixed(28.0, 30.0).drawing(move |painter, place| {
            let tint = DrawParams::tinted(if place.focused { GOLD } else { SAND });
            painter.draw_with(
                Art::Picture("chevron", Angle::RIGHT, facing),
                place.area.centre(),
                tint,
            );
            Ok(())
        });
        arrow.edit(|it| it.part = Some(Part::Click(Change::Step(facing.sign()))))
    };
    let value = heading(value, 19).one_line().centred().min_width(120.0);
    row([arrow(Facing::Left), value, arrow(Facing::Right)]).gap(4.0)
}

/// All of a dial's values, side by side. Each has its label, and whether it is marked with a coin.
pub fn segments<'a, A>(
    options: impl IntoIterator<Item = (String, bool)>,
    chosen: usize,
) -> Node<'a, A> {
    let segment = |(index, (label, is_marked)): (usize, (String, bool))| {
        let (socket, tone) = option_style(index == chosen);
        let label = heading(label, 16).tone(tone).one_line().centred().min_width(12.0);
        let segment = row(is_marked.then(mark)).child(label).gap(5.0);
        segment.on(socket).pad_each([11.0, 7.0, 11.0, 9.0]).centred().option(index)
    };
    row(options.into_iter().enumerate().map(segment)).gap(7.0)
}

fn mark<'a, A>() -> Node<'a, A> {
    icon("coin_icon", 62, 14.0)
}

/// The surface of one of a dial's options, and the tone of its words.
pub fn option_style(is_chosen: bool) -> (Surface, Tone) {
    match is_chosen {
        true => (Surface::Slot(Surface::BRASS, CRIMSON), Tone::Plain),
        false => (Surface::Slot(Surface::IRON, Surface::HOLLOW), Tone::Quiet),
    }
}
