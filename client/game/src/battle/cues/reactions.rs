//! The blasts that the server announces: the three reactions, and the bursts of cards.

use glam::Vec2;
use gobsmack_gameplay::Vector;
use gobsmack_gameplay::battle::Action;
use gobsmack_gameplay::cards::StatusEffect;
use gobsmack_locale::tr;
use gobsmack_protocol::battle::{Blast, BlastCause};
use gobsmack_render::palette::{GOLD, PLASMA, WHITE};
use gobsmack_session::battle::Goblin;
use gobsmack_sound::Effect;

use super::CuePlayer;
use super::bursts::sized;
use crate::battle::ModePresentation;
use crate::battle::blows::{element, payload_of};
use crate::battle::emitter::nearest;
use crate::camera::pixels;
use crate::effects::Burst;
use crate::particle_kinds::*;

/// A shock is drawn to at most this many goblins, and takes this many seconds to reach each.
const MOST_LEAPS: usize = 5;
const LEAP_TIME: f32 = 0.05;
/// Arcs that are shorter than this many pixels would be a knot.
const SHORTEST_LEAP: f32 = 44.0;

impl<S: ModePresentation> CuePlayer<'_, S> {
    pub(super) fn show_blast(&mut self, blast: Blast) {
        let (at, own) = (pixels(blast.at()), self.is_own(blast.seat));
        let radius = pixels(Vector::X * blast.radius()).x;
        let (effect, word, colour) = match blast.cause {
            BlastCause::Explosion => {
                self.show_explosion(at, radius, own);
                self.mark_ground("scorch", blast.at());
                (Effect::Ignite, tr!("battle-explosion"), GOLD)
            }
            BlastCause::Shatter => {
                self.show_shatter(at, radius, own);
                (Effect::Shatter, tr!("battle-shatter"), PLASMA)
            }
            BlastCause::Leap => {
                self.show_leaps(at, radius, own);
                (Effect::Leap, tr!("battle-leap"), GOLD)
            }
            BlastCause::Fixture(kind) => return self.show_fixture_blast(kind, at, radius),
            BlastCause::Card(card) => {
                self.heroes.charms(blast.seat).pop(card);
                let payload = payload_of(card);
                return self.show_burst(blast.seat, payload, element(payload), at, blast.radius());
            }
        };
        self.emitter.sound(effect, at, own);
        if own {
            self.emitter.shake_if_seen(at, 5.0);
            self.emitter.effects.numbers.shout(word, colour, at - Vec2::Y * 96.0);
        }
    }

    pub(super) fn show_explosion(&mut self, at: Vec2, radius: f32, own: bool) {
        let size = if own { 1.0 } else { 0.75 };
        self.emitter.hero_clip(self.emitter.effects.explosion(at, size), own);
        self.ring(GOLD, at, 1.3 * radius, own);
        let flames = Burst { count: 8, speed: 620.0, seconds: 0.55, size: (1.6, 0.6), ..FLAMES };
        self.emitter.hero_burst(flames, at, own);
        self.emitter.hero_burst(Burst { count: 4, speed: 560.0, ..OIL_DROPS }, at, own);
    }

    pub(super) fn show_shatter(&mut self, at: Vec2, radius: f32, own: bool) {
        self.flare(sized(FLARE, 1.3), PLASMA, at, own);
        self.ring(WHITE, at, 1.2 * radius, own);
        let chunks = Burst {
            count: 7,
            speed: 420.0,
            rise: 290.0,
            seconds: 0.65,
            size: (1.4, 0.9),
            ..ICE_CHIPS
        };
        self.emitter.hero_burst(chunks, at, own);
        self.emitter.hero_burst(Burst { count: 10, speed: 780.0, ..ICE_CHIPS }, at, own);
    }

    /// From one chilled goblin to the next nearest, among those that the shock reached.
    fn show_leaps(&mut self, at: Vec2, radius: f32, own: bool) {
        if !self.emitter.has_room(at, own) {
            return;
        }
        self.flare(sized(FLARE, 0.7), GOLD, at, own);
        self.emitter.hero_burst(Burst { count: 4, ..STATIC }, at, own);
        let conducts = |goblin: &&Goblin| {
            goblin.look.statuses.has(StatusEffect::Chilled) || goblin.look.action == Action::Frozen
        };
        let chilled =
            self.field.goblins.iter().filter(conducts).map(|it| pixels(it.hitbox.centre()));
        let mut left: Vec<_> =
            chilled.filter(|it| (*it - at).abs().max_element() <= radius).collect();
        let mut from = at;
        for leap in 0..if own { MOST_LEAPS } else { 2 } {
            left.retain(|goblin| goblin.distance(from) >= SHORTEST_LEAP);
            let Some(to) = nearest(left.iter().copied(), from) else { return };
            self.emitter.effects.arc(from, to, leap as f32 * LEAP_TIME);
            from = to;
        }
    }
}
