//! What a mode brings to a battle's scene.

use anyhow::Result;
use gobsmack_bots::battle::Tactics;
use gobsmack_gameplay::Angle;
use gobsmack_input::{InputState, Prompt};
use gobsmack_locale::Message;
use gobsmack_protocol::Mode;
use gobsmack_render::Painter;
use gobsmack_session::Session;
use gobsmack_session::battle::Game;
use gobsmack_sound::Speaker;

use super::{Viewpoint, World};

/// What a mode's battles look and sound like.
pub trait ModePresentation: Sized + 'static {
    type Arena: Tactics;
    const MODE: Mode;
    const VIEWPOINT: Viewpoint;
    /// What the first waves teach, in order.
    const PROMPTS: &[Prompt];
    /// The line under a horde's heading.
    const HORDE_ADVICE: Message;

    fn new(arena: &Self::Arena, painter: &mut Painter) -> Result<Self>;

    /// Asks for what [`new`](Self::new) loads, and for the ground that the first frame draws.
    fn prefetch(arena: &Self::Arena, painter: &mut Painter);

    /// The name of its scenery or its tileset, which decides the music.
    fn place(arena: &Self::Arena) -> &str;

    /// The aim of a player who is using neither mouse nor stick.
    fn ahead(input_state: &InputState) -> Angle;

    /// Whether falling missiles are drawn as boulders rather than meteors.
    fn has_rockfalls(_game: &Game<Self::Arena>) -> bool {
        false
    }

    /// Advances the arena's own animations.
    fn animate(_world: &mut World<Self>, _dt: f32, _speaker: &mut Speaker) {}

    /// Draws the arena and everything in it.
    fn draw(world: &World<Self>, session: &Session, painter: &mut Painter);
}
