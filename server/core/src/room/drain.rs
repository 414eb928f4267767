//! Decides when a draining room closes.

use gobsmack_gameplay::seconds;
use gobsmack_protocol::ChatMessage;

/// How long players get to read their results.
const RESULTS_TIME: u32 = seconds(10);

#[derive(Default)]
pub struct Drain {
    /// The room's age at which it closes.
    deadline: Option<u32>,
}

impl Drain {
    pub fn is_active(&self) -> bool {
        self.deadline.is_some()
    }

    /// Returns the notice for the players, if this starts or cancels a drain.
    pub fn set_deadline(&mut self, deadline: Option<u32>) -> Option<ChatMessage> {
        match (std::mem::replace(&mut self.deadline, deadline), deadline) {
            (None, Some(_)) => Some(ChatMessage::Draining),
            (Some(_), None) => Some(ChatMessage::DrainCancelled),
            _ => None,
        }
    }

    /// Call each tick. A room that has not started to play closes at once.
    pub fn should_close(&mut self, age: u32, run_over: bool, started: bool) -> bool {
        let Some(deadline) = &mut self.deadline else { return false };
        if run_over {
            *deadline = (age + RESULTS_TIME).min(*deadline);
        }
        age >= *deadline || !started
    }
}
