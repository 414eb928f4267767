//! A fixture as it is struck, and as it takes effect.

use glam::Vec2;
use gobsmack_gameplay::battle::{Fixture, FixtureKind};
use gobsmack_sound::Effect;

use super::CuePlayer;
use crate::battle::ModePresentation;
use crate::camera::pixels;
use crate::effects::Burst;
use crate::particle_kinds::*;

impl<S: ModePresentation> CuePlayer<'_, S> {
    pub(super) fn show_struck(&mut self, fixture: Fixture) {
        let (burst, effect) = match fixture.kind {
            FixtureKind::Pot => (SHARDS, Effect::Smash),
            FixtureKind::Chest => (TRIUMPH, Effect::Chest),
            FixtureKind::Icicle => (ICE_CHIPS, Effect::Icicle),
            FixtureKind::Cauldron => (OIL_DROPS, Effect::Oil),
            FixtureKind::Brazier | FixtureKind::PowderKeg => (EMBERS, Effect::Smash),
        };
        self.emitter.burst_and_sound(burst, effect, pixels(fixture.hitbox().centre()), true);
    }

    pub(super) fn show_fixture_blast(&mut self, kind: FixtureKind, at: Vec2, radius: f32) {
        match kind {
            FixtureKind::PowderKeg => self.emitter.explode(at, 1.6),
            FixtureKind::Brazier => {
                self.show_explosion(at, radius, true);
                self.emitter.sound(Effect::Ignite, at, true);
            }
            FixtureKind::Icicle => {
                self.show_shatter(at, radius, true);
                self.emitter.sound(Effect::Shatter, at, true);
            }
            FixtureKind::Cauldron => {
                self.emitter.burst(Burst { size: (0.8, 2.2), ..OIL_SPLASH }, at);
                self.emitter.burst(Burst { count: 14, speed: 560.0, ..OIL_DROPS }, at);
            }
            FixtureKind::Pot | FixtureKind::Chest => {}
        }
    }
}
