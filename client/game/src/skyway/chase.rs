//! The sounds, smoke and announcements of the chase, which follow from the time on the screen.

use glam::Vec2;
use gobsmack_gameplay::skyway::airship::{BONUS_COINS, BONUS_POINTS, Fireball};
use gobsmack_locale::{grouped, tr};
use gobsmack_render::palette::{CREAM, VIOLET};
use gobsmack_sound::{Effect, Speaker};

use super::SkywayScene;
use super::airship::{self, AirshipState, BATTERED, FALL_TIME};
use super::reactions::{SOOT, SPILT_COINS};
use crate::camera::pixels;
use crate::effects::Burst;
use crate::particle_kinds::{EMBERS, IMPACT, ROCK_DUST, TRIUMPH};

/// Ticks between the puffs and blasts of a ship that is burning.
const PUFF_PERIOD: u32 = 6;
/// They break out this far from its middle.
const REACH: Vec2 = Vec2::new(140.0, 80.0);
const SMOKE: Burst = Burst { count: 2, seconds: 1.1, size: (0.9, 2.2), ..SOOT };
const TREASURE: Burst = Burst { count: 36, speed: 950.0, seconds: 1.6, ..SPILT_COINS };
const TATTERS: Burst =
    Burst { picture: "shard", count: 22, tint: VIOLET, speed: 1100.0, rise: -120.0, ..TRIUMPH };
const SHOCK: Burst = Burst { seconds: 0.5, size: (0.5, 4.0), ..IMPACT };

/// The chase as the last frame showed it.
#[derive(Clone, Copy)]
pub struct ChaseMoment {
    time: u32,
    fate: AirshipState,
    is_battered: bool,
}

impl SkywayScene {
    pub(super) fn follow_chase(&mut self, speaker: &mut Speaker) {
        let now = ChaseMoment {
            time: self.game.course_view().time() as u32,
            fate: AirshipState::of(&self.game),
            is_battered: self.game.status().chase.life() < BATTERED,
        };
        let Some(before) = self.last_chase.replace(now) else { return };
        let at = airship::place(&self.game);
        match (before.fate, now.fate) {
            (_, AirshipState::Unseen) => return,
            (AirshipState::Unseen, AirshipState::Fleeing) => {
                self.banner.announce(tr!("flight-chase-heading"), "", None);
                speaker.play(Effect::BossArrives);
            }
            (AirshipState::Fleeing, AirshipState::Escaping(_)) => {
                self.banner.announce(tr!("flight-escaped"), tr!("flight-escaped.line"), None);
                speaker.play(Effect::Horde);
            }
            (AirshipState::Falling(then), AirshipState::Falling(age))
                if (then..age).contains(&FALL_TIME) =>
            {
                self.hit_the_ground(at, speaker);
            }
            (
                AirshipState::Fleeing | AirshipState::Doomed | AirshipState::Escaping(_),
                AirshipState::Falling(_),
            ) => {
                self.blow_up(at, speaker);
            }
            (AirshipState::Fleeing, AirshipState::Fleeing)
                if now.is_battered && !before.is_battered =>
            {
                self.effects.explode(at - REACH / 2.0, 1.2);
                speaker.play(Effect::BossPhase);
            }
            _ => {}
        }
        let has_come = |time: u32| (before.time + 1..=now.time).contains(&time);
        for fireball in airship::fireballs(&self.game) {
            if has_come(fireball.fired - Fireball::WIND_UP) {
                speaker.play_at(Effect::Balloon, 0.3, 1.0);
            }
            if has_come(fireball.fired) {
                self.effects.burst(EMBERS, pixels(fireball.from) - Vec2::X * 40.0);
                speaker.play_at(Effect::Explosion, 0.3, 0.5);
            }
        }
        if now.is_battered && now.time / PUFF_PERIOD != before.time / PUFF_PERIOD {
            self.burn(at, now, speaker);
        }
    }

    fn burn(&mut self, at: Vec2, now: ChaseMoment, speaker: &mut Speaker) {
        let puff = now.time / PUFF_PERIOD;
        // Steps of the golden angle never come back to one place.
        let spot = at + Vec2::from_angle(puff as f32 * 2.4) * REACH * 0.8;
        if matches!(now.fate, AirshipState::Doomed | AirshipState::Falling(..FALL_TIME)) {
            self.effects.burst(SMOKE, spot);
            self.effects.explode(spot, 0.6 + 0.2 * (puff % 3) as f32);
            self.camera.shake(3.0);
            if puff.is_multiple_of(2) {
                speaker.play_at(Effect::Explosion, 0.3, 0.5);
            }
        } else {
            self.effects.burst(SOOT, at + Vec2::new(-100.0, -70.0));
        }
    }

    fn blow_up(&mut self, at: Vec2, speaker: &mut Speaker) {
        for (offset, size) in [(-90.0, 1.8), (80.0, 1.6), (0.0, 2.6)] {
            self.effects.explode(at + Vec2::X * offset, size);
        }
        [SHOCK, TATTERS, TREASURE].into_iter().for_each(|burst| self.effects.burst(burst, at));
        self.effects.flash.start(CREAM, 0.6);
        self.camera.shake(16.0);
        let points = grouped(BONUS_POINTS);
        let bonus = tr!("flight-downed.line", points = points, coins = BONUS_COINS);
        self.banner.announce(tr!("flight-downed"), bonus, None);
        self.banner.celebrate();
        speaker.play(Effect::Thunder);
        speaker.play(Effect::Victory);
    }

    fn hit_the_ground(&mut self, at: Vec2, speaker: &mut Speaker) {
        for offset in [-130.0, 130.0, 0.0] {
            let spot = at + Vec2::new(offset, 40.0);
            self.effects.explode(spot, 2.4 - offset.abs() / 160.0);
            self.effects.burst(ROCK_DUST, spot);
        }
        [SHOCK, TRIUMPH, TREASURE].into_iter().for_each(|burst| self.effects.burst(burst, at));
        self.camera.shake(20.0);
        speaker.play(Effect::Crash);
        speaker.play(Effect::Stomp);
    }
}
