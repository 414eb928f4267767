//! The clients that were in a room before the server restarted, and have yet to come back.

use gobsmack_gameplay::seconds;
use gobsmack_protocol::ClientId;

use crate::SavedClient;

/// From the restart, since nobody could come back before it.
const WAIT: u32 = seconds(600);

#[derive(Default)]
pub struct Awaited(Vec<SavedClient>);

impl Awaited {
    pub fn new(clients: Vec<SavedClient>) -> Awaited {
        Awaited(clients)
    }

    pub fn clients(&self) -> &[SavedClient] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_human(&self) -> bool {
        self.0.iter().any(|client| client.has_human)
    }

    /// Returns whether it was awaited.
    pub fn remove(&mut self, id: ClientId) -> bool {
        self.0.extract_if(.., |client| client.id == id).count() > 0
    }

    /// Returns whether it has just given up on any.
    pub fn expire(&mut self, age: u32) -> bool {
        age >= WAIT && !std::mem::take(&mut self.0).is_empty()
    }
}
