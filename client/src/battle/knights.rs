//! Where each hero is in this frame, and what the player tells their own to do.

use glam::Vec2;
use gobsmack_gameplay::battle::{BattleMode, shoulder};
use gobsmack_gameplay::{Angle, Buttons, Controls, Motion, Seat, Vector, px};
use gobsmack_protocol::battle::Standing;
use gobsmack_session::Session;
use gobsmack_session::battle::{Game, Own};

use super::heroes::Knight;
use super::{BattleScene, ModePresentation, lore};
use crate::camera::{Camera, pixels, sub_pixels};
use crate::input_state::InputState;
use crate::scene::InputStates;

/// Far enough for a stick's way to keep its angle in whole numbers.
const FAR: f32 = 100.0;

impl<S: ModePresentation> BattleScene<S> {
    /// Every hero as it is to be drawn in this frame, the player's own last.
    pub(super) fn knights(&self, session: &Session, input_state: &InputStates) -> Vec<Knight> {
        let knight = |seat: Seat, feet, velocity, posture, aim, own| {
            let Standing { build, power, away, safe, .. } = *self.game.status().player(seat)?;
            let hat = lore::hat_of(seat, session);
            let tick =
                if own { self.game.client_tick().tick } else { self.game.client_tick().view };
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
            let input_state = &input_state[local.place];
            let held = controls::<S>(
                &self.game,
                own,
                input_state.peek() - local.leash.barred,
                input_state,
                &self.camera,
            );
            let (hero, feet) =
                own.prediction.extrapolate(held, session.tick_fraction(), &self.game.stage().arena);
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

pub fn controls<S: ModePresentation>(
    game: &Game<S::Arena>,
    own: &Own<S::Arena>,
    buttons: Buttons,
    input_state: &InputState,
    camera: &Camera,
) -> Controls {
    let feet = own.prediction.hero().position();
    let aim = match (input_state.stick(), input_state.pointer()) {
        (Some(way), _) => Angle::toward(sub_pixels(way * FAR)),
        (_, Some(pointer)) => aim_at(pointer, feet, camera),
        _ => game.field().assisted_aim::<S::Arena>(feet, S::ahead(input_state)),
    };
    // A slip of the finger between waves must not cost a reload.
    let wasted = if game.field().targets().next().is_none() {
        Buttons::BOMB & S::Arena::WEAPONS
    } else {
        Buttons::empty()
    };
    Controls { buttons: buttons - wasted, aim }
}

fn aim_at(pointer: Vec2, feet: Vector, camera: &Camera) -> Angle {
    Angle::toward(sub_pixels(camera.in_world(pointer)) - shoulder(feet))
}

#[cfg(test)]
mod tests {
    use gobsmack_gameplay::Rect;

    use super::*;

    #[test]
    fn the_mouse_aims_where_it_points_on_a_screen_of_any_width() {
        let feet = Vector::new(px(2000), px(500));
        let arena = Rect { min: Vector::ZERO, max: Vector::splat(px(4000)) };
        for width in [960.0, 1280.0, 2400.0] {
            let mut camera = Camera::default();
            camera.follow(pixels(feet) + 130.0, Vec2::ZERO, arena, width, 0.0);
            for aim in [0, 20, 64, 128, 200].map(Angle) {
                let pointer = camera.on_screen(pixels(shoulder(feet) + aim.times(px(200))));
                assert_eq!(aim_at(pointer, feet, &camera), aim, "at a width of {width}");
            }
        }
    }
}
