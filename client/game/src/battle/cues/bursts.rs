//! Bursts, lightning and what is set down. A burst takes its look from what it carries and its size.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::battle::{AttackEffect, Blow, Kit, Source};
use gobsmack_gameplay::cards::{Jolt, Payload, StatusEffect, Thing};
use gobsmack_gameplay::{Seat, Vector};
use gobsmack_render::palette::{GOLD, PLASMA, WHITE, livery};
use gobsmack_sound::Effect;

use super::CuePlayer;
use super::hits::taking_hold;
use crate::battle::ModePresentation;
use crate::battle::blows::{element, expected_element};
use crate::battle::placed::PlacedEvent;
use crate::camera::{pixels, sub_pixels};
use crate::effects::{Burst, Playback};
use crate::particle_kinds::*;

/// The radii of the art, in pixels.
const RIG_RADIUS: f32 = 90.0;
const RING_RADIUS: f32 = 100.0;
const FLARE_RADIUS: f32 = 50.0;
/// Solid art is no larger than this, or it would hide the fight. A ring shows the rest of the reach.
const SOLID_RADIUS: f32 = 95.0;
/// A smaller burst may come with every shot, and is only a flare.
const SMALL_RADIUS: f32 = 58.0;
const FROST_BURST_TIME: f32 = 0.4;

