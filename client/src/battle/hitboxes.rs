//! The boxes that the last beat was judged by.

use gobsmack_core::battle::Game;
use gobsmack_motion::Rect;
use gobsmack_motion::battle::Battlefield;

use crate::camera::Camera;
use crate::camera::pixels;

use crate::painter::Painter;
use crate::palette::{BLOOD, GOBLIN, GOLD, WHITE};

pub fn draw<B: Battlefield>(painter: &mut Painter, game: &Game<B>, camera: &Camera) {
    let mut outline = |rect: Rect, colour| {
        let [min, max] = [rect.min, rect.max].map(|corner| camera.on_screen(pixels(corner)));
        painter.line([min, min.with_x(max.x), max, min.with_y(max.y), min], colour);
    };
    game.field().targets().for_each(|goblin| outline(goblin.hitbox, GOBLIN));
    game.field().dangers().for_each(|danger| outline(danger, BLOOD));
    game.shots().for_each(|(_, shot)| outline(shot.hitbox(), GOLD));
    for own in game.own() {
        outline(own.prediction.hero().hitbox(), WHITE);
        game.hurtbox(own.seat).into_iter().for_each(|hurtbox| outline(hurtbox, GOLD));
    }
}
