//! What a screen keeps from one frame's tree to the next: its focus, its scrolling and its motion.

mod input;
mod scroll;
#[cfg(test)]
mod tests;

use glam::Vec2;

use crate::focus::{Target, out_of_reach};
use crate::layout::{Item, flatten, lay_out};
use crate::paint::Frame;
use crate::widgets::column;
use crate::{Area, Fault, Node, Ui};
use scroll::Scroll;

/// Text that does not fit at the player's size shrinks by these steps, down to the smallest.
const SCALE_STEP: f32 = 0.05;
const SMALLEST_SCALE: f32 = 0.7;
/// How fast a switch or a slider closes on its value, per second.
const GLIDE_RATE: f32 = 22.0;

pub struct View<A = ()> {
    /// Whether the focus shows, and input is taken.
    pub active: bool,
    /// One for each target.
    actions: Vec<A>,
    focus: Option<A>,
    state: State,
}

/// All that is the same for any kind of action.
#[derive(Default)]
struct State {
    targets: Vec<Target>,
    /// Where the focus last was, for when its node goes away.
    focus_area: Option<Area>,
    scroll: Scroll,
    /// The room on the screen and the player's size of text, and the scale that was found to fit them.
    fit: Option<([f32; 3], f32)>,
    /// By item.
    values: Vec<f32>,
    panels: Vec<Area>,
    dragging: bool,
    age: f32,
    focused_at: f32,
    pressed_at: Option<f32>,
}

impl<A> Default for View<A> {
    fn default() -> Self {
        View { active: true, actions: Vec::new(), focus: None, state: State::default() }
    }
}

impl<A: Clone + PartialEq> View<A> {
    pub fn focus(&self) -> Option<&A> {
        self.focus.as_ref()
    }

    pub fn set_focus(&mut self, action: A) {
        self.focus = Some(action);
    }

    /// Seconds since it was first drawn.
    pub fn age(&self) -> f32 {
        self.state.age
    }

    /// Where its yielding nodes were last drawn.
    pub fn panels(&self) -> &[Area] {
        &self.state.panels
    }

    /// Text only shrinks to fit, so that a page holds still. A view whose contents come and go calls this
    /// in each frame, and its text then grows back by a step each second, as far as it fits.
    pub fn regrow(&mut self, ui: &Ui) {
        if let Some((_, scale)) = self.state.fit.as_mut().filter(|_| self.state.age.fract() < ui.dt)
        {
            *scale = (*scale + SCALE_STEP).min(ui.painter.text_size);
        }
    }

    /// The root fills the screen.
    pub fn draw(&mut self, ui: &mut Ui, root: Node<A>) {
        self.draw_over_field(ui, root, &[]);
    }

    /// Its yielding nodes fade over any of the points in `keep_clear`.
    pub fn draw_over_field(&mut self, ui: &mut Ui, root: Node<A>, keep_clear: &[Vec2]) {
        self.draw_from(ui.banners[0], ui, root, keep_clear);
    }

    /// Along the top of the screen. From the next frame on, other views keep below it.
    pub fn draw_banner(&mut self, ui: &mut Ui, banner: Node<A>) {
        self.draw_from(ui.banners[1], ui, column([banner.modal().yielding()]), &[]);
        ui.banners[1] = self.state.panels[0].max.y;
    }

    fn draw_from(&mut self, top: f32, ui: &mut Ui, root: Node<A>, keep_clear: &[Vec2]) {
        let (mut items, mut actions) = flatten(root);
        let text_scale = self.state.lay_out(&mut items, top, ui);
        actions.retain(|(item, _)| !items[*item].is_hidden);
        self.state.targets = actions.iter().map(|(item, _)| Target::of(&items, *item)).collect();
        self.actions = actions.into_iter().map(|(_, action)| action).collect();
        let focus = self.state.resolve_focus(self.focus_index(), &items);
        if let Some(index) = focus {
            self.focus = Some(self.actions[index].clone());
        }
        self.state.paint(&items, focus.filter(|_| self.active), text_scale, keep_clear, ui);
    }

    fn focus_index(&self) -> Option<usize> {
        self.actions.iter().position(|action| Some(action) == self.focus.as_ref())
    }
}

impl State {
    /// Returns the scale of its text.
    fn lay_out(&mut self, items: &mut [Item], top: f32, ui: &mut Ui) -> f32 {
        let conditions = [ui.painter.width(), top, ui.painter.text_size];
        let fitted = self.fit.filter(|(old, _)| *old == conditions);
        let mut scale = fitted.map_or(ui.painter.text_size, |(_, scale)| scale);
        let mut misfit = lay_out(items, top, &mut ui.painter, scale);
        while misfit.is_some() && scale - SCALE_STEP > SMALLEST_SCALE - 0.01 {
            scale -= SCALE_STEP;
            misfit = lay_out(items, top, &mut ui.painter, scale);
        }
        self.fit = Some((conditions, scale));
        if let Some((index, audit)) = misfit.zip(ui.audit.as_mut()) {
            let text = items[index..].iter().find_map(|item| item.element.text.as_ref());
            audit.faults.push(Fault::CutOff(text.map(|it| it.words.clone()).unwrap_or_default()));
        }
        self.scroll.update(items);
        let yielding = items.iter().filter(|item| item.element.yields);
        self.panels = yielding.map(|item| item.area).collect();
        scale
    }

    /// The target that has the focus, given the one whose action had it.
    fn resolve_focus(&mut self, kept: Option<usize>, items: &[Item]) -> Option<usize> {
        let all = || 0..self.targets.len();
        let nearest = || {
            let old = self.focus_area?.centre();
            all().min_by_key(|index| self.targets[*index].area.centre().distance(old) as i32)
        };
        let first = || all().min_by_key(|it| !items[self.targets[*it].item].element.is_first_focus);
        let focus = self.scroll.take_wanted(&self.targets).or(kept).or_else(nearest).or_else(first);
        self.focus_area = focus.map(|index| self.targets[index].area);
        focus
    }

    fn paint(
        &mut self,
        items: &[Item],
        focus: Option<usize>,
        text_scale: f32,
        keep_clear: &[Vec2],
        ui: &mut Ui,
    ) {
        self.age += ui.dt;
        // A tree of another shape has other controls, whose values must not glide from the old ones.
        let share =
            if self.values.len() == items.len() { 1.0 - (-GLIDE_RATE * ui.dt).exp() } else { 1.0 };
        self.values.resize(items.len(), 0.0);
        for (shown, item) in self.values.iter_mut().zip(items) {
            *shown += (item.element.value.unwrap_or_default() - *shown) * share;
        }
        let frame = Frame {
            text_scale,
            focus: focus.map(|index| self.targets[index].item),
            age: self.age,
            since_focus: self.age - self.focused_at,
            since_press: self.pressed_at.map_or(f32::MAX, |at| self.age - at),
            values: &self.values,
            keep_clear,
        };
        frame.paint(items, ui);
        self.scroll.draw_bar(&mut ui.painter, self.age);
        if let Some(audit) = &mut ui.audit {
            audit.faults.extend(out_of_reach(&self.targets).into_iter().map(Fault::OutOfReach));
        }
    }
}
