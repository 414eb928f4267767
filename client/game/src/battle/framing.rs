//! Keeps a couch's heroes on one screen.

use glam::Vec2;
use gobsmack_gameplay::Buttons;

/// Pulling for this many seconds gets a hero free, so that no wall or idle friend can trap them.
const BREAKS_AFTER: f32 = 2.5;
/// A hero who is this far beyond the end of the leash is off it.
const SLACK: f32 = 160.0;
const WAYS: [(Buttons, Vec2); 4] = [
    (Buttons::LEFT, Vec2::NEG_X),
    (Buttons::RIGHT, Vec2::X),
    (Buttons::UP, Vec2::NEG_Y),
    (Buttons::DOWN, Vec2::Y),
];

/// Holds a hero at the screen's edge by leaving buttons out of their input, so that the server
/// needs to know nothing of it and the prediction stays exact.
#[derive(Default)]
pub struct Leash {
    pub barred: Buttons,
    pulled_for: f32,
}

impl Leash {
    /// `span` is the furthest apart that two heroes can both be seen.
    pub fn advance(&mut self, feet: Vec2, others: &[Vec2], span: Vec2, held: Buttons, dt: f32) {
        let is_taut = |(_, way): &(Buttons, Vec2)| {
            let beyond = |other: &Vec2| (feet - *other).dot(*way) - span.dot(way.abs());
            others.iter().any(|other| (0.0..SLACK).contains(&beyond(other)))
        };
        let taut = WAYS.into_iter().filter(is_taut).map(|(button, _)| button).collect();
        self.pulled_for = if held.intersects(taut) { self.pulled_for + dt } else { 0.0 };
        self.barred = if self.pulled_for < BREAKS_AFTER { taut } else { Buttons::empty() };
    }
}

/// The middle of some heroes. If they do not all fit in `span`, the earlier ones are kept in it.
pub fn frame(heroes: &[Vec2], span: Vec2) -> Option<Vec2> {
    let [least, most] = [Vec2::min, Vec2::max].map(|outer| heroes.iter().copied().reduce(outer));
    let keep = |centre: Vec2, hero: &Vec2| centre.clamp(*hero - span / 2.0, *hero + span / 2.0);
    Some(heroes.iter().rev().fold(least?.midpoint(most?), keep))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SPAN: Vec2 = Vec2::new(1000.0, f32::MAX);

    #[test]
    fn a_straggler_is_held_at_the_edge_but_can_turn_back_or_pull_free() {
        let mut leash = Leash::default();
        let mut feet = Vec2::new(900.0, -5000.0);
        let mut run = |ticks| {
            for _ in 0..ticks {
                leash.advance(feet, &[Vec2::ZERO], SPAN, Buttons::RIGHT, 1.0 / 60.0);
                feet.x += if leash.barred.contains(Buttons::RIGHT) { 0.0 } else { 5.0 };
            }
            (feet.x, leash.barred)
        };
        assert_eq!(run(120), (1000.0, Buttons::RIGHT));
        assert!(matches!(run(240), (1500.0.., barred) if barred.is_empty()));
    }

    #[test]
    fn heroes_who_do_not_fit_never_leave_the_screen_empty() {
        let across = |xs: [f32; 2]| frame(&xs.map(|x| Vec2::X * x), SPAN).unwrap().x;
        assert_eq!(
            [[0.0, 800.0], [0.0, 3000.0], [3000.0, 0.0]].map(across),
            [400.0, 500.0, 2500.0]
        );
    }
}
