//! The clients that were in a room before the server restarted, and have yet to come back.

use gobsmack_gameplay::seconds;
use gobsmack_protocol::ClientId;

use crate::SavedClient;

/// From the restart, since nobody could come back before it.
const WAIT: u32 = seconds(600);

#[derive(Default)]
pub struct Awaited {
    away: Vec<SavedClient>,
    back: Vec<ClientId>,
}

impl Awaited {
    pub fn new(clients: Vec<SavedClient>) -> Awaited {
        Awaited { away: clients, back: Vec::new() }
    }

    pub fn clients(&self) -> &[SavedClient] {
        &self.away
    }

    pub fn is_empty(&self) -> bool {
        self.away.is_empty()
    }

    /// The seats that are kept for people. Bots have no claim on theirs.
    pub fn kept_seats(&self) -> usize {
        let people = self.away.iter().filter(|client| client.has_human);
        people.map(|client| usize::from(client.seats)).sum()
    }

    pub fn is_back(&self, id: ClientId) -> bool {
        self.back.contains(&id)
    }

    /// Returns whether it was awaited.
    pub fn arrive(&mut self, id: ClientId) -> bool {
        let was_awaited = self.remove(id);
        self.back.extend(was_awaited.then_some(id));
        was_awaited
    }

    /// Returns whether it was awaited.
    pub fn remove(&mut self, id: ClientId) -> bool {
        self.away.extract_if(.., |client| client.id == id).count() > 0
    }

    /// Returns whether it has just given up on any.
    pub fn expire(&mut self, age: u32) -> bool {
        age >= WAIT && !std::mem::take(&mut self.away).is_empty()
    }
}
