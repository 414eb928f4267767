//! Bakes art on another thread, ahead of need.

use std::collections::HashSet;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use anyhow::Result;
use gobsmack_art::Sprite;

use crate::art::Baking;
use crate::art_library::ArtLibrary;

/// Few requests wait, so that a new one is soon served and no frame has much to take in.
const MAX_REQUESTS: usize = 24;

/// Its thread ends when it is dropped.
pub struct BakeWorker {
    waiting: HashSet<Baking>,
    requests: Sender<(Baking, ArtLibrary)>,
    done: Receiver<(Baking, Result<Sprite>)>,
}

impl BakeWorker {
    pub fn start(lower_priority: fn()) -> BakeWorker {
        let (requests, queue) = channel::<(Baking, ArtLibrary)>();
        let (out, done) = channel();
        thread::spawn(move || {
            lower_priority();
            queue.into_iter().try_for_each(|(art, library)| out.send((art, library.bake(art))).ok())
        });
        BakeWorker { waiting: HashSet::new(), requests, done }
    }

    /// Does nothing if the art is requested already, or if too much else is.
    pub fn request(&mut self, art: Baking, library: &ArtLibrary) {
        if self.waiting.len() < MAX_REQUESTS && self.waiting.insert(art) {
            // If the thread has died, each frame bakes what it needs.
            self.requests.send((art, library.clone())).ok();
        }
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn take(&mut self) -> Option<(Baking, Result<Sprite>)> {
        self.done.try_recv().ok().inspect(|(art, _)| _ = self.waiting.remove(art))
    }
}
