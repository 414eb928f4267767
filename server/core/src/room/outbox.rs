//! What a room has yet to send.

use bytes::Bytes;
use gobsmack_protocol::{CloseReason, ServerMessage};

use super::{Member, Members};
use crate::ConnectionId;

#[derive(Debug, PartialEq)]
pub enum Outgoing {
    Message(ServerMessage),
    Snapshot(Bytes),
    Close(CloseReason),
}

#[derive(Default)]
pub struct Outbox(Vec<(ConnectionId, Outgoing)>);

impl Outbox {
    pub fn send(&mut self, to: ConnectionId, message: ServerMessage) {
        self.0.push((to, Outgoing::Message(message)));
    }

    pub fn broadcast(&mut self, members: &Members, message: ServerMessage) {
        for connection in members.iter().filter_map(Member::connection) {
            self.send(connection, message.clone());
        }
    }

    pub fn send_snapshot(&mut self, to: ConnectionId, snapshot: Bytes) {
        self.0.push((to, Outgoing::Snapshot(snapshot)));
    }

    pub fn close(&mut self, connection: ConnectionId, why: CloseReason) {
        self.0.push((connection, Outgoing::Close(why)));
    }

    pub fn drain(&mut self) -> impl Iterator<Item = (ConnectionId, Outgoing)> {
        self.0.drain(..)
    }
}
