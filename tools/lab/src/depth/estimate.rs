//! Means, and their standard errors.

use std::fmt;

use super::RunEnd;

#[derive(Clone, Copy)]
pub struct Estimate {
    pub mean: f64,
    pub error: f64,
}

impl Estimate {
    pub fn of(samples: impl Iterator<Item = f64>) -> Estimate {
        let samples: Vec<_> = samples.collect();
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let variance =
            samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Estimate { mean, error: (variance / count).sqrt() }
    }

    /// The percentage that are true.
    pub fn share(samples: impl Iterator<Item = bool>) -> Estimate {
        Estimate::of(samples.map(|is| 100.0 * f64::from(is)))
    }

    pub fn stages(runs: &[RunEnd]) -> Estimate {
        Estimate::of(runs.iter().map(RunEnd::stages))
    }

    pub fn wins(runs: &[RunEnd]) -> Estimate {
        Estimate::share(runs.iter().map(RunEnd::is_won))
    }

    /// How much further `runs` go than the `others` that they are paired with, in percent.
    pub fn gain(runs: &[RunEnd], others: &[RunEnd]) -> Estimate {
        let base = Estimate::stages(&others[..runs.len().min(others.len())]).mean;
        let pairs = runs.iter().zip(others);
        Estimate::of(pairs.map(|(one, other)| 100.0 * (one.stages() - other.stages()) / base))
    }

    pub fn negated(self) -> Estimate {
        Estimate { mean: -self.mean, ..self }
    }
}

/// In whole numbers, unless it is given a precision.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = f.precision().unwrap_or(0);
        write!(f, "{:.digits$} ± {:.digits$}", self.mean, self.error)
    }
}
