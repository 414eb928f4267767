//! Where the HUD lies on the screen, so that it can fade over a hero and pointers can avoid it.

use glam::Vec2;
use gobsmack_render::HEIGHT;

use crate::couch::panel as couch;
use crate::hud::{MARGIN, PANEL, row_top};

/// A panel is faintest with a hero's chest within the first distance, and solid beyond the second.
const FADE_RANGE: (f32, f32) = (15.0, 55.0);
const FAINTEST: f32 = 0.3;
const WAVE: Vec2 = Vec2::new(390.0, 104.0);
const BOTTOM_ROW: f32 = 44.0;

#[derive(Clone, Copy)]
pub struct Panel {
    pub min: Vec2,
    pub max: Vec2,
}

pub struct Panels {
    pub team: Panel,
    pub wave: Panel,
    pub score: Panel,
    build: Panel,
    power: Panel,
}

impl Panel {
    pub fn banner(width: f32) -> Panel {
        Panel {
            min: Vec2::new(width / 2.0 - 360.0, 155.0),
            max: Vec2::new(width / 2.0 + 360.0, 235.0),
        }
    }

    pub fn opacity(self, chests: &[Vec2]) -> f32 {
        let gaps = chests.iter().map(|chest| chest.distance(chest.clamp(self.min, self.max)));
        let gap = gaps.fold(FADE_RANGE.1, f32::min);
        ((gap - FADE_RANGE.0) / (FADE_RANGE.1 - FADE_RANGE.0)).clamp(FAINTEST, 1.0)
    }

    pub fn grown(self, by: Vec2) -> Panel {
        Panel { min: self.min - by, max: self.max + by }
    }

    /// Its border is outside it.
    pub fn covers(self, point: Vec2) -> bool {
        point.cmpgt(self.min).all() && point.cmplt(self.max).all()
    }
}

impl Panels {
    /// `build` is the length of the row of upgrades.
    pub fn new(width: f32, players: usize, build: f32) -> Panels {
        let panel = |left, top, right, bottom| Panel {
            min: Vec2::new(left, top),
            max: Vec2::new(right, bottom),
        };
        let corner = PANEL + MARGIN;
        Panels {
            team: panel(0.0, 0.0, corner.x, row_top(players.saturating_sub(1))),
            wave: panel((width - WAVE.x) / 2.0, 0.0, (width + WAVE.x) / 2.0, WAVE.y),
            score: panel(width - corner.x, 0.0, width, corner.y),
            build: panel(0.0, HEIGHT - BOTTOM_ROW, MARGIN + build, HEIGHT),
            power: panel(width - corner.x, HEIGHT - BOTTOM_ROW, width, HEIGHT),
        }
    }

    /// With a couch's panels along the bottom.
    pub fn shared(self) -> Panels {
        Panels { build: Panel { min: Vec2::Y * couch::TOP, max: self.power.max }, ..self }
    }

    pub fn all(&self) -> [Panel; 5] {
        [self.team, self.wave, self.score, self.build, self.power]
    }
}
