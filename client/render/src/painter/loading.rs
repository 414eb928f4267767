//! Loads rigs and sceneries, all at once or spread over several frames.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::art_library::ArtLibrary;
use crate::{Painter, RigId, SceneryId};

/// How long a frame goes on loading, in [`Painter::load_gradually`].
const LOADING_TIME: Duration = Duration::from_millis(6);

#[derive(Debug, thiserror::Error)]
#[error("this frame has no more time for loading")]
struct OutOfTime;

impl Painter {
    /// Gives nothing if `open` needs more loading than a frame has time for. What it has loaded is
    /// kept, so call it again in each frame until it is done. It leaves its baking to another thread.
    pub fn load_gradually<T>(
        &mut self,
        open: impl FnOnce(&mut Painter) -> Result<T>,
    ) -> Result<Option<T>> {
        self.defer_baking();
        let has_time_limit = self.visible && self.sprite_cache.has_time_limit();
        self.load_deadline = has_time_limit.then(|| Instant::now() + LOADING_TIME);
        self.assets_at_start = self.sprite_cache.library.assets();
        let opened = open(self);
        self.load_deadline = None;
        match opened {
            Err(error) if error.is::<OutOfTime>() => Ok(None),
            other => other.map(Some),
        }
    }

    pub fn rig(&mut self, name: &str) -> Result<RigId> {
        self.check_time(|library| library.find_rig(name).is_some())?;
        self.sprite_cache.library.load_rig(name)
    }

    /// A rig with nothing drawn at `bone`, or at the bones that hang from it.
    pub fn rig_without(&mut self, name: &str, bone: &str) -> Result<RigId> {
        self.check_time(|library| library.find_rig_without(name, bone).is_some())?;
        self.sprite_cache.library.load_rig_without(name, bone)
    }

    pub fn scenery(&mut self, name: &str) -> Result<SceneryId> {
        self.check_time(|library| library.find_scenery(name).is_some())?;
        self.sprite_cache.library.load_scenery(name)
    }

    /// Each frame loads at least one, so that the slowest machine gets there too.
    fn check_time(&self, is_loaded: impl FnOnce(&ArtLibrary) -> bool) -> Result<()> {
        let Some(deadline) = self.load_deadline else { return Ok(()) };
        let library = &self.sprite_cache.library;
        let is_first = library.assets() == self.assets_at_start;
        ensure!(is_first || Instant::now() <= deadline || is_loaded(library), OutOfTime);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::offscreen;

    #[test]
    fn loading_that_is_too_slow_for_one_frame_is_spread_over_several() {
        let painter = &mut offscreen::painter();
        let open = |painter: &mut Painter| {
            std::thread::sleep(LOADING_TIME);
            Ok((painter.rig("grunt")?, painter.scenery("dusk")?, painter.rig("brute")?))
        };
        let done = [(); 3].map(|()| {
            offscreen::begin_caught_up(painter);
            let opened = painter.load_gradually(open).unwrap();
            painter.finish().unwrap();
            assert_eq!(painter.frame_work().loaded, 1);
            opened.is_some()
        });
        assert_eq!(done, [false, false, true]);
        assert!(painter.load_gradually(|painter| painter.rig("no such rig")).is_err());
    }
}
