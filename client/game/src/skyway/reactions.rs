//! What each cue looks and sounds like.

use glam::Vec2;
use gobsmack_gameplay::skyway::{Acts, GROUND, Hazard};
use gobsmack_gameplay::{Seat, px};
use gobsmack_locale::tr;
use gobsmack_render::palette::{AMBER, BLOOD, CREAM, TROUGH, VIOLET, WHITE};
use gobsmack_session::skyway::Cue;
use gobsmack_sound::{Effect, Speaker};

use super::SkywayScene;
use super::airship;
use super::course::in_sight;
use super::skies::{is_new, sky};
use super::targets::IMP_WIND_UP;
use crate::camera::pixels;
use crate::effects::Burst;
use crate::particle_kinds::{DUST, PLASMA_BURST, POOF, RISING, STARS, STEEL};

pub const VAPOUR: Burst = Burst {
    count: 1,
    tint: WHITE,
    speed: 30.0,
    rise: 0.0,
    seconds: 0.4,
    size: (0.4, 0.15),
    ..DUST
};
pub const SOOT: Burst =
    Burst { tint: TROUGH, speed: 60.0, rise: 110.0, seconds: 0.9, size: (0.4, 1.1), ..VAPOUR };
const EXHAUST: Burst = Burst {
    count: 5,
    tint: CREAM,
    speed: 150.0,
    rise: -110.0,
    seconds: 0.45,
    size: (0.5, 1.15),
    ..DUST
};
const FAINT_EXHAUST: Burst = Burst { count: 1, size: (0.2, 0.5), ..EXHAUST };
const EMBERS: Burst = Burst { count: 3, tint: AMBER, speed: 240.0, rise: -260.0, ..STEEL };
const GLINT: Burst = Burst { count: 3, speed: 220.0, seconds: 0.3, size: (0.9, 0.3), ..STARS };
const SWEPT: Burst = Burst { count: 12, speed: 460.0, seconds: 0.5, ..STARS };
const SPLINTERS: Burst =
    Burst { count: 14, tint: BLOOD, speed: 700.0, seconds: 0.45, size: (1.4, 0.6), ..STEEL };
pub const SPILT_COINS: Burst = Burst {
    picture: "coin_icon",
    count: 1,
    tint: WHITE,
    speed: 520.0,
    rise: -170.0,
    seconds: 0.9,
    size: (1.0, 0.7),
    ..STARS
};
const SHREDS: Burst =
    Burst { picture: "shard", count: 9, tint: VIOLET, speed: 480.0, rise: -80.0, ..STARS };
const SHOT_BURST: Burst = Burst { size: (0.5, 0.3), ..PLASMA_BURST };
const RIVETS: Burst = Burst { count: 2, speed: 380.0, ..STEEL };

/// The gun never stops, so it is quiet.
const SHOT_VOLUME: f32 = 0.2;
/// Seven teammates must not drown the player's own plane.
const TEAMMATE_FLAP_VOLUME: f32 = 0.12;
const TEAMMATE_CRASH_VOLUME: f32 = 0.45;

/// A plane that crashes within this many pixels of an obstacle has hit it.
const CRASH_REACH: f32 = 130.0;
/// A little over half a plane's height, since it is drawn between ticks.
const GROUND_REACH: i32 = px(24);

impl SkywayScene {
    pub(super) fn react(&mut self, cue: Cue, speaker: &mut Speaker) {
        match cue {
            Cue::Acted { seat, acts, points } => self.act(seat, acts, points, speaker),
            Cue::Arrived(seat) => {
                let own = self.planes.find(seat).is_some_and(|(_, own)| own);
                speaker.play_at(Effect::Revive, -0.4, if own { 1.0 } else { 0.5 });
            }
            // The flight has no levels to tell of.
            Cue::LevelUp(_) if self.game.course().is_flight => {}
            Cue::LevelUp(level) => {
                if is_new(level) {
                    self.banner.announce(sky(level).name(), "", None);
                }
                self.effects.burst(RISING, pixels(self.camera.viewport().centre()).with_y(44.0));
                speaker.play(Effect::LevelUp);
            }
            Cue::GameOver => speaker.play(Effect::GameOver),
        }
    }

