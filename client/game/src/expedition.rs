//! Expedition on the screen: another mode's scene in each stage, and the map, the ending and the results
//! between them.

mod ending;
mod interlude;
mod lessons;
mod map;
mod results;
mod stage;
mod way_card;

use anyhow::Result;
use gobsmack_art::MapSketch;
use gobsmack_gameplay::battle::Kit;
use gobsmack_protocol::Welcome;
use gobsmack_protocol::expedition::{Part, Stage, welcome_to};
use gobsmack_render::Painter;
use gobsmack_sound::Music;

use crate::battle;
use crate::mode_info::ModeInfo;
use crate::modes::mode_info;
use crate::scene::Scene;
use interlude::InterludeScene;
pub use map::preview;
use stage::StageScene;

pub static MODE_INFO: ModeInfo = ModeInfo {
    icon: "icon_expedition",
    kits: &Kit::ALL,
    lessons: &lessons::LESSONS,
    sketch: |_| {
        Ok(MapSketch::Side {
            scenery: "dusk".into(),
            floor: way_card::FLOOR,
            ledges: Vec::new(),
            walls: Vec::new(),
            chasms: Vec::new(),
        })
    },
    prefetch: |_, _| Ok(Music::Menu),
    open,
};

fn open(welcome: &Welcome, painter: &mut Painter) -> Result<Box<dyn Scene>> {
    // A run may begin on the map or in the flight, and no later stage must wait for this.
    battle::load_common_art(painter)?;
    let Stage { journey, part, previews } = Stage::decode(&welcome.stage)?;
    let (mode, stage) = match part {
        Part::Play { mode, stage } => (mode, stage),
        Part::Interlude(interlude) => {
            return Ok(Box::new(InterludeScene::new(
                journey,
                interlude,
                previews.to_vec(),
                painter,
            )?));
        }
    };
    let scene = (mode_info(mode).open)(&welcome_to(mode, stage, welcome), painter)?;
    Ok(Box::new(StageScene { journey, mode, scene }))
}
