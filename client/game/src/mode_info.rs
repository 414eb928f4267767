//! What there is to know about a mode before it is played.

use anyhow::Result;
use gobsmack_art::MapSketch;
use gobsmack_gameplay::battle::Kit;
use gobsmack_protocol::Welcome;
use gobsmack_render::Painter;
use gobsmack_sound::Music;

use crate::lessons::Lesson;
use crate::scene::Scene;

pub struct ModeInfo {
    pub icon: &'static str,
    /// With none, it has no looks or feats either.
    pub kits: &'static [Kit],
    /// Its page of How to Play.
    pub lessons: &'static [Lesson],
    /// Draws up a map from its stage, as a server would send that.
    pub sketch: fn(&[u8]) -> Result<MapSketch>,
    /// Asks for the art of a stage that may come next, and gives its music. Call it in every frame.
    pub prefetch: fn(&[u8], &mut Painter) -> Result<Music>,
    pub open: fn(&Welcome, &mut Painter) -> Result<Box<dyn Scene>>,
}