    /// Lets fall the balloons and imps that have been shot.
    pub(super) fn fell_targets(&mut self, scrolled: f32, dt: f32, speaker: &mut Speaker) {
        for fallen in self.targets.advance(&self.game, &self.camera, scrolled, dt) {
            let at = fallen.at;
            let pan = self.camera.hearing(at.x).0;
            self.effects.score(fallen.hazard.bounty().unwrap_or(0), at - Vec2::Y * 24.0);
            if fallen.hazard == Hazard::Imps {
                self.effects.burst(POOF, at);
                if let Some((_, plane)) = self.planes.piloted().next() {
                    self.effects.glide("coin_icon", at, plane);
                }
            } else {
                self.effects.burst(SHREDS, at - Vec2::Y * 28.0);
                self.effects.explode(at - Vec2::Y * 28.0, 0.6);
                speaker.play_at(Effect::Burst, pan, 1.0);
            }
        }
    }

    /// Sounds balloons as they come onto the screen and imps as they wind up, and announces a new best score.
    pub(super) fn announce(&mut self, score_before: Option<u32>, speaker: &mut Speaker) {
        let time = self.game.course_view().time() as u32;
        for (obstacle, place) in in_sight(&self.game, &self.camera) {
            let (last_due, sound) = match obstacle.hazard {
                Hazard::Balloons if self.camera.shows(place.x, 0.0) => {
                    (&mut self.last_balloons_due, Effect::Balloon)
                }
                Hazard::Imps if time + IMP_WIND_UP >= obstacle.due => {
                    (&mut self.last_imps_due, Effect::Swing)
                }
                _ => continue,
            };
            if *last_due < Some(obstacle.due) {
                *last_due = Some(obstacle.due);
                speaker.play_at(sound, 0.6, 1.0);
            }
        }
        let best = self.best;
        let score = self.game.score();
        let passed_best = score_before.is_some_and(|before| (before..score).contains(&best));
        if passed_best && best > 0 && self.game.stage().ranked {
            self.banner.announce(tr!("skyway-new-best"), "", None);
            speaker.play(Effect::Feat);
        }
    }

    fn act(&mut self, seat: Seat, acts: Acts, points: u32, speaker: &mut Speaker) {
        let Some((at, own)) = self.planes.find(seat) else { return };
        // A plane is always left of the middle, and should not sound as if it were in one ear.
        let pan = self.camera.hearing(at.x).0 / 2.0;
        if acts.contains(Acts::FLAP)
            && let Some(exhaust) = self.planes.flap(seat)
        {
            let bursts = if own { &[EXHAUST, EMBERS][..] } else { &[FAINT_EXHAUST] };
            bursts.iter().for_each(|burst| self.effects.burst(*burst, exhaust));
            speaker.play_at(Effect::Flap, pan, if own { 1.0 } else { TEAMMATE_FLAP_VOLUME });
        }
        if acts.contains(Acts::COIN) {
            let burst = if acts.contains(Acts::SWEEP) { SWEPT } else { GLINT };
            self.effects.burst(burst, at + Vec2::X * 44.0);
            speaker.play_at(Effect::Coin, pan, 1.0);
        }
        if acts.contains(Acts::SWEEP) {
            speaker.play_at(Effect::PowerUp, pan, 0.6);
        }
        if acts.contains(Acts::PASS) {
            speaker.play_at(Effect::Pass, pan, 1.0);
        }
        if acts.contains(Acts::SHOT) {
            speaker.play_at(Effect::Shot, pan, SHOT_VOLUME);
        }
        if acts.contains(Acts::KILL) {
            speaker.play(Effect::Hit);
        }
        if acts.contains(Acts::HIT) {
            let tail = airship::place(&self.game).x - airship::TAIL;
            if let Some(shot) = self.shots.nearest(seat, tail) {
                self.effects.burst(SHOT_BURST, shot + Vec2::X * 24.0);
                self.effects.burst(RIVETS, shot + Vec2::X * 24.0);
            }
            speaker.play_at(Effect::Hit, 0.3, 0.4);
        }
        // A kill's points rise from the target, and hits are too many to show.
        if points > 0 && !acts.intersects(Acts::KILL | Acts::HIT) {
            self.effects.score(points, at + Vec2::new(-64.0, -40.0));
        }
        if acts.intersects(Acts::CRASH | Acts::BUMP) {
            self.crash(seat, at, own, acts.contains(Acts::CRASH));
            speaker.play_at(Effect::Crash, pan, if own { 1.0 } else { TEAMMATE_CRASH_VOLUME });
        }
    }

