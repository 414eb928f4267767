//! What a server keeps of each open room, so that a restart can open it again.

use gobsmack_protocol::{ClientId, Outcome, RoomName, RoomSettings, Run, SavedRun};
use serde::{Deserialize, Serialize};

/// The database holds it as JSON, so a change to it or its parts must still read what a release wrote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    pub settings: RoomSettings,
    pub clients: Vec<SavedClient>,
    pub voted_out: Vec<ClientId>,
    /// That of the run being played, or else of the next.
    pub run_number: Run,
    /// As of its last checkpoint. There is none between runs.
    pub run: Option<SavedRun>,
    /// What to record if nobody comes back.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedClient {
    pub id: ClientId,
    pub seats: u8,
    pub has_human: bool,
}

/// A room's newest save, or `None` once it has closed.
pub type RoomChange = (RoomName, Option<SavedRoom>);
