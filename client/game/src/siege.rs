//! Siege on the screen.

mod arena;
mod crowd;
mod distant_horde;
mod lessons;
mod zones;

use anyhow::Result;
use gobsmack_gameplay::battle::Armoury;
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::{Angle, Buttons, Vector};
use gobsmack_input::{InputState, Prompt};
use gobsmack_locale::{Message, tr};
use gobsmack_protocol::Mode;
use gobsmack_protocol::battle::{Phase, Theme};
use gobsmack_render::Painter;
use gobsmack_session::Session;
use gobsmack_sound::Speaker;

use crate::battle::{
    BattleScene, ModePresentation, Viewpoint, World, lighting, placed, projectiles, shots,
};
use crate::camera::pixels;
use crate::mode_info::ModeInfo;
pub use arena::ArenaArt;

pub static MODE_INFO: ModeInfo = ModeInfo {
    icon: "icon_siege",
    kits: Armoury::Full.kits(),
    lessons: &lessons::LESSONS,
    sketch: arena::sketch,
    prefetch: BattleScene::<ArenaArt>::prefetch,
    open: BattleScene::<ArenaArt>::open,
};

impl ModePresentation for ArenaArt {
    type Arena = Arena;
    const MODE: Mode = Mode::Siege;
    const VIEWPOINT: Viewpoint = Viewpoint::Side;
    const PROMPTS: &[Prompt] = &[
        (Buttons::LEFT.union(Buttons::RIGHT), |keys| tr!("advice-run", keys = keys)),
        (Buttons::UP, |keys| tr!("advice-jump", keys = keys)),
        (Buttons::GUN, |keys| tr!("advice-gun", keys = keys)),
        (Buttons::MOVE, |keys| tr!("advice-hero-move", keys = keys)),
        (Buttons::SWORD, |keys| tr!("advice-sword", keys = keys)),
        (Buttons::BOW, |keys| tr!("advice-bow", keys = keys)),
        (Buttons::BOMB, |keys| tr!("advice-bomb", keys = keys)),
        (Buttons::DOWN, |keys| tr!("advice-drop", keys = keys)),
    ];
    const HORDE_ADVICE: Message = Message("banner-horde.advice-siege");

    fn new(arena: &Arena, painter: &mut Painter) -> Result<ArenaArt> {
        ArenaArt::load(arena, painter)
    }

    fn prefetch(arena: &Arena, painter: &mut Painter) {
        arena::prefetch(arena, painter);
    }

    fn place(arena: &Arena) -> &str {
        &arena.scenery
    }

    fn ahead(input_state: &InputState) -> Angle {
        Angle::ahead(input_state.facing())
    }

    fn animate(world: &mut World<ArenaArt>, dt: f32, speaker: &mut Speaker) {
        let is_horde =
            world.game.status().theme == Theme::Horde && world.game.status().phase == Phase::Fight;
        world.presentation.distant_horde.advance(is_horde, dt);
        let tick = world.game.client_tick().tick;
        let before = std::mem::replace(&mut world.presentation.heard, tick);
        for (effect, at) in zones::warnings(&world.game.stage().arena, before, tick) {
            world.emitter(speaker).sound(effect, at, true);
        }
    }

    fn draw(world: &World<ArenaArt>, session: &Session, painter: &mut Painter) {
        let stage = world.game.stage();
        let camera = &world.camera;
        let field = &world.field;
        world.presentation.draw(painter, &stage.arena, camera, world.time);
        zones::draw_behind(world, session, painter);
        let sites = world.objective.standing(stage.arena.gate.map(pixels), world.time);
        for thing in
            sites.into_iter().chain(world.furniture.remains()).chain(world.furniture.standing())
        {
            if camera.sees(thing.feet, 220.0) {
                thing.draw(painter, camera, world.time);
            }
        }
        world.effects.marks.draw(painter, camera);
        placed::draw_patches(world, painter);
        world
            .heroes
            .iter()
            .for_each(|hero| lighting::draw_shadow(painter, &stage.arena, camera, hero.feet));
        crowd::draw_crowd(world, painter);
        world.placed.standing().for_each(|thing| thing.draw(world, painter));
        world.furniture.draw_falling_icicles(painter, &stage.arena, camera);
        lighting::draw_darkness(world, painter);
        zones::draw_in_front(world, session, painter);
        for pickup in &field.pickups {
            projectiles::draw_loot(
                painter,
                pickup.loot,
                camera.on_screen(pixels(pickup.body.position)),
                pickup.body.velocity != Vector::ZERO,
                world.time,
            );
        }
        shots::draw(world, painter, session.tick_fraction());
        world.effects.draw(painter, camera);
        crowd::draw_attackers(world, painter);
        world.heroes.draw(painter, camera);
        world.missile_art.draw_missiles(painter, field, camera, world.time);
        world.effects.draw_over(painter, camera);
    }
}
