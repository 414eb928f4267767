//! What a player has done to a control.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Back or on by one. Pressing a button is a step on.
    Step(i32),
    /// A click on the option with this index.
    Option(usize),
    /// A slider has been dragged this far along, from 0 to 1.
    Share(f32),
}

impl Change {
    /// The value that it leads to. Steps wrap at the ends.
    pub fn pick<T: PartialEq>(self, values: impl IntoIterator<Item = T>, current: &T) -> T {
        let mut values: Vec<_> = values.into_iter().collect();
        let last = values.len() - 1;
        match self {
            Change::Step(step) => next(values, current, step),
            Change::Option(index) => values.swap_remove(index.min(last)),
            Change::Share(share) => values.swap_remove((share * last as f32).round() as usize),
        }
    }

    /// The way that it turns a value which has no options to click.
    pub fn step(self) -> i32 {
        if let Change::Step(step) = self { step } else { 0 }
    }
}

/// The value that is `step` on from the current one, wrapping at the ends.
pub fn next<T: PartialEq>(values: impl IntoIterator<Item = T>, current: &T, step: i32) -> T {
    let mut values: Vec<_> = values.into_iter().collect();
    let index = values.iter().position(|value| value == current).unwrap_or(0) as i32 + step;
    values.swap_remove(index.rem_euclid(values.len() as i32) as usize)
}

/// The same, where having no value comes first.
pub fn next_or_none<T: PartialEq>(
    values: impl IntoIterator<Item = T>,
    current: &Option<T>,
    step: i32,
) -> Option<T> {
    next([None].into_iter().chain(values.into_iter().map(Some)), current, step)
}
