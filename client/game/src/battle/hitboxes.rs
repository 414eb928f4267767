//! Draws the hitboxes of the last predicted tick.

use gobsmack_gameplay::battle::BattleMode;
use gobsmack_render::Painter;
use gobsmack_render::palette::{BLOOD, GOBLIN, GOLD, WHITE};
use gobsmack_session::battle::Game;

use crate::camera::Camera;

pub fn draw<B: BattleMode>(painter: &mut Painter, game: &Game<B>, camera: &Camera) {
    let mut outline = |rect, colour| camera.outline(painter, rect, colour);
    game.field().targets().for_each(|goblin| outline(goblin.hitbox, GOBLIN));
    game.field().dangers().for_each(|danger| outline(danger, BLOOD));
    game.shots().for_each(|(_, shot)| outline(shot.hitbox(), GOLD));
    for own in game.own() {
        outline(own.prediction.hero().hitbox(), WHITE);
        if let Some(hurtbox) = game.hurtbox(own.seat) {
            outline(hurtbox, GOLD);
        }
    }
}
