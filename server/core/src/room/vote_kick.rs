//! Voting a player out.
//!
//! It takes more than half of the humans in the room, counting the target, or exactly half if they
//! include the one who has been there longest.

use std::collections::{BTreeMap, VecDeque};

use gobsmack_gameplay::seconds;
use gobsmack_protocol::{ChatMessage, ClientId, Credentials, VoteTally};

use super::{Member, MemberId, Members, client_id};
use crate::IpPrefix;

/// How long a member must wait to vote against an earlier one, so that raiders cannot take a room.
const NEWCOMER_DELAY: u32 = seconds(180);
const MAX_KICKED: usize = 64;

pub struct VoteKick {
    /// Cannot be voted out.
    host: Option<ClientId>,
    votes: BTreeMap<MemberId, Vote>,
    /// The installations that may not come back, newest first.
    kicked: VecDeque<ClientId>,
}

struct Vote {
    target: ClientId,
    /// As the room's age.
    expires_at: u32,
}

impl VoteKick {
    pub fn new(host: Option<ClientId>, kicked: Vec<ClientId>) -> VoteKick {
        VoteKick { host, votes: BTreeMap::new(), kicked: kicked.into() }
    }

    pub fn kicked(&self) -> impl Iterator<Item = ClientId> {
        self.kicked.iter().copied()
    }

    pub fn was_kicked(&self, credentials: Credentials) -> bool {
        self.kicked.contains(&client_id(credentials.installation))
    }

    /// Casts a vote, or with `None` withdraws it. An error is the message for the voter.
    pub fn vote(
        &mut self,
        voter: &Member,
        target: Option<ClientId>,
        members: &Members,
        age: u32,
    ) -> Result<(), ChatMessage> {
        if target.is_some() && target == self.host {
            return Err(ChatMessage::HostStays);
        }
        let Some(target) = target.filter(|target| *target != voter.client_id()) else {
            self.remove(voter.id());
            return Ok(());
        };
        let is_earlier =
            members.with_client_id(target).is_some_and(|other| other.id() < voter.id());
        if is_earlier && age < voter.joined_at() + NEWCOMER_DELAY {
            return Err(ChatMessage::TooNew);
        }
        self.votes.insert(voter.id(), Vote { target, expires_at: age + VoteTally::VOTE_LASTS });
        Ok(())
    }

    pub fn remove(&mut self, voter: MemberId) {
        self.votes.remove(&voter);
    }

    /// Returns whether any expired.
    pub fn expire_votes(&mut self, age: u32) -> bool {
        let before = self.votes.len();
        self.votes.retain(|_, vote| age < vote.expires_at);
        self.votes.len() < before
    }

    /// Returns a member that has enough votes against it, and bars it from rejoining.
    pub fn take_voted_out(&mut self, members: &Members) -> Option<MemberId> {
        let member = members.iter().find(|member| {
            self.poll(members, member).is_some_and(|poll| poll.votes >= poll.needed)
        })?;
        self.kicked.push_front(client_id(member.credentials().installation));
        self.kicked.truncate(MAX_KICKED);
        Some(member.id())
    }

    /// The votes against `target`, if there are any.
    ///
    /// Clients at one address count as one voter, so that opening more windows gains nothing. The
    /// exception is the target's own address, which behind a proxy is everybody's.
    pub fn poll(&self, members: &Members, target: &Member) -> Option<VoteTally> {
        let votes_yes = |member: &Member| {
            self.votes.get(&member.id()).is_some_and(|vote| vote.target == target.client_id())
        };
        let humans = || members.iter().filter(|member| member.has_human());
        if !humans().any(votes_yes) {
            return None;
        }
        let mut ballots = Vec::new();
        for member in humans() {
            let prefix = IpPrefix::from(member.ip());
            let voter = (prefix, (prefix == target.ip().into()).then_some(member.client_id()));
            match ballots.iter_mut().find(|(other, _)| *other == voter) {
                Some((_, yes)) => *yes |= votes_yes(member),
                None => ballots.push((voter, votes_yes(member))),
            }
        }
        let voters = ballots.len() as u8;
        let (_, earliest_votes_yes) = ballots[0];
        let needed = if earliest_votes_yes { voters.div_ceil(2) } else { voters / 2 + 1 };
        Some(VoteTally { votes: ballots.iter().filter(|(_, yes)| *yes).count() as u8, needed })
    }
}
