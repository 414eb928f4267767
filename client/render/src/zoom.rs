//! Drawing larger or smaller, with art that is baked for it.

/// Art is baked at a few sizes only, and is scaled as it is drawn while a zoom passes between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    pub factor: f32,
    /// The percentage of its size that art is baked at.
    pub(crate) baked: u8,
}

impl Zoom {
    pub const NONE: Zoom = Zoom::percent(100);
    /// The furthest that a camera goes, which shows a quarter more each way.
    pub const FAR: Zoom = Zoom::percent(80);

    /// Each percentage that is used has its own bakings.
    pub const fn percent(percent: u8) -> Zoom {
        Zoom { factor: percent as f32 / 100.0, baked: percent }
    }

    /// A camera's, which is `share` of the way from none to the furthest.
    pub fn out(share: f32) -> Zoom {
        let nearest = if share < 0.5 { Zoom::NONE } else { Zoom::FAR };
        Zoom { factor: 1.0 + (Zoom::FAR.factor - 1.0) * share, ..nearest }
    }

    /// What is left to do to art that was baked at this percentage.
    pub(crate) fn stretch(self, baked: u8) -> f32 {
        self.factor * 100.0 / f32::from(baked)
    }

    pub(crate) fn is_passing(self) -> bool {
        (self.stretch(self.baked) - 1.0).abs() > 1e-4
    }

    /// The camera's other baking.
    pub(crate) fn other(self) -> u8 {
        if self.baked == Zoom::NONE.baked { Zoom::FAR.baked } else { Zoom::NONE.baked }
    }
}
