//! Parses rigs and sceneries on another thread, ahead of need.

use std::collections::HashSet;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use gobsmack_art::{ArtError, Rig, Scenery};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Asset {
    Rig(String),
    Scenery(String),
}

pub enum Loaded {
    Rig(String, Box<Rig>),
    Scenery(String, Box<Scenery>),
}

/// Its thread ends when it is dropped.
pub struct LoadWorker {
    /// Nothing that is loaded is ever dropped, so each is requested once.
    requested: HashSet<Asset>,
    waiting: usize,
    requests: Sender<Asset>,
    done: Receiver<Result<Loaded, ArtError>>,
}

impl LoadWorker {
    pub fn start(lower_priority: fn()) -> LoadWorker {
        let (requests, queue) = channel();
        let (out, done) = channel();
        thread::spawn(move || {
            lower_priority();
            queue.into_iter().try_for_each(|asset| out.send(load(asset)).ok())
        });
        LoadWorker { requested: HashSet::new(), waiting: 0, requests, done }
    }

    pub fn request(&mut self, asset: Asset) {
        if self.requested.insert(asset.clone()) && self.requests.send(asset).is_ok() {
            self.waiting += 1;
        }
    }

    pub fn is_idle(&self) -> bool {
        self.waiting == 0
    }

    /// A failure is passed over, and left for the frame that needs the asset to report.
    pub fn take(&mut self) -> Option<Loaded> {
        self.done.try_iter().inspect(|_| self.waiting -= 1).find_map(Result::ok)
    }
}

fn load(asset: Asset) -> Result<Loaded, ArtError> {
    match asset {
        Asset::Rig(name) => Rig::load(&name).map(|rig| Loaded::Rig(name, rig.into())),
        Asset::Scenery(name) => Scenery::load(&name).map(|it| Loaded::Scenery(name, it.into())),
    }
}
