//! Warren on the screen.

mod cave;
mod drawables;
mod hazards;
mod lessons;

use anyhow::Result;
use gobsmack_gameplay::battle::{BattleMode, Hero, Posture};
use gobsmack_gameplay::warren::Cave;
use gobsmack_gameplay::{Angle, Buttons};
use gobsmack_protocol::Mode;
use gobsmack_protocol::battle::Theme;
use gobsmack_session::Session;
use gobsmack_session::battle::Game;
use gobsmack_sound::{Effect, Music};
use sdl2::keyboard::Scancode;
use sdl2::mouse::MouseButton;

use crate::battle::coach::Prompt;
use crate::battle::{BattleScene, ModePresentation, Viewpoint, shade, things};
use crate::bindings::{Action, WALKING};
use crate::bursts::TRAIL;
use crate::camera::pixels;
use crate::input::{PadButton, Source};
use crate::input_state::InputState;
use crate::painter::Painter;
use crate::scene::Guide;
use crate::speaker::Speaker;
use cave::CaveArt;

/// Seconds between the puffs of dust behind a roll.
const BETWEEN_PUFFS: f32 = 0.035;

type Scene = BattleScene<CaveArt>;

pub static GUIDE: Guide = Guide {
    icon: "icon_warren",
    pitch: "Raid their tunnels",
    actions: ACTIONS,
    kits: Cave::KITS,
    lessons: &lessons::LESSONS,
    footnote: "Stand by a fallen friend to revive them",
    open: Scene::open,
};

const ACTIONS: &[Action] = {
    use Scancode::*;
    use Source::{Key, Mouse, Pad};
    &[
        Action::UP,
        Action::LEFT,
        Action::DOWN,
        Action::RIGHT,
        Action::new(
            "Roll",
            Buttons::ROLL,
            &[Key(Space), Pad(PadButton::A), Pad(PadButton::LeftBumper)],
        ),
        Action::new(
            "Sword",
            Buttons::SWORD,
            &[
                Key(H),
                Key(C),
                Mouse(MouseButton::Left),
                Pad(PadButton::RightTrigger),
                Pad(PadButton::X),
            ],
        ),
        Action::new(
            "Bow",
            Buttons::BOW,
            &[Key(B), Key(E), Mouse(MouseButton::Right), Pad(PadButton::RightBumper)],
        ),
    ]
};

impl ModePresentation for CaveArt {
    type Arena = Cave;
    const MODE: Mode = Mode::Warren;
    const MUSIC: Music = Music::Tunnels;
    const VIEWPOINT: Viewpoint = Viewpoint::Above;
    const PROMPTS: &[Prompt] = &[
        (WALKING, "to move"),
        (Buttons::SWORD, "for the sword. It breaks pots too"),
        (Buttons::ROLL, "to roll. Nothing can hurt you while you do"),
        (Buttons::BOW, "for the bow. Its arrows pierce a whole line"),
    ];
    const HORDE_ADVICE: &str = "Three surges. Lead them over the spikes";
    const IMP_ADVICE: &str = "Keep moving when they flare";

    fn new(cave: &Cave, painter: &mut Painter) -> Result<CaveArt> {
        CaveArt::load(cave, painter)
    }

    fn ahead(input_state: &InputState) -> Angle {
        input_state.heading()
    }

    fn roll(hero: &Hero<Cave>) -> Option<f32> {
        Some(hero.movement().readiness())
    }

    /// A boss on foot shakes them from the roof.
    fn has_rockfalls(game: &Game<Cave>) -> bool {
        let Theme::Boss(boss) = game.status().theme else { return false };
        game.stage().breeds.get(usize::from(boss)).is_some_and(|boss| !boss.flies)
    }

    fn animate(scene: &mut Scene, passed: f32, speaker: &mut Speaker) {
        for sprung in scene.presentation.advance(&scene.game, passed) {
            if scene.camera.sees(sprung, 0.0) {
                scene.sound(Effect::Spikes, sprung, false, speaker);
            }
        }
        if scene.time % BETWEEN_PUFFS < passed {
            let rolling =
                scene.heroes.knights().filter(|knight| knight.posture == Posture::Rolling);
            for feet in
                rolling.map(|knight| knight.feet - knight.velocity * 3.0).collect::<Vec<_>>()
            {
                scene.burst(TRAIL, feet);
            }
        }
    }

    fn draw(scene: &Scene, session: &Session, painter: &mut Painter) {
        let camera = &scene.camera;
        scene.presentation.draw_floor(painter, camera, scene.time);
        hazards::draw_on_floor(scene, painter);
        drawables::draw(scene, painter);
        shade::draw_darkness(scene, painter);
        for pickup in &scene.field.pickups {
            let at = camera.on_screen(pixels(pickup.body.position));
            things::draw_loot(painter, pickup.loot, at, false, scene.time);
        }
        things::draw_shots(painter, &scene.game, camera, session.tick_fraction());
        scene.effects.draw(painter, camera);
        drawables::draw_through(scene, painter);
        hazards::draw_in_air(scene, painter);
        drawables::draw_aim(scene, painter);
        scene.effects.draw_over(painter, camera);
    }
}
