//! Bakes art on another thread: first what is needed now, and then what is only expected.

use std::collections::{HashMap, VecDeque};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use anyhow::Result;
use gobsmack_art::Sprite;

use crate::art::Baking;
use crate::art_library::ArtLibrary;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Priority {
    Expected,
    Needed,
}

impl Priority {
    /// Few requests wait, so that no frame has much to take in.
    fn max_waiting(self) -> usize {
        match self {
            Priority::Expected => 24,
            Priority::Needed => 96,
        }
    }
}

struct Request {
    art: Baking,
    priority: Priority,
    library: ArtLibrary,
}

/// Its thread ends when it is dropped.
pub struct BakeWorker {
    waiting: HashMap<Baking, Priority>,
    requests: Sender<Request>,
    done: Receiver<(Baking, Result<Sprite>)>,
}

impl BakeWorker {
    pub fn start(lower_priority: fn()) -> BakeWorker {
        let (requests, incoming) = channel();
        let (out, done) = channel();
        thread::spawn(move || {
            lower_priority();
            let mut queue = VecDeque::new();
            while let Some(Request { art, library, .. }) = next_request(&mut queue, &incoming) {
                if out.send((art, library.bake(art))).is_err() {
                    break;
                }
            }
        });
        BakeWorker { waiting: HashMap::new(), requests, done }
    }

    /// Does nothing if the art is requested as urgently already, or if too much else is.
    pub fn request(&mut self, art: Baking, priority: Priority, library: &ArtLibrary) {
        let is_wanted = match self.waiting.get(&art) {
            Some(earlier) => *earlier < priority,
            None => self.waiting.len() < priority.max_waiting(),
        };
        if is_wanted {
            self.waiting.insert(art, priority);
            // If the thread has died, each frame bakes what it needs.
            self.requests.send(Request { art, priority, library: library.clone() }).ok();
        }
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn take(&mut self) -> Option<(Baking, Result<Sprite>)> {
        self.done.try_recv().ok().inspect(|(art, _)| _ = self.waiting.remove(art))
    }
}

/// Waits for one if there is none. Gives nothing once the worker has been dropped.
fn next_request(queue: &mut VecDeque<Request>, incoming: &Receiver<Request>) -> Option<Request> {
    let awaited = if queue.is_empty() { Some(incoming.recv().ok()?) } else { None };
    for request in awaited.into_iter().chain(incoming.try_iter()) {
        queue.retain(|earlier| earlier.art != request.art);
        let place = queue.partition_point(|earlier| earlier.priority >= request.priority);
        queue.insert(place, request);
    }
    queue.pop_front()
}

#[cfg(test)]
mod tests {
    use super::Priority::{Expected, Needed};
    use super::*;
    use crate::Art;

    #[test]
    fn what_is_needed_overtakes_what_is_expected_and_is_baked_once() {
        let (requests, incoming) = channel();
        for (name, priority) in
            [("a", Expected), ("b", Expected), ("c", Needed), ("d", Expected), ("b", Needed)]
        {
            let (art, library) = ((Art::picture(name), 100), ArtLibrary::default());
            requests.send(Request { art, priority, library }).unwrap();
        }
        drop(requests);
        let mut queue = VecDeque::new();
        let order = std::iter::from_fn(|| next_request(&mut queue, &incoming));
        assert!(order.map(|request| request.art.0).eq(["c", "b", "a", "d"].map(Art::picture)));
    }
}