impl<S: ModePresentation> CuePlayer<'_, S> {
    pub(super) fn show_attack_effect(
        &mut self,
        seat: Seat,
        attack_effect: AttackEffect,
        own: bool,
    ) {
        match attack_effect {
            AttackEffect::Fizzle(at) => {
                let tint = self.heroes.colour(seat);
                self.emitter.hero_burst(Burst { tint, ..FIZZLE }, pixels(at), own)
            }
            AttackEffect::Blocked(at) => {
                self.emitter.hero_burst(BLOCKED, pixels(at), own);
                self.emitter.sound(Effect::Block, pixels(at), own);
            }
            AttackEffect::TurretFired(muzzle) => {
                self.placed.note_shot(muzzle);
                self.emitter.sound(Effect::TurretShot, pixels(muzzle), own);
            }
            // It shows as loot, if the server lets it lie.
            AttackEffect::ArrowFell(_) => {}
            AttackEffect::Burst { blow, at, radius } => {
                self.show_blow(seat, blow, pixels(at), radius)
            }
            AttackEffect::Lightning { from, to } => {
                if self.emitter.has_room(pixels(to), own) {
                    self.emitter.effects.lightning(pixels(from), pixels(to), 1.0);
                }
                self.emitter.sound(Effect::Zap, pixels(to), own);
            }
            AttackEffect::Thunder(at) => self.show_thunder(pixels(at), own),
        }
    }

    pub fn show_placed(&mut self, news: PlacedEvent) {
        let (PlacedEvent::Appeared(tracked) | PlacedEvent::Gone(tracked)) = news;
        let (feet, own) = (tracked.feet(), self.is_own(tracked.seat));
        match (news, tracked.placed.thing) {
            (PlacedEvent::Appeared(_), Thing::Turret) => {
                self.emitter.hero_burst(DUST, feet, own);
                self.emitter.sound(Effect::TurretDeploy, feet, own);
            }
            (PlacedEvent::Appeared(_), Thing::Patch) => {
                if let Some((burst, effect)) = element(tracked.placed.blow.payload).map(taking_hold)
                {
                    self.emitter.hero_burst(Burst { count: 6, ..burst }, feet, own);
                    self.emitter.sound(effect, feet, own);
                }
            }
            (PlacedEvent::Gone(_), Thing::Snare) if tracked.seconds_left() > 0.1 => {
                let livery = Some(livery(tracked.seat));
                let still = Playback::new(self.rigs.snare, feet, 1.0);
                let snap = Playback { clip: "snap", livery, fades: true, size: 1.3, ..still };
                self.emitter.effects.play(snap);
                self.emitter.sound(Effect::Snare, feet, own);
            }
            (PlacedEvent::Gone(_), Thing::Snare | Thing::Turret) => {
                self.emitter.hero_burst(ARRIVAL, feet - Vec2::Y * 16.0, own)
            }
            (PlacedEvent::Appeared(_), Thing::Snare) | (PlacedEvent::Gone(_), Thing::Patch) => {}
        }
    }

    fn show_blow(&mut self, seat: Seat, blow: Blow, at: Vec2, radius: i32) {
        let Some(hero) = self.heroes.get(seat) else { return };
        match blow.source {
            // Recoil has its cone.
            Source::Card(card) if card == Kit::Gunner.card() => return,
            Source::Card(card) => _ = self.heroes.charms(seat).pop(card),
            _ => {}
        }
        self.show_burst(seat, blow.payload, expected_element(blow, &hero.build), at, radius);
    }

    pub(super) fn show_burst(
        &mut self,
        seat: Seat,
        payload: Payload,
        element: Option<StatusEffect>,
        at: Vec2,
        radius: i32,
    ) {
        let (own, colour) = (self.is_own(seat), self.heroes.colour(seat));
        let radius = pixels(Vector::X * radius).x;
        let solid = radius.min(SOLID_RADIUS);
        let is_forceful = payload.heavy || payload.jolt.is_some();
        let freezes = matches!(payload.jolt, Some(Jolt::Freeze { .. }));
        match element {
            Some(StatusEffect::Oiled) => {
                self.emitter.hero_burst(sized(OIL_SPLASH, solid / FLARE_RADIUS), at, own);
                self.flare(sized(FLARE, 0.65 * solid / FLARE_RADIUS), colour, at, own);
                self.mark_ground("oil_stain", sub_pixels(at));
            }
            _ if radius < SMALL_RADIUS => {
                self.flare(sized(FLARE, radius / FLARE_RADIUS), colour, at, own)
            }
            Some(StatusEffect::Burning) => self
                .emitter
                .hero_clip(self.emitter.effects.explosion(at, 0.85 * solid / RIG_RADIUS), own),
            Some(StatusEffect::Chilled) if freezes => self.frost_burst(at, solid, own),
            // An aura, which comes too often to be more than a ripple.
            Some(StatusEffect::Chilled) => {
                let ripple = Burst { tint: PLASMA, alpha: 0.7, seconds: 0.4, ..IMPACT };
                self.emitter.hero_burst(Burst { size: (0.2, radius / 128.0), ..ripple }, at, own);
            }
            Some(StatusEffect::Shocked) => {
                self.flare(sized(FLARE, solid / FLARE_RADIUS), GOLD, at, own)
            }
            None if is_forceful => self.emitter.hero_burst(BILLOW, at, own),
            None => self.flare(sized(FLARE, solid / FLARE_RADIUS), colour, at, own),
        }
        if is_forceful || radius > SOLID_RADIUS && element != Some(StatusEffect::Chilled) {
            self.ring(colour, at, radius, own);
        }
        if let Some((burst, _)) = element.map(taking_hold).filter(|_| radius >= SMALL_RADIUS) {
            self.emitter.hero_burst(Burst { count: 5, speed: 6.0 * solid, ..burst }, at, own);
        }
        let effect = match element {
            Some(StatusEffect::Chilled) if freezes => Effect::Freeze,
            Some(StatusEffect::Chilled) => Effect::Chill,
            _ if is_forceful => Effect::Stomp,
            _ => Effect::Burst,
        };
        self.emitter.sound(effect, at, own);
    }

    /// A white picture in a colour, with a white core.
    pub(super) fn flare(&mut self, burst: Burst, tint: Colour, at: Vec2, own: bool) {
        self.emitter.hero_burst(Burst { tint, ..burst }, at, own);
        self.emitter.hero_burst(Burst { tint: WHITE, ..sized(burst, 0.6) }, at, own);
    }

    pub(super) fn ring(&mut self, tint: Colour, at: Vec2, radius: f32, own: bool) {
        self.emitter.hero_burst(Burst { tint, ..sized(SHOCK_RING, radius / RING_RADIUS) }, at, own);
    }

    pub(super) fn frost_burst(&mut self, at: Vec2, radius: f32, own: bool) {
        let burst = Playback::new(self.rigs.frost_burst, at, FROST_BURST_TIME);
        self.emitter.hero_clip(Playback { size: radius / RIG_RADIUS, ..burst }, own);
    }

    fn show_thunder(&mut self, strike: Vec2, own: bool) {
        if self.emitter.has_room(strike, own) {
            let mut from = strike;
            for height in 1..=5 {
                let to =
                    strike + Vec2::new(rand::random_range(-46.0..46.0), -120.0 * height as f32);
                self.emitter.effects.lightning(from, to, if own { 2.2 } else { 1.2 });
                from = to;
            }
        }
        self.emitter.sound(Effect::Thunder, strike, own);
    }
}

pub fn sized(burst: Burst, size: f32) -> Burst {
    Burst { size: (burst.size.0 * size, burst.size.1 * size), ..burst }
}
