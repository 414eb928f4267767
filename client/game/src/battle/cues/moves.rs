//! How each hero's move begins. Its bursts and what it sets down have cues of their own.

use glam::Vec2;
use gobsmack_gameplay::TICK;
use gobsmack_gameplay::battle::{Kit, Terrain};
use gobsmack_render::palette::{SAND, WHITE};
use gobsmack_sound::HeroSound;

use super::CuePlayer;
use super::bursts::sized;
use crate::arms::muzzle;
use crate::battle::ModePresentation;
use crate::battle::heroes::{CHEST, HeroSample};
use crate::camera::sub_pixels;
use crate::effects::{Burst, Playback};
use crate::particle_kinds::*;

const RECOIL_BLAST_TIME: f32 = 0.24;

impl<S: ModePresentation> CuePlayer<'_, S> {
    pub(super) fn show_move(&mut self, hero: &HeroSample) {
        let HeroSample { feet, own, .. } = *hero;
        let (chest, tint) = (feet + CHEST, self.heroes.colour(hero.seat));
        self.emitter.play_hero(hero, HeroSound::Move);
        if own {
            self.emitter.play_hero(hero, HeroSound::Shout);
        }
        let shake = match hero.build.kit {
            Kit::Gunner => {
                let heading = self.game.stage().arena.swing(hero.aim);
                let cone = Playback::new(self.rigs.recoil_blast, chest, RECOIL_BLAST_TIME);
                self.show_move_clip(Playback { heading, size: 1.3, ..cone }, hero);
                self.emitter.hero_burst(Burst { tint, ..EMBERS }, muzzle(chest, heading), own);
                self.emitter.hero_burst(DUST, feet, own);
                7.0
            }
            Kit::Duelist => {
                self.flare(sized(FLARE, 0.6), tint, chest, own);
                self.emitter.hero_burst(DUST, feet, own);
                3.0
            }
            Kit::Ranger => {
                self.emitter.hero_burst(Burst { tint, ..LEAVES }, feet + CHEST / 2.0, own);
                0.0
            }
            Kit::Bombardier => {
                self.emitter.hero_burst(Burst { tint: SAND, ..BILLOW }, feet, own);
                self.mark_ground("scorch", sub_pixels(feet - Vec2::Y));
                8.0
            }
            Kit::Warden => {
                self.emitter.hero_burst(Burst { tint: SAND, ..BILLOW }, feet, own);
                5.0
            }
            Kit::Engineer => {
                self.emitter.hero_burst(Burst { tint, count: 8, ..STEEL }, feet, own);
                0.0
            }
            Kit::Frostcaller => {
                self.emitter.hero_burst(Burst { tint: WHITE, count: 8, ..STARS }, chest, own);
                3.0
            }
            Kit::Turncoat => {
                let hidden = f32::from(hero.build.kit.hero_move().safe) * TICK.as_secs_f32();
                let cloud = Playback::new(self.rigs.smoke_cloud, feet, hidden);
                self.show_move_clip(Playback { alpha: 0.9, fades: true, ..cloud }, hero);
                self.emitter.hero_burst(
                    Burst { tint, count: 10, speed: 420.0, ..BILLOW },
                    chest,
                    own,
                );
                0.0
            }
        };
        if own {
            self.emitter.camera.shake_for(hero.seat, shake);
        }
    }

    /// A move is rare, and tells teammates something, so it shows however busy the fight is.
    fn show_move_clip(&mut self, playback: Playback, hero: &HeroSample) {
        self.emitter
            .effects
            .play(Playback { alpha: playback.alpha * hero.effect_alpha().sqrt(), ..playback });
    }
}
