//! Warren on the screen.

use anyhow::Result;
use glam::Vec2;
use gobsmack_core::Session;
use gobsmack_motion::battle::Battlefield;
use gobsmack_motion::warren::{CELL, Cave};
use gobsmack_motion::{Angle, Buttons};
use gobsmack_protocol::Mode;
use gobsmack_sound::Music;
use sdl2::keyboard::Scancode;
use sdl2::mouse::MouseButton;

use crate::battle::coach::Prompt;
use crate::battle::{BattleScene, Setting, things};
use crate::bindings::{Keymap, Source};
use crate::camera::pixels;
use crate::hands::Hands;
use crate::painter::Painter;
use crate::palette::{EDGE, TROUGH};
use crate::scene::Guide;

pub static GUIDE: Guide = Guide {
    icon: "icon_warren",
    pitch: "Take the fight underground",
    keys: KEYS,
    kits: Cave::KITS,
    lessons: &[],
    footnote: "Pick an upgrade after each wave",
    open: BattleScene::<CaveArt>::open,
};

const KEYS: Keymap = {
    use Scancode::*;
    use Source::{Key, Mouse};
    Keymap(&[
        (Buttons::LEFT, &[Key(A), Key(Left)]),
        (Buttons::RIGHT, &[Key(D), Key(Right)]),
        (Buttons::UP, &[Key(W), Key(Up)]),
        (Buttons::DOWN, &[Key(S), Key(Down)]),
        (Buttons::ROLL, &[Key(Space)]),
        (Buttons::SWORD, &[Key(H), Key(C), Mouse(MouseButton::Left)]),
        (Buttons::BOW, &[Key(B), Key(E), Mouse(MouseButton::Right)]),
    ])
};

pub struct CaveArt;

impl Setting for CaveArt {
    type Arena = Cave;
    const MODE: Mode = Mode::Warren;
    const MUSIC: Music = Music::Tunnels;
    const PROMPTS: &[Prompt] = &[];

    fn new(_: &Cave, _: &mut Painter) -> Result<CaveArt> {
        Ok(CaveArt)
    }

    fn ahead(hands: &Hands) -> Angle {
        hands.heading()
    }

    fn draw(scene: &BattleScene<CaveArt>, session: &Session, painter: &mut Painter) {
        let (stage, camera, field) = (scene.game.stage(), &scene.camera, &scene.field);
        painter.wash(TROUGH, 1.0);
        for cell in stage.arena.cells().filter(|cell| stage.arena.is_rock(*cell)) {
            painter.plate(camera.on_screen(pixels(cell * CELL)), Vec2::splat(48.0), EDGE, None);
        }
        scene.goblins.draw_crowd(painter, field, stage, camera);
        things::draw_shots(painter, &scene.game, camera, session.beat_fraction());
        scene.goblins.draw_attackers(painter, field, stage, camera, scene.time);
        scene.heroes.draw(painter, camera);
        scene.things.draw_missiles(painter, field, camera, scene.time);
    }
}
