//! Two-bone inverse kinematics, so that a clip places a foot and the leg follows.

use glam::{Affine2, Vec2};
use serde::Deserialize;

/// Two bones that bend to join the first one's pivot to a third bone.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Limb {
    pub upper: String,
    pub lower: String,
    pub end: String,
    /// The length of each half, as drawn pointing down from its pivot.
    length: f32,
}

impl Limb {
    /// Places the upper and lower halves. The knee points forwards; a limb too short stretches.
    pub fn solve(&self, hip: Vec2, foot: Vec2) -> [Affine2; 2] {
        let half = (foot - hip) / 2.0;
        let bulge = (self.length.powi(2) - half.length_squared()).max(0.0).sqrt();
        let knee = hip + half - half.normalize_or(Vec2::Y).perp() * bulge;
        [self.span(hip, knee), self.span(knee, foot)]
    }

    fn span(&self, from: Vec2, to: Vec2) -> Affine2 {
        let along = to - from;
        Affine2::from_cols(-along.normalize_or(Vec2::Y).perp(), along / self.length, from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joints(foot: Vec2) -> (Vec2, Vec2) {
        let name = String::new;
        let limb = Limb { upper: name(), lower: name(), end: name(), length: 5.0 };
        let [upper, lower] = limb.solve(Vec2::ZERO, foot);
        (upper.transform_point2(Vec2::Y * 5.0), lower.transform_point2(Vec2::Y * 5.0))
    }

    #[test]
    fn knee_bends_forwards() {
        let (knee, _) = joints(Vec2::new(0.0, 8.0));
        assert!(knee.abs_diff_eq(Vec2::new(3.0, 4.0), 1e-4), "{knee}");
    }

    #[test]
    fn limb_meets_its_foot_near_or_far() {
        for foot in [Vec2::ZERO, Vec2::new(-3.0, 6.0), Vec2::new(20.0, 9.0)] {
            assert!(joints(foot).1.abs_diff_eq(foot, 1e-4), "{foot}");
        }
    }
}
