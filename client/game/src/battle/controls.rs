//! Turns what a player holds into their hero's controls.

use glam::Vec2;
use gobsmack_gameplay::battle::shoulder;
use gobsmack_gameplay::{Angle, Buttons, Controls, Predicted, Vector, px};
use gobsmack_input::InputState;
use gobsmack_session::battle::{Game, Own};

use super::ModePresentation;
use crate::camera::{Camera, sub_pixels};

/// Scales a stick's direction, so that rounding it to integers keeps its angle.
const FAR: f32 = 100.0;
/// Automatic fire starts with a goblin this near.
const GUN_REACH: i32 = px(620);
const SWORD_REACH: i32 = px(90);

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
        _ => game.field().assisted_aim(feet, S::ahead(input_state), &game.stage().arena),
    };
    // Ignore the bomb while there are no goblins, so that a stray press does not waste it.
    let wasted =
        if game.field().targets().next().is_none() { Buttons::BOMB } else { Buttons::empty() };
    let automatic = input_state.automatic_fire(buttons);
    let reach = if automatic == Buttons::SWORD { SWORD_REACH } else { GUN_REACH };
    let has_target =
        || game.field().targets().any(|goblin| goblin.hitbox.grown(reach).contains(shoulder(feet)));
    let automatic =
        if !automatic.is_empty() && has_target() { automatic } else { Buttons::empty() };
    Controls { buttons: (buttons - wasted) | automatic, aim }
}

fn aim_at(pointer: Vec2, feet: Vector, camera: &Camera) -> Angle {
    Angle::toward(sub_pixels(camera.in_world(pointer)) - shoulder(feet))
}

#[cfg(test)]
mod tests {
    use gobsmack_gameplay::Rect;

    use super::*;
    use crate::camera::pixels;

    #[test]
    fn the_mouse_aims_where_it_points_on_a_screen_of_any_width_and_zoom() {
        let feet = Vector::new(px(2000), px(500));
        let arena = Rect { min: Vector::ZERO, max: Vector::splat(px(4000)) };
        for (width, zoomed) in
            [(960.0, 0.0), (1280.0, 0.0), (2400.0, 0.0), (1280.0, 0.3), (960.0, 9.0)]
        {
            let mut camera = Camera::default();
            camera.zoom_out(true, zoomed);
            camera.follow(pixels(feet) + 130.0, Vec2::ZERO, arena, width, 0.0);
            for aim in [0, 20, 64, 128, 200].map(Angle) {
                let pointer = camera.on_hud(pixels(shoulder(feet) + aim.times(px(200))));
                assert_eq!(aim_at(pointer, feet, &camera), aim, "at a width of {width}");
            }
        }
    }
}
