//! The open rooms, and matchmaking among them.

use gobsmack_gameplay::SEATS;
use gobsmack_protocol::{Challenge, CloseReason, Hello, Outcome, RoomRequest, Token};

use super::room_handle::RoomHandle;
use crate::room_task::ToRoom;

/// Oldest first.
#[derive(Default)]
pub struct RoomList(Vec<RoomHandle>);

impl RoomList {
    pub fn iter(&self) -> impl Iterator<Item = &RoomHandle> {
        self.0.iter()
    }

    pub fn add(&mut self, room: RoomHandle) -> &RoomHandle {
        self.0.push_mut(room)
    }

    pub fn remove(&mut self, number: u32) {
        self.0.retain(|room| room.number() != number);
    }

    pub fn remove_closed(&mut self) {
        self.0.retain(RoomHandle::is_in_use);
    }

    pub fn has_member(&self, token: Token) -> bool {
        self.iter().any(|room| room.has_member(token))
    }

    /// The room that is keeping a place for the client, if it matches the request.
    pub fn find_rejoin(&self, hello: &Hello) -> Option<&RoomHandle> {
        self.iter().find(|room| {
            room.matches(&hello.room_request) && room.keeps_place_for(hello.credentials.token)
        })
    }

    pub fn find_match(&self, hello: &Hello, usual: Challenge) -> Option<&RoomHandle> {
        let mut matching = self.iter().filter(|room| room.matches(&hello.room_request));
        match hello.room_request {
            // The fullest room, preferring a free seat to a bot's.
            RoomRequest::Quick(_) => matching
                .filter(|room| room.accepts_quick_play(hello, usual))
                .max_by_key(|room| (room.taken_seats() < SEATS, room.connected_players())),
            RoomRequest::Room(_) | RoomRequest::New(_) => matching.next(),
        }
    }

    /// Removes a client from every room but the one numbered `except`.
    pub async fn expel(&self, token: Token, why: CloseReason, except: Option<u32>) {
        for room in &self.0 {
            if Some(room.number()) != except && room.keeps_place_for(token) {
                room.expel(token, why).await;
            }
        }
    }

    pub async fn broadcast(&self, message: impl Fn() -> ToRoom) {
        for room in &self.0 {
            room.send(message()).await;
        }
    }

    /// Returns the runs that were in progress.
    pub async fn close(&self, why: CloseReason) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        for room in &self.0 {
            outcomes.extend(room.close(why).await);
        }
        outcomes
    }
}
