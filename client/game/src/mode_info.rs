//! What there is to know about a mode before it is played.

use anyhow::Result;
use gobsmack_gameplay::battle::Kit;
use gobsmack_protocol::Welcome;
use gobsmack_render::Painter;

use crate::lessons::Lesson;
use crate::scene::Scene;

pub struct ModeInfo {
    pub icon: &'static str,
    /// With none, it has no looks or feats either.
    pub kits: &'static [Kit],
    /// Its page of How to Play.
    pub lessons: &'static [Lesson],
    pub open: fn(&Welcome, &mut Painter) -> Result<Box<dyn Scene>>,
}