    /// A teammate's crash is small, so that it hides nothing from those who fly on.
    fn crash(&mut self, seat: Seat, at: Vec2, own: bool, fatal: bool) {
        self.effects.burst(STARS, at);
        if fatal {
            let hazards = in_sight(&self.game, &self.camera).map(|(it, place)| (it.hazard, place));
            self.crashed_into = crash_cause(at, hazards);
            self.effects.explode(at, if own { 0.9 } else { 0.4 });
        }
        if let Some(own) = self.game.own().iter().find(|own| own.seat == seat) {
            let count = own.prediction.hero().spilled.min(24) as u8;
            self.effects.burst(Burst { count, ..SPILT_COINS }, at);
        }
        if own {
            self.effects.burst(SPLINTERS, at);
            self.effects.pain();
            self.camera.shake_for(seat, if fatal { 14.0 } else { 6.0 });
        }
    }
}

/// What a plane that crashed here has hit, unless that is the ground.
fn crash_cause(at: Vec2, hazards: impl Iterator<Item = (Hazard, Vec2)>) -> Option<Hazard> {
    if px(at.y as i32) > GROUND - GROUND_REACH {
        return None;
    }
    let distance = |place: &Vec2| (place.x - at.x).abs();
    hazards
        .filter(|(hazard, place)| *hazard != Hazard::Coins && distance(place) < CRASH_REACH)
        .min_by(|(_, one), (_, other)| distance(one).total_cmp(&distance(other)))
        .map(|(hazard, _)| hazard)
}

#[cfg(test)]
mod tests {
    use gobsmack_gameplay::skyway::Posture;
    use gobsmack_protocol::Mode;
    use gobsmack_render::offscreen::{self, is_blank, picture};

    use super::*;
    use crate::skyway::planes::PlaneSample;
    use crate::testing::{first_welcome, play_out, speaker};

    #[test]
    fn a_crash_is_blamed_on_the_ground_or_else_on_the_nearest_thing_that_harms() {
        let hazards = [(Hazard::Gate, 240.0), (Hazard::Coins, 360.0), (Hazard::Pillars, 400.0)];
        let cause = |y| {
            crash_cause(Vec2::new(360.0, y), hazards.map(|(it, x)| (it, Vec2::X * x)).into_iter())
        };
        assert_eq!([cause(300.0), cause(647.0)], [Some(Hazard::Pillars), None]);
    }

    #[test]
    fn a_flap_puffs_exhaust_and_has_a_sound() {
        let painter = &mut offscreen::painter();
        let welcome = first_welcome(Mode::Skyway);
        let mut scene = SkywayScene::new(&welcome, painter).unwrap();
        let (mut speaker, mut output) = speaker();
        let seat = welcome.seats[0];
        // A new plane is drawn well to the left of where it is.
        let at = Vec2::new(900.0, 300.0);
        let posture = Posture::Flying;
        let sample = PlaneSample { seat, at, fall: 0.0, posture, own: true, safe_for: 0 };
        scene.planes.advance([sample].into_iter(), 0.0, 0.0, &mut scene.effects);
        for (acts, answered) in [(Acts::empty(), false), (Acts::FLAP, true)] {
            scene.react(Cue::Acted { seat, acts, points: 0 }, &mut speaker);
            let puff = picture(painter, |painter| scene.effects.draw(painter, &scene.camera));
            assert_eq!([!is_blank(&puff), play_out(&mut output) > 0.01], [answered; 2]);
        }
    }
}
