//! Directions, with integer trigonometry that gives the same answer on every machine.

use serde::{Deserialize, Serialize};

use crate::{Facing, Vector};

/// A direction in 256ths of a turn, clockwise on the screen from the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Angle(pub u8);

const ONE: i64 = 1 << 28;

/// Sines of the first half turn, scaled by `ONE`, from their Taylor series.
const SINES: [i64; 128] = {
    const PI: i64 = 843_314_857;
    let mut sines = [0; 128];
    let mut step = 1;
    while step <= 64 {
        let x = PI * step as i64 / 128;
        let mut term = x;
        let mut power = 1;
        while term != 0 {
            sines[step] += term;
            term = -term * x / ONE * x / ONE / ((power + 1) * (power + 2));
            power += 2;
        }
        sines[128 - step] = sines[step];
        step += 1;
    }
    sines
};

impl Angle {
    pub const RIGHT: Angle = Angle(0);
    pub const DOWN: Angle = Angle(64);
    pub const LEFT: Angle = Angle(128);

    /// The direction closest to that of `offset`.
    pub fn toward(offset: Vector) -> Angle {
        let agreement = |angle: &Angle| {
            angle.turned(64).sine() * i64::from(offset.x) + angle.sine() * i64::from(offset.y)
        };
        [128_u8, 64, 32, 16, 8, 4, 2, 1].into_iter().fold(Angle::RIGHT, |best, step| {
            let near = [Angle(best.0.wrapping_sub(step)), Angle(best.0.wrapping_add(step)), best];
            near.into_iter().max_by_key(agreement).unwrap_or(best)
        })
    }

    /// This many directions, evenly spread.
    pub fn ring(count: u32) -> impl Iterator<Item = Angle> + Clone {
        (0..count).map(move |step| Angle((step * 256 / count) as u8))
    }

    /// Straight ahead for someone facing that way.
    pub fn ahead(facing: Facing) -> Angle {
        match facing {
            Facing::Right => Angle::RIGHT,
            Facing::Left => Angle::LEFT,
        }
    }

    /// A vector of the given length in this direction.
    pub fn times(self, length: i32) -> Vector {
        let scaled = |sine: i64| {
            let exact = sine * i64::from(length);
            ((exact + exact.signum() * ONE / 2) / ONE) as i32
        };
        Vector::new(scaled(self.turned(64).sine()), scaled(self.sine()))
    }

    pub fn turned(self, clockwise: i8) -> Angle {
        Angle(self.0.wrapping_add_signed(clockwise))
    }

    pub fn reversed(self) -> Angle {
        self.turned(i8::MIN)
    }

    pub fn facing(self) -> Facing {
        if (65..192).contains(&self.0) { Facing::Left } else { Facing::Right }
    }

    fn sine(self) -> i64 {
        let size = SINES[usize::from(self.0 % 128)];
        if self.0 < 128 { size } else { -size }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directions_match_floating_point_trigonometry() {
        for step in 0..=255 {
            let (sine, cosine) = (f64::from(step) / 256.0 * std::f64::consts::TAU).sin_cos();
            let wanted = Vector::new((cosine * 1e4).round() as i32, (sine * 1e4).round() as i32);
            assert_eq!(Angle(step).times(10_000), wanted);
            assert_eq!(Angle::toward(wanted), Angle(step));
        }
    }
}
