//! Draws a tree that has been laid out, with its motion and its focus.

use glam::Vec2;
use gobsmack_art::{ButtonState, Colour, Surface};
use gobsmack_render::palette::GOLD;
use gobsmack_render::{Art, DrawParams, Painter, Style};

use crate::audit::Written;
use crate::layout::Item;
use crate::node::{Drawing, Highlight};
use crate::text::Text;
use crate::{Area, Fault, Place, Ui};

/// In seconds.
const ENTRANCE: f32 = 0.32;
const HOP: f32 = 0.16;
const PRESS: f32 = 0.12;
/// In pixels.
const HOP_HEIGHT: f32 = 4.0;
/// A panel is faintest with something that matters within the first distance, and solid beyond the second.
const YIELD_RANGE: (f32, f32) = (0.0, 30.0);
const FAINTEST: f32 = 0.4;
const BAND: Colour = Colour::hex(0xffb92e);

/// What a view knows that its nodes do not.
pub struct Frame<'a> {
    pub text_scale: f32,
    /// The index of the item that has the focus.
    pub focus: Option<usize>,
    /// Seconds since the view opened, since the focus moved, and since it was pressed.
    pub age: f32,
    pub since_focus: f32,
    pub since_press: f32,
    /// By item.
    pub values: &'a [f32],
    pub keep_clear: &'a [Vec2],
}

/// What an item passes on to its children.
#[derive(Clone, Copy)]
struct Inherited {
    offset: Vec2,
    opacity: f32,
    on_pale: bool,
    focused: bool,
    raised: bool,
}

const ROOT: Inherited =
    Inherited { offset: Vec2::ZERO, opacity: 1.0, on_pale: false, focused: false, raised: false };

impl Frame<'_> {
    pub fn paint(&self, items: &[Item], ui: &mut Ui) {
        let mut states = Vec::<Inherited>::with_capacity(items.len());
        for (index, item) in items.iter().enumerate() {
            let state = self.inherit(index, item, item.parent.map_or(ROOT, |it| states[it]));
            states.push(state);
        }
        let mut shown: Vec<_> =
            items.iter().enumerate().filter(|(_, item)| !item.is_hidden).collect();
        shown.sort_by_key(|(index, _)| states[*index].raised);
        for &(index, item) in &shown {
            let state = states[index];
            if let Some(audit) = ui.audit.as_mut().filter(|_| item.element.is_modal) {
                audit.cover(item.area);
            }
            let area = item.area.moved(state.offset);
            ui.painter.faded(state.opacity, |painter| {
                self.paint_surface(index, item, area, state, painter)
            });
            self.paint_drawing(&item.element.under, index, item, state, ui);
            if let Some(text) = &item.element.text {
                self.write(text, item.area, state, ui);
            }
        }
        for (index, item) in shown {
            self.paint_drawing(&item.element.over, index, item, states[index], ui);
        }
    }

    fn inherit(
        &self,
        index: usize,
        Item { element, area, .. }: &Item,
        parent: Inherited,
    ) -> Inherited {
        let mut state = parent;
        state.raised |= element.is_raised;
        state.offset += element.offset;
        state.opacity *= 1.0 - element.transparency;
        state.on_pale = element.surface.and_then(Surface::is_pale).unwrap_or(parent.on_pale);
        if let Some((from, delay)) = element.entrance {
            let done = ((self.age - delay) / ENTRANCE).clamp(0.0, 1.0);
            state.offset += from * (1.0 - overshoot(done));
            state.opacity *= (3.0 * done).min(1.0);
        }
        if element.yields {
            let gaps = self.keep_clear.iter().map(|it| it.distance(it.clamp(area.min, area.max)));
            let (near, far) = YIELD_RANGE;
            state.opacity *=
                ((gaps.fold(far, f32::min) - near) / (far - near)).clamp(FAINTEST, 1.0);
        }
        if self.focus == Some(index) {
            state.focused = true;
            let done = (self.since_focus / HOP).min(1.0);
            let height = if element.highlight == Highlight::Halo { HOP_HEIGHT } else { 0.0 };
            state.offset.y -= height * 4.0 * done * (1.0 - done);
        }
        state
    }

    fn paint_surface(
        &self,
        index: usize,
        item: &Item,
        area: Area,
        state: Inherited,
        painter: &mut Painter,
    ) {
        let has_focus = self.focus == Some(index);
        let mut surface = item.element.surface;
        if let Some(Surface::Button(_, button)) = &mut surface {
            if has_focus {
                *button = if self.since_press < PRESS {
                    ButtonState::Pressed
                } else {
                    ButtonState::Focus
                };
            }
        } else if has_focus && item.element.highlight == Highlight::Halo {
            painter.surface(Surface::Halo, area.min, area.size());
        }
        if let Some(surface) = surface {
            painter.surface(surface, area.min, area.size());
        }
        if has_focus && item.element.highlight == Highlight::Band {
            let band = Surface::Tint(BAND, if state.on_pale { 125 } else { 70 });
            painter.surface(band, area.min, area.size());
            let nudge = Vec2::X * (3.0 + 2.0 * (self.age * 5.0).sin());
            painter.draw_with(
                Art::picture("chevron"),
                area.at(0.0, 0.5) + nudge,
                DrawParams::tinted(GOLD),
            );
        }
    }

    fn paint_drawing(
        &self,
        drawing: &Option<Drawing>,
        index: usize,
        item: &Item,
        state: Inherited,
        ui: &mut Ui,
    ) {
        let Some(draw) = drawing else { return };
        let place = Place {
            area: item.area.moved(state.offset),
            focused: state.focused,
            text_scale: self.text_scale,
            value: self.values[index],
            time: ui.now.as_secs_f32(),
        };
        ui.painter.faded(state.opacity, |painter| painter.attempt(|painter| draw(painter, place)));
    }

    fn write(&self, text: &Text, area: Area, state: Inherited, ui: &mut Ui) {
        let lettering = text.lettering(self.text_scale, state.on_pale);
        let style = Style::new(lettering, text.align).faded(state.opacity);
        let lines = text.lines(&mut ui.painter, lettering, area.size().x);
        let height = lettering.line_height() * lines.len() as f32;
        let top = area.at(text.align.share(), 0.5) - Vec2::Y * height / 2.0;
        for (row, line) in lines.iter().enumerate() {
            let down = lettering.line_height() * (row as f32 + 0.5);
            ui.painter.text(line, top + state.offset + Vec2::Y * down, style);
        }
        let Some(audit) = ui.audit.as_mut().filter(|_| !text.words.is_empty()) else { return };
        let width =
            lines.iter().map(|line| ui.painter.measure(line, lettering)).fold(0.0, f32::max);
        let area = Area::new(top - Vec2::X * width * text.align.share(), Vec2::new(width, height));
        audit.note(Written { words: text.words.clone(), area, size: lettering.size });
        if matches!(&lines[..], [line] if line.ends_with('…') && *line != text.words) {
            audit.faults.push(Fault::CutOff(text.words.clone()));
        }
    }
}

/// From 0 to 1, going a little beyond and coming back.
fn overshoot(done: f32) -> f32 {
    let left = done - 1.0;
    1.0 + left * left * (2.4 * left + 1.4)
}
