//! Siege on the screen.

mod arena;
mod crowd;
mod lessons;

use anyhow::Result;
use gobsmack_gameplay::battle::BattleMode;
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::{Angle, Buttons, Vector};
use gobsmack_protocol::Mode;
use gobsmack_session::Session;
use gobsmack_sound::Music;
use sdl2::keyboard::Scancode;
use sdl2::mouse::MouseButton;

use crate::battle::coach::Prompt;
use crate::battle::{BattleScene, ModePresentation, Viewpoint, shade, things};
use crate::bindings::Action;
use crate::camera::pixels;
use crate::input::{PadButton, Source, Way};
use crate::input_state::InputState;
use crate::painter::Painter;
use crate::scene::Guide;
pub use arena::ArenaArt;

pub static GUIDE: Guide = Guide {
    icon: "icon_siege",
    pitch: "Hold the ramparts",
    actions: ACTIONS,
    kits: Arena::KITS,
    lessons: &lessons::LESSONS,
    footnote: "Pick an upgrade after each wave",
    open: BattleScene::<ArenaArt>::open,
};

const ACTIONS: &[Action] = {
    use Scancode::*;
    use Source::{Key, Mouse, Pad};
    &[
        Action::LEFT,
        Action::RIGHT,
        Action::new(
            "Jump",
            Buttons::UP,
            &[Key(W), Key(Up), Key(Space), Pad(PadButton::A), Pad(PadButton::LeftBumper)],
        ),
        Action { title: "Drop", stick: Some(Source::Push(Way::Down)), ..Action::DOWN },
        Action::new(
            "Gun",
            Buttons::GUN,
            &[Key(J), Key(X), Mouse(MouseButton::Left), Pad(PadButton::RightTrigger)],
        ),
        Action::new(
            "Sword",
            Buttons::SWORD,
            &[Key(H), Key(C), Mouse(MouseButton::Right), Pad(PadButton::X)],
        ),
        Action::new(
            "Bow",
            Buttons::BOW,
            &[Key(B), Key(E), Mouse(MouseButton::Middle), Pad(PadButton::RightBumper)],
        ),
        Action::new("Bomb", Buttons::BOMB, &[Key(K), Key(Q), Pad(PadButton::Y)]),
    ]
};

impl ModePresentation for ArenaArt {
    type Arena = Arena;
    const MODE: Mode = Mode::Siege;
    const MUSIC: Music = Music::Fight;
    const VIEWPOINT: Viewpoint = Viewpoint::Side;
    const PROMPTS: &[Prompt] = &[
        (Buttons::LEFT.union(Buttons::RIGHT), "to run"),
        (Buttons::UP, "to jump. Hold it to go higher"),
        (Buttons::GUN, "to shoot"),
        (Buttons::SWORD, "for the sword"),
        (Buttons::BOW, "for the bow. Its arrows pierce a whole line"),
        (Buttons::BOMB, "for the bomb, when there are too many"),
        (Buttons::DOWN, "drops you through a ledge that you stand on"),
    ];
    const HORDE_ADVICE: &str = "Three surges. One bomb will not be enough";
    const IMP_ADVICE: &str = "Watch the sky";

    fn new(arena: &Arena, painter: &mut Painter) -> Result<ArenaArt> {
        ArenaArt::load(arena, painter)
    }

    fn ahead(input_state: &InputState) -> Angle {
        Angle::ahead(input_state.facing())
    }

    fn draw(scene: &BattleScene<ArenaArt>, session: &Session, painter: &mut Painter) {
        let stage = scene.game.stage();
        let camera = &scene.camera;
        let field = &scene.field;
        scene.presentation.draw(painter, &stage.arena, camera, scene.time);
        scene
            .heroes
            .knights()
            .for_each(|knight| shade::draw_shadow(painter, &stage.arena, camera, knight.feet));
        crowd::draw_crowd(scene, painter);
        shade::draw_darkness(scene, painter);
        for pickup in &field.pickups {
            things::draw_loot(
                painter,
                pickup.loot,
                camera.on_screen(pixels(pickup.body.position)),
                pickup.body.velocity != Vector::ZERO,
                scene.time,
            );
        }
        things::draw_shots(painter, &scene.game, camera, session.tick_fraction());
        scene.effects.draw(painter, camera);
        crowd::draw_attackers(scene, painter);
        scene.heroes.draw(painter, camera);
        scene.things.draw_missiles(painter, field, camera, scene.time);
        scene.effects.draw_over(painter, camera);
    }
}
