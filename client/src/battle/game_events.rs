//! What the server's announcements look and sound like.

use glam::Vec2;
use gobsmack_art::LIVERIES;
use gobsmack_gameplay::Seat;
use gobsmack_protocol::battle::{GameEvent, Loot, Theme};
use gobsmack_sound::Effect;

use super::reactions::CHEST;
use super::{BattleScene, ModePresentation, lore};
use crate::bursts::{MENDING, PAIN, RISING, STARS, TRIUMPH};
use crate::camera::pixels;
use crate::effects::Burst;
use crate::speaker::Speaker;

const BETWEEN_ROCKETS: f32 = 0.25;

impl<S: ModePresentation> BattleScene<S> {
    pub(super) fn show_game_event(&mut self, game_event: GameEvent, speaker: &mut Speaker) {
        match game_event {
            GameEvent::Hurt { seat } => {
                self.heroes.memory(seat).hurt = 0.0;
                self.mark_hero(seat, PAIN, Effect::Hurt, speaker);
                if self.heroes.knight(seat).is_some_and(|knight| knight.own) {
                    self.effects.pain();
                    self.camera.shake_for(seat, 7.0);
                }
            }
            GameEvent::Down { seat } => self.mark_hero(seat, STARS, Effect::Down, speaker),
            GameEvent::Revived { seat } => self.mark_hero(seat, RISING, Effect::Revive, speaker),
            GameEvent::Healed { seat } => self.mark_hero(seat, MENDING, Effect::Heal, speaker),
            GameEvent::Took(Loot::Arrows) => speaker.play(Effect::Pickup),
            GameEvent::Took(Loot::Power(_)) => speaker.play(Effect::PowerUp),
            GameEvent::Fused(fusion) => {
                let lore = lore::fusion(fusion);
                self.banner.announce(lore.name.to_uppercase(), lore.text, Some(lore.icon));
                speaker.play(Effect::Fusion);
            }
            GameEvent::BoxArrives => speaker.play(Effect::BoxArrives),
            GameEvent::WaveStarts => {
                let status = self.game.status();
                let (heading, line) = lore::wave::<S>(status.wave, status.theme, self.game.stage());
                self.banner.announce(heading, line, None);
                speaker.play(if matches!(status.theme, Theme::Boss(_)) {
                    Effect::BossArrives
                } else {
                    Effect::WaveStart
                });
            }
            GameEvent::Surge => speaker.play(Effect::Horde),
            GameEvent::WaveCleared => {
                self.banner.announce("WAVE CLEARED!", "", None);
                speaker.play(Effect::WaveClear);
            }
            GameEvent::Victory => {
                self.banner.announce(
                    "VICTORY!",
                    "The goblins are beaten. Now see how long you can last",
                    Some("icon_feat"),
                );
                self.banner.celebrate();
                speaker.play(Effect::Victory);
            }
            GameEvent::GameOver => speaker.play(Effect::GameOver),
            // These have cues or game events of their own.
            GameEvent::Kill { .. }
            | GameEvent::Bomb { .. }
            | GameEvent::Took(Loot::Heart | Loot::HealthBox) => {}
        }
    }

    /// Sets off fireworks for as long as a victory is on show.
    pub(super) fn celebrate(&mut self, passed: f32, speaker: &mut Speaker) {
        let Some(age) = self.banner.celebration() else { return };
        let rocket = (age / BETWEEN_ROCKETS) as usize;
        if rocket != ((age - passed) / BETWEEN_ROCKETS) as usize {
            let sky =
                Vec2::new(rand::random_range(-520.0..520.0), rand::random_range(-260.0..40.0));
            let burst = Burst {
                tint: LIVERIES[rocket % LIVERIES.len()].light,
                count: 24,
                speed: 420.0,
                ..TRIUMPH
            };
            self.mark(
                burst,
                Effect::Burst,
                pixels(self.camera.viewport().centre()) + sky,
                false,
                speaker,
            );
        }
    }

    fn mark_hero(&mut self, seat: Seat, burst: Burst, effect: Effect, speaker: &mut Speaker) {
        if let Some(knight) = self.heroes.knight(seat) {
            self.mark(burst, effect, knight.feet + CHEST, knight.own, speaker);
        }
    }
}
