//! Warren on the screen.

mod cave;
mod drawables;
mod hazards;
mod lessons;

use anyhow::Result;
use gobsmack_gameplay::battle::Armoury;
use gobsmack_gameplay::warren::Cave;
use gobsmack_gameplay::{Angle, Buttons};
use gobsmack_input::{InputState, Prompt, WALKING};
use gobsmack_locale::{Message, tr};
use gobsmack_protocol::Mode;
use gobsmack_protocol::battle::Theme;
use gobsmack_render::Painter;
use gobsmack_session::Session;
use gobsmack_session::battle::Game;
use gobsmack_sound::Speaker;

use crate::battle::{
    BattleScene, ModePresentation, Viewpoint, World, lighting, placed, projectiles, shots,
};
use crate::camera::pixels;
use crate::mode_info::ModeInfo;
use cave::CaveArt;

type CaveWorld = World<CaveArt>;

pub static MODE_INFO: ModeInfo = ModeInfo {
    icon: "icon_warren",
    kits: Armoury::SwordAndBow.kits(),
    lessons: &lessons::LESSONS,
    sketch: cave::sketch,
    prefetch: BattleScene::<CaveArt>::prefetch,
    open: BattleScene::<CaveArt>::open,
};

impl ModePresentation for CaveArt {
    type Arena = Cave;
    const MODE: Mode = Mode::Warren;
    const VIEWPOINT: Viewpoint = Viewpoint::Above;
    const PROMPTS: &[Prompt] = &[
        (WALKING, |keys| tr!("advice-run", keys = keys)),
        (Buttons::SWORD, |keys| tr!("advice-sword-and-pots", keys = keys)),
        (Buttons::MOVE, |keys| tr!("advice-hero-move", keys = keys)),
        (Buttons::BOW, |keys| tr!("advice-bow", keys = keys)),
    ];
    const HORDE_ADVICE: Message = Message("banner-horde.advice-warren");

    fn new(cave: &Cave, painter: &mut Painter) -> Result<CaveArt> {
        CaveArt::load(cave, painter)
    }

    fn prefetch(cave: &Cave, painter: &mut Painter) {
        cave::prefetch(cave, painter);
    }

    fn place(cave: &Cave) -> &str {
        &cave.tileset
    }

    fn ahead(input_state: &InputState) -> Angle {
        input_state.heading()
    }

    /// A boss on foot shakes them from the roof.
    fn has_rockfalls(game: &Game<Cave>) -> bool {
        let Theme::Boss(boss) = game.status().theme else { return false };
        game.stage().breeds.get(usize::from(boss)).is_some_and(|boss| !boss.flies)
    }

    fn animate(world: &mut CaveWorld, dt: f32, speaker: &mut Speaker) {
        for (effect, at) in world.presentation.advance(&world.game, dt) {
            if world.camera.sees(at, 0.0) {
                world.emitter(speaker).sound(effect, at, false);
            }
        }
    }

    fn draw(world: &CaveWorld, session: &Session, painter: &mut Painter) {
        let camera = &world.camera;
        world.presentation.draw_floor(painter, camera, world.time);
        for remains in world.furniture.remains().filter(|it| camera.sees(it.feet, 120.0)) {
            remains.draw(painter, camera, world.time);
        }
        world.effects.marks.draw(painter, camera);
        placed::draw_patches(world, painter);
        hazards::draw_on_floor(world, painter);
        drawables::draw(world, painter);
        lighting::draw_darkness(world, painter);
        for pickup in &world.field.pickups {
            let at = camera.on_screen(pixels(pickup.body.position));
            projectiles::draw_loot(painter, pickup.loot, at, false, world.time);
        }
        shots::draw(world, painter, session.tick_fraction());
        world.effects.draw(painter, camera);
        drawables::draw_through(world, painter);
        hazards::draw_in_air(world, painter);
        drawables::draw_aim(world, painter);
        world.effects.draw_over(painter, camera);
    }
}
