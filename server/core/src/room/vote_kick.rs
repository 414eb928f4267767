//! Voting a player out.
//!
//! It takes more than half of the people in the room, the accused counted, or half if they include
//! the one who has been there longest.

use gobsmack_gameplay::seconds;
use gobsmack_protocol::{ChatMessage, ClientId, CloseReason, Poll, ServerMessage};

use super::{ConnectionId, Member, Room};
use crate::Origin;

/// Before it may vote against one who came earlier, so that raiders cannot take a room by turning up.
const SETTLING_IN: u32 = seconds(180);
/// How many a room keeps out.
const REMEMBERED: usize = 64;

impl Room {
    pub(super) fn vote(&mut self, voter: usize, id: ConnectionId, accused: Option<ClientId>) {
        if accused.is_some() && accused == self.config.host {
            return self.tell(id, ServerMessage::ChatMessage(ChatMessage::HostStays));
        }
        let is_earlier =
            self.members[..voter].iter().any(|member| Some(member.client_id) == accused);
        let member = &mut self.members[voter];
        if is_earlier && self.age < member.since + SETTLING_IN {
            return self.tell(id, ServerMessage::ChatMessage(ChatMessage::TooNew));
        }
        member.vote = accused
            .filter(|client_id| *client_id != member.client_id)
            .map(|client_id| (client_id, self.age + Poll::VOTE_LASTS));
        self.roster_changed = true;
    }

    pub(super) fn count_votes(&mut self) {
        for member in &mut self.members {
            self.roster_changed |= member.vote.take_if(|(_, until)| *until <= self.age).is_some();
        }
        let is_out = |member: &&Member| {
            poll(&self.members, member).is_some_and(|poll| poll.votes >= poll.needed)
        };
        let Some(member) = self.members.iter().find(is_out) else { return };
        let client_id = member.client_id;
        let names = member.players.clone();
        self.voted_out.push_front(super::client_id(member.pass.installation));
        self.voted_out.truncate(REMEMBERED);
        self.expel(client_id, CloseReason::VotedOut);
        names
            .into_iter()
            .for_each(|(_, player_info)| self.announce(ChatMessage::VotedOut(player_info.name)));
    }
}

/// Clients at one address are one voter, so that opening more windows wins nothing. The exception
/// is the accused's own address, which behind a proxy is everybody's.
pub fn poll(members: &[Member], accused: &Member) -> Option<Poll> {
    let accuses =
        |member: &Member| member.vote.is_some_and(|(client_id, _)| client_id == accused.client_id);
    let people = || members.iter().filter(|member| member.has_person());
    people().find(|member| accuses(member))?;
    let voter = |member: &Member| {
        let origin = Origin::from(member.ip);
        (origin, (origin == accused.ip.into()).then_some(member.client_id))
    };
    let mut voters = Vec::new();
    for member in people() {
        match voters.iter_mut().find(|(known, _)| *known == voter(member)) {
            Some((_, aye)) => *aye |= accuses(member),
            None => voters.push((voter(member), accuses(member))),
        }
    }
    let count = voters.len() as u8;
    let senior_agrees = voters[0].1;
    let needed = if senior_agrees { count.div_ceil(2) } else { count / 2 + 1 };
    Some(Poll { votes: voters.iter().filter(|(_, aye)| *aye).count() as u8, needed })
}
