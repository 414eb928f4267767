//! The timing of an animation.

/// How long an animation lasts and into how many frames it is cut.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Clip {
    pub frames: usize,
    pub seconds: f32,
    pub looped: bool,
    /// For a walk, the logical pixels of ground that one cycle covers.
    pub stride: Option<f32>,
}

impl Clip {
    /// The frame to show `seconds` after the start.
    ///
    /// A looped clip wraps in both directions. Any other holds its first and last frames.
    pub fn frame_at(&self, seconds: f32) -> usize {
        self.nearest_frame((seconds / self.seconds * self.frames as f32).floor() as isize)
    }

    /// Wraps or holds a frame number that may lie outside the clip.
    pub(super) fn nearest_frame(&self, frame: isize) -> usize {
        self.wrap_or_hold(frame, self.frames)
    }

    pub(super) fn wrap_or_hold(&self, index: isize, count: usize) -> usize {
        let count = count as isize;
        (if self.looped { index.rem_euclid(count) } else { index.clamp(0, count - 1) }) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames(looped: bool) -> [usize; 5] {
        let clip = Clip { frames: 4, seconds: 2.0, looped, stride: None };
        [-0.1, 0.0, 0.5, 1.9, 2.6].map(|seconds| clip.frame_at(seconds))
    }

    #[test]
    fn looped_clip_wraps_both_ways() {
        assert_eq!(frames(true), [3, 0, 1, 3, 1]);
    }

    #[test]
    fn single_clip_holds_its_ends() {
        assert_eq!(frames(false), [0, 0, 1, 3, 3]);
    }
}
