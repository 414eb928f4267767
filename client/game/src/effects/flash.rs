//! A flash of the whole screen. All of them go through here, so that their rate is limited.

use gobsmack_art::Colour;

/// In seconds. More than three flashes a second can set off a seizure.
const BETWEEN: f32 = 0.5;
const FADE: f32 = 0.35;

#[derive(Default)]
pub struct Flash {
    pub allowed: bool,
    /// Colour, strength and age.
    last: Option<(Colour, f32, f32)>,
}

impl Flash {
    pub fn start(&mut self, colour: Colour, strength: f32) {
        self.last.get_or_insert((colour, strength, 0.0));
    }

    pub fn advance(&mut self, dt: f32) {
        self.last.take_if(|(.., age)| {
            *age += dt;
            *age >= BETWEEN
        });
    }

    /// The colour over the screen, and its opacity.
    pub fn showing(&self) -> Option<(Colour, f32)> {
        let (colour, strength, age) = self.last.filter(|_| self.allowed)?;
        Some((colour, strength * (1.0 - age / FADE).max(0.0).powi(2)))
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_render::palette::WHITE;

    use super::*;

    /// In ten seconds of being asked to flash in every frame.
    fn flashes(allowed: bool, frames_a_second: u16) -> usize {
        let mut flash = Flash { allowed, ..Flash::default() };
        let frame = |_| {
            flash.start(WHITE, 1.0);
            let alpha = flash.showing().map_or(0.0, |(_, alpha)| alpha);
            flash.advance(1.0 / f32::from(frames_a_second));
            alpha
        };
        let alphas: Vec<_> = (0..10 * frames_a_second).map(frame).collect();
        alphas.windows(2).filter(|pair| pair[1] > pair[0]).count()
    }

    #[test]
    fn the_screen_flashes_under_three_times_a_second_or_not_at_all() {
        for rate in [30, 60, 240] {
            assert!((1..30).contains(&flashes(true, rate)));
            assert_eq!(flashes(false, rate), 0);
        }
    }
}
