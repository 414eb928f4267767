//! What a hero's blow looks and sounds like as it lands.

use glam::Vec2;
use gobsmack_gameplay::Seat;
use gobsmack_gameplay::battle::{Hit, Weapon};
use gobsmack_gameplay::cards::StatusEffect;
use gobsmack_protocol::EntityId;
use gobsmack_render::palette::GOLD;
use gobsmack_sound::{Effect, GoblinSound};

use super::CuePlayer;
use crate::battle::ModePresentation;
use crate::battle::blows::cards_behind;
use crate::camera::pixels;
use crate::effects::{Burst, NumberKind};
use crate::particle_kinds::*;

impl<S: ModePresentation> CuePlayer<'_, S> {
    pub(super) fn show_hit(&mut self, seat: Seat, goblin: EntityId, hit: Hit, own: bool) {
        let (at, tint) = (pixels(hit.at), self.heroes.colour(seat));
        let (burst, effect) = match hit.blow.weapon {
            Weapon::Sword => (STEEL, Effect::Slash),
            Weapon::Bow => (STEEL, Effect::Pierce),
            _ => (Burst { tint, ..SPARKS }, Effect::Hit),
        };
        self.goblins.hit(goblin, hit.heading.facing());
        self.emitter.hero_burst(burst, at, own);
        self.emitter.sound(effect, at, own);
        if let Some(hero) = self.heroes.get(seat) {
            for card in cards_behind(hit, &hero.build) {
                self.heroes.charms(seat).pop(card);
            }
        }
        if own {
            self.show_own_hit(seat, goblin, hit);
        }
    }

    fn show_own_hit(&mut self, seat: Seat, goblin: EntityId, hit: Hit) {
        let (at, payload) = (pixels(hit.at), hit.blow.payload);
        let kind = if hit.boosted {
            NumberKind::BoostedDamage
        } else if payload.heavy || payload.jolt.is_some() {
            NumberKind::HeavyDamage
        } else {
            NumberKind::Damage
        };
        self.emitter.effects.numbers.add(kind, payload.damage.into(), at - Vec2::Y * 22.0);
        if payload.jolt.is_some() {
            self.emitter.camera.shake(3.0);
        }
        let Some(hurt) = self.game.field().goblin(goblin) else { return };
        self.play_goblin(hurt, GoblinSound::Hurt);
        let middle = pixels(hurt.hitbox.centre());
        for status in payload.statuses.iter().filter(|status| !hurt.look.statuses.has(*status)) {
            let (burst, effect) = taking_hold(status);
            self.emitter.burst_and_sound(burst, effect, middle, true);
        }
        // A blow that sweeps a horde would bury it in these.
        if self.emitter.effects.is_busy() {
            return;
        }
        if payload.heavy {
            self.flare(CUT, self.heroes.colour(seat), middle, true);
        } else if hit.boosted {
            self.flare(Burst { size: (0.25, 0.5), ..FLARE }, GOLD, at, true);
        }
    }
}

pub fn taking_hold(status: StatusEffect) -> (Burst, Effect) {
    match status {
        StatusEffect::Burning => (FLAMES, Effect::Burn),
        StatusEffect::Oiled => (OIL_DROPS, Effect::Oil),
        StatusEffect::Chilled => (ICE_CHIPS, Effect::Chill),
        StatusEffect::Shocked => (STATIC, Effect::Shock),
    }
}
