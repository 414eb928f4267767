//! Where each hero is in this frame, and what the player tells their own to do.

use gobsmack_core::Session;
use gobsmack_core::battle::{Game, Own};
use gobsmack_motion::battle::{Battlefield, shoulder};
use gobsmack_motion::{Angle, Buttons, Controls, Motion, Seat, px};
use gobsmack_protocol::battle::Standing;

use super::heroes::Knight;
use super::{BattleScene, Setting, lore};
use crate::camera::{Camera, pixels, sub_pixels};
use crate::hands::Hands;
use crate::scene::AllHands;

/// Far enough for a stick's way to keep its angle in whole numbers.
const FAR: f32 = 100.0;

impl<S: Setting> BattleScene<S> {
    /// Every hero as it is to be drawn in this frame, the player's own last.
    pub(super) fn knights(&self, session: &Session, hands: &AllHands) -> Vec<Knight> {
        let knight = |seat: Seat, feet, velocity, posture, aim, own| {
            let Standing { build, power, away, safe, .. } = *self.game.status().player(seat)?;
            let hat = session
                .roster()
                .iter()
                .find(|player| player.seat == seat)
                .and_then(|player| lore::hat(player.entrant.look));
            let tick = if own { self.game.beat().tick } else { self.game.beat().view };
            Some(Knight {
                seat,
                feet,
                velocity: pixels(velocity),
                posture,
                aim,
                own,
                build,
                power,
                hat,
                away,
                safe,
                tick,
            })
        };
        let teammates = self.field.teammates.iter().filter_map(|mate| {
            knight(
                mate.seat,
                pixels(mate.body.position),
                mate.body.velocity,
                mate.look.posture,
                mate.look.aim,
                false,
            )
        });
        let own = self.game.own().iter().zip(&self.locals).filter_map(|(own, local)| {
            let hands = &hands[local.place];
            let held = controls::<S>(
                &self.game,
                own,
                hands.peek() - local.leash.barred,
                hands,
                &self.camera,
            );
            let (hero, feet) =
                own.prediction.glimpse(held, session.beat_fraction(), &self.game.stage().arena);
            knight(
                own.seat,
                feet / px(1) as f32,
                hero.body().velocity,
                hero.posture(),
                held.aim,
                true,
            )
        });
        teammates.chain(own).collect()
    }
}

pub fn controls<S: Setting>(
    game: &Game<S::Arena>,
    own: &Own<S::Arena>,
    buttons: Buttons,
    hands: &Hands,
    camera: &Camera,
) -> Controls {
    let feet = own.prediction.hero().position();
    let aim = match (hands.stick(), hands.pointer()) {
        (Some(way), _) => Angle::toward(sub_pixels(way * FAR)),
        (_, Some(pointer)) => Angle::toward(sub_pixels(camera.in_world(pointer)) - shoulder(feet)),
        _ => game.field().assisted_aim::<S::Arena>(feet, S::ahead(hands)),
    };
    // A slip of the finger between waves must not cost a reload.
    let wasted = if game.field().targets().next().is_none() {
        Buttons::BOMB & S::Arena::WEAPONS
    } else {
        Buttons::empty()
    };
    Controls { buttons: buttons - wasted, aim }
}
