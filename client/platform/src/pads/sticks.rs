//! Reads a pad's sticks and triggers as buttons and an aim.

use glam::Vec2;
use gobsmack_input::{Direction, PadButton, Source};
use sdl2::controller::Axis;

/// A stick counts once it is this far from the middle, whichever way. Worn ones rest up to 0.25 out.
const DEAD_ZONE: f32 = 0.36;
const TRIGGER: f32 = 0.3;
/// What is held stays so until it falls this much below its threshold, so that it does not flutter.
const SLACK: f32 = 0.06;
/// The cosines of half the angle that a way covers: 67.5° makes eight ways, and 42° nearly four.
const LEAN: f32 = 0.383;
const PUSH: f32 = 0.743;

const WAYS: [(Direction, Vec2); 4] = [
    (Direction::Up, Vec2::NEG_Y),
    (Direction::Down, Vec2::Y),
    (Direction::Left, Vec2::NEG_X),
    (Direction::Right, Vec2::X),
];

#[derive(Default)]
pub struct Sticks {
    left: Vec2,
    right: Vec2,
    triggers: [f32; 2],
    pub held: Vec<Source>,
    pub aim: Option<Vec2>,
}

impl Sticks {
    pub fn set(&mut self, axis: Axis, value: i16) {
        *match axis {
            Axis::LeftX => &mut self.left.x,
            Axis::LeftY => &mut self.left.y,
            Axis::RightX => &mut self.right.x,
            Axis::RightY => &mut self.right.y,
            Axis::TriggerLeft => &mut self.triggers[0],
            Axis::TriggerRight => &mut self.triggers[1],
        } = f32::from(value) / f32::from(i16::MAX);
        let slack = if self.aim.is_some() { SLACK } else { 0.0 };
        self.aim = (self.right.length() > DEAD_ZONE - slack).then(|| self.right.normalize());
        self.held = self
            .margins()
            .filter(|(source, margin)| *margin > self.least(*source))
            .map(|(source, _)| source)
            .collect();
    }

    /// How far each source is past its threshold.
    fn margins(&self) -> impl Iterator<Item = (Source, f32)> {
        let out = self.left.length() - DEAD_ZONE;
        let heading = self.left.normalize_or_zero();
        let ways = WAYS.into_iter().flat_map(move |(way, axis)| {
            [(Source::Lean(way), LEAN), (Source::Push(way), PUSH)]
                .map(|(source, least)| (source, out.min(heading.dot(axis) - least)))
        });
        let triggers = [PadButton::LeftTrigger, PadButton::RightTrigger].map(Source::Pad);
        ways.chain(triggers.into_iter().zip(self.triggers.map(|pull| pull - TRIGGER)))
    }

    fn least(&self, source: Source) -> f32 {
        if self.held.contains(&source) { -SLACK } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tilted(degrees: f32, share: f32) -> Sticks {
        let mut sticks = Sticks::default();
        let at = Vec2::from_angle(degrees.to_radians()) * share * 32767.0;
        for (axis, value) in
            [(Axis::LeftX, at.x), (Axis::LeftY, at.y), (Axis::RightX, at.x), (Axis::RightY, at.y)]
        {
            sticks.set(axis, value as i16);
        }
        sticks
    }

    #[test]
    fn the_dead_zone_is_round() {
        for degrees in (0..360).step_by(15).map(|degrees| degrees as f32) {
            let drifting = tilted(degrees, 0.33);
            let leaning = tilted(degrees, 0.39);
            assert!(drifting.held.is_empty() && drifting.aim.is_none());
            assert!(
                !leaning.held.is_empty()
                    && leaning.aim.is_some_and(|aim| aim
                        .distance(Vec2::from_angle(degrees.to_radians()))
                        < 0.01)
            );
        }
    }

    #[test]
    fn a_glancing_lean_is_a_diagonal_but_no_push() {
        let held = [
            Source::Lean(Direction::Down),
            Source::Lean(Direction::Right),
            Source::Push(Direction::Right),
        ];
        assert_eq!(tilted(30.0, 1.0).held, held);
    }

    #[test]
    fn a_stick_that_trembles_at_the_edge_of_the_dead_zone_stays_held() {
        let mut sticks = tilted(0.0, 0.37);
        sticks.set(Axis::LeftX, (0.33 * 32767.0) as i16);
        assert!(sticks.held.contains(&Source::Lean(Direction::Right)));
    }
}
