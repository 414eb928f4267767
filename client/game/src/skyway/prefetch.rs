//! Asks for a flight's art before its scene opens.

use anyhow::Result;
use gobsmack_protocol::decode;
use gobsmack_protocol::skyway::Stage;
use gobsmack_render::Painter;
use gobsmack_sound::Music;

use super::skies::{SKIES, sky};

/// All that the scene loads as it opens.
const RIGS: [&str; 10] = [
    "plane",
    "wingman",
    "coin",
    "balloon",
    "imp",
    "explosion",
    "airship",
    "cannon",
    "fireball",
    "grunt",
];

pub fn prefetch(stage: &[u8], painter: &mut Painter) -> Result<Music> {
    let first_sky = sky(decode::<Stage>(stage)?.course.level(0));
    if let Some(scenery) = painter.prefetch_scenery(first_sky.key) {
        painter.prefetch_backdrop(scenery);
    }
    for rig in RIGS {
        painter.prefetch_rig(rig);
    }
    for sky in &SKIES {
        painter.prefetch_scenery(sky.key);
    }
    Ok(Music::Flight)
}
