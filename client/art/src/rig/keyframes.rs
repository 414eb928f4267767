//! How one bone moves during one clip.

use glam::{Affine2, Vec2};
use serde::Deserialize;

use super::Clip;

/// Lists of values, each spread evenly over the clip. An empty list leaves the bone at rest.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Keyframes {
    x: Vec<f32>,
    y: Vec<f32>,
    /// Degrees clockwise.
    turn: Vec<f32>,
    scale: Vec<f32>,
    scale_x: Vec<f32>,
    scale_y: Vec<f32>,
    /// Drawings to show in turn, in place of the bone's own. An empty name shows none.
    pub part: Vec<String>,
}

impl Keyframes {
    /// Takes the base's list wherever this has none.
    pub fn fill_from(&mut self, base: Keyframes) {
        fn fill<T>(own: &mut Vec<T>, base: Vec<T>) {
            if own.is_empty() {
                *own = base;
            }
        }
        let Keyframes { x, y, turn, scale, scale_x, scale_y, part } = base;
        fill(&mut self.x, x);
        fill(&mut self.y, y);
        fill(&mut self.turn, turn);
        fill(&mut self.scale, scale);
        fill(&mut self.scale_x, scale_x);
        fill(&mut self.scale_y, scale_y);
        fill(&mut self.part, part);
    }

    /// How far the bone is from its rest position.
    pub fn motion(&self, clip: &Clip, frame: usize) -> Affine2 {
        let value = |keys: &[f32], rest| sample(keys, clip, frame).unwrap_or(rest);
        let stretch = Vec2::new(value(&self.scale_x, 1.0), value(&self.scale_y, 1.0));
        Affine2::from_scale_angle_translation(
            stretch * value(&self.scale, 1.0),
            value(&self.turn, 0.0).to_radians(),
            Vec2::new(value(&self.x, 0.0), value(&self.y, 0.0)),
        )
    }

    pub fn part(&self, clip: &Clip, frame: usize) -> Option<&str> {
        self.part.get(frame * self.part.len() / clip.frames).map(String::as_str)
    }
}

/// Reads a smooth curve through the keys. With one key for each frame, it gives them exactly.
fn sample(keys: &[f32], clip: &Clip, frame: usize) -> Option<f32> {
    let last = keys.len().checked_sub(1)?;
    // A loop has one more gap than a single play: the one from its last key back to its first.
    let (gaps, steps) = if clip.looped { (last + 1, clip.frames) } else { (last, clip.frames - 1) };
    let position = (frame * gaps) as f32 / steps.max(1) as f32;
    let key = |offset| keys[clip.wrap_or_hold(position as isize + offset, keys.len())];
    Some(catmull_rom([-1, 0, 1, 2].map(key), position.fract()))
}

/// The point `t` of the way from `b` to `c`, on a curve that also runs through `a` and `d`.
fn catmull_rom([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    let cubic = 3.0 * (b - c) + d - a;
    let square = 2.0 * a - 5.0 * b + 4.0 * c - d;
    b + 0.5 * t * (c - a + t * (square + t * cubic))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples<const FRAMES: usize>(keys: &[f32], looped: bool) -> [f32; FRAMES] {
        let clip = Clip { frames: FRAMES, seconds: 1.0, looped, stride: None };
        std::array::from_fn(|frame| sample(keys, &clip, frame).unwrap())
    }

    #[test]
    fn one_key_for_each_frame_is_played_exactly() {
        for looped in [false, true] {
            assert_eq!(samples(&[3.0, -1.0, 7.0], looped), [3.0, -1.0, 7.0]);
        }
    }

    #[test]
    fn loop_returns_to_its_first_key() {
        assert_eq!(samples(&[0.0, 8.0], true), [0.0, 4.0, 8.0, 4.0]);
    }

    #[test]
    fn single_play_ends_on_its_last_key() {
        assert_eq!(samples(&[0.0, 8.0], false), [0.0, 4.0, 8.0]);
    }
}
